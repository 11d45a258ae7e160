"""Questions about Monitors checks and opposed rolls."""

from rules.hints import Generator, Json
from rules.monitors.check import (
    BLOCKED,
    EXCEPTIONAL,
    FAILURE,
    POOR,
    SIDES,
    STRONG,
    SUCCESS,
    SUCCESSES,
    Attempt,
)
from rules.monitors.options import PENALTY_SIDES, Rules
from rules.odds.lab.answer import Answer
from rules.odds.lab.monitors_fields import HAMPERED, HIGHEST, ROLLER, attempt_of, dice_of
from rules.odds.lab.question import MONITORS, Field, Question, Sides
from rules.odds.monitors import degrees, opposed_odds, roll_off, scores
from rules.odds.ratio import Ratio

_DEGREES = [
    (EXCEPTIONAL, "exceptional", "Exceptional"),
    (STRONG, "strong", "Strong"),
    (SUCCESS, "plain_success", "Plain success"),
    (BLOCKED, "blocked", "Blocked"),
    (FAILURE, "plain_failure", "Plain failure"),
    (POOR, "poor", "Poor failure"),
]
_RESULTS = [
    ("first_wins", "First wins"),
    ("second_wins", "Second wins"),
    ("draw", "Draw"),
    ("both_fail", "Both fail"),
    ("first_in_the_end", "First, until decided"),
]


def _check(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    yield
    found = degrees(attempt_of(rules, values), dice_of(values))
    answer.fact("success", "Success", found.chance(lambda degree: degree in SUCCESSES))
    for degree, key, label in _DEGREES:
        answer.fact(key, label, found.chance_of(degree))


def _degrees(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    attributes = answer.along("attribute", "Attribute", range(values["highest"] + 1))
    success = answer.add("success", "Success")
    series = [(degree, answer.add(key, label)) for degree, key, label in _DEGREES]
    for i, attribute in enumerate(attributes):
        found = degrees(Attempt(attribute, values["modifier"], 0, rules), dice_of(values))
        success[i] = found.chance(lambda degree: degree in SUCCESSES)
        for degree, chances in series:
            chances[i] = found.chance_of(degree)
        answer.report(i / len(attributes))
        yield


def _criticals(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    attributes = answer.along("attribute", "Attribute", range(1, values["highest"] + 1))
    best = answer.add("exceptional_share", "Exceptional")
    good = answer.add("strong_share", "Strong or better")
    for i, attribute in enumerate(attributes):
        found = degrees(Attempt(attribute, values["modifier"], 0, rules), dice_of(values))
        successes = found.chance(lambda degree: degree in SUCCESSES).part
        if successes:
            best[i] = Ratio(found.chance_of(EXCEPTIONAL).part, successes)
            good[i] = best[i] + Ratio(found.chance_of(STRONG).part, successes)
        answer.report(i / len(attributes))
        yield


def _opposed(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    yield
    sides = ("first", "second")
    first, second = [Attempt(values[s], values[s + "_modifier"], 0, rules) for s in sides]
    dice = [[values[s + "_die"]] if values[s + "_die"] else [] for s in sides]
    odds = opposed_odds(first, second, *dice)
    more = [("second_in_the_end", "Second, until decided"), ("undecided", "Never decided")]
    for key, label in _RESULTS + more:
        answer.fact(key, label, getattr(odds, key))
    if odds.undecided == 1:
        answer.summary = "This is a stalemate: neither side can succeed."


def _roll_offs(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    step = values["step"]
    attributes = answer.along("first", "First", range(step, values["highest"] + 1, step))
    answer.along("second", "Second", attributes)
    series = [(key, answer.add(key, label)) for key, label in _RESULTS]
    attempts = [scores(Attempt(attribute, 0, 0, rules)) for attribute in attributes]
    for i, first in enumerate(attempts):
        for j, second in enumerate(attempts):
            odds = roll_off(first, second)
            for key, chances in series:
                chances[i][j] = getattr(odds, key)
            yield
        answer.report((i + 1) / len(attempts))


_UP_TO = Field("highest", "Highest Attribute", SIDES, 10, 40)
QUESTIONS = [
    Question(
        "check",
        MONITORS,
        "One check",
        "The chance of success, and of each degree.",
        ROLLER,
        _check,
    ),
    Question(
        "degrees",
        MONITORS,
        "Success by Attribute",
        "How often each degree comes up, at every Attribute.",
        HAMPERED + [_UP_TO],
        _degrees,
    ),
    Question(
        "criticals",
        MONITORS,
        "Special successes",
        "The share of all successes that are better than plain.",
        HAMPERED + [_UP_TO],
        _criticals,
    ),
    Question(
        "opposed",
        MONITORS,
        "One opposed roll",
        "Who wins one roll-off, and who wins if it is rolled until decided.",
        [
            Field("first", "First Attribute", 14, 0, HIGHEST),
            Field("second", "Second Attribute", 9, 0, HIGHEST),
            Field("first_modifier", "First’s modifier", 0, -HIGHEST, HIGHEST),
            Field("second_modifier", "Second’s modifier", 0, -HIGHEST, HIGHEST),
            Sides("first_die", "First’s Penalty Die", 0, PENALTY_SIDES),
            Sides("second_die", "Second’s Penalty Die", 0, PENALTY_SIDES),
        ],
        _opposed,
    ),
    Question(
        "rolloffs",
        MONITORS,
        "Every opposed roll",
        "The result of a roll-off, for every pair of Attributes.",
        [Field("step", "Attributes in steps of", 1, 1, 5), _UP_TO],
        _roll_offs,
    ),
]
