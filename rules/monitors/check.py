"""One d20 against an Attribute."""

from rules.blackjack import is_success
from rules.dice import Dice, Die
from rules.hints import Iterable
from rules.monitors.options import DEFAULT_RULES, Rules

SIDES = 20
POOR, FAILURE, BLOCKED = "poor", "failure", "blocked"
SUCCESS, STRONG, EXCEPTIONAL = "success", "strong", "exceptional"
DEGREES = (POOR, FAILURE, BLOCKED, SUCCESS, STRONG, EXCEPTIONAL)
SUCCESSES = (SUCCESS, STRONG, EXCEPTIONAL)


def highest_penalty(values: Iterable[int]) -> int:
    """Several Penalty Dice never add up. 0 stands for none."""
    return max([0] + list(values))


class Attempt:
    """What a d20 is rolled against.

    `modifier` is the sum of the difficulty and all other modifiers, and `penalty` the value of the
    highest Penalty Die that hampers the roll.
    """

    def __init__(
        self, attribute: int, modifier: int = 0, penalty: int = 0, rules: Rules = DEFAULT_RULES
    ) -> None:
        self.attribute = attribute
        self.modifier = modifier
        self.penalty = penalty
        self.rules = rules
        self.target = attribute + modifier

    def is_blocked(self, face: int) -> bool:
        """Whether the Penalty Die stops a face that would have succeeded."""
        compared = face + self.modifier if self.rules.penalty_with_modifiers else face
        return self.penalty > 0 and compared <= self.penalty and is_success(face, self.target)

    def succeeds(self, face: int) -> bool:
        return is_success(face, self.target) and not self.is_blocked(face)

    def can_succeed(self) -> bool:
        return any(self.succeeds(face) for face in range(1, SIDES + 1))

    def score(self, face: int) -> int:
        """What a face is worth in an opposed roll. A failure counts as 0."""
        excess = max(self.target - SIDES, 0) if self.rules.excess_counts else 0
        return face + excess if self.succeeds(face) else 0

    def needs_confirming(self, face: int) -> bool:
        return self.rules.degrees == "confirmed" and face == 1 and self.succeeds(face)

    def degree(self, face: int, confirmation: int = 0) -> str:
        """One of `DEGREES`. `confirmation` is the second face, where one was needed."""
        rules = self.rules
        if self.is_blocked(face):
            return BLOCKED
        if not self.succeeds(face):
            return POOR if rules.degrees != "none" and face < rules.poor_below else FAILURE
        if rules.degrees == "thresholds":
            if face > rules.exceptional_above:
                return EXCEPTIONAL
            return STRONG if face > rules.strong_above else SUCCESS
        if rules.degrees == "half":
            # Half the bare Attribute: a bonus must never lower a result.
            return STRONG if 2 * face > self.attribute else SUCCESS
        if rules.degrees == "fixed" and face == rules.critical_face:
            return EXCEPTIONAL
        return EXCEPTIONAL if confirmation and self.succeeds(confirmation) else SUCCESS


class Roll:
    """An attempt and the face that fell for it."""

    def __init__(self, attempt: Attempt, face: int, confirmation: int = 0) -> None:
        self.attempt = attempt
        self.face = face
        self.confirmation = confirmation
        self.is_success = attempt.succeeds(face)
        self.degree = attempt.degree(face, confirmation)


def check(attempt: Attempt, dice: Dice, owner: str = "", purpose: str = "check") -> Roll:
    face = dice.roll(Die(SIDES, owner, purpose))
    if attempt.needs_confirming(face):
        return Roll(attempt, face, dice.roll(Die(SIDES, owner, "confirmation")))
    return Roll(attempt, face)
