"""Compiles the page's modules for MicroPython, and packs files into wheels."""

import os
import tempfile
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_STORED

import mpy_cross
from wheel.wheelfile import WheelFile

from brink import __version__
from tooling.modules import Module
from tooling.project import CACHE, digest, made_once, run

WHEEL = "Wheel-Version: 1.0\nGenerator: brink\nRoot-Is-Purelib: true\nTag: py3-none-any\n"

# With one fixed date, unchanged modules give the same wheel, which stays in the browser's cache.
os.environ.setdefault("SOURCE_DATE_EPOCH", "946684800")


class Wheel(NamedTuple):
    file_name: str
    content: bytes

    @property
    def path(self) -> str:
        """Where it goes in the site, with a build tag that names its content."""
        distribution, version, *rest = self.file_name.split("-")
        return "assets/" + "-".join([distribution, version, f"0{digest(self.content)}", *rest[-3:]])


def bytecode(module: Module) -> bytes:
    compiler = Path(mpy_cross.mpy_cross)
    key = digest(str(compiler.stat().st_size).encode(), module.path.encode(), module.source)

    def compile_to(draft: Path) -> None:
        mpy_cross.fix_perms()
        run(
            [compiler, "-s", module.path, "-o", draft, "-"],
            f"MicroPython cannot compile {module.path}.",
            stdin=module.source.decode(),
        )

    return made_once(CACHE / "mpy" / key, compile_to).read_bytes()


def pack(name: str, files: dict[str, bytes]) -> Wheel:
    distribution = "brink_" + name.replace(".", "_")
    stem = f"{distribution}-{__version__}"
    metadata = f"Metadata-Version: 2.1\nName: {distribution}\nVersion: {__version__}\n"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"{stem}-py3-none-any.whl")
        # The host's gzip, over the whole wheel, does a quarter better than zip does file by file.
        with WheelFile(file, "w", ZIP_STORED) as wheel:
            for path, content in files.items():
                wheel.writestr(path, content)
            wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
            wheel.writestr(f"{stem}.dist-info/WHEEL", WHEEL)
        return Wheel(file.name, file.read_bytes())
