"""The Conflict Track on a player's phone and on the display, drawn only from a seat's view."""

from app.page import Page
from app.track import board, check_form
from app.track.odds import is_known, odds_bar
from app.ui.actions import actions_of, run, set_ui
from app.ui.controls import tool
from app.ui.dock import roll_button, seat_dock
from app.ui.forms import choice, empty
from app.ui.lines import log
from app.ui.tree import Node, h
from rules.errors import BrinkError
from rules.hints import Json
from rules.shapes import changed
from rules.table.track.checks import modified
from rules.table.track.kinds import conflict_of
from rules.track import Rules

do = actions_of(__name__)
_PARTS = (("conflict", "The conflict"), ("sheet", "My sheet"))
_PART, _LAST_ASK, _IS_CHECKING = "seat_part", "seat_ask", "seat_is_checking"


def _conflict(page: Page, view: Json, switch: Node) -> Node:
    game = view["game"]
    record, lines = game["conflict"], game["log"]
    conflict = conflict_of(record)
    if game["check_is_latest"]:
        latest = check_form.last_check(game["checks"])
    else:
        latest = board.last_round(record, conflict, lines, is_known=is_known(record))
    is_idle = game["sheet"] is not None and not view["asks"]
    is_mine = any(ask["mine"] for ask in view["asks"])
    stage = h(
        "div.stage",
        switch,
        board.table_top(record, conflict, {}),
        latest,
        board.ending(record) if record["result"] else odds_bar(page, record, conflict),
        classes="asked" if is_mine else "waiting" if is_idle or view["asks"] else None,
    )
    chart = board.path_chart(record, conflict, lines)
    return [
        stage,
        seat_dock(page, view["asks"], is_idle and h("p.asking", "Waiting for the GM")),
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
    target = modified(asked) + sheet["behind"]
    stage = h(
        "div.stage.checking",
        switch,
        check_form.sheet_picks(form, sheet, asked["trait_name"]),
        check_form.difficulty_field(page, form, "inline"),
        check_form.chance(asked, sheet["behind"], target, Rules(ten_fails=sheet["ten_fails"])),
        check_form.last_check(lines),
    )
    check = changed(asked, who=view["seat"])
    controls = [
        tool("keypad", "My dice", do("own_die", check=check)),
        roll_button(run("track.check", **check), "Roll a check"),
    ]
    return [
        stage,
        seat_dock(page, view["asks"], controls),
        log(page, lines, "Checks will be listed here."),
    ]


async def on_own_die(page: Page, action: Json) -> None:
    page.prefer("own_dice", True)
    page.ui[_IS_CHECKING] = True
    try:
        await page.run("track.check", changed(action["check"], physical=True))
    except BrinkError:
        page.ui[_IS_CHECKING] = False
        raise


def _part(page: Page, asks: list[Json]) -> str:
    """A die that the GM asks for turns the phone to the conflict, where its result will be."""
    mine = [ask["id"] for ask in asks if ask["mine"]][:1]
    if mine and mine != page.ui.get(_LAST_ASK) and not page.ui.pop(_IS_CHECKING, False):
        page.ui[_PART] = "conflict"
    page.ui[_LAST_ASK] = mine
    part: str = page.ui.get(_PART, "conflict")
    return part


def screen(page: Page, view: Json) -> Node:
    if view["game"]["conflict"] is None:
        return h("div.page", empty("The GM has not begun a conflict yet."))
    has_sheet = view["game"]["sheet"] is not None
    part = _part(page, view["asks"]) if has_sheet else "conflict"
    switch = has_sheet and choice("Show", part, _PARTS, set_ui(_PART), "bare")
    return h("div.play.seat", (_sheet if part == "sheet" else _conflict)(page, view, switch))
