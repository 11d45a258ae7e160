"""A long evening of both games over a bad network, with reloads and restarts on every side."""

from share_party import Party, Phone

from app.share.visit import LIVE
from rules.errors import BrinkError
from rules.table import GM, seats


class Evening:
    def __init__(self, seed):
        self.party = party = Party(("Ann", "Bo"), seed)
        self.world, self.chance = party.world, party.world.chance
        party.do("monitors.begin")
        sheets = party.read(lambda table: table.records.all("monitors.sheet"))
        self.squad = [key for key, sheet in sheets if sheet["side"] == "pc"]
        party.finish(party.sharing.add(self.squad[:2]))
        self.phones = party.phones + [Phone(party, key) for key in self.squad[:2]]
        self.world.loss, self.world.repeats, self.world.delay = 10, 10, 120
        self.commands = self.faults = 0
        # Each check that a player sent, by the name of its one modifier.
        self.checks = {}

    def play(self, commands):
        while self.commands < commands:
            roll = self.chance.below(200)
            if roll == 0:
                self.break_something()
            elif roll < 50:
                self.gm_moves()
            else:
                self.player_moves(self.chance.choice(self.phones))
            self.world.run(self.chance.below(100))

    def break_something(self):
        self.faults += 1
        fault, phone = self.faults % 4, self.chance.choice(self.phones)
        if fault == 0:
            self.party.reload()
        elif fault == 1:
            phone.reload()
        elif fault == 2:
            phone.sleep(self.chance.below(15_000))
        else:
            self.world.stop_relay()
            self.world.run(self.chance.below(2000))
            self.world.is_up = True

    def gm_moves(self):
        party, roll = self.party, self.chance.below(20)
        asks = party.read(lambda table: seats.asks(table, GM))
        try:
            if asks and roll < 4:
                party.do("table.answer", ask=asks[0]["id"])
            elif roll == 4:
                party.do("table.undo")
            elif asks:
                return
            elif self.commands // 100 % 3 == 2:
                self.gm_runs_monitors()
                return
            elif party.read(lambda table: table.records.get(table_conflict(table))["result"]):
                party.do("track.rematch", conflict=party.conflict)
            elif roll == 5:
                party.do("track.check", hide="roll")
            else:
                party.do("track.roll", conflict=party.conflict)
        except BrinkError:
            return
        self.commands += 1

    def gm_runs_monitors(self):
        turn = self.party.read(lambda table: fight(table)["turns"])
        if not turn or turn[0]["who"] not in self.squad[:2] or self.chance.percent(20):
            self.party.do("monitors.next", who=turn[0]["who"] if turn else None)
            self.commands += 1

    def player_moves(self, phone):
        view, tag = phone.visit.view, f"check {self.commands}"
        if not view:
            return
        if phone.asks:
            face = self.chance.choice([None, 3])
            outcome = phone.send("table.answer", ask=phone.asks[0], face=face)
        elif phone.seat in self.squad:
            turn = (view["game"].get("fight") or {}).get("turn")
            if not turn or (turn["who"] != phone.seat and self.chance.percent(90)):
                return
            outcome = phone.send(
                self.chance.choice(["monitors.act", "monitors.next"]), who=phone.seat
            )
        elif view["system"] == "track":
            outcome = phone.check(tag)
            if not outcome.is_done:
                self.checks[tag] = (phone, outcome)
        else:
            return
        # A phone takes no tap while its last is still on its way.
        self.commands += not outcome.is_done

    def settle_and_verify(self):
        party = self.party
        self.world.loss = 0
        self.world.run(30_000)
        for phone in self.phones + [party.display]:
            assert phone.visit.state == LIVE
            assert party.agrees_with(phone)
            assert phone.preferences.get("sending", "{}") == "{}"
        logged = [e["facts"]["roll"]["modifiers"] for e in party.entries("track.check")]
        tags = [modifiers[0]["name"] for modifiers in logged if modifiers]
        applied = set(tags)
        assert len(tags) == len(applied), "a check was applied twice"
        unheard = {phone.seat: 0 for phone in self.phones}
        for tag, (phone, outcome) in self.checks.items():
            if outcome.is_done:
                assert (tag in applied) == (outcome.problem is None), tag
            else:
                unheard[phone.seat] += tag not in applied
        # A check that outlived its page was applied, or the player was told why not.
        assert all(unheard[phone.seat] <= len(phone.said) for phone in self.phones)
        return len(applied)


def table_conflict(table):
    return table.records.get("track.game")["scene"]


def fight(table):
    return table.records.get(table.records.get("monitors.game")["fight"])
