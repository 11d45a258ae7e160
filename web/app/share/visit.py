"""A phone at a shared table: it keeps its seat's view, and sends orders until they are answered."""

from app.host import Reply, spawn
from app.page import Page
from app.share import messages
from app.share.messages import CALL, GONE_MS, KEPT, NEWS, QUIET_MS
from app.share.patches import patched
from app.share.wire import GONE, letter, seat_wire
from rules.errors import BrinkError, Illegal, Malformed
from rules.hints import Any, Json

CONNECTING, LIVE, AWAY, OFFLINE, FOREIGN = "connecting", "live", "away", "offline", "foreign"
_RESEND_MS = 500
_SOONEST_MS = 50
# How long a break may last unmentioned: a reload or a reconnection is over sooner.
_GRACE_MS = 1500
_TICK_MS = 500
_SENDING = "sending"


def _own_asks(view: Json | None) -> list[str]:
    return [ask["id"] for ask in (view or {}).get("asks", []) if ask["mine"]]


class Visit:
    """`state` is one of the above, or `messages.ENDED` or `REVOKED`."""

    def __init__(self, page: Page, link: Json, release: str) -> None:
        self.link = link
        self.state = CONNECTING
        self.view: Json | None = None
        self.is_slow = False
        self._page = page
        self._hello = {"release": release, "device": page.host.new_id()}
        self._serial: list[int] = []
        self._version: list[int] | None = None
        self._ticket = 0
        self._is_up = self._is_foreign = self._must_call = False
        self._called_at = self._ordered_at = 0
        self._trusted_until = page.host.now() + 2 * _GRACE_MS
        self._is_heard = False
        self._is_behind = True
        # An order outlives a reload, so that a tap made while the GM is away is not lost.
        sending = page.preference(_SENDING, {})
        self._order: Json | None = sending.get(link["address"])
        self._reply: Reply | None = None
        self.wire = seat_wire(page.host, link, dict(self._hello, leaving=True))
        spawn(self._run())

    @property
    def is_over(self) -> bool:
        return self.state in (messages.ENDED, messages.REVOKED)

    async def send(self, command: str, arguments: Json) -> Json:
        """The page's courier. It returns once the GM has applied the command."""
        if self._order:
            raise Illegal("Your last move is still on its way to the GM.")
        if not (self.view and self.wire.is_open) or self._is_foreign:
            raise Illegal("You are not at the table just now.")
        order: Json = {"id": self._page.host.new_id(), "command": command, "arguments": arguments}
        is_answer = command == messages.ANSWER
        order.update(ticket=self._ticket, footing="" if is_answer else messages.footing(self.view))
        reply = self._reply = Reply()
        self._ordered_at = self._page.host.now()
        self._hold(order)
        self._call(self._ordered_at)
        self.wire.wake()
        receipt: Json = await reply
        return receipt

    def _hold(self, order: Json | None) -> None:
        self._order = order
        self._page.prefer(_SENDING, {self.link["address"]: order} if order else {})

    async def _run(self) -> None:
        while self.wire.is_open:
            for event in await self.wire.events(min(self._patience(), _TICK_MS)):
                self._hear(event, self._page.host.now())
            if self._page.route[0] != "join":
                self.wire.close()
            if self.wire.is_open:
                self._watch(self._page.host.now())

    def _hear(self, event: Json, now: int) -> None:
        kind = event["is"]
        if kind in (NEWS, KEPT):
            self._read(event["message"], now, is_live=kind == NEWS)
        elif kind in ("up", "down", GONE):
            # Anyone could say that the GM has gone, so the phone asks.
            self._is_up, self._must_call = kind != "down", True
            self._trusted_until = min(self._trusted_until, now + _GRACE_MS)
            if kind == "up" and self.state in (CONNECTING, OFFLINE):
                self._trusted_until, self._is_heard = now + _GRACE_MS, False

    def _read(self, message: Any, now: int, *, is_live: bool) -> None:
        if type(message) is dict and message.get("over") in (messages.ENDED, messages.REVOKED):
            self.state, self.view = message["over"], None
            self._settle("That did not reach the GM.")
            self.wire.close()
            self._page.redraw()
        elif messages.is_foreign(message, self._hello["release"]):
            self._is_foreign = self._is_foreign or is_live
        elif self.wire.is_open:
            try:
                news = messages.NEWS_SHAPE(message)
            except Malformed:
                return
            if news["serial"] > self._serial:
                self._take(news)
                if is_live:
                    self._trusted_until, self._is_heard = now + GONE_MS, True
                    self._is_foreign = False

    def _take(self, news: Json) -> None:
        self._serial, old = news["serial"], self.view
        if news["view"] is not None:
            self.view, self._version = news["view"], news["version"]
        elif news["patch"] and news["base"] == self._version:
            self.view, self._version = patched(old, news["patch"]), news["version"]
        if self.view is not old and self.view != old:
            self._page.redraw()
            if any(ask not in _own_asks(old) for ask in _own_asks(self.view)):
                self._page.sheet = None  # it would cover the die that everyone is waiting for
        self._is_behind = self._version != news["version"]
        self._must_call = self._must_call or news["roll_call"] or self._is_behind
        if self._is_behind:
            return
        self._ticket, order = news["ticket"], self._order
        if order and self._ticket > order["ticket"]:
            problems = [r["problem"] for r in news["receipts"] if r["id"] == order["id"]]
            self._settle(problems[0] if problems else "Another device at this seat moved first.")

    def _settle(self, problem: str | None) -> None:
        reply, order, self._reply = self._reply, self._order, None
        if order:
            self._hold(None)
        if reply:
            reply.settle({}, BrinkError(problem) if problem else None)
        elif order and problem:
            self._page.say(problem)

    def _call(self, now: int) -> None:
        if self._is_up:
            self._called_at, self._must_call = now, False
            call: Json = {"behind": self._is_behind, "order": self._order}
            call.update(self._hello)
            self.wire.send([letter(self.link["address"], CALL, call)])

    def _patience(self) -> int:
        if self._must_call and self._is_up:
            return _SOONEST_MS
        return _RESEND_MS if self.state == LIVE and (self._order or self._is_behind) else QUIET_MS

    def _watch(self, now: int) -> None:
        if now - self._called_at >= self._patience():
            self._call(now)
        state = self._state(now)
        is_slow = bool(self._order) and now - self._ordered_at > _RESEND_MS
        if (state, is_slow) != (self.state, self.is_slow):
            self.state, self.is_slow = state, is_slow
            self._page.redraw()

    def _state(self, now: int) -> str:
        if self._is_foreign:
            return FOREIGN
        if now < self._trusted_until:
            return LIVE if self._is_heard else CONNECTING
        return AWAY if self._is_up else OFFLINE
