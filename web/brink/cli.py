"""Hands the arguments to one subcommand, importing no other, so that each starts quickly."""

import os
import sys
from importlib import import_module

from brink import __version__

MODULES = {"serve": "brink.host", "export": "brink.export", "odds": "brink.odds"}
USAGE = """\
usage: brink COMMAND ...

  serve    play on this computer, at the address that it prints
  export   copy the site to a folder, for any static host
  odds     print exact odds for either game

`brink COMMAND --help` says more, and `brink --version` names this release."""


def main(argv: list[str] | None = None) -> int:
    command, *arguments = (sys.argv[1:] if argv is None else argv) or ["--help"]
    if command in ("-h", "--help", "--version"):
        print(f"brink {__version__}" if command == "--version" else USAGE)
        return 0
    if command not in MODULES:
        print(f"brink: there is no command {command!r}.\n{USAGE}", file=sys.stderr)
        return 2
    try:
        status: int = import_module(MODULES[command]).main(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; Python would complain again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
