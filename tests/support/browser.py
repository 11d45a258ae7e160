"""Drives the page in Chromium."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tooling import chromium

PHONE = (360, 640)
WIDE = (1280, 800)
# This name reaches loopback but is not a secure context, like a laptop's address on a LAN.
LAN_HOST = "laptop.test"
RESOLVER = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

# Dice take one random byte at a time, and show byte % sides + 1.
LOADED_DICE = """{
  const random = crypto.getRandomValues.bind(crypto);
  window.loadedDice ??= [];
  Crypto.prototype.getRandomValues = (bytes) => bytes.byteLength === 1 && loadedDice.length
    ? bytes.fill(loadedDice.shift() - 1) : random(bytes);
}"""
WAIT_FOR_READY = """() => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("brink:ready was not marked in two minutes")), 120_000);
  setInterval(() => {
    const failure = document.querySelector("dialog.start-failure");
    if (failure) reject(new Error(failure.innerText));
  }, 500);
  new PerformanceObserver((marks) => {
    const [ready] = marks.getEntriesByName("brink:ready");
    if (ready) resolve(ready.startTime);
  }).observe({ type: "mark", buffered: true });
})"""


@contextmanager
def launch():
    with sync_playwright() as playwright:
        arguments = [f"--host-resolver-rules={RESOLVER}", "--no-proxy-server", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=chromium.find(), args=arguments)
        yield browser
        browser.close()


def new_context(browser, size=PHONE, scheme="light", **options):
    """A device with its own storage. It has no service worker unless that is allowed."""
    viewport = {"width": size[0], "height": size[1]}
    options = {"viewport": viewport, "color_scheme": scheme, "service_workers": "block"} | options
    context = browser.new_context(**options)
    context.set_default_timeout(20_000)
    context.add_init_script(LOADED_DICE)
    return context


def wait_ready(page):
    """Wait until Python answers taps, and return when that was, in ms since navigation."""
    return page.evaluate(WAIT_FOR_READY)


def load_dice(page, faces):
    """Make the page's next secure dice show these faces."""
    page.evaluate("(faces) => { loadedDice.push(...faces) }", list(faces))


def watch(page, url, problems):
    """Append to `problems` each error, policy violation, or request to a host other than url's."""
    hosts = {urlsplit(url).hostname, None}

    def check(request):
        if urlsplit(request.url).hostname not in hosts:
            problems.append(f"asked another host: {request.url}")

    def hear(message):
        if message.type == "error":
            problems.append(f"{message.text} ({message.location.get('url', '')[:200]})")

    page.on("console", hear)
    page.on("pageerror", lambda error: problems.append(f"uncaught: {error}"))
    page.on("request", check)
    page.on("websocket", check)
