"""Someone's Wounds and effects, for the GM to correct, heal and add to."""

from app.monitors.changes import effect_words
from app.monitors.frame import once
from app.monitors.items import edit_item
from app.page import Page
from app.ui.actions import actions_of, edit, open_sheet, run, set_ui, then
from app.ui.controls import button, icon, icon_button
from app.ui.forms import choice, number_field, text_field
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.monitors import Rules
from rules.monitors.options import PENALTY_SIDES
from rules.monitors.penalties import SOFT_EFFECTS
from rules.shapes import LABEL, changed
from rules.table.monitors.kinds import LINGERING
from rules.table.monitors.sheets import EFFECT_NAMES, is_wounded, soft_effect, wound_sides

do = actions_of(__name__)
DICE = [(sides, f"d{sides}") for sides in PENALTY_SIDES]
_SIDES = "monitors.soft_sides"
_FORM = "monitors.lingering"
_LINGERING: Json = {"name": "", "ticks": 3, "modifier": 0, "sides": 0}


def _effect(page: Page, key: str, index: int, effect: Json, *, in_order: bool) -> Node:
    def number(label: str, field: str, low: int, high: int) -> Node:
        act = edit_item(key, "effects", index, field)
        return number_field(
            page, f"{effect['name']} {label}", effect[field], act, low, high, "inline"
        )

    remove = run("table.remove", record=key, path=["effects", index])
    return h(
        "div.entry",
        h(
            "div.row",
            h("strong.grow", effect_words(effect)),
            in_order
            and effect["sides"]
            and not effect["value"]
            and h("span.hint", "not yet rolled"),
            icon_button("trash", "Remove " + effect["name"], once(remove)),
        ),
        in_order and effect["sides"] and number("shows", "value", 0, effect["sides"]),
        effect["ticks"] and number("Ticks", "ticks", 1, 999),
    )


def wound_fields(page: Page, key: str, sheet: Json) -> Node:
    if not sheet["components"]:
        label = f"Wounds lost, of {sheet['pool']}"
        return number_field(
            page, label, sheet["wounds"], edit(key, "wounds"), 0, sheet["pool"], "inline"
        )
    return [
        number_field(
            page,
            f"{c['name']}: lost, of {c['pool']}",
            c["wounds"],
            edit_item(key, "components", i, "wounds"),
            0,
            c["pool"],
            "inline",
        )
        for i, c in enumerate(sheet["components"])
    ]


def _new_effect(key: str, sides: int) -> Node:
    soft = [
        button(
            f"{EFFECT_NAMES[name]} d{sides}",
            run("monitors.afflict", who=key, effect=soft_effect(name, sides)),
        )
        for name in SOFT_EFFECTS
    ]
    lingering = button("Lingering…", open_sheet("app.monitors.condition:lingering_sheet", who=key))
    return [
        choice("Add an effect", sides, DICE, set_ui(_SIDES)),
        h("div.row.even", soft, lingering),
    ]


def condition_fields(
    page: Page, key: str, sheet: Json, rules: Rules, *, in_order: bool
) -> list[Node]:
    """Dice hold a value only in turn order."""
    wound_die, sides = wound_sides(sheet, rules), page.ui.get(_SIDES, 6)
    heal = then(run("monitors.heal", who=key), say=f"{sheet['name']} is healed.")
    return [
        wound_fields(page, key, sheet),
        in_order
        and wound_die
        and number_field(
            page,
            f"Wound Die d{wound_die} shows",
            sheet["wound_value"],
            edit(key, "wound_value"),
            0,
            wound_die,
            "inline",
        ),
        [
            _effect(page, key, i, effect, in_order=in_order)
            for i, effect in enumerate(sheet["effects"])
        ],
        keep("new effect", (key, sides), _new_effect, key, sides),
        (sheet["effects"] or is_wounded(sheet)) and button([icon("heal"), "Heal all"], heal),
    ]


def lingering_sheet(page: Page, which: Json) -> tuple[str, Node] | None:
    sheet, form = page.table.records.find(which["who"]), page.ui.get(_FORM, _LINGERING)
    if sheet is None:
        return None
    return f"{sheet['name']}: lingering effect", [
        text_field(page, "Name", form["name"], do("describe", part="name"), placeholder="Injury"),
        number_field(page, "Ticks", form["ticks"], do("describe", part="ticks"), 1, 999, "inline"),
        number_field(
            page, "Modifier", form["modifier"], do("describe", part="modifier"), -20, 20, "inline"
        ),
        choice("Penalty Die", form["sides"], [(0, "None")] + DICE, do("describe", part="sides")),
        h("p.hint", "A modifier below 0 makes rolls harder. One Tick passes when a scene ends."),
        button("Add effect", do("linger", who=which["who"]), "primary"),
    ]


def on_describe(page: Page, action: Json) -> None:
    value = LABEL(action["value"]) if action["part"] == "name" else action["value"]
    page.ui[_FORM] = changed(page.ui.get(_FORM, _LINGERING), **{action["part"]: value})


async def on_linger(page: Page, action: Json) -> None:
    if page.errors:
        return
    form = page.ui.get(_FORM, _LINGERING)
    effect = changed(form, effect=LINGERING, name=form["name"] or "Injury")
    await page.run("monitors.afflict", {"who": action["who"], "effect": effect})
    page.sheet, page.ui[_FORM] = None, _LINGERING
