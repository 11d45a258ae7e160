"""A fight drawn: its combatants, a tile each. The GM and the players share it."""

from app.monitors.changes import counted
from app.monitors.sight import Sight
from app.ui.actions import open_sheet, to
from app.ui.controls import chip, icon, icon_button
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.monitors.combat import ACTIONS
from rules.monitors.penalties import WOUND
from rules.typed import signed, without_number

_SECRETS = {"numbers": "Numbers", "all": "Hidden"}
_MOST_PIPS = 6
_SHORT_NAME = 14
_FEW, _CROWD = 6, 12


def pips(left: int, pool: int, words: str) -> Node:
    drawn = (
        f"{left}/{pool}"
        if pool > _MOST_PIPS
        else [h("i.full" if i < left else "i") for i in range(pool)]
    )
    return h("span.pips", drawn, role="img", aria_label=words)


def actions_left(used: int) -> Node:
    left = ACTIONS - used
    return h("span.actions-left", counted(left, "action") + " left" if left else "No actions left")


def effect_chip(effect: Json) -> Node:
    name = "Wound" if effect["effect"] == WOUND else effect["name"]
    words = f" d{effect['sides']}" if effect["sides"] else ""
    words += f" {signed(effect['modifier'])}" if effect["modifier"] else ""
    value = effect["value"] and h("b", h("span.unseen", "showing "), str(effect["value"]))
    ticks = effect["ticks"] and h("small", counted(effect["ticks"], "Tick"))
    return h("span.chip.bad.effect-chip", h("span.clipped", name), words, value, ticks)


def _part(part: Json) -> Node:
    name = part["name"] and h("s.clipped" if part["out"] else "span.clipped", part["name"])
    if part["pool"] is None:
        return name and h("span.fighter-part", name, part["out"] and h("span.unseen", "destroyed"))
    left = part["pool"] - part["wounds"]
    armour = h("span.armour", icon("shield"), h("span.unseen", "Armour "), str(part["armour"]))
    wounds = pips(left, part["pool"], f"{left} of {counted(part['pool'], 'Wound')} left")
    return h("span.fighter-part", name, wounds, armour)


def condition(card: Json, *, is_gm: bool) -> list[Node]:
    """Wounds, armour and effects."""
    chips = [effect_chip(e) for e in card["effects"] if not card["out"] or e["ticks"]]
    if card["out"]:
        chips.insert(0, chip("Out of action"))
    if is_gm and card["secret"] != "none":
        chips.append(chip(_SECRETS[card["secret"]], "secret", "hidden"))
    parts = [] if card["out"] else [_part(part) for part in card["parts"]]
    return parts + [h("span.chips", chips) if chips else None]


def _tile(card: Json, is_up: bool, is_aimed: bool, aim: Json | None, is_gm: bool) -> Node:
    # A copy's number is what tells it from the rest, so a long name is cut before it.
    stem = without_number(card["name"])
    name = h(
        "span.fighter-name",
        is_aimed and icon("crosshair"),
        is_up and [not is_aimed and icon("play"), h("span.unseen", "Their turn: ")],
        h("span.fighter-stem.long" if len(stem) > _SHORT_NAME else "span.fighter-stem", stem),
        stem != card["name"] and h("span.fighter-number", card["name"][len(stem) :]),
    )
    body = [name, condition(card, is_gm=is_gm)]
    more = open_sheet("app.monitors.combatant:combatant_sheet", who=card["key"])
    if aim:
        whole = h("button.fighter-body", body, act=to(aim, card["key"]), aria_pressed=is_aimed)
    elif is_gm:
        whole = h("button.fighter-body", body, act=more, tabindex=-1)
    else:
        whole = h("div.fighter-body", body)
    return h(
        "li.fighter",
        whole,
        is_gm and icon_button("more", "Change " + card["name"], more),
        is_up and h("InSight"),
        classes=card["side"]
        + (" aimed" if is_aimed else " up" if is_up else " out" if card["out"] else ""),
        key=card["key"],
    )


def roster(
    sight: Sight,
    actor: str | None = None,
    aimed: str | None = None,
    aim: Json | None = None,
) -> Node:
    """Everyone in turn order. With `aim`, a tap on anyone but the `actor` takes aim at them."""
    up, is_gm = sight.turn and sight.turn["who"], sight.is_gm

    tiles: list[Node] = []
    for card in sight.cards:
        key = card["key"]
        can_aim = aim is not None and key != actor and not card["out"]
        state = (card, key == up, key == aimed, aim if can_aim else None, is_gm)
        tiles.append(keep(key, state, _tile, *state))
    if not sight.cards:
        return h("p.empty", "Nobody is in this scene yet.")
    return h(
        "ol.roster",
        tiles,
        classes="crowded" if len(tiles) > _CROWD else "few" if len(tiles) <= _FEW else None,
        aria_label="Turn order",
        tabindex=0,
    )


def heading(sight: Sight) -> Node:
    fight = sight.fight
    round_ = h("b", f"Round {fight['round']}") if fight["round"] else None
    return h("p.fight-heading", h("span.clipped", fight["name"]), round_)
