"""From a git URL to a wheel to a clean environment, all outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support import hosting
from tests.support.journeys import play_a_conflict
from tooling.project import ROOT

pytestmark = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd, env=CLEAN):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit_working_tree(repository):
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for path in listed.split("\0"):
        if (ROOT / path).is_file():
            (repository / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / path, repository / path)
    run("git", "init", cwd=repository)
    run("git", "add", ".", cwd=repository)
    identity = ["-c", "user.name=Test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    run("git", *identity, "commit", "--message=Copy", cwd=repository)


def test_a_git_url_builds_a_wheel_that_plays_without_npm(tmp_path, open_page):
    commit_working_tree(tmp_path / "repository")
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-deps", f"git+{(tmp_path / 'repository').as_uri()}", cwd=tmp_path)
    shutil.rmtree(tmp_path / "repository")
    [wheel] = tmp_path.glob("*.whl")

    venv.create(tmp_path / "clean", with_pip=True)
    programs = tmp_path / "clean" / ("Scripts" if os.name == "nt" else "bin")
    no_npm = {"cwd": tmp_path, "env": CLEAN | {"PATH": str(programs)}}
    run(programs / "python", "-m", "pip", "install", "--no-compile", wheel, **no_npm)

    [rules] = (tmp_path / "clean").rglob("site-packages/rules")
    assert (rules / "py.typed").exists()
    assert not (rules.parent / "app").exists()
    odds = run(programs / "brink", "odds", "track", "5", "5", "--json", **no_npm)
    assert json.loads(odds)["pc_wins"] == "1/2"
    run(programs / "brink", "export", "exported", **no_npm)
    assert (tmp_path / "exported" / ".nojekyll").exists()
    with hosting.running([programs / "brink", "serve", "--port", "0"], **no_npm) as url:
        play_a_conflict(open_page(url=url))
