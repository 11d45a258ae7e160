"""A fight at the table: turns, attacks, Penalty Dice and who takes part."""

import pytest
from monitors_play import Play, sheet

from rules.errors import Illegal, Malformed


def duel(ann=None, bob=None):
    return Play(sheet("Ann", "pc", **(ann or {})), sheet("Bob", **(bob or {})))


def test_a_newcomer_can_fight_at_once():
    play = Play()
    attributes = play.sheet("Vara")["attributes"]
    assert (len(attributes), sum([each["passive"] for each in attributes])) == (16, 3)
    assert play.attack("Vara", "Raider 1", 15, 5)["harm"]["left"] == 1


def test_two_actions_of_any_kind_then_the_next_turn():
    play = duel()
    play.do("act", who=play.key("Ann"), what="Reloads")
    play.do("check", [4], roller=play.roller("Ann"), action=True)
    with pytest.raises(Illegal, match="used both actions"):
        play.attack("Ann", "Bob")
    assert play.next()["round"] == 1
    play.attack("Bob", "Ann", 20)
    play.attack("Bob", "Ann", 20)
    assert (play.next()["round"], play.up()) == (2, "Ann")


def test_the_gm_may_grant_an_attack_out_of_turn():
    play = duel()
    assert not play.attack("Bob", "Ann", 3)["in_turn"]
    assert (play.sheet("Ann")["wounds"], play.fight["turns"][0]["actions"]) == (1, 0)


def test_an_attack_is_one_step_to_undo_and_touches_little():
    play = duel(bob={"armour": 8})
    before = play.table.records.held()
    play.attack("Ann", "Bob", 12, 9)
    assert [sorted(change["after"]) for change in play.entry["changes"]] == [["turns"], ["wounds"]]
    play.do("table.undo")
    assert play.table.records.held() == before


def test_armour_stops_soft_effects_too():
    play = duel({"effect": "slow", "strength": 6, "penetration": 3}, {"armour": 8})
    assert play.attack("Ann", "Bob", 2, 5)["harm"] is None
    play.attack("Ann", "Bob", 2, 6)
    assert play.effects("Bob") == [("Slow", 6, 0)]


def test_a_weapon_differs_by_target_type():
    play = Play()
    play.do("give_turn", who=play.key("Teel"))
    assert play.attack("Teel", "Raider 1", 5, 20)["harm"]["effect"] == "slow"
    assert play.attack("Teel", "Skimmer", 5, 20)["harm"]["strength"] == 2


def test_a_slow_from_its_first_turn_until_it_lapses():
    play = duel({"effect": "slow", "strength": 6})
    play.attack("Ann", "Bob", 5)
    assert play.check("Bob", 1)["degree"] == "success"
    assert not play.next(1)["begun"][0]["rolled"][0]["lapsed"]
    assert play.effects("Bob") == [("Slow", 6, 1)]
    play.next()
    play.next(4)
    blocked = play.attack("Bob", "Ann", 4)["roll"]
    assert (blocked["degree"], blocked["penalty_name"]) == ("blocked", "Slow")
    assert play.check("Bob", 4, switched=["Slow"])["degree"] == "success"
    play.next()
    assert play.check("Bob", 4)["degree"] == "blocked"
    assert play.next(1)["begun"][0]["rolled"][0]["lapsed"]
    assert play.effects("Bob") == []
    play.do("table.undo")
    assert (play.effects("Bob"), play.up()) == ([("Slow", 6, 4)], "Ann")


def test_the_highest_of_several_dice_and_their_switches():
    play = duel(bob={"armour": 10, "pool": 9, "wounds": 3})
    play.afflict("Bob", "Blind", sides=8)
    play.afflict("Bob", "Slow", sides=6)
    play.next(7, 5, 2)
    assert play.check("Bob", 9)["penalty"] == 7
    assert play.check("Bob", 9, switched=["Blind"])["penalty"] == 5
    assert play.check("Bob", 9, switched=["Blind", "Slow", "Wound Die"])["penalty"] == 2
    assert play.attack("Ann", "Bob", 5, 3)["harm"] is None
    assert play.attack("Ann", "Bob", 5, 2)["save"]["degree"] == "blocked"
    assert play.attack("Ann", "Bob", 5, 5, armour_switched=["Slow"])["save"]["penalty"] == 5
    play.do("adopt", rules={"wound_die_on_armour": False})
    assert play.attack("Ann", "Bob", 5, 2)["harm"] is None


