"""The log as the players may see it, built up from an allow-list.

What was secret at the time stays so, and what is secret now is hidden in earlier lines too. A line
keeps the form that the GM's has, with None for whatever is withheld.
"""

from rules.hints import Callable, Json
from rules.monitors.check import FAILURE, SUCCESS, SUCCESSES
from rules.monitors.penalties import SOFT_EFFECTS
from rules.shapes import changed, picked
from rules.table.monitors.sheets import has_secret_rolls, secret_of
from rules.table.table import Table

_WORKING = ("value", "modifiers", "target", "penalty", "penalty_name", "confirmation")


class _Seen:
    """How much the players may know of someone in the log."""

    def __init__(self, table: Table, who: Json) -> None:
        sheet = table.records.find(who["key"]) if who["key"] else None
        secrets = (who["secret"], secret_of(sheet) if sheet else "none")
        self.is_there = "all" not in secrets
        self.is_open = secrets == ("none", "none")
        is_behind_screen = who["secret_rolls"] or (sheet and has_secret_rolls(sheet))
        self.shows_dice = self.is_there and not is_behind_screen
        self.who = {"name": who["name"]} if self.is_there else None

    def penalty_rolls(self, rolled: list[Json]) -> list[Json]:
        known = [die for die in rolled if self.is_open or die["effect"] in SOFT_EFFECTS]
        return known if self.shows_dice else []

    def roll(self, roll: Json, hide: str = "nothing") -> Json:
        if self.is_open and self.shows_dice and hide == "nothing":
            return changed(
                picked(roll, "attribute", "rolled", "face", "degree", *_WORKING), who=self.who
            )
        shows_dice = self.shows_dice and hide != "roll"
        return changed(
            dict.fromkeys(_WORKING),
            who=self.who,
            attribute=roll["attribute"] if self.is_open else "",
            rolled=self.penalty_rolls(roll["rolled"]) if shows_dice else [],
            face=roll["face"] if shows_dice else None,
            degree=SUCCESS if roll["degree"] in SUCCESSES else FAILURE,
        )


def _check(table: Table, facts: Json) -> Json | None:
    seen = _Seen(table, facts["roll"]["who"])
    if facts["hide"] == "roll" or not seen.shows_dice:
        return None
    return {"roll": seen.roll(facts["roll"], facts["hide"])}


def _roll_off(table: Table, facts: Json) -> Json | None:
    sides = [_Seen(table, roll["who"]) for roll in facts["rolls"]]
    if facts["hide"] == "roll" or not any(side.is_there for side in sides):
        return None
    rolls = [side.roll(roll, facts["hide"]) for side, roll in zip(sides, facts["rolls"])]
    for roll in rolls:
        # Who won is public. Whether a die that nobody saw succeeded is not.
        roll["degree"] = roll["degree"] if roll["face"] else None
    is_open = all(roll["target"] is not None for roll in rolls)
    return {
        "rolls": rolls,
        "outcome": facts["outcome"],
        "gap": facts["gap"] if is_open else None,
        "stalemate": is_open and facts["stalemate"],
    }


def _settled(table: Table, facts: Json) -> Json | None:
    sides = [_Seen(table, who).who for who in facts["sides"]]
    return (
        {"sides": sides, "outcome": facts["outcome"]}
        if facts["hide"] != "roll" and any(sides)
        else None
    )


def _attack(table: Table, facts: Json) -> Json | None:
    attacker, target = _Seen(table, facts["roll"]["who"]), _Seen(table, facts["target"])
    is_felt = target.is_there and facts["roll"]["degree"] in SUCCESSES
    if not attacker.is_there and not is_felt:
        return None
    # The Armour roll's target, and whether there is one, follow from the armour and the weapon.
    save, harm = (
        facts["save"] if target.is_open else None,
        facts["harm"] if target.is_there else None,
    )
    if harm and not target.is_open:
        harm = changed(
            picked(harm, "effect", "strength", "destroyed", "out"), left=None, wound_die=0
        )
    return {
        "roll": attacker.roll(facts["roll"], facts["hide"]),
        "in_turn": facts["in_turn"] or not attacker.is_there,
        "weapon": facts["weapon"] if attacker.is_there else "",
        "penetration": facts["penetration"] if attacker.is_open else None,
        "target": target.who,
        "part": facts["part"] if target.is_there else "",
        "armour": facts["armour"] if target.is_open else None,
        "save": save and target.roll(save, "nothing" if attacker.is_open else "difficulty"),
        "harm": harm,
    }


def _turn(table: Table, facts: Json) -> Json | None:
    turns = [(_Seen(table, turn["who"]), turn["rolled"]) for turn in facts["begun"]]
    begun = [
        {"who": seen.who, "rolled": seen.penalty_rolls(rolled)}
        for seen, rolled in turns
        if seen.is_there
    ]
    return {"round": facts["round"], "begun": begun} if begun else None


def _leave(table: Table, facts: Json) -> Json | None:
    who, turn = _Seen(table, facts["who"]).who, _turn(table, facts)
    return who and changed(turn or {"round": facts["round"], "begun": []}, who=who)


def _join(table: Table, facts: Json) -> Json | None:
    joined = [_Seen(table, who).who for who in facts["joined"]]
    return {"joined": [who for who in joined if who]} if any(joined) else None


def _act(table: Table, facts: Json) -> Json | None:
    who = _Seen(table, facts["who"]).who
    return who and {"who": who, "what": facts["what"]}


def _ticks(_table: Table, facts: Json) -> Json | None:
    ended = [
        {"who": picked(e["who"], "name"), "name": e["name"]} for e in facts["ended"] if e["is_pc"]
    ]
    return {"ticks": facts["ticks"], "ended": ended}


_LINES: dict[str, Callable[[Table, Json], Json | None]] = {
    "monitors.check": _check,
    "monitors.oppose": _roll_off,
    "monitors.oppose_again": _roll_off,
    "monitors.accept": _settled,
    "monitors.flip": _settled,
    "monitors.attack": _attack,
    "monitors.act": _act,
    "monitors.next": _turn,
    "monitors.give_turn": _turn,
    "monitors.join": _join,
    "monitors.reveal": _join,
    "monitors.leave": _leave,
    "monitors.end_scene": _ticks,
    "monitors.downtime": _ticks,
}


def line(table: Table, entry: Json, _seat: str) -> Json | None:
    seen = _LINES.get(entry["kind"])
    return seen(table, entry["facts"]) if seen else None
