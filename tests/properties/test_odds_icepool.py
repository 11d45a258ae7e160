"""Brink's odds against icepool's, with the rules written a second time, over seeded rule sets."""

import random
from fractions import Fraction

import icepool
import pytest
from icepool import d10, d20

from rules import monitors, track
from rules.odds.lab import ask


def exact(ratio):
    return Fraction(str(ratio))


def random_conflict(chance):
    depths = [chance.randint(1, 8) for _ in range(chance.randint(0, 4))]
    kinds = ["penalty", "penalty", "bar", "note"]
    options = {
        "ends": chance.choice(["standard", "sliding", "custom"]),
        "pc_end": chance.randint(1, 12),
        "npc_end": -chance.randint(1, 12),
        "thresholds": [
            {"at": at, "kind": chance.choice(kinds), "amount": chance.randint(1, 3)}
            for at in depths
        ],
        "groups": chance.choice(["best", "leader"]),
    }
    for switch in ("penalties_stack", "ten_fails", "situation_immune"):
        options[switch] = chance.random() < 0.5
    values = {"situation": chance.random() < 0.5}
    for side, highest in (("pc", 9), ("npc", 12)):
        values[side] = [chance.randint(1, highest) for _ in range(chance.choice([1, 1, 2, 5, 12]))]
        values[side + "_modifier"] = chance.randint(-4, 3)
    return options, values


class Peer:
    def __init__(self, options, values):
        self.options, self.values = options, values
        self.low, self.high = {
            "standard": (-10, 10),
            "sliding": (-max(values["pc"]), max(values["npc"])),
            "custom": (options["npc_end"], options["pc_end"]),
        }[options["ends"]]

    def level(self, side, behind):
        options, traits = self.options, self.values[side]
        reached = [t for t in options["thresholds"] if t["kind"] == "penalty" and t["at"] <= behind]
        amounts = [0] + [threshold["amount"] for threshold in reached]
        penalty = sum(amounts) if options["penalties_stack"] else max(amounts)
        if side == "npc" and self.values["situation"] and options["situation_immune"]:
            penalty = 0
        if options["groups"] == "leader":
            traits = [traits[0] + min(len(traits) - 1, 3)]
        best = 9 if options["ten_fails"] else 10
        targets = [min(t + self.values[side + "_modifier"] - penalty, best) for t in traits]
        dice = [icepool.Die([f if f <= target else 0 for f in d10]) for target in targets]
        return icepool.highest(dice)

    def step(self, position):
        if not self.low < position < self.high:
            return position
        moves = self.level("pc", -position) - self.level("npc", position)
        return (moves + position).clip(self.low, self.high)


@pytest.mark.parametrize("seed", range(40))
def test_conflicts(seed):
    chance = random.Random(seed)
    options, values = random_conflict(chance)
    peer = Peer(options, values)
    start = chance.randint(peer.low + 1, peer.high - 1)
    steps = {position: peer.step(position) for position in range(peer.low, peer.high + 1)}
    rules, begun = track.Rules(**options), icepool.Die([start])

    ends = begun.map(steps, repeat="inf")
    found = ask("track", rules, position=start, **values)
    assert exact(found["pc_wins"]) == ends.probability(peer.high)
    assert exact(found["npc_wins"]) == ends.probability(peer.low)
    if found["stalemate"]:
        assert found["expected_rounds"] is None
    else:
        assert exact(found["expected_rounds"]) == begun.mean_time_to_absorb(steps)

    length = ask("length", rules, position=start, rounds=4, **values)
    after = begun.map(steps, repeat=4)
    assert exact(sum(length["pc_wins"][1:], length["pc_wins"][0])) == after.probability(peer.high)


def succeeds(face, attribute, modifier, value, options):
    compared = face + modifier if options["penalty_with_modifiers"] else face
    return face <= attribute + modifier and not (value and compared <= value)


def penalty(sides):
    return icepool.d(sides) if sides else icepool.Die([0])


def random_monitors(chance):
    switches = ("excess_counts", "penalty_with_modifiers", "wound_die_on_armour")
    options = {switch: chance.random() < 0.5 for switch in switches}
    return options | {"penetration": chance.choice(["subtracts", "all_or_nothing"])}


@pytest.mark.parametrize("seed", range(20))
def test_opposed_rolls(seed):
    chance = random.Random(seed)
    options, values, scores = random_monitors(chance), {}, []
    for side in ("first", "second"):
        attribute, modifier = chance.randint(0, 26), chance.randint(-4, 4)
        sides = chance.choice([0, 4, 6, 12])
        values |= {side: attribute, side + "_modifier": modifier, side + "_die": sides}
        excess = max(attribute + modifier - 20, 0) * options["excess_counts"]
        rolls = [(face, value) for face in d20 for value in penalty(sides)]
        scores.append(
            icepool.Die(
                [(f + excess) * succeeds(f, attribute, modifier, v, options) for f, v in rolls]
            )
        )
    found = ask("opposed", monitors.Rules(**options), **values)
    first, second = scores
    assert exact(found["first_wins"]) == (first > second).probability(True)
    assert exact(found["second_wins"]) == (first < second).probability(True)
    assert exact(found["both_fail"]) == (first + second).probability(0)


@pytest.mark.parametrize("seed", range(20))
def test_takeouts(seed):
    chance = random.Random(seed)
    options = random_monitors(chance)
    attribute, armour, penetration = (chance.randint(*r) for r in ((5, 22), (0, 18), (0, 8)))
    pool, strength, per_turn = chance.randint(1, 6), chance.randint(1, 2), chance.randint(1, 3)
    wounds = chance.randrange(pool)
    left = armour - penetration if options["penetration"] == "subtracts" else armour
    left *= penetration < armour

    def step(lost, made, value):
        if lost >= pool:
            return lost, made, value
        sides = 6 if 3 * lost >= 2 * pool else 4 if 3 * lost >= pool else 0
        rolled = icepool.Die([value]) if made else penalty(sides * options["wound_die_on_armour"])

        def attack(value):
            lands = (d20 <= attribute) & d20.map(lambda face: not value < face <= left)
            turn = ((made + 1) % per_turn, value if (made + 1) % per_turn else 0)
            return lands.map(lambda landed: (lost + strength * landed, *turn))

        return rolled.map(attack)

    begun = icepool.Die([(wounds, 0, 0)])
    values = {"attribute": attribute, "armour": armour, "penetration": penetration, "pool": pool}
    values |= {"strength": strength, "wounds": wounds, "per_turn": per_turn}
    found = ask("takeout", monitors.Rules(**options), attacks=5, **values)
    after = begun.map(step, star=True, repeat=5).marginals[0]
    assert exact(found["over"][-1]) == after.probability(">=", pool)
    assert exact(found["expected_attacks"]) == begun.mean_time_to_absorb(step, star=True)
