"""What a benchmark case is given: the slow phone, stopwatches, and a row of the table."""

import math
import statistics
import subprocess
import sys
import time

from tests.support import browser
from tooling.project import CACHE, environment

CPU_SLOWDOWN = 4
PRESS_S, LOOK_S = 0.07, 0.3
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

# From the click's own timestamp to just after the frame that shows what Python drew for it.
TIME_NEXT_TAP = """(until) => {
  globalThis.tapTime = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("the tap drew nothing")), 60_000);
    const time = ({ timeStamp }) => {
      performance.mark = (name) => {
        if (name !== "brink:drawn" || (until && !document.querySelector(until))) return;
        delete performance.mark;
        performance.mark(name);
        const finish = () => resolve(performance.now() - timeStamp);
        requestAnimationFrame(() => scheduler.postTask(finish, { priority: "user-blocking" }));
      };
    };
    addEventListener("click", time, { capture: true, once: true });
  });
}"""


class Bench:
    def __init__(self, chromium, url):
        self.browser = chromium
        self.url = url
        self.floor = None

    def page(self, hash="#/", context=None, url=None, **options):
        """A ready page at full speed, on a new device or in `context`."""
        page = (context or browser.new_context(self.browser, **options)).new_page()
        page.goto((url or self.url) + hash)
        browser.wait_ready(page)
        return page

    def phone(self, hash="#/", **options):
        """A ready page on the slow phone."""
        page = self.page(hash, **options)
        self.throttle(page)
        return page

    def throttle(self, page):
        """Make `page` the slow phone, and return its DevTools session."""
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        return session

    def tap(self, target, until=None):
        """Tap a locator; ms until the result is painted: the first in which `until` matches."""
        target.page.evaluate(TIME_NEXT_TAP, until)
        self.press(target)
        return target.page.evaluate("tapTime")

    def press(self, target):
        """As a finger does. Playwright's own click runs scripts in the page as it is answering."""
        target.hover()
        target.page.mouse.down()
        time.sleep(PRESS_S)
        target.page.mouse.up()
        time.sleep(LOOK_S)

    def time_the_floor(self):
        """The least that a tap costs just now. Call it while no other page is slowed: each keeps a
        core busy, even when idle."""
        page = browser.new_context(self.browser).new_page()
        count = "this.textContent++; performance.mark('brink:drawn')"
        page.set_content(f'<button onclick="{count}">0</button>')
        self.throttle(page)
        times = [self.tap(page.get_by_role("button")) for _ in range(30)]
        self.floor = ("a bare button", self.p95(times))
        page.context.close()

    def report_taps(self, what, times, limit=50):
        median = f"{statistics.median(times):.0f} ms"
        self.report(
            f"{what}, p95 (median {median})", self.p95(times), reference=self.floor, limit=limit
        )

    def reopen(self, page):
        """Reload; ms until Python answers taps."""
        page.reload(wait_until="commit")
        return browser.wait_ready(page)

    def call(self, function, repeat=5):
        """The median time of a call, in ms."""
        times = []
        for _ in range(repeat):
            start = time.perf_counter()
            function()
            times.append((time.perf_counter() - start) * 1000)
        return statistics.median(times)

    def python(self, *arguments, repeat=5):
        """The median time of a whole Python process, in ms: python("-m", "brink", "odds", ...)."""
        command = [sys.executable, *map(str, arguments)]
        # An installed program has its bytecode. The first run leaves it.
        cached = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(CACHE / "bytecode")}
        options = {"env": environment() | cached, "check": True, "stdout": subprocess.DEVNULL}
        subprocess.run(command, **options)
        return self.call(lambda: subprocess.run(command, **options), repeat)

    def p95(self, times):
        return sorted(times)[math.ceil(0.95 * len(times)) - 1]

    def report(self, what, figure, unit="ms", *, reference=None, limit=None, max_ratio=None):
        """Print a row. `reference` is (name, figure); `limit` and `max_ratio` are budgets."""
        beside = ratio = ""
        budgets = [] if limit is None else [(f"{limit:g} {unit}", figure <= limit)]
        if reference:
            name, other = reference
            beside, ratio = f"{name}: {_rounded(other)} {unit}", f"{figure / other:.3g}×"
            if max_ratio is not None:
                budgets.append((f"{max_ratio:.3g}×", figure / other <= max_ratio))
        verdict = ", ".join(f"≤ {text} {'met' if met else '**missed**'}" for text, met in budgets)
        print(
            f"| {what} | {_rounded(figure)} {unit} | {beside} | {ratio} | {verdict} |", flush=True
        )


def _rounded(figure):
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
