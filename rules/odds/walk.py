"""A random walk along a line until it leaves at either end: an absorbing Markov chain.

Positions are eliminated from the bottom up: whatever led to one is sent straight on to where that
one leads. Bareiss's exact division keeps every weight a whole number no larger than a determinant.

A row of weights is packed into one integer, `width` bits for each position, from the lowest that
it still leads to. No weight is ever negative, so one multiplication scales a whole row: an
interpreter is far quicker at a few long numbers than at many short ones.
"""

from rules.hints import Generator
from rules.odds.distribution import Distribution


class Walk:
    """For each starting position, out of `whole`: the chance to leave at the top, the chance to
    get stuck where no move is possible, and the mean number of moves until the walk ends.
    """

    def __init__(self, whole: int, top: list[int], stuck: list[int], moves: list[int]) -> None:
        self.whole = whole
        self.top = top
        self.stuck = stuck
        self.moves = moves


def _pack(moves: list[Distribution], width: int) -> tuple[list[int], list[int]]:
    """Each position's row without its standing still, and the lowest position in it."""
    rows, lowest = [], []
    last, packed, back = None, 0, 0
    for position, move in enumerate(moves):
        if move is not last:
            last, back = move, max(0, -min(move.weights))
            packed = sum([w << (step + back) * width for step, w in move.weights.items() if step])
        row, first = packed, position - back
        if first < 0:
            row, first = row >> -first * width, 0
        # All that overshoots becomes one position past the top. The remainder adds up its fields.
        inside = (len(moves) - first) * width
        beyond = row >> inside
        if beyond >> width:
            row -= beyond - beyond % ((1 << width) - 1) << inside
        rows.append(row)
        lowest.append(first)
    return rows, lowest


def solve(moves: list[Distribution], *, only_top: bool = False) -> Generator[None, None, Walk]:
    """`moves` has the distribution of the next step for each position, from the bottom up.

    The walk must be able to leave from anywhere, or to reach a position with no move at all.
    `only_top` leaves the mean number of moves out, which is quicker.
    """
    size = len(moves)
    leaving = [move.total - move.weights.get(0, 0) for move in moves]
    stuck = [0 if weight else 1 for weight in leaving]
    counts = [move.total if weight else 0 for move, weight in zip(moves, leaving)]
    tallies = ([] if only_top else [counts]) + ([stuck] if any(stuck) else [])
    # A sum of logarithms: no determinant is larger than the product of these weights.
    width = sum([len(bin(weight)) - 2 for weight in leaving]) + 1
    mask = (1 << width) - 1
    rows, lowest = _pack(moves, width)
    reach = max([position - first for position, first in enumerate(lowest)])
    is_heavy = width > 400
    yield

    # A row that a step leaves alone is not rescaled then: `scales` has the pivot that it last met.
    scales = [1] * size
    pivots = []
    whole = 1
    for k in range(size):
        row = rows[k]
        if scales[k] != whole:
            row = row * whole // scales[k]
            for tally in tallies:
                tally[k] = tally[k] * whole // scales[k]
        whole = (leaving[k] or 1) * whole - (row & mask)
        pivots.append(whole)
        rows[k] = row = row >> width
        for i in range(k + 1, min(size, k + reach + 1)):
            if lowest[i] <= k:
                above, scale = rows[i], scales[i]
                share = above & mask
                above = (above >> width) * whole + share * row
                if is_heavy:
                    yield
                rows[i] = above // scale
                for tally in tallies:
                    tally[i] = (tally[i] * whole + share * tally[k]) // scale
                scales[i] = whole
                if is_heavy:
                    yield
        if k % 4 == 3:
            yield

    # Each row now leads only upwards, so the answers follow from the top down.
    top = [0] * size + [whole]
    tallies.append(top)
    for k in range(size - 1, -1, -1):
        row, weights = rows[k], []
        while row:
            weights.append(row & mask)
            row >>= width
        for tally in tallies:
            found = tally[k] * whole
            for weight, onward in zip(weights, tally[k + 1 : k + 1 + len(weights)]):
                found += weight * onward
            tally[k] = found // pivots[k]
            if is_heavy:
                yield
    return Walk(whole, top, stuck, [] if only_top else counts)
