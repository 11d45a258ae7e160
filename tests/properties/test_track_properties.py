"""Any run of Conflict Track commands gives a valid campaign or a known error."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from track_play import Campaign, LoadedDice

from app.track import wording
from rules.errors import BrinkError
from rules.table import DISPLAY, GM, Table, seats
from rules.table.format import checked_entry
from rules.table.track.kinds import conflict_of

SIDE = st.sampled_from(["pc", "npc"])
NUMBER = st.integers(-3, 12)
FACES = st.lists(st.integers(1, 10), min_size=24, max_size=24)
MODIFIER = st.fixed_dictionaries(
    {"name": st.text(max_size=4), "value": NUMBER, "once": st.booleans()}
)
EDITS = st.one_of(
    st.tuples(
        st.sampled_from(
            [
                "pc.members.0.trait",
                "npc.members.1.trait",
                "position",
                "rules.pc_end",
                "rules.thresholds.0.at",
            ]
        ),
        NUMBER,
    ),
    st.tuples(
        st.sampled_from(["pc.physical", "npc.physical", "npc.secret_rolls", "rules.ten_fails"]),
        st.booleans(),
    ),
    st.tuples(st.just("rules.ends"), st.sampled_from(["standard", "sliding", "custom"])),
    st.tuples(st.just("rules.groups"), st.sampled_from(["best", "leader"])),
    st.tuples(st.just("npc.members.0.secret"), st.sampled_from(["none", "numbers", "all"])),
)


def move(command, **arguments):
    return st.fixed_dictionaries(arguments).map(
        lambda given: lambda game: game.move(command, **given)
    )


def answer(face):
    return lambda game: game.table.head["waiting"] and game.answer(face)


STEP = st.one_of(
    FACES.map(lambda faces: lambda game: game.roll(*faces)),
    st.integers(0, 11).map(answer),
    EDITS.map(lambda edit: lambda game: game.edit(*edit)),
    MODIFIER.map(lambda modifier: lambda game: game.insert("pc.members.0.modifiers", modifier)),
    st.sampled_from(["table.undo", "table.redo", "track.start", "track.check"]).map(
        lambda command: lambda game: game.do(command)
    ),
    move("track.join", side=SIDE, who=st.fixed_dictionaries({"trait": NUMBER})),
    st.sampled_from(["track.leave", "track.lead", "track.keep"]).flatmap(
        lambda command: move(command, side=SIDE, member=st.integers(0, 2))
    ),
    st.sampled_from(["track.break_off", "track.let_go"]).flatmap(
        lambda command: move(command, side=SIDE)
    ),
    st.sampled_from(["track.rematch", "track.put_away"]).flatmap(move),
)


def played(steps):
    game = Campaign()
    for step in steps:
        game.dice.faces = [5, 3] * 12
        before = (game.table.head, game.table.records.held())
        try:
            step(game)
        except BrinkError:
            assert (game.table.head, game.table.records.held()) == before
    return game


RUNS = st.lists(STEP, min_size=8, max_size=30)


@settings(max_examples=60)
@given(RUNS)
def test_a_campaign_loads_again_from_its_log_alone(steps):
    table = played(steps).table
    loaded = Table(LoadedDice())
    for entry in json.loads(json.dumps(table.log.held())):
        loaded.fold(checked_entry(entry))
    assert (loaded.head, loaded.records.held()) == (table.head, table.records.held())
    for _, record in loaded.records.all("track.conflict"):
        is_won = bool(record["result"]) and record["result"]["how"] == "track"
        assert bool(conflict_of(record).winner(record["position"])) == is_won
    for seat in (GM, DISPLAY):
        for line in seats.lines(table, table.log.held()[1:], seat):
            assert wording.sentence(line).endswith(".")


@settings(max_examples=40)
@given(RUNS)
def test_undoing_everything_and_redoing_it_loses_nothing(steps):
    game = played(steps)
    end, undos = game.table.records.held(), 0
    if game.table.head["waiting"]:
        game.do("table.cancel")
    while game.table.head["undo"]:
        game.do("table.undo")
        undos += 1
    assert game.table.records.held() == Campaign().table.records.held()
    for _ in range(undos):
        game.do("table.redo")
    assert game.table.records.held() == end
