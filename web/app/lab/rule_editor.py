"""The sheet that changes one of the desk's rule sets, and its way to and from a file."""

from app.files import download, file_picker, read_picked
from app.lab.desk import DEFAULTS, FIRST_QUESTION, desk_of, house_options
from app.page import Page
from app.ui.actions import actions_of, to
from app.ui.controls import button, icon
from app.ui.forms import kept_fields
from app.ui.tree import Node, h
from rules.hints import Json
from rules.odds.lab.catalogue import rules_for
from rules.odds.lab.house_rules import LARGEST_FILE, house_rules, read_house_rules
from rules.odds.lab.question import TRACK
from rules.table.common import replaced

do = actions_of(__name__)


def rules_sheet(page: Page, which: Json) -> tuple[str, Node] | None:
    desk, index = desk_of(page), which["index"]
    game, sets = desk.question.game, desk.rule_sets(page)
    if index >= len(sets):
        return None
    inputs = (index, sets[index], house_options(page, game))
    body = kept_fields(page, "lab.editor", inputs, _editor, page, game, index, sets[index])
    return "Rules " + "AB"[index] if len(sets) > 1 else "Rules to try", h("div.stack", body)


def _editor(page: Page, game: str, index: int, options: Json) -> Node:
    def setter(*path: str | int) -> Json:
        return do("option", index=index, path=path)

    def back_to(name: str, other: Json) -> Node:
        return button(name, to(setter(), other) if other != options else None, "grow")

    if game == TRACK:
        form = page.module("app.track.rules_form")
        fields = [
            form.ends_fields(page, options, setter),
            form.folded_fields(page, options, setter),
        ]
    else:
        sections = page.module("app.monitors.options").rule_fields(page, options, setter)
        fields = [[h("h3", title), section] for title, section in sections]
    return [
        fields,
        h(
            "div.row",
            back_to("Defaults", DEFAULTS[game]),
            back_to("Campaign’s", house_options(page, game)),
        ),
        h(
            "div.row",
            button([icon("download"), "Export"], do("export", index=index), "grow"),
            file_picker("Import", do("import", index=index), "grow"),
        ),
        h(
            "p.hint",
            "The command reads an exported file: ",
            h("code", f"brink odds {FIRST_QUESTION[game]} --rules FILE"),
        ),
    ]


def _change(page: Page, path: list[str | int], value: object) -> None:
    desk = desk_of(page)
    desk.set_rules(page, replaced(desk.rule_sets(page), path, value))


def on_option(page: Page, action: Json) -> None:
    _change(page, [action["index"]] + action["path"], action["value"])


async def on_export(page: Page, action: Json) -> None:
    desk = desk_of(page)
    game = desk.question.game
    content = house_rules(game, rules_for(game, desk.rule_sets(page)[action["index"]]))
    text = await page.host.call("lab.indented", content)
    download(page, f"brink-{game}-rules.json", text, "application/json")


async def on_import(page: Page, action: Json) -> None:
    rules = read_house_rules(await read_picked(page, LARGEST_FILE), desk_of(page).question.game)
    _change(page, [action["index"]], rules.options)
    page.say("The rules in the file are ready to try.")