def test_injury_brings_a_wound_die_and_then_takes_out():
    play = Play(sheet("Ann", "pc"), sheet("Bob"), sheet("Cat"))
    assert play.attack("Ann", "Bob", 5)["harm"]["wound_die"] == 4
    play.next(1)
    assert play.sheet("Bob")["wound_value"] == 1
    assert play.attack("Ann", "Bob", 5)["harm"]["wound_die"] == 6
    assert play.attack("Ann", "Bob", 5)["harm"]["out"]
    with pytest.raises(Illegal, match="out of action"):
        play.attack("Bob", "Ann")
    with pytest.raises(Illegal, match="already out"):
        play.attack("Ann", "Bob")
    play.next()
    play.next()
    play.next()
    assert play.up() == "Cat"


def test_components_are_targeted_one_by_one():
    play = Play()
    harm = play.attack("Vara", "Skimmer", 5, 6, part=2)["harm"]
    assert (harm["destroyed"], harm["out"]) == (True, False)
    with pytest.raises(Illegal, match="Turret is already destroyed"):
        play.attack("Vara", "Skimmer", part=2)
    assert play.attack("Vara", "Skimmer", 5, 11)["save"]["degree"] == "strong"
    outs = [play.attack("Osk", "Skimmer", 5, 5)["harm"]["out"] for _ in range(3)]
    assert outs == [False, False, True]


def test_an_object_has_no_turn_so_its_wound_die_rolls_with_its_armour():
    play = duel(bob={"body": "object", "armour": 10, "wounds": 1})
    play.attack("Ann", "Bob", 20)
    assert play.attack("Ann", "Bob", 5, 3, 3)["save"]["degree"] == "blocked"
    play.next()
    assert play.up() == "Ann"


def test_copies_are_numbered_and_hurt_apart():
    play = Play()
    stock = play.key("Raider")
    play.do("join", character=stock, copies=3)
    assert play.names()[-3:] == ["Raider 3", "Raider 4", "Raider 5"]
    play.attack("Vara", "Raider 4", 5, 20)
    assert [play.sheet(n)["wounds"] for n in ("Raider 3", "Raider 4", "Raider")] == [0, 1, 0]
    with pytest.raises(Illegal, match="already in this fight"):
        play.do("join", character=play.key("Vara"))


def test_leaving_on_ones_turn_passes_it_on():
    play = Play()
    play.do("move", who=play.key("Teel"), to=1)
    play.do("leave", who=play.key("Vara"))
    assert play.up() == "Teel"
    play.do("delete_character", character=play.key("Teel"))
    assert (play.up(), len(play.names())) == ("Raider 1", 4)


def test_the_last_one_leaves_an_empty_fight():
    play = Play(sheet("Ann", "pc"))
    play.do("leave", who=play.key("Ann"))
    assert play.fight["turns"] == []
    with pytest.raises(Illegal, match="nobody here"):
        play.do("next")


def test_corrections_by_hand_are_logged_and_kept_consistent():
    play = duel(bob={"wounds": 2})
    play.next(5)
    assert play.edit("Bob", "wounds", 0)["before"] == 2
    assert play.sheet("Bob")["wound_value"] == 0
    assert play.view("gm")["game"]["log"][0]["kind"] == "table.edit"
    play.edit("Bob", "wounds", 9)
    assert (play.sheet("Bob")["wounds"], play.sheet("Bob")["offer"]) == (3, "out")
    play.do("heal", who=play.key("Bob"))
    assert play.sheet("Bob")["wounds"] == 0


def test_a_soft_weapon_needs_a_real_die():
    with pytest.raises(Malformed, match="size of a Penalty Die"):
        duel({"effect": "blind", "strength": 5})


def test_physical_dice_are_asked_for_one_at_a_time():
    play = duel({"physical": True}, {"physical": True, "armour": 8})
    play.attack("Ann", "Bob")
    assert [(a["label"], a["sides"]) for a in play.view()["asks"]] == [("Ann’s attack", 20)]
    play.answer(12)
    assert play.view()["asks"][0]["label"] == "Bob’s armour, ≤8 against Ann’s Gun"
    assert play.answer(9)["harm"]["left"] == 2
    play.next()
    assert [(a["label"], a["sides"]) for a in play.view()["asks"]] == [("Bob’s Wound Die", 4)]
    play.answer(3)
    assert play.sheet("Bob")["wound_value"] == 3
