"""A seat's link, and the addresses of relays."""

from rules.errors import BrinkError
from rules.hints import Json
from rules.typed import trimmed

NAME_BYTES = 6
KEY_BYTES = 32
LONGEST_RELAY = 300
PUBLIC_RELAY = "wss://test.mosquitto.org:8081/mqtt"
# The relay of the `brink serve` that the page came from, at whatever address it was reached.
BUILT_IN = ""

_HERE = "here"
_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
_HOST_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]"
_CUT_OFF = "This link is cut off or damaged. Scan the code again, or ask the GM for the whole link."


def link(relay: str, room: str, seat: Json) -> str:
    """All of it is in the fragment, which a browser sends to no server. Hex survives any chat."""
    return f"#/join/{relay.encode().hex() or _HERE}/{room}/{seat['address']}/{seat['key']}"


def read_link(steps: list[str]) -> Json:
    """From the steps after "#/join/". Messages often add a full stop or a bracket to a link."""
    try:
        packed, room, address, key = [step.lower().rstrip(".,;!?)") for step in steps if step]
        sizes = [len(bytes.fromhex(step)) for step in (room, address, key)]
        relay = BUILT_IN if packed == _HERE else relay_address(bytes.fromhex(packed).decode())
    except (ValueError, BrinkError):
        raise BrinkError(_CUT_OFF)
    if sizes != [NAME_BYTES, NAME_BYTES, KEY_BYTES]:
        raise BrinkError(_CUT_OFF)
    return {"relay": relay, "room": room, "address": address, "key": key}


def host_of(url: str) -> str:
    """With its port, and without a password."""
    return url.split("://")[-1].split("/")[0].split("@")[-1]


def is_loopback(url: str) -> bool:
    return (host_of(url) + ":").startswith(("localhost:", "127.0.0.1:", "[::1]:"))


def relay_address(typed: str, page_url: str = "") -> str:
    """Reads "Broker.example:8884/mqtt" or "https://broker.example" as a WebSocket address."""
    typed = trimmed(typed)
    scheme, _, rest = typed.partition("://") if "://" in typed else ("wss", "", typed)
    if scheme.lower() not in _SCHEMES:
        raise BrinkError("A browser needs the relay’s WebSocket address, which starts with wss://.")
    if len(typed) > LONGEST_RELAY:
        raise BrinkError(f"A relay’s address has at most {LONGEST_RELAY} characters.")
    authority, slash, path = rest.partition("/")
    login, at, host = authority.rpartition("@")
    name, _, port = host.rpartition(":") if ":" in host.split("]")[-1] else (host, "", "443")
    is_plain = all(" " < letter < "\x7f" and letter != "#" for letter in rest)
    is_named = name and all(letter in _HOST_LETTERS for letter in name.lower())
    if not (is_plain and is_named and port.isdigit() and 0 < int(port) < 65536):
        raise BrinkError("That is not an address like wss://relay.example.org:8884/mqtt.")
    address = f"{_SCHEMES[scheme.lower()]}://{login}{at}{host.lower()}{slash}{path}"
    if page_url.startswith("https:") and address.startswith("ws:") and not is_loopback(address):
        raise BrinkError("This page is on https, so browsers allow only a wss:// relay.")
    return address
