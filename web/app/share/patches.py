"""The difference between two views, so that a roll costs a small message however big the table.

A patch is [VALUE, the new value], [FIELDS, {name: patch}] or [ITEMS, [item]], where an item is
the index of an old one, or a patch of the old one at its own place.
"""

from rules.hints import Any

_VALUE, _FIELDS, _ITEMS = 0, 1, 2


class Patcher:
    """Seats' views share most of their parts, and it compares each pair of parts once."""

    def __init__(self) -> None:
        # The parts are held too, so that no other object can take their ids.
        self._made: dict[tuple[int, int], tuple[Any, Any, list[Any]]] = {}

    def patch(self, old: Any, new: Any) -> list[Any]:
        kind = type(new)
        if kind is not type(old) or kind not in (dict, list):
            return [_VALUE, new]
        pair = (id(old), id(new))
        if pair not in self._made:
            made = self._fields(old, new) if kind is dict else self._items(old, new)
            self._made[pair] = (old, new, made)
        return self._made[pair][2]

    def _fields(self, old: Any, new: Any) -> list[Any]:
        if len(old) != len(new) or any(name not in old for name in new):
            return [_VALUE, new]
        return [_FIELDS, {k: self.patch(old[k], new[k]) for k in new if old[k] != new[k]}]

    def _items(self, old: list[Any], new: list[Any]) -> list[Any]:
        items: list[Any] = []
        for place, item in enumerate(new):
            was = old[place] if place < len(old) else None
            if place < len(old) and (item is was or item == was):
                items.append(place)
            elif item in old:
                items.append(old.index(item))
            else:
                items.append(self.patch(was, item))
        return [_ITEMS, items]


def patched(old: Any, patch: list[Any]) -> Any:
    """What has not changed stays the same object, so the screen can skip it."""
    form, content = patch
    if form == _VALUE:
        return content
    if form == _FIELDS:
        return {k: patched(old[k], content[k]) if k in content else old[k] for k in old}
    return [
        old[item] if type(item) is int else patched(old[at] if at < len(old) else None, item)
        for at, item in enumerate(content)
    ]
