"""The roll-off: the highest success wins."""

from rules.blackjack import margin
from rules.dice import Dice, Die
from rules.monitors.check import SIDES, Attempt, Roll

FIRST, SECOND, DRAW, BOTH_FAIL = "first", "second", "draw", "both_fail"
SPECTACULAR_GAP = 5


def outcome(first_score: int, second_score: int) -> str:
    lead = margin(first_score, second_score)
    if lead:
        return FIRST if lead > 0 else SECOND
    return DRAW if first_score else BOTH_FAIL


def spectacle(gap: int) -> int:
    """0 for a plain win, then 1, 2 and so on for gaps of 5, 10 and so on."""
    return gap // SPECTACULAR_GAP


def is_stalemate(first: Attempt, second: Attempt) -> bool:
    """Whether rolling again could never give a winner."""
    return not first.can_succeed() and not second.can_succeed()


class Opposed:
    def __init__(self, first: Roll, second: Roll) -> None:
        self.rolls = (first, second)
        self.scores = (first.attempt.score(first.face), second.attempt.score(second.face))
        self.outcome = outcome(*self.scores)
        self.gap = abs(margin(*self.scores))


def opposed(first: Attempt, second: Attempt, dice: Dice) -> Opposed:
    faces = dice.roll_all([Die(SIDES, FIRST, "opposed"), Die(SIDES, SECOND, "opposed")])
    return Opposed(Roll(first, faces[0]), Roll(second, faces[1]))


def coin(dice: Dice) -> str:
    """Settles a draw."""
    return FIRST if dice.roll(Die(2, "", "coin")) == 1 else SECOND
