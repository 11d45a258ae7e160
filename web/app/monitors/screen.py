"""The GM's fight screen, and the way to the other parts of Monitors."""

from app.monitors import board
from app.monitors.frame import SET_ORDER, offers, toolbar
from app.monitors.sight import Sight
from app.monitors.turn import turn_parts
from app.monitors.verdict import result
from app.page import Page
from app.ui.actions import open_sheet, run
from app.ui.controls import button, icon, link, tool
from app.ui.dock import dock
from app.ui.lines import log
from app.ui.tree import Node, h

_PARTS = {
    "check": "check",
    "opposed": "opposed",
    "scene": "afterwards",
    "rules": "house_rules",
    "extra": "cast",
}
_JOIN = open_sheet("app.monitors.joining:join_sheet")
_ADD = tool("plus", "Add", _JOIN)
_HINT = "Tap a target, choose a weapon, and attack. Brink rolls the armour and keeps the count."


def _ready(sight: Sight) -> tuple[Node, Node]:
    can_start = any(card["acts"] for card in sight.cards)
    panel = h(
        "section.turn",
        h("h2", "Before the fight"),
        h("p.hint", "Add enemies and set the order, then start. Checks need no fight."),
        h(
            "div.row.even",
            button([icon("plus"), "Add combatants"], _JOIN),
            sight.cards and button([icon("order"), "Order"], SET_ORDER),
        ),
    )
    start = run("monitors.next") if can_start else None
    return panel, button([icon("play"), "Start fight"], start, "primary main")


def _decided(sight: Sight) -> Node:
    """Once one side has nobody left to take a turn."""
    sides = {card["side"] for card in sight.cards if card["body"] != "object"}
    if not sight.turn or sides == {card["side"] for card in sight.cards if card["acts"]}:
        return None
    return h(
        "div.offer", h("p", "One side has nobody left."), link("End scene…", "#/monitors/scene")
    )


def screen(page: Page) -> Node:
    part = _PARTS.get((page.route + [""])[1])
    if part:
        return page.module("app.monitors." + part).screen(page)
    sight = Sight(page)
    lines = sight.lines()
    roster, panel, controls = turn_parts(sight, lines)
    if panel is None:
        panel, controls = _ready(sight)
    offered = offers([(card["key"], card) for card in sight.cards if card["offer"]])
    return h(
        "div.play.monitors.fight",
        h(
            "div.stage",
            toolbar("#/monitors", _ADD),
            offered or _decided(sight),
            board.heading(sight),
            roster,
            panel,
            result(sight, lines, _HINT),
        ),
        dock(page, controls),
        log(page, lines, "The fight will be listed here."),
    )
