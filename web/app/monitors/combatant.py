"""Everything the GM can do to one combatant by hand."""

from app.monitors.aiming import OUT_OF_TURN
from app.monitors.condition import condition_fields
from app.monitors.frame import SET_ORDER, sheet_address
from app.monitors.sight import Sight
from app.page import Page
from app.ui.actions import actions_of, edit, run, set_ui, then
from app.ui.controls import button, icon, link
from app.ui.forms import choice, folded, kept_fields, number_field, toggle
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.monitors.combat import ACTIONS
from rules.shapes import picked
from rules.table.monitors.kinds import NPC

do = actions_of(__name__)
_KEEPS_NUMBERS = "monitors.keeps_numbers"
SECRETS = [("none", "Nothing"), ("numbers", "Numbers"), ("all", "Everything")]


def table_fields(key: str, sheet: Json) -> list[Node]:
    """Whose dice they roll, and what the players may know."""
    return [
        toggle("Physical dice", sheet["physical"], edit(key, "physical"), "Key in each face"),
        sheet["side"] == NPC
        and [
            choice("Hide from the players", sheet["secret"], SECRETS, edit(key, "secret")),
            toggle(
                "Roll behind the screen",
                sheet["secret_rolls"],
                edit(key, "secret_rolls"),
                "Players learn only what comes of it",
            ),
        ],
    ]


def _order_fields(page: Page, sight: Sight, card: Json) -> Node:
    key = card["key"]
    place = [each["key"] for each in sight.cards].index(key) + 1
    standing = (place, len(sight.cards), sight.actions_used(key))
    shown = (sight.scene, picked(card, "key", "acts", "out"), standing)
    return kept_fields(page, "order", shown, _place_fields, page, *shown)


def _place_fields(
    page: Page, scene: str, card: Json, standing: tuple[int, int, int | None]
) -> Node:
    key, (place, count, used) = card["key"], standing
    give = then(run("monitors.give_turn", who=key), close=True)
    spent = edit(scene, "turns", 0, "actions")
    return [
        number_field(page, "Place in the order", place, do("move", who=key), 1, count, "inline"),
        used is not None and number_field(page, "Actions used", used, spent, 0, ACTIONS, "inline"),
        h(
            "div.row.even",
            used is None and card["acts"] and button("Give the turn", give),
            used is None
            and not card["out"]
            and button("Attack out of turn", do("ambush", who=key)),
            button([icon("order"), "Reorder all"], SET_ORDER),
        ),
    ]


def _revealing(page: Page, sight: Sight, key: str) -> Node:
    hidden = [card["key"] for card in sight.cards if card["secret"] == "all"]
    if key not in hidden:
        return None
    keeps_numbers = page.ui.get(_KEEPS_NUMBERS, True)

    def reveal(label: str, who: list[str], look: str) -> Node:
        act = run("monitors.reveal", who=who, secret="numbers" if keeps_numbers else "none")
        return button(label, then(act, close=True), look)

    return h(
        "div.card.stack",
        h(
            "div.row.even",
            reveal("Reveal", [key], "primary"),
            hidden[1:] and reveal(f"Reveal all {len(hidden)}", hidden, ""),
        ),
        toggle("Keep their numbers hidden", keeps_numbers, set_ui(_KEEPS_NUMBERS)),
    )


def _rare_changes(key: str, sheet: Json) -> Node:
    leave = then(run("monitors.leave", who=key), say=f"{sheet['name']} leaves.", close=True)
    return [
        folded("Dice and secrets" if sheet["side"] == NPC else "Dice", table_fields(key, sheet)),
        h(
            "div.row.spread",
            link([icon("pencil"), "Sheet"], sheet_address(key)),
            button("Leave the fight", leave, "danger"),
        ),
    ]


def combatant_sheet(page: Page, which: Json) -> tuple[str, Node] | None:
    sight, key = Sight(page), which["who"]
    card, sheet = sight.card(key), sight.sheet(key)
    if card is None or sheet is None:
        return None
    shown = (key, picked(sheet, "name", "side", "physical", "secret", "secret_rolls"))
    return card["name"], [
        _revealing(page, sight, key),
        condition_fields(page, key, sheet, sight.rules, in_order=sight.is_in_order(key)),
        _order_fields(page, sight, card),
        keep("rare changes", shown, _rare_changes, *shown),
    ]


async def on_move(page: Page, action: Json) -> None:
    await page.run("monitors.move", {"who": action["who"], "to": action["value"] - 1})


def on_ambush(page: Page, action: Json) -> None:
    page.sheet, page.ui[OUT_OF_TURN] = None, action["who"]
