"""Asking for dice.

A rule never rolls: it asks the `Dice` that it is given. A secure generator answers in play, a
keypad answers for physical dice, and the odds code answers with every face in turn.
"""

from rules.errors import Illegal, Malformed
from rules.hints import Callable, Iterable


class Die:
    """A die that a rule wants rolled. `owner` and `purpose` tell it from the others of a move."""

    def __init__(self, sides: int, owner: str = "", purpose: str = "") -> None:
        self.sides = sides
        self.owner = owner
        self.purpose = purpose

    def read(self, face: int) -> int:
        """The value of a face as it lies on the table: a d10 showing 0 is a 10."""
        if face == 0 and self.sides == 10:
            return 10
        if not 1 <= face <= self.sides:
            raise Malformed(f"must be from 1 to {self.sides} on a d{self.sides}", "face")
        return face


class Dice:
    """Whatever answers a rule's request for dice."""

    def roll(self, die: Die) -> int:
        raise NotImplementedError

    def roll_all(self, dice: list[Die]) -> list[int]:
        """Dice that fall together, so that several people can be asked at once."""
        return [self.roll(die) for die in dice]


class Faces(Dice):
    """Dice that have already fallen, given in the order they are asked for."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def roll(self, die: Die) -> int:
        for face in self._faces:
            return die.read(face)
        raise Illegal(f"No face was given for a d{die.sides}.")


class FairDice(Dice):
    """Even faces from a source of random bytes."""

    def __init__(self, random_byte: Callable[[], int]) -> None:
        self._random_byte = random_byte

    def roll(self, die: Die) -> int:
        # The bytes past the last whole run of faces would favour the low ones.
        usable = 256 - 256 % die.sides
        while True:
            byte = self._random_byte()
            if byte < usable:
                return byte % die.sides + 1
