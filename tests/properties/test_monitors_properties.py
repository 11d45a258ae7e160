"""Whatever is played in Monitors, the state is valid, survives a save, and keeps its secrets."""

import contextlib
import json
import random

from hypothesis import given, settings
from hypothesis import strategies as st
from monitors_play import Play, sheet

from app.monitors.wording import sentence
from rules.dice import Dice
from rules.errors import BrinkError
from rules.monitors.check import SUCCESSES
from rules.table import DISPLAY, GM, Table, seats
from rules.table.format import HEAD, checked_entry, checked_record
from rules.table.monitors.kinds import rules_of
from rules.table.monitors.sheets import effects_of, parts_of


class Fated(Dice):
    """A die's face depends on the seed and on which die it is, not on what else was rolled."""

    seed = 0

    def roll(self, die):
        return random.Random(f"{self.seed}/{die.owner}/{die.purpose}").randint(1, die.sides)


def any_command(play, rng):
    order = play.fight["order"] or ["monitors.extra:nobody"]
    cast = [key for key, _ in play.table.records.all("monitors.sheet")] or order
    turn = play.fight["turns"][0]["who"] if play.fight["turns"] else None
    who, anyone = turn or rng.choice(order), rng.choice(order + cast)
    asks = seats.asks(play.table, GM)
    if asks and rng.random() < 0.8:
        return "table.answer", {"ask": asks[0]["id"], "face": rng.randint(1, asks[0]["sides"])}

    def roller(key):
        return {
            "who": key,
            "attribute": "Melee",
            "difficulty": rng.randint(-12, 8),
            "dangerous": True,
        }

    field, value = rng.choice(
        [
            ("wounds", rng.randint(0, 5)),
            ("pool", rng.randint(1, 5)),
            ("physical", True),
            ("secret", rng.choice(["none", "numbers", "all"])),
            ("side", rng.choice(["pc", "npc"])),
            ("body", "object"),
        ]
    )
    lingering = {"effect": "lingering", "name": "Limp", "ticks": 2, "sides": 4, "modifier": -1}
    rules = {"degrees": "confirmed", "penalty_with_modifiers": True, "injuries": []}
    aim = {
        "target": rng.choice(order),
        "weapon": rng.randint(0, 1),
        "part": rng.choice([0, 0, 0, 2]),
    }
    return rng.choice(
        [("attack", {"who": who, **aim})] * 8
        + [("next", {"who": turn})] * 6
        + [
            ("check", {"roller": roller(anyone)}),
            ("oppose", {"first": roller(who), "second": roller(anyone)}),
            (rng.choice(["oppose_again", "flip", "accept"]), {}),
            ("act", {"who": who}),
            ("join", {"character": rng.choice(cast), "copies": rng.randint(0, 2)}),
            (
                rng.choice(["leave", "give_turn", "heal", "mend", "spare"]),
                {"who": rng.choice(order)},
            ),
            ("move", {"who": rng.choice(order), "to": rng.randint(0, 8)}),
            ("reorder", {"first": [rng.choice(order), rng.choice(order)]}),
            ("reveal", {"who": [rng.choice(order)]}),
            ("afflict", {"who": anyone, "effect": lingering}),
            ("table.edit", {"record": anyone, "path": [field], "value": value}),
            rng.choice(
                [
                    ("end_scene", {}),
                    ("downtime", {"ticks": 2}),
                    ("adopt", {"rules": rng.choice([rules, {}])}),
                    ("delete_character", {"character": rng.choice(cast)}),
                ]
            ),
            (rng.choice(["table.undo", "table.redo"]), {}),
        ]
    )


def assert_valid(play):
    records, fight = play.table.records, play.fight
    turns = [turn["who"] for turn in fight["turns"]]
    assert len(set(fight["order"])) == len(fight["order"])
    assert len(set(turns)) == len(turns)
    assert set(turns) <= set(fight["order"])
    assert fight["round"] or not turns
    for key in fight["order"]:
        combatant = records.get(key)
        assert all(part["wounds"] <= part["pool"] for part in parts_of(combatant))
        effects = effects_of(combatant, rules_of(records.get("monitors.game")))
        assert all(effect["value"] <= effect["sides"] for effect in effects)


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_any_play_leaves_a_valid_state_that_survives_a_save(seed):
    rng, play = random.Random(seed), Play(dice=Fated())
    opening = play.table.records.held()
    for _ in range(120):
        command, arguments = any_command(play, rng)
        before, play.dice.seed = play.table.records.held(), rng.random()
        try:
            play.do(command, **arguments)
        except BrinkError:
            assert play.table.records.held() == before
        assert_valid(play)
    assert play.table.head["n"] > 20

    for seat in (GM, DISPLAY):
        lines = seats.lines(play.table, play.table.log.held()[1:], seat)
        assert all(sentence(line).endswith(".") and "None" not in sentence(line) for line in lines)

    loaded = Table(Fated())
    for entry in json.loads(json.dumps(play.table.log.held())):
        loaded.fold(checked_entry(entry))
    stored = json.loads(json.dumps(play.table.records.held()))
    assert loaded.records.held() == {key: checked_record(key, stored[key]) for key in stored}
    assert HEAD(loaded.head) == play.table.head
    assert seats.view(loaded, GM) == play.view(GM)

    while play.table.head["undo"]:
        play.do("table.undo")
    assert play.table.records.held() == opening


