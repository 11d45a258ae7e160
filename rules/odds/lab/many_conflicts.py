"""Questions that try one conflict after another."""

from rules.blackjack import margin
from rules.hints import Generator, Json
from rules.odds.distribution import outcomes
from rules.odds.lab.answer import COUNT, MEAN, Answer
from rules.odds.lab.question import TRACK, Field, Percentage, Question, Switch
from rules.odds.lab.track_fields import (
    CIRCUMSTANCES,
    HIGHEST_NPC,
    HIGHEST_PC,
    PC_TRAITS,
    conflict_of,
    note_stalemate,
)
from rules.odds.ratio import Ratio
from rules.odds.track import check_odds, opening_odds
from rules.track.check import SIDES, check
from rules.track.conflict import LARGEST_GROUP, Conflict
from rules.track.options import Rules

_TRAITS = range(1, HIGHEST_PC + 1)


def _mirrors(one: Conflict, other: Conflict, values: Json) -> bool:
    """Whether swapping the Traits just swaps the result, which halves the work of a grid."""
    return (
        (one.pc_end, one.npc_end, one.rules.start) == (-other.npc_end, -other.pc_end, 0)
        and values["pc_modifier"] == values["npc_modifier"]
        and not values["situation"]
    )


def _fill(
    answer: Answer, rules: Rules, values: Json, pcs: list[list[int]], npcs: list[list[int]]
) -> Generator[None, None, None]:
    """A cell stays None where the start is not between the ends."""
    pc_wins, npc_wins = answer.add("pc_wins", "PC wins"), answer.add("npc_wins", "NPC wins")
    stalemate = answer.add("stalemate", "Stalemate")
    timed = values["timed"]
    rounds = answer.add("expected_rounds", "Expected rounds", MEAN) if timed else []
    solved: dict[tuple[int, int], Conflict] = {}
    for i, pc in enumerate(pcs):
        for j, npc in enumerate(npcs):
            conflict = conflict_of(rules, values, pc=pc, npc=npc)
            if conflict.winner(rules.start):
                continue
            if pcs == npcs and (j, i) in solved and _mirrors(conflict, solved[j, i], values):
                pc_wins[i][j], npc_wins[i][j] = npc_wins[j][i], pc_wins[j][i]
                stalemate[i][j], length = stalemate[j][i], rounds[j][i] if timed else None
            else:
                odds = yield from opening_odds(conflict, timed=timed)
                pc_wins[i][j], npc_wins[i][j] = odds.pc_wins, odds.npc_wins
                stalemate[i][j], length = odds.stalemate, odds.expected_rounds
                solved[i, j] = conflict
                note_stalemate(answer, odds.stalemate, is_one_of_many=True)
            if timed:
                rounds[i][j] = length
            answer.report((i * len(npcs) + j + 1) / (len(pcs) * len(npcs)))
            yield
    if not answer.summary and any(cell is None for row in pc_wins for cell in row):
        answer.summary = "A dash marks a conflict that would start at or past one of its ends."


def _grid(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    answer.along("pc", "PC Trait", _TRAITS)
    answer.along("npc", "NPC Trait", _TRAITS)
    sides = [[trait] for trait in _TRAITS]
    yield from _fill(answer, rules, values, sides, sides)


def _groups(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    sizes = answer.along("pcs", "PCs", range(1, values["most"] + 1))
    answer.along("npcs", "NPCs", sizes)
    pcs, npcs = [[[values[side]] * size for size in sizes] for side in ("pc", "npc")]
    yield from _fill(answer, rules, values, pcs, npcs)


def _fair(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    traits = answer.along("npc", "NPC Trait", range(1, HIGHEST_NPC + 1))
    wins = answer.add("pc_wins", "PC wins")
    wanted, nearest, least = Ratio(values["chance"], 100), None, Ratio(2)
    for i, trait in enumerate(traits):
        conflict = conflict_of(rules, values, npc=[trait] * values["opponents"])
        if not conflict.winner(rules.start):
            odds = yield from opening_odds(conflict)
            wins[i] = odds.pc_wins
            note_stalemate(answer, odds.stalemate, is_one_of_many=True)
            if abs(wins[i] - wanted) < least:
                nearest, least = i, abs(wins[i] - wanted)
        answer.report(min(1, (i + 1) / SIDES))
        yield
        # Traits past the die are tried only for as long as the party is still too strong.
        if trait >= SIDES and wins[i] is not None and wins[i] <= wanted:
            traits[i + 1 :], wins[i + 1 :] = [], []
    found = None if nearest is None else traits[nearest]
    answer.fact("nearest_trait", "Nearest Trait", found, COUNT)
    answer.fact("nearest_pc_wins", "PC then wins", None if nearest is None else wins[nearest])
    if Ratio(15, 100) < least:
        advice = "No Trait comes close. Try another number of opponents, or a modifier."
        answer.summary = f"{advice} {answer.summary}".rstrip()


def _stalls(answer: Answer, rules: Rules, values: Json) -> Generator[None, None, None]:
    traits = answer.along("trait", "PC Trait", _TRAITS)
    blackjack = answer.add("blackjack", "Blackjack roll-off")
    single = answer.add("attack_then_defence", "Attack, then defence")
    exchange = answer.add("both_attack", "Each side attacks once")

    def nothing(attack: int, defence: int) -> Ratio:
        """The old way: something happens only if the attack succeeds and the defence fails."""
        return Ratio(1) - check_odds(attack, rules) * (Ratio(1) - check_odds(defence, rules))

    for i, pc in enumerate(traits):
        npc = pc + values["lead"]
        levels = [outcomes(lambda d, t=t: check(t, d, rules).level) for t in (pc, npc)]  # type: ignore[misc]
        blackjack[i] = levels[0].combine(levels[1], margin).chance_of(0)
        single[i] = nothing(pc, npc)
        exchange[i] = single[i] * nothing(npc, pc)
        yield


_TIMED = Switch("timed", "Work out the expected rounds too")
QUESTIONS = [
    Question(
        "grid",
        TRACK,
        "Every match-up",
        "The PC’s chance to win, for every pair of Traits.",
        CIRCUMSTANCES + [_TIMED],
        _grid,
    ),
    Question(
        "fair",
        TRACK,
        "Find a fair opponent",
        "The opposing Trait that comes nearest to the win chance you want.",
        [
            PC_TRAITS,
            Percentage("chance", "Wanted win chance, %", 50, 1, 99),
            Field("opponents", "Opponents", 1, 1, LARGEST_GROUP),
        ]
        + CIRCUMSTANCES,
        _fair,
    ),
    Question(
        "groups",
        TRACK,
        "Strength in numbers",
        "The PCs’ chance to win by the size of each side, under Brink’s house rule for groups.",
        [
            Field("pc", "Each PC’s Trait", 6, 1, HIGHEST_PC),
            Field("npc", "Each NPC’s Trait", 6, 1, HIGHEST_NPC),
            Field("most", "Largest side", 5, 2, LARGEST_GROUP),
        ]
        + CIRCUMSTANCES
        + [_TIMED],
        _groups,
    ),
    Question(
        "stalls",
        TRACK,
        "When nothing happens",
        "How often a round changes nothing, beside the old roll to attack and roll to defend.",
        [Field("lead", "NPC Trait is higher by", 0, -8, 8)],
        _stalls,
    ),
]
