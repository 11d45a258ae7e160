"""The odds that a Monitors table sees while it plays.

`dice` always lists the Penalty Dice that are still to be rolled with a check: each a `Penalty`, or
just the sides of one that cannot lapse. One that was rolled at the start of the turn is in the
attempt already, as its `penalty`.
"""

from rules.hints import Any, Callable, Sequence
from rules.monitors.check import SIDES, Attempt, check, highest_penalty
from rules.monitors.combat import armour_roll, gets_through
from rules.monitors.opposed import BOTH_FAIL, DRAW, FIRST, SECOND, outcome
from rules.monitors.penalties import WOUND, Penalty
from rules.odds.distribution import Distribution, die, mixture, outcomes
from rules.odds.ratio import Ratio

_D20 = die(SIDES)


def _values(penalty: Penalty | int) -> Distribution:
    held = Penalty(WOUND, penalty) if isinstance(penalty, int) else penalty
    return die(held.sides).map(held.rolled).map(lambda rolled: rolled.value if rolled else 0)


def _hampered(attempt: Attempt, dice: Sequence[Penalty | int]) -> list[tuple[Attempt, int]]:
    """The attempt under each value that its highest Penalty Die can have, with its weight."""
    values = Distribution({attempt.penalty: 1})
    for penalty in dice:
        values = values.combine(_values(penalty), lambda a, b: highest_penalty((a, b)))
    return [
        (Attempt(attempt.attribute, attempt.modifier, value, attempt.rules), weight)
        for value, weight in values.weights.items()
    ]


def _over(
    attempt: Attempt, dice: Sequence[Penalty | int], question: Callable[[Attempt], Distribution]
) -> Distribution:
    return mixture([(question(each), weight) for each, weight in _hampered(attempt, dice)])


def success(attempt: Attempt, dice: Sequence[Penalty | int] = ()) -> Ratio:
    return _over(attempt, dice, lambda each: _D20.map(each.succeeds)).chance()


def degrees(attempt: Attempt, dice: Sequence[Penalty | int] = ()) -> Distribution:
    """How often each of `rules.monitors.check.DEGREES` comes up."""
    return _over(attempt, dice, lambda each: outcomes(lambda d: check(each, d).degree))


def scores(attempt: Attempt, dice: Sequence[Penalty | int] = ()) -> Distribution:
    """What the attempt is worth in an opposed roll."""
    return _over(attempt, dice, lambda each: _D20.map(each.score))


class OpposedOdds:
    """The four results of one roll, and how it ends if the d20s are rolled until someone wins.

    Penalty Dice keep their values through those rolls, so `undecided` is the chance that they
    leave neither side able to succeed.
    """

    def __init__(self, once: Distribution, first: Ratio, second: Ratio) -> None:
        self.first_wins = once.chance_of(FIRST)
        self.second_wins = once.chance_of(SECOND)
        self.draw = once.chance_of(DRAW)
        self.both_fail = once.chance_of(BOTH_FAIL)
        self.first_in_the_end = first
        self.second_in_the_end = second
        self.undecided = Ratio(1) - first - second


def _in_the_end(
    firsts: list[tuple[Distribution, int]], seconds: list[tuple[Distribution, int]]
) -> tuple[Ratio, Ratio]:
    # Each pair of scores is judged once, however many pairs of Penalty values there are.
    theirs = list(mixture(seconds).weights)
    judged = {a: [(b, outcome(a, b)) for b in theirs] for a in mixture(firsts).weights}
    beats = {a: [b for b, how in row if how == FIRST] for a, row in judged.items()}
    loses = {a: [b for b, how in row if how == SECOND] for a, row in judged.items()}
    first = second = Ratio(0)
    for against, weight in seconds:
        get = against.weights.get
        wins = {a: sum([get(b, 0) for b in row]) for a, row in beats.items()}
        losses = {a: sum([get(b, 0) for b in row]) for a, row in loses.items()}
        for own, own_weight in firsts:
            won = sum([w * wins[a] for a, w in own.weights.items()])
            lost = sum([w * losses[a] for a, w in own.weights.items()])
            if won or lost:
                first += Ratio(weight * own_weight * won, won + lost)
                second += Ratio(weight * own_weight * lost, won + lost)
    each = Ratio(1, sum([w for _, w in firsts]) * sum([w for _, w in seconds]))
    return first * each, second * each


def roll_off(first: Distribution, second: Distribution) -> OpposedOdds:
    """From the `scores` of two attempts that have no Penalty Die left to roll."""
    once = first.combine(second, outcome)
    won, lost = once.chance_of(FIRST).part, once.chance_of(SECOND).part
    return OpposedOdds(once, Ratio(won, won + lost or 1), Ratio(lost, won + lost or 1))


def opposed_odds(
    first: Attempt,
    second: Attempt,
    first_dice: Sequence[Penalty | int] = (),
    second_dice: Sequence[Penalty | int] = (),
) -> OpposedOdds:
    firsts = [(_D20.map(each.score), w) for each, w in _hampered(first, first_dice)]
    seconds = [(_D20.map(each.score), w) for each, w in _hampered(second, second_dice)]
    if len(firsts) == len(seconds) == 1:
        return roll_off(firsts[0][0], seconds[0][0])
    once = mixture(firsts).combine(mixture(seconds), outcome)
    return OpposedOdds(once, *_in_the_end(firsts, seconds))


def beats_armour(armour: Attempt | None, dice: Sequence[Penalty | int] = ()) -> Ratio:
    """The chance that a hit gets through. `armour` comes from `armour_attempt`."""

    def saves(attempt: Any) -> Distribution:
        return outcomes(lambda d: gets_through(armour_roll(attempt, d)))

    return (_over(armour, dice, saves) if armour else saves(None)).chance()


class AttackOdds:
    def __init__(self, hits: Ratio, beats_armour: Ratio) -> None:
        self.hits = hits
        self.beats_armour = beats_armour
        self.lands = hits * beats_armour


def attack_odds(
    aim: Attempt,
    armour: Attempt | None,
    aim_dice: Sequence[Penalty | int] = (),
    armour_dice: Sequence[Penalty | int] = (),
) -> AttackOdds:
    return AttackOdds(success(aim, aim_dice), beats_armour(armour, armour_dice))
