"""Checks, opposed rolls, and what outlasts a fight."""

import pytest
from monitors_play import Play, sheet

from rules.errors import Illegal


def quiet(**ann):
    return Play(sheet("Ann", "pc", **ann), sheet("Bob", skill=9), start=False)


def oppose(play, *faces):
    return play.do("oppose", faces, first=play.roller("Ann"), second=play.roller("Bob"))


def test_modifiers_change_the_attribute():
    play = quiet(traits=[{"name": "Police", "value": 3}, {"name": "Lazy", "value": -2}])
    fog = [{"name": "Fog", "value": -1}]
    roll = play.check("Ann", 16, difficulty=2, modifiers=fog, traits=["Police"])
    assert (roll["target"], roll["degree"]) == (16, "exceptional")


def test_anybody_can_roll_without_a_sheet():
    roll = quiet().do("check", [20], roller={"value": 22})["roll"]
    assert (roll["who"]["name"], roll["degree"]) == ("Someone", "exceptional")


def test_outside_turn_order_the_die_is_rolled_with_the_check():
    play = quiet()
    play.afflict("Ann", "Blind", sides=8)
    assert play.check("Ann", 1, 1)["degree"] == "blocked"
    assert play.check("Ann", 6, 7)["penalty"] == 6
    assert play.effects("Ann") == [("Blind", 8, 0)]
    assert play.check("Ann", 3, switched=["Blind"])["rolled"] == []
    assert play.check("Ann", 1, 1)["degree"] == "success"
    assert play.effects("Ann") == []


def test_a_draw_is_accepted_rolled_again_or_flipped():
    play = quiet()
    assert oppose(play, 5, 5)["outcome"] == "draw"
    assert play.do("flip", [2])["outcome"] == "second"
    oppose(play, 5, 5)
    assert play.do("accept")["outcome"] == "draw"
    oppose(play, 5, 5)
    assert play.do("oppose_again", [20, 20])["outcome"] == "both_fail"
    with pytest.raises(Illegal, match="Only a draw"):
        play.do("flip")
    assert play.do("oppose_again", [12, 10])["gap"] == 12
    with pytest.raises(Illegal, match="no undecided"):
        play.do("accept")


def test_rolling_again_keeps_the_penalty_die():
    play = quiet(wounds=2)
    oppose(play, 6, 20, 20)
    assert play.do("oppose_again", [6, 1])["outcome"] == "second"


def test_two_sides_that_cannot_succeed_do_not_loop():
    play = quiet()
    assert play.do("oppose", [1, 1], first={"value": 0}, second={"value": 3, "difficulty": -3})[
        "stalemate"
    ]
    with pytest.raises(Illegal, match="Neither side can succeed"):
        play.do("oppose_again")


def test_a_poor_failure_at_something_dangerous_offers_a_lingering_effect():
    play = quiet(skill=4)
    play.check("Ann", 5)
    play.check("Ann", 10, dangerous=True)
    assert play.sheet("Ann")["offer"] == ""
    play.check("Ann", 9, dangerous=True)
    assert play.sheet("Ann")["offer"] == "poor"
    play.do("spare", who=play.key("Ann"))
    assert play.sheet("Ann")["offer"] == ""


def test_a_lingering_effect_hampers_until_its_ticks_pass():
    play = quiet(pool=1)
    play.attack("Bob", "Ann", 2)
    assert play.sheet("Ann")["offer"] == "out"
    play.edit("Ann", "wounds", 0)
    play.afflict("Ann", "Concussion", ticks=4, modifier=-2, sides=4)
    assert play.sheet("Ann")["offer"] == ""
    assert [play.check("Ann", 1, 5)["target"] for _ in range(2)] == [10, 10]
    assert play.do("end_scene")["ended"] == []
    play.do("downtime", ticks=2)
    assert play.sheet("Ann")["effects"][0]["ticks"] == 1
    assert [each["name"] for each in play.do("downtime", ticks=5)["ended"]] == ["Concussion"]
    assert play.check("Ann", 5)["target"] == 12


def test_ticks_pass_for_those_who_are_not_in_the_scene():
    play = quiet()
    play.afflict("Vara", "Limp", ticks=1)
    play.do("end_scene")
    assert play.effects("Vara") == []


def test_wounds_and_effects_go_into_the_next_fight():
    play = Play(sheet("Ann", "pc", wounds=1), sheet("Bob"), start=False)
    play.afflict("Ann", "Slow", sides=6)
    play.do("next", [5, 3])
    old = play.table.records.get("monitors.game")["fight"]
    play.do("end_scene")
    assert (play.names(), play.table.records.get(old)["over"]) == (["Ann"], True)
    assert (play.sheet("Ann")["wounds"], play.effects("Ann")) == (1, [("Slow", 6, 0)])
    assert [die["name"] for die in play.do("next", [2, 2])["begun"][0]["rolled"]] == [
        "Slow",
        "Wound Die",
    ]


def test_a_renamed_attribute_changes_on_every_sheet_and_weapon():
    play = Play()
    play.do("rename_attribute", index=0, name="Gunplay", passive=False)
    assert play.attack("Raider 1", "Vara", 20)["roll"]["attribute"] == "Gunplay"
    assert play.sheet("Sentry drone")["attributes"][0] == {
        "name": "Gunplay",
        "value": 12,
        "passive": False,
    }
    with pytest.raises(Illegal, match="already an Attribute"):
        play.do("rename_attribute", index=1, name="Gunplay", passive=False)


def test_a_sheet_plays_in_a_campaign_with_other_attributes():
    home, away = Play(), Play()
    away.do("rename_attribute", index=0, name="Gunplay", passive=False)
    away.do("add_character", sheet=dict(home.sheet("Vara"), name="Guest"))
    assert away.check("Guest", 15)["degree"] == "strong"


def test_a_renamed_target_type_changes_on_sheets_and_weapons():
    play = Play()
    play.do("rename_type", index=1, name="Robot")
    assert play.sheet("Skimmer")["type"] == "Robot"
    assert play.attack("Teel", "Skimmer", 5, 20)["harm"]["strength"] == 2
