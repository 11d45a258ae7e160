"""The state of a campaign: records under keys such as "track.character:k3x"."""

from rules.errors import Illegal, NotLoaded
from rules.hints import Iterable, Json
from rules.table.games import kind_of


class Records:
    """A long campaign opens quickly because a `partial` one holds only what has been asked for."""

    def __init__(self, *, partial: bool = False) -> None:
        self._partial = partial
        # A key that maps to None is known to have no record.
        self._held: dict[str, Json | None] = {}
        self._keys: dict[str, list[str]] = {}
        self._whole_kinds: set[str] = set()

    def find(self, key: str) -> Json | None:
        if key not in self._held:
            self.need([key])
        return self._held.get(key)

    def need(self, keys: Iterable[str]) -> None:
        """Asks for several records at once, where `find` would make a trip for each."""
        missing = [key for key in keys if self._partial and not self._is_known(key)]
        if missing:
            raise NotLoaded("records", missing)

    def _is_known(self, key: str) -> bool:
        return key in self._held or kind_of(key) in self._whole_kinds

    def get(self, key: str) -> Json:
        return self._held.get(key) or existing(self.find(key))

    def all(self, kind: str) -> list[tuple[str, Json]]:
        """Keys and records, oldest first."""
        if self._partial and kind not in self._whole_kinds:
            raise NotLoaded("kind", kind)
        return in_order({key: self._held[key] for key in self._keys.get(kind, [])})

    def held(self) -> dict[str, Json]:
        """Every record in memory."""
        return {key: record for key, record in self._held.items() if record}

    def put(self, key: str, record: Json | None) -> None:
        if key not in self._held:
            self._keys.setdefault(kind_of(key), []).append(key)
        self._held[key] = record

    def load_kind(self, kind: str, stored: dict[str, Json]) -> None:
        """What is already in memory is at least as new as what was stored."""
        for key, record in stored.items():
            if key not in self._held:
                self.put(key, record)
        self._whole_kinds.add(kind)

    def apply(self, changes: list[Json]) -> None:
        """A change gives the fields `before` and `after`; None stands for no record."""
        self.need([change["key"] for change in changes if change["before"] and change["after"]])
        for change in changes:
            after = change["after"]
            if change["before"] and after:
                after = dict(self.get(change["key"]))
                after.update(change["after"])
            self.put(change["key"], after)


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
