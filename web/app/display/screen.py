"""The display in a second window. It reads the same storage as the GM's, so it needs no network."""

from app.page import Page
from app.ui.actions import actions_of
from app.ui.controls import icon_button
from app.ui.tree import Node, h
from rules.hints import Json
from rules.table import DISPLAY, seats

do = actions_of(__name__)


def framed(page: Page, view: Json) -> Node:
    return h(
        "div.display",
        page.module(f"app.{view['system']}.seat").screen(page, view),
        h("div.corner", icon_button("fullscreen", "Full screen", do("fullscreen"))),
    )


def screen(page: Page) -> Node:
    return framed(page, seats.view(page.table, DISPLAY))


async def on_fullscreen(page: Page, _: Json) -> None:
    await page.host.call("fullscreen")
