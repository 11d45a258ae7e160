"""A roll being set up: what has been chosen so far, and the fields that change it.

Each roll in the making is a form in `page.ui`, under a name such as "check".
"""

from app.monitors.changes import effect_words
from app.monitors.sight import Sight
from app.page import Page
from app.ui.actions import actions_of, to
from app.ui.controls import chip
from app.ui.forms import choice, kept_fields, number_field, pick, select, text_field, toggle
from app.ui.tree import Node, h, keep
from rules.hints import Any, Json
from rules.monitors.penalties import WOUND
from rules.shapes import LABEL, changed, picked
from rules.table.monitors.kinds import HIGHEST, SHEET
from rules.table.monitors.plans import Plan, check_plan, hampers, stand_in
from rules.table.monitors.sheets import effects_of
from rules.typed import signed

do = actions_of(__name__)
# What holds for one roll, as against who makes it.
PASSING: Json = {
    "difficulty": 0,
    "situation": 0,
    "traits": [],
    "switched": [],
    "armour_switched": [],
    "dangerous": False,
    "hide": "nothing",
}
_BLANK = changed(
    PASSING,
    who="",
    attribute="",
    name="",
    value=10,
    physical=False,
    action=False,
    weapon=0,
    target="",
    part=0,
)
_HIDES = [("nothing", "Nothing"), ("difficulty", "Difficulty"), ("roll", "The roll")]


def form_of(page: Page, form: str) -> Json:
    found: Json = page.ui.get("monitors.form " + form, _BLANK)
    return found


def fill(page: Page, form: str, **fields: Any) -> None:
    page.ui["monitors.form " + form] = changed(form_of(page, form), **fields)


def setter(form: str, name: str) -> Json:
    return do("fill", form=form, name=name)


def on_fill(page: Page, action: Json) -> None:
    name, value = action["name"], action["value"]
    if name == "who":
        fill(page, action["form"], traits=[], switched=[])
    fill(page, action["form"], **{name: LABEL(value) if name == "name" else value})


def circumstances(asked: Json) -> Json:
    """As a command takes them."""
    modifiers = [{"name": "situation", "value": asked["situation"]}]
    return changed(
        picked(asked, "difficulty", "traits", "switched", "dangerous"), modifiers=modifiers
    )


class Setup:
    """A form, read against the game as it stands. Whoever has gone becomes "anybody"."""

    def __init__(self, sight: Sight, form: str, attribute: str = "") -> None:
        self.sight, self.form = sight, form
        self.asked = asked = form_of(sight.page, form)
        sheet = sight.sheet(asked["who"])
        names = [each["name"] for each in sheet["attributes"]] if sheet else []
        self.who: str | None = asked["who"] if names else None
        self.sheet = sheet if sheet and names else stand_in(asked["name"])
        attribute = attribute or asked["attribute"]
        self.roller = changed(circumstances(asked), who=self.who, attribute="")
        self.roller.update(picked(asked, "name", "value", "physical"))
        if names:
            self.roller["attribute"] = attribute if attribute in names else names[0]

    def plan(self) -> Plan:
        sight = self.sight
        return check_plan(
            self.sheet, self.roller, sight.rules, in_order=sight.is_in_order(self.who)
        )

    def can_spend_action(self) -> bool:
        return self.sight.actions_used(self.who) in (0, 1) and self.sight.is_in_order(self.who)

    def spends_action(self) -> bool:
        return bool(self.asked["action"]) and self.can_spend_action()


def who_field(setup: Setup, label: str) -> Node:
    page = setup.sight.page
    records, here = page.table.records, [card["key"] for card in setup.sight.cards]
    sheets = [(key, records.get(key)) for key in here]
    sheets += [(key, sheet) for key, sheet in records.all(SHEET) if key not in here]
    options = [("", "Anyone")] + [
        (key, sheet["name"] + (" (any)" if sheet["stock"] else ""))
        for key, sheet in sheets
        if sheet["attributes"]
    ]
    chosen, act = setup.who or "", setter(setup.form, "who")
    return keep(
        "who " + setup.form, (chosen, options), lambda: select(page, label, chosen, options, act)
    )


