"""Adds one more test to a file: the whole file again, on the MicroPython that the page ships."""

import subprocess
from pathlib import Path

import pytest

from tooling.runtimes import relinked_micropython

RUNNER = Path(__file__).with_name("micropython.mjs")
RULE_TESTS = Path(__file__).parents[1] / "rules"


def is_wanted(path):
    if not path.match("test_*.py"):
        return False
    marked = "\npytestmark = pytest.mark.micropython" in path.read_text()
    return marked or path.is_relative_to(RULE_TESTS)


def run(path):
    command = ["node", RUNNER, relinked_micropython(), path]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


class MicroPythonFile(pytest.File):
    def collect(self):
        yield MicroPythonRun.from_parent(self, name="on_micropython")


class MicroPythonRun(pytest.Item):
    def runtest(self):
        done = run(self.path)
        if done.returncode:
            # Node quotes the line that threw, which in the minified loader is all of it.
            lines = (done.stdout + done.stderr).splitlines()
            pytest.fail("\n".join(line for line in lines if len(line) < 2000), pytrace=False)

    def reportinfo(self):
        return self.path, 0, f"{self.path.name} on MicroPython"
