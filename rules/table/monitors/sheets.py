"""Reading a sheet, and what Wounds and effects do to it."""

from rules.errors import Illegal
from rules.hints import Json
from rules.monitors import Penalty, Rules, is_out, wound_die, wounded
from rules.monitors.penalties import BLIND, SLOW, WOUND
from rules.shapes import changed, picked
from rules.table.monitors.kinds import HARMLESS, MOST_EFFECTS, NPC, checked_effect

EFFECT_NAMES = {BLIND: "Blind", SLOW: "Slow", WOUND: "Wound Die"}


def secret_of(sheet: Json) -> str:
    """Nothing about the players' own side is secret."""
    return str(sheet["secret"]) if sheet["side"] == NPC else "none"


def has_secret_rolls(sheet: Json) -> bool:
    return sheet["side"] == NPC and bool(sheet["secret_rolls"])


def attribute_of(sheet: Json, name: str) -> int:
    for attribute in sheet["attributes"]:
        if attribute["name"] == name:
            return int(attribute["value"])
    raise Illegal(
        f"{sheet['name']} has no Attribute called {name}." if name else "Choose an Attribute."
    )


def harm_of(weapon: Json, target_type: str) -> Json:
    for against in (target_type, ""):
        for harm in weapon["harms"]:
            if harm["against"] == against:
                return picked(harm, "effect", "strength")
    return {"effect": HARMLESS, "strength": 1}


def parts_of(sheet: Json) -> list[Json]:
    """What can be aimed at. Each part has "armour", "pool" and "wounds"."""
    return sheet["components"] or [sheet]


def is_down(sheet: Json) -> bool:
    """Out of action: every part is gone, or a vital one is."""
    parts = parts_of(sheet)
    gone = [part for part in parts if is_out(part["wounds"], part["pool"])]
    return len(gone) == len(parts) or any(part["vital"] for part in gone)


def is_wounded(sheet: Json) -> bool:
    return any(part["wounds"] for part in parts_of(sheet))


def takes_turns(sheet: Json) -> bool:
    return sheet["body"] != "object" and not is_down(sheet)


def wound_sides(sheet: Json, rules: Rules) -> int:
    parts = parts_of(sheet)
    return wound_die(sum([p["wounds"] for p in parts]), sum([p["pool"] for p in parts]), rules)


def effects_of(sheet: Json, rules: Rules) -> list[Json]:
    """A sheet's effects, then its Wound Die in the same form."""
    effects: list[Json] = sheet["effects"]
    sides = wound_sides(sheet, rules)
    if not sides:
        return effects
    die = {"effect": WOUND, "name": EFFECT_NAMES[WOUND], "sides": sides}
    return effects + [changed(die, value=sheet["wound_value"], is_new=False, modifier=0, ticks=0)]


def with_effects(sheet: Json, effects: list[Json]) -> Json:
    """The other way round from `effects_of`."""
    return changed(
        sheet,
        effects=[effect for effect in effects if effect["effect"] != WOUND],
        wound_value=sum([effect["value"] for effect in effects if effect["effect"] == WOUND]),
    )


def penalty_of(effect: Json) -> Penalty:
    return Penalty(effect["effect"], effect["sides"], effect["value"], is_new=effect["is_new"])


def unrolled(sheet: Json) -> Json:
    """Rolled values belong to a turn order, and do not outlast it."""
    return with_effects(sheet, [changed(effect, value=0) for effect in sheet["effects"]])


def soft_effect(effect: str, sides: int) -> Json:
    return checked_effect({"effect": effect, "name": EFFECT_NAMES[effect], "sides": sides})


def afflicted(sheet: Json, new: Json) -> Json:
    effects = list(sheet["effects"])
    for index, old in enumerate(effects):
        if (old["effect"], old["name"]) == (new["effect"], new["name"]):
            die = penalty_of(old).renewed(new["sides"])
            ticks = max(old["ticks"], new["ticks"])
            is_milder = abs(new["modifier"]) < abs(old["modifier"])
            kept = changed(old if is_milder else new, ticks=ticks)
            effects[index] = changed(kept, sides=die.sides, value=die.value, is_new=die.is_new)
            return changed(sheet, effects=effects)
    if len(effects) == MOST_EFFECTS:
        raise Illegal(f"{sheet['name']} already has {MOST_EFFECTS} effects. Remove one first.")
    return changed(sheet, effects=effects + [new])


def hurt(sheet: Json, part: int, strength: int) -> Json:
    parts = list(parts_of(sheet))
    parts[part] = changed(
        parts[part], wounds=wounded(parts[part]["wounds"], parts[part]["pool"], strength)
    )
    return changed(sheet, components=parts) if sheet["components"] else parts[0]


def mended(sheet: Json) -> Json:
    """With every Wound back, and every effect left to run its course."""
    components = [changed(component, wounds=0) for component in sheet["components"]]
    return changed(sheet, wounds=0, wound_value=0, components=components)


def healed(sheet: Json) -> Json:
    return changed(mended(sheet), effects=[], offer="")


def consistent(sheet: Json, rules: Rules) -> Json:
    """No more Wounds lost than the pool holds, and no value that is not on its die."""

    def within_pool(part: Json) -> Json:
        return changed(part, wounds=min(part["wounds"], part["pool"]))

    sheet = changed(within_pool(sheet), components=[within_pool(c) for c in sheet["components"]])
    effects = [changed(e, value=min(e["value"], e["sides"])) for e in effects_of(sheet, rules)]
    return with_effects(sheet, effects)


def new_sheet(game: Json, name: str, side: str, value: int = 10) -> Json:
    """With the campaign's Attributes, all at one value, and a plain weapon."""
    attributes = [changed(attribute, value=value) for attribute in game["attributes"]]
    return {
        "name": name,
        "side": side,
        "type": (game["types"] or [""])[0],
        "attributes": attributes,
        "weapons": [{"name": "Sidearm", "attribute": attributes[0]["name"]}],
    }
