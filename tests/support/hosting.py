"""Builds the site, and serves it on loopback the way GitHub Pages would."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager

from filelock import FileLock

from brink.webserver import SiteServer
from tooling.project import CACHE, DIST, environment

BUILD = (
    "import sys, pathlib, tooling.assembly as a; a.build(pathlib.Path(sys.argv[1]), sys.argv[2])"
)


def built_site(runtime="micropython"):
    folder = DIST if runtime == "micropython" else CACHE / f"{runtime}-site"
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / f"{runtime}.lock"):  # the test processes share one build
        subprocess.run(
            [sys.executable, "-c", BUILD, folder, runtime], env=environment(), check=True
        )
    return folder


class PagesServer(SiteServer):
    """Under a sub-path, with every file cached for ten minutes."""

    def __init__(self, folder):
        super().__init__(folder, ("127.0.0.1", 0), base="/brink/")
        self.url = f"http://127.0.0.1:{self.port}{self.base}"

    def cache_control(self, url_path):
        return "max-age=600"


@contextmanager
def serving(folder):
    with PagesServer(folder) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def running(command, **options):
    """Run a `brink serve` command, and give the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            addresses = (re.search(r"http://[\w.]+:\d+/", line) for line in process.stdout)
            yield next(filter(None, addresses)).group()
        finally:
            process.terminate()
