"""What each of build.py's tasks does, once it is running in .venv."""

import shutil
import subprocess
import sys
from pathlib import Path

from tooling import assembly, chromium
from tooling.project import DIST, NODE_MODULES, ROOT, BuildError, hand_over

TOOLS = Path(sys.executable).parent
RUFF = str(TOOLS / "ruff")
BIOME = ["node", str(NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome")]
CHECKS = [
    [RUFF, "check", "--quiet"],
    [RUFF, "format", "--check", "--quiet"],
    [str(TOOLS / "mypy"), "--no-error-summary"],
    [str(TOOLS / "lint-imports")],
    [*BIOME, "check", "--error-on-warnings"],
]
FIXES = [
    [RUFF, "check", "--quiet", "--fix-only"],
    [RUFF, "format", "--quiet"],
    [*BIOME, "check", "--write", "--diagnostic-level=error"],
]


def lint(*, fix: bool = False) -> bool:
    checks = CHECKS
    if shutil.which("actionlint"):
        checks = [*CHECKS, ["actionlint"]]
    else:
        print("actionlint is not on PATH, so the workflow is not checked.")
    for command in FIXES if fix else []:
        subprocess.run(command, cwd=ROOT, capture_output=True)
    results = [subprocess.run(each, cwd=ROOT, capture_output=True, text=True) for each in checks]
    failed = [result for result in results if result.returncode]
    for result in failed:
        print(f"$ {' '.join(result.args)}\n{result.stdout}{result.stderr}")
    print(f"Lint and types: {len(results) - len(failed)} of {len(results)} checks passed.")
    return not failed


def test(pytest_arguments: list[str]) -> bool:
    chromium.provide()
    clean = bool(pytest_arguments) or lint()
    sys.stdout.flush()
    everything = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", "--durations=10"]
    command = [sys.executable, "-m", "pytest", *(pytest_arguments or everything)]
    return subprocess.call(command) == 0 and clean


def main(task: str, runtime: str, *arguments: str) -> bool:
    if task == "lint":
        return lint(fix="--fix" in arguments)
    if task == "test":
        return test(list(arguments))
    assembly.build(DIST, runtime)
    if task == "serve":
        hand_over([sys.executable, "-m", "brink", "serve", *arguments])
    if task == "bench":
        chromium.provide()
        hand_over([sys.executable, "-m", "tests.bench.runner", *arguments])
    print(f"The site is in {DIST}")
    return True


if __name__ == "__main__":
    try:
        sys.exit(0 if main(*sys.argv[1:]) else 1)
    except BuildError as error:
        sys.exit(str(error))
