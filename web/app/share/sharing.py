"""Starting, resuming and ending a share. Each campaign has its own, live while it is open."""

from app.host import spawn
from app.page import Page
from app.share.plan import Plan, new_plan, stored_plan
from app.share.station import Station
from rules.hints import Json
from rules.table import DISPLAY

# On these screens the page is not the GM's, and a player's must not open a campaign.
_ONLOOKERS = ("join", "display")


class Sharing:
    """One of the page's listeners."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._is_busy = False
        self._campaign: str | None = None
        self._station: Station | None = None

    @property
    def station(self) -> Station | None:
        return self._station if self._station and self._station.wire.is_open else None

    def __call__(self) -> None:
        save = self._page.save
        if (save and save.campaign) != self._campaign:
            spawn(self.look())
        elif self.station:
            self.station.wire.wake()

    async def look(self) -> "Sharing":
        """Takes up the open campaign's share, if it has one."""
        page = self._page
        campaign = page.save.campaign if page.save else None
        if self.station and campaign != self._campaign:
            self.station.close()
        self._campaign = campaign
        plan = await stored_plan(page, campaign) if campaign else None
        if plan:
            await self._broadcast(plan)
        page.redraw()
        return self

    async def _broadcast(self, plan: Plan) -> None:
        release = await self._page.host.call("release")
        if plan.campaign == self._campaign and not self.station:
            self._station = Station(self._page, plan, release)

    async def start(self, relay: str) -> None:
        if self._is_busy:
            return
        self._is_busy = True
        # Another tab may have started it.
        await self.look()
        if self._campaign and not self.station:
            await self._broadcast(await new_plan(self._page, self._campaign, relay, [DISPLAY]))
        self._is_busy = False

    async def add(self, seats: list[str]) -> None:
        station = self.station
        if station and not self._is_busy:
            self._is_busy = True
            await station.plan.add(seats)
            self._is_busy = False
            station.follow_plan()
            self._page.redraw()

    async def revoke(self, seat: str) -> None:
        station = self.station
        if station and seat in station.plan.seats:
            old = await station.plan.revoke(seat)
            station.follow_plan()
            await station.close_seats([old])

    async def end(self) -> None:
        """If the relay is out of reach, the station stays until it can clear it."""
        station = self.station
        if station and not station.plan.has_connected:
            await station.forget()
        elif station:
            await station.plan.end()
            station.follow_plan()
            await station.close_seats(station.plan.closed)


def sharing_of(page: Page) -> Sharing:
    for listener in page.listeners:
        if isinstance(listener, Sharing):
            return listener
    sharing = Sharing(page)
    page.listeners.append(sharing)
    return sharing


async def on_resume(page: Page, _: Json) -> None:
    while page.route[0] in _ONLOOKERS:
        await page.host.call("pause", 500)
    await page.loaded(lambda: page.table)
    await sharing_of(page).look()
