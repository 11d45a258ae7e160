import pytest

from rules import monitors, track
from rules.errors import Illegal, Malformed
from rules.odds.lab import ARGUMENTS, QUESTIONS, Answer, ask, question_named, side_by_side
from rules.odds.lab.catalogue import rules_for
from rules.odds.lab.house_rules import house_rules, read_house_rules
from rules.odds.lab.tables import csv_in_steps, table_in_steps
from rules.odds.ratio import Ratio
from rules.odds.work import finish

SLIDING = track.Rules(ends="sliding")


@pytest.mark.parametrize("name", [question.name for question in QUESTIONS])
def test_every_question_has_a_full_answer_by_default(name):
    answer = ask(name)
    assert answer.progress == 1
    assert "None" not in str(answer.to_json())
    lines = finish(csv_in_steps(answer)).splitlines()
    assert len({line.count(",") for line in lines}) == 1
    assert len(set(lines[0].split(","))) == len(answer.to_json())


@pytest.mark.parametrize(
    ("options", "values"),
    [
        ({"ends": "sliding"}, {}),
        ({"ends": "custom", "pc_end": 3, "npc_end": -4}, {}),
        ({"ends": "custom", "pc_end": 4, "npc_end": -4, "start": 1}, {}),
        ({"ends": "sliding", "situation_immune": True}, {"situation": True}),
        ({"ends": "sliding"}, {"pc_modifier": -2}),
        ({"ends": "sliding"}, {"pc_modifier": -2, "npc_modifier": -2}),
    ],
)
def test_each_cell_of_the_grid_is_that_conflict(options, values):
    rules = track.Rules(**options)
    grid = ask("grid", rules, timed=True, **values)
    for pc, npc in ((1, 2), (2, 1), (8, 5), (5, 8), (9, 9)):
        alone = ask("track", rules, pc=pc, npc=npc, **values)
        for key in ("pc_wins", "npc_wins", "stalemate", "expected_rounds"):
            assert grid[key][pc - 1][npc - 1] == alone[key]


def test_a_cell_is_empty_where_the_start_is_past_an_end():
    grid = ask("grid", track.Rules(ends="sliding", start=3))
    assert [cell is None for cell in grid["pc_wins"][4][:4]] == [True, True, True, False]
    assert "dash" in grid.summary


def test_on_the_sliding_scale_barry_can_win_in_one_round_and_bud_cannot():
    found = ask("comebacks", SLIDING, pc=8, npc=7)
    assert (found["pc_in_one_round"], found["npc_in_one_round"]) == (Ratio(7, 100), 0)
    assert found["behind"] == [0, 3, 5, 7]
    assert found["pc_comes_back"][1] == ask("track", SLIDING, position=-3)["pc_wins"]
    assert found["npc_comes_back"][3] is None


def test_lengths_add_up():
    found = ask("length", SLIDING)
    assert found["pc_wins"][0] == Ratio(7, 100)
    assert sum(found["pc_wins"] + found["npc_wins"], found["longer"]) == 1
    assert found["longer"] < Ratio(1, 100) < Ratio(1) - found["over"][-2]
    assert (found["median"], found["nine_in_ten"]) == (4, 10)


def test_the_length_of_a_stalemate_is_reported():
    found = ask("length", pc=1, npc=1, pc_modifier=-1, npc_modifier=-1)
    assert (found["longer"], found["median"], found["expected_rounds"]) == (1, None, None)
    assert found.summary.startswith("This is a stalemate")
    assert found["round"] == [1]


@pytest.mark.parametrize("name", ["grid", "fair", "positions", "comebacks", "worth"])
def test_a_stalemate_among_many_figures_is_reported(name):
    assert "stalemate" in ask(name, pc_modifier=-8, npc_modifier=-8).summary
    assert "stalemate" not in ask(name).summary


def test_an_exported_file_leaves_out_ends_that_are_not_in_force():
    exported = house_rules("track", track.Rules(pc_end=5))
    assert read_house_rules(exported, "track").options == track.Rules().options


def test_what_one_point_is_worth():
    found = ask("worth", pc=6, npc=6)
    assert found["plus_one"] == ask("track", pc=7, npc=6)["pc_wins"] - Ratio(1, 2)
    assert found["minus_one"] == ask("track", pc=5, npc=6)["pc_wins"] - Ratio(1, 2)


