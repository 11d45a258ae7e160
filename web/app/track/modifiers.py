"""The editor for named modifiers."""

from app.page import Page
from app.ui.actions import edit, run, to
from app.ui.controls import button, icon_button
from app.ui.forms import number_field, pick, text_field
from app.ui.tree import Node, h
from rules.hints import Any, Json
from rules.shapes import changed
from rules.typed import signed


def gear_words(gear: Json) -> str:
    return f"{gear['name']} {signed(gear['value'])}"


def _row(page: Page, key: str, path: list[Any], modifier: Json) -> Node:
    def field(name: str) -> Json:
        return edit(key, *(path + [name]))

    name = modifier["name"] or f"modifier {path[-1] + 1}"
    return h(
        "div.modifier",
        text_field(
            page, "Name of modifier", modifier["name"], field("name"), "bare", placeholder="Why?"
        ),
        number_field(page, "Value of " + name, modifier["value"], field("value"), -20, 20, "bare"),
        pick("One round only", modifier["once"], to(field("once"), not modifier["once"])),
        icon_button("trash", "Remove " + name, run("table.remove", record=key, path=path)),
    )


def modifier_editor(
    page: Page, key: str, path: list[Any], modifiers: list[Json], equipment: list[Json]
) -> Node:
    """`path` leads to `modifiers` in the record. `equipment` is offered to switch on and off."""

    def add(name: str, value: int) -> Json:
        return run("table.insert", record=key, path=path, value={"name": name, "value": value})

    def gear_pick(gear: Json) -> Node:
        if changed(gear, once=False) in modifiers:
            place = modifiers.index(changed(gear, once=False))
            return pick(
                gear_words(gear), True, run("table.remove", record=key, path=path + [place])
            )
        return pick(gear_words(gear), False, add(gear["name"], gear["value"]))

    gear = [changed(each, once=False) for each in equipment]
    return h(
        "div.stack.tight",
        h(
            "div.row",
            h("h3.grow", "Modifiers" if "members" in path else "Modifiers for all"),
            button("−1", add("", -1), aria_label="Add a −1 modifier"),
            button("+1", add("", 1), aria_label="Add a +1 modifier"),
        ),
        h("div.row", [gear_pick(each) for each in equipment]) if equipment else None,
        [_row(page, key, path + [i], each) for i, each in enumerate(modifiers) if each not in gear],
    )
