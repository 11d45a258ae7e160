"""An attack, its Armour roll and its effect, as one step."""

from rules.dice import Die
from rules.errors import Illegal
from rules.hints import Json
from rules.monitors import Attempt, attack, is_out
from rules.monitors.combat import ATTACKER, HARD
from rules.monitors.penalties import SOFT_EFFECTS
from rules.shapes import KEY, LABEL, NAME, changed, flag, maybe, one_of, shape, whole
from rules.table.asking import Hand
from rules.table.draft import Draft
from rules.table.games import GM, Command
from rules.table.monitors.kinds import HARMLESS, HIDE, NUMBER, POOL, ROLL, WHO
from rules.table.monitors.plans import CIRCUMSTANCES, SWITCHED, armour_plan
from rules.table.monitors.rolling import Roller, roller_of
from rules.table.monitors.scene import Scene, is_in_turn_order, turn_of, who_facts
from rules.table.monitors.sheets import (
    afflicted,
    effects_of,
    harm_of,
    hurt,
    is_down,
    parts_of,
    secret_of,
    soft_effect,
    wound_sides,
)
from rules.typed import plain

# `part` is the place of a component in the target's list, and `weapon` a place in the attacker's.
ATTACK = shape(
    who=KEY,
    target=KEY,
    weapon=(whole(0, 99), 0),
    part=(whole(0, 99), 0),
    armour_switched=(SWITCHED, []),
    hide=(HIDE, "nothing"),
    **CIRCUMSTANCES,
)


def _aimed_at(target: Json, index: int) -> Json:
    parts = parts_of(target)
    if is_down(target):
        raise Illegal(f"{target['name']} is already out of action.")
    if index >= len(parts):
        raise Illegal(f"{target['name']} has no such component.")
    if is_out(parts[index]["wounds"], parts[index]["pool"]):
        raise Illegal(f"{target['name']}’s {parts[index]['name']} is already destroyed.")
    return parts[index]


def _inflict(scene: Scene, key: str, part: int, harm: Json) -> Json:
    before = after = scene.sheet(key)
    if harm["effect"] == HARD:
        after = hurt(before, part, harm["strength"])
    elif harm["effect"] in SOFT_EFFECTS:
        after = afflicted(before, soft_effect(harm["effect"], harm["strength"]))
    scene.draft.put(key, after)
    if is_down(after):
        scene.offer(key, "out")
    struck, sides = parts_of(after)[part], wound_sides(after, scene.rules)
    return changed(
        harm,
        left=struck["pool"] - struck["wounds"],
        destroyed=is_out(struck["wounds"], struck["pool"]),
        out=is_down(after),
        wound_die=0 if sides == wound_sides(before, scene.rules) else sides,
    )


def _attack(draft: Draft, asked: Json) -> Json:
    scene, who, key = Scene(draft), asked["who"], asked["target"]
    scene.require_own(who)
    if draft.seat != GM and asked["hide"] != "nothing":
        raise Illegal("Only the GM can hide a roll.")
    sheet, target = scene.combatant(who), scene.combatant(key)
    if who == key:
        raise Illegal("Choose someone else as the target.")
    if is_down(sheet):
        raise Illegal(f"{sheet['name']} is out of action.")
    if asked["weapon"] >= len(sheet["weapons"]):
        raise Illegal(f"{sheet['name']} has no such weapon.")
    weapon, part = sheet["weapons"][asked["weapon"]], _aimed_at(target, asked["part"])
    # The GM may grant an attack out of turn, such as an ambush. It costs no action.
    in_turn = draft.seat != GM or turn_of(scene.fight, who) is not None
    if in_turn:
        scene.spend_action(who)

    is_hidden = asked["hide"] == "roll"
    attacker = roller_of(scene, changed(asked, attribute=weapon["attribute"]), hidden=is_hidden)
    attacker.roll_loose()
    plan = armour_plan(
        part["armour"],
        effects_of(target, scene.rules),
        asked["armour_switched"],
        scene.rules,
        in_order=is_in_turn_order(scene.fight, key, target),
    )
    defender = Roller(scene, key, target, plan)

    def armour() -> Attempt | None:
        if plan.against(weapon["penetration"]):
            defender.roll_loose()
        return plan.against(weapon["penetration"])

    def hand(die: Die) -> Hand:
        held = (attacker if die.owner == ATTACKER else defender).hand(die)
        # The number needed would give a secret weapon's Penetration away.
        needed = die.purpose == "armour" and plan.against(weapon["penetration"])
        if needed and secret_of(sheet) == "none":
            held.label += f", ≤{plain(needed.target)} against {sheet['name']}’s {weapon['name']}"
        return held

    result = attack(attacker.plan.attempt(), armour, draft.dice(hand))
    hit, save = result.hit, result.save
    harm = harm_of(weapon, target["type"])
    scene.show(sheet, target if hit.is_success else sheet)
    return {
        "roll": attacker.facts(hit, dangerous=asked["dangerous"]),
        "hide": asked["hide"],
        "in_turn": in_turn,
        "weapon": weapon["name"],
        "penetration": weapon["penetration"],
        "target": who_facts(key, target),
        "part": part["name"] if target["components"] else "",
        "armour": part["armour"],
        "save": defender.facts(save) if save else None,
        "harm": _inflict(scene, key, asked["part"], harm) if result.lands else None,
    }


_HARM = shape(
    effect=one_of(HARD, HARMLESS, *SOFT_EFFECTS),
    strength=POOL,
    left=NUMBER,
    destroyed=flag,
    out=flag,
    wound_die=whole(0, 12),
)
_FACTS = shape(
    roll=ROLL,
    hide=HIDE,
    in_turn=flag,
    weapon=NAME,
    penetration=NUMBER,
    target=WHO,
    part=LABEL,
    armour=NUMBER,
    save=maybe(ROLL),
    harm=maybe(_HARM),
)
COMMANDS = {"monitors.attack": Command(ATTACK, _attack, _FACTS, for_players=True)}
