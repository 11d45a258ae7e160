"""The fields of the question: the first few in sight, the rest folded away."""

from app.lab.desk import Desk, desk_of
from app.page import Page
from app.ui.actions import actions_of, open_sheet, to
from app.ui.controls import button, icon
from app.ui.forms import choice, folded, number_field, text_field, toggle
from app.ui.tree import Node, h
from rules.hints import Any, Json
from rules.odds.lab.question import Field, Sides, Switch, Traits
from rules.typed import signed

do = actions_of(__name__)
_IN_SIGHT = ["pc", "npc", "chance", "opponents", "lead", "attribute", "first", "second", "die"]
_IN_SIGHT += ["armour", "penetration", "pool"]


def _control(page: Page, field: Field, value: Any, look: str) -> Node:
    act = do("value", name=field.name)
    if isinstance(field, Switch):
        return toggle(field.label, value, act)
    if isinstance(field, Sides):
        dice = [(sides, f"d{sides}" if sides else "None") for sides in field.choices]
        return choice(field.label, value, dice, act, "lab-dice")
    if isinstance(field, Traits) and len(value) > 1:
        listed = ", ".join([str(trait) for trait in value])
        return text_field(page, field.label + "s", listed, do("typed", name=field.name))
    if field.default is None:
        typed = do("typed", name=field.name)
        blank = "Start" if field.name == "position" else "Auto"
        return text_field(
            page, field.label, field.write(value), typed, "lab-short", placeholder=blank
        )
    number = value[0] if isinstance(field, Traits) else value
    return number_field(page, field.label, number, act, field.low, field.high, look)


def _groups_button(label: str) -> Node:
    return button([icon("users"), label], open_sheet("app.lab.party:party_sheet"))


def main_inputs(page: Page, desk: Desk, values: Json) -> Node:
    fields = [field for field in desk.question.fields if field.name in _IN_SIGHT]
    controls = [_control(page, field, values[field.name], "") for field in fields]
    if desk.question.name == "fair":
        controls.append(_groups_button("Party"))
    return h("div.lab-inputs", controls) if controls else None


def _out_of_sight(desk: Desk, values: Json) -> list[Field]:
    """The folded fields that are not at their defaults."""
    fields = [field for field in desk.question.fields if field.name not in _IN_SIGHT + ["step"]]
    return [field for field in fields if values[field.name] != field.default]


def in_effect(desk: Desk, values: Json) -> Node:
    """Values follow from question to question, so one that is folded away must not go unseen."""
    pills = []
    for field in _out_of_sight(desk, values):
        words, value = field.label, values[field.name]
        if isinstance(field, Sides):
            words += f" d{value}"
        elif not isinstance(field, Switch):
            words += " " + (signed(value) if field.low < 0 else str(value))
        reset = set_to(field.name, field.default)
        content = [h("span.clipped", words), icon("x")]
        pills.append(button(content, reset, "pill", aria_label="Clear " + words))
    return pills


def more_inputs(page: Page, desk: Desk, values: Json) -> Node:
    rest = [field for field in desk.question.fields if field.name not in _IN_SIGHT]
    changed = _out_of_sight(desk, values)
    summary = f"More settings ({len(changed)} changed)" if changed else "More settings"
    controls = [_control(page, field, values[field.name], "inline") for field in rest]
    if any(isinstance(field, Traits) for field in desk.question.fields):
        controls.insert(0, _groups_button("Groups and your cast"))
    return h("div.card.lab-more", folded(summary, controls)) if controls else None


def set_to(name: str, value: Any) -> Json:
    return to(do("value", name=name), value)


def on_value(page: Page, action: Json) -> None:
    desk_of(page).set_value(page, action["name"], action["value"])
    if action["name"] == "timed" and action["value"]:
        page.ui["lab.series"] = "expected_rounds"


def on_typed(page: Page, action: Json) -> None:
    desk = desk_of(page)
    (field,) = [field for field in desk.question.fields if field.name == action["name"]]
    desk.set_value(page, field.name, field.read(action["value"]))
