"""A Conflict Track character's sheet."""

from app.page import Page
from app.track.casting import trait_buttons
from app.track.setup import SECRETS
from app.ui.actions import actions_of, edit, open_sheet, run, then
from app.ui.controls import icon, icon_button, link, tool
from app.ui.forms import add_button, choice, empty, number_field, text_field
from app.ui.tree import Node, h
from rules.hints import Json
from rules.shapes import changed
from rules.table.track.kinds import HIGHEST_TRAIT
from rules.track import NPC, PC

do = actions_of(__name__)
_LIST = "#/cast/track"
_SIDES = ((PC, "Player character"), (NPC, "NPC"))


def address(key: str) -> str:
    return _LIST + "/" + key.split(":")[1]


def _named_numbers(
    page: Page, key: str, sheet: Json, field: str, what: str, span: tuple[int, int, int]
) -> Node:
    """`span` is the lowest, the usual and the highest value."""

    def row(place: int, each: Json) -> Node:
        remove = then(
            run("table.remove", record=key, path=[field, place]), say=each["name"] + " is removed."
        )
        return h(
            "div.fields.named",
            text_field(
                page,
                f"Name of {what} {place + 1}",
                each["name"],
                edit(key, field, place, "name"),
                "bare",
            ),
            number_field(
                page,
                each["name"],
                each["value"],
                edit(key, field, place, "value"),
                span[0],
                span[2],
                "bare",
            ),
            icon_button("trash", "Remove " + each["name"], remove),
        )

    taken = [each["name"] for each in sheet[field]]
    name = next(n for n in (f"{what} {i + 1}" for i in range(len(taken), 200)) if n not in taken)
    add = run("table.insert", record=key, path=[field], value={"name": name, "value": span[1]})
    return [
        [row(place, each) for place, each in enumerate(sheet[field])],
        add_button("Add " + what, add),
    ]


def screen(page: Page, key: str) -> Node:
    sheet = page.table.records.find(key)
    if sheet is None:
        return h(
            "div.page.narrow",
            empty(
                "This character is not in the campaign.", link("Go to the cast", _LIST, "primary")
            ),
        )

    def check(trait: Json) -> Json:
        return {"do": "app.track.check:prepare", "who": key, "trait_name": trait["name"]}

    about = h(
        "section.card.stack",
        text_field(page, "Name", sheet["name"], edit(key, "name")),
        choice("Side", sheet["side"], _SIDES, edit(key, "side"), "bare"),
        sheet["side"] == NPC
        and choice("Players see", sheet["secret"], SECRETS, edit(key, "secret")),
        sheet["traits"]
        and h("div.field", h("span.label", "Make a check"), trait_buttons(sheet, check)),
    )
    traits = h(
        "section.card.stack",
        h("h3", "Traits"),
        h("p.hint", "5 is Average, 6 Good, 7 Very Good, 8 Outstanding and 9 Legendary."),
        _named_numbers(page, key, sheet, "traits", "Trait", (1, 5, HIGHEST_TRAIT[sheet["side"]])),
    )
    equipment = h(
        "section.card.stack",
        h("h3", "Equipment"),
        h("p.hint", "Each item is a modifier that can be switched on for a roll."),
        _named_numbers(page, key, sheet, "equipment", "Item", (-20, 1, 20)),
        text_field(page, "Notes", sheet["notes"], edit(key, "notes"), rows=3),
    )
    return h(
        "div.page",
        h(
            "div.row.heading",
            link(icon("back"), _LIST, "quiet square", aria_label="Back to the cast"),
            h("h2.grow.clipped", sheet["name"]),
            tool("copy", "Copy", do("copy", key=key, single=True)),
            tool("trash", "Delete", do("delete", key=key)),
            tool("send", "Send", open_sheet("app.travel.send:send_sheet", character=key)),
        ),
        h("div.columns", about, traits, equipment),
    )


async def on_copy(page: Page, action: Json) -> None:
    sheet = await page.loaded(lambda: page.table.records.get(action["key"]))
    entry = await page.run(
        "track.add_character", {"sheet": changed(sheet, name=sheet["name"][:73] + " (copy)")}
    )
    page.go(address(entry["facts"]["character"]))


async def on_delete(page: Page, action: Json) -> None:
    entry = await page.run("track.delete_character", {"character": action["key"]})
    page.go(_LIST)
    page.say(entry["facts"]["name"] + " is deleted.", undo=True)
