"""A random walk along a line until it leaves at either end: an absorbing Markov chain.

A position's figure is the weighted mean of those that it leads to. Read backwards, that equation
gives the figure of the furthest of them. So all follow from the lowest few, the unknowns, by
multiplying with short weights, and a small system is left however long the line is. Bareiss's
exact division solves it in whole numbers no larger than a determinant.

A sum of unknowns is packed into one integer, `width` bits for each coefficient and then for each
figure's constant: an interpreter is far quicker at a few long numbers than at many short ones.
"""

from rules.hints import Generator
from rules.odds.distribution import Distribution

_HEAVY = 400  # bits; beyond them one operation on a row is a slice of work
_HUGE = 2000  # bits; beyond them a whole row is too much for one slice


class Walk:
    """`moves` has the distribution of the next step for each position, from the bottom up. From
    anywhere, the walk must be able to leave or to reach a position with no move at all.
    """

    def __init__(self, moves: list[Distribution], *, timed: bool = True) -> None:
        self.whole = 1
        self._timed = timed
        self._values: list[int] = []
        # Weights by step, their total (0 if stuck), and the position to solve for with its weight.
        self._equations: list[tuple[list[tuple[int, int]], int, int, int]] = []
        self._unknowns = self._reach = known = 0
        last, bound = None, 1
        for position, move in enumerate(moves):
            if move is not last:
                last, weights = move, dict(move.weights)
                leaving = move.total - weights.get(0, 0)
                weights[0] = -leaving or -1
                terms, longest = list(weights.items()), max(weights)
                self._reach = max(self._reach, longest, -min(weights))
            step = min(longest, len(moves) - 1 - position)
            while step not in weights:
                step -= 1
            lead = weights[step] if position + step >= known else 0
            if lead:
                known = position + step + 1
                self.whole *= lead
            else:
                self._unknowns += 1
            self._equations.append((terms, move.total if leaving else 0, known - 1, lead))
            # By Hadamard's inequality no determinant is larger.
            bound *= 2 * move.total
        self._width = 4 * (len(hex(bound)) - 2) + 1
        self._half = 1 << self._width - 1
        self._mask = (1 << self._width) - 1

    def _split(self, row: int) -> tuple[int, int]:
        """The lowest field, which may be negative, and the rest."""
        row += self._half
        return (row & self._mask) - self._half, row >> self._width

    def _run(self, unknowns: list[int], one: int) -> Generator[None, None, list[int]]:
        """Fills in every position from the unknowns, and returns the equations left over."""
        width, size = self._width, len(self._equations)
        per_step, stuck = one << width if self._timed else 0, one << 2 * width
        # A negative index reads the noughts below the bottom.
        values = self._values = [0] * size + [one] * self._reach + [0] * self._reach
        left, known = [], 0
        for position, (terms, total, furthest, lead) in enumerate(self._equations):
            while known < furthest:
                values[known] = unknowns.pop()
                known += 1
            balance = sum([w * values[position + step] for step, w in terms])
            balance += total * per_step if total else stuck
            if lead:
                values[known] = balance // -lead
                known += 1
            else:
                left.append(balance)
            if width > _HEAVY or position % 10 == 9:
                yield
        return left

    def _reduced(self, row: int, pivot: int, onward: int) -> Generator[None, None, int]:
        """A row without its lowest unknown, whose own equation is `pivot` and then `onward`."""
        share, row = self._split(row)
        if self._width <= _HUGE:
            return (row * pivot - share * onward) // self.whole
        reduced = place = 0
        while row or onward:
            (own, row), (other, onward) = self._split(row), self._split(onward)
            reduced += (own * pivot - share * other) // self.whole << place
            place += self._width
            yield
        return reduced

    def _eliminate(self, start: int | None) -> Generator[None, None, list[tuple[int, int]]]:
        """Returns each unknown's equation in those after it, and solves `start` on the way."""
        count, width = self._unknowns, self._width
        unknowns = [self.whole << i * width for i in range(count - 1, -1, -1)]
        rows = yield from self._run(unknowns, self.whole << count * width)
        rows += [] if start is None else [self._values[start]]
        solved = []
        for _ in range(count):
            first = 0
            while not rows[first] & self._mask:
                first += 1
            pivot, onward = self._split(rows.pop(first))
            for i, row in enumerate(rows):
                rows[i] = yield from self._reduced(row, pivot, onward)
                if width > _HEAVY:
                    yield
            self.whole = pivot
            solved.append((pivot, onward))
        if start is not None:
            self._values[start] = rows[0] if self.whole > 0 else -rows[0]
        self.whole = abs(self.whole)
        yield
        return solved

    def solve_from(self, start: int) -> Generator[None, None, "Walk"]:
        """Finds the figures of one position only, which is quicker."""
        yield from self._eliminate(start)
        return self

    def solve(self) -> Generator[None, None, "Walk"]:
        found: list[int] = []
        for pivot, row in reversed((yield from self._eliminate(None))):
            balance = 0
            for value in reversed(found):
                weight, row = self._split(row)
                balance += weight * value
                if self._width > _HUGE:
                    yield
            found.append((balance + row * self.whole) // -pivot)
        yield from self._run(found, self.whole)
        return self

    def figures(self, position: int) -> tuple[int, int, int]:
        """Out of `whole`: the chance to leave at the top, the chance never to leave, and, if the
        walk is `timed`, the mean number of steps until either.
        """
        top, rest = self._split(self._values[position])
        steps, stuck = self._split(rest)
        return top, stuck, steps
