"""A shared table on loopback: a GM and eight players in one group conflict."""

import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect

from tests.support import browser
from tests.support.sharing import MOSQUITTO, BuiltInRelay, Mosquitto, button, link_of, share

NAMES = ["Barry"] + [f"Player {n}" for n in range(2, 9)]
TAPS = 20
# Nine screens share this computer: the last animation, and the retained views, finish first.
SETTLE_MS = 1300
# The clock time of each tap, of each change to the last round, and of the frame that shows it.
STOPWATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  const lines = () => document.querySelector(".last-round")?.textContent;
  addEventListener("click", ({ timeStamp }) => {
    globalThis.tappedAt = performance.timeOrigin + timeStamp;
  }, true);
  globalThis.arm = () => {
    const before = lines();
    globalThis.shownAt = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (lines() === before) return;
        observer.disconnect();
        const drawn = now();
        const finish = () => resolve([drawn, now()]);
        requestAnimationFrame(() => scheduler.postTask(finish, { priority: "user-blocking" }));
      });
      const changes = { subtree: true, childList: true, characterData: true };
      observer.observe(document.getElementById("app"), changes);
    });
  };
}"""
COUNT_BYTES = """{
  const { send } = WebSocket.prototype;
  globalThis.sentBytes = 0;
  WebSocket.prototype.send = function (data) {
    sentBytes += data.byteLength;
    return send.call(this, data);
  };
}"""
# The page goes on hearing and thinking, but leaves the cores to the others while they are timed.
HOLD_DRAWING = """() => {
  const { draw } = brink;
  const held = [];
  brink.draw = (frame) => held.push(frame);
  globalThis.drawAgain = () => {
    brink.draw = draw;
    held.forEach(draw);
  };
}"""
PLAY_ON = """async (count) => {
  for (let n = 0; n < count; n++) {
    performance.clearMarks("brink:drawn");
    brink.python(JSON.stringify({ do: "run", command: "track.check", with: {} }));
    while (!performance.getEntriesByName("brink:drawn").length) {
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}"""
WHEN_LIVE = """() => new Promise((resolve) => {
  const look = () => document.querySelector(".share-bar.live + .play")
    ? resolve(performance.now()) : setTimeout(look, 5);
  look();
})"""


def send(page, command, **arguments):
    action = {"do": "run", "command": command, "with": arguments}
    page.evaluate("(action) => brink.python(JSON.stringify(action))", action)


def seat_everyone(bench, relay, stack):
    def device():
        context = browser.new_context(bench.browser)
        context.add_init_script(COUNT_BYTES)
        context.add_init_script('localStorage.setItem("brink:prefer:quiet_until", "1e15")')
        return stack.enter_context(context)

    gm = bench.page("#/share", device(), relay.site)
    share(gm, relay, NAMES[1:])
    phones = [bench.page(link_of(gm, name), device(), relay.site) for name in NAMES]
    expect(gm.get_by_text("Connected", exact=True)).to_have_count(len(NAMES))
    gm.get_by_role("link", name="Play").click()
    for page in [gm, *phones]:
        page.evaluate(STOPWATCH)
    return gm, phones


def reach(bench, pages, tapped):
    """Ms from a tap until all `pages` have it, all show it, and the tapped one shows it."""
    for page in pages:
        page.evaluate("arm()")
    bench.press(tapped)  # and then keep quiet: asking the pages anything would take a core
    start = tapped.page.evaluate("tappedAt")
    had, shown = zip(*[page.evaluate("shownAt") for page in pages], strict=True)
    return max(had) - start, max(shown) - start, shown[pages.index(tapped.page)] - start


def play_round(bench, gm, phones, unseen=()):
    """Times the tap that completes a round of nine dice. Undoing it keeps the conflict open.

    The `unseen` phones draw nothing meanwhile.
    """
    button(gm, "Roll").click()
    for phone in phones[1:]:
        phone.wait_for_selector(".yours")
        phone.evaluate("document.querySelector('.dock .main').click()")
    expect(gm.locator(".asking")).to_have_text("Waiting for Barry")
    gm.wait_for_timeout(SETTLE_MS)
    screens = [page for page in [gm, *phones] if page not in unseen]
    for phone in unseen:
        phone.evaluate(HOLD_DRAWING)
    had, by_player, _ = reach(bench, screens, button(phones[0], "Roll"))
    gm.wait_for_timeout(SETTLE_MS)
    by_gm = reach(bench, screens, button(gm, "Undo"))[1:]
    for phone in unseen:
        phone.evaluate("drawAgain()")
    return had, by_player, *by_gm


def bytes_per_seat(gm, phones):
    gm.wait_for_timeout(2000)
    sizes = []
    for _ in range(9):
        before = gm.evaluate("sentBytes")
        send(gm, "track.check")
        gm.wait_for_function(f"() => sentBytes > {before} + 200 * {len(phones)}")
        gm.wait_for_timeout(100)
        sizes.append((gm.evaluate("sentBytes") - before) / len(phones))
    return statistics.median(sizes)


def measure(bench, name, relay):
    with ExitStack() as stack:
        gm, phones = seat_everyone(bench, stack.enter_context(relay.start()), stack)
        rounds = [play_round(bench, gm, phones) for _ in range(TAPS)]
        had, by_player, by_gm, own = zip(*rounds, strict=True)
        bench.report(f"{name}: a player's tap in 9 pages, before they paint, p95", bench.p95(had))
        bench.report(f"{name}: a player's tap on 9 screens, p95", bench.p95(by_player), limit=150)
        bench.report(f"{name}: the GM's tap on 9 screens, p95", bench.p95(by_gm), limit=150)
        bench.report(f"{name}: the GM's tap on their own screen, p95", bench.p95(own), limit=50)
        rounds = [play_round(bench, gm, phones, phones[1:-1]) for _ in range(TAPS)]
        by_player = [times[1] for times in rounds]
        bench.report(f"{name}: a player's tap when only 3 of the 9 draw, p95", bench.p95(by_player))
        rejoins = []
        for phone in phones[:5]:
            phone.reload(wait_until="commit")
            rejoins.append(phone.evaluate(WHEN_LIVE))
        bench.report(f"{name}: a phone reloads and is live", statistics.median(rejoins), limit=1000)
        gm.evaluate(PLAY_ON, 20)
        early = bytes_per_seat(gm, phones)
        gm.evaluate(PLAY_ON, 1000)
        bench.report(
            f"{name}: a seat's message for a check, 1,000 actions later",
            bytes_per_seat(gm, phones),
            "B",
            reference=("before", early),
            max_ratio=1.1,
        )


def bench_share_built_in(bench):
    measure(bench, "Built-in relay", BuiltInRelay())


def bench_share_mosquitto(bench):
    if MOSQUITTO:
        with tempfile.TemporaryDirectory() as folder:
            measure(bench, "Mosquitto", Mosquitto(bench.url, Path(folder)))
