import pytest

from rules.dice import Faces
from rules.errors import Illegal, Malformed
from rules.track import NPC, PC, Conflict, Rules, Side, check, rank


def test_the_articles_example():
    conflict, dice = Conflict(8, 7), Faces([6, 7, 5, 1, 3, 7])
    path = [0]
    for _ in range(3):
        played = conflict.play_round(path[-1], dice)
        path.append(played.after)
    assert path == [0, -1, 3, 6]
    (bud,) = played.rolls[NPC]
    assert (bud.face, bud.target, bud.is_success) == (7, 6, False)
    assert not conflict.can_break_off(NPC, 6)
    assert conflict.can_break_off(PC, 6)


def test_ranks():
    assert [rank(trait) for trait in range(5, 10)] == [
        "Average",
        "Good",
        "Very Good",
        "Outstanding",
        "Legendary",
    ]


@pytest.mark.parametrize(
    ("target", "face", "level"),
    [(6, 6, 6), (6, 7, 0), (0, 1, 0), (-3, 1, 0), (12, 9, 9), (12, 10, 0)],
)
def test_success_level_is_the_face_or_nothing(target, face, level):
    assert check(target, Faces([face])).level == level


def test_a_ten_can_be_allowed_to_succeed():
    assert check(10, Faces([10]), Rules(ten_fails=False)).level == 10


def test_thresholds_apply_on_reaching_them_and_only_to_the_side_behind():
    conflict = Conflict(5, 5)
    assert [conflict.penalty(NPC, at) for at in range(10)] == [0, 0, 0, -1, -1, -1, -1, -2, -2, -2]
    assert [conflict.penalty(PC, at) for at in (-7, -3, -2, 7)] == [-2, -1, 0, 0]
    assert [conflict.can_break_off(PC, at) for at in (-5, -4, 9)] == [False, True, True]


def test_penalties_need_not_add_up():
    assert Conflict(5, 5, Rules(penalties_stack=False)).penalty(NPC, 8) == -1


def test_a_situation_takes_penalties_unless_immune():
    storm = Side([7], is_situation=True)
    immune = Conflict(5, storm, Rules(situation_immune=True))
    assert Conflict(5, storm).penalty(NPC, 7) == -2
    assert (immune.penalty(NPC, 7), immune.penalty(PC, -7)) == (0, -2)


@pytest.mark.parametrize("faces", [[4, 4], [9, 10]])
def test_a_tie_or_two_failures_move_nothing(faces):
    assert Conflict(5, 5).play_round(2, Faces(faces)).after == 2


def test_overshooting_wins_and_keeps_the_margin():
    conflict = Conflict(8, 7)
    played = conflict.play_round(9, Faces([8, 10]))
    assert (played.margin, played.after, conflict.winner(played.after)) == (8, 17, PC)
    with pytest.raises(Illegal, match="not between"):
        conflict.play_round(17, Faces([1, 1]))


def test_sliding_ends_come_from_the_highest_unmodified_traits():
    conflict = Conflict(Side([4, 8], [3, 3]), Side([7], [-2]), Rules(ends="sliding"))
    assert (conflict.npc_end, conflict.pc_end) == (-8, 7)
    assert [t.at for t in conflict.thresholds(NPC)] == [3, 5]
    assert [t.at for t in conflict.thresholds(PC)] == [3, 5, 7]


def test_custom_ends_and_thresholds():
    thresholds = [{"at": 2, "kind": "penalty", "amount": 3}, {"at": 2, "kind": "note", "note": "!"}]
    conflict = Conflict(5, 5, Rules(ends="custom", pc_end=4, npc_end=-20, thresholds=thresholds))
    assert [conflict.winner(at) for at in (4, 3, -19, -20)] == [PC, None, None, NPC]
    assert conflict.targets(NPC, 2) == [2]
    assert conflict.can_break_off(PC, -19)


def test_stalemate_is_when_nobody_can_succeed():
    conflict = Conflict(Side([1], [-1]), 1)
    assert not conflict.is_stalemate(2)
    assert conflict.is_stalemate(3)


def test_a_groups_best_level_counts():
    played = Conflict(Side([3, 8, 5]), Side([6, 6])).play_round(0, Faces([9, 2, 4, 1, 7]))
    assert played.margin == 3


@pytest.mark.parametrize(("members", "target"), [(1, 4), (3, 6), (4, 7), (12, 7)])
def test_a_leader_gets_at_most_three_from_helpers(members, target):
    conflict = Conflict(Side([4] + [9] * (members - 1)), 5, Rules(groups="leader"))
    assert conflict.targets(PC, 0) == [target]


def test_limits_are_refused_by_name():
    with pytest.raises(Malformed, match="pc_end must be a whole number from 1 to 50"):
        Rules(pc_end=51)
    with pytest.raises(Malformed, match="1 to 12 members"):
        Side([5] * 13)
