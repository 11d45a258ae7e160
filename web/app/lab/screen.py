"""The lab's screen: the questions, the answer, and the rule sets behind it."""

from app.lab import play as _play  # noqa: F401 (a tap on a cell should not wait for a download)
from app.lab.desk import FIRST_QUESTION, Desk, desk_of
from app.lab.inputs import in_effect, main_inputs, more_inputs
from app.lab.result import result
from app.lab.rule_sets import in_brief, rule_sets
from app.lab.study import study_of
from app.page import Page
from app.ui.actions import actions_of
from app.ui.controls import button, icon, tabs
from app.ui.forms import item, select
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.odds.lab import ARGUMENTS, QUESTIONS
from rules.odds.lab.catalogue import GAME_NAMES
from rules.odds.lab.question import MONITORS, TRACK, Question

do = actions_of(__name__)


def _questions(page: Page, current: Question) -> Node:
    """A list on a wide screen, and a menu on a phone."""
    games = [("#/lab/" + FIRST_QUESTION[game], GAME_NAMES[game]) for game in (TRACK, MONITORS)]
    same_game = [question for question in QUESTIONS if question.game == current.game]
    links = [
        h("a", q.title, href="#/lab/" + q.name, aria_current="page" if q is current else None)
        for q in same_game
    ]
    titles = [(question.name, question.title) for question in same_game]
    return h(
        "div.lab-questions",
        tabs("Game", "#/lab/" + FIRST_QUESTION[current.game], games),
        h("div.lab-menu", select(page, "Question", current.name, titles, do("question"), "bare")),
        h("nav.lab-list", links, aria_label="Questions"),
    )


def _arguments() -> Node:
    items = [item("scale", a.title, a.about, "#/lab/compare/" + a.name) for a in ARGUMENTS]
    return h(
        "section.stack.lab-arguments", h("h2", "The designers’ open questions"), h("ul.list", items)
    )


def _heading(desk: Desk) -> Node:
    question, argument = desk.question, desk.argument
    hint = " Tap a cell to play it." if question.name in ("grid", "groups") else ""
    return h(
        "header.lab-heading",
        h("h2", argument.title if argument else question.title, classes=not argument and "plain"),
        argument and h("p", argument.about),
        h("p.muted", question.about + hint),
    )


def _brief(desk: Desk, options: list[Json], values: Json) -> Node:
    return h("div.lab-brief", in_brief(desk.question.game, options), in_effect(desk, values))


def _play_buttons(page: Page, desk: Desk) -> Node:
    study = study_of(page, desk)
    if not isinstance(study.values.get("pc"), list):
        return None
    buttons = []
    for index, answer in enumerate(study.answers):
        is_ready = study.is_done and not study.problem
        is_ready = is_ready and (desk.question.name != "fair" or bool(answer["nearest_trait"]))
        act = actions_of("app.lab.play")("play", rules=index) if is_ready else None
        label = "Play this conflict" if len(study.answers) == 1 else "Play under " + "AB"[index]
        buttons.append(button([icon("swords"), label], act, "grow"))
    return h("div.row", buttons)


def screen(page: Page) -> Node:
    desk = desk_of(page)
    desk.follow(page)
    question = desk.question
    questions = keep("lab.questions", question, lambda: _questions(page, question))
    if desk.is_reading:
        return h("div.page.lab", questions)
    values, options = desk.values(), desk.rule_sets(page)
    fields = (question, values, dict(page.errors))
    return h(
        "div.page.lab",
        questions,
        h(
            "div.stack.lab-main",
            h(
                "div.stack.lab-asking",
                desk.problem and h("p.lab-note", desk.problem, role="alert"),
                _heading(desk),
                keep("lab.brief", (options, fields), lambda: _brief(desk, options, values)),
                keep("lab.inputs", fields, lambda: main_inputs(page, desk, values)),
            ),
            result(page, desk),
            _play_buttons(page, desk),
            keep("lab.more", fields, lambda: more_inputs(page, desk, values)),
            rule_sets(page, question.game, options),
        ),
        keep("lab.arguments", None, _arguments),
    )


def on_question(page: Page, action: Json) -> None:
    page.go("#/lab/" + action["value"])
