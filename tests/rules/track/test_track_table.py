import pytest
from track_play import Campaign

from rules.errors import Illegal, Malformed
from rules.table import DISPLAY, seats
from rules.table.track.kinds import conflict_of, side_name


def ends(game):
    conflict = conflict_of(game.conflict)
    return conflict.npc_end, conflict.pc_end


def test_the_bar_on_breaking_off_is_enforced():
    game = Campaign()
    with pytest.raises(Illegal, match="free to break off"):
        game.move("track.let_go", side="npc")
    game.roll(5, 9)
    with pytest.raises(Illegal, match="Bud cannot break off unless Barry lets them go"):
        game.move("track.break_off", side="npc")
    game.move("track.let_go", side="npc")
    assert game.conflict["result"] == {"winner": "pc", "how": "let_go"}
    with pytest.raises(Illegal, match="over"):
        game.roll(1, 1)


def test_breaking_off_concedes_even_when_ahead():
    game = Campaign()
    game.roll(8, 9)
    game.move("track.break_off", side="pc")
    assert game.conflict["result"] == {"winner": "npc", "how": "break_off"}


def test_a_modifier_lasts_one_round_or_until_removed():
    game = Campaign()
    game.insert("pc.members.0.modifiers", {"name": "Feint", "value": -3, "once": True})
    game.insert("pc.modifiers", {"name": "Mud", "value": -1})
    assert [game.roll(1, 1)["facts"]["pc"][0]["target"] for _ in range(2)] == [4, 7]


def test_sliding_ends_follow_the_traits_only_until_the_first_roll():
    game = Campaign()
    game.edit("rules.ends", "sliding")
    game.edit("npc.members.0.trait", 6)
    assert ends(game) == (-8, 6)
    game.roll(2, 1)
    game.edit("npc.members.0.trait", 2)
    game.move("track.join", side="pc", who={"trait": 9})
    assert ends(game) == (-8, 6)


def test_an_end_cannot_be_moved_past_the_marker():
    game = Campaign()
    game.edit("rules.ends", "custom")
    game.roll(6, 9)
    with pytest.raises(Illegal, match="not between"):
        game.edit("rules.pc_end", 6)
    assert ends(game) == (-10, 10)


def test_a_rematch_starts_afresh_and_the_old_conflict_is_kept():
    game = Campaign()
    game.edit("position", -2)
    old = game.key
    game.roll(8, 9)
    game.roll(8, 9)
    game.move("track.rematch")
    assert (game.conflict["position"], game.conflict["round"]) == (-2, 0)
    assert game.table.records.get(old)["position"] == 14
    assert game.table.records.get("track.game")["open"] == [game.key]


def test_several_conflicts_stay_open():
    game = Campaign()
    first = game.key
    game.roll(3, 9)
    game.do("track.start")
    game.roll(9, 2)
    second = game.key
    game.do("track.switch", conflict=first)
    assert game.conflict["position"] == 3
    game.move("track.put_away")
    assert (game.key, game.conflict["position"]) == (second, -2)


def test_being_behind_hampers_all_of_a_characters_checks():
    game = Campaign()
    ann = game.character("Ann")
    game.move("track.join", side="pc", who={"character": ann}, alone=True)
    game.roll(9, 3)
    assert game.check(4, who=ann, trait_name="Charm")["level"] == 0
    game.move("track.break_off", side="pc")
    assert game.check(4, who=ann, trait_name="Charm")["level"] == 4


def test_a_check_adds_its_modifiers():
    roll = Campaign().check(7, trait=5, difficulty=3, modifiers=[{"name": "Dark", "value": -1}])
    assert (roll["target"], roll["level"]) == (7, 7)


def test_a_player_rolls_only_their_own_trait():
    game = Campaign()
    ann, bob = game.character("Ann"), game.character("Bob")
    assert game.check(1, seat=ann, who=ann, trait_name="Charm", trait=9)["target"] == 4
    with pytest.raises(Illegal, match="your own"):
        game.check(1, seat=ann, who=bob)


def test_a_member_follows_their_sheet():
    game = Campaign()
    thug = game.character("Thug", side="npc")
    game.move("track.join", side="npc", who={"character": thug}, alone=True)
    for path, value in (("name", "Vex"), ("traits.0.value", 12), ("secret", "numbers")):
        game.edit(path, value, thug)
    (member,) = game.conflict["npc"]["members"]
    assert (member["name"], member["trait"], member["secret"]) == ("Vex", 12, "numbers")


def test_a_player_characters_traits_stop_at_nine_and_have_distinct_names():
    game = Campaign()
    ann = game.character("Ann")
    with pytest.raises(Malformed, match="1 to 9"):
        game.edit("traits.0.value", 10, ann)
    with pytest.raises(Malformed, match="already on this sheet"):
        game.edit("traits.1.name", "fighting", ann)


def test_copies_are_numbered_up_to_a_full_side():
    game = Campaign()
    for _ in range(11):
        game.move("track.join", side="npc", who={"name": "Bud"})
    assert game.conflict["npc"]["members"][-1]["name"] == "Bud 12"
    assert side_name(game.conflict["npc"]) == "Bud ×12"
    with pytest.raises(Illegal, match="at most 12"):
        game.move("track.join", side="npc")


def test_a_stand_in_can_be_kept_in_the_cast():
    game = Campaign()
    key = game.move("track.keep", side="pc", member=0)["facts"]["character"]
    assert game.table.records.get(key)["traits"] == [{"name": "Fighting", "value": 8}]
    assert game.conflict["pc"]["members"][0]["character"] == key


def test_house_rules_reach_only_conflicts_that_have_not_begun():
    game = Campaign()
    begun = game.key
    game.roll(1, 1)
    game.do("track.start")
    game.do("track.adopt", rules={"ends": "sliding"})
    assert ends(game) == (-8, 5)
    assert game.table.records.get(begun)["rules"]["ends"] == "standard"
    game.do("track.start")
    assert ends(game) == (-8, 5)


def test_equipment_in_use_follows_the_sheet():
    game = Campaign()
    ann = game.character("Ann", equipment=[{"name": "Sword", "value": 1}])
    game.move("track.join", side="pc", who={"character": ann}, alone=True)
    game.insert("pc.members.0.modifiers", {"name": "Sword", "value": 1})
    game.edit("equipment.0.value", 2, ann)
    assert game.roll(1, 1)["facts"]["pc"][0]["target"] == 8


def test_a_waiting_roll_does_not_follow_into_another_conflict():
    game = Campaign()
    game.edit("pc.physical", True)
    game.roll()
    assert game.do("track.start")["waiting"] == []


def test_new_opponents_can_be_hidden_from_the_start():
    game = Campaign()
    game.edit("secret", "all", "track.game")
    game.do("track.start")
    assert seats.view(game.table, DISPLAY)["game"]["conflict"]["npc"]["members"] == []


def test_players_are_not_shown_dice_that_do_not_add_up():
    game = Campaign()
    game.move("track.join", side="npc", who={"trait": 7, "secret": "all"})
    game.roll(3, 2, 7)
    game.roll(3, 2, 1)
    log = seats.view(game.table, DISPLAY)["game"]["log"]
    assert [len(line["facts"]["npc"]) for line in log] == [1, 0]
