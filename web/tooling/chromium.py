"""Finds a Chromium for the tests and benchmarks, or installs one."""

import os
import shutil
import subprocess
import sys

from tooling.project import BuildError, run

SETTING = "BRINK_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find() -> str | None:
    """The chosen or installed Chromium's path; None leaves it to Playwright's own."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise BuildError(f"{SETTING} is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def provide() -> None:
    if find():
        return
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing Debian's Chromium…", flush=True)
        run(["apt-get", "update"], "apt-get update failed.")
        install = ["apt-get", "install", "--yes", "--no-install-recommends", "chromium"]
        run(install, "apt-get could not install chromium.")
    elif subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        raise BuildError(f"The tests need Chromium: put one on PATH, or its path in {SETTING}.")
