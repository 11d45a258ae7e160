"""The Conflict Track at the table."""

from rules.table.track import cast, checks, conflicts, rounds
from rules.table.track.edits import KINDS
from rules.table.track.views import line, view

COMMANDS = dict(conflicts.COMMANDS)
for _module in (rounds, checks, cast):
    COMMANDS.update(_module.COMMANDS)

__all__ = ["COMMANDS", "KINDS", "line", "view"]
