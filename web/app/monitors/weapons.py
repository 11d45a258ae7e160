"""Editing a weapon: its Attribute, its Penetration, and what it does to each target type."""

from app.monitors.condition import DICE
from app.monitors.items import edit_item
from app.page import Page
from app.ui.actions import actions_of, edit
from app.ui.forms import choice, folded, number_field, select
from app.ui.tree import Node, h
from rules.hints import Json
from rules.monitors.combat import HARD
from rules.monitors.penalties import BLIND, SLOW, SOFT_EFFECTS
from rules.table.monitors.kinds import HARMLESS, HIGHEST

do = actions_of(__name__)
_EFFECTS = [
    (HARD, "Hard: Wounds"),
    (BLIND, "Soft: Blind"),
    (SLOW, "Soft: Slow"),
    (HARMLESS, "Nothing"),
]
_USUAL_DIE = 6


def _harm(page: Page, key: str, index: int, harms: list[Json], against: str) -> Node:
    places = [place for place, harm in enumerate(harms) if harm["against"] == against]
    harm: Json = harms[places[0]] if places else {"effect": "" if against else HARMLESS}
    options = ([("", "The usual")] if against else []) + _EFFECTS
    act = do("harm", record=key, weapon=index, against=against)
    label, strength = f"On {against}" if against else "Usual effect", None
    if places:
        power = edit(key, "weapons", index, "harms", places[0], "strength")
        name = "Strength" + (f" on {against}" if against else "")
        if harm["effect"] == HARD:
            strength = number_field(page, name, harm["strength"], power, 1, HIGHEST)
        elif harm["effect"] in SOFT_EFFECTS:
            strength = choice(name, harm["strength"], DICE, power, "dice-choice")
    return h("div.fields", select(page, label, harm["effect"], options, act), strength)


def weapon_fields(page: Page, key: str, sheet: Json, index: int, types: list[str]) -> Node:
    weapon = sheet["weapons"][index]
    names = [a["name"] for a in sheet["attributes"] if not a["passive"]]
    names += [] if weapon["attribute"] in names else [weapon["attribute"]]
    strange = [harm["against"] for harm in weapon["harms"] if harm["against"] not in types + [""]]
    return [
        h(
            "div.fields",
            select(
                page,
                "Attribute",
                weapon["attribute"],
                [(n, n) for n in names],
                edit_item(key, "weapons", index, "attribute"),
            ),
            number_field(
                page,
                "Penetration",
                weapon["penetration"],
                edit_item(key, "weapons", index, "penetration"),
                0,
                HIGHEST,
            ),
        ),
        _harm(page, key, index, weapon["harms"], ""),
        folded(
            "By target type",
            [_harm(page, key, index, weapon["harms"], each) for each in types + strange],
        ),
    ]


async def on_harm(page: Page, action: Json) -> None:
    key, index, against, effect = (
        action["record"],
        action["weapon"],
        action["against"],
        action["value"],
    )
    sheet = await page.loaded(lambda: page.table.records.get(key))
    harms = [harm for harm in sheet["weapons"][index]["harms"] if harm["against"] != against]
    if effect:
        strength = _USUAL_DIE if effect in SOFT_EFFECTS else 1
        harm = {"against": against, "effect": effect, "strength": strength}
        harms.insert(len(harms) if against else 0, harm)
    await page.run(
        "table.edit", {"record": key, "path": ["weapons", index, "harms"], "value": harms}
    )
