"""A campaign's own Monitors: its options, the names of its Attributes, and its target types."""

from app.monitors.frame import once, section
from app.monitors.options import rule_fields
from app.monitors.sight import game_of
from app.page import Page
from app.ui.actions import actions_of, run, then, to
from app.ui.controls import button, icon, icon_button, link
from app.ui.forms import pick, text_field
from app.ui.tree import Node, h
from rules.hints import Json
from rules.monitors.options import DEFAULT_RULES
from rules.shapes import changed
from rules.table.common import replaced
from rules.table.monitors.kinds import GAME

do = actions_of(__name__)


def _attribute(page: Page, index: int, attribute: Json) -> Node:
    is_passive = attribute["passive"]
    flip = to(do("rename", index=index, part="passive"), not is_passive)
    return h(
        "div.entry-head",
        text_field(
            page,
            f"Attribute {index + 1}",
            attribute["name"],
            do("rename", index=index, part="name"),
            "bare",
        ),
        pick("Passive", is_passive, flip, aria_label=f"Passive: {attribute['name']}"),
    )


def _type(page: Page, index: int, name: str) -> Node:
    return h(
        "div.entry-head",
        text_field(page, f"Target type {index + 1}", name, do("rename_type", index=index), "bare"),
        icon_button(
            "trash", "Remove " + name, once(run("table.remove", record=GAME, path=["types", index]))
        ),
    )


def _attributes(page: Page, attributes: list[Json]) -> Node:
    about = (
        "The article names only Ballistics: the rest are Brink’s suggestion. "
        "A new name reaches every sheet."
    )
    return [h("p.hint", about), [_attribute(page, i, each) for i, each in enumerate(attributes)]]


def _types(page: Page, types: list[str]) -> Node:
    add = run("table.insert", record=GAME, path=["types"], value=f"Type {len(types) + 1}")
    return [
        h("p.hint", "A weapon can have a different effect on each."),
        [_type(page, index, name) for index, name in enumerate(types)],
        button([icon("plus"), "Add a type"], add),
    ]


def screen(page: Page) -> Node:
    game = game_of(page)
    options = rule_fields(page, game["rules"], lambda *path: do("change", path=path))
    sections = [h("section.card.stack", h("h2", title), body) for title, body in options] + [
        section(
            page, "Attributes", game["attributes"], lambda: _attributes(page, game["attributes"])
        ),
        section(page, "Target types", game["types"], lambda: _types(page, game["types"])),
    ]
    reset = then(run("monitors.adopt", rules={}), say="The options are back at their defaults.")
    return h(
        "div.page.monitors",
        h(
            "div.row.spread",
            link([icon("back"), "Scene"], "#/monitors/scene", "quiet"),
            button("Default options", None if game["rules"] == DEFAULT_RULES.options else reset),
        ),
        h("div.masonry", sections),
    )


async def on_change(page: Page, action: Json) -> None:
    rules = replaced(game_of(page)["rules"], action["path"], action["value"])
    await page.run("monitors.adopt", {"rules": rules})


async def on_rename(page: Page, action: Json) -> None:
    attribute = changed(game_of(page)["attributes"][action["index"]], index=action["index"])
    await page.run(
        "monitors.rename_attribute", changed(attribute, **{action["part"]: action["value"]})
    )


async def on_rename_type(page: Page, action: Json) -> None:
    await page.run("monitors.rename_type", {"index": action["index"], "name": action["value"]})
