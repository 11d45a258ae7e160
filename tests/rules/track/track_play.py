"""A Conflict Track campaign to test on, with dice that fall as told."""

from rules.dice import Dice
from rules.table import GM, Table, seats


class LoadedDice(Dice):
    def __init__(self):
        self.faces = []

    def roll(self, die):
        return self.faces.pop(0)


class Campaign:
    def __init__(self):
        self.dice = LoadedDice()
        self.table = Table(self.dice)
        self.count = 0
        self.do("table.begin", name="Test", system="track")
        self.do("track.begin")

    def do(self, command, seat=GM, **arguments):
        self.count += 1
        return self.table.apply(
            {"do": command, "with": arguments, "id": f"c{self.count:05d}", "seat": seat}
        )

    @property
    def key(self):
        return self.table.records.get("track.game")["scene"]

    @property
    def conflict(self):
        return self.table.records.get(self.key)

    def move(self, command, **arguments):
        return self.do(command, conflict=self.key, **arguments)

    def roll(self, *faces):
        self.dice.faces = list(faces)
        return self.move("track.roll")

    def check(self, face, **arguments):
        self.dice.faces = [face]
        return self.do("track.check", **arguments)["facts"]["roll"]

    def edit(self, path, value, record=None, command="table.edit"):
        steps = [int(step) if step.isdigit() else step for step in path.split(".")]
        return self.do(command, record=record or self.key, path=steps, value=value)

    def insert(self, path, value):
        return self.edit(path, value, command="table.insert")

    def character(self, name, fighting=6, **sheet):
        traits = [{"name": "Fighting", "value": fighting}, {"name": "Charm", "value": 4}]
        entry = self.do("track.add_character", sheet=dict(sheet, name=name, traits=traits))
        return entry["facts"]["character"]

    def answer(self, face, seat=GM):
        mine = [ask for ask in seats.asks(self.table, seat) if ask["mine"]]
        return self.do("table.answer", seat, ask=mine[0]["id"], face=face)
