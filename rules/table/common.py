"""What every campaign has, whichever game it plays: its own record, and changes by hand."""

from rules.errors import Illegal, Malformed
from rules.hints import Any, Callable, Json
from rules.shapes import KEY, LABEL, NAME, anything, list_of, one_of, shape, whole
from rules.table import games
from rules.table.draft import CAMPAIGN, Draft
from rules.table.games import GAMES, Command, Kind

_CAMPAIGN = shape(name=NAME, system=one_of(*GAMES))
_INDEX = whole(0, 10_000)
_PATH = list_of(lambda step: KEY(step) if type(step) is str else _INDEX(step), 8, 1)
_CHANGE = shape(
    record=KEY, name=LABEL, within=list_of(LABEL, 8), path=_PATH, before=anything, after=anything
)


def _begin(draft: Draft, campaign: Json) -> Json:
    if draft.find(CAMPAIGN):
        raise Illegal("The campaign has already begun.")
    draft.put(CAMPAIGN, campaign)
    return {}


def _is_within(path: list[Any], editable: str) -> bool:
    steps = editable.split(".")
    return ["*" if type(step) is int else step for step in path[: len(steps)]] == steps


def value_at(record: Any, path: list[Any]) -> Any:
    for step in path:
        if type(record) is list and type(step) is int:
            is_there = step < len(record)
        else:
            is_there = type(record) is dict and step in record
        if not is_there:
            raise Illegal("That is no longer there.")
        record = record[step]
    return record


def replaced(record: Any, path: list[Any], value: Any) -> Any:
    """A copy of `record` with `value` at `path`."""
    if not path:
        return value
    copy = record.copy()
    copy[path[0]] = replaced(record[path[0]], path[1:], value)
    return copy


def _by_hand(draft: Draft, key: str, path: list[Any], change: Callable[[Any], Any]) -> Json:
    kind, record = games.kind(key), draft.get(key)
    if not any(_is_within(path, editable) for editable in kind.editable):
        raise Illegal("That cannot be changed by hand.")
    before = value_at(record, path)
    edited = kind.shape(replaced(record, path, change(before)), record)
    after = value_at(edited, path)
    draft.put(key, kind.settle(draft, key, edited) if kind.settle else edited)
    holders = [value_at(record, path[:depth]) for depth in range(1, len(path))]
    return {
        "record": key,
        "name": edited.get("name", ""),
        "within": [each["name"] for each in holders if type(each) is dict and each.get("name")],
        "path": path,
        "before": before,
        "after": after,
    }


def _listed(value: Any) -> list[Any]:
    if type(value) is not list:
        raise Malformed("must lead to a list", "path")
    return value


def _edit(draft: Draft, edit: Json) -> Json:
    return _by_hand(draft, edit["record"], edit["path"], lambda _: edit["value"])


def _insert(draft: Draft, edit: Json) -> Json:
    facts = _by_hand(
        draft, edit["record"], edit["path"], lambda old: _listed(old) + [edit["value"]]
    )
    facts.update(before=None, after=facts["after"][-1])
    return facts


def _remove(draft: Draft, edit: Json) -> Json:
    path, index = edit["path"][:-1], edit["path"][-1]
    item = value_at(draft.get(edit["record"]), edit["path"])
    facts = _by_hand(
        draft, edit["record"], path, lambda old: _listed(old)[:index] + old[index + 1 :]
    )
    facts.update(before=item, after=None)
    return facts


KINDS = {CAMPAIGN: Kind(_CAMPAIGN, ("name", "system"))}
COMMANDS = {
    "table.begin": Command(_CAMPAIGN, _begin, shape(), undoable=False),
    "table.edit": Command(shape(record=KEY, path=_PATH, value=anything), _edit, _CHANGE),
    "table.insert": Command(shape(record=KEY, path=_PATH, value=anything), _insert, _CHANGE),
    "table.remove": Command(shape(record=KEY, path=_PATH), _remove, _CHANGE),
}
