"""Firefox and WebKit at one table with Chromium, as a player and as the GM."""

import pytest
from playwright.sync_api import expect

from tests.support import engines
from tests.support.sharing import BuiltInRelay, button, link_of, share

LINK = "//input[@aria-label='Link for Barry']"


def press(window, name):
    window.click(f"//*[self::a or self::button][normalize-space()='{name}']")


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_another_engine_joins_a_table_and_shares_one(engine, open_page):
    with BuiltInRelay().start() as relay, engine() as window:
        page = open_page("#/share", url=relay.site)
        share(page, relay)
        window.visit(relay.site + link_of(page, "Barry"))
        expect(page.get_by_text("Connected", exact=True)).to_be_visible()
        page.get_by_role("link", name="Play").click()
        button(page, "Roll").click()
        press(window, "Roll")
        expect(page.get_by_role("log")).to_contain_text("R1")

        window.visit(relay.site + "#/share")
        press(window, "Share table")
        window.click(LINK)
        page.goto(window.run("return document.activeElement.value"))
        expect(page.get_by_text("Live")).to_be_visible()
        press(window, "Play")
        press(window, "Roll")
        button(page, "Roll").click()
        expect(page.get_by_role("log")).to_contain_text("R1")
        page.close()
