"""Where things are in a checkout, and how a build step runs a program or fails."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
STATIC = ROOT / "static"
DIST = ROOT / "dist"
LIBRARIES = WEB / "wheels"  # optional: Python libraries for the Pyodide build
CACHE = ROOT / ".cache"
NODE_MODULES = WEB / "node_modules"


class BuildError(Exception):
    """A step failed; the message says what to do, and needs no traceback."""


def digest(*parts: bytes) -> str:
    """A short name for some content."""
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:10]


def made_once(file: Path, make: Callable[[Path], object]) -> Path:
    """`make` writes a draft that then becomes `file`, so no other build sees half of it."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        make(draft)
        draft.replace(file)
    return file


def environment() -> dict[str, str]:
    """Variables under which this checkout's packages import."""
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(WEB)])}


def run(command: Sequence[str | Path], failure: str, *, cwd: Path = ROOT, stdin: str = "") -> str:
    """Run a program and return its output; if it fails, say `failure` after what it printed."""
    # With the checkout on its path, another tool would take our build.py for the `build` package.
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command,
        cwd=cwd,
        env=plain,
        input=stdin,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{done.stdout}{done.stderr}\n{failure}".strip())
    return done.stdout


def hand_over(command: list[str]) -> NoReturn:
    """Become `command`, so that stopping this process stops it too."""
    if os.name == "nt":
        sys.exit(subprocess.call(command, env=environment()))
    os.execve(command[0], command, environment())
