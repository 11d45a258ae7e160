"""What the GM's page and a phone say to each other."""

from hashlib import sha256

from rules.hints import Any, Json
from rules.shapes import COUNT, KEY, anything, flag, list_of, map_of, maybe, shape, text, whole

# The last step of a seat's topics: from its phones, to them, and its whole view, retained.
CALL, NEWS, KEPT = "call", "news", "kept"
LARGEST_CALL = 16_000
LARGEST_NEWS = 250_000
# Each side speaks up after this much silence, and gives the other up after the longer one.
QUIET_MS = 4000
GONE_MS = 11_000
RECEIPTS_KEPT = 3
ANSWER = "table.answer"

_ID = text(40, 1)
_RELEASE = text(80)
# When the GM's page took up the share, and a count of this seat's messages since.
_SERIAL = list_of(whole(0, 10**14), 2, 2)

# An order is a command with the `ticket` that the seat must use next, which works once, and the
# `footing` of the view that it was made from.
ORDER = shape(id=_ID, ticket=COUNT, footing=text(64), command=KEY, arguments=map_of(anything, 100))
# A phone that is `behind` asks for its whole view.
CALL_SHAPE = shape(
    release=_RELEASE,
    device=_ID,
    behind=(flag, False),
    order=(maybe(ORDER), None),
    leaving=(flag, False),
)
RECEIPT = shape(id=_ID, problem=(maybe(text(1000)), None))
# `version` names the seat's view. News may bring it whole, or as a `patch` of version `base`.
NEWS_SHAPE = shape(
    release=_RELEASE,
    serial=_SERIAL,
    version=_SERIAL,
    ticket=COUNT,
    receipts=list_of(RECEIPT, RECEIPTS_KEPT),
    view=(anything, None),
    base=(maybe(_SERIAL), None),
    patch=(anything, None),
    roll_call=(flag, False),
)
# Whatever the releases, {"over": one of these} closes a seat.
ENDED, REVOKED = "ended", "revoked"
_STATE_OF_PLAY = ("conflict", "fight", "sheet")


def is_foreign(message: Any, release: str) -> bool:
    """Another release's messages may have any shape but for this field."""
    return type(message) is dict and message.get("release", release) != release


def _spelled(value: Any) -> str:
    """The same on every interpreter, whatever order it keeps a dict in."""
    if type(value) is dict:
        return "{" + ",".join([name + ":" + _spelled(value[name]) for name in sorted(value)]) + "}"
    if type(value) is list:
        return "[" + ",".join([_spelled(item) for item in value]) + "]"
    return str(value)


def footing(view: Json) -> str:
    """A digest of the state of play. Lines in a log, such as a neighbour's check, are not in it."""
    game = view.get("game", {})
    state = {name: game[name] for name in _STATE_OF_PLAY if name in game}
    return sha256(_spelled(state).encode()).digest()[:8].hex()
