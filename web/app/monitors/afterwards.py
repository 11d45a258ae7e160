"""The scene as a whole: ending it, downtime, and what everyone carries out of it."""

from app.monitors.board import condition
from app.monitors.frame import offers, once, sheet_address, toolbar
from app.monitors.sight import Sight
from app.monitors.wording import sentence
from app.page import Page
from app.ui.actions import actions_of, edit, run, set_ui, then
from app.ui.controls import button, icon
from app.ui.forms import item, number_field, text_field
from app.ui.tree import Node, h
from rules.hints import Json
from rules.table.monitors.kinds import SHEET
from rules.table.monitors.sheets import is_wounded
from rules.table.monitors.views import open_card

do = actions_of(__name__)
_TICKS = "monitors.downtime"


def _mend(key: str, name: str) -> Node:
    act = once(then(run("monitors.mend", who=key), say=f"{name} is healed of all Wounds."))
    return button(
        [icon("heal"), h("span", "Heal")], act, "tool", aria_label=f"Heal {name}’s Wounds"
    )


def _carrying(sight: Sight, cast: list[tuple[str, Json]]) -> Node:
    rows = [
        h(
            "li",
            h(
                "a.item",
                h(
                    "span.grow.standing",
                    h("strong", sheet["name"]),
                    condition(open_card(sheet, sight.rules), is_gm=False),
                ),
                href=sheet_address(key),
                classes=sheet["side"],
            ),
            is_wounded(sheet) and _mend(key, sheet["name"]),
        )
        for key, sheet in cast
        if sheet["effects"] or is_wounded(sheet)
    ]
    return h(
        "section.stack",
        h("h2", "Carried into the next fight"),
        h("ul.list", rows)
        if rows
        else h("p.empty", "Nobody in the cast has a Wound or an effect."),
    )


def screen(page: Page) -> Node:
    sight = Sight(page)
    fight, cast, ticks = sight.fight, page.table.records.all(SHEET), page.ui.get(_TICKS, 3)
    scene = h(
        "section.card.stack",
        h(
            "div.fields",
            text_field(page, "Scene", fight["name"], edit(sight.scene, "name"), "scene-name"),
            fight["round"]
            and number_field(page, "Round", fight["round"], edit(sight.scene, "round"), 1, 9999),
        ),
        button(
            [icon("flag"), "End scene"],
            once(do("pass", command="monitors.end_scene", given={})),
            "primary",
        ),
        h(
            "p.hint",
            "One Tick passes. The squad goes on to a new scene with its Wounds and effects.",
        ),
        h(
            "div.no-roll",
            number_field(page, "Ticks", ticks, set_ui(_TICKS), 1, 999),
            button(
                [icon("hourglass"), "Downtime"],
                once(do("pass", command="monitors.downtime", given={"ticks": ticks})),
            ),
        ),
    )
    more = h(
        "ul.list",
        item("sliders", "House rules", "Options, Attributes and target types", "#/monitors/rules"),
        item("users", "The cast", "Sheets, enemies and vehicles", "#/cast/monitors"),
    )
    return h(
        "div.page.monitors",
        toolbar("#/monitors/scene"),
        offers(list(cast), len(cast)),
        h("div.columns", scene, _carrying(sight, cast), more),
    )


async def on_pass(page: Page, action: Json) -> None:
    if not page.errors:
        page.say(sentence(await page.run(action["command"], action["given"])), undo=True)
