import subprocess
import sys

import pytest

from tooling import chromium, pyodide_runtime
from tooling.project import ROOT, BuildError


def build_with_only(folder):
    command = [sys.executable, ROOT / "build.py"]
    return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)


def test_missing_node_is_one_line(tmp_path):
    done = build_with_only(tmp_path)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert "needs Node.js" in line


@pytest.mark.skipif(sys.platform == "win32", reason="the mock is a shell script")
def test_old_node_is_one_line(tmp_path):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v16.2.0\n")
        (tmp_path / name).chmod(0o755)
    [line] = build_with_only(tmp_path).stderr.splitlines()
    assert "or newer; this is v16.2.0" in line


def test_a_wrong_chromium_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("BRINK_CHROMIUM", str(tmp_path / "nothing"))
    with pytest.raises(BuildError, match="BRINK_CHROMIUM is set to"):
        chromium.find()


def test_pyodide_without_its_python_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs python3\.14 on PATH"):
        pyodide_runtime.find_python()
