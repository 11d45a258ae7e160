"""The odds that a Conflict Track table sees while it plays."""

from rules.blackjack import margin
from rules.hints import Generator
from rules.odds.distribution import Distribution, outcomes
from rules.odds.ratio import Ratio
from rules.odds.walk import Walk, solve
from rules.odds.work import Memo, finish
from rules.track.check import check
from rules.track.conflict import NPC, PC, Conflict, side_level
from rules.track.options import DEFAULT_RULES, Rules

_levels = Memo(200)
_margins = Memo(400)
_walks = Memo(16)


class ConflictOdds:
    """The three chances add up to 1. `expected_rounds` is None if a stalemate is possible."""

    def __init__(self, whole: int, pc_wins: int, stalemate: int, rounds: int) -> None:
        self.pc_wins = Ratio(pc_wins, whole)
        self.npc_wins = Ratio(whole - pc_wins - stalemate, whole)
        self.stalemate = Ratio(stalemate, whole)
        self.expected_rounds = None if stalemate else Ratio(rounds, whole)


def forget() -> None:
    """Drops all that is cached, as a benchmark must."""
    for memo in (_levels, _margins, _walks):
        memo.clear()


def check_odds(target: int, rules: Rules = DEFAULT_RULES) -> Ratio:
    """The chance of a single check. `target` is the Trait with all its modifiers."""
    return outcomes(lambda dice: check(target, dice, rules).is_success).chance()


def _side_levels(
    targets: list[int], rules: Rules, rules_key: str
) -> Generator[None, None, Distribution]:
    key = rules_key + str(targets)
    levels: Distribution | None = _levels.get(key)
    if levels is None:
        levels = outcomes(lambda dice: check(targets[-1], dice, rules).level)
        if len(targets) > 1:
            others = yield from _side_levels(targets[:-1], rules, rules_key)
            levels = levels.combine(others, lambda a, b: side_level((a, b)))
        _levels.keep(key, levels)
        yield
    return levels


def margins(conflict: Conflict, positions: range) -> Generator[None, None, list[Distribution]]:
    """The distribution of a round's Margin of Success at each position."""
    rules, rules_key = conflict.rules, str(conflict.rules.options)
    found: list[Distribution] = []
    last = None
    for position in positions:
        targets = conflict.targets(PC, position), conflict.targets(NPC, position)
        if targets != last:
            last, key = targets, rules_key + str(targets)
            moves: Distribution = _margins.get(key)
            if moves is None:
                pc = yield from _side_levels(targets[0], rules, rules_key)
                npc = yield from _side_levels(targets[1], rules, rules_key)
                moves = _margins.keep(key, pc.combine(npc, margin))
                yield
        found.append(moves)
        if len(found) % 20 == 0:
            yield
    return found


def open_positions(conflict: Conflict) -> range:
    return range(conflict.npc_end + 1, conflict.pc_end)


def _walk(conflict: Conflict) -> Generator[None, None, Walk]:
    sides = [conflict.sides[PC], conflict.sides[NPC]]
    numbers = [(side.traits, side.modifiers, side.is_situation, side.opening) for side in sides]
    key = str((numbers, conflict.rules.options))
    walk: Walk | None = _walks.get(key)
    if walk is None:
        moves = yield from margins(conflict, open_positions(conflict))
        walk = _walks.keep(key, (yield from solve(moves)))
    return walk


def _standing(conflict: Conflict, walk: Walk, position: int) -> tuple[int, int, int]:
    winner = conflict.winner(position)
    if winner:
        return walk.whole if winner == PC else 0, 0, 0
    index = position - conflict.npc_end - 1
    return walk.top[index], walk.stuck[index], walk.moves[index]


def conflict_odds_in_steps(
    conflict: Conflict, position: int | None = None, first_round: Conflict | None = None
) -> Generator[None, None, ConflictOdds]:
    """`conflict_odds` in small slices. One solution holds every position and is cached, so after
    a roll this returns without yielding.
    """
    if position is None:
        position = conflict.rules.start
        conflict.require_open(position)
    walk = yield from _walk(conflict)
    if first_round is None or conflict.winner(position):
        return ConflictOdds(walk.whole, *_standing(conflict, walk, position))
    (moves,) = yield from margins(first_round, range(position, position + 1))
    whole = walk.whole * moves.total
    sums = [0, 0, whole]
    for step, weight in moves.weights.items():
        after = _standing(conflict, walk, position + step)
        sums = [so_far + weight * part for so_far, part in zip(sums, after)]
    return ConflictOdds(whole, *sums)


def conflict_odds(
    conflict: Conflict, position: int | None = None, first_round: Conflict | None = None
) -> ConflictOdds:
    """The odds from `position`, or from the start. `first_round` is the conflict as it stands for
    the next round only, where modifiers last one round.
    """
    return finish(conflict_odds_in_steps(conflict, position, first_round))
