"""`brink serve`: hosts the site, and a relay for a shared table, on this computer."""

import argparse
import contextlib
import socket
import sys
import threading
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any

lazy import segno

from brink.built import site_folder
from brink.webserver import SiteHandler, SiteServer
lazy from brink.lan import lan_addresses
lazy from brink.relay import Relay

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# A browser keeps games per address, so the port never changes by itself.
DEFAULT_PORT = 8210
RELAY_REQUEST = b"GET /relay "


class TableServer(SiteServer):
    """The site, with the relay at /relay on the same port. `lan` is the address for phones."""

    def __init__(self, folder: Path, address: tuple[str, int], lan: str | None = None) -> None:
        super().__init__(folder, address)
        # The page asks for this header to learn that there is a relay, and where links should lead.
        self.more_headers = {"Brink-Relay": f"http://{lan or LOOPBACK}:{self.port}/"}
        self._relay: Relay | None = None
        self._starting = threading.Lock()

    def finish_request(self, request: Any, client_address: Any) -> None:
        request.settimeout(SiteHandler.timeout)
        with contextlib.suppress(TimeoutError):
            if request.recv(len(RELAY_REQUEST), socket.MSG_PEEK) == RELAY_REQUEST:
                self._started_relay().adopt(socket.socket(fileno=request.detach()))
            else:
                super().finish_request(request, client_address)

    def _started_relay(self) -> Relay:
        """Importing the broker takes longer than all the rest of starting, so it waits for use."""
        with self._starting:
            self._relay = self._relay or Relay()
        return self._relay


def port_number(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def lan_address(text: str) -> str:
    try:
        return str(IPv4Address(text.strip()))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like 192.168.1.20") from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="brink serve", description="Play on this computer.")
    parser.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help="default %(default)s, or 0 for any free one; browsers keep each port's games apart",
    )
    parser.add_argument(
        "--lan",
        nargs="?",
        const=True,
        type=lan_address,
        metavar="ADDRESS",
        help="let phones on your network join; ADDRESS picks among this computer's addresses",
    )
    return parser


def _addresses_for_phones(wanted: str | bool) -> list[str]:
    addresses = lan_addresses()
    if not addresses:
        sys.exit("brink serve: this computer is on no network. Join a Wi-Fi or start a hotspot.")
    if wanted is True:
        return addresses
    if wanted not in addresses:
        sys.exit(f"brink serve: this computer is at {' and '.join(addresses)}, not {wanted}.")
    return [str(wanted)]


def _invite(addresses: list[str], port: int) -> None:
    url = f"http://{addresses[0]}:{port}/"
    print(f"Phones on this network find it at {url}")
    # Only UTF-8 is sure to have the half blocks of the compact code.
    segno.make(url, micro=False).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
    print("To bring players to your table, open More, then Share the table.")
    for other in addresses[1:]:
        print(f"If phones cannot connect, try --lan {other}")


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    lan = _addresses_for_phones(options.lan) if options.lan else []
    try:
        address = (EVERYWHERE if lan else LOOPBACK, options.port)
        server = TableServer(site_folder(), address, *lan[:1])
    except OSError as error:
        reason = f"cannot listen on port {options.port} ({error.strerror})"
        print(f"brink serve: {reason}; choose another with --port.", file=sys.stderr)
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Brink is at http://{LOOPBACK}:{server.port}/ (Ctrl+C stops it)")
        if lan:
            _invite(lan, server.port)
        sys.stdout.flush()
        server.serve_forever()
    return 0
