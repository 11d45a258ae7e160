"""Installs the Python and npm packages that a task needs, once. Uses only the standard library."""

import importlib.util
import json
import os
import shutil
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tooling.project import NODE_MODULES, ROOT, WEB, BuildError, run

VENV = ROOT / ".venv"
OLDEST_NODE = 26


def install(*, for_tests: bool) -> Path:
    """Return the Python of a .venv that is ready for the task."""
    require_node()
    with ThreadPoolExecutor() as pool:
        npm = pool.submit(install_npm_packages)
        python = install_python_packages(for_tests=for_tests)
        npm.result()
    return python


def require_node() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise BuildError(
            f"Building Brink needs Node.js {OLDEST_NODE}+ with npm on PATH: see https://nodejs.org"
        )
    version = run(["node", "--version"], "Node.js does not start.").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Building Brink needs Node.js {OLDEST_NODE} or newer; this is {version}.")


def install_npm_packages() -> None:
    wanted = _locked(WEB / "package-lock.json")
    if wanted.items() <= _locked(NODE_MODULES / ".package-lock.json").items():
        return
    print("Installing the npm packages…", flush=True)
    if NODE_MODULES.is_symlink():  # npm would empty a folder that other checkouts share
        NODE_MODULES.unlink()
    npm = shutil.which("npm") or "npm"
    run([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], "npm ci failed.", cwd=WEB)


def _locked(lock_file: Path) -> dict[str, str]:
    """The version of each package in a lock file, leaving out those for particular platforms."""
    if not lock_file.exists():
        return {}
    packages = json.loads(lock_file.read_bytes())["packages"]
    return {
        path: package["version"]
        for path, package in packages.items()
        if path and not package.get("optional")
    }


def install_python_packages(*, for_tests: bool) -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = {*project["build-system"]["requires"], *project["project"]["dependencies"]}
    if for_tests:
        wanted.update(project["dependency-groups"]["test"])
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    record = VENV / "installed.txt"
    installed = set(record.read_text().splitlines()) if record.exists() else set()
    if not (sys.version in installed and python.exists()):
        if not importlib.util.find_spec("ensurepip"):
            raise BuildError("Brink needs Python's venv module: on Debian, install python3-venv.")
        run([sys.executable, "-m", "venv", "--clear", VENV], f"Could not create {VENV}.")
        installed = {sys.version}
    if not wanted <= installed:
        print("Installing the Python packages…", flush=True)
        pip: list[str | Path] = [python, "-m", "pip", "install", "--quiet", "--no-compile"]
        run([*pip, *sorted(wanted)], "pip could not install the Python packages.")
        record.write_text("\n".join(sorted(wanted | installed)))
    return python