def attribute_field(setup: Setup, look: str = "") -> Node:
    shown = (setup.roller, setup.sheet["attributes"], look)
    return kept_fields(setup.sight.page, "attribute " + setup.form, shown, _attribute, setup, look)


def _attribute(setup: Setup, look: str) -> Node:
    page, form = setup.sight.page, setup.form
    if not setup.who:
        return number_field(
            page, "Attribute", setup.asked["value"], setter(form, "value"), 0, HIGHEST, look
        )
    options = [
        (
            each["name"],
            f"{each['name']} {each['value']}" + (" (passive)" if each["passive"] else ""),
        )
        for each in setup.sheet["attributes"]
    ]
    return select(
        page, "Attribute", setup.roller["attribute"], options, setter(form, "attribute"), look
    )


def modifier_fields(setup: Setup) -> Node:
    page, asked, form = setup.sight.page, setup.asked, setup.form
    return h(
        "div.fields.modifiers",
        number_field(page, "Difficulty", asked["difficulty"], setter(form, "difficulty"), -20, 20),
        number_field(page, "Situation", asked["situation"], setter(form, "situation"), -20, 20),
        h("p.hint", "− is harder, + is easier. 0 is moderately difficult."),
    )


def _flip(setup: Setup, field: str, name: str) -> Json:
    names = setup.asked[field]
    flipped = [each for each in names if each != name] if name in names else names + [name]
    return to(setter(setup.form, field), flipped)


def effect_switches(setup: Setup, effects: list[Json], *, is_armour: bool = False) -> list[Node]:
    """Whether each effect plausibly hampers this roll."""
    field = "armour_switched" if is_armour else "switched"
    return [
        pick(
            effect_words(changed(effect, ticks=0)),
            hampers(effect, setup.asked[field], setup.sight.rules, is_armour=is_armour),
            _flip(setup, field, effect["name"]),
        )
        for effect in effects
        if effect["effect"] != WOUND and (effect["sides"] or effect["modifier"])
    ]


def switches(setup: Setup) -> Node:
    """Personal traits and effects, each on or off for this roll."""
    pills = [
        pick(
            f"{t['name']} {signed(t['value'])}",
            t["name"] in setup.asked["traits"],
            _flip(setup, "traits", t["name"]),
        )
        for t in setup.sheet["traits"]
    ]
    pills += effect_switches(setup, effects_of(setup.sheet, setup.sight.rules))
    return (
        h("div.row", pills, role="group", aria_label="What applies to this roll") if pills else None
    )


def rare_fields(setup: Setup, *, can_hide: bool = True) -> list[Node]:
    page, asked, form = setup.sight.page, setup.asked, setup.form
    danger = "A poor failure offers a lingering effect"
    if setup.who:
        dice = toggle("Physical dice", setup.sheet["physical"], do("use_dice", who=setup.who))
    else:
        dice = toggle("Physical dice", asked["physical"], setter(form, "physical"))
    return [
        not setup.who
        and text_field(page, "Name", asked["name"], setter(form, "name"), placeholder="Someone"),
        toggle("Dangerous", asked["dangerous"], setter(form, "dangerous"), danger),
        dice,
        can_hide
        and setup.sight.is_gm
        and choice("Hide from the players", asked["hide"], _HIDES, setter(form, "hide")),
    ]


def hidden_chip(asked: Json) -> Node:
    """The choice itself is folded away, so this says that it is in force."""
    return asked["hide"] != "nothing" and h(
        "p", chip("Hidden " + asked["hide"], "secret", "hidden")
    )


def action_field(setup: Setup) -> Node:
    label = "Costs an action"
    return setup.can_spend_action() and toggle(
        label, setup.asked["action"], setter(setup.form, "action")
    )


async def on_use_dice(page: Page, action: Json) -> None:
    await page.run("monitors.use_dice", {"who": action["who"], "physical": action["value"]})
