"""Editing a sheet."""

from app.monitors.combatant import table_fields
from app.monitors.frame import once, section
from app.monitors.items import edit_item
from app.monitors.weapons import weapon_fields
from app.page import Page
from app.ui.actions import edit, run
from app.ui.controls import icon_button, link
from app.ui.forms import add_button, choice, kept_fields, number_field, select, text_field, toggle
from app.ui.tree import Node, h
from rules.hints import Callable, Json
from rules.shapes import changed
from rules.table.monitors.kinds import HIGHEST, NPC, PC, SHEET

_SIDES = [(PC, "Players’ side"), (NPC, "The GM’s")]
_BODIES = [("creature", "Creature"), ("vehicle", "Vehicle"), ("object", "Object")]


def _identity(page: Page, key: str, sheet: Json, game: Json) -> Node:
    types = game["types"] + ([] if sheet["type"] in game["types"] else [sheet["type"]])
    stock = "A kind of enemy, not one person"
    return [
        text_field(page, "Name", sheet["name"], edit(key, "name")),
        choice("Side", sheet["side"], _SIDES, edit(key, "side")),
        choice("Body", sheet["body"], _BODIES, edit(key, "body")),
        select(
            page, "Target type", sheet["type"], [(t, t or "None") for t in types], edit(key, "type")
        ),
        key.startswith(SHEET)
        and toggle("Joins as fresh copies", sheet["stock"], edit(key, "stock"), stock),
        table_fields(key, sheet),
        text_field(page, "Notes, for the GM alone", sheet["notes"], edit(key, "notes"), rows=3),
    ]


def _attribute(page: Page, key: str, index: int, attribute: Json) -> Node:
    def draw() -> Node:
        label = attribute["name"] + (" (passive)" if attribute["passive"] else "")
        act = edit_item(key, "attributes", index, "value")
        return number_field(page, label, attribute["value"], act, 0, HIGHEST, "inline")

    return kept_fields(page, f"attribute {index}", (key, attribute), draw)


def _entries(
    page: Page,
    key: str,
    sheet: Json,
    field: str,
    noun: str,
    new: Json,
    fields: Callable[[int, Json], Node],
) -> Node:
    """A list of named things, each with its own `fields`."""

    def entry(index: int, each: Json) -> Node:
        name = text_field(
            page, f"{noun} {index + 1}", each["name"], edit(key, field, index, "name"), "bare"
        )
        act = once(run("table.remove", record=key, path=[field, index]))
        remove = icon_button("trash", "Remove " + each["name"], act)
        return h(
            "div.entry",
            h("div.entry-head", name, remove),
            fields(index, each),
            role="group",
            aria_label=each["name"],
        )

    named = dict(new, name=f"{noun} {len(sheet[field]) + 1}")
    add = run("table.insert", record=key, path=[field], value=named)
    return [
        [entry(index, each) for index, each in enumerate(sheet[field])],
        add_button("Add a " + noun.lower(), once(add)),
    ]


def _toughness(page: Page, key: str, sheet: Json) -> Node:
    def numbers(part: Json, pool: str, change: Callable[[str], Json]) -> Node:
        return [
            number_field(page, pool, part["pool"], change("pool"), 1, HIGHEST, "inline"),
            number_field(page, "Armour", part["armour"], change("armour"), 0, HIGHEST, "inline"),
        ]

    def component(index: int, part: Json) -> Node:
        vital = toggle(
            "Vital",
            part["vital"],
            edit_item(key, "components", index, "vital"),
            "Losing it stops the whole",
        )
        return [
            numbers(part, "Wounds", lambda field: edit_item(key, "components", index, field)),
            vital,
        ]

    is_creature = sheet["body"] == "creature"
    return [
        not sheet["components"]
        and numbers(
            sheet, "Wound pool" if is_creature else "Integrity", lambda field: edit(key, field)
        ),
        (sheet["components"] or not is_creature)
        and _entries(
            page, key, sheet, "components", "Component", {"armour": sheet["armour"]}, component
        ),
    ]


def editor(page: Page, key: str, sheet: Json, game: Json) -> Node:
    def trait(index: int, each: Json) -> Node:
        act = edit_item(key, "traits", index, "value")
        return number_field(page, "Modifier", each["value"], act, -20, 20, "inline")

    def weapon(index: int, _: Json) -> Node:
        return weapon_fields(page, key, sheet, index, game["types"])

    attributes = sheet["attributes"]
    gun = {"attribute": (attributes or game["attributes"])[0]["name"]}
    rest = (key, changed(sheet, attributes=None, weapons=None, traits=None), game["types"])
    arms = (key, sheet["weapons"], [(a["name"], a["passive"]) for a in attributes], game["types"])

    def scores() -> Node:
        rename = link("Rename the Attributes", "#/monitors/rules", "quiet")
        return [_attribute(page, key, i, each) for i, each in enumerate(attributes)] + [rename]

    return h(
        "div.masonry",
        section(page, "Who", rest, lambda: _identity(page, key, sheet, game)),
        section(page, "Wounds and armour", rest, lambda: _toughness(page, key, sheet)),
        section(page, "Attributes", (key, attributes), scores),
        section(
            page,
            "Weapons",
            arms,
            lambda: _entries(page, key, sheet, "weapons", "Weapon", gun, weapon),
        ),
        section(
            page,
            "Personal traits",
            (key, sheet["traits"]),
            lambda: _entries(page, key, sheet, "traits", "Trait", {"value": 2}, trait),
        ),
    )
