"""An evening of both games, for any window from tests/support/engines.py."""

import time

from tests.support.browser import LOADED_DICE
from tests.support.journeys import SCREENS

# Selenium cannot read a console, so the page keeps its own list.
NOTE_PROBLEMS = """
  window.problems = [];
  console.error = (error) => problems.push(String(error));
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));
"""
# Takes the file at the point where the browser's own download dialog would.
CATCH_DOWNLOAD = """
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => { window.downloaded = text; });
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
"""
TEXT = "document.getElementById('app').textContent"
POSITION = "document.querySelector('[role=meter]')?.getAttribute('aria-valuenow')"


class Evening:
    def __init__(self, window):
        self.window = window

    def until(self, expression):
        deadline = time.monotonic() + 30
        while not (value := self.window.run(f"return {expression}")):
            assert time.monotonic() < deadline, (expression, self.window.run(f"return {TEXT}"))
            time.sleep(0.05)
        return value

    def see(self, words):
        self.until(f"{TEXT}.includes({words!r})")

    def open(self, url):
        self.check_quiet()
        self.window.visit("about:blank")
        self.window.visit(url)
        self.window.run(NOTE_PROBLEMS + LOADED_DICE)
        self.until("performance.getEntriesByName('brink:ready').length")

    def check_quiet(self):
        assert self.window.run("return window.problems ?? []") == []

    def press(self, name, *dice):
        self.window.run(f"loadedDice.push(...{list(dice)})")
        self.window.click(f"//*[self::button or self::a][normalize-space()='{name}']")

    def begin_both_games(self, url):
        self.open(url)
        self.press("Roll", 3, 9)
        self.until(f"{POSITION} === '3'")
        self.press("Roll", 1, 9)
        self.until(f"{POSITION} === '4'")
        self.press("Undo")
        self.until(f"{POSITION} === '3'")
        self.see("90%")
        self.press("Monitors")
        self.press("Attack", 15, 5)
        self.see("Raider 1 rolls 5 against 4")

    def finish_both_games(self, url):
        """Opens the page afresh, on what `begin_both_games` left."""
        self.open(url + "#/monitors")
        self.see("Raider 1 rolls 5 against 4")
        self.press("Attack", 3, 20)
        self.see("Raider 1 takes 1 Wound and is out of action.")
        self.press("Track")
        self.until(f"{POSITION} === '3'")
        self.press("Roll", 7, 9)
        self.until(f"{POSITION} === '10'")
        self.see("Rematch")
        self.check_quiet()

    def back_up(self, file):
        self.window.run(CATCH_DOWNLOAD + "location.hash = '#/campaigns'")
        self.press("Back up")
        file.write_text(self.until("window.downloaded"))

    def restore(self, url, file):
        self.open(url + "#/campaigns")
        self.window.choose_file(file)
        self.see("is restored")

    def look_at_every_screen(self):
        for screen in SCREENS:
            title = self.window.run("return document.title")
            self.window.run(f"location.hash = {screen!r}")
            self.until(f"document.title !== {title!r}")
            assert "could not be shown" not in self.window.run(f"return {TEXT}"), screen
        self.check_quiet()
