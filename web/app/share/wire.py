"""A connection to a relay, which `static/share/wire.js` keeps up and encrypts."""

from app.host import Host, Reply
from app.share.messages import CALL, KEPT, LARGEST_CALL, LARGEST_NEWS, NEWS
from rules.hints import Any, Json

GONE = "gone"
_GM = "gm"


def letter(address: str, part: str, message: Json | None) -> Json:
    """No message clears what the relay retains."""
    return {"address": address, "part": part, "message": message, "retain": part == KEPT}


class Wire:
    """Topics are "brink/<room>/<address>/<part>", and `keys` has the key of each address.

    It subscribes to `listen`, reads what is retained at `fetch`, and leaves the relay a `will`.
    """

    def __init__(self, host: Host, **options: Any) -> None:
        self._host = host
        self._id = host.new_id()
        self.is_open = True
        self._call("open", **options)

    def _call(self, name: str, **arguments: Any) -> Reply:
        if not self.is_open:
            reply = Reply()
            reply.settle([])
            return reply
        arguments["id"] = self._id
        return self._host.call("wire." + name, arguments)

    async def events(self, wait_ms: int) -> list[Json]:
        """Each `is` "up", "down", "woken", "closed", or the part of a topic, with its `address`
        and `message`. The GM's also hears whether this tab is "leading" or "following" another.
        """
        events: list[Json] = await self._call("next", ms=wait_ms)
        return events

    def wake(self) -> None:
        self._call("wake")

    def use_keys(self, keys: dict[str, str]) -> None:
        self._call("keys", keys=keys)

    def send(self, letters: list[Json]) -> Reply:
        """The reply is whether the relay has confirmed those that it is to retain."""
        return self._call("send", letters=letters)

    def close(self) -> None:
        self._call("close")
        self.is_open = False


def gm_wire(host: Host, relay: str, room: str) -> Wire:
    options = {"listen": [("+", CALL)], "fetch": [], "will": (_GM, GONE, None), "keys": {}}
    return Wire(host, relay=relay, room=room, is_gm=True, largest=LARGEST_CALL, **options)


def seat_wire(host: Host, link: Json, farewell: Json) -> Wire:
    address = link["address"]
    return Wire(
        host,
        relay=link["relay"],
        room=link["room"],
        is_gm=False,
        largest=LARGEST_NEWS,
        keys={address: link["key"]},
        listen=[(address, NEWS), (_GM, GONE)],
        fetch=[(address, KEPT)],
        will=(address, CALL, farewell),
    )
