"""Each line of the Monitors rules, without a table."""

import pytest

from rules.dice import Faces
from rules.errors import Malformed
from rules.monitors import (
    Attempt,
    Penalty,
    Rules,
    armour_attempt,
    attack,
    check,
    highest_penalty,
    is_out,
    opposed,
    wound_die,
    wounded,
)
from rules.monitors.opposed import coin, is_stalemate, spectacle
from rules.monitors.penalties import hampers_by_default


def strip(attempt):
    """The first letter of each face's degree; a strong success is a capital."""
    degrees = [attempt.degree(face) for face in range(1, 21)]
    return "".join(["S" if degree == "strong" else degree[0] for degree in degrees])


@pytest.mark.parametrize(
    ("attribute", "modifier", "penalty", "options", "expected"),
    [
        (12, 0, 0, {}, "ssssssssssSSffffffff"),
        (12, 5, 0, {}, "ssssssssssSSSSSeefff"),
        (12, -7, 0, {}, "sssssppppfffffffffff"),
        (23, 0, 0, {}, "ssssssssssSSSSSeeeee"),
        (2, -2, 0, {}, "pppppppppfffffffffff"),
        (12, 0, 3, {}, "bbbsssssssSSffffffff"),
        (25, 0, 4, {}, "bbbbssssssSSSSSeeeee"),
        (3, 0, 6, {}, "bbbppppppfffffffffff"),
        (10, 2, 4, {}, "bbbbssssssSSffffffff"),
        (10, 2, 4, {"penalty_with_modifiers": True}, "bbssssssssSSffffffff"),
        (14, -2, 4, {"penalty_with_modifiers": True}, "bbbbbbssssSSffffffff"),
        (14, -2, 0, {"penalty_with_modifiers": True}, "ssssssssssSSffffffff"),
        (5, 0, 0, {"degrees": "none"}, "sssssfffffffffffffff"),
        (17, 0, 0, {"degrees": "none"}, "sssssssssssssssssfff"),
        (12, 0, 0, {"degrees": "half"}, "ssssssSSSSSSffffffff"),
        (12, 4, 0, {"degrees": "half"}, "ssssssSSSSSSSSSSffff"),
        (12, 0, 0, {"degrees": "fixed"}, "esssssssssssffffffff"),
        (12, 0, 0, {"degrees": "fixed", "critical_face": 13}, "ssssssssssssffffffff"),
        (
            8,
            0,
            0,
            {"strong_above": 4, "exceptional_above": 6, "poor_below": 12},
            "ssssSSeepppfffffffff",
        ),
    ],
)
def test_what_each_face_comes_to(attribute, modifier, penalty, options, expected):
    assert strip(Attempt(attribute, modifier, penalty, Rules(**options))) == expected


def test_a_one_is_confirmed_by_a_second_success():
    attempt = Attempt(12, rules=Rules(degrees="confirmed"))
    assert check(attempt, Faces([1, 12])).degree == "exceptional"
    assert check(attempt, Faces([1, 13])).degree == "success"
    assert check(attempt, Faces([12])).degree == "success"
    assert check(Attempt(12, 0, 1, attempt.rules), Faces([1])).degree == "blocked"


@pytest.mark.parametrize(
    ("faces", "outcome", "gap"),
    [
        ([13, 9], "first", 4),
        ([3, 9], "second", 6),
        ([14, 10], "first", 14),
        ([7, 7], "draw", 0),
        ([15, 15], "both_fail", 0),
    ],
)
def test_the_highest_success_wins(faces, outcome, gap):
    result = opposed(Attempt(14), Attempt(9), Faces(faces))
    assert (result.outcome, result.gap) == (outcome, gap)


def test_gaps_of_five_are_ever_more_spectacular():
    assert [spectacle(gap) for gap in (1, 4, 5, 9, 10, 15)] == [0, 0, 1, 1, 2, 3]


def test_the_excess_over_twenty_counts_only_by_option():
    assert opposed(Attempt(23), Attempt(9), Faces([5, 7])).outcome == "second"
    result = opposed(Attempt(21, 2, 0, Rules(excess_counts=True)), Attempt(9), Faces([5, 7]))
    assert (result.outcome, result.gap) == ("first", 1)


def test_a_stalemate_is_two_sides_that_cannot_succeed():
    assert is_stalemate(Attempt(0), Attempt(4, 0, 4))
    assert not is_stalemate(Attempt(0), Attempt(4, 0, 3))


def test_a_coin_has_two_sides():
    assert [coin(Faces([face])) for face in (1, 2)] == ["first", "second"]


def test_penalty_dice_never_add_up():
    assert (highest_penalty([2, 5, 3]), highest_penalty([])) == (5, 0)


def test_a_one_ends_a_soft_effect_except_on_its_first_turn():
    first = Penalty("slow", 6).rolled(1)
    assert first.value == 1
    assert first.rolled(4).value == 4
    assert first.rolled(1) is None


def test_a_one_never_ends_a_wound_die():
    assert Penalty("wound", 4).rolled(1).rolled(1).value == 1


def test_the_same_effect_again_keeps_the_larger_die_and_starts_afresh():
    old = Penalty("blind", 8).rolled(5)
    assert (old.renewed(4).sides, old.renewed(12).sides, old.renewed(4).value) == (8, 12, 5)
    assert old.renewed(4).rolled(1).value == 1


def test_only_the_wound_die_hampers_armour():
    assert hampers_by_default("slow", is_armour=False)
    assert not hampers_by_default("slow", is_armour=True)
    assert hampers_by_default("wound", is_armour=True)
    assert not hampers_by_default("wound", is_armour=True, rules=Rules(wound_die_on_armour=False))


@pytest.mark.parametrize(
    ("pool", "dice"),
    [(1, [0]), (2, [0, 4]), (3, [0, 4, 6]), (4, [0, 0, 4, 6]), (5, [0, 0, 4, 4, 6])],
)
def test_injury_by_thirds(pool, dice):
    assert [wound_die(lost, pool) for lost in range(pool)] == dice
    assert is_out(pool, pool)
    assert not is_out(pool - 1, pool)


def test_other_injury_steps():
    halves = Rules(injuries=[{"lost": 1, "of": 2, "die": 8}])
    assert [wound_die(lost, 4, halves) for lost in range(4)] == [0, 0, 8, 8]
    assert wound_die(3, 4, Rules(injuries=[])) == 0
    with pytest.raises(Malformed, match="less than the whole pool"):
        Rules(injuries=[{"lost": 2, "of": 2, "die": 4}])


def test_penetration():
    assert armour_attempt(10, 3).target == 7
    assert armour_attempt(10, 10) is None
    whole = Rules(penetration="all_or_nothing")
    assert armour_attempt(10, 9, 0, whole).target == 10
    assert armour_attempt(10, 10, 0, whole) is None


@pytest.mark.parametrize(
    ("faces", "armour", "lands"),
    [([13], 7, False), ([12, 7], 7, False), ([12, 8], 7, True), ([12], 0, True)],
)
def test_an_attack_then_an_armour_roll(faces, armour, lands):
    assert attack(Attempt(12), armour_attempt(armour, 0), Faces(faces)).lands is lands


def test_wounds_stop_at_the_pool():
    assert (wounded(1, 5, 2), wounded(4, 5, 3)) == (3, 5)
