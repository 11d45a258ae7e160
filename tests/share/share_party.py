"""A GM and their players, in a simulated world."""

from share_world import Browser, World

from app.host import spawn
from app.page import Page
from app.share import links, sharing
from app.share.visit import Visit
from rules.errors import BrinkError
from rules.table import DISPLAY, seats


class Outcome:
    """What a coroutine came to: its `value`, or the `problem` that it raised."""

    def __init__(self, coroutine):
        self.is_done, self.value, self.problem = False, None, None
        spawn(self._run(coroutine))

    async def _run(self, coroutine):
        try:
            self.value = await coroutine
        except BrinkError as error:
            self.problem = str(error)
        self.is_done = True


class Phone:
    def __init__(self, party, seat, release="one"):
        plan = party.sharing.station.plan
        address = links.link(plan.relay, plan.room, plan.seats[seat])
        self.world, self.seat, self.release = party.world, seat, release
        self.link = links.read_link(address.split("/")[2:])
        self.preferences, self.said, self.page = {}, [], None
        self.reload()

    def reload(self):
        if self.page:
            self.page.host.crash()
        # With no rows, any use of this phone's own campaigns fails the test.
        self.page = Page(Browser(self.world, None, self.preferences))
        self.page.route, self.page.say = ["join"], self.said.append
        self.visit = Visit(self.page, self.link, self.release)

    def sleep(self, ms):
        for socket in self.page.host.sockets.values():
            socket.drop(ms)

    def send(self, command, **arguments):
        return Outcome(self.visit.send(command, arguments))

    def check(self, tag="", **changes):
        modifiers = [{"name": tag, "value": 1}]
        return self.send(
            "track.check", **dict({"who": self.seat, "modifiers": modifiers}, **changes)
        )

    @property
    def asks(self):
        return [ask["id"] for ask in (self.visit.view or {}).get("asks", []) if ask["mine"]]


class Party:
    """Each of `names` is in the conflict, and has a phone in `phones`."""

    def __init__(self, names=("Ann", "Bo"), seed=1):
        self.world, self.rows, self.preferences, self.page = World(seed), {}, {}, None
        self.reload()
        self.world.run(50)
        keys = []
        for name in names:
            sheet = {"name": name, "traits": [{"name": "Fighting", "value": 6}]}
            keys.append(self.do("track.add_character", sheet=sheet)["facts"]["character"])
            who, alone = {"character": keys[-1]}, len(keys) == 1
            self.do("track.join", conflict=self.conflict, side="pc", who=who, alone=alone)
        self.finish(self.sharing.start(links.BUILT_IN))
        self.finish(self.sharing.add(keys))
        self.phones = [Phone(self, key) for key in keys]
        self.display = Phone(self, DISPLAY)
        self.world.run(2000)

    def open_tab(self):
        page = Page(Browser(self.world, self.rows, self.preferences))
        spawn(sharing.on_resume(page, {}))
        return page

    def reload(self):
        if self.page:
            self.page.host.crash()
        self.page = self.open_tab()

    @property
    def sharing(self):
        return sharing.sharing_of(self.page)

    def finish(self, coroutine):
        outcome = Outcome(coroutine)
        while not outcome.is_done:
            self.world.run(3)
        if outcome.problem:
            raise BrinkError(outcome.problem)
        return outcome.value

    def read(self, reader):
        return self.finish(self.page.loaded(lambda: reader(self.page.table)))

    def do(self, command, **arguments):
        return self.finish(self.page.run(command, arguments))

    @property
    def conflict(self):
        return self.read(lambda table: table.records.get("track.game")["scene"])

    def entries(self, kind):
        """Those that have been stored."""
        keys = sorted([key for key in self.rows if key.startswith("entry/")])
        return [self.rows[key] for key in keys if self.rows[key]["kind"] == kind]

    def agrees_with(self, phone):
        return phone.visit.view == self.read(lambda table: seats.view(table, phone.seat))
