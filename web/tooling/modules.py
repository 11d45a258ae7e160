"""The page's Python modules, what each imports, and which wheel each travels in."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tooling.project import ROOT, WEB

ENTRY = "app.main"
FIRST_WHEEL = "first"


@dataclass(frozen=True)
class Module:
    name: str
    path: str  # inside a wheel, such as rules/dice.py
    source: bytes

    @property
    def package(self) -> str:
        return ".".join(self.path.split("/")[:-1])

    def imports(self) -> set[str]:
        """Every name that may be a module loaded by importing this one, its parents included."""
        names = {self.name}
        for node in _imports_run_on_load(ast.parse(self.source, self.path)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
                continue
            start = self.package.rsplit(".", node.level - 1)[0] if node.level else None
            origin = ".".join(filter(None, [start, node.module]))
            names.update(f"{origin}.{alias.name}" for alias in node.names)
        return {name.rsplit(".", up)[0] for name in names for up in range(name.count(".") + 1)}


def _imports_run_on_load(node: ast.AST) -> Iterator[ast.Import | ast.ImportFrom]:
    match node:
        case ast.Import() | ast.ImportFrom():
            yield node
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.expr():
            pass
        case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
            for statement in node.orelse:
                yield from _imports_run_on_load(statement)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports_run_on_load(child)


def read_modules(packages: tuple[Path, ...] = (ROOT / "rules", WEB / "app")) -> list[Module]:
    modules = []
    for package in packages:
        for file in sorted(package.rglob("*.py")):
            path = file.relative_to(package.parent).as_posix()
            name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            modules.append(Module(name, path, file.read_bytes()))
    return modules


class Plan:
    """The first wheel holds what `app.main` imports; the rest go in one wheel per package."""

    def __init__(self, modules: list[Module]) -> None:
        self._imports = {module.name: module.imports() for module in modules}
        first = self._closure(ENTRY)
        self.wheels: dict[str, list[Module]] = {}
        self._wheel_of: dict[str, str] = {}
        for module in modules:
            wheel = FIRST_WHEEL if module.name in first else module.package
            self.wheels.setdefault(wheel, []).append(module)
            self._wheel_of[module.name] = wheel

    def needs(self, features: set[str]) -> dict[str, tuple[list[str], list[str]]]:
        """For each module that needs any: the wheels, and which of `features`, to load first."""
        needs = {}
        for name in self._imports:
            later = {each for each in self._closure(name) if self._wheel_of[each] != FIRST_WHEEL}
            wheels = {self._wheel_of[each] for each in later}
            used = {each.split(".")[1] for each in later | {name} if each.startswith("app.")}
            if wheels or used & features:
                needs[name] = (sorted(wheels), sorted(used & features))
        return needs

    def is_imported(self, name: str) -> bool:
        return any(name in names for names in self._imports.values())

    def _closure(self, name: str) -> set[str]:
        found: set[str] = set()
        waiting = {name}
        while waiting := (waiting & self._imports.keys()) - found:
            found |= waiting
            waiting = {each for module in waiting for each in self._imports[module]}
        return found
