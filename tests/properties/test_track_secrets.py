"""Changing only a secret, with the same public outcome, changes nothing that players get."""

from hypothesis import given, settings
from hypothesis import strategies as st
from track_play import Campaign

from rules.table import DISPLAY, GM, seats

OPTIONS = st.fixed_dictionaries(
    {
        "ends": st.sampled_from(["standard", "sliding"]),
        "groups": st.sampled_from(["best", "leader"]),
    }
)
# Faces whose outcome no secret below can change: a 1 or 2 succeeds, and a 10 fails.
FACE = st.sampled_from([1, 2, 10])
ROUNDS = st.lists(st.tuples(FACE, FACE), max_size=3)
NUMBERS = st.tuples(st.integers(7, 20), st.integers(-2, 5), st.text("abc", max_size=3))
quick = settings(max_examples=40)


def public(game):
    """A player's view, the display's, and the lines that the players' export is made of."""
    table = game.table
    (ann, _), *_ = table.records.all("track.character")
    return [
        seats.view(table, ann),
        seats.view(table, DISPLAY),
        seats.lines(table, table.log.held(), DISPLAY),
    ]


def begun(options):
    game = Campaign()
    game.move("track.join", side="pc", who={"character": game.character("Ann", 8)}, alone=True)
    game.do("track.adopt", rules=options)
    return game


def assert_same_to_players(first, second):
    assert public(first) == public(second)
    if first.table.log.held() != second.table.log.held():
        assert seats.lines(first.table, first.table.log.held(), GM) != seats.lines(
            second.table, second.table.log.held(), GM
        )


@quick
@given(OPTIONS, ROUNDS, NUMBERS, NUMBERS, st.booleans())
def test_hidden_numbers(options, rounds, one, another, hidden_afterwards):
    def play(trait, modifier, name):
        game = begun(options)
        if not hidden_afterwards:
            game.edit("npc.members.0.secret", "numbers")
        game.edit("npc.members.0.trait", trait)
        game.edit("npc.members.0.trait_name", name)
        game.insert("npc.members.0.modifiers", {"name": name, "value": modifier})
        for faces in rounds:
            game.roll(*faces)
        game.check(1, who=game.conflict["npc"]["members"][0]["id"], name="Bud", trait=trait)
        game.edit("npc.members.0.secret", "numbers")
        return game

    assert_same_to_players(play(*one), play(*another))


@quick
@given(OPTIONS, ROUNDS, st.lists(NUMBERS, min_size=1, max_size=4), st.booleans())
def test_whole_combatants_leave_no_trace(options, rounds, lurkers, in_front):
    def play(hidden):
        game = begun(options)
        for trait, _, name in hidden:
            game.move("track.join", side="npc", who={"name": name, "trait": trait, "secret": "all"})
        if hidden and in_front:
            game.move("track.lead", side="npc", member=1)
        game.count = 100
        for faces in rounds:
            game.roll(*faces, *[10] * len(hidden))
        game.edit("npc.physical", True)
        game.roll()
        return game

    assert_same_to_players(play([]), play(lurkers))


@quick
@given(st.integers(7, 10), st.integers(7, 10), OPTIONS)
def test_a_sides_hidden_rolls(one, another, options):
    def play(face):
        game = begun(options)
        game.edit("npc.members.0.trait", 6)
        game.edit("npc.secret_rolls", True)
        game.roll(2, face)
        return game

    assert_same_to_players(play(one), play(another))


@quick
@given(st.integers(-3, 20), st.integers(-3, 20))
def test_a_hidden_difficulty(one, another):
    def play(difficulty):
        game = begun({})
        game.check(2, trait=5, difficulty=difficulty, hide="difficulty")
        return game

    assert_same_to_players(play(one), play(another))
    assert public(play(one)) != public(begun({}))


@quick
@given(st.integers(1, 10))
def test_a_hidden_check_leaves_no_trace(face):
    game = begun({})
    game.check(face, hide="roll")
    assert_same_to_players(game, begun({}))


def test_the_same_numbers_in_the_open_do_show():
    game = begun({})
    game.edit("npc.members.0.trait", 9)
    assert public(game) != public(begun({}))
