"""The GM's side of one seat: which phones are there, and what they have been told."""

from app.share.messages import CALL_SHAPE, GONE_MS, KEPT, NEWS, QUIET_MS, is_foreign
from app.share.patches import Patcher
from app.share.wire import letter
from rules.errors import Malformed
from rules.hints import Any, Json

# A seat may send a burst of so many messages, and after that one in so many milliseconds.
_BURST = 40
_PACE_MS = 50
_WHOLE_VIEW_MS = 200
_MOST_DEVICES = 16
_ROLL_CALL_MS = QUIET_MS + 1500


class Channel:
    """Counts only its own messages, so that no number in them betrays a secret action."""

    def __init__(self, seat: str, address: str, release: str, epoch: int) -> None:
        self.seat = seat
        self.address = address
        self.ledger: Json = {"ticket": 0, "receipts": []}
        self.view: Json | None = None
        # The table's head when `view` was made.
        self.head: Json | None = None
        self.is_kept = False
        self.has_foreign_phone = False
        self._release = release
        self._serial = self._version = [epoch, 0]
        self._devices: dict[str, int] = {}
        self._owed: Json | None = {"roll_call": True}
        self._called_at = self._paid_until = 0

    @property
    def phones(self) -> int:
        return len(self._devices)

    @property
    def wants_view(self) -> bool:
        return bool(self._devices) or "view" in (self._owed or {})

    def hear(self, message: Any, now: int) -> Json | None:
        """Takes in a phone's call, and returns its order if it has one."""
        if self._paid_until - now > _BURST * _PACE_MS:
            return None
        self._paid_until = max(self._paid_until, now) + _PACE_MS
        if is_foreign(message, self._release):
            self.has_foreign_phone = not message.get("leaving")
            self.owe()
            return None
        try:
            call = CALL_SHAPE(message)
        except Malformed:
            return None
        if call["leaving"]:
            # It may be the will of a connection that the phone has already replaced.
            self._devices.pop(call["device"], None)
            self.owe(roll_call=True)
            return None
        self.has_foreign_phone = False
        if call["device"] in self._devices or self.phones < _MOST_DEVICES:
            self._devices[call["device"]] = now
        order: Json | None = call["order"]
        self.owe()
        if call["behind"]:
            self._paid_until += _WHOLE_VIEW_MS
            self.owe(view=None)
        return order

    def owe(self, **fields: Any) -> None:
        """The next `news` will be sent, and will have these fields."""
        self._owed = self._owed or {}
        self._owed.update(fields)

    def watch(self, now: int) -> None:
        """A browser slows the timers of a page in the background, but lets it answer."""
        self._devices = {d: heard for d, heard in self._devices.items() if now - heard < GONE_MS}
        is_quiet = any(now - heard > _ROLL_CALL_MS for heard in self._devices.values())
        if is_quiet and now - self._called_at > QUIET_MS // 2:
            self._called_at = now
            self.owe(roll_call=True)

    def show(self, view: Json, head: Json, patcher: Patcher) -> None:
        old, self.head = self.view, head
        if view == old:
            return
        if old and self._devices and "patch" not in (self._owed or {}):
            self.owe(base=self._version, patch=patcher.patch(old, view))
        elif self._devices:
            self.owe(view=None)
        self.view, self._version, self.is_kept = view, self._next_serial(), False

    def news(self) -> Json | None:
        owed, self._owed = self._owed, None
        if owed is None:
            return None
        if "view" in owed:
            owed = {"view": self.view, "roll_call": owed.get("roll_call", False)}
        return self._letter(NEWS, owed)

    def kept(self) -> Json:
        """The whole view, for a phone that arrives while the GM is away."""
        self.is_kept = True
        return self._letter(KEPT, {"view": self.view})

    def _next_serial(self) -> list[int]:
        self._serial = [self._serial[0], self._serial[1] + 1]
        return self._serial

    def _letter(self, part: str, message: Json) -> Json:
        message.update(self.ledger)
        message.update(release=self._release, serial=self._next_serial(), version=self._version)
        return letter(self.address, part, message)
