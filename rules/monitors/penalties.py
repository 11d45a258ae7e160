"""Penalty Dice: the Soft effects, the Wound Die, and how long they last."""

from rules.monitors.options import DEFAULT_RULES, Rules

BLIND, SLOW, WOUND = "blind", "slow", "wound"
SOFT_EFFECTS = (BLIND, SLOW)


class Penalty:
    """A Penalty Die on someone. Its `value` is 0 until it is first rolled.

    An `effect` that is not Soft, such as the Wound Die, never lapses on a 1.
    """

    def __init__(self, effect: str, sides: int, value: int = 0, *, is_new: bool = True) -> None:
        self.effect = effect
        self.sides = sides
        self.value = value
        self.is_new = is_new

    def rolled(self, face: int) -> "Penalty | None":
        """After its roll at the start of a turn. None if it has lapsed."""
        if face == 1 and self.effect in SOFT_EFFECTS and not self.is_new:
            return None
        return Penalty(self.effect, self.sides, face, is_new=False)

    def renewed(self, sides: int) -> "Penalty":
        """After the same effect strikes again."""
        return Penalty(self.effect, max(self.sides, sides), self.value)


def hampers_by_default(effect: str, *, is_armour: bool, rules: Rules = DEFAULT_RULES) -> bool:
    """The table may switch any effect on or off for a roll, except the Wound Die."""
    return not is_armour or (effect == WOUND and rules.wound_die_on_armour)


def is_out(wounds: int, pool: int) -> bool:
    return wounds >= pool


def wound_die(wounds: int, pool: int, rules: Rules = DEFAULT_RULES) -> int:
    """The sides of the Wound Die after losing `wounds` of `pool`, or 0 for none."""
    return max([0] + [i["die"] for i in rules.injuries if wounds * i["of"] >= pool * i["lost"]])
