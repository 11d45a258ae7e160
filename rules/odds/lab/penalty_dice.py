"""Questions about Penalty Dice: what they cost, and how long they last."""

from rules.hints import Generator, Json
from rules.monitors.check import Attempt
from rules.monitors.options import PENALTY_SIDES, Rules
from rules.monitors.penalties import SLOW, Penalty
from rules.odds.distribution import die
from rules.odds.lab.answer import CHANGE, MEAN, Answer
from rules.odds.lab.monitors_fields import ATTRIBUTE, MODIFIER, attempt_of
from rules.odds.lab.question import MONITORS, Field, Question, Sides
from rules.odds.monitors import success
from rules.odds.ratio import Ratio


def _stays(sides: int, *, is_new: bool) -> Ratio:
    """The chance that a Soft effect outlasts its roll at the start of a turn."""
    return die(sides).chance(lambda face: Penalty(SLOW, sides, is_new=is_new).rolled(face))


def _penalties(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    attempt = attempt_of(rules, values)
    free = success(attempt)
    answer.fact("unhampered", "Success with no die", free)
    dice = answer.along("die", "Penalty Die", PENALTY_SIDES, "die")
    hampered, cost = (
        answer.add("success", "Success"),
        answer.add("cost", "Change, in points", CHANGE),
    )
    turns = answer.add("expected_turns", "Turns it lasts", MEAN)
    for i, sides in enumerate(dice):
        hampered[i] = success(attempt, [sides])
        cost[i] = hampered[i] - free
        lapses = Ratio(1) - _stays(sides, is_new=False)
        turns[i] = _stays(sides, is_new=True) * Ratio(lapses.whole, lapses.part)
        yield


def _durations(answer: Answer, _: Rules, values: Json) -> Generator[None, None, None]:
    turns = answer.along("turn", "Turn", range(1, values["turns"] + 1))
    for sides in PENALTY_SIDES:
        still, chance = answer.add(f"d{sides}", f"d{sides}"), Ratio(1)
        for i in range(len(turns)):
            still[i] = chance = chance * _stays(sides, is_new=i == 0)
            yield


def _modifiers(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    modifiers = answer.along("modifier", "Modifier", range(-6, 7), "signed")
    hampered = answer.add("success", f"With a d{values['die']}")
    free = answer.add("unhampered", "With no die")
    for i, modifier in enumerate(modifiers):
        attempt = Attempt(values["attribute"], modifier, 0, rules)
        hampered[i], free[i] = success(attempt, [values["die"]]), success(attempt)
        yield


QUESTIONS = [
    Question(
        "penalties",
        MONITORS,
        "What a Penalty Die costs",
        "Success on the first turn under each die, and the turns that a Blind or Slow lasts.",
        [ATTRIBUTE, MODIFIER],
        _penalties,
    ),
    Question(
        "durations",
        MONITORS,
        "How long it hampers",
        "The chance that a Blind or Slow still holds on each of its victim’s turns.",
        [Field("turns", "Turns to show", 12, 2, 60)],
        _durations,
    ),
    Question(
        "modifiers",
        MONITORS,
        "Modifiers against a die",
        "What a bonus or a penalty does for someone under a Penalty Die.",
        [ATTRIBUTE, Sides("die", "Penalty Die", 8, PENALTY_SIDES)],
        _modifiers,
    ),
]
