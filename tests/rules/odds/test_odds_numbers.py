import pytest

from rules.dice import Die
from rules.odds.distribution import outcomes
from rules.odds.ratio import Ratio


def test_fractions_print_reduced():
    printed = [str(Ratio(*terms)) for terms in [(6, 8), (0, 7), (240, 2), (-2, 4)]]
    assert printed == ["3/4", "0", "120", "-1/2"]
    assert str(Ratio(1, 10**4400)) == "1/1" + "0" * 4400


@pytest.mark.parametrize(
    ("part", "whole", "decimals", "text"),
    [
        (0, 9, 0, "0%"),
        (9, 9, 1, "100%"),
        (1, 8, 0, "13%"),
        (1, 8, 1, "12.5%"),
        (1, 201, 0, "<1%"),
        (1, 200, 0, "1%"),
        (199, 200, 0, ">99%"),
        (1, 10**400, 2, "<0.01%"),
        (10**400 - 1, 10**400, 1, ">99.9%"),
    ],
)
def test_only_a_certainty_reads_as_one(part, whole, decimals, text):
    assert Ratio(part, whole).percent(decimals) == text


def test_decimals():
    assert [Ratio(n, 200).decimal(2) for n in (1, -1, 410)] == ["0.01", "−0.01", "2.05"]
    assert Ratio(-1, 1000).decimal(1) == "0.0"


def test_huge_terms_give_an_ordinary_float():
    assert Ratio(10**400, 4 * 10**400).value == 0.25
    assert abs(Ratio(3, 10**100).value / 3e-100 - 1) < 1e-12


def test_a_die_that_is_rolled_only_sometimes():
    def rule(dice):
        return "miss" if dice.roll(Die(4)) < 4 else dice.roll(Die(6)) > 2

    found = outcomes(rule)
    assert [str(found.chance_of(each)) for each in ("miss", True, False)] == ["3/4", "1/6", "1/12"]


def test_a_ratio_mixes_with_whole_numbers():
    third = Ratio(1, 3)
    assert [str(n) for n in (1 - third, third - 1, 6 * third, sum([third] * 2))] == [
        "2/3",
        "-2/3",
        "2",
        "2/3",
    ]
    assert (third > 0, third < 1, third >= 1) == (True, True, False)
    assert third != "1/3"
