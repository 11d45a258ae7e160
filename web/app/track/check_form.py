"""The parts of a single check that the GM's screen and a player's phone share.

The half-made check is a preference, so that a reload returns to it.
"""

from app.page import Page
from app.track.modifiers import gear_words
from app.track.wording import roll_words
from app.ui.actions import actions_of, to
from app.ui.controls import die
from app.ui.forms import number_field, pick
from app.ui.tree import Node, h
from rules.hints import Json
from rules.odds.track import check_odds
from rules.shapes import changed
from rules.track import Roll, Rules, rank
from rules.track.check import SIDES
from rules.typed import plain, signed

do = actions_of(__name__)
BLANK: Json = {
    "who": "",
    "trait_name": "",
    "trait": None,
    "gear": [],
    "difficulty": 0,
    "hide": "nothing",
    "physical": False,
}


def form_of(page: Page) -> Json:
    return changed(BLANK, **page.preference("check", {}))


def field(name: str) -> Json:
    return do("change", name=name)


def on_change(page: Page, action: Json) -> None:
    page.prefer("check", changed(form_of(page), **{action["name"]: action["value"]}))


def from_sheet(form: Json, sheet: Json) -> Json:
    """The Trait and the equipment that the form has picked, as arguments of "track.check"."""
    traits = [t for t in sheet["traits"] if t["name"] == form["trait_name"]] + sheet["traits"]
    return {
        "trait_name": traits[0]["name"],
        "trait": traits[0]["value"],
        "modifiers": [gear for gear in sheet["equipment"] if gear["name"] in form["gear"]],
        "difficulty": form["difficulty"],
    }


def sheet_picks(form: Json, sheet: Json, trait_name: str) -> Node:
    def trait_pick(trait: Json) -> Node:
        return pick(
            f"{trait['name']} {trait['value']}",
            trait["name"] == trait_name,
            to(field("trait_name"), trait["name"]),
        )

    def gear_pick(gear: Json) -> Node:
        is_on = gear["name"] in form["gear"]
        chosen = [name for name in form["gear"] if name != gear["name"]] + (
            [] if is_on else [gear["name"]]
        )
        return pick(gear_words(gear), is_on, to(field("gear"), chosen))

    return [
        h(
            "div.row",
            [trait_pick(trait) for trait in sheet["traits"]],
            role="group",
            aria_label="Trait",
        ),
        h(
            "div.row",
            [gear_pick(gear) for gear in sheet["equipment"]],
            role="group",
            aria_label="Equipment",
        )
        if sheet["equipment"]
        else None,
    ]


def difficulty_field(page: Page, form: Json, look: str = "") -> Node:
    return number_field(page, "Modifier", form["difficulty"], field("difficulty"), -20, 20, look)


def chance(asked: Json, behind: int, target: int, rules: Rules) -> Node:
    faces = [Roll(face, target, rules).is_success for face in range(1, SIDES + 1)]
    parts = [f"{rank(asked['trait'])} {asked['trait']}"]
    if target - behind != asked["trait"]:
        parts.append(signed(target - behind - asked["trait"]))
    if behind:
        parts.append(f"{signed(behind)} behind")
    return h(
        "div.chance",
        h(
            "p",
            h("strong", f"{sum(faces)} in 10 · {check_odds(target, rules).percent()}"),
            h(
                "span.muted",
                ", ".join(parts) + (f": needs ≤{plain(target)}" if len(parts) > 1 else ""),
            ),
        ),
        h(
            "div.faces",
            [
                h("span", str(i + 1), classes=(is_in and "in") or None)
                for i, is_in in enumerate(faces)
            ],
            aria_hidden=True,
        ),
        role="status",
    )


def last_check(lines: list[Json]) -> Node:
    made = [line for line in lines if not line["undone"]][:1]
    if not made:
        return h(
            "div.outcome.pc",
            die(SIDES, None),
            h("p.muted", "A face at or under the Trait succeeds."),
        )
    roll = made[0]["facts"]["roll"]
    return h(
        "div.outcome.pc",
        die(SIDES, roll["face"], "" if roll["level"] else "fail", made[0]["id"]),
        h(
            "p",
            h(
                "strong",
                "Success" if roll["level"] else "Failure",
                classes="good" if roll["level"] else "bad",
            ),
            roll_words(roll, made[0]["facts"]["difficulty"]),
        ),
    )
