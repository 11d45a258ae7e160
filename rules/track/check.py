"""One d10 against a Trait."""

from rules.blackjack import success_level
from rules.dice import Dice, Die
from rules.track.options import DEFAULT_RULES, Rules

SIDES = 10
_RANKS = {5: "Average", 6: "Good", 7: "Very Good", 8: "Outstanding", 9: "Legendary"}


def rank(trait: int) -> str:
    """The article names 5 to 9; the words beyond them are Brink's."""
    return _RANKS.get(trait) or ("Below Average" if trait < 5 else "Beyond Legendary")


class Roll:
    """A face against a target, which is a Trait with all its modifiers."""

    def __init__(self, face: int, target: int, rules: Rules = DEFAULT_RULES) -> None:
        self.face = face
        self.target = target
        self.level = 0 if face == SIDES and rules.ten_fails else success_level(face, target)
        self.is_success = self.level > 0


def check(target: int, dice: Dice, rules: Rules = DEFAULT_RULES) -> Roll:
    return Roll(dice.roll(Die(SIDES)), target, rules)
