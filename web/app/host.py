"""What the page needs from its surroundings, and how it waits for them.

The page runs its own coroutines: loading `asyncio` would slow every start, and would put a trip
through the event loop between a tap and its result.
"""

from rules.errors import BrinkError
from rules.hints import Any, Coroutine, Generator, Json


class HostError(BrinkError):
    """A host function failed. `name` is the JavaScript error's, such as "QuotaExceededError"."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class Reply:
    """The answer to a call, which a coroutine can await."""

    def __init__(self) -> None:
        self._outcome: tuple[Any, Exception | None] | None = None
        self.waiter: Coroutine[Any, Any, Any] | None = None

    def __await__(self) -> Generator["Reply", None, Any]:
        while self._outcome is None:
            yield self
        value, error = self._outcome
        if error:
            raise error
        return value

    __iter__ = __await__  # what MicroPython awaits

    def settle(self, value: Any = None, error: Exception | None = None) -> None:
        self._outcome = (value, error)
        waiter, self.waiter = self.waiter, None
        if waiter:
            spawn(waiter)


def spawn(coroutine: Coroutine[Any, Any, Any]) -> None:
    """Runs a coroutine now, as far as it can go without waiting."""
    try:
        coroutine.send(None).waiter = coroutine
    except StopIteration:
        pass


class Host:
    """`app.browser.Browser` is the real one."""

    def call(self, name: str, argument: Any = None) -> Reply:
        """Starts a function that JavaScript has provided. Only JSON crosses, either way."""
        raise NotImplementedError

    def draw(self, frame: Json) -> None:
        raise NotImplementedError

    def random_byte(self) -> int:
        raise NotImplementedError

    def now(self) -> int:
        """Milliseconds since 1970."""
        raise NotImplementedError

    def new_id(self) -> str:
        """Unique, and sorting by the time it was made."""
        raise NotImplementedError

    def folded(self, text: str) -> str:
        """In lower case and without accents, to search in."""
        raise NotImplementedError

    def preference(self, name: str) -> Any:
        raise NotImplementedError

    def prefer(self, name: str, value: Any) -> None:
        raise NotImplementedError
