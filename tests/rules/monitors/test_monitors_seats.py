"""What players may do and see."""

import json

import pytest
from monitors_play import Play, sheet

from rules.errors import Illegal


def party(**bob):
    return Play(sheet("Ann", "pc", armour=8), sheet("Bob", **bob), sheet("Cat", "pc"))


def last_line(play):
    return play.view()["game"]["log"][0]["facts"]


def test_a_player_takes_their_own_turn():
    play = party()
    ann, cat = play.key("Ann"), play.key("Cat")
    play.table.remote = [ann, cat]
    assert play.attack("Ann", "Bob", 5, seat=ann)["harm"]["left"] == 2
    play.do("check", [5], ann, roller=play.roller("Ann"), action=True)
    play.do("next", [2], ann, who=ann)
    assert play.view(cat)["game"]["fight"]["turn"]["who"] == play.key("Bob")


def test_a_player_does_nothing_else():
    play = party()
    ann, bob, cat = play.key("Ann"), play.key("Bob"), play.key("Cat")
    for seat, command, arguments, why in [
        (cat, "attack", {"who": ann, "target": bob}, "your own character"),
        (cat, "attack", {"who": cat, "target": bob}, "not Cat’s turn"),
        (cat, "next", {"who": ann}, "your own character"),
        (cat, "next", {"who": cat}, "not Cat’s turn"),
        (cat, "next", {}, "your own character"),
        (cat, "act", {"who": ann}, "your own character"),
        (cat, "use_dice", {"who": ann, "physical": True}, "your own character"),
        (cat, "check", {"roller": {"value": 20}}, "your own character"),
        (ann, "check", {"roller": play.roller("Ann"), "hide": "roll"}, "Only the GM"),
        (ann, "heal", {"who": ann}, "Only the GM"),
        (bob, "act", {"who": bob}, "your own character"),
        ("display", "next", {"who": ann}, "your own character"),
    ]:
        with pytest.raises(Illegal, match=why):
            play.do(command, (), seat, **arguments)


def test_a_players_armour_die_is_asked_for_on_their_phone():
    play = party()
    ann, cat = play.key("Ann"), play.key("Cat")
    play.table.remote = [ann, cat]
    play.attack("Bob", "Ann", 5)
    assert [[ask["mine"] for ask in play.view(seat)["asks"]] for seat in (ann, cat)] == [
        [True],
        [False],
    ]
    assert play.answer(None, ann, [9])["harm"]["left"] == 2
    play.next()
    play.next()
    play.next(3)
    assert play.sheet("Ann")["wound_value"] == 3


@pytest.mark.parametrize(
    ("secret", "label"),
    [
        ("none", "Ann’s armour, ≤7 against Bob’s Gun"),
        ("numbers", "Ann’s armour"),
        ("all", "Ann’s armour"),
    ],
)
def test_an_armour_die_says_what_it_needs_unless_that_is_a_secret(secret, label):
    play = Play(sheet("Bob", penetration=3, secret=secret), sheet("Ann", "pc", armour=10))
    ann = play.key("Ann")
    play.table.remote = [ann]
    play.attack("Bob", "Ann", 5)
    (ask,) = play.view(ann)["asks"]
    assert (ask["label"], ask["can_cancel"]) == (label, False)


def test_hidden_numbers_stay_out_of_cards_and_lines():
    play = party(secret="numbers", armour=17, pool=6, wounds=1, skill=19, penetration=2)
    play.attack("Ann", "Bob", 5, 18)
    assert (last_line(play)["save"], last_line(play)["harm"]["left"]) == (None, None)
    play.next(2)
    play.attack("Bob", "Ann", 16, 3)
    line = last_line(play)
    assert (line["roll"]["face"], line["roll"]["degree"], line["save"]["target"]) == (
        16,
        "success",
        None,
    )
    bob = play.view()["game"]["fight"]["cards"][1]
    assert (bob["parts"][0]["pool"], bob["effects"]) == (None, [])


def test_a_hidden_turn_does_not_show_as_a_pause():
    play = party(secret="all")
    play.next()
    assert play.up() == "Bob"
    seen = play.view()
    assert seen["game"]["fight"]["turn"]["who"] == play.key("Cat")
    play.attack("Bob", "Ann", 20)
    play.next()
    assert (play.up(), play.view()) == ("Cat", seen)
    assert "Bob" not in json.dumps(seen)


def test_a_hit_from_hiding_is_felt_but_has_no_name():
    play = party(secret="all")
    play.attack("Bob", "Ann", 5, 20)
    assert (last_line(play)["roll"]["who"], last_line(play)["harm"]["left"]) == (None, 2)


def test_a_hidden_target_is_as_absent_as_one_who_never_came():
    play = party(secret="all")
    ann = play.key("Ann")
    for target in (play.key("Bob"), "monitors.extra:nobody"):
        with pytest.raises(Illegal, match="They are not in this fight"):
            play.do("attack", (), ann, who=ann, target=target)


def test_hidden_copies_leave_no_gap_in_the_numbers():
    play = Play()
    play.do("join", character=play.key("Raider"), secret="all")
    play.do("join", character=play.key("Raider"))
    assert play.view()["game"]["fight"]["cards"][-1]["name"] == "Raider 3"


def test_a_hidden_difficulty_or_roll():
    play = party()
    play.do("check", [9], roller=play.roller("Ann", difficulty=-4), hide="difficulty")
    seen = play.view()
    roll = last_line(play)["roll"]
    assert (roll["face"], roll["target"], roll["modifiers"], roll["degree"]) == (
        9,
        None,
        None,
        "failure",
    )
    play.table.remote = [play.key("Ann")]
    play.do("check", [9], roller=play.roller("Ann"), hide="roll")
    assert play.view() == seen


def test_hiding_someone_hides_their_earlier_lines():
    play = party()
    play.check("Bob", 4)
    assert "Bob" in json.dumps(play.view())
    play.edit("Bob", "secret", "all")
    assert "Bob" not in json.dumps(play.view())


def test_a_player_sees_their_own_sheet_without_the_gms_notes():
    play = party()
    play.edit("Ann", "notes", "A spy")
    assert play.view(play.key("Ann"))["game"]["sheet"]["weapons"][0]["name"] == "Gun"
    assert "A spy" not in json.dumps(play.view(play.key("Ann")))
    assert play.view(play.key("Bob"))["game"]["sheet"] is None
