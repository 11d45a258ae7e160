"""Opening the page and each of its screens on the slow phone, and the commands that host it."""

import statistics
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

from tests.bench import blank_page
from tests.support import browser, hosting
from tests.support.journeys import OPEN_SCREEN, SCREENS, wait_until_stored
from tooling import pyodide_runtime
from tooling.project import environment

VISITS = 5
FIRST_PAINT = 'performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0'
KILOBYTES = """() => {
  const [ready] = performance.getEntriesByName("brink:ready");
  const before = performance.getEntries().filter((entry) => entry.startTime <= ready.startTime);
  return before.reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0) / 1000;
}"""


def visit_twice(bench, url, *, works_offline):
    """A new device's first visit and its return."""
    page = browser.new_context(bench.browser, service_workers="allow").new_page()
    bench.throttle(page)
    page.goto(url, wait_until="commit", timeout=120_000)
    figures = {"first": browser.wait_ready(page), "drawn": page.evaluate(FIRST_PAINT)}
    figures["size"] = page.evaluate(KILOBYTES)
    if works_offline:
        wait_until_stored(page)
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    figures["return"] = browser.wait_ready(page)
    page.context.close()
    return figures


def medians(visits):
    return {name: statistics.median(visit[name] for visit in visits) for name in visits[0]}


def bench_visits(bench):
    ours, blanks = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        hosting.serving(blank_page.write(Path(folder))) as server,
    ):
        for _ in range(VISITS):  # in turn, so that a busy moment slows both
            ours.append(visit_twice(bench, bench.url, works_offline=True))
            blanks.append(visit_twice(bench, server.url, works_offline=False))
    brink, blank = medians(ours), medians(blanks)

    def report(what, name, *unit, **budget):
        reference = ("blank PyScript page", blank[name])
        bench.report(what, brink[name], *unit, reference=reference, **budget)

    bench.report("First visit: track drawn", brink["drawn"], limit=600)
    report("First visit: ready", "first", max_ratio=1.3)
    report("First visit: download", "size", "kB", limit=450)
    report("Return visit: ready", "return", max_ratio=1.5)


def bench_pyodide(bench):
    if not pyodide_runtime.can_find_python():
        print(f"No Pyodide figures without Python {pyodide_runtime.PYTHON}.", file=sys.stderr)
        return
    brink = visit_twice(bench, bench.url, works_offline=True)
    with hosting.serving(hosting.built_site("pyodide")) as server:
        pyodide = visit_twice(bench, server.url, works_offline=True)
    for what, name, ratio in [("First visit", "first", 1 / 12), ("Return visit", "return", None)]:
        reference = ("Pyodide build", pyodide[name])
        bench.report(f"{what}: ready", brink[name], reference=reference, max_ratio=ratio)


def bench_screens(bench):
    """Each screen's first opening: just after a first visit, and once the site is stored."""
    stored = bench.page(service_workers="allow")
    wait_until_stored(stored)
    for screen in SCREENS:
        fresh = bench.phone()
        downloading = fresh.evaluate(OPEN_SCREEN, screen)
        fresh.context.close()
        page = bench.phone(context=stored.context)
        opening = page.evaluate(OPEN_SCREEN, screen)
        page.close()
        bench.report(f"Open `{screen}`", opening, reference=("not yet downloaded", downloading))


def bench_commands(bench):
    def serve():
        command = [sys.executable, "-m", "brink", "serve", "--port", "0"]
        with hosting.running(command, env=environment()) as url, urlopen(url) as response:
            response.read()

    python = ("Python starting", bench.python("-c", "pass"))
    bench.report("`brink serve`, to its first page", bench.call(serve), reference=python)
    with tempfile.TemporaryDirectory() as folder:
        bench.report(
            "`brink export`", bench.python("-m", "brink", "export", folder), reference=python
        )
