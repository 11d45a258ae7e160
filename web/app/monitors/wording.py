"""Monitors results as sentences that teach the rule. A fact that is withheld is None."""

from app.monitors.changes import change_words, counted, effect_words
from rules.hints import Callable, Json
from rules.monitors.check import BLOCKED, SUCCESSES
from rules.monitors.combat import HARD
from rules.monitors.opposed import BOTH_FAIL, DRAW, FIRST, spectacle
from rules.monitors.penalties import SOFT_EFFECTS, WOUND
from rules.table.monitors.sheets import EFFECT_NAMES
from rules.typed import plain, signed

_CHECK = {
    "poor": "a poor failure",
    "failure": "fails",
    "success": "succeeds",
    "strong": "a strong success",
    "exceptional": "an exceptional success",
}
_ATTACK = {
    "poor": "a poor miss",
    "failure": "misses",
    "success": "hits",
    "strong": "a strong hit",
    "exceptional": "an exceptional hit",
}
_PLAINLY = {degree: "succeeds" if degree in SUCCESSES else "fails" for degree in _CHECK}
_SAVE = {degree: "it holds" if degree in SUCCESSES else "it fails" for degree in _CHECK}
_MOST_NAMED = 4
_SPECTACLE = ("", ", a spectacular triumph", ", an astonishing triumph", ", a legendary triumph")


def _name(who: Json | None) -> str:
    return str(who["name"]) if who else "Something unseen"


def against_words(attribute: str, value: int, modifiers: list[Json], target: int) -> str:
    """For example "13 (Ballistics 15, −2 difficulty)"."""
    base = f"{attribute or 'Attribute'} {value}"
    parts = [f"{signed(m['value'])} {m['name'] or 'modifier'}" for m in modifiers if m["value"]]
    return f"{plain(target)} ({', '.join([base] + parts)})" if parts else base


def _penalty_words(rolled: list[Json]) -> list[str]:
    def words(die: Json) -> str:
        said = f"{die['name']} d{die['sides']} rolls {die['face']}"
        if die["lapsed"]:
            return said + " and wears off."
        if die["face"] == 1 and die["effect"] in SOFT_EFFECTS:
            return said + ", but cannot wear off on its first turn."
        return said + (
            ", which never ends it." if die["face"] == 1 and die["effect"] == WOUND else "."
        )

    return [words(die) for die in rolled]


def _roll_words(roll: Json, results: Json, extra: list[Json] | None = None) -> list[str]:
    name, degree = _name(roll["who"]), roll["degree"]
    if roll["face"] is None:
        return [f"{name} rolls out of sight" + (f": {results[degree]}." if degree else ".")]
    said = f"{name} rolls {roll['face']}"
    if roll["target"] is not None:
        modifiers = (extra or []) + roll["modifiers"]
        said += " against " + against_words(
            roll["attribute"], roll["value"], modifiers, roll["target"]
        )
    elif roll["attribute"]:
        said += " for " + roll["attribute"]
    if roll["confirmation"]:
        said += f", then {roll['confirmation']} to confirm it"
    result = (
        f"stopped by {roll['penalty_name']} {roll['penalty']}"
        if degree == BLOCKED
        else results[degree]
    )
    return _penalty_words(roll["rolled"]) + [f"{said}: {result}."]


def _check(facts: Json) -> tuple[list[str], str]:
    words = _roll_words(facts["roll"], _CHECK)
    return words[:-1], words[-1]


def _harm_words(facts: Json) -> str:
    harm, name = facts["harm"], _name(facts["target"])
    if harm["effect"] in SOFT_EFFECTS:
        return f"{name} suffers {EFFECT_NAMES[harm['effect']]} d{harm['strength']}."
    if harm["effect"] != HARD:
        return f"It has no effect on {name}."
    struck = f"{name}’s {facts['part']}" if facts["part"] else name
    said = f"{struck} takes {counted(harm['strength'], 'Wound')}"
    if facts["part"] and harm["destroyed"]:
        said += " and is destroyed." + (f" {name} is out of action." if harm["out"] else "")
    elif harm["out"]:
        said += " and is out of action."
    else:
        said += "." if harm["left"] is None else f", with {harm['left']} left."
    return said + (
        f" Wound Die: d{harm['wound_die']}." if harm["wound_die"] and not harm["out"] else ""
    )


def _attack(facts: Json) -> tuple[list[str], str]:
    roll, save, name = facts["roll"], facts["save"], _name(facts["target"])
    words = _roll_words(roll, _ATTACK) if roll["who"] else [f"Something unseen hits {name}."]
    if roll["degree"] not in SUCCESSES:
        return words, f"{name} is untouched."
    if save:
        taken = (
            0
            if save["target"] is None
            else save["target"] - save["value"] - sum([m["value"] for m in save["modifiers"]])
        )
        words += _roll_words(save, _SAVE, [{"name": "Penetration", "value": taken}])
    elif facts["armour"] and facts["penetration"]:
        words.append(f"Penetration {facts['penetration']} ignores Armour {facts['armour']}.")
    if facts["harm"]:
        return words, _harm_words(facts)
    return words, f"{name}’s armour stops it." if facts["target"] else ""


