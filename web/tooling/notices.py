"""Writes notices.txt: the licence of every npm package in the site, and of what each depends on."""

import json
from collections.abc import Iterable
from pathlib import Path

from tooling.project import NODE_MODULES, ROOT

RULE = "\n\n" + "=" * 78 + "\n"


def notices(packages: Iterable[Path]) -> bytes:
    own = (ROOT / "LICENSE").read_text().strip()
    by_text: dict[str, list[str]] = {}
    for folder in sorted(_with_dependencies(packages)):
        package = json.loads((folder / "package.json").read_bytes())
        source = package.get("homepage") or package.get("repository", "")
        source = source["url"] if isinstance(source, dict) else source
        title = f"{package['name']} {package['version']} ({package['license']}) {source}".strip()
        by_text.setdefault(_licence(folder, package["license"], own), []).append(title)
    sections = ["\n".join([*titles, "", text]) for text, titles in by_text.items()]
    opening = f"Brink\n\n{own}\n\nBrink includes the software below, under its own licences."
    return (RULE.join([opening, *sections]) + "\n").encode()


def _with_dependencies(packages: Iterable[Path]) -> set[Path]:
    """Some packages come already bundled with their dependencies, which esbuild then cannot see."""
    found: set[Path] = set()
    waiting = list(packages)
    while waiting:
        folder = waiting.pop()
        if folder not in found:
            found.add(folder)
            for name in json.loads((folder / "package.json").read_bytes()).get("dependencies", []):
                places = [folder / "node_modules" / name, NODE_MODULES / name]
                if not name.startswith("@types/"):
                    waiting.append(next(place for place in places if place.exists()))
    return found


def _licence(folder: Path, name: str, own_mit: str) -> str:
    files = sorted(
        file
        for file in folder.iterdir()
        if file.is_file() and file.name.lower().startswith(("licen", "notice"))
    )
    if files:
        return "\n\n".join(file.read_text().strip() for file in files)
    if name == "MIT":
        terms = own_mit[own_mit.index("Permission is") :]
        return f"Copyright (c) the authors of the software named above\n\n{terms}"
    return f"The text of this licence is at https://spdx.org/licenses/{name}.html"
