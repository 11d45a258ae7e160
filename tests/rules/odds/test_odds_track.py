import pytest
from known_odds import TRACK

from rules.errors import Illegal
from rules.odds.distribution import outcomes
from rules.odds.ratio import Ratio
from rules.odds.track import check_odds, conflict_odds, conflict_odds_in_steps, margins
from rules.odds.work import finish
from rules.track import Conflict, Rules, Side


@pytest.mark.parametrize("known", TRACK)
def test_known_conflicts(known):
    rules = Rules(ends="sliding" if known["sliding"] else "standard")
    odds = conflict_odds(Conflict(known["pc"], known["npc"], rules), known["from"])
    assert str(odds.pc_wins) == known["pc_wins"]
    assert str(odds.expected_rounds) == known["expected_rounds"]
    assert odds.pc_wins + odds.npc_wins == 1


def test_checks():
    assert [str(check_odds(target)) for target in (-2, 0, 7, 10)] == ["0", "0", "7/10", "9/10"]
    assert check_odds(10, Rules(ten_fails=False)) == 1


@pytest.mark.parametrize("groups", ["best", "leader"])
def test_margins_are_those_of_every_round_that_can_be_played(groups):
    conflict = Conflict(Side([4, 9], [0, 2]), Side([6]), Rules(groups=groups))
    played = outcomes(lambda dice: conflict.play_round(-3, dice).margin)
    assert finish(margins(conflict, range(-3, -2)))[0].weights == played.weights


def test_a_stalemate_is_reported():
    odds = conflict_odds(Conflict(Side([1], [-1]), Side([1], [-1])))
    assert (odds.stalemate, odds.pc_wins, odds.npc_wins) == (1, 0, 0)
    assert odds.expected_rounds is None


def test_a_stalemate_counts_only_where_it_can_be_reached():
    conflict = Conflict(Side([1]), Side([1], [-1]))
    assert conflict_odds(conflict, -3).stalemate == 1
    assert conflict_odds(conflict, -2).expected_rounds == 120


def test_a_modifier_for_one_round():
    rules = Rules(ends="custom", pc_end=1, npc_end=-1)
    odds = conflict_odds(Conflict(1, 1, rules), 0, Conflict(Side([1], [-1]), 1, rules))
    assert odds.pc_wins == Ratio(9, 20)
    assert odds.expected_rounds == 6


def test_a_finished_conflict():
    odds = conflict_odds(Conflict(8, 7), 14)
    assert (odds.pc_wins, odds.expected_rounds) == (1, 0)
    assert conflict_odds(Conflict(8, 7), -10).npc_wins == 1


def test_a_start_past_a_sliding_end_is_refused():
    with pytest.raises(Illegal, match="not between"):
        conflict_odds(Conflict(8, 2, Rules(ends="sliding", start=4)))


def test_the_longest_track():
    rules = Rules(ends="custom", pc_end=50, npc_end=-50)
    assert conflict_odds(Conflict(7, 7, rules)).pc_wins == Ratio(1, 2)


def test_the_largest_groups():
    party = Side([9, 8, 7, 6, 5, 4] * 2)
    conflict = Conflict(party, party, Rules(ends="custom", pc_end=14, npc_end=-14))
    odds = [conflict_odds(conflict, position) for position in (-4, 0, 4)]
    assert odds[1].pc_wins == Ratio(1, 2)
    assert odds[0].pc_wins == odds[2].npc_wins
    assert odds[0].expected_rounds == odds[2].expected_rounds


def test_after_a_roll_no_work_is_left():
    conflict_odds(Conflict(6, 4))
    assert list(conflict_odds_in_steps(Conflict(6, 4), 3)) == []
