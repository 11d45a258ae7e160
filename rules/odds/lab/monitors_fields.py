"""What the Monitors questions take."""

from rules.hints import Json
from rules.monitors.check import Attempt
from rules.monitors.options import PENALTY_SIDES, Rules
from rules.odds.lab.question import Field, Sides

HIGHEST = 99

ATTRIBUTE = Field("attribute", "Attribute", 12, 0, HIGHEST)
MODIFIER = Field("modifier", "Modifier", 0, -HIGHEST, HIGHEST)
HAMPERED = [
    MODIFIER,
    Sides("wound_die", "Wound Die", 0, PENALTY_SIDES),
    Sides("penalty_die", "Blind or Slow Die", 0, PENALTY_SIDES),
]
ROLLER = [ATTRIBUTE] + HAMPERED


def attempt_of(rules: Rules, values: Json) -> Attempt:
    return Attempt(values["attribute"], values["modifier"], 0, rules)


def dice_of(values: Json) -> list[int]:
    return [sides for sides in (values["wound_die"], values["penalty_die"]) if sides]
