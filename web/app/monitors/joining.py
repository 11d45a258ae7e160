"""Adding combatants: the cast, copies of an enemy, or one made up on the spot."""

from app.monitors.changes import counted
from app.monitors.combatant import SECRETS
from app.monitors.frame import once
from app.monitors.sight import game_of
from app.monitors.wording import sentence
from app.page import Page
from app.ui.actions import actions_of
from app.ui.controls import button, link
from app.ui.forms import choice, folded, item, number_field, text_field
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.shapes import LABEL, changed
from rules.table.monitors.kinds import HIGHEST, NPC, PC, SHEET
from rules.table.monitors.roster import MOST_COPIES
from rules.table.monitors.sheets import new_sheet, parts_of

do = actions_of(__name__)
_FORM = "monitors.joining"
_BLANK: Json = {"copies": 1, "secret": "none", "name": "", "value": 10, "pool": 2, "armour": 5}


def summary(sheet: Json) -> str:
    """A line that tells one sheet from another in a list."""
    parts = parts_of(sheet)
    pool, lost = sum([p["pool"] for p in parts]), sum([p["wounds"] for p in parts])
    words = [(f"{pool - lost} of " if lost else "") + counted(pool, "Wound")]
    words.append(
        counted(len(parts), "component") if sheet["components"] else f"Armour {sheet['armour']}"
    )
    return " · ".join(words + [each["name"] for each in sheet["effects"] or sheet["weapons"]][:2])


def join_sheet(page: Page, _: Json) -> tuple[str, Node]:
    records, form = page.table.records, page.ui.get(_FORM, _BLANK)
    order = records.get(game_of(page)["fight"])["order"]
    absent = [(key, sheet) for key, sheet in records.all(SHEET) if key not in order]

    def number(label: str, part: str, low: int, high: int) -> Node:
        return number_field(page, label, form[part], do("choose", part=part), low, high, "inline")

    def row(key: str, sheet: Json) -> Node:
        many = f" ×{form['copies']}" if sheet["side"] == NPC and form["copies"] > 1 else ""
        return item(
            "plus",
            sheet["name"] + many,
            summary(sheet),
            once(do("join", character=key, side=sheet["side"])),
        )

    def cast() -> Node:
        rows = [
            row(key, sheet) for side in (PC, NPC) for key, sheet in absent if sheet["side"] == side
        ]
        return h("ul.list", rows) if rows else h("p.muted", "The whole cast is already here.")

    return "Add to the fight", [
        number("Copies of an enemy", "copies", 1, MOST_COPIES),
        choice(
            "Hide enemies from the players", form["secret"], SECRETS, do("choose", part="secret")
        ),
        keep("absent", (absent, form["copies"]), cast),
        folded(
            "Make up an enemy",
            text_field(page, "Name", form["name"], do("choose", part="name"), placeholder="Enemy"),
            number("Attributes", "value", 0, HIGHEST),
            number("Wound pool", "pool", 1, HIGHEST),
            number("Armour", "armour", 0, HIGHEST),
            button("Add enemy", once(do("join", character=None, side=NPC)), "primary"),
        ),
        link("Edit the cast", "#/cast/monitors", "quiet"),
    ]


def on_choose(page: Page, action: Json) -> None:
    value = LABEL(action["value"]) if action["part"] == "name" else action["value"]
    page.ui[_FORM] = changed(page.ui.get(_FORM, _BLANK), **{action["part"]: value})


async def on_join(page: Page, action: Json) -> None:
    if page.errors:
        return
    form, joining = page.ui.get(_FORM, _BLANK), {"character": action["character"]}
    if action["side"] == NPC:
        joining.update(copies=form["copies"] if form["copies"] > 1 else 0, secret=form["secret"])
    if not action["character"]:
        sheet = new_sheet(game_of(page), form["name"] or "Enemy", NPC, form["value"])
        joining["sheet"] = changed(sheet, pool=form["pool"], armour=form["armour"])
    entry = await page.run("monitors.join", joining)
    page.ui[_FORM] = changed(form, copies=1)
    page.say(sentence(entry), undo=True)
