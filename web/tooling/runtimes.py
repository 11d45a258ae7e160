"""The two interpreters that the page can run on, each with its files and its kind of wheel."""

from collections.abc import Callable
from dataclasses import dataclass

from tooling import wheels
from tooling.modules import Module
from tooling.project import NODE_MODULES, digest

MICROPYTHON = "@micropython/micropython-webassembly-pyscript"


@dataclass(frozen=True)
class Runtime:
    script_type: str  # PyScript's name for it
    package: str  # on npm
    interpreter: str  # the one of `files` that PyScript imports
    files: dict[str, bytes]
    pack: Callable[[str, list[Module]], tuple[str, bytes]]


def micropython(minified_loader: bytes) -> Runtime:
    wasm = (NODE_MODULES / MICROPYTHON / "micropython.wasm").read_bytes()
    # PyScript finds the wasm by changing the loader's suffix, so the two share one name.
    stem = f"assets/micropython-{digest(minified_loader, wasm)}"
    files = {f"{stem}.js": minified_loader, f"{stem}.wasm": wasm}
    return Runtime("mpy", MICROPYTHON, f"{stem}.js", files, _pack_bytecode)


def _pack_bytecode(name: str, modules: list[Module]) -> tuple[str, bytes]:
    files = {f"{module.path[:-3]}.mpy": wheels.bytecode(module) for module in modules}
    return wheels.pack(name, files)
