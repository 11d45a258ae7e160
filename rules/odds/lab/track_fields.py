"""What the Conflict Track's questions take, and the conflict that it describes."""

from rules.hints import Json
from rules.odds.lab.answer import Answer
from rules.odds.lab.question import Field, Switch, Traits
from rules.odds.ratio import Ratio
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


def note_stalemate(answer: Answer, chance: Ratio, *, is_one_of_many: bool = False) -> None:
    if not chance:
        return
    if is_one_of_many:
        answer.summary = "Some of these can end in a stalemate, where neither side can succeed."
    elif chance == 1:
        answer.summary = "This is a stalemate: neither side can succeed, so it never ends."
    else:
        answer.summary = "A stalemate is possible: at some positions neither side can succeed."


def start_of(conflict: Conflict, values: Json) -> int:
    start: int = conflict.rules.start if values.get("position") is None else values["position"]
    conflict.require_open(start)
    return start
