"""The Monitors cast: the list of sheets, and one sheet to play from or edit."""

from app.monitors.condition import condition_fields
from app.monitors.editor import editor
from app.monitors.frame import offers, once, sheet_address
from app.monitors.joining import summary
from app.monitors.overview import overview
from app.monitors.sight import Sight, game_of
from app.page import Page
from app.ui.actions import actions_of, open_sheet, run, then
from app.ui.controls import button, icon, link, tool
from app.ui.forms import add_button, item
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.shapes import changed
from rules.table.monitors.kinds import EXTRA, NPC, PC, SHEET
from rules.table.monitors.sheets import new_sheet

do = actions_of(__name__)
_LIST = "#/cast/monitors"
_PICTURES = {"creature": "person", "vehicle": "vehicle", "object": "object"}
_GROUPS = (
    ("The squad", "New character", {"side": PC}),
    ("Enemies and others", "New enemy", {"side": NPC, "stock": True, "pool": 2}),
    (
        "Vehicles and objects",
        "New vehicle",
        {"side": NPC, "body": "vehicle", "pool": 5, "armour": 12},
    ),
)


def _row(key: str, sheet: Json) -> Node:
    picture = (
        "hidden" if sheet["side"] == NPC and sheet["secret"] != "none" else _PICTURES[sheet["body"]]
    )
    return item(picture, sheet["name"], summary(sheet), sheet_address(key))


def _list(page: Page) -> Node:
    game_of(page)
    groups: list[list[Node]] = [[], [], []]
    for key, sheet in page.table.records.all(SHEET):
        group = 2 if sheet["body"] != "creature" else 0 if sheet["side"] == PC else 1
        groups[group].append(_row(key, sheet))
    sections = [
        h(
            "section.stack",
            h("h2", title),
            h("ul.list", rows) if rows else None,
            add_button(new, do("create", name=new, fields=fields)),
        )
        for (title, new, fields), rows in zip(_GROUPS, groups)
    ]
    about = (
        "The first sheets, their weapons and most Attributes’ names are Brink’s own suggestions."
    )
    return h("div.page.monitors", h("div.columns", sections), h("p.hint", about))


def _play(page: Page, sight: Sight, key: str, sheet: Json) -> Node:
    def roll(name: str) -> Json:
        return {"do": "app.monitors.check:prepare", "who": key, "attribute": name}

    condition = condition_fields(page, key, sheet, sight.rules, in_order=sight.is_in_order(key))
    join = then(run("monitors.join", character=key), say=f"{sheet['name']} joins the fight.")
    return h(
        "div.sheet-columns",
        h(
            "section.stack",
            keep(
                "overview",
                (key, sheet, sight.rules),
                lambda: h("div.stack", overview(sheet, sight.rules, roll)),
            ),
        ),
        h(
            "div.stack",
            h("section.card.stack", h("h3", "Wounds and effects"), condition),
            sheet["notes"] and h("p.card.notes", sheet["notes"]),
            not sight.card(key) and button([icon("crosshair"), "Add to the fight"], once(join)),
        ),
    )


def _sheet(page: Page, key: str, *, is_editing: bool) -> Node:
    sight = Sight(page)
    sheet, address, is_cast = sight.sheet(key), sheet_address(key), key.startswith(SHEET)
    back = link(icon("back"), _LIST if is_cast else "#/monitors", "quiet square", aria_label="Back")
    if sheet is None:
        return h(
            "div.page",
            h("div.empty", h("p", "That sheet is no longer here."), link("The cast", _LIST)),
        )
    if is_editing:
        tools = [
            tool("copy", "Copy", once(do("copy", character=key))),
            is_cast and tool("trash", "Delete", do("delete", character=key)),
            link("Done", address, "primary"),
        ]
    else:
        send = tool("send", "Send", open_sheet("app.travel.send:send_sheet", character=key))
        tools = [is_cast and send, link([icon("pencil"), "Edit"], address + "/edit")]
    return h(
        "div.page.monitors",
        h("div.sheet-heading", back, h("h2.clipped", sheet["name"]), tools),
        offers([(key, sheet)]),
        editor(page, key, sheet, game_of(page)) if is_editing else _play(page, sight, key, sheet),
    )


def screen(page: Page) -> Node:
    """At `#/cast/monitors[/<id>[/edit]]`, or `#/monitors/extra/<id>[/edit]` for a copy."""
    route = page.route + ["", "", ""]
    if not route[2]:
        return _list(page)
    kind = SHEET if route[0] == "cast" else EXTRA
    return _sheet(page, f"{kind}:{route[2]}", is_editing=route[3] == "edit")


async def _add(page: Page, sheet: Json) -> None:
    entry = await page.run("monitors.add_character", {"sheet": sheet})
    page.go(sheet_address(entry["facts"]["character"]) + "/edit")


async def on_create(page: Page, action: Json) -> None:
    game, fields = await page.loaded(lambda: game_of(page)), action["fields"]
    sheet = changed(new_sheet(game, action["name"], fields["side"]), **fields)
    await _add(
        page,
        changed(sheet, type="Machine")
        if "body" in fields and "Machine" in game["types"]
        else sheet,
    )


async def on_copy(page: Page, action: Json) -> None:
    sheet = await page.loaded(lambda: page.table.records.get(action["character"]))
    await _add(page, changed(sheet, name=sheet["name"][:73] + " (copy)"))


async def on_delete(page: Page, action: Json) -> None:
    entry = await page.run("monitors.delete_character", {"character": action["character"]})
    page.go(_LIST)
    page.say(f"Deleted {entry['facts'].get('name', 'the sheet')}.", undo=True)
