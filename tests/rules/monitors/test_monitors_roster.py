"""Setting the order, revealing the hidden, and mending."""

import pytest
from monitors_play import Play, sheet

from rules.errors import Illegal


def join(play, copies, secret):
    facts = play.do("join", character=play.key("Raider"), copies=copies, secret=secret)
    return [who["key"] for who in facts["joined"]]


def cards(play):
    return {card["name"]: card for card in play.view()["game"]["fight"]["cards"]}


def test_those_called_go_first_and_the_rest_keep_their_order():
    play = Play(sheet("Ann", "pc"), sheet("Bob"), sheet("Cat", "pc"), sheet("Dan"))
    play.do("reorder", first=[play.key("Dan"), play.key("Bob")])
    assert (play.names(), play.up()) == (["Dan", "Bob", "Ann", "Cat"], "Ann")
    with pytest.raises(Illegal, match="one place"):
        play.do("reorder", first=[play.key("Dan"), play.key("Dan")])


def test_an_ambush_is_revealed_at_once_and_no_name_is_used_twice():
    play = Play()
    lurkers = join(play, 2, "all")
    join(play, 1, "numbers")
    assert cards(play)["Raider 3"]["parts"][0]["armour"] is None
    play.do("reveal", who=lurkers, secret="numbers")
    assert sorted(play.names()[-3:]) == ["Raider 3", "Raider 4", "Raider 5"]
    assert cards(play)["Raider 5"]["parts"][0]["pool"] is None
    assert len(play.view()["game"]["log"][0]["facts"]["joined"]) == 2
    with pytest.raises(Illegal, match="not hidden"):
        play.do("reveal", who=lurkers)


def test_joining_never_shows_more_than_the_sheet_allows():
    play = Play()
    play.edit("Raider", "secret", "all")
    join(play, 1, "numbers")
    assert "Raider 3" not in cards(play)


def test_a_second_milder_injury_does_not_cure_the_first_and_outlasts_mending():
    play = Play(sheet("Ann", "pc", wounds=2), start=False)
    play.afflict("Ann", "Injury", ticks=2, modifier=-3)
    play.afflict("Ann", "Injury", ticks=4, sides=4)
    play.do("mend", who=play.key("Ann"))
    ann = play.sheet("Ann")
    assert [(e["modifier"], e["sides"], e["ticks"]) for e in ann["effects"]] == [(-3, 4, 4)]
    assert ann["wounds"] == 0


def test_a_kind_of_enemy_is_offered_no_lingering_effect():
    play = Play()
    assert play.check("Raider", 5, difficulty=-10, dangerous=True)["degree"] == "poor"
    assert play.sheet("Raider")["offer"] == ""
