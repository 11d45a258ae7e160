"""Conflict Track results as sentences that teach the rule."""

from rules.hints import Any, Json
from rules.track import NPC, PC, other
from rules.typed import plain, signed

_TOLD_IN_FULL = 4


def modifier_words(modifier: Json) -> str:
    return f"{signed(modifier['value'])} {modifier['name'] or 'modifier'}"


def trait_words(holder: Json) -> str:
    return f"{holder['trait_name'] or 'Trait'} {holder['trait']}"


def roll_words(roll: Json, difficulty: int = 0) -> str:
    """For example: "Bud rolls 7 against 6 (Fighting 7, −1 behind): fails." """
    outcome = "succeeds" if roll["level"] else "fails"
    if roll["target"] is None:
        return f"{roll['name']} rolls {roll['face']}: {outcome}."
    parts = [modifier_words(modifier) for modifier in roll["modifiers"]]
    for value, name in (
        (difficulty, "modifier"),
        (roll["help"], "help"),
        (roll["behind"], "behind"),
    ):
        if value:
            parts.append(f"{signed(value)} {name}")
    against = (
        f"{plain(roll['target'])} ({', '.join([trait_words(roll)] + parts)})"
        if parts
        else trait_words(roll)
    )
    if not roll["level"] and roll["face"] <= roll["target"]:
        outcome = "a 10 always fails"
    return f"{roll['name']} rolls {roll['face']} against {against}: {outcome}."


def best_roll(rolls: list[Json]) -> Json | None:
    return max(rolls, key=lambda roll: roll["level"]) if rolls else None


def _side_words(facts: Json, side: str, *, in_full: bool) -> list[str]:
    rolls, best = facts[side], best_roll(facts[side])
    if best is None:
        return []
    if len(rolls) == 1 or (in_full and len(rolls) <= _TOLD_IN_FULL):
        return [roll_words(roll) for roll in rolls]
    name = facts["names"][side]
    faces = [f"{name}: {', '.join([str(roll['face']) for roll in rolls])}."] if in_full else []
    if best["level"]:
        return faces + [roll_words(best)]
    return faces + [
        "All fail." if in_full else f"All {len(rolls)} on {rolls[0]['name']}’s side fail."
    ]


def _crossing_words(name: str, crossed: Json) -> list[str]:
    penalty, states = crossed["penalty"], []
    if penalty is not None:
        states.append(f"is at {signed(penalty)}" if penalty else "has no penalty")
    if crossed["barred"] is not None:
        states.append("cannot break off" if crossed["barred"] else "can break off again")
    return ([f"Now {name} {' and '.join(states)}."] if states else []) + [
        f"{name}: {note}" + ("" if note[-1] in ".!?…" else ".") for note in crossed["notes"]
    ]


def round_words(facts: Json, *, in_full: bool = False) -> tuple[str, str]:
    """The rolls, and what came of them. Unless `in_full`, a group gives only its best roll."""
    names, moved = facts["names"], facts["after"] - facts["before"]
    rolls = _side_words(facts, PC, in_full=in_full) + _side_words(facts, NPC, in_full=in_full)
    if moved:
        gains = f"{names[PC if moved > 0 else NPC]} gains {abs(moved)}"
        outcome = [gains + (" and wins." if facts["winner"] else ".")]
    else:
        is_tie = any(roll["level"] for roll in facts[PC])
        outcome = ["A tie: the track stays." if is_tie else "Nobody gains."]
    for crossed in facts["crossed"]:
        outcome += _crossing_words(names[crossed["side"]], crossed)
    return " ".join(rolls), " ".join(outcome)


def ending_words(names: Json, result: Json) -> str:
    winner, loser = names[result["winner"]], names[other(result["winner"])]
    if result["how"] == "break_off":
        return f"{loser} breaks off and concedes."
    if result["how"] == "let_go":
        return f"{winner} lets {loser} go."
    return f"{winner} has pushed the track to its end."


_FIELDS = {
    "trait_name": "Trait",
    "trait": "Trait",
    "modifiers": "Modifier",
    "traits": "Trait",
    "physical": "Use of physical dice",
    "secret_rolls": "Hiding of rolls",
    "position": "The track",
    "pc_end": "PC’s end",
    "npc_end": "NPC’s end",
    "penalties_stack": "“Penalties add up”",
    "ten_fails": "“A 10 always fails”",
    "situation_immune": "“Situations take no penalties”",
    "thresholds": "Threshold",
    "secret": "What is hidden",
    "ends": "The scale",
    "groups": "The rule for groups",
    "stakes": "What is at stake",
}


_CHOICES = {"none": "nothing", "numbers": "their numbers", "all": "everything", "": "blank"}


def _value_words(value: Any, field: str = "") -> str:
    if field == "position":
        return signed(value)
    if field in ("secret", "ends", "groups", "side") or value == "":
        return str(_CHOICES.get(value, value))
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list):
        return ", ".join([_value_words(each) for each in value]) or "none"
    if isinstance(value, dict) and "value" in value:
        return f"{value['name'] or 'Unnamed'} {plain(value['value'])}"
    if isinstance(value, dict):
        return f"{value['kind']} at {value['at']}" if "at" in value else "changed"
    return plain(value) if isinstance(value, int) else f"“{str(value)[:60]}”"


def _change_words(kind: str, facts: Json) -> str:
    steps = [
        step
        for step in facts["path"]
        if step not in (PC, NPC, "members", "rules") and isinstance(step, str)
    ]
    steps = steps or ["rules"]
    field = steps[0]
    what = _FIELDS.get(field) or field[0].upper() + field[1:]
    if steps[-1] in ("name", "trait_name") and field != "name":
        what += "’s name"
    if steps[-1] == "once":
        what += " for one round"
    who = ", ".join([name for name in [facts["name"]] + facts["within"] if name])
    if who:
        what = f"{who} · {what}"
    if kind == "table.edit":
        before, after = _value_words(facts["before"], field), _value_words(facts["after"], field)
        return f"{what} is now {after} (was {before})."
    if kind == "table.insert":
        return f"{what} added: {_value_words(facts['after'])}."
    return f"{what} removed: {_value_words(facts['before'])}."


_PLAIN = {
    "track.begin": "The conflict is set.",
    "track.start": "A new conflict begins.",
    "track.rematch": "A rematch begins.",
    "track.switch": "Play moves to another conflict.",
    "track.put_away": "A conflict is put away.",
    "track.adopt": "The campaign’s house rules change.",
    "track.join": "{name} joins.",
    "track.leave": "{name} leaves.",
    "track.keep": "{name} is kept in the cast.",
    "track.lead": "{name} takes the lead.",
    "track.use_trait": "{name} switches to {trait_name}.",
    "track.add_character": "{name} joins the cast.",
    "track.replace_character": "{name}’s sheet is replaced.",
    "track.delete_character": "{name} is deleted from the cast.",
}


def sentence(line: Json) -> str:
    kind, facts = line["kind"], line["facts"]
    if kind == "track.roll":
        rolls, outcome = round_words(facts, in_full=True)
        return f"{rolls} {outcome} Track: {signed(facts['after'])}."
    if kind == "track.check":
        is_hidden = facts.get("hide") == "roll"
        return ("Hidden: " if is_hidden else "") + roll_words(facts["roll"], facts["difficulty"])
    if kind in ("track.break_off", "track.let_go"):
        winner = facts["names"][facts["result"]["winner"]]
        return f"{ending_words(facts['names'], facts['result'])} {winner} wins."
    return _PLAIN[kind].format(**facts) if kind in _PLAIN else _change_words(kind, facts)
