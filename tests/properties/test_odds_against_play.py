"""Long seeded runs of real play, with the dice that the page uses, agree with the odds."""

import random
from statistics import fmean, stdev

import pytest

from rules import monitors
from rules.dice import Die, FairDice
from rules.odds.lab import ask
from rules.odds.track import conflict_odds
from rules.track import PC, Conflict, Rules, Side

RUNS = 3000


def seeded_dice():
    chance = random.Random(1)
    return FairDice(lambda: chance.getrandbits(8))


def assert_agrees(samples, expected):
    assert abs(fmean(samples) - expected.value) < 4 * stdev(samples) / len(samples) ** 0.5


@pytest.mark.parametrize(
    "conflict",
    [
        Conflict(8, 7),
        Conflict(Side([5, 6], [1, 0]), 8, Rules(ends="sliding", penalties_stack=False, start=-2)),
        Conflict(Side([6, 2, 2]), Side([9], [1]), Rules(groups="leader", ten_fails=False)),
    ],
)
def test_conflicts(conflict):
    dice, wins, lengths = seeded_dice(), [], []
    for _ in range(RUNS):
        position, rounds = conflict.rules.start, 0
        while not conflict.winner(position):
            position, rounds = conflict.play_round(position, dice).after, rounds + 1
        wins.append(conflict.winner(position) == PC)
        lengths.append(rounds)
    odds = conflict_odds(conflict)
    assert_agrees(wins, odds.pc_wins)
    assert_agrees(lengths, odds.expected_rounds)


def test_two_attacks_a_turn_until_the_target_is_out():
    dice, counts = seeded_dice(), []
    for _ in range(RUNS):
        wounds = attacks = value = 0
        while not monitors.is_out(wounds, 4):
            sides = monitors.wound_die(wounds, 4)
            if sides and attacks % 2 == 0:
                value = dice.roll(Die(sides))
            armour = monitors.armour_attempt(14, 2, value)
            if monitors.attack(monitors.Attempt(15), armour, dice).lands:
                wounds = monitors.wounded(wounds, 4, 1)
            attacks += 1
        counts.append(attacks)
    found = ask("takeout", attribute=15, armour=14, penetration=2, pool=4, per_turn=2)
    assert_agrees(counts, found["expected_attacks"])
    assert_agrees([count <= 8 for count in counts], found["over"][7])


def test_how_long_a_slow_lasts():
    dice, counts = seeded_dice(), []
    for _ in range(RUNS):
        slow, turns = monitors.Penalty("slow", 6), 0
        while slow := slow.rolled(dice.roll(Die(6))):
            turns += 1
        counts.append(turns)
    assert_agrees(counts, ask("penalties")["expected_turns"][1])
