"""An opposed roll: two sides, their odds, and what to do about a draw."""

from app.monitors import asking
from app.monitors.asking import Setup
from app.monitors.check import outlook
from app.monitors.frame import offers, once, toolbar
from app.monitors.sight import Sight
from app.monitors.verdict import result
from app.page import Page
from app.ui.actions import open_sheet, run
from app.ui.controls import button
from app.ui.dock import dock, roll_button
from app.ui.lines import log
from app.ui.tree import Node, h, keep
from rules.hints import Generator, Json
from rules.monitors.opposed import DRAW, FIRST, SECOND
from rules.odds.monitors import OpposedOdds, opposed_odds
from rules.odds.ratio import Ratio
from rules.table.monitors.plans import Plan
from rules.typed import plain

_TITLES = {FIRST: "First side", SECOND: "Second side"}
_TONES = {FIRST: "pc", SECOND: "npc"}
_KINDS = ["monitors." + name for name in ("oppose", "oppose_again", "accept", "flip")]


def _setup(sight: Sight, side: str) -> Setup:
    setup = Setup(sight, side)
    if not setup.who and not setup.asked["name"]:
        setup.roller["name"] = setup.sheet["name"] = _TITLES[side]
    return setup


def _side(setup: Setup, plan: Plan) -> Node:
    more = open_sheet("app.monitors.opposed:side_sheet", side=setup.form)
    needs = f"≤{plain(plan.attempt().target)} · Adjust"
    return h(
        "div.rival",
        asking.who_field(setup, _TITLES[setup.form]),
        asking.attribute_field(setup, "bare"),
        button(needs, more, "quiet", aria_label=f"{needs} {_TITLES[setup.form].lower()}"),
        classes=_TONES[setup.form],
        role="group",
        aria_label=_TITLES[setup.form],
    )


def _shares(first: Ratio, second: Ratio, title: str, between: str) -> Node:
    def share(tone: str, chance: Ratio, origin: str) -> Node:
        return h(
            "span",
            classes=tone,
            style=f"transform:scaleX({chance.value:.3f});transform-origin:{origin}",
        )

    return h(
        "div.roll-off",
        h("strong.pc", first.percent()),
        h("p", h("b", title), between and h("small", between)),
        h("strong.npc", second.percent()),
        h("div.shares", share("pc", first, "left"), share("npc", second, "right")),
    )


def _odds(page: Page, plans: list[Plan]) -> Node:
    def steps() -> Generator[None, None, OpposedOdds]:
        yield
        first, second = plans
        return opposed_odds(
            first.attempt(), second.attempt(), first.loose_dice(), second.loose_dice()
        )

    def draw(odds: OpposedOdds) -> Node:
        ties = f"draw {odds.draw.percent()}, both fail {odds.both_fail.percent()}"
        stuck = f"stalemate {odds.undecided.percent()}" if odds.undecided else ""
        return [
            _shares(odds.first_wins, odds.second_wins, "One roll", ties),
            _shares(odds.first_in_the_end, odds.second_in_the_end, "Until decided", stuck),
        ]

    inputs = [(plan.value, plan.modifier, plan.penalty, plan.loose, plan.rules) for plan in plans]
    job = page.work.job("monitors.opposed", inputs, steps)
    shown = job.result and keep("roll-off", job.result, lambda: h("div.stack", draw(job.result)))
    return h(
        "div.card.roll-offs", shown, role="group", aria_label="Odds", aria_busy=not job.is_done
    )


def _undecided(contest: Json) -> Node:
    return h(
        "div.row.even",
        button("Accept", run("monitors.accept")),
        not contest["stalemate"] and button("Roll again", once(run("monitors.oppose_again"))),
        contest["outcome"] == DRAW and button("Flip a coin", run("monitors.flip")),
    )


def screen(page: Page) -> Node:
    sight = Sight(page)
    setups = [_setup(sight, FIRST), _setup(sight, SECOND)]
    plans, lines = [setup.plan() for setup in setups], sight.lines()
    contest = page.table.records.get(sight.scene)["contest"]
    first, second = setups
    roll = run(
        "monitors.oppose",
        first=first.roller,
        second=second.roller,
        hide=first.asked["hide"],
        action=first.spends_action(),
    )
    return h(
        "div.play.monitors",
        h(
            "div.stage.rolling",
            toolbar("#/monitors/opposed"),
            offers([(setup.who, setup.sheet) for setup in setups]),
            h("div.rivals", [_side(setup, plan) for setup, plan in zip(setups, plans)]),
            asking.hidden_chip(first.asked),
            asking.action_field(first),
            h(
                "div.results",
                result(sight, lines, "Both roll. The highest success wins.", _KINDS),
                contest and _undecided(contest),
            ),
            _odds(page, plans),
        ),
        dock(page, roll_button(roll)),
        log(page, lines, "Rolls will be listed here."),
    )


def side_sheet(page: Page, which: Json) -> tuple[str, Node]:
    setup = _setup(Sight(page), which["side"])
    return setup.sheet["name"], [
        h("div.pinned", outlook(setup)),
        asking.modifier_fields(setup),
        asking.switches(setup),
        asking.rare_fields(setup, can_hide=which["side"] == FIRST),
    ]
