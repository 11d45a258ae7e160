"""A single check: the GM's screen for one, and the sheet for one during a turn."""

from app.monitors import asking
from app.monitors.asking import Setup
from app.monitors.frame import offers, sheet_address, toolbar
from app.monitors.sight import Sight
from app.monitors.strip import strip
from app.monitors.verdict import last_check
from app.monitors.wording import against_words
from app.page import Page
from app.ui.actions import actions_of, run
from app.ui.controls import button, icon, link
from app.ui.dock import dock, roll_button
from app.ui.forms import folded, kept_fields, text_field
from app.ui.lines import log
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.monitors.opposed import FIRST, SECOND
from rules.odds.monitors import success
from rules.shapes import LABEL

do = actions_of(__name__)
ADDRESS = "#/monitors/check"
_WHAT = "monitors.what"


def outlook(setup: Setup) -> Node:
    def draw() -> Node:
        plan = setup.plan()
        needs = against_words(plan.attribute, plan.value, plan.modifiers, plan.attempt().target)
        chance = success(plan.attempt(), plan.loose_dice()).percent()
        loose = " and ".join([f"{effect['name']} d{effect['sides']}" for effect in plan.loose])
        about = f"to succeed against {needs}" + (f", rolling {loose} too" if loose else "")
        return h("div.outlook", h("p", h("strong", chance), " ", about), strip(plan, with_key=True))

    sight = setup.sight
    inputs = (setup.sheet, setup.roller, sight.rules, sight.is_in_order(setup.who))
    return keep("outlook " + setup.form, inputs, draw)


def _roll(setup: Setup) -> Json:
    hide = setup.asked["hide"]
    return run("monitors.check", roller=setup.roller, hide=hide, action=setup.spends_action())


def _circumstances(setup: Setup) -> Node:
    return [
        asking.modifier_fields(setup),
        asking.switches(setup),
        asking.action_field(setup),
        folded("Danger, dice and secrets", asking.rare_fields(setup)),
    ]


def screen(page: Page) -> Node:
    sight = Sight(page)
    setup, lines = Setup(sight, "check"), sight.lines()
    shown = (setup.asked, setup.sheet, sight.rules, setup.can_spend_action())
    to_sheet = setup.who and link([icon("person"), "Sheet"], sheet_address(setup.who), "tool")
    return h(
        "div.play.monitors",
        h(
            "div.stage.rolling",
            toolbar(ADDRESS, to_sheet),
            offers([(setup.who, setup.sheet)]),
            h("div.fields", asking.who_field(setup, "Who rolls"), asking.attribute_field(setup)),
            h("div.card", outlook(setup), asking.hidden_chip(setup.asked)),
            last_check(lines),
            kept_fields(page, "circumstances", shown, _circumstances, setup),
        ),
        dock(page, roll_button(_roll(setup))),
        log(page, lines, "Rolls will be listed here."),
    )


def action_sheet(page: Page, which: Json) -> tuple[str, Node] | None:
    sight = Sight(page)
    setup, who = Setup(sight, "action"), asking.form_of(page, "action")["who"]
    sheet = sight.sheet(who)
    if sheet is None:
        return None
    what = page.ui.get(_WHAT, "")
    no_roll = sight.actions_used(who) in (0, 1) and h(
        "div.no-roll",
        text_field(
            page, "Or an action with no roll", what, do("describe"), placeholder="Takes cover"
        ),
        button("Spend", do("act", who=who)),
    )
    check = setup.who and [
        h("div.pinned", outlook(setup)),
        asking.attribute_field(setup),
        asking.modifier_fields(setup),
        asking.switches(setup),
        h("div.row", roll_button(do("roll", roll=_roll(setup)))),
    ]
    more = setup.who and folded(
        "Danger, dice and cost", asking.action_field(setup), asking.rare_fields(setup)
    )
    return sheet["name"] + (": an action" if setup.spends_action() else ": a check"), [
        check,
        no_roll,
        sight.is_gm
        and setup.who
        and button("An opposed roll…", do("oppose", against=which.get("target"))),
        more,
    ]


async def on_roll(page: Page, action: Json) -> None:
    """The result stands at the top of a page that may have been scrolled down to the sheet."""
    if not page.errors:
        page.sheet = None
        page.host.call("monitors.top")
        await page.run(action["roll"]["command"], action["roll"]["with"])


def on_describe(page: Page, action: Json) -> None:
    page.ui[_WHAT] = LABEL(action["value"])


async def on_act(page: Page, action: Json) -> None:
    await page.run("monitors.act", {"who": action["who"], "what": page.ui.pop(_WHAT, "")})
    page.sheet = None


def on_prepare(page: Page, action: Json) -> None:
    """From a sheet: a check of one of its Attributes."""
    asking.fill(page, "check", who=action["who"], attribute=action["attribute"], **asking.PASSING)
    page.go(ADDRESS)


def on_oppose(page: Page, action: Json) -> None:
    """From a turn: an opposed roll as its action, against whoever was being aimed at."""
    if action["against"]:
        asking.fill(page, SECOND, who=action["against"], **asking.PASSING)
    asking.fill(page, FIRST, **asking.form_of(page, "action"))
    page.go("#/monitors/opposed")
