"""Groups for the lab, typed in or taken from the campaign.

Only what the players may see is offered, so no answer, link or file can give a secret away.
"""

from app.lab.desk import desk_of
from app.lab.inputs import set_to
from app.page import Page
from app.ui.actions import actions_of
from app.ui.controls import button, icon, icon_button
from app.ui.forms import number_field
from app.ui.tree import Node, h
from rules.hints import Json
from rules.odds.lab.question import Traits
from rules.table.track.checks import most_secret, places
from rules.table.track.kinds import CHARACTER, GAME, conflict_of
from rules.table.track.views import seen_conflict
from rules.track import PC
from rules.track.conflict import LARGEST_GROUP

do = actions_of(__name__)


def _members(page: Page, field: Traits, traits: list[int]) -> Node:
    def member(index: int) -> Node:
        name = f"{field.name.upper()} {index + 1}"
        act = do("trait", name=field.name, index=index)
        without = set_to(field.name, traits[:index] + traits[index + 1 :])
        number = number_field(page, name, traits[index], act, field.low, field.high, "inline")
        return h(
            "div.row", number, icon_button("x", "Remove " + name, without if traits[1:] else None)
        )

    more = set_to(field.name, traits + traits[-1:]) if len(traits) < LARGEST_GROUP else None
    return [
        [member(index) for index in range(len(traits))],
        button([icon("plus"), "Add a PC" if field.name == PC else "Add an NPC"], more),
    ]


def _in_play(page: Page, side: str) -> Node:
    record = seen_conflict(page.table.records.get(page.table.records.get(GAME)["scene"]))
    members = record[side]["members"]
    if not members or None in [member["trait"] for member in members]:
        return None
    playing = conflict_of(record, this_round=False).sides[side]
    # The lab has one modifier for a whole side.
    is_shared = len(set(playing.modifiers)) == 1
    values = {side: playing.traits, side + "_modifier": playing.modifiers[0] if is_shared else 0}
    if side != PC:
        values["situation"] = playing.is_situation
    words = f"As in the conflict: {record[side]['name']}" + ("" if is_shared else ", unmodified")
    return button(h("span.clipped", words), do("values", values=values), "pill")


def _is_open(page: Page, key: str, sheet: Json) -> bool:
    in_conflicts = [member["secret"] for _, _, member in places(page.table.records, key)]
    return most_secret(sheet["secret"], *in_conflicts) == "none"


def _cast(page: Page, side: str, traits: list[int]) -> Node:
    """Tapping a Trait makes that character the whole side, or with "+" adds them to it."""
    rows = []
    for key, sheet in page.table.records.all(CHARACTER):
        if sheet["side"] == side and (side == PC or _is_open(page, key, sheet)):
            for trait in sheet["traits"]:
                words = f"{sheet['name']}: {trait['name']} {trait['value']}"
                add = (
                    set_to(side, traits + [trait["value"]]) if len(traits) < LARGEST_GROUP else None
                )
                alone = button(
                    h("span.clipped", words), set_to(side, [trait["value"]]), "pill grow"
                )
                rows.append(h("div.row", alone, icon_button("plus", "Add " + words, add)))
    return rows[:60]


def party_sheet(page: Page, _: Json) -> tuple[str, Node]:
    desk, parts = desk_of(page), []
    for field in desk.question.fields:
        if isinstance(field, Traits):
            traits = desk.value(field)
            parts += [
                h("h3", "The party" if field.name == PC else "The opposition"),
                _members(page, field, traits),
                _in_play(page, field.name),
                _cast(page, field.name, traits),
            ]
    hint = h("p.hint", "Groups are a house rule of Brink’s. The first leads.")
    return "Groups", h("div.stack.lab-party", parts, hint)


def on_values(page: Page, action: Json) -> None:
    for name, value in action["values"].items():
        desk_of(page).set_value(page, name, value)


def on_trait(page: Page, action: Json) -> None:
    desk = desk_of(page)
    traits = desk.values()[action["name"]]
    traits[action["index"]] = action["value"]
    desk.set_value(page, action["name"], traits)
