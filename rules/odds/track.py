"""The odds that a Conflict Track table sees while it plays."""

from rules.blackjack import margin
from rules.hints import Generator
from rules.odds.distribution import Distribution, outcomes
from rules.odds.ratio import Ratio, gcd
from rules.odds.walk import Walk
from rules.odds.work import Memo, finish
from rules.track.check import check
from rules.track.conflict import NPC, PC, Conflict, side_level
from rules.track.options import DEFAULT_RULES, Rules

_levels = Memo(200)
_sides = Memo(100)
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
    for memo in (_levels, _sides, _margins, _walks):
        memo.clear()


def check_odds(target: int, rules: Rules = DEFAULT_RULES) -> Ratio:
    """The chance of a single check. `target` is the Trait with all its modifiers."""
    return outcomes(lambda dice: check(target, dice, rules).is_success).chance()


def _best_of(targets: list[int], rules: Rules) -> Generator[None, None, Distribution]:
    key = (tuple(targets), rules.key)
    levels: Distribution | None = _levels.get(key)
    if levels is None:
        levels = outcomes(lambda dice: check(targets[-1], dice, rules).level)
        if len(targets) > 1:
            others = yield from _best_of(targets[:-1], rules)
            levels = levels.combine(others, lambda a, b: side_level((a, b)))
            # The cost of a walk grows with the square of its weights' length.
            common = 0
            for weight in levels.weights.values():
                common = gcd(common, weight)
            levels = Distribution({level: w // common for level, w in levels.weights.items()})
        _levels.keep(key, levels)
        yield
    return levels


def _numbers(conflict: Conflict, side: str) -> tuple[object, ...]:
    """All that a side's rolls depend on."""
    members = conflict.sides[side]
    numbers = tuple(members.traits + members.modifiers)
    return side, numbers, members.is_situation, members.opening, conflict.rules.key


def _side_levels(
    conflict: Conflict, side: str, positions: range
) -> Generator[None, None, list[Distribution]]:
    """A side's Success Level at each position. It is the same against any opponent."""
    key = _numbers(conflict, side)
    known: dict[int, Distribution] = _sides.get(key) or _sides.keep(key, {})
    last = None
    for position in [each for each in positions if each not in known]:
        targets = conflict.targets(side, position)
        if targets != last:
            last, levels = targets, (yield from _best_of(targets, conflict.rules))
        known[position] = levels
        if position % 20 == 0:
            yield
    return [known[position] for position in positions]


def margins(conflict: Conflict, positions: range) -> Generator[None, None, list[Distribution]]:
    """The distribution of a round's Margin of Success at each position."""
    pc = yield from _side_levels(conflict, PC, positions)
    npc = yield from _side_levels(conflict, NPC, positions)
    found: list[Distribution] = []
    last = None
    for pair in zip(pc, npc):
        if pair != last:
            last, moves = pair, _margins.get(pair)
            if moves is None:
                moves = _margins.keep(pair, pair[0].combine(pair[1], margin))
                yield
        found.append(moves)
    return found


def open_positions(conflict: Conflict) -> range:
    return range(conflict.npc_end + 1, conflict.pc_end)


def _walk(conflict: Conflict) -> Generator[None, None, Walk]:
    key = _numbers(conflict, PC) + _numbers(conflict, NPC)
    walk: Walk | None = _walks.get(key)
    if walk is None:
        moves = yield from margins(conflict, open_positions(conflict))
        walk = _walks.keep(key, (yield from Walk(moves).solve()))
    return walk


def _standing(conflict: Conflict, walk: Walk, position: int) -> tuple[int, int, int]:
    winner = conflict.winner(position)
    if winner:
        return walk.whole if winner == PC else 0, 0, 0
    return walk.figures(position - conflict.npc_end - 1)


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


def opening_odds(conflict: Conflict, *, timed: bool = False) -> Generator[None, None, ConflictOdds]:
    """From the start only, for a question about many conflicts. Rounds count only if `timed`."""
    start, positions = conflict.rules.start, open_positions(conflict)
    conflict.require_open(start)
    walk = Walk((yield from margins(conflict, positions)), timed=timed)
    yield from walk.solve_from(start - positions[0])
    return ConflictOdds(walk.whole, *_standing(conflict, walk, start))
