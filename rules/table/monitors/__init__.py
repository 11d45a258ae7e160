"""Monitors at the table."""

from rules.errors import Illegal
from rules.hints import Json
from rules.table.draft import Draft
from rules.table.games import Kind
from rules.table.monitors import attacks, cast, checks, kinds, roster, setup, ticks, turns
from rules.table.monitors.lines import line
from rules.table.monitors.views import view


def _edited_fight(draft: Draft, key: str, fight: Json) -> Json:
    if (fight["round"] == 0) != (draft.get(key)["round"] == 0):
        raise Illegal("A fight’s rounds count from 1, once it has started.")
    draft.scene = key
    return fight


_SHEET = Kind(kinds.checked_sheet, tuple(kinds.SHEET_FIELDS), cast.edited_sheet)
KINDS = {
    kinds.GAME: Kind(kinds.GAME_SHAPE, ("types",)),
    kinds.FIGHT: Kind(kinds.FIGHT_SHAPE, ("name", "round", "turns.*.actions"), _edited_fight),
    kinds.SHEET: _SHEET,
    kinds.EXTRA: _SHEET,
}
COMMANDS = dict(setup.COMMANDS)
for _module in (attacks, cast, checks, roster, ticks, turns):
    COMMANDS.update(_module.COMMANDS)

__all__ = ["COMMANDS", "KINDS", "line", "view"]
