"""Questions about Monitors attacks."""

from rules.errors import Illegal
from rules.hints import Generator, Json
from rules.monitors.combat import armour_attempt, wounded
from rules.monitors.options import Rules
from rules.monitors.penalties import is_out
from rules.odds.lab.answer import COUNT, MEAN, Answer
from rules.odds.lab.length import MOST_STEPS, Length
from rules.odds.lab.monitors_fields import ATTRIBUTE, HAMPERED, HIGHEST, attempt_of, dice_of
from rules.odds.lab.question import MONITORS, Field, Question
from rules.odds.lab.takeout import OUT, Takeout, Target
from rules.odds.monitors import AttackOdds, beats_armour, success
from rules.odds.ratio import Ratio

_NEVER = "These attacks may never take the target out."


def _takeout_of(rules: Rules, values: Json) -> tuple[Ratio, Target, Takeout]:
    if is_out(values["wounds"], values["pool"]):
        raise Illegal("The target is out already: it has lost its whole Wound pool.")
    hits = success(attempt_of(rules, values), dice_of(values))
    target = Target(values["armour"], values["pool"], values["wounds"], rules)
    weapon = values["penetration"], values["strength"]
    return hits, target, Takeout(hits, weapon[0], weapon[1], target, values["per_turn"])


def _attack(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    hits, target, takeout = _takeout_of(rules, values)
    save = armour_attempt(target.armour, values["penetration"], 0, rules)
    odds = AttackOdds(hits, beats_armour(save, target.wound_dice(target.wounds)))
    is_enough = is_out(wounded(target.wounds, target.pool, values["strength"]), target.pool)
    answer.fact("hits", "Hits", odds.hits)
    answer.fact("beats_armour", "Beats the armour", odds.beats_armour)
    answer.fact("lands", "Does both", odds.lands)
    answer.fact("takes_out", "Takes the target out", odds.lands if is_enough else Ratio(0))
    yield from takeout.explore()
    expected = yield from takeout.expected_attacks()
    answer.fact("expected_attacks", "Expected attacks", expected, MEAN)
    answer.summary = _NEVER if expected is None else ""


def _takeout(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    takeout = _takeout_of(rules, values)[2]
    yield from takeout.explore()
    expected = yield from takeout.expected_attacks()
    length = Length(takeout.start, takeout.moves, lambda _: OUT)
    yield from length.follow(values["attacks"] or (1 if expected is None else None), answer.report)
    answer.along("attack", "Attack", range(1, len(length.over_by) + 1))
    answer.add("takes_out", "Goes down then")[:] = [ending(OUT) for ending in length.endings]
    answer.add("over", "Down by then")[:] = length.over_by
    answer.fact("expected_attacks", "Expected attacks", expected, MEAN)
    answer.fact("median", "Half are down by attack", length.first_over(Ratio(1, 2)), COUNT)
    answer.fact("nine_in_ten", "9 in 10 by attack", length.first_over(Ratio(9, 10)), COUNT)
    answer.fact("longer", "Longer than shown", Ratio(1) - length.over_by[-1])
    answer.summary = _NEVER if expected is None else ""


def _armour(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    hits = success(attempt_of(rules, values), dice_of(values))
    answer.fact("hits", "Hits", hits)
    step = values["step"]
    penetrations = answer.along("penetration", "Penetration", range(0, 13, step))
    armours = answer.along("armour", "Armour", range(0, 21, step))
    lands = answer.add("lands", "The attack lands")
    beats = answer.add("beats_armour", "A hit gets through")
    for i, penetration in enumerate(penetrations):
        for j, armour in enumerate(armours):
            odds = AttackOdds(hits, beats_armour(armour_attempt(armour, penetration, 0, rules)))
            lands[i][j], beats[i][j] = odds.lands, odds.beats_armour
            yield
        answer.report((i + 1) / len(penetrations))


_FIGHT = [
    ATTRIBUTE,
    Field("armour", "Target’s Armour", 8, 0, HIGHEST),
    Field("penetration", "Penetration", 0, 0, HIGHEST),
    Field("pool", "Target’s Wound pool", 3, 1, 30),
    Field("strength", "Wounds dealt", 1, 1, 30),
    Field("wounds", "Wounds lost already", 0, 0, 29),
    Field("per_turn", "Attacks between its turns", 1, 1, 12),
] + HAMPERED
QUESTIONS = [
    Question(
        "attack",
        MONITORS,
        "One attack",
        "The chances to hit, to beat the armour and to take the target out.",
        _FIGHT,
        _attack,
    ),
    Question(
        "armour",
        MONITORS,
        "Weapon against armour",
        "The chance that an attack lands, for every Penetration and Armour.",
        [ATTRIBUTE, Field("step", "In steps of", 1, 1, 4)] + HAMPERED,
        _armour,
    ),
    Question(
        "takeout",
        MONITORS,
        "Attacks to take out",
        "How many attacks it takes, counting the target’s Wound Die against its Armour.",
        _FIGHT + [Field("attacks", "Attacks to show", None, 1, MOST_STEPS)],
        _takeout,
    ),
]
