"""Monitors on a player's phone and on the display, drawn from that seat's view alone."""

from app.monitors import asking, board, check  # noqa: F401 (a phone may be offline when it needs `check`)
from app.monitors.overview import overview
from app.monitors.sight import SEAT_VIEW, Sight
from app.monitors.turn import do, turn_parts
from app.monitors.verdict import result
from app.page import Page
from app.ui.controls import button, icon
from app.ui.dock import seat_dock
from app.ui.forms import toggle
from app.ui.lines import log
from app.ui.tree import Node, h, keep
from rules.hints import Json


def _watching(sight: Sight) -> Node:
    up = sight.turn and sight.card(sight.turn["who"])
    if not up or not sight.turn:
        return None
    heading = [h("h2.clipped", f"{up['name']}’s turn"), board.actions_left(sight.turn["actions"])]
    return h("section.turn", h("div.turn-heading", heading), classes=up["side"])


def _own_sheet(sight: Sight, sheet: Json) -> Node:
    def draw() -> Node:
        body = overview(
            sheet, sight.rules, lambda name: do("other", who=sight.seat, attribute=name)
        )
        use_dice = asking.do("use_dice", who=sight.seat)
        dice = toggle("Physical dice", sheet["physical"], use_dice, "For your attacks and checks")
        return h("section.own-sheet.stack", h("h2", sheet["name"]), dice, body)

    return keep("own sheet", (sheet, sight.rules), draw)


def screen(page: Page, view: Json) -> Node:
    if view["game"]["fight"] is None:
        return h("div.page", h("p.empty", "The GM has not set the scene yet."))
    page.ui[SEAT_VIEW] = view
    sight = Sight(page)
    lines, sheet = sight.lines(), sight.sheet(sight.seat)
    roster, panel, controls = turn_parts(sight, lines)
    if sheet and not controls:
        controls = button([icon("dices"), "Check"], do("other", who=sight.seat), "main")
    latest = result(sight, lines, "Rolls will be shown here.")
    return h(
        "div.play.monitors.fight.seated",
        h("div.stage", board.heading(sight), roster, panel or _watching(sight), latest),
        seat_dock(page, view["asks"], controls),
        h(
            "div.seat-aside",
            sheet and _own_sheet(sight, sheet),
            log(page, lines, "Nothing has happened yet."),
        ),
        classes="asked" if view["asks"] else "my-turn" if panel else None,
    )
