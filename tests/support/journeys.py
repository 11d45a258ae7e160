"""Short visits to the page, shared by the tests of each way of running it."""

from playwright.sync_api import expect

from tests.support.browser import load_dice, wait_ready

# Goes to a screen, and gives the ms until it is painted.
OPEN_SCREEN = """(hash) => new Promise((resolve, reject) => {
  const [start, title] = [performance.now(), document.title];
  const painted = () => resolve(performance.now() - start);
  new PerformanceObserver(() => {
    const isOpen = document.title !== title && !document.querySelector("#app .loading");
    if (isOpen) requestAnimationFrame(() => setTimeout(painted));
  }).observe({ type: "mark" });
  setTimeout(() => reject(new Error(`${hash} was not drawn`)), 60_000);
  location.hash = hash;
})"""
SCREENS = [
    "#/check",
    "#/monitors",
    "#/cast",
    "#/lab",
    "#/more",
    "#/share",
    "#/campaigns",
    "#/history",
    "#/dice",
    "#/rules",
    "#/display",
]


def wait_until_stored(page):
    """Wait until the service worker holds the whole site and answers for this page."""
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)


def roll_and_expect(page, dice, position):
    load_dice(page, dice)
    page.get_by_role("button", name="Roll", exact=True).click()
    expect_position(page, position)


def expect_position(page, position):
    track = page.get_by_role("meter", name="Conflict track")
    expect(track).to_have_attribute("aria-valuenow", str(position))


def play_a_conflict(page):
    """Barry beats Bud in two rounds, with a reload between them."""
    roll_and_expect(page, [3, 9], 3)
    page.reload()
    wait_ready(page)
    expect_position(page, 3)
    roll_and_expect(page, [7, 9], 10)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()


def open_screen(page, screen):
    page.evaluate(OPEN_SCREEN, screen)
    expect(page.get_by_text("This screen could not be shown")).to_have_count(0)
