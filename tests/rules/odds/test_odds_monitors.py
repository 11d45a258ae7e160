import pytest
from known_odds import CHECK, OPPOSED

from rules.monitors import Attempt, Penalty, Rules, armour_attempt, attack, opposed
from rules.odds.distribution import outcomes
from rules.odds.monitors import attack_odds, degrees, opposed_odds, scores, success
from rules.odds.ratio import Ratio


@pytest.mark.parametrize("known", CHECK)
def test_known_checks(known):
    dice = [known["wound_die"]] if known["wound_die"] else []
    assert str(success(Attempt(known["attribute"], known["modifier"]), dice)) == known["success"]


@pytest.mark.parametrize("known", OPPOSED)
def test_known_opposed_rolls(known):
    odds = opposed_odds(Attempt(known["first"]), Attempt(known["second"]))
    for key in ("first_wins", "second_wins", "draw", "both_fail"):
        assert str(getattr(odds, key)) == known[key]


# The next two tests use the figures in the tests of github.com/toadchild/inf-dice.
def test_published_even_roll_off():
    odds = opposed_odds(Attempt(12), Attempt(12))
    assert odds.first_wins == odds.second_wins == Ratio(162, 400)
    assert odds.draw + odds.both_fail == Ratio(76, 400)


def test_published_best_of_three_against_one():
    one = scores(Attempt(12))
    best = one.combine(one, max).combine(one, max)
    found = best.combine(one, lambda a, b: (a > b) - (a < b))
    assert found.weights == {1: 113_100, 0: 11_584, -1: 35_316}


def test_opposed_odds_are_those_of_every_roll_that_can_be_played():
    rules = Rules(excess_counts=True, penalty_with_modifiers=True)
    first, second = Attempt(21, 2, 5, rules), Attempt(18, -1, 3, rules)
    played = outcomes(lambda dice: opposed(first, second, dice).outcome)
    odds = opposed_odds(first, second)
    assert (odds.first_wins, odds.draw) == (played.chance_of("first"), played.chance_of("draw"))


def test_rolling_until_decided():
    odds = opposed_odds(Attempt(14), Attempt(9))
    assert (odds.first_in_the_end, odds.undecided) == (Ratio(47, 65), 0)
    assert opposed_odds(Attempt(0), Attempt(0)).undecided == 1


def test_a_penalty_die_keeps_its_value_through_the_rolls():
    odds = opposed_odds(Attempt(3), Attempt(0), [4])
    assert (odds.first_in_the_end, odds.undecided) == (Ratio(1, 2), Ratio(1, 2))


def test_several_penalty_dice_never_add_up():
    assert success(Attempt(20), [4, 4]) == Ratio(16 * 20 - (1 + 2 * 3 + 3 * 5 + 4 * 7), 16 * 20)
    assert success(Attempt(20, 0, 6), [4]) == Ratio(14, 20)


def test_an_effect_that_lapses_with_the_check_hampers_nothing():
    assert success(Attempt(10), [Penalty("slow", 4)]) == Ratio(30, 80)
    assert success(Attempt(10), [Penalty("slow", 4, is_new=False)]) == Ratio(31, 80)


def test_a_confirmed_critical_takes_a_second_die():
    found = degrees(Attempt(10, rules=Rules(degrees="confirmed")))
    assert found.chance_of("exceptional") == Ratio(1, 40)


@pytest.mark.parametrize("penetration", [0, 3, 8])
def test_attack_odds_are_those_of_every_attack_that_can_be_played(penetration):
    aim, armour = Attempt(12, 1, 2), armour_attempt(8, penetration, 1)
    played = outcomes(lambda dice: attack(aim, armour, dice).lands)
    assert attack_odds(aim, armour).lands == played.chance()
