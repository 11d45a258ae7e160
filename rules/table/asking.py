"""Dice at the table, where some are physical and some are in a player's hands.

A command that needs such a die stops with `Waiting`. It is kept with the faces so far, and run
again from the start as each one arrives.
"""

from rules.dice import Dice, Die
from rules.hints import Callable, Json, Sequence


class Hand:
    """Who rolls a die. `label` reads after "d20 for"; a `secret` die is shown to no player."""

    def __init__(
        self, label: str, seat: str | None = None, *, physical: bool = False, secret: bool = False
    ) -> None:
        self.label = label
        self.seat = seat
        self.physical = physical
        self.secret = secret


class Waiting(Exception):
    def __init__(self, asks: list[Json]) -> None:
        super().__init__()
        self.asks = asks


class Cup:
    """The dice of one command.

    `faces` maps each die asked for so far to {"face", "physical"}; a face of 0 has been left to
    the generator. `remote` lists the seats that roll on their own phones.
    """

    def __init__(self, secure: Dice | None, faces: Json, remote: Sequence[str]) -> None:
        self.secure = secure
        self.faces = dict(faces)
        self.remote = remote
        self.fallen: list[Json] = []


class TableDice(Dice):
    def __init__(self, cup: Cup, hand: Callable[[Die], Hand]) -> None:
        self._cup = cup
        self._hand = hand

    def roll(self, die: Die) -> int:
        return self.roll_all([die])[0]

    def roll_all(self, dice: list[Die]) -> list[int]:
        cup = self._cup
        # The count keeps a second roll of the same die apart from the first.
        keys = [f"{len(cup.fallen)}/{die.owner}/{die.purpose}/d{die.sides}" for die in dice]
        asks = []
        for key, die in zip(keys, dice):
            hand = self._hand(die)
            if key not in cup.faces and (hand.physical or hand.seat in cup.remote):
                asks.append(
                    {
                        "key": key,
                        "sides": die.sides,
                        "label": hand.label,
                        "seat": hand.seat,
                        "physical": hand.physical,
                        "secret": hand.secret,
                    }
                )
        # The generator goes last, so that nobody can cancel a roll after seeing half of it.
        if asks:
            raise Waiting(asks)
        return [self._face(key, die) for key, die in zip(keys, dice)]

    def _face(self, key: str, die: Die) -> int:
        cup = self._cup
        if not cup.faces.get(key, {}).get("face"):
            if cup.secure is None:
                raise Waiting([])
            cup.faces[key] = {"face": cup.secure.roll(die), "physical": False, "turn": 0}
        face: int = cup.faces[key]["face"]
        cup.fallen.append(
            {"sides": die.sides, "face": face, "physical": cup.faces[key]["physical"]}
        )
        return face
