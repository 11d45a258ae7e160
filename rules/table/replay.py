"""Rebuilding a campaign from a log that came from outside, checking every step."""

from rules.dice import Dice
from rules.errors import BrinkError, Malformed
from rules.hints import Any, Json
from rules.shapes import picked
from rules.table import games
from rules.table.draft import CAMPAIGN
from rules.table.format import advanced, checked_entry, checked_record
from rules.table.log import REDO, UNDO
from rules.table.table import Table


class Inconsistent(BrinkError):
    """Part of a backup is damaged, or contradicts the rest."""


class Replay:
    """Without `keeps_log`, the table holds no more of an entry than undo and redo refer to."""

    def __init__(self, dice: Dice, *, keeps_log: bool = True) -> None:
        self.table = Table(dice)
        self._keeps_log = keeps_log

    def take(self, stored: Any) -> None:
        """Folds in the next entry. If it raises, nothing has changed."""
        table = self.table
        n = table.head["n"] + 1
        try:
            entry = checked_entry(stored)
            if entry["n"] != n:
                raise Inconsistent(f"Entry {n} is missing: entry {entry['n']} is in its place.")
            self._check_chain(entry)
            if games.game_of(entry["kind"]) == "table" and "record" in entry["facts"]:
                games.kind(entry["facts"]["record"])
            records = [(change["key"], self._after(change)) for change in entry["changes"]]
        except Malformed as error:
            raise Inconsistent(f"Entry {n} is damaged: {error}.")
        table.head = advanced(table.head, entry, table.log)
        for key, record in records:
            table.records.put(key, record)
        if self._keeps_log:
            table.log.append(entry)
        else:
            names = ("n", "below", "facts") if entry["kind"] == UNDO else ("n", "below")
            table.log.load_entry(picked(entry, *names))

    def _check_chain(self, entry: Json) -> None:
        head, kind = self.table.head, entry["kind"]
        if entry["below"] != head["redo" if kind == UNDO else "undo"]:
            raise Malformed("does not follow from the entries before it", "below")
        if kind in (UNDO, REDO):
            due = head["undo"]
            if kind == REDO:
                due = head["redo"] and self.table.log.entry(head["redo"])["facts"]["entry"]
            if not due or entry["facts"]["entry"] != due:
                raise Malformed("is not the action that was next", "facts", "entry")

    def _after(self, change: Json) -> Json | None:
        key, before, after = change["key"], change["before"], change["after"]
        record = self.table.records.find(key)
        if before is not None and after is not None and record:
            if not before or set(before) != set(after):
                raise Malformed("must have the same fields before and after", key)
            before, after = _with(record, before), _with(record, after)
        # A field that was added since the entry was written takes its default in both.
        if before != record and (before is None or checked_record(key, before) != record):
            raise Malformed("does not follow from the entries before it", key)
        return None if after is None else checked_record(key, after)

    def finish(self, head: Json) -> None:
        """Checks that the log has led to `head`, and to a campaign that can be played."""
        table = self.table
        if table.head["n"] != head["n"]:
            raise Inconsistent(f"It should hold {head['n']} entries, but has {table.head['n']}.")
        for name in sorted(head):
            if name != "format" and head[name] != table.head[name]:
                raise Inconsistent(f"It is inconsistent: head.{name} does not match its log.")
        try:
            table.records.get(CAMPAIGN)
            for game in {games.game_of(key) for key in table.records.held()} - {"table"}:
                games.game(game).view(table, games.GM)
        except BrinkError:
            raise Inconsistent("It is inconsistent: it refers to a record that it does not hold.")

    def compare(self, key: str, stored: Any) -> None:
        """Checks that the log has led to this record, or with None, to none."""
        record = self.table.records.find(key)
        if stored == record:
            return
        try:
            if stored is None:
                raise Malformed("is missing")
            if checked_record(key, stored) != record:
                raise Malformed("does not match its log")
        except Malformed as error:
            if error.path[:1] != [key]:
                error.path.insert(0, key)
            raise Inconsistent(f"It is inconsistent: the record {error}.")


def _with(record: Json, fields: Json) -> Json:
    copy = dict(record)
    copy.update(fields)
    return copy
