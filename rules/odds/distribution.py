"""What a rule can come to, and how often."""

from rules.dice import Dice, Die
from rules.hints import Any, Callable
from rules.odds.ratio import Ratio, gcd


class Distribution:
    """A whole-number weight for each outcome. It is never changed once made."""

    def __init__(self, weights: dict[Any, int]) -> None:
        self.weights = weights
        self.total = sum(weights.values())

    def chance(self, holds: Callable[[Any], Any] = bool) -> Ratio:
        return Ratio(sum([w for outcome, w in self.weights.items() if holds(outcome)]), self.total)

    def chance_of(self, outcome: Any) -> Ratio:
        return Ratio(self.weights.get(outcome, 0), self.total)

    def map(self, rule: Callable[[Any], Any]) -> "Distribution":
        weights: dict[Any, int] = {}
        for before, weight in self.weights.items():
            outcome = rule(before)
            weights[outcome] = weights.get(outcome, 0) + weight
        return Distribution(weights)

    def combine(self, other: "Distribution", rule: Callable[[Any, Any], Any]) -> "Distribution":
        """What `rule` makes of an outcome of each, the two being independent."""
        weights: dict[Any, int] = {}
        others = list(other.weights.items())
        for first, weight in self.weights.items():
            for second, other_weight in others:
                outcome = rule(first, second)
                weights[outcome] = weights.get(outcome, 0) + weight * other_weight
        return Distribution(weights)


def die(sides: int) -> Distribution:
    return Distribution(dict.fromkeys(range(1, sides + 1), 1))


def mixture(parts: list[tuple[Distribution, int]]) -> Distribution:
    """One of several distributions, each as likely as its weight."""
    common = 1
    for part, _ in parts:
        common *= part.total // gcd(common, part.total)
    weights: dict[Any, int] = {}
    for part, share in parts:
        scale = share * common // part.total
        for outcome, weight in part.weights.items():
            weights[outcome] = weights.get(outcome, 0) + scale * weight
    return Distribution(weights)


class _EveryFace(Dice):
    """An odometer: each run of a rule gets the next sequence of faces."""

    def __init__(self) -> None:
        self.faces: list[int] = []
        self.sides: list[int] = []
        self.asked = 0
        self.one_in = 1

    def roll(self, die: Die) -> int:
        if self.asked == len(self.faces):
            self.faces.append(1)
            self.sides.append(die.sides)
        self.asked += 1
        self.one_in *= die.sides
        return self.faces[self.asked - 1]

    def advance(self) -> bool:
        self.asked, self.one_in = 0, 1
        while self.faces and self.faces[-1] == self.sides[-1]:
            self.faces.pop()
            self.sides.pop()
        if self.faces:
            self.faces[-1] += 1
        return bool(self.faces)


def outcomes(rule: Callable[[Dice], Any]) -> Distribution:
    """Runs `rule` with every face of every die it asks for, also those that it asks for only
    after some faces.
    """
    dice = _EveryFace()
    weights: dict[Any, int] = {}
    total = 1
    while True:
        outcome = rule(dice)
        if total % dice.one_in:
            finer = dice.one_in // gcd(total, dice.one_in)
            weights = {known: weight * finer for known, weight in weights.items()}
            total *= finer
        weights[outcome] = weights.get(outcome, 0) + total // dice.one_in
        if not dice.advance():
            return Distribution(weights)
