"""Long campaigns on the slow phone: opening, taps, memory, history, backup and restore."""

import re
import statistics
import tempfile
import time
from pathlib import Path

from rules.table import backup
from tests.page.keeping_steps import go, press
from tests.saves.sample_campaigns import long_campaign, seeded_dice
from tests.support import browser
from tests.support.journeys import wait_until_stored

CHARACTERS = 200
LONG_WAIT = 3_600_000
NEXT_MOVE = re.compile("^(Roll|Rematch)$")
NO_REMINDER = 'localStorage.setItem("brink:prefer:quiet_until", "1e15")'
TAP_MANY = """async (taps) => {
  for (let tap = 0; tap < taps; tap++) {
    const buttons = [...document.querySelectorAll("button[data-act]")];
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.querySelector(".stage"), { attributes: true, subtree: true });
    });
    buttons.find(({ textContent }) => /^(Roll|Rematch)$/.test(textContent)).click();
    await drawn;
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""
# WebAssembly's memory is not part of the JavaScript heap.
KEEP_MEMORY = """for (const name of ["instantiate", "instantiateStreaming"]) {
  const make = WebAssembly[name];
  WebAssembly[name] = async (...given) => {
    const made = await make(...given);
    const exported = Object.values((made.instance ?? made).exports);
    globalThis.wasmMemory = exported.find((each) => each instanceof WebAssembly.Memory);
    return made;
  };
}"""


def device(bench, address):
    page = bench.page(address, service_workers="allow")
    page.evaluate(NO_REMINDER)
    wait_until_stored(page)
    return page


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def restore(page, file):
    page.get_by_label("Restore a backup").set_input_files(file)
    page.get_by_text("is restored").wait_for(timeout=LONG_WAIT)


def save(page, button, file):
    with page.expect_download(timeout=LONG_WAIT) as download:
        press(page, button)
    download.value.save_as(file)


def next_move(page):
    return page.get_by_role("button", name=NEXT_MOVE).first


def compare(bench, long, size):
    """In turn with an empty campaign, so that a busy moment slows both."""
    empty = device(bench, "#/")
    bench.throttle(empty)
    go(long, "#/")
    openings = [[bench.reopen(page) for page in (long, empty)] for _ in range(7)]
    taps = [[bench.tap(next_move(page)) for page in (long, empty)] for _ in range(60)]
    for what, pairs, budget in (("opening", openings, 1.5), ("a tap", taps, 1.2)):
        ours, other = map(statistics.median, zip(*pairs, strict=True))
        bench.report(f"{size}: {what}", ours, reference=("empty campaign", other), max_ratio=budget)
    empty.context.close()


def measure(bench, length, *, in_full):
    size, sample = f"{length:,} actions", long_campaign(CHARACTERS, length)
    with tempfile.TemporaryDirectory() as folder:
        unsealed, sealed = Path(folder, "unsealed.json"), Path(folder, "sealed.json")
        took = seconds(lambda: unsealed.write_text(sample.text()))
        bench.report(f"{size}: `backup.dumps`", took, "s")
        took = seconds(lambda: backup.loads(unsealed.read_bytes(), seeded_dice()))
        bench.report(f"{size}: `backup.loads`", took, "s")

        page = device(bench, "#/campaigns")
        took = seconds(lambda: restore(page, unsealed))
        bench.report(f"{size}: restore an unsealed file, at full speed", took, "s")
        bench.throttle(page)
        bench.report(f"{size}: back up", seconds(lambda: save(page, "Back up", sealed)), "s")
        bench.report(f"{size}: the backup", sealed.stat().st_size / 1e6, "MB")
        page.context.close()

        page = device(bench, "#/campaigns")
        bench.throttle(page)
        bench.report(f"{size}: restore it", seconds(lambda: restore(page, sealed)), "s")
        compare(bench, page, size)
        go(page, "#/history")
        turns = [bench.tap(page.get_by_role("button", name="Older")) for _ in range(5)]
        bench.report(f"{size}: turn a page of history", statistics.median(turns))
        if in_full:
            took = seconds(lambda: save(page, "For the GM", Path(folder, "log.md")))
            bench.report(f"{size}: the whole log as Markdown", took, "s")
        page.context.close()


def bench_campaign_long(bench):
    measure(bench, 10_000, in_full=True)


def bench_campaign_huge(bench):
    measure(bench, 100_000, in_full=False)


def bench_campaign_memory(bench):
    context = browser.new_context(bench.browser)
    context.add_init_script(KEEP_MEMORY)
    page = bench.page(context=context)
    session = context.new_cdp_session(page)

    def megabytes_after(taps):
        page.evaluate(TAP_MANY, taps)
        session.send("HeapProfiler.collectGarbage")
        heap = session.send("Runtime.getHeapUsage")["usedSize"]
        return (heap + page.evaluate("wasmMemory.buffer.byteLength")) / 1e6

    early = ("after 500", megabytes_after(500))
    late = megabytes_after(4500)
    bench.report("Memory after 5,000 taps", late, "MB", reference=early, max_ratio=1.1)
    context.close()
