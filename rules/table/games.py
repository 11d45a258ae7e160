"""How a game plugs into the table.

Kinds of record, commands and log entries are named "<game>.<what>". The package
`rules.table.<game>` is imported when first needed, and provides:

- `KINDS`: a `Kind` for each kind of record;
- `COMMANDS`: a `Command` for each command;
- `view(table, seat)`: the game as a seat may see it;
- `line(table, entry, seat)`: the facts of a log entry that a player may see, or None.

A seat is `GM`, `DISPLAY`, or the key of a player character's record.
"""

import sys

from rules.errors import Malformed, NotLoaded
from rules.hints import Any, Callable, Json, Shape

GM = "gm"
DISPLAY = "display"
GAMES = ("track", "monitors")
_MODULES = {
    "table": "rules.table.common",
    "track": "rules.table.track",
    "monitors": "rules.table.monitors",
}


class Kind:
    """A kind of record. Its `shape` takes a `sound` record too, as `rules.shapes.shape` does.

    `editable` lists the fields that the GM may change by hand, each as a path in which "*"
    stands for a list index; a path covers all below it. After such a change,
    `settle(draft, key, record)` returns the record made consistent, or raises `Illegal`. It may
    set `draft.scene`, the log that the change goes in.
    """

    def __init__(
        self,
        shape: Callable[..., Any],
        editable: tuple[str, ...] = (),
        settle: Callable[[Any, str, Json], Json] | None = None,
    ) -> None:
        self.shape = shape
        self.editable = editable
        self.settle = settle


class Command:
    """`run(draft, arguments)` changes records on the draft and returns the facts to log.

    A command `for_players` checks `draft.seat` itself. One that is not `undoable` must touch
    nothing that an undoable command has changed.
    """

    def __init__(
        self,
        arguments: Shape,
        run: Callable[[Any, Json], Json],
        facts: Shape,
        *,
        for_players: bool = False,
        undoable: bool = True,
    ) -> None:
        self.arguments = arguments
        self.run = run
        self.facts = facts
        self.for_players = for_players
        self.undoable = undoable


def game_of(name: str) -> str:
    return name.split(".", 1)[0]


def module_of(name: str) -> str:
    module = _MODULES.get(game_of(name))
    if module is None:
        raise Malformed("belongs to no game that Brink knows", name)
    return module


def game(name: str) -> Any:
    """The package that owns a game's name, a record's key or a command's name."""
    module = module_of(name)
    if module not in sys.modules:
        try:
            __import__(module)
        except ImportError:
            raise NotLoaded("module", module)
    return sys.modules[module]


def kind_of(key: str) -> str:
    return key.split(":", 1)[0]


def kind(key: str) -> Kind:
    found: Kind | None = game(key).KINDS.get(kind_of(key))
    if found is None:
        raise Malformed("is not a known kind of record", key)
    return found


def command(name: str) -> Command:
    found: Command | None = game(name).COMMANDS.get(name)
    if found is None:
        raise Malformed("is not a known command", name)
    return found
