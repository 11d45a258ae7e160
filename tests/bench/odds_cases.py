"""Odds through Python, the command and the Lab, beside icepool in the same run."""

import statistics
from pathlib import Path

import icepool_track

from rules.odds import track
from rules.odds.lab import QUESTIONS, ask
from rules.track import Rules

LONGEST = Rules(ends="custom", pc_end=50, npc_end=-50)
PARTY = [9, 8, 7, 6, 5, 4] * 2
PEER = Path(icepool_track.__file__)

# From a tap to the first new cell and to the whole answer, and the longest that a tap would wait.
# The probe goes ahead of waiting tasks, as a tap does.
TIME_THE_WORK = """() => {
  globalThis.workTimes = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    const times = { blocked: 0 };
    let [last, isBusy] = [0, false];
    const probeSoon = () => scheduler.postTask(probe, { priority: "user-blocking", delay: 2 });
    function probe() {
      const now = performance.now();
      if (last) times.blocked = Math.max(times.blocked, now - last);
      last = now;
      isBusy ||= !!document.querySelector("[aria-busy=true]");
      if (isBusy && document.querySelector("tr:not(.lab-stale) > [title]")) {
        times.first ??= now - timeStamp;
      }
      if (!isBusy || document.querySelector("[aria-busy=true]")) return probeSoon();
      requestAnimationFrame(() => {
        const start = performance.now();
        function finish() {
          times.blocked = Math.max(times.blocked, performance.now() - start);
          resolve({ ...times, all: performance.now() - timeStamp });
        }
        scheduler.postTask(finish, { priority: "user-blocking" });
      });
    }
    probeSoon();
  }, { capture: true, once: true }));
}"""


def cold(forget, function, *arguments, **options):
    return lambda: (forget(), function(*arguments, **options))


def bench_odds_python(bench):
    peer = bench.call(cold(icepool_track.forget, icepool_track.pc_wins, 8, 7))
    ours = bench.call(cold(track.forget, ask, "track", pc=8, npc=7))
    bench.report("Python: one conflict", ours, reference=("icepool", peer), max_ratio=0.1)
    peer = bench.call(cold(icepool_track.forget, icepool_track.grid), 1)
    ours = bench.call(cold(track.forget, ask, "grid"))
    bench.report("Python: the grid", ours, reference=("icepool", peer), max_ratio=0.1)
    for what, rules, sides in (
        ("12 a side", None, PARTY),
        ("a track of ±50", LONGEST, 8),
        ("12 a side on ±50", LONGEST, PARTY),
    ):
        took = bench.call(cold(track.forget, ask, "track", rules, pc=sides, npc=sides), 3)
        bench.report(f"Python: one conflict, {what}", took)
    times = {q.name: bench.call(cold(track.forget, ask, q.name), 3) for q in QUESTIONS}
    slowest = max(times, key=times.get)
    bench.report(f"Python: the slowest question ({slowest})", times[slowest])


def bench_odds_command(bench):
    bare = ("bare Python", bench.python("-c", "pass"))
    for asked in ("track 8 7", "check 10 --wound-die 6", "rolloffs", "takeout --pool 30"):
        took = bench.python("-m", "brink", "odds", *asked.split())
        bench.report(f"`brink odds {asked}`", took, reference=bare)
    peer = ("icepool", bench.python(PEER, repeat=3))
    took = bench.python("-m", "brink", "odds", "grid", "--json")
    bench.report("`brink odds grid --json`", took, reference=peer, max_ratio=0.1)


def timed_changes(bench, page, button, count):
    """Each tap makes a rule set that the page has not seen."""
    runs = []
    for _ in range(count):
        page.evaluate(TIME_THE_WORK)
        bench.press(page.get_by_role("button", name=button).first)
        runs.append(page.evaluate("workTimes"))
    return runs


def bench_lab(bench):
    page = bench.phone()
    opening = bench.tap(page.get_by_role("link", name="Lab"), ".lab-map td[title]")
    bench.report("Lab: first opening, to its first cells", opening)
    page.context.close()
    for what, query, button in (
        ("a threshold moved", "", "Raise When behind by"),
        ("uneven ends", "a.ends=custom&a.npc_end=-11&a.pc_end=6", "Raise PC wins at"),
    ):
        peer = (
            "icepool, not slowed",
            bench.call(cold(icepool_track.forget, icepool_track.grid), 3),
        )
        page = bench.phone(f"#/lab/grid/{query}")
        page.get_by_role("button", name="Change these rules").click()
        page.locator("summary", has_text="Thresholds").click()
        page.wait_for_selector("[aria-busy=false]")
        runs = timed_changes(bench, page, button, 3)
        median = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
        bench.report(f"Lab: the grid, {what}", median["all"], reference=peer, max_ratio=0.5)
        bench.report("Lab: its first cells", median["first"], limit=150)
        bench.report("Lab: the longest wait for a tap meanwhile", median["blocked"], limit=50)
        page.context.close()
    page = bench.phone("#/lab/length")
    page.wait_for_selector("[aria-busy=false]")
    taps = [
        bench.tap(page.get_by_role("button", name=f"{way} NPC Trait"), "[aria-busy=false]")
        for way in ("Lower", "Lower", "Lower", "Raise", "Raise")
    ]
    bench.report("Lab: a conflict's length, for a new Trait", statistics.median(taps))
