"""When a process ends, followed one step at a time."""

from rules.hints import Any, Callable, Generator
from rules.odds.distribution import Distribution
from rules.odds.ratio import Ratio, gcd

MOST_STEPS = 200
NEARLY_ALL = Ratio(99, 100)
_ALL = Ratio(1)


class Length:
    """`moves` has the distribution of the next state for every state that goes on, and `ending`
    names how any other state ends the process.
    """

    def __init__(
        self, start: Any, moves: dict[Any, Distribution], ending: Callable[[Any], str]
    ) -> None:
        self._moves = moves
        self._ending = ending
        self._common = 1
        for move in moves.values():
            self._common *= move.total // gcd(self._common, move.total)
        self._weights = {start: 1}
        self._whole = 1
        self.endings: list[Callable[[str], Ratio]] = []
        self.over_by: list[Ratio] = []

    def _step(self) -> Generator[None, None, None]:
        after: dict[Any, int] = {}
        for count, (state, weight) in enumerate(self._weights.items()):
            move = self._moves[state]
            scaled = weight * (self._common // move.total)
            for onward, share in move.weights.items():
                after[onward] = after.get(onward, 0) + scaled * share
            if count % 4 == 3:
                yield
        whole = self._whole = self._whole * self._common
        ended: dict[str, int] = {}
        for state in [state for state in after if state not in self._moves]:
            how = self._ending(state)
            ended[how] = ended.get(how, 0) + after.pop(state)
        self._weights = after
        self.endings.append(lambda how: Ratio(ended.get(how, 0), whole))
        self.over_by.append(Ratio(whole - sum(after.values()), whole))
        yield

    def follow(
        self, steps: int | None, report: Callable[[float], None], ever: Ratio = _ALL
    ) -> Generator[None, None, None]:
        """For that many steps, or else until `MOST_STEPS` have passed or nearly all have ended of
        the share that `ever` will.
        """
        most, enough = steps or MOST_STEPS, NEARLY_ALL * ever
        while len(self.over_by) < most:
            yield from self._step()
            if not steps and self.over_by[-1] >= enough:
                return
            report(max(len(self.over_by) / most, 0 if steps else self.over_by[-1].value))

    def first_over(self, chance: Ratio) -> int | None:
        """The first step by which at least that share has ended."""
        return next(iter([i + 1 for i, over in enumerate(self.over_by) if over >= chance] + [None]))
