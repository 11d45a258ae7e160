"""What the Conflict Track's questions take, and the conflict that it describes."""

from rules.hints import Json
from rules.odds.lab.question import Field, Switch, Traits
from rules.track.conflict import Conflict, Side
from rules.track.options import LONGEST_END, Rules

HIGHEST_PC, HIGHEST_NPC = 9, 20

PC_TRAITS = Traits("pc", "PC Trait", 8, 1, HIGHEST_PC)
NPC_TRAITS = Traits("npc", "NPC Trait", 7, 1, HIGHEST_NPC)
PC_MODIFIER = Field("pc_modifier", "PC modifier", 0, -20, 20)
NPC_MODIFIER = Field("npc_modifier", "NPC modifier", 0, -20, 20)
SITUATION = Switch("situation", "The opponent is a situation")
POSITION = Field("position", "From position", None, 1 - LONGEST_END, LONGEST_END - 1)
CIRCUMSTANCES = [PC_MODIFIER, NPC_MODIFIER, SITUATION]
MATCH = [PC_TRAITS, NPC_TRAITS] + CIRCUMSTANCES


def conflict_of(rules: Rules, values: Json, **changes: object) -> Conflict:
    values = dict(values, **changes)
    pc, npc = values["pc"], values["npc"]
    return Conflict(
        Side(pc, [values["pc_modifier"]] * len(pc)),
        Side(npc, [values["npc_modifier"]] * len(npc), is_situation=values["situation"]),
        rules,
    )


def start_of(conflict: Conflict, values: Json) -> int:
    start: int = conflict.rules.start if values.get("position") is None else values["position"]
    conflict.require_open(start)
    return start
