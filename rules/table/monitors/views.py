"""Monitors as a seat may see it, built up from an allow-list. A hidden number is None."""

from rules.errors import NotLoaded
from rules.hints import Json
from rules.monitors import Rules, is_out
from rules.monitors.penalties import SOFT_EFFECTS
from rules.shapes import changed, picked
from rules.table.games import GM, kind_of
from rules.table.monitors.kinds import GAME, MOST_COMBATANTS, PC, SHEET, rules_of
from rules.table.monitors.sheets import (
    effects_of,
    has_secret_rolls,
    is_down,
    parts_of,
    secret_of,
    takes_turns,
)
from rules.table.seats import recent_lines
from rules.table.table import Table

_NUMBERS = ("armour", "pool", "wounds")
_OWN = (
    "name",
    "side",
    "body",
    "type",
    "attributes",
    "traits",
    "weapons",
    "components",
    "effects",
    "wound_value",
    "physical",
)
# The last card made from each sheet: the players', then the GM's.
_made: list[dict[str, tuple[Json, Rules, Json]]] = [{}, {}]


def _part(part: Json, name: str, *, is_open: bool) -> Json:
    seen = picked(part, *_NUMBERS) if is_open else dict.fromkeys(_NUMBERS)
    is_vital = is_open and part.get("vital", False)
    return changed(seen, name=name, vital=is_vital, out=is_out(part["wounds"], part["pool"]))


def open_card(sheet: Json, rules: Rules, *, is_open: bool = True) -> Json:
    """A sheet's condition at a glance. Unless it `is_open`, its numbers are left out."""
    # A Wound Die would tell how much of the pool is gone.
    effects = [e for e in effects_of(sheet, rules) if is_open or e["effect"] in SOFT_EFFECTS]
    has_parts = bool(sheet["components"])
    parts = [_part(p, p["name"] if has_parts else "", is_open=is_open) for p in parts_of(sheet)]
    seen = picked(sheet, "name", "side", "body", "type")
    seen.update(secret=secret_of(sheet), out=is_down(sheet), acts=takes_turns(sheet))
    return changed(seen, effects=effects, parts=parts)


def _card(key: str, sheet: Json, rules: Rules, *, is_gm: bool) -> Json:
    seen = open_card(sheet, rules, is_open=is_gm or secret_of(sheet) == "none")
    if has_secret_rolls(sheet) and not is_gm:
        seen["effects"] = [changed(effect, value=None) for effect in seen["effects"]]
    return changed(seen, key=key, offer=sheet["offer"] if is_gm else "")


def _cards_of(table: Table, order: list[str], rules: Rules, *, is_gm: bool) -> list[Json]:
    """A card stays the same object for as long as its sheet does, so screens can skip it."""
    try:
        sheets = [table.records.get(key) for key in order]
    except NotLoaded:
        table.records.need(order)
        raise
    made, cards = _made[is_gm], []
    if len(made) > 2 * MOST_COMBATANTS:
        made.clear()
    for key, sheet in zip(order, sheets):
        held = made.get(key)
        if held is None or held[0] is not sheet or held[1] is not rules:
            held = made[key] = (sheet, rules, _card(key, sheet, rules, is_gm=is_gm))
        cards.append(held[2])
    return cards


def seen_fight(table: Table, seat: str) -> Json:
    """`turn` is the one that the seat should attend to: a player's own, or else the first."""
    records, is_gm = table.records, seat == GM
    game = records.get(GAME)
    fight, rules = records.get(game["fight"]), rules_of(game)
    cards = _cards_of(table, fight["order"], rules, is_gm=is_gm)
    turns = fight["turns"]
    if not is_gm:
        cards = [each for each in cards if each["secret"] != "all"]
        turns = [turn for turn in turns if secret_of(records.get(turn["who"])) != "all"]
        turns = [turn for turn in turns if turn["who"] == seat] or turns
    return changed(picked(fight, "name", "round"), turn=turns[0] if turns else None, cards=cards)


def view(table: Table, seat: str) -> Json:
    game = table.records.find(GAME)
    if game is None:
        return {"fight": None, "rules": None, "log": [], "sheet": None}
    sheet = table.records.find(seat) if kind_of(seat) == SHEET else None
    return {
        "fight": seen_fight(table, seat),
        "rules": game["rules"],
        "log": recent_lines(table, game["fight"], seat),
        "sheet": picked(sheet, *(_OWN + _NUMBERS)) if sheet and sheet["side"] == PC else None,
    }
