"""Questions about one conflict between two given sides."""

from rules.hints import Generator, Json
from rules.odds.distribution import Distribution
from rules.odds.lab.answer import CHANGE, COUNT, MEAN, Answer
from rules.odds.lab.length import MOST_STEPS, Length
from rules.odds.lab.question import TRACK, Field, Question
from rules.odds.lab.track_fields import MATCH, POSITION, conflict_of, note_stalemate, start_of
from rules.odds.ratio import Ratio
from rules.odds.track import conflict_odds_in_steps, margins, open_positions, opening_odds
from rules.track.conflict import NPC, PC, Conflict
from rules.track.options import Rules


def _outcome(answer: Answer, conflict: Conflict, start: int) -> Generator[None, None, None]:
    odds = yield from conflict_odds_in_steps(conflict, start)
    answer.fact("pc_wins", "PC wins", odds.pc_wins)
    answer.fact("npc_wins", "NPC wins", odds.npc_wins)
    answer.fact("stalemate", "Stalemate", odds.stalemate)
    answer.fact("expected_rounds", "Expected rounds", odds.expected_rounds, MEAN)
    note_stalemate(answer, odds.stalemate)


def _track(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    conflict = conflict_of(rules, values)
    yield from _outcome(answer, conflict, start_of(conflict, values))


def _positions(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    conflict = conflict_of(rules, values)
    positions = answer.along("position", "Position", open_positions(conflict), "signed")
    pc, npc = answer.add("pc_wins", "PC wins"), answer.add("npc_wins", "NPC wins")
    rounds = answer.add("expected_rounds", "Rounds left", MEAN)
    for i, position in enumerate(positions):
        odds = yield from conflict_odds_in_steps(conflict, position)
        pc[i], npc[i], rounds[i] = odds.pc_wins, odds.npc_wins, odds.expected_rounds
        note_stalemate(answer, odds.stalemate, is_one_of_many=True)
        yield


def _length_of(conflict: Conflict, start: int) -> Generator[None, None, Length]:
    positions = open_positions(conflict)
    onward = {}
    for position, moves in zip(positions, (yield from margins(conflict, positions))):
        onward[position] = Distribution({position + m: w for m, w in moves.weights.items()})
        yield
    return Length(start, onward, lambda position: conflict.winner(position) or "")


def _length(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    conflict = conflict_of(rules, values)
    start = start_of(conflict, values)
    odds = yield from conflict_odds_in_steps(conflict, start)
    length = yield from _length_of(conflict, start)
    yield from length.follow(values["rounds"], answer.report, Ratio(1) - odds.stalemate)
    answer.along("round", "Round", range(1, len(length.over_by) + 1))
    answer.add("pc_wins", "PC wins then")[:] = [ending(PC) for ending in length.endings]
    answer.add("npc_wins", "NPC wins then")[:] = [ending(NPC) for ending in length.endings]
    answer.add("over", "Over by then")[:] = length.over_by
    answer.fact("expected_rounds", "Expected rounds", odds.expected_rounds, MEAN)
    answer.fact("median", "Half are over by round", length.first_over(Ratio(1, 2)), COUNT)
    answer.fact("nine_in_ten", "9 in 10 by round", length.first_over(Ratio(9, 10)), COUNT)
    answer.fact("longer", "Longer than shown", Ratio(1) - length.over_by[-1])
    note_stalemate(answer, odds.stalemate)


def _comebacks(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    conflict = conflict_of(rules, values)
    start = start_of(conflict, values)
    (first,) = yield from margins(conflict, range(start, start + 1))
    winners = first.map(lambda margin: conflict.winner(start + margin))
    answer.fact("pc_in_one_round", "PC wins in one round", winners.chance_of(PC))
    answer.fact("npc_in_one_round", "NPC wins in one round", winners.chance_of(NPC))
    depths = {side: {each.at for each in conflict.thresholds(side)} for side in (PC, NPC)}
    behind = answer.along("behind", "Behind by", sorted(depths[PC] | depths[NPC] | {0}))
    pc = answer.add("pc_comes_back", "PC still wins")
    npc = answer.add("npc_comes_back", "NPC still wins")
    for i, depth in enumerate(behind):
        for position, chances in ((-depth, pc), (depth, npc)):
            if not conflict.winner(position):
                odds = yield from conflict_odds_in_steps(conflict, position)
                chances[i] = odds.pc_wins if chances is pc else odds.npc_wins
                note_stalemate(answer, odds.stalemate, is_one_of_many=True)


def _worth(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    bonuses = answer.along("modifier", "PC modifier", range(-3, 4), "signed")
    wins, change = (
        answer.add("pc_wins", "PC wins"),
        answer.add("change", "Change, in points", CHANGE),
    )
    for i, bonus in enumerate(bonuses):
        conflict = conflict_of(rules, values, pc_modifier=values["pc_modifier"] + bonus)
        odds = yield from opening_odds(conflict)
        wins[i] = odds.pc_wins
        note_stalemate(answer, odds.stalemate, is_one_of_many=True)
        answer.report((i + 1) / len(bonuses))
    level = bonuses.index(0)
    for i, chance in enumerate(wins):
        change[i] = chance - wins[level]
        yield
    answer.fact("plus_one", "+1 is worth, in points", change[level + 1], CHANGE)
    answer.fact("minus_one", "−1 is worth, in points", change[level - 1], CHANGE)


QUESTIONS = [
    Question(
        "track",
        TRACK,
        "One conflict",
        "Who wins, and how many rounds it takes if nobody breaks off.",
        MATCH + [POSITION],
        _track,
    ),
    Question(
        "positions",
        TRACK,
        "Along the track",
        "Each side’s chance to win from every position.",
        MATCH,
        _positions,
    ),
    Question(
        "length",
        TRACK,
        "How long it lasts",
        "The chance that the conflict ends in each round, and who wins it then.",
        MATCH + [POSITION, Field("rounds", "Rounds to show", None, 1, MOST_STEPS)],
        _length,
    ),
    Question(
        "comebacks",
        TRACK,
        "Surprises",
        "The chance of a win in one round, and of a comeback from each threshold.",
        MATCH,
        _comebacks,
    ),
    Question(
        "worth",
        TRACK,
        "What ±1 is worth",
        "How a modifier that lasts the whole conflict moves the PC’s chance to win.",
        MATCH,
        _worth,
    ),
]
