"""The GM's screen for single checks. A player with only their own sheet rolls here too."""

from app.page import Page
from app.track import check_form
from app.track.check_form import BLANK, field, form_of
from app.track.screen import current, toolbar
from app.ui.actions import actions_of, open_sheet
from app.ui.controls import chip, tool
from app.ui.dock import dock, roll_button, roll_with_face
from app.ui.forms import choice, number_field, select, toggle
from app.ui.lines import log
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.shapes import changed, picked
from rules.table import GM, seats
from rules.table.track.checks import behind, target_of
from rules.table.track.kinds import CHARACTER, CHECKS, GAME, HIGHEST_TRAIT, rules_of
from rules.track import NPC, PC
from rules.track.check import SIDES

do = actions_of(__name__)
_AVERAGE = 5
_HIDE = (("nothing", "Nothing"), ("difficulty", "The difficulty"), ("roll", "The whole roll"))


def _people(page: Page) -> list[tuple[str, Json]]:
    """Those in the conflict who have no sheet, and then the cast."""
    record = current(page)[1]
    cast = [each for each in page.table.records.all(CHARACTER) if each[1]["traits"]]
    members = record[PC]["members"] + record[NPC]["members"]
    return [(member["id"], member) for member in members if not member["character"]] + cast


def _asked(form: Json, person: Json | None) -> Json:
    """A member of the conflict rolls the Trait that they have now, unless another is given."""
    asked = picked(form, "difficulty", "hide", "physical")
    asked.update(who=person and form["who"], name=person["name"] if person else "", modifiers=[])
    asked["trait"] = form["trait"] or _AVERAGE
    if person and "traits" in person:
        asked.update(check_form.from_sheet(form, person))
    elif person and form["trait"] in (None, person["trait"]):
        asked.update(picked(person, "trait_name", "trait"))
    return asked


def screen(page: Page) -> Node:
    page.scene = CHECKS
    records, form, people = page.table.records, form_of(page), _people(page)
    person = dict(people).get(form["who"])
    if form["who"] and not person:
        form = _choose(page, "")
    asked, lines = _asked(form, person), seats.recent_lines(page.table, CHECKS, GM)
    names = [("", "Anyone")] + [(key, each["name"]) for key, each in people]
    who = asked["who"] or ""
    if person and "traits" in person:
        fields = [
            check_form.sheet_picks(form, person, asked["trait_name"]),
            check_form.difficulty_field(page, form, "inline"),
        ]
    else:
        trait = number_field(page, "Trait", asked["trait"], field("trait"), 1, HIGHEST_TRAIT[NPC])
        fields = [h("div.fields.spread", trait, check_form.difficulty_field(page, form))]
    roll = do("roll", check=asked)
    is_keyed_in = form["physical"] and who not in page.remote
    first_die = (
        (SIDES, asked["name"] or "the check", changed(roll, answer=True)) if is_keyed_in else None
    )
    return h(
        "div.play",
        h(
            "div.stage.rolling.checking",
            toolbar("#/check", tool("sliders", "Options", open_sheet(__name__ + ":options_sheet"))),
            keep("who", (names, who), lambda: select(page, "Who rolls", who, names, do("choose"))),
            fields,
            check_form.chance(
                asked, behind(records, who), target_of(records, asked), rules_of(records.get(GAME))
            ),
            form["hide"] != "nothing"
            and h("p", chip("Players do not see the " + form["hide"], "secret", "hidden")),
            check_form.last_check(lines),
        ),
        dock(page, roll_button(roll), first_die),
        log(page, lines, "Checks will be listed here."),
    )


def options_sheet(page: Page, _: Json) -> tuple[str, Node]:
    form = form_of(page)
    return "Options for checks", [
        toggle(
            "Physical dice",
            form["physical"],
            field("physical"),
            "Tap in what is rolled at the table",
        ),
        choice("Hide from the players", form["hide"], _HIDE, field("hide")),
    ]


def _choose(page: Page, who: str, trait_name: str = "") -> Json:
    """Nothing of the last person's check carries over: their numbers may be secret."""
    form = changed(
        BLANK, who=who, trait_name=trait_name, **picked(form_of(page), "hide", "physical")
    )
    page.prefer("check", form)
    return form


def on_choose(page: Page, action: Json) -> None:
    _choose(page, action["value"])


def on_prepare(page: Page, action: Json) -> None:
    _choose(page, action["who"], action["trait_name"])
    page.go("#/check")


async def on_roll(page: Page, action: Json) -> None:
    await roll_with_face(page, action, "track.check", action["check"])
