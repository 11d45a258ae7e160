"""`brink serve`: hosts the site on this computer."""

import argparse
import contextlib
import sys

from brink.built import site_folder
from brink.webserver import SiteServer

LOOPBACK = "127.0.0.1"
# A browser keeps games per address, so the port never changes by itself.
DEFAULT_PORT = 8210


def port_number(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="brink serve", description="Play on this computer.")
    parser.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help="default %(default)s, or 0 for any free one; browsers keep each port's games apart",
    )
    options = parser.parse_args(argv)
    try:
        server = SiteServer(site_folder(), (LOOPBACK, options.port))
    except OSError as error:
        reason = f"cannot listen on port {options.port} ({error.strerror})"
        print(f"brink serve: {reason}; choose another with --port.", file=sys.stderr)
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Brink is at http://{LOOPBACK}:{server.port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0
