"""What can go wrong with input. Every message is written to be shown as it is."""

from rules.hints import Any


class BrinkError(Exception):
    """Input was refused, and nothing has changed."""


class Malformed(BrinkError):
    """A value is of the wrong kind or out of range. `path` leads to it."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = list(path)

    def __str__(self) -> str:
        return (".".join([str(step) for step in self.path]) or "The value") + " " + self.problem


class Illegal(BrinkError):
    """A well-formed move that the rules do not allow now."""


class Stale(Illegal):
    """A command that was meant for an earlier state of the game."""


class NotLoaded(Exception):
    """Not a fault: something that has not been fetched yet is needed. Fetch it, then try again.

    `what` is "records", "kind", "entry", "log" or "module". Only the page, which holds part of a
    campaign and part of the code, meets it.
    """

    def __init__(self, what: str, name: Any) -> None:
        super().__init__(what, name)
        self.what = what
        self.name = name
