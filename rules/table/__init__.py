"""A campaign in play: commands become log entries, and entries change records.

`docs/architecture.md` explains the design, and `docs/saves.md` the stored form.
"""

from rules.errors import NotLoaded
from rules.table.games import DISPLAY, GM
from rules.table.table import Table

__all__ = ["DISPLAY", "GM", "NotLoaded", "Table"]
