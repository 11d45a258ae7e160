"""What the page runs on: an interpreter's files, and the page's Python compiled for it."""

from dataclasses import dataclass, field
from pathlib import Path

from tooling import wheels
from tooling.modules import Plan
from tooling.project import CACHE, NODE_MODULES, WEB, digest, made_once, run

MICROPYTHON = "@micropython/micropython-webassembly-pyscript"


@dataclass(frozen=True)
class Runtime:
    script_type: str  # PyScript's name for it
    package: str  # on npm
    interpreter: str  # the one of `files` that PyScript imports
    files: dict[str, bytes]  # by path in the site
    wheels: dict[str, wheels.Wheel]  # by their names in the plan
    libraries: list[str] = field(default_factory=list)  # wheels among `files`, unpacked at start


def relinked_micropython() -> Path:
    """The interpreter as it ships. Making it takes seconds, so it is kept."""
    published, script = NODE_MODULES / MICROPYTHON / "micropython.wasm", WEB / "tooling/relink.js"
    inputs = (published, script, NODE_MODULES / "binaryen" / "package.json")
    relinked = CACHE / f"micropython-{digest(*[file.read_bytes() for file in inputs])}.wasm"
    failure = "Relinking MicroPython failed."
    return made_once(relinked, lambda draft: run(["node", script, published, draft], failure))


def micropython(plan: Plan, minified_loader: bytes) -> Runtime:
    wasm = relinked_micropython().read_bytes()
    # PyScript finds the wasm by changing the loader's suffix, so the two share one name.
    stem = f"assets/micropython-{digest(minified_loader, wasm)}"
    files = {f"{stem}.js": minified_loader, f"{stem}.wasm": wasm}
    packed = {
        name: wheels.pack(
            name, {f"{each.path[:-3]}.mpy": wheels.bytecode(each) for each in modules}
        )
        for name, modules in plan.wheels.items()
    }
    return Runtime("mpy", MICROPYTHON, f"{stem}.js", files, packed)
