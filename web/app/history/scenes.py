"""Scenes in words."""

from app.files import counted
from rules.hints import Json
from rules.table.games import kind_of
from rules.table.track.kinds import CHECKS, CONFLICT, side_name
from rules.track import NPC, PC
from rules.typed import signed

KINDS = {"track": CONFLICT, "monitors": "monitors.fight"}


def versus(names: Json) -> str:
    return f"{names[PC]} against {names[NPC]}"


def plain_title(key: str) -> str:
    """Tells nothing but what kind of scene it is."""
    titles = {
        CHECKS: "Single checks",
        CONFLICT: "A conflict",
        KINDS["monitors"]: "A Monitors scene",
    }
    return titles.get(kind_of(key), "Between scenes")


def title(key: str, record: Json | None) -> str:
    if record is None:
        return plain_title(key)
    if kind_of(key) == CONFLICT:
        return versus({side: side_name(record[side]) for side in (PC, NPC)})
    return str(record["name"])


def outcome(key: str, record: Json) -> str:
    rounds = counted(record["round"], "round")
    if kind_of(key) != CONFLICT:
        state = "Ended" if record["over"] else "Under way"
        return f"{state}, {rounds}" if record["round"] else state
    if record["result"]:
        return f"{side_name(record[record['result']['winner']])} won in {rounds}"
    return f"At {signed(record['position'])} after {rounds}" if record["round"] else "Not begun"
