"""Runs each `bench_*` function in tests/bench/*_cases.py, and prints one Markdown table.

Names on the command line choose the cases whose file or function contains one of them.
"""

import os
import platform
import sys
import traceback
from importlib import import_module
from pathlib import Path

from tests.bench.measuring import Bench
from tests.support import browser, hosting

HERE = Path(__file__).parent


def cases(names):
    sys.path += sorted({str(file.parent) for file in HERE.parent.rglob("test_*.py")} | {str(HERE)})
    for file in sorted(HERE.glob("*_cases.py")):
        for name, case in vars(import_module(file.stem)).items():
            title = f"{file.stem}.{name}"
            if name.startswith("bench_") and (not names or any(each in title for each in names)):
                yield case


def main(names):
    chosen = list(cases(names))
    if not chosen:
        sys.exit(f"No benchmark is named {' or '.join(names)}.")
    broken = False
    with hosting.serving(hosting.built_site()) as server, browser.launch() as chromium:
        print(
            f"Chromium {chromium.version}, CPython {platform.python_version()}, "
            f"{os.cpu_count()} {platform.machine()} cores.\n"
        )
        print("| What | Figure | Reference | Ratio | Budget |\n|---|--:|---|--:|---|", flush=True)
        for case in chosen:
            try:
                case(Bench(chromium, server.url))
            except Exception:  # the other cases still have something to say
                traceback.print_exc()
                broken = True
            for context in chromium.contexts:
                context.close()
    sys.exit(broken)


if __name__ == "__main__":
    main(sys.argv[1:])