NUMBERS = st.fixed_dictionaries(
    {
        "skill": st.integers(0, 25),
        "armour": st.integers(0, 20),
        "pool": st.integers(4, 9),
        "wounds": st.integers(0, 2),
        "penetration": st.integers(0, 12),
    }
)
MOVES = st.lists(
    st.tuples(st.sampled_from(["attack", "check", "oppose", "next", "next"]), st.integers(0, 999)),
    min_size=4,
    max_size=14,
)


def table_of(**bob):
    ann = sheet("Ann", "pc", pool=9, armour=9, effect="slow", strength=6)
    return Play(ann, sheet("Bob", **bob), sheet("Cat", "pc", pool=9), dice=Fated())


def views(play):
    return [play.view(seat) for seat in (DISPLAY, play.key("Ann"), play.key("Cat"))]


def move(play, step, what, seed, **how):
    """The same step has the same id and the same dice at every table."""
    play.count, play.dice.seed = 1000 + step, seed
    who = play.up()
    other = "Ann" if who == "Bob" else "Bob"
    if what == "next" or play.fight["turns"][0]["actions"] == 2:
        return play.next()
    difficulty = how.pop("difficulty", 0)
    if what == "attack":
        return play.attack(who, other, difficulty=difficulty, **how)
    roller = play.roller(who, difficulty=difficulty)
    if what == "check":
        return play.do("check", roller=roller, action=True, **how)
    return play.do("oppose", first=roller, second=play.roller(other), **how)


def outcome(facts):
    """What everyone at the table learns: who succeeded, who won, and what an attack did."""
    rolls = facts.get("rolls") or [facts.get(name) for name in ("roll", "save")]
    harm = facts.get("harm")
    successes = [roll["degree"] in SUCCESSES for roll in rolls if roll]
    saved = "target" in facts and facts["target"]["name"] != "Bob" and bool(facts["save"])
    return successes[: 1 + ("rolls" in facts)], saved, facts.get("outcome"), harm and harm["out"]


def assert_alike_while_outcomes_are(plays, moves, hows):
    for step, (what, seed) in enumerate(moves):
        assert views(plays[0]) == views(plays[1])
        try:
            results = [
                move(play, step, what, seed, **how) for play, how in zip(plays, hows, strict=True)
            ]
        except BrinkError:
            return
        if outcome(results[0]) != outcome(results[1]):
            return
    assert views(plays[0]) == views(plays[1])


@settings(max_examples=80)
@given(NUMBERS, NUMBERS, MOVES, st.booleans())
def test_hidden_numbers_change_no_view(first, second, moves, secret_rolls):
    plays = [table_of(secret="numbers", secret_rolls=secret_rolls, **n) for n in (first, second)]
    assert_alike_while_outcomes_are(plays, moves, [{}, {}])


@settings(max_examples=40)
@given(st.integers(-6, 6), st.integers(-6, 6), MOVES, st.sampled_from(["difficulty", "roll"]))
def test_a_hidden_difficulty_changes_no_view(first, second, moves, hide):
    hows = [{"hide": hide, "difficulty": difficulty} for difficulty in (first, second)]
    assert_alike_while_outcomes_are([table_of(pool=9), table_of(pool=9)], moves, hows)


@settings(max_examples=20)
@given(st.integers(0, 999), st.sampled_from(["check", "oppose"]))
def test_a_hidden_roll_changes_no_view(seed, what):
    play = table_of()
    before = views(play)
    play.dice.seed = seed
    sides = {"first": play.roller("Ann"), "second": play.roller("Bob")}
    play.do(what, hide="roll", **(sides if what == "oppose" else {"roller": sides["first"]}))
    assert views(play) == before


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 5), NUMBERS), min_size=1, max_size=3), MOVES)
def test_a_table_with_hidden_combatants_looks_like_one_without(lurkers, moves):
    plain, haunted = table_of(pool=9), table_of(pool=9)
    for place, numbers in lurkers:
        joined = haunted.do("join", sheet=sheet("Bob", **numbers), secret="all")["joined"]
        haunted.do("move", who=joined[0]["key"], to=place)
        haunted.do("table.edit", record=joined[0]["key"], path=["name"], value="Lurker")
    for step, (what, seed) in enumerate(moves):
        haunted.count = 2000 + 20 * step
        while haunted.up() == "Lurker":
            assert views(haunted) == views(plain)
            lurker = haunted.fight["turns"][0]["who"]
            haunted.do("attack", who=lurker, target=haunted.key("Ann"), difficulty=-40)
            assert views(haunted) == views(plain)
            haunted.next()
        for play in (plain, haunted):
            with contextlib.suppress(BrinkError):
                move(play, step, what, seed)
        assert views(haunted) == views(plain)
