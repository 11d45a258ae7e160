"""The Conflict Track cast: everyone's Traits, each two taps from a check or a conflict."""

from app.page import Page
from app.track import sheet as editor
from app.track.casting import found, trait_buttons
from app.ui.actions import actions_of, open_sheet
from app.ui.controls import chip, icon
from app.ui.forms import add_button, empty
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.table.track.kinds import CHARACTER
from rules.track import NPC, PC

do = actions_of(__name__)
_NEW_NAMES = {PC: "New character", NPC: "New NPC"}


def _card(key: str, sheet: Json) -> Node:
    def use(trait: Json) -> Json:
        return open_sheet("app.track.casting:trait_sheet", character=key, trait_name=trait["name"])

    is_secret = sheet["side"] == NPC and sheet["secret"] != "none"
    heading = h(
        "a.item",
        h("h3.grow", sheet["name"]),
        is_secret and chip("Secret", "secret", "hidden"),
        chip(sheet["side"].upper()),
        icon("pencil"),
        href=editor.address(key),
    )
    return h(
        "section.card.character", heading, trait_buttons(sheet, use), classes=sheet["side"], key=key
    )


def screen(page: Page) -> Node:
    if len(page.route) > 2:
        return editor.screen(page, f"{CHARACTER}:{page.route[2]}")
    cast = page.table.records.all(CHARACTER)
    cast = [each for side in (PC, NPC) for each in cast if each[1]["side"] == side]

    def card(key: str, sheet: Json) -> Node:
        return keep(key, sheet, lambda: _card(key, sheet))

    add = h(
        "div.row",
        add_button("Player character", do("add", side=PC), "primary"),
        add_button("NPC", do("add", side=NPC)),
    )
    about = "Characters keep their Traits and equipment from one scene to the next."
    return h(
        "div.page",
        h("h2.unseen", "Conflict Track characters"),
        [add, found(page, cast, lambda shown: h("div.columns", [card(*each) for each in shown]))]
        if cast
        else empty(about, add),
    )


async def on_add(page: Page, action: Json) -> None:
    side = action["side"]
    sheet = {"name": _NEW_NAMES[side], "side": side, "traits": [{"name": "Fighting", "value": 5}]}
    entry = await page.run("track.add_character", {"sheet": sheet})
    page.go(editor.address(entry["facts"]["character"]))