def _roll_off(facts: Json) -> tuple[list[str], str]:
    rolls, outcome, gap = facts["rolls"], facts["outcome"], facts["gap"]
    words = _roll_words(rolls[0], _PLAINLY) + _roll_words(rolls[1], _PLAINLY)
    if outcome in (DRAW, BOTH_FAIL):
        stalemate = " Neither can succeed: a stalemate." if facts["stalemate"] else ""
        return words, "A draw." if outcome == DRAW else "Both fail." + stalemate
    by = f" by {gap}{_SPECTACLE[min(spectacle(gap), 3)]}" if gap else ""
    return words, f"{_name(rolls[0 if outcome == FIRST else 1]['who'])} wins{by}."


def _settled(facts: Json) -> tuple[list[str], str]:
    first, second = [_name(who) for who in facts["sides"]]
    if facts["outcome"] in (DRAW, BOTH_FAIL):
        result = "a draw" if facts["outcome"] == DRAW else "both failing"
        return [], f"{first} against {second} ends in {result}."
    return ["A coin settles the draw."], f"{first if facts['outcome'] == FIRST else second} wins."


def _turn(facts: Json) -> tuple[list[str], str]:
    words = [f"{_name(facts['who'])} leaves the fight."] if "who" in facts else []
    for turn in facts["begun"]:
        is_hidden = turn["who"].get("secret") == "all"
        words.append(f"{_name(turn['who'])}’s {'hidden turn' if is_hidden else 'turn'}.")
        words += _penalty_words(turn["rolled"])
    return [], " ".join(words) or "The turn ends."


def _ticks(opening: str) -> Callable[[Json], tuple[list[str], str]]:
    def told(facts: Json) -> tuple[list[str], str]:
        passed = counted(facts["ticks"], "Tick") + (" passes." if facts["ticks"] == 1 else " pass.")
        ended = [f"{_name(each['who'])} is over {each['name']}." for each in facts["ended"]]
        return [], " ".join([f"{opening}: {passed}"] + ended)

    return told


def _listed(people: list[Json]) -> str:
    names = [_name(who) for who in people]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return ", ".join(names[:-1]) + " and " + names[-1] if names[1:] else names[0]


def _arrival(one: str, several: str) -> Callable[[Json], tuple[list[str], str]]:
    return lambda f: ([], f"{_listed(f['joined'])} {several if f['joined'][1:] else one}.")


_TOLD: dict[str, Callable[[Json], tuple[list[str], str]]] = {
    "check": _check,
    "attack": _attack,
    "oppose": _roll_off,
    "oppose_again": _roll_off,
    "accept": _settled,
    "flip": _settled,
    "next": _turn,
    "give_turn": _turn,
    "leave": _turn,
    "join": _arrival("joins the fight", "join the fight"),
    "reveal": _arrival("appears", "appear"),
    "end_scene": _ticks("A new scene"),
    "downtime": _ticks("Downtime"),
    "act": lambda f: (
        [],
        _name(f["who"]) + " spends an action" + (f["what"] and ": " + f["what"]) + ".",
    ),
}
_PLAIN: dict[str, Callable[[Json], str]] = {
    "begin": lambda _: "The first scene is set.",
    "adopt": lambda _: "The Monitors house rules change.",
    "rename_attribute": lambda f: (
        f"The Attribute {f['before']} changes"
        + ("." if f["before"] == f["after"] else f" to {f['after']}.")
    ),
    "rename_type": lambda f: f"The target type {f['before']} changes to {f['after']}.",
    "move": lambda f: f"{_name(f['who'])} moves to place {f['to'] + 1} in the order.",
    "reorder": lambda f: f"The order now starts with {_listed(f['first'])}.",
    "mend": lambda f: f"{_name(f['who'])} is healed of all Wounds.",
    "afflict": lambda f: f"{_name(f['who'])} is given {effect_words(f['effect'])}.",
    "spare": lambda f: f"{_name(f['who'])} is spared a lingering effect.",
    "heal": lambda f: f"{_name(f['who'])} is healed of all Wounds and effects.",
    "use_dice": lambda f: (
        f"{_name(f['who'])} rolls {'physical' if f['physical'] else 'Brink’s'} dice."
    ),
    "add_character": lambda f: f"{f['name']} joins the cast.",
    "replace_character": lambda f: f"{f['name']}’s sheet is replaced.",
    "delete_character": lambda f: f"{f['name']} is deleted from the cast.",
}


def is_play(line: Json) -> bool:
    """As opposed to bookkeeping."""
    return line["kind"].split(".")[1] in _TOLD


def told(line: Json) -> tuple[list[str], str]:
    """A line of play, as its rolls and what came of them."""
    return _TOLD[line["kind"].split(".")[1]](line["facts"])


def sentence(line: Json) -> str:
    game, name = line["kind"].split(".")
    facts = line["facts"]
    if game == "table":
        return change_words(name, facts)
    if name in _PLAIN:
        return _PLAIN[name](facts)
    rolls, outcome = told(line)
    opening = ["Hidden:"] if facts.get("hide") == "roll" else []
    if name == "attack" and facts["weapon"]:
        opening.append(facts["weapon"] + (":" if facts["in_turn"] else ", out of turn:"))
    return " ".join(opening + rolls + ([outcome] if outcome else []))
