import pytest
from track_play import Campaign, LoadedDice

from rules.errors import Illegal, Malformed, NotLoaded, Stale
from rules.table import DISPLAY, GM, Table, seats


def undone(game):
    lines = seats.recent_lines(game.table, game.key, GM)
    return [line["undone"] for line in lines if line["kind"] == "track.roll"]


def test_redo_restores_the_same_dice_and_an_undone_roll_stays_in_the_log():
    game = Campaign()
    game.roll(6, 7)
    game.roll(5, 1)
    game.do("table.undo")
    game.do("table.undo")
    assert (game.conflict["position"], undone(game)) == (0, [True, True])
    game.do("table.redo")
    assert (game.conflict["position"], undone(game)) == (-1, [True, False])
    game.roll(2, 1)
    assert (game.conflict["position"], undone(game)) == (0, [False, True, False])
    with pytest.raises(Illegal, match="nothing to redo"):
        game.do("table.redo")


def test_the_start_of_a_campaign_cannot_be_undone():
    with pytest.raises(Illegal, match="nothing to undo"):
        Campaign().do("table.undo")


def test_deleting_can_be_undone():
    game = Campaign()
    ann = game.character("Ann")
    sheet = game.table.records.get(ann)
    game.do("track.delete_character", character=ann)
    assert game.table.records.all("track.character") == []
    game.do("table.undo")
    assert game.table.records.all("track.character") == [(ann, sheet)]


def test_undone_dice_still_count_in_the_tally_and_physical_ones_apart():
    game = Campaign()
    game.edit("pc.physical", True)
    game.roll(3)
    game.answer(0)
    game.do("table.undo")
    assert game.table.head["tally"] == {
        "physical d10": [0] * 9 + [1],
        "secure d10": [0, 0, 1] + [0] * 7,
    }


def test_a_stale_command_is_refused():
    game = Campaign()
    with pytest.raises(Stale):
        game.table.apply({"do": "track.start", "id": "late", "expect": 1})
    assert game.table.apply({"do": "track.start", "id": "fresh", "expect": 2})["n"] == 3


@pytest.mark.parametrize("command", ["table.undo", "table.edit", "track.roll", "track.start"])
def test_a_player_cannot_act_as_the_gm(command):
    game = Campaign()
    with pytest.raises(Illegal, match="Only the GM"):
        game.do(command, game.character("Ann"))


@pytest.mark.parametrize(
    ("path", "value", "error"),
    [
        ("round", 3, Illegal),
        ("pc.members.0.id", "x", Illegal),
        ("pc.members.4.trait", 3, Illegal),
        ("pc.members.0.trait", 10, Malformed),
        ("pc.members.0.secret", "all", Malformed),
        ("pc.members.0.name", "", Malformed),
    ],
)
def test_a_refused_change_changes_nothing(path, value, error):
    game = Campaign()
    before = (game.table.head, game.conflict)
    with pytest.raises(error):
        game.edit(path, value)
    assert (game.table.head, game.conflict) == before


def test_no_secure_die_falls_until_the_physical_ones_are_in():
    game = Campaign()
    game.edit("npc.physical", True)
    game.roll(6)
    assert game.dice.faces == [6]
    assert [ask["label"] for ask in seats.asks(game.table, GM)] == ["Bud"]
    assert game.answer(7)["facts"]["after"] == -1
    assert game.table.head["waiting"] == []


def test_a_face_survives_a_change_made_while_waiting():
    game = Campaign()
    game.edit("pc.physical", True)
    game.edit("npc.physical", True)
    game.roll()
    game.answer(8)
    game.move("track.join", side="npc", who={"name": "Bo"})
    assert [ask["label"] for ask in seats.asks(game.table, GM)] == ["Bud", "Bo"]
    game.answer(1)
    assert game.answer(2)["facts"]["after"] == 6


def test_a_waiting_roll_is_called_off_by_undo_or_by_the_conflict_ending():
    game = Campaign()
    game.edit("pc.physical", True)
    game.roll()
    game.do("table.undo")
    assert game.conflict["pc"]["physical"]
    assert game.table.head["waiting"] == []
    game.roll()
    game.move("track.break_off", side="pc")
    assert game.table.head["waiting"] == []


def test_only_its_own_player_or_the_gm_answers_a_die_and_only_once():
    game = Campaign()
    ann, bob = game.character("Ann"), game.character("Bob")
    game.move("track.join", side="pc", who={"character": ann}, alone=True)
    game.table.remote = [ann, bob]
    game.roll(4, 1)
    (ask,) = seats.asks(game.table, ann)
    with pytest.raises(Stale):
        game.do("table.answer", bob, ask=ask["id"], face=6)
    assert game.answer(None, ann)["facts"]["after"] == 3
    game.roll()
    with pytest.raises(Stale):
        game.do("table.answer", ann, ask=ask["id"], face=6)


def test_a_partial_table_asks_for_what_it_lacks_and_changes_nothing_meanwhile():
    game = Campaign()
    game.roll(6, 7)
    partial, fetched = Table(LoadedDice(), game.table.head), []
    for _ in range(2):
        with pytest.raises(NotLoaded) as caught:
            partial.apply({"do": "table.undo", "id": "u"})
        need = caught.value
        fetched.append((need.what, need.name))
        if need.what == "entry":
            partial.log.load_entry(game.table.log.entry(need.name))
    assert fetched == [("entry", 3), ("records", [game.key])]
    assert partial.head == game.table.head
    partial.records.put(game.key, game.conflict)
    partial.apply({"do": "table.undo", "id": "u"})
    assert partial.records.get(game.key)["position"] == 0


def test_a_command_that_has_to_fetch_keeps_its_dice():
    game = Campaign()
    dice = LoadedDice()
    dice.faces = [3, 9]
    partial = Table(dice, game.table.head)
    command = {"do": "track.check", "id": "once"}
    while partial.head["n"] == game.table.head["n"]:
        try:
            entry = partial.apply(command)
        except NotLoaded as need:
            fetched_after_rolling = dice.faces == [9]
            for key in need.name:
                partial.records.put(key, game.table.records.find(key))
    assert fetched_after_rolling
    assert entry["facts"]["roll"]["face"] == 3


def test_secret_entries_do_not_push_lines_out_of_the_players_log():
    game = Campaign()
    game.check(4)
    for _ in range(60):
        game.check(1, hide="roll")
    partial = Table(LoadedDice(), game.table.head)
    partial.records, depths = game.table.records, []
    for _ in range(2):
        with pytest.raises(NotLoaded):
            seats.recent_lines(partial, "track.checks", DISPLAY)
        depths.append(partial.log.depth("track.checks"))
        partial.log.load_scene("track.checks", game.table.log.recent("track.checks", depths[-1]))
    assert depths[0] < 61 < depths[1]
    for table in (game.table, partial):
        (line,) = seats.recent_lines(table, "track.checks", DISPLAY)
        assert line["facts"]["roll"]["face"] == 4
