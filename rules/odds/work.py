"""Long sums are generators that yield after each small slice, so that a page can stay alive."""

from rules.hints import Any, Callable, Generator, T


def finish(work: Generator[Any, None, T]) -> T:
    """Does all of the work at once."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


class Memo:
    """Recent answers. When it is full it starts afresh, which keeps memory flat."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._known: dict[Any, Any] = {}
        self.get: Callable[[Any], Any] = self._known.get
        self.clear = self._known.clear

    def keep(self, key: Any, answer: T) -> T:
        if len(self._known) >= self._size:
            self.clear()
        self._known[key] = answer
        return answer
