"""Short visits to the page, shared by the tests of each way of running it."""

SCREENS = [
    "#/check",
    "#/monitors",
    "#/cast",
    "#/lab",
    "#/more",
    "#/share",
    "#/campaigns",
    "#/dice",
    "#/rules",
    "#/display",
]


def wait_until_stored(page):
    """Wait until the service worker holds the whole site and answers for this page."""
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
