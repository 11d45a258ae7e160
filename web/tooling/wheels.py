"""Compiles the page's modules for MicroPython, and packs files into wheels."""

import os
import tempfile
from pathlib import Path

import mpy_cross
from wheel.wheelfile import WheelFile

from brink import __version__
from tooling.modules import Module
from tooling.project import CACHE, digest, run

WHEEL = "Wheel-Version: 1.0\nGenerator: brink\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def bytecode(module: Module) -> bytes:
    compiler = Path(mpy_cross.mpy_cross)
    key = digest(str(compiler.stat().st_size).encode(), module.path.encode(), module.source)
    compiled = CACHE / "mpy" / key
    if not compiled.exists():
        compiled.parent.mkdir(parents=True, exist_ok=True)
        mpy_cross.fix_perms()
        draft = compiled.with_suffix(f".{os.getpid()}")
        run(
            [compiler, "-s", module.path, "-o", draft, "-"],
            f"MicroPython cannot compile {module.path}.",
            stdin=module.source.decode(),
        )
        draft.replace(compiled)
    return compiled.read_bytes()


def pack(name: str, files: dict[str, bytes]) -> tuple[str, bytes]:
    """Return a wheel's file name, whose build tag names its content, and its bytes."""
    # Undated, unchanged modules give the same wheel, which stays in the browser's cache.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    distribution = "brink_" + name.replace(".", "_")
    stem = f"{distribution}-{__version__}"
    metadata = f"Metadata-Version: 2.1\nName: {distribution}\nVersion: {__version__}\n"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"{stem}-py3-none-any.whl")
        with WheelFile(file, "w") as wheel:
            for path, content in files.items():
                wheel.writestr(path, content)
            wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
            wheel.writestr(f"{stem}.dist-info/WHEEL", WHEEL)
        content = file.read_bytes()
    return f"{stem}-0{digest(content)}-py3-none-any.whl", content
