"""The stored form of a campaign: a head, records and entries. `docs/saves.md` describes it."""

from rules.errors import Malformed
from rules.hints import Any, Json
from rules.shapes import COUNT, KEY, anything, flag, list_of, map_of, maybe, shape, text, whole
from rules.table import games
from rules.table.log import REDO, UNDO, WAIT, Log

FORMAT = 1
_FIELDS = map_of(anything, 100)
_SIDES = whole(2, 20)
_TIME = whole(0, 10**14)

COMMAND = shape(
    **{"with": (_FIELDS, {})},
    do=KEY,
    id=text(40, 1),
    seat=(KEY, games.GM),
    expect=(maybe(COUNT), None),
    at=(_TIME, 0),
)
ANSWER = shape(ask=text(300), face=(maybe(whole(0, 20)), None))
_ASK = shape(
    key=text(250), sides=_SIDES, label=text(300), seat=maybe(KEY), physical=flag, secret=flag
)
_WAITING = list_of(
    shape(
        command=COMMAND,
        faces=map_of(shape(face=whole(0, 20), physical=flag, turn=(COUNT, 0)), 1000),
        asks=list_of(_ASK, 1000),
    ),
    100,
)
_COUNTS = map_of(list_of(COUNT, 20, 2), 40)


def _tally(stored: Any) -> Any:
    for name, counts in _COUNTS(stored).items():
        if name not in (f"secure d{len(counts)}", f"physical d{len(counts)}"):
            raise Malformed("must have a count for each face", name)
    return stored


HEAD = shape(
    format=COUNT,
    n=COUNT,
    at=_TIME,
    undo=COUNT,
    redo=COUNT,
    waiting=_WAITING,
    tally=_tally,
)
_ENTRY = shape(
    n=COUNT,
    id=text(40, 1),
    seat=KEY,
    at=_TIME,
    kind=KEY,
    scene=text(80),
    facts=anything,
    changes=list_of(shape(key=KEY, before=maybe(_FIELDS), after=maybe(_FIELDS)), 10_000),
    dice=list_of(shape(sides=_SIDES, face=whole(1, 20), physical=flag), 1000),
    waiting=_WAITING,
    below=COUNT,
)
_OWN_FACTS = {UNDO: shape(entry=COUNT), REDO: shape(entry=COUNT), WAIT: shape()}


def empty_head() -> Json:
    return {"format": FORMAT, "n": 0, "at": 0, "undo": 0, "redo": 0, "waiting": [], "tally": {}}


def is_newer(stored: Any) -> bool:
    """Whether a head, a backup or a link has a format that this release does not know yet."""
    return type(stored) is dict and type(stored.get("format")) is int and stored["format"] > FORMAT


def checked_entry(stored: Any) -> Json:
    entry: Json = _ENTRY(stored)
    facts = _OWN_FACTS.get(entry["kind"]) or games.command(entry["kind"]).facts
    entry["facts"] = facts(entry["facts"])
    if any(die["face"] > die["sides"] for die in entry["dice"]):
        raise Malformed("hold a face that is not on its die", "dice")
    return entry


def checked_record(key: str, stored: Any) -> Json:
    record: Json = games.kind(key).shape(stored)
    return record


def advanced(head: Json, entry: Json, log: Log) -> Json:
    """The head after an entry.

    The undo and redo stacks are chains through the log: the head names the top of each, and an
    entry's `below` the one under it. So undo has no limit, and the head stays small.
    """
    undo, redo, kind = head["undo"], head["redo"], entry["kind"]
    if kind == UNDO:
        undo, redo = log.entry(entry["facts"]["entry"])["below"], entry["n"]
    elif kind == REDO:
        undo, redo = entry["facts"]["entry"], log.entry(redo)["below"]
    elif kind != WAIT and games.command(kind).undoable:
        undo, redo = entry["n"], 0
    # Undoing a roll leaves the tally alone: the die did fall.
    tally = dict(head["tally"])
    for die in entry["dice"]:
        name = f"{'physical' if die['physical'] else 'secure'} d{die['sides']}"
        tally[name] = list(tally.get(name) or [0] * die["sides"])
        tally[name][die["face"] - 1] += 1
    return {
        "format": FORMAT,
        "n": entry["n"],
        "at": entry["at"],
        "undo": undo,
        "redo": redo,
        "waiting": entry["waiting"],
        "tally": tally,
    }
