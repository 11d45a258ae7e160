"""A Monitors table for tests, played by names and with given faces."""

from rules.dice import Dice
from rules.table import GM, Table, seats


class Loaded(Dice):
    def __init__(self):
        self.faces = []

    def roll(self, die):
        assert self.faces, f"a d{die.sides} for {die.purpose} was not expected"
        return die.read(self.faces.pop(0))


def sheet(name, side="npc", skill=12, strength=1, effect="hard", penetration=0, **fields):
    harms = [{"effect": effect, "strength": strength}]
    gun = {"name": "Gun", "attribute": "Ballistics", "penetration": penetration, "harms": harms}
    made = {"name": name, "side": side, "type": "Living", "weapons": [gun]}
    made["attributes"] = [{"name": "Ballistics", "value": skill}]
    made.update(fields)
    return made


class Play:
    """Opens on the sample fight, or else on a scene that holds just `sheets`."""

    def __init__(self, *sheets, **options):
        self.dice = options.get("dice") or Loaded()
        self.table = Table(self.dice)
        self.count = 0
        self.do("table.begin", name="Test", system="monitors")
        self.do("begin")
        if sheets:
            self.do("end_scene")
            for key in self.fight["order"]:
                self.do("leave", who=key)
            for each in sheets:
                self.do("join", character=self.do("add_character", sheet=each)["character"])
            if options.get("start", True):
                self.do("next")

    def do(self, command, faces=(), seat=GM, **arguments):
        self.count += 1
        self.dice.faces = list(faces)
        self.entry = self.table.apply(
            {
                "do": command if "." in command else "monitors." + command,
                "with": arguments,
                "id": f"c{self.count:05d}",
                "seat": seat,
            }
        )
        assert not self.dice.faces, "not every face was asked for"
        return self.entry["facts"]

    @property
    def fight(self):
        return self.table.records.get(self.table.records.get("monitors.game")["fight"])

    def key(self, name):
        records = self.table.records
        keys = self.fight["order"] + [key for key, _ in records.all("monitors.sheet")]
        return next(key for key in keys if records.get(key)["name"] == name)

    def sheet(self, name):
        return self.table.records.get(self.key(name))

    def names(self):
        return [self.table.records.get(key)["name"] for key in self.fight["order"]]

    def up(self):
        return self.table.records.get(self.fight["turns"][0]["who"])["name"]

    def effects(self, name):
        return [(e["name"], e["sides"], e["value"]) for e in self.sheet(name)["effects"]]

    def next(self, *faces):
        return self.do("next", faces, who=self.fight["turns"][0]["who"])

    def attack(self, who, target, *faces, **more):
        return self.do("attack", faces, who=self.key(who), target=self.key(target), **more)

    def roller(self, who, **more):
        return dict(more, who=self.key(who), attribute="Ballistics")

    def check(self, who, *faces, **more):
        return self.do("check", faces, roller=self.roller(who, **more))["roll"]

    def edit(self, who, field, value):
        return self.do("table.edit", record=self.key(who), path=[field], value=value)

    def afflict(self, who, name, **effect):
        kind = name.lower() if name in ("Blind", "Slow") else "lingering"
        return self.do("afflict", who=self.key(who), effect=dict(effect, effect=kind, name=name))

    def answer(self, face, seat=GM, faces=()):
        ask = next(ask for ask in seats.asks(self.table, seat) if ask["mine"])
        return self.do("table.answer", faces, seat, ask=ask["id"], face=face)

    def view(self, seat="display"):
        return seats.view(self.table, seat)
