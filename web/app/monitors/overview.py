"""A sheet to play from: a tap on an Attribute rolls it."""

from app.monitors.board import condition
from app.monitors.changes import harm_words
from app.ui.controls import chip, icon
from app.ui.tree import Node, h
from rules.hints import Callable, Json
from rules.monitors import Rules
from rules.table.monitors.views import open_card
from rules.typed import signed


def weapon_words(weapon: Json) -> str:
    harms = [
        harm_words(harm) + (f" on {harm['against']}" if harm["against"] else "")
        for harm in weapon["harms"]
    ]
    effects = "; ".join(harms) or "no effect"
    return f"{weapon['attribute']}, Penetration {weapon['penetration']}: {effects}"


def _attribute(attribute: Json, act: Json) -> Node:
    passive = attribute["passive"] and [icon("shield"), h("span.unseen", " (passive)")]
    name = h("span.clipped", attribute["name"])
    return h(
        "button.button.attribute", name, passive, " ", h("b", str(attribute["value"])), act=act
    )


def overview(sheet: Json, rules: Rules, roll: Callable[[str], Json]) -> Node:
    """`roll` gives the action for an Attribute's name."""
    attributes = [_attribute(each, roll(each["name"])) for each in sheet["attributes"]]
    traits = [
        chip(f"{t['name']} {signed(t['value'])}", "good" if t["value"] > 0 else "bad")
        for t in sheet["traits"]
    ]
    weapons = [
        h("li", h("strong", w["name"]), " ", h("small", weapon_words(w))) for w in sheet["weapons"]
    ]
    return [
        h("div.standing", condition(open_card(sheet, rules), is_gm=False), classes=sheet["side"]),
        h("div.attributes", attributes, role="group", aria_label="Attributes"),
        attributes
        and h("p.hint", "Tap an Attribute to roll it. A shield marks a passive defence."),
        traits and h("p.chips", traits),
        weapons and h("ul.weapons", weapons),
    ]
