#!/usr/bin/env python3
"""Build, serve, lint, test and time Brink. Installs what it needs into .venv and web/node_modules.

python3 build.py                     write the site to dist/
python3 build.py serve [--port N]    build it and serve it
python3 build.py lint [--fix]        ruff, mypy, import-linter, Biome, actionlint
python3 build.py test [PYTEST ARGS]  lint and every test; with arguments, only those tests
python3 build.py bench [NAME ...]    time the page, the command and the API

Add --runtime pyodide to build or serve the page on full CPython.
"""

import argparse
import os
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 15)


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Brink needs Python 3.15 or newer; this is {sys.version.split()[0]}.")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    tasks = ["build", "serve", "lint", "test", "bench"]
    parser.add_argument("task", nargs="?", default="build", choices=tasks)
    parser.add_argument("--runtime", default="micropython", choices=["micropython", "pyodide"])
    options, rest = parser.parse_known_args()
    if options.task == "build" and rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    sys.path.insert(0, str(Path(__file__).resolve().parent / "web"))
    from tooling import prerequisites, project

    try:
        python = prerequisites.install(for_tests=options.task not in ("build", "serve"))
    except project.BuildError as error:
        sys.exit(str(error))
    command = [str(python), "-m", "tooling.tasks", options.task, options.runtime, *rest]
    os.chdir(project.ROOT)
    project.hand_over(command)


if __name__ == "__main__":
    main()
