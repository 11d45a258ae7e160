"""House rules in a few words each."""

from rules.hints import Any, Json
from rules.typed import signed

DEGREES = [
    ("thresholds", "Degrees by thresholds"),
    ("none", "No degrees"),
    ("half", "Strong above half the Attribute"),
    ("confirmed", "A 1 confirmed by a second success"),
    ("fixed", "One fixed critical face"),
]
_WORDS = {
    "start": "Start at {}",
    "penalties_stack": "Penalties do not add up",
    "ten_fails": "A 10 can succeed",
    "situation_immune": "Situations take no penalties",
    "groups": "Only a group’s leader rolls",
    "strong_above": "Strong above {}",
    "exceptional_above": "Exceptional above {}",
    "poor_below": "Poor below {}",
    "critical_face": "Critical on {}",
    "excess_counts": "Excess over 20 counts",
    "penalty_with_modifiers": "Modifiers count against a Penalty Die",
    "wound_die_on_armour": "No Wound Die on Armour rolls",
    "penetration": "Penetration is all or nothing",
}


def _threshold(threshold: Json) -> str:
    effect = {"penalty": f"−{threshold['amount']}", "bar": "no breaking off", "note": "a note"}
    return f"{effect[threshold['kind']]} at {threshold['at']}"


def _words(name: str, value: Any, options: Json) -> str:
    if name == "ends":
        custom = f"Ends at {signed(options['npc_end'])} and {signed(options['pc_end'])}"
        return "Sliding ends" if value == "sliding" else custom
    if name == "thresholds":
        return "Thresholds: " + (", ".join([_threshold(each) for each in value]) or "none")
    if name == "injuries":
        dice = [f"d{each['die']} at {each['lost']}/{each['of']} lost" for each in value]
        return "Wound Dice: " + (", ".join(dice) or "none")
    if name == "degrees":
        return dict(DEGREES)[value]
    return _WORDS.get(name, "").format(signed(value) if name == "start" else value)


def differences(options: Json, defaults: Json) -> list[str]:
    names = [name for name in sorted(options) if options[name] != defaults[name]]
    return [words for words in [_words(name, options[name], options) for name in names] if words]
