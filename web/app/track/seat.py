"""The Conflict Track on a player's phone and on the display, drawn only from a seat's view."""

from app.page import Page
from app.track import board, check_form
from app.track.odds import is_known, odds_bar
from app.ui.actions import prefer, run, set_ui, to
from app.ui.controls import tool
from app.ui.dock import roll_button, seat_dock
from app.ui.forms import choice, empty
from app.ui.lines import log
from app.ui.tree import Node, h
from rules.hints import Json
from rules.shapes import changed
from rules.table.track.checks import modified
from rules.table.track.kinds import conflict_of
from rules.track import Rules

_PARTS = (("conflict", "The conflict"), ("sheet", "My sheet"))


def _conflict(page: Page, view: Json, switch: Node) -> Node:
    game = view["game"]
    record, lines = game["conflict"], game["log"]
    conflict = conflict_of(record)
    if game["check_is_latest"]:
        latest = check_form.last_check(game["checks"])
    else:
        latest = board.last_round(record, conflict, lines, is_known=is_known(record))
    stage = h(
        "div.stage.asked" if view["asks"] else "div.stage",
        switch,
        board.table_top(record, conflict, {}),
        latest,
        board.ending(record) if record["result"] else odds_bar(page, record, conflict),
    )
    chart = board.path_chart(record, conflict, lines)
    return [
        stage,
        seat_dock(page, view["asks"]),
        log(page, lines, "Nothing has been rolled yet.", chart),
    ]


def _sheet(page: Page, view: Json, switch: Node) -> Node:
    sheet, lines = view["game"]["sheet"], view["game"]["checks"]
    if not sheet["traits"]:
        return [
            h("div.stage", switch, empty("The GM has not given you any Traits yet.")),
            seat_dock(page, view["asks"]),
        ]
    form = check_form.form_of(page)
    asked = check_form.from_sheet(form, sheet)
    own_dice = page.preference("own_dice", False)
    target = modified(asked) + sheet["behind"]
    stage = h(
        "div.stage.checking",
        switch,
        check_form.sheet_picks(form, sheet, asked["trait_name"]),
        check_form.difficulty_field(page, form, "inline"),
        check_form.chance(asked, sheet["behind"], target, Rules(ten_fails=sheet["ten_fails"])),
        check_form.last_check(lines),
    )
    roll = run("track.check", **changed(asked, who=view["seat"], physical=own_dice))
    swap = tool(
        "keypad" if own_dice else "dices",
        "My dice" if own_dice else "Brink’s dice",
        to(prefer("own_dice"), not own_dice),
    )
    return [
        stage,
        seat_dock(page, view["asks"], [swap, roll_button(roll)]),
        log(page, lines, "Checks will be listed here."),
    ]


def screen(page: Page, view: Json) -> Node:
    if view["game"]["conflict"] is None:
        return h("div.page", empty("The GM has not begun a conflict yet."))
    has_sheet = view["game"]["sheet"] is not None
    part = page.ui.get("seat_part", "conflict") if has_sheet else "conflict"
    switch = has_sheet and choice("Show", part, _PARTS, set_ui("seat_part"), "bare")
    return h("div.play.seat", (_sheet if part == "sheet" else _conflict)(page, view, switch))
