"""Parts of a sheet, and changes to them by hand, in words."""

from rules.hints import Any, Json
from rules.monitors.combat import HARD
from rules.table.monitors.kinds import HARMLESS
from rules.table.monitors.sheets import EFFECT_NAMES
from rules.typed import plain, signed

_FIELDS = {
    "wounds": "Wounds lost",
    "pool": "Wound pool",
    "wound_value": "Wound Die",
    "attributes": "Attribute",
    "traits": "Personal trait",
    "weapons": "Weapon",
    "harms": "effect",
    "components": "Component",
    "effects": "Effect",
    "sides": "die",
    "is_new": "first turn",
    "types": "Target type",
    "type": "Target type",
    "turns": "Turn",
    "actions": "actions used",
    "physical": "Physical dice",
    "secret_rolls": "Hidden rolls",
    "stock": "Joins as copies",
}
_SECRETS = {
    "none": "is in the open",
    "numbers": "has their numbers hidden",
    "all": "is hidden from the players",
}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def effect_words(effect: Json) -> str:
    """For example "Concussion d4 −2, 3 Ticks"."""
    words = str(effect["name"]) + (f" d{effect['sides']}" if effect["sides"] else "")
    words += f" {signed(effect['modifier'])}" if effect["modifier"] else ""
    return words + (", " + counted(effect["ticks"], "Tick") if effect["ticks"] else "")


def harm_words(harm: Json) -> str:
    if harm["effect"] == HARD:
        return counted(harm["strength"], "Wound")
    if harm["effect"] == HARMLESS:
        return "no effect"
    return f"{EFFECT_NAMES[harm['effect']]} d{harm['strength']}"


def _value_words(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, dict):
        return harm_words(value) if "strength" in value else str(value.get("name", "changed"))
    if isinstance(value, list):
        return "changed"
    return plain(value) if isinstance(value, int) else f"“{str(value)[:60]}”"


def change_words(how: str, facts: Json) -> str:
    """`how` is "edit", "insert" or "remove"."""
    path, before, after = facts["path"], facts["before"], facts["after"]
    if path == ["secret"]:
        return f"{facts['name']} {_SECRETS[after]}."
    steps = [str(step + 1) if isinstance(step, int) else _FIELDS.get(step, step) for step in path]
    steps[0] = steps[0][0].upper() + steps[0][1:]
    if isinstance(before, dict) and isinstance(after, dict) and "name" in after:
        part = ([name for name in sorted(after) if after[name] != before[name]] + ["name"])[0]
        steps = [after["name"]] + ([] if part == "value" else [_FIELDS.get(part, part)])
        before, after = before[part], after[part]
    what = (facts["name"] and facts["name"] + ". ") + " ".join(steps)
    if how == "edit":
        return f"{what}: {_value_words(after)} (was {_value_words(before)})."
    if how == "insert":
        return f"{what} added: {_value_words(after)}."
    return f"{what} removed: {_value_words(before)}."
