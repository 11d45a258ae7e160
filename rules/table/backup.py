"""A whole campaign as one JSON file. `docs/saves.md` describes it."""

import json

from rules.dice import Dice
from rules.errors import BrinkError, Malformed
from rules.hints import Any, Json
from rules.shapes import anything, maybe, one_of, shape
from rules.table.format import FORMAT, HEAD, is_newer
from rules.table.replay import Inconsistent, Replay
from rules.table.table import Table

LARGEST = 500_000_000  # bytes
_BACKUP = shape(
    brink=one_of("backup"),
    format=one_of(*range(1, FORMAT + 1)),
    head=HEAD,
    records=(anything, None),
    entries=anything,
    seal=(maybe(anything), None),
)


def checked_outline(backup: Any) -> Json:
    """Checks all of a backup but what its records and entries hold."""
    if type(backup) is not dict or backup.get("brink") != "backup":
        raise BrinkError("It is not a Brink backup.")
    if is_newer(backup):
        raise BrinkError("It was made by a newer release of Brink. Update, then try again.")
    try:
        outline: Json = _BACKUP(backup)
        if type(outline["entries"]) is not list:
            raise Malformed("must be a list", "entries")
        if outline["records"] is not None and type(outline["records"]) is not dict:
            raise Malformed("must be an object", "records")
    except Malformed as error:
        raise Inconsistent(f"It is damaged: {error}.")
    return outline


def table_of(backup: Any, dice: Dice) -> Table:
    """The campaign in a parsed backup, checked from its first entry to its last."""
    outline, replay = checked_outline(backup), Replay(dice)
    for entry in outline["entries"]:
        replay.take(entry)
    replay.finish(outline["head"])
    if outline["records"] is not None:
        for key in set(outline["records"]) | set(replay.table.records.held()):
            replay.compare(key, outline["records"].get(key))
    return replay.table


def loads(content: str | bytes, dice: Dice) -> Table:
    """The campaign in a backup file's content, ready to play on with `dice`."""
    if len(content) > LARGEST:
        raise BrinkError(f"It is larger than the limit of {LARGEST // 10**6} MB.")
    try:
        backup = json.loads(content.encode() if isinstance(content, str) else content)
    except (ValueError, RuntimeError) as error:
        raise BrinkError(f"It is cut off, damaged or not JSON: {error}.")
    return table_of(backup, dice)


def dumps(table: Table) -> str:
    """A backup file's content, with a line for each record and each entry."""
    records, entries = table.records.held(), table.log.held()
    if len(entries) != table.head["n"]:
        raise BrinkError("Only a table that holds its whole log can be backed up.")
    return (
        f'{{"brink":"backup","format":{FORMAT},"head":{json.dumps(table.head)},\n"records":{{\n'
        + ",\n".join([json.dumps(key) + ":" + json.dumps(records[key]) for key in sorted(records)])
        + '\n},\n"entries":[\n'
        + ",\n".join([json.dumps(entry) for entry in entries])
        + "\n]}\n"
    )