def test_a_fair_opponent():
    assert ask("fair", pc=6)["nearest_trait"] == 6
    assert ask("fair", pc=8, chance=75)["nearest_trait"] == 7
    assert ask("fair", pc=[6, 6], opponents=2)["nearest_pc_wins"] == Ratio(1, 2)
    assert ask("fair", pc=6, npc_modifier=-6)["nearest_trait"] == 12
    assert "No Trait" in ask("fair", pc=[9, 9, 9], chance=5).summary


def test_groups():
    led = ask("groups", track.Rules(groups="leader"), pc=5, npc=5, most=5)["pc_wins"]
    assert led[1][0] == ask("track", pc=6, npc=5)["pc_wins"]
    assert led[4][0] == led[3][0]


def test_how_often_nothing_happens():
    found = ask("stalls")
    assert (found["blackjack"][4], found["attack_then_defence"][4]) == (Ratio(3, 10), Ratio(3, 4))


def test_a_fixed_critical_as_the_article_counts_it():
    shares = ask("criticals", monitors.Rules(degrees="fixed"))["exceptional_share"]
    assert (shares[1], shares[18]) == (Ratio(1, 2), Ratio(1, 19))


def test_a_soft_effect_lasts_as_many_turns_as_its_die_has_sides():
    assert ask("penalties")["expected_turns"] == [4, 6, 8, 10, 12]
    assert ask("durations")["d4"][:3] == [1, Ratio(3, 4), Ratio(9, 16)]


def test_the_wound_die_speeds_a_takeout():
    fight = {"attribute": 20, "armour": 10, "pool": 3}
    assert (
        ask("attack", monitors.Rules(wound_die_on_armour=False), **fight)["expected_attacks"] == 6
    )
    assert ask("attack", **fight)["expected_attacks"] == Ratio(2) + Ratio(8, 5) + Ratio(40, 27)
    assert ask("attack", wounds=2, **fight)["takes_out"] == Ratio(27, 40)


def test_a_target_that_cannot_be_hurt():
    found = ask("takeout", armour=20)
    assert (found["expected_attacks"], found["longer"]) == (None, 1)
    with pytest.raises(Illegal, match="out already"):
        ask("takeout", pool=2, wounds=2)


@pytest.mark.parametrize("argument", [each for each in ARGUMENTS if each.against])
def test_each_ready_comparison_shows_a_difference(argument):
    rules = rules_for(question_named(argument.question).game, argument.against)
    assert ask(argument.question).to_json() != ask(argument.question, rules).to_json()


def test_tracks_of_different_lengths_line_up():
    both = side_by_side(ask("positions"), ask("positions", SLIDING))
    rows = finish(table_in_steps(both, both.series[:2]))
    assert rows[0] == ["Position", "PC wins (A)", "PC wins (B)"]
    assert (rows[1], rows[10]) == (["−9", "12.5%", "–"], ["0", "74.5%", "73.0%"])


def test_a_spreadsheet_gets_no_dates_and_no_false_certainty():
    answer = Answer()
    for key, chance in (("a", Ratio(1, 2)), ("b", Ratio(1, 10**20)), ("c", Ratio(1))):
        answer.fact(key, "", chance)
    assert finish(csv_in_steps(answer)) == "a,b,c\n0.5,0.000000000001,1\n"
    assert finish(csv_in_steps(answer, exact=True)).startswith("a,b,c\n'1/2,'1/1000")


def test_values_as_people_type_them():
    typed = question_named("track").read({"pc": " 8, 7 ;5", "position": "− 2", "npc": "＋7"})
    assert (typed["pc"], typed["npc"], typed["position"]) == ([8, 7, 5], [7], -2)
    for die in ("6", "d6", " 1D6 "):
        assert question_named("check").read({"wound_die": die})["wound_die"] == 6


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("track", {"pc": "10"}, "PC Trait must be a whole number from 1 to 9"),
        ("track", {"pc": ""}, "PC Trait must be a whole number"),
        ("track", {"npc": "5," * 13}, "NPC Trait can hold at most 12"),
        ("check", {"wound_die": "2d6"}, "Wound Die must be a whole number"),
        ("check", {"wound_die": "5"}, "Wound Die must be one of"),
    ],
)
def test_bad_values_name_their_field(name, typed, message):
    with pytest.raises(Malformed, match=message):
        question_named(name).read(typed)


def test_the_other_games_rules_are_refused():
    with pytest.raises(Malformed, match="rules.monitors.Rules"):  # noqa: RUF043
        ask("check", SLIDING)
    with pytest.raises(Illegal, match="Conflict Track house rules"):
        read_house_rules(house_rules("track", SLIDING), "monitors")
