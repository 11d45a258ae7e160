"""The open page: its campaign, where the user is, and what they have half done."""

import sys

from app import saves
from app.host import Host, HostError, Reply, spawn
from app.saves import Save, Unreadable
from app.work import Work
from rules.errors import NotLoaded
from rules.hints import Any, Awaitable, Callable, Json, Sequence, T
from rules.table import Table

# Starting afresh from storage now and then keeps memory flat however long the evening is.
_ENTRIES_HELD = 500
_TOAST_MS = 7000
_UNDO = {"label": "Undo", "act": {"do": "revisit", "command": "table.undo"}}
REAL_PLAY = 30  # entries
_BACKUP = "app.campaigns.backup"
_NOT_SAVED = {
    "QuotaExceededError": "the browser’s storage is full. Play on, and back up.",
    "ConstraintError": "another tab has played on. Back this one up, then reload.",
}
_BLOCKED = "the browser’s storage is blocked. Play on, and back up."


class Page:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.save: Save | None = None
        self.route: list[str] = [""]
        # What screens remember until a reload. `preference` outlasts one.
        self.ui: Json = {}
        self.sheet: Json | None = None
        self.errors: dict[str, str] = {}
        # The label of the last field to show one of the `errors`, and that message.
        self.refused = ("", "")
        self.toast: Json | None = None
        self.notices: dict[str, Json] = {}
        self.fault: Exception | None = None
        self.work = Work(host, self.redraw)
        # The scene whose log is on screen, if any.
        self.scene = ""
        # A shared table sets these: the seats that roll on their own phones, what to call when the
        # game has changed, and, on a player's phone, what carries commands to the GM.
        self.remote: list[str] = []
        self.listeners: list[Callable[[], None]] = []
        self.courier: Callable[[str, Json], Awaitable[Json]] | None = None
        self.is_drawn = False
        self._preferences: Json = {}
        self._has_played = False

    @property
    def table(self) -> Table:
        """Opened when first used, so that a player's link touches no campaign of their own."""
        if self.save is None:
            raise NotLoaded("campaign", None)
        self.save.table.remote = self.remote
        return self.save.table

    def redraw(self) -> None:
        """Actions redraw by themselves. Call this after changing something in the background."""
        self.is_drawn = False

    def preference(self, name: str, default: Any = None) -> Any:
        if name not in self._preferences:
            self._preferences[name] = self.host.preference(name)
        return default if self._preferences[name] is None else self._preferences[name]

    def prefer(self, name: str, value: Any) -> None:
        self._preferences[name] = value
        self.host.prefer(name, value)

    def go(self, address: str) -> None:
        self.sheet = None
        self.host.call("go", address)

    def say(self, text: str, *, undo: bool = False, offer: Json | None = None) -> None:
        """A passing message, with an Undo button or another `offer` ({"label", "act"})."""
        self.toast = {"text": text, "offer": _UNDO if undo else offer}
        self.redraw()
        spawn(self._expire(self.toast))

    def drop_errors(self) -> None:
        """Fields go back to what is stored, which should not pass unnoticed."""
        label, error = self.refused
        if error in self.errors.values():
            self.say(f"“{label}” was not changed. {error}")
        self.errors = {}

    async def _expire(self, toast: Json) -> None:
        await self.host.call("pause", _TOAST_MS)
        if self.toast is toast:
            self.toast = None
            self.redraw()

    def module(self, name: str) -> Any:
        """A module that is downloaded when first needed."""
        if name not in sys.modules:
            raise NotLoaded("module", name)
        return sys.modules[name]

    async def loaded(self, attempt: Callable[[], T]) -> T:
        """Calls `attempt` until all that it needs has been fetched."""
        while True:
            try:
                return attempt()
            except NotLoaded as need:
                await self.fetch(need)

    async def fetch(self, need: NotLoaded) -> None:
        try:
            if need.what == "module":
                await self.host.call("load", need.name)
                __import__(need.name)
            elif need.what == "campaign":
                await self._open_current()
            elif self.save:
                await self.save.fetch(need)
        except NotLoaded as first:
            await self.fetch(first)

    async def _open_current(self) -> None:
        try:
            (campaign,) = await saves.read(self.host, "", "store.get", [saves.CURRENT])
        except Unreadable:
            campaign = None
        save = await saves.open_save(self.host, str(campaign)) if campaign else None
        if self.save is None and save:
            self.save = save
        elif self.save is None:
            self.begin("My campaign", "track")

    def begin(self, name: str, system: str) -> None:
        """Starts a campaign and makes it the current one."""
        self.save, entries = saves.begin(self.host, name, system)
        spawn(self._watch(self.save.store(entries, make_current=True)))

    async def open(self, campaign: str) -> None:
        """Switches to a stored campaign, or reads this one afresh."""
        try:
            self.save = await saves.open_save(self.host, campaign)
            self.fault = None
        except Unreadable as error:
            self.save, self.fault = None, error
        self.redraw()
        self._changed()

    async def run(self, name: str, arguments: Json | None = None) -> Json:
        """Runs a command as the GM, or sends it from a player's phone. Returns its entry."""
        if self.courier:
            return await self.courier(name, arguments or {})
        return await self.apply(saves.command(self.host, name, arguments or {}))

    async def apply(self, command: Json, also: Sequence[Json] = ()) -> Json:
        """The bridge paints nothing until the entry is stored, so there is no need to wait here.

        The rows in `also` are stored with the entry, or not at all.
        """

        def attempt() -> Json:
            waiting = self.table.head["waiting"]
            entry = self.table.apply(command)
            if entry["changes"] and not entry["dice"] and len(entry["waiting"]) < len(waiting):
                self.say("The roll that was waiting for dice is called off.")
            assert self.save
            spawn(self._watch(self.save.store([entry], also=also)))
            if entry["n"] % _ENTRIES_HELD == 0:
                self.save = Save(self.host, self.save.campaign, self.table.head)
            return entry

        entry = await self.loaded(attempt)
        # A new scene or character is a pause in play.
        is_pause = any(change["before"] is None for change in entry["changes"])
        if is_pause or not self._has_played:
            self._has_played = True
            spawn(self.look_after(is_pause=is_pause))
        self.redraw()
        return entry

    async def look_after(self, *, is_pause: bool = True) -> None:
        """Fetches the means to back up while there is a network, and sees to real play's safety."""
        await self.host.call("pause", 500)
        try:
            await self.host.call("load", _BACKUP)
            if is_pause and self.save and self.save.table.head["n"] >= REAL_PLAY:
                await (await self.loaded(lambda: self.module("app.campaigns.care"))).check(self)
        except HostError:
            # Offline, with nothing stored: the next turn tries again.
            self._has_played = False

    def put(self, rows: list[Json]) -> None:
        """Stores rows that are no part of a campaign's play."""
        spawn(self._watch(self.host.call("store.write", {"put": rows})))

    async def _watch(self, stored: Reply) -> None:
        try:
            await stored
            if self.notices.pop("storage", None):
                self.say("Saving works again, and nothing was lost.")
        except HostError as error:
            if error.name == "Overtaken" and self.save:
                await self.open(self.save.campaign)
                self.say("Another tab moved first. This is the game as it now stands.")
                return
            self.host.call("load", _BACKUP)
            self.notices["storage"] = {
                "text": "Not saved: " + _NOT_SAVED.get(error.name, _BLOCKED),
                "label": "Back up",
                "act": {"do": _BACKUP + ":download"},
                "urgent": True,
            }
            self.redraw()
        self._changed()

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()
