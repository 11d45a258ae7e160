"""Seeded campaigns of both games.

Run as a module, it freezes the current format: python -m tests.saves.sample_campaigns
"""

import base64
import json
import random
import zlib
from pathlib import Path

from rules.dice import FairDice
from rules.table import GM, Table, backup, seats, travel
from rules.table.format import FORMAT

FROZEN = Path(__file__).with_name("frozen")
NAME = "<b>Zoë 🦎</b>"
START = 1_750_000_000_000


def seeded_dice(seed=0):
    generator = random.Random(seed)
    return FairDice(lambda: generator.getrandbits(8))


class Sample:
    """Each `tag` plays differently, with ids of its own. `table` is one to play on from."""

    def __init__(self, name="The Salt Road", tag="a", table=None):
        self.tag = tag
        self.table = table or Table(seeded_dice(tag))
        if table is None:
            self.do("table.begin", name=name, system="track")
            self.do("track.begin")

    def do(self, command, seat=GM, **arguments):
        n = self.table.head["n"] + 1
        made = {"do": command, "with": arguments, "id": f"0{n:07d}{self.tag}", "seat": seat}
        return self.table.apply(made | {"at": START + n * 60_000})["facts"]

    def get(self, key):
        return self.table.records.get(key)

    @property
    def conflict(self):
        return self.get("track.game")["scene"]

    @property
    def fight(self):
        return self.get(self.get("monitors.game")["fight"])

    def edit(self, record, value, *path):
        self.do("table.edit", record=record, path=list(path), value=value)

    def character(self, name, value=6, **sheet):
        traits = [{"name": "Fighting", "value": value}, {"name": "Charm", "value": 4}]
        sheet |= {"name": name, "traits": traits}
        return self.do("track.add_character", sheet=sheet)["character"]

    def roll(self):
        self.do("track.roll", conflict=self.conflict)

    def answer(self, face):
        self.do("table.answer", ask=seats.asks(self.table, GM)[0]["id"], face=face)

    def play_until(self, length):
        while self.table.head["n"] < length:
            is_over = self.get(self.conflict)["result"]
            self.do("track.rematch" if is_over else "track.roll", conflict=self.conflict)
        return self

    def text(self):
        return backup.dumps(self.table)


def _play_track(game):
    rope = [{"name": "Rope", "value": 1}]
    zoe = game.character(NAME, 7, equipment=rope, notes="Owes the Baron\n40 crowns")
    baron = game.character("The Baron", 9, side="npc", secret="numbers", notes="A vampire")
    spy = game.character("Spy", 5, side="npc", secret="all")
    game.play_until(9)
    game.do("track.start", pc={"character": zoe}, npc={"character": baron}, rules={"pc_end": 30})
    game.edit(game.conflict, "custom", "rules", "ends")
    game.edit(game.conflict, -30, "rules", "npc_end")
    game.edit(game.conflict, "The *key* to the vault", "stakes")
    game.do("track.join", conflict=game.conflict, side="npc", who={"character": spy})
    modifier = {"name": "High ground", "value": 2, "once": True}
    game.do("table.insert", record=game.conflict, path=["pc", "modifiers"], value=modifier)
    game.roll()
    game.do("table.undo")
    game.do("table.redo")
    game.edit(game.conflict, True, "pc", "physical")
    game.roll()
    game.answer(0)
    game.do("table.undo")
    game.do("track.check", who=zoe, trait_name="Charm", difficulty=-2, hide="difficulty")
    game.do("track.check", who=spy)
    game.do("track.delete_character", character=game.character("Extra"))
    game.do("table.remove", record=zoe, path=["traits", 1])


def _play_monitors(game):
    game.do("monitors.begin")
    vara, raider, osk = game.fight["order"][:3]
    for _ in range(2):
        game.do("monitors.attack", who=vara, target=game.fight["order"][-1])
    game.do("monitors.afflict", who=raider, effect={"effect": "slow", "name": "Slow", "sides": 6})
    game.edit(raider, "numbers", "secret")
    game.do("monitors.next", who=vara)
    game.do("monitors.attack", who=raider, target=osk)
    rollers = [{"who": who, "attribute": "Ballistics"} for who in (vara, osk)]
    game.do("monitors.check", roller=rollers[0])
    game.do("monitors.oppose", first=rollers[0], second=rollers[1])
    limp = {"effect": "lingering", "name": "Limp", "modifier": -2, "ticks": 4}
    game.do("monitors.afflict", who=osk, effect=limp)
    game.do("monitors.end_scene")
    game.do("monitors.downtime", ticks=1)


def both_games():
    """It ends with a roll that is waiting for a physical die."""
    game = Sample()
    _play_track(game)
    _play_monitors(game)
    game.roll()
    return game


def long_campaign(characters, length):
    game = Sample("A long campaign")
    for number in range(characters):
        game.character(f"Character {number}", number % 9 + 1, notes="A few words. " * 10)
    game.play_until(length - 1).do("track.rematch", conflict=game.conflict)
    return game


def payload_of(parcel):
    packed = zlib.compress(json.dumps(parcel).encode())
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def parcel_in(payload):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(payload + "==")))


if __name__ == "__main__":
    sample = both_games()
    FROZEN.mkdir(exist_ok=True)
    (FROZEN / f"backup-{FORMAT}.json").write_text(sample.text())
    sent = [sample.table.records.all(kind)[0] for kind in travel.KINDS.values()]
    links = [payload_of(travel.parcel_of(*each, for_gm=True)) + "\n" for each in sent]
    (FROZEN / f"links-{FORMAT}.txt").write_text("".join(links))
