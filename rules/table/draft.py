"""A command's scratch copy of the records. If the command fails, it is thrown away."""

from rules.dice import Dice, Die
from rules.hints import Any, Callable, Json
from rules.shapes import changed
from rules.table import games
from rules.table.asking import Cup, Hand, TableDice
from rules.table.records import Records, difference, existing, in_order

CAMPAIGN = "table.campaign"


class Draft:
    def __init__(self, records: Records, command: Json, cup: Cup) -> None:
        self.seat: str = command["seat"]
        self.scene = ""
        self.cup = cup
        self._records = records
        self._id: str = command["id"]
        self._made = 0
        self._before: dict[str, Json | None] = {}
        self._after: dict[str, Json | None] = {}

    def find(self, key: str) -> Json | None:
        return self._after[key] if key in self._after else self._records.find(key)

    def get(self, key: str) -> Json:
        return existing(self.find(key))

    def need(self, keys: list[str]) -> None:
        self._records.need([key for key in keys if key not in self._after])

    def all(self, kind: str) -> list[tuple[str, Json]]:
        merged: dict[str, Json | None] = dict(self._records.all(kind))
        merged.update({k: r for k, r in self._after.items() if games.kind_of(k) == kind})
        return in_order(merged)

    def put(self, key: str, record: Json | None) -> None:
        """None deletes the record."""
        if key not in self._before:
            self._before[key] = self._records.find(key)
        self._after[key] = record

    def update(self, key: str, **fields: Any) -> Json:
        record = changed(self.get(key), **fields)
        self.put(key, record)
        return record

    def new_id(self) -> str:
        """Made from the command's id, so that running it again makes the same one."""
        self._made += 1
        return f"{self._id}-{self._made:02d}"

    def add(self, kind: str, record: Json) -> str:
        key = f"{kind}:{self.new_id()}"
        self._before[key] = None
        self._after[key] = record
        return key

    def dice(self, hand: Callable[[Die], Hand]) -> Dice:
        """Dice for a rule. `hand` says who rolls each."""
        return TableDice(self.cup, hand)

    def show(self, game: str) -> None:
        """Turns the display and the players' phones to a game."""
        self.update(CAMPAIGN, system=game)

    def changes(self) -> list[Json]:
        """Checks what has changed, so that no command can store what would not load again."""
        found = []
        for key in sorted(self._after):
            before, after = self._before[key], self._after[key]
            if after and after != before:
                after = games.kind(key).shape(after, before)
            if after != before:
                found.append(difference(key, before, after))
        return found
