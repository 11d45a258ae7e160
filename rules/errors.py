"""What can go wrong with input. Every message is written to be shown as it is."""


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
