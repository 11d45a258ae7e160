"""What the GM's device stores about a shared campaign. It is in no backup, as it holds the keys."""

from app.host import HostError
from app.page import Page
from app.share.links import KEY_BYTES, NAME_BYTES
from app.share.messages import ENDED, REVOKED
from app.share.orders import ledger_key
from rules.hints import Json
from rules.shapes import changed

_PREFIX = "share/"
_RESUME = {"do": "app.share.sharing:resume"}


class Plan:
    """`seats` maps a seat to its link's {"address", "key"}; `closed` links also say why."""

    def __init__(self, page: Page, campaign: str, stored: Json) -> None:
        self._page = page
        self.campaign = campaign
        self._changes = 0
        self._take(stored)

    def _take(self, stored: Json) -> None:
        self.relay: str = stored["relay"]
        self.room: str = stored["room"]
        self.epoch: int = stored["epoch"]
        self.seats: dict[str, Json] = stored["seats"]
        self.closed: list[Json] = stored["closed"]

    @property
    def is_over(self) -> bool:
        """Ended, but the relay has yet to confirm that it has cleared everything."""
        return not self.seats

    @property
    def has_connected(self) -> bool:
        return self.epoch > 0

    def links(self) -> list[Json]:
        return list(self.seats.values()) + self.closed

    async def read_again(self) -> bool:
        """False if another tab has ended the share."""
        changes = self._changes
        (stored,) = await self._page.host.call("store.get", [_PREFIX + self.campaign])
        if stored and changes == self._changes:
            self._take(stored)
        return bool(stored)

    async def begin_epoch(self) -> None:
        """Phones ignore news that is older than what they have."""
        self.epoch = max(self.epoch + 1, self._page.host.now())
        await self.store()

    async def _new_link(self) -> Json:
        made = await self._page.host.call("share.random", NAME_BYTES + KEY_BYTES)
        return {"address": made[: 2 * NAME_BYTES], "key": made[2 * NAME_BYTES :]}

    async def add(self, seats: list[str]) -> None:
        links = []
        for _ in seats:
            links.append(await self._new_link())
        # The share may have ended meanwhile.
        for seat, link in zip(seats, [] if self.closed and self.is_over else links):
            self.seats.setdefault(seat, link)
        await self.store()

    async def revoke(self, seat: str) -> Json:
        """Gives the seat a new link, and returns the old one."""
        new = await self._new_link()
        old, self.seats[seat] = changed(self.seats[seat], over=REVOKED), new
        self.closed.append(old)
        await self.store()
        return old

    async def end(self) -> None:
        self.closed += [changed(link, over=ENDED) for link in self.seats.values()]
        self.seats = {}
        await self.store()

    async def store(self) -> None:
        self._changes += 1
        stored = {"relay": self.relay, "room": self.room, "epoch": self.epoch}
        stored.update(seats=self.seats, closed=self.closed)
        await self._write([{"key": _PREFIX + self.campaign, "value": stored}])
        self._set_resume(True)

    async def forget(self) -> None:
        keys = [ledger_key(self.campaign, link["address"]) for link in self.links()]
        await self._write([{"key": key, "value": None} for key in keys + [_PREFIX + self.campaign]])
        self._set_resume(bool(await self._page.host.call("store.list", {"prefix": _PREFIX})))

    async def _write(self, rows: list[Json]) -> None:
        try:
            await self._page.host.call("store.write", {"put": rows})
        except HostError:
            pass  # the store holds them in memory, and the page says when it cannot save

    def _set_resume(self, is_wanted: bool) -> None:
        resume = self._page.preference("resume", {})
        others = {name: resume[name] for name in resume if name != "share"}
        self._page.prefer("resume", changed(others, share=_RESUME) if is_wanted else others)


async def stored_plan(page: Page, campaign: str) -> Plan | None:
    (stored,) = await page.host.call("store.get", [_PREFIX + campaign])
    return Plan(page, campaign, stored) if stored else None


async def new_plan(page: Page, campaign: str, relay: str, seats: list[str]) -> Plan:
    room = await page.host.call("share.random", NAME_BYTES)
    plan = Plan(
        page, campaign, {"relay": relay, "room": room, "epoch": 0, "seats": {}, "closed": []}
    )
    await plan.add(seats)
    return plan
