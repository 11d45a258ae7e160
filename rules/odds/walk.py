"""A random walk along a line until it leaves at either end: an absorbing Markov chain.

Positions are eliminated from the bottom up: whatever led to one is sent straight on to where that
one leads. Bareiss's exact division keeps every weight a whole number no larger than a determinant.

A row of weights is packed into one integer, `width` bits for each position, from the lowest that
it still leads to. No weight is ever negative, so one multiplication scales a whole row: an
interpreter is far quicker at a few long numbers than at many short ones.
"""

from rules.hints import Generator
from rules.odds.distribution import Distribution

_HEAVY = 400  # bits; beyond them one operation on a row is a slice of work
_HUGE = 2000  # bits; beyond them a whole row is too much for one slice


def _pack(
    moves: list[Distribution], width: int
) -> Generator[None, None, tuple[list[int], list[int]]]:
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
        # All that overshoots becomes one position past the top.
        inside = (len(moves) - first) * width
        beyond = row >> inside
        if beyond >> width:
            past = sum([w for step, w in move.weights.items() if position + step >= len(moves)])
            row -= beyond - past << inside
        rows.append(row)
        lowest.append(first)
        if width > _HUGE:
            yield
    return rows, lowest


def _passed_on(own: int, pivot: int, share: int, onward: int, scale: int) -> int:
    """A weight, plus what its `share` of the eliminated position passes on."""
    return (own * pivot + share * onward) // scale


def _by_field(
    own: int, pivot: int, share: int, onward: int, scale: int, width: int
) -> Generator[None, None, int]:
    """The same for a row, one weight at a time: in small slices, and with no empty bits."""
    row, place, mask = 0, 0, (1 << width) - 1
    while own or onward:
        row |= _passed_on(own & mask, pivot, share, onward & mask, scale) << place
        own, onward, place = own >> width, onward >> width, place + width
        yield
    return row


class Walk:
    """`moves` has the distribution of the next step for each position, from the bottom up. From
    anywhere, the walk must be able to leave or to reach a position with no move at all.

    Once solved, three lists hold a figure for each starting position, out of `whole`: `top`, the
    chance to leave at the top; `stuck`, the chance never to leave; and `steps`, the mean number of
    steps until either end, which is left at 0 unless it is `timed`.
    """

    def __init__(self, moves: list[Distribution], *, timed: bool = True) -> None:
        self._leaving = leaving = [move.total - move.weights.get(0, 0) for move in moves]
        self.whole = 1
        self.top = [0] * len(moves)
        self.stuck = [0 if weight else 1 for weight in leaving]
        self.steps = [m.total if w and timed else 0 for m, w in zip(moves, leaving)]
        self._tallies = [tally for tally in (self.stuck, self.steps) if any(tally)]
        # No determinant is larger than the product of the weights that leave.
        bound = 1
        for weight in leaving:
            bound *= weight or 1
        self._width = 4 * (len(hex(bound)) - 2) + 1
        self._moves = moves
        self._rows: list[int] = []
        self._pivots: list[int] = []

    def _eliminate(self, start: int) -> Generator[None, None, None]:
        """Leaves each row leading only upwards, and the row of `start` only past the top."""
        tallies, width = self._tallies, self._width
        rows, lowest = yield from _pack(self._moves, width)
        self._rows = rows
        size, mask, is_heavy = len(rows), (1 << width) - 1, width > _HEAVY
        reach = max([position - first for position, first in enumerate(lowest)])
        # A row that a step leaves alone is not rescaled then: this has the pivot that it last met.
        scales = [1] * size
        whole = 1
        for k in range(size):
            row = rows[k]
            if scales[k] != whole:
                if width > _HUGE:
                    row = yield from _by_field(row, whole, 0, 0, scales[k], width)
                else:
                    row = row * whole // scales[k]
                for tally in tallies:
                    tally[k] = tally[k] * whole // scales[k]
            scales[k] = whole = (self._leaving[k] or 1) * whole - (row & mask)
            self._pivots.append(whole)
            rows[k] = row = row >> width
            leading_here = [i for i in range(k + 1, min(size, k + reach + 1)) if lowest[i] <= k]
            if start < k:
                leading_here.append(start)
            for i in leading_here:
                share, other, scale = rows[i] & mask, rows[i] >> width, scales[i]
                if width > _HUGE:
                    rows[i] = yield from _by_field(other, whole, share, row, scale, width)
                else:
                    rows[i] = _passed_on(other, whole, share, row, scale)
                for tally in tallies:
                    tally[i] = _passed_on(tally[i], whole, share, tally[k], scale)
                scales[i] = whole
                if is_heavy:
                    yield
            if k % 8 == 7:
                yield
        self.whole = whole

    def solve_from(self, start: int) -> Generator[None, None, "Walk"]:
        """Finds the figures of one position only, which is quicker."""
        yield from self._eliminate(start)
        self.top[start] = self._rows[start]
        return self

    def solve(self) -> Generator[None, None, "Walk"]:
        size, width = len(self._moves), self._width
        mask = (1 << width) - 1
        yield from self._eliminate(size)
        self.top.append(self.whole)
        for k in range(size - 1, -1, -1):
            row, weights = self._rows.pop(), []
            while row:
                weights.append(row & mask)
                row >>= width
            for tally in self._tallies + [self.top]:
                found = tally[k] * self.whole
                for weight, onward in zip(weights, tally[k + 1 : k + 1 + len(weights)]):
                    found += weight * onward
                    if width > _HUGE:
                        yield
                tally[k] = found // self._pivots[k]
                if width > _HEAVY:
                    yield
            if k % 8 == 7:
                yield
        return self
