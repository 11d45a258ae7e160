"""The GM's page on the air: it hears the phones, and tells each seat what it may see."""

from app.host import spawn
from app.page import Page
from app.saves import Unreadable
from app.share import orders
from app.share.channel import Channel
from app.share.messages import CALL, KEPT, NEWS
from app.share.patches import Patcher
from app.share.plan import Plan
from app.share.wire import gm_wire, letter
from rules.hints import Json
from rules.table import DISPLAY, seats

CONNECTING, UP, DOWN, REFUSED, FOLLOWING = "connecting", "up", "down", "refused", "following"
_IDLE_MS = 1000
# Whole views are for phones that come later. They wait for a lull, and go one at a time.
_LULL_MS = 700
_KEEPING_MS = 30
_OUTAGE_MS = 5000


class Station:
    def __init__(self, page: Page, plan: Plan, release: str) -> None:
        self.plan = plan
        self.state = CONNECTING
        self.channels: dict[str, Channel] = {}
        self.wire = gm_wire(page.host, plan.relay, plan.room)
        self._page = page
        self._release = release
        self._head: Json | None = None
        self._changed_at = 0
        self._lost_at: int | None = None
        self._status: object = None
        spawn(self._run())

    def close(self) -> None:
        self.wire.close()
        self._page.remote = []

    async def _run(self) -> None:
        wait_ms = _IDLE_MS
        try:
            while self.wire.is_open:
                for event in await self.wire.events(wait_ms):
                    await self._hear(event)
                wait_ms = await self._tell() if self.state == UP else _IDLE_MS
                self._report()
        except Unreadable as error:
            self._page.fault = error
            self._page.redraw()
        finally:
            # Players should see that the GM is away, rather than wait on a page that has failed.
            if self.wire.is_open:
                self.close()

    async def _hear(self, event: Json) -> None:
        kind, page = event["is"], self._page
        if kind == CALL and self.state == UP:
            for channel in [c for c in self.channels.values() if c.address == event["address"]]:
                order = channel.hear(event["message"], page.host.now())
                if order:
                    await orders.obey(page, self.plan.campaign, channel, order)
        elif kind == UP:
            await self._go_on_air()
        elif kind == DOWN:
            if self.state == UP and page.remote:
                self._lost_at = page.host.now()
            self.state = REFUSED if event["refused"] else DOWN
        elif kind == FOLLOWING:
            self.state, self._lost_at = FOLLOWING, None
        elif kind == "leading":
            self.state = CONNECTING
            if not await self.plan.read_again():
                self.close()

    async def _go_on_air(self) -> None:
        """The relay may have forgotten what it kept, and phones may have gone: start afresh."""
        await self.plan.begin_epoch()
        self.channels = {}
        self.follow_plan()
        await orders.read_ledgers(self._page, self.plan.campaign, list(self.channels.values()))
        self.state, self._lost_at = UP, None
        spawn(self.close_seats(self.plan.closed))

    def follow_plan(self) -> None:
        """Opens a channel for each new link, and drops those of links that are gone."""
        plan, old = self.plan, self.channels
        self.channels = {}
        for seat, link in plan.seats.items():
            if seat in old and old[seat].address == link["address"]:
                self.channels[seat] = old[seat]
            else:
                self.channels[seat] = Channel(seat, link["address"], self._release, plan.epoch)
        self.wire.use_keys({link["address"]: link["key"] for link in plan.links()})
        self.wire.wake()

    async def close_seats(self, links: list[Json]) -> None:
        """Tells their phones, and replaces their retained views. A share that has ended leaves
        nothing behind; until then, a phone that slept through its revoking finds out on waking.
        """
        letters = []
        for link in links:
            notice = {"over": link["over"]}
            letters.append(letter(link["address"], NEWS, notice))
            letters.append(letter(link["address"], KEPT, None if self.plan.is_over else notice))
        is_last = self.plan.is_over
        if letters and self.state == UP and await self.wire.send(letters) and is_last:
            await self.forget()

    async def forget(self) -> None:
        # In this order, or another tab would take over the share.
        await self.plan.forget()
        self.close()
        self._page.redraw()

    async def _tell(self) -> int:
        """Returns how long to wait for something to happen."""
        page, channels = self._page, list(self.channels.values())
        head = (await page.loaded(lambda: page.table)).head
        if head is not self._head:
            # Nothing is told before it is stored. By then the GM's own screen has been drawn.
            await page.host.call("share.stored")
            self._head, self._changed_at = head, page.host.now()
        now = page.host.now()
        for channel in channels:
            channel.watch(now)
        unkept = [c for c in channels if not c.is_kept or c.head is not head]
        keeping = unkept[:1] if now - self._changed_at >= _LULL_MS else []
        wanted = [c for c in channels if c.head is not head and (c.wants_view or c in keeping)]
        if not await page.loaded(lambda: self._show(wanted, head)):
            return 0
        letters = [news for news in [channel.news() for channel in channels] if news]
        letters += [channel.kept() for channel in keeping if not channel.is_kept]
        if letters:
            self.wire.send(letters)
        return _KEEPING_MS if keeping else _LULL_MS if unkept else _IDLE_MS

    def _show(self, channels: list[Channel], head: Json) -> bool:
        """False if play has moved on, or to another campaign."""
        table, save = self._page.table, self._page.save
        if table.head is not head or not save or save.campaign != self.plan.campaign:
            return False
        table.records.need([channel.seat for channel in channels if channel.seat != DISPLAY])
        views = seats.views(table, [c.seat for c in channels if orders.is_seated(table, c.seat)])
        patcher = Patcher()
        for channel in channels:
            channel.show(views.get(channel.seat, {}), head, patcher)
        return True

    def phones_at(self, seat: str) -> int:
        return self.channels[seat].phones if self.state == UP and seat in self.channels else 0

    def _report(self) -> None:
        page = self._page
        # An empty seat's phone shows no dice, so no roll may wait for it.
        seated = [s for s, c in self.channels.items() if s != DISPLAY and c.view != {}]
        status = (
            self.wire.is_open and self.state,
            seated,
            {
                seat: (self.phones_at(seat), c.has_foreign_phone)
                for seat, c in self.channels.items()
            },
        )
        if status != self._status:
            self._status = status
            if self.wire.is_open:
                page.remote = [seat for seat in seated if self.phones_at(seat)]
            page.redraw()
        if self._lost_at is not None and page.host.now() - self._lost_at > _OUTAGE_MS:
            self._lost_at = None
            page.say("The relay is out of reach. Play on: the phones catch up when it is back.")
