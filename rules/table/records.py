"""The state of a campaign: records under keys such as "track.character:k3x"."""

from rules.errors import Illegal
from rules.hints import Any, Json
from rules.table.games import kind_of


class NotLoaded(Exception):  # noqa: N818 (a request, not a fault)
    """Something that is still in storage is needed: fetch it, then try again.

    `what` is "record", "kind", "entry" or "log". A table that holds everything never raises it.
    """

    def __init__(self, what: str, name: Any) -> None:
        super().__init__(what, name)
        self.what = what
        self.name = name


class Records:
    """A long campaign opens quickly because a `partial` one holds only what has been asked for."""

    def __init__(self, *, partial: bool = False) -> None:
        self._partial = partial
        # A key that maps to None is known to have no record.
        self._kinds: dict[str, dict[str, Json | None]] = {}
        self._whole_kinds: set[str] = set()

    def find(self, key: str) -> Json | None:
        kind = kind_of(key)
        held = self._kinds.get(kind, {})
        if self._partial and key not in held and kind not in self._whole_kinds:
            raise NotLoaded("record", key)
        return held.get(key)

    def get(self, key: str) -> Json:
        return existing(self.find(key))

    def all(self, kind: str) -> list[tuple[str, Json]]:
        """Keys and records, oldest first."""
        if self._partial and kind not in self._whole_kinds:
            raise NotLoaded("kind", kind)
        return in_order(self._kinds.get(kind, {}))

    def held(self) -> dict[str, Json]:
        """Every record in memory."""
        return {k: record for kind in self._kinds.values() for k, record in kind.items() if record}

    def put(self, key: str, record: Json | None) -> None:
        self._kinds.setdefault(kind_of(key), {})[key] = record

    def load_kind(self, kind: str, stored: dict[str, Json]) -> None:
        """What is already in memory is at least as new as what was stored."""
        held = self._kinds.setdefault(kind, {})
        for key, record in stored.items():
            held.setdefault(key, record)
        self._whole_kinds.add(kind)

    def forget(self, kind: str, keep: list[str]) -> None:
        """Frees the stored records of a kind that only grows."""
        held = self._kinds.get(kind, {})
        self._kinds[kind] = {key: held[key] for key in keep if key in held}
        self._whole_kinds.discard(kind)

    def apply(self, changes: list[Json]) -> None:
        """A change gives the fields `before` and `after`; None stands for no record."""
        patched = []
        for change in changes:
            after = change["after"]
            if change["before"] is not None and after is not None:
                after = dict(self.get(change["key"]))
                after.update(change["after"])
            patched.append((change["key"], after))
        # Nothing is put until every record has been found.
        for key, record in patched:
            self.put(key, record)


def existing(record: Json | None) -> Json:
    if record is None:
        raise Illegal("That is no longer in the campaign.")
    return record


def in_order(records: dict[str, Json | None]) -> list[tuple[str, Json]]:
    pairs = [(key, records[key]) for key in sorted(records)]
    return [(key, record) for key, record in pairs if record]


def difference(key: str, before: Json | None, after: Json | None) -> Json:
    if before is None or after is None:
        return {"key": key, "before": before, "after": after}
    fields = [name for name in after if after[name] != before[name]]
    return {
        "key": key,
        "before": {name: before[name] for name in fields},
        "after": {name: after[name] for name in fields},
    }


def reversed_changes(changes: list[Json]) -> list[Json]:
    return [{"key": c["key"], "before": c["after"], "after": c["before"]} for c in changes]
