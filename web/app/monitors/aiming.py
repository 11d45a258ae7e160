"""Lining up an attack: who, with what, at whom, and with what chances."""

from app.monitors.asking import PASSING, Setup, circumstances, fill, form_of
from app.monitors.sight import Sight
from rules.hints import Json
from rules.monitors import is_out
from rules.monitors.combat import HARD
from rules.odds.monitors import beats_armour, success
from rules.odds.ratio import Ratio
from rules.shapes import changed, picked
from rules.table import GM
from rules.table.monitors.attacks import ATTACK
from rules.table.monitors.plans import Plan, armour_plan
from rules.table.monitors.sheets import harm_of, hurt, is_down

OUT_OF_TURN = "monitors.out_of_turn"


def attacker_of(sight: Sight) -> str | None:
    """Whoever this screen can act for now."""
    if sight.is_gm:
        rolling = _waiting_attack(sight)
        granted = sight.card(rolling["who"] if rolling else sight.page.ui.get(OUT_OF_TURN))
        if granted and not granted["out"]:
            return str(granted["key"])
    who = sight.turn and sight.turn["who"]
    return who if who and (sight.is_gm or who == sight.seat) else None


def _waiting_attack(sight: Sight) -> Json | None:
    """The arguments of an attack of the GM's that has stopped for a die."""
    for waiting in sight.page.table.head["waiting"] if sight.is_gm else []:
        if (waiting["command"]["do"], waiting["command"]["seat"]) == ("monitors.attack", GM):
            arguments: Json = ATTACK(waiting["command"]["with"])
            return arguments
    return None


def _last_aim(sight: Sight, sheet: Json, who: str, lines: list[Json]) -> Json:
    """A reload forgets every form, but the GM's log knows what each attacker last did."""
    for line in lines if sight.is_gm else []:
        facts = line["facts"]
        if line["kind"] == "monitors.attack" and facts["roll"]["who"]["key"] == who:
            target = sight.card(facts["target"]["key"]) or {"key": "", "parts": []}
            return {
                "target": target["key"],
                "weapon": _place(sheet["weapons"], facts["weapon"]),
                "part": _place(target["parts"], facts["part"]),
                "hide": facts["hide"],
            }
    return {}


def _place(named: list[Json], name: str) -> int:
    return ([i for i, each in enumerate(named) if each["name"] == name] + [0])[0]


class Aim:
    """Each attacker keeps their weapon, target and secrecy. Modifiers last for the round."""

    def __init__(self, sight: Sight, who: str, lines: list[Json]) -> None:
        self.sight, self.who, self.form = sight, who, "aim " + who
        self.sheet: Json = sight.sheet(who) or {}
        self.is_rolling = False
        self.asked = asked = self._asked(lines)
        names = [attribute["name"] for attribute in self.sheet["attributes"]]
        weapons = self.sheet["weapons"]
        self.weapons = [i for i in range(len(weapons)) if weapons[i]["attribute"] in names]
        self.index = asked["weapon"] if asked["weapon"] in self.weapons else (self.weapons + [0])[0]
        self.weapon: Json | None = weapons[self.index] if self.weapons else None
        self.target = self._target()
        parts = self.target["parts"] if self.target else []
        standing = [i for i in range(len(parts)) if not parts[i]["out"]]
        self.part = asked["part"] if asked["part"] in standing else (standing + [0])[0]
        self.used = sight.actions_used(who)

    def _asked(self, lines: list[Json]) -> Json:
        sight, page, form = self.sight, self.sight.page, self.form
        when, asked = (
            (sight.scene or sight.fight["name"], sight.fight["round"]),
            form_of(page, form),
        )
        if asked.get("when") != when:
            kept = picked(asked, "hide")
            kept = kept if "when" in asked else _last_aim(sight, self.sheet, self.who, lines)
            fill(page, form, who=self.who, when=when, **changed(PASSING, **kept))
        rolling = _waiting_attack(sight)
        if rolling and rolling["who"] == self.who:
            # The dice being keyed in are for this attack, whatever has been tapped since.
            self.is_rolling = True
            situation = sum([modifier["value"] for modifier in rolling["modifiers"]])
            fill(page, form, situation=situation, **rolling)
        return form_of(page, form)

    def _target(self) -> Json | None:
        chosen = self.sight.card(self.asked["target"])
        if chosen and not chosen["out"]:
            return chosen
        scenery = None
        for card in self.sight.cards:
            if card["side"] != self.sheet["side"] and not card["out"] and card["secret"] != "all":
                if card["acts"]:
                    return card
                scenery = scenery or card
        return scenery

    def setup(self) -> Setup:
        return Setup(self.sight, self.form, self.weapon["attribute"] if self.weapon else "")

    def arguments(self) -> Json:
        assert self.target
        aimed = changed(circumstances(self.asked), who=self.who, target=self.target["key"])
        return changed(
            aimed,
            weapon=self.index,
            part=self.part,
            **picked(self.asked, "armour_switched", "hide"),
        )


class Chances:
    """Of an aim that has a weapon and a target. One that rests on a hidden number is None."""

    def __init__(self, aim: Aim, plan: Plan) -> None:
        assert aim.weapon
        assert aim.target
        sight, target, part = aim.sight, aim.target, aim.target["parts"][aim.part]
        self.harm = harm_of(aim.weapon, target["type"])
        self.hits = success(plan.attempt(), plan.loose_dice())
        self.beats_armour: Ratio | None = None
        self.lands: Ratio | None = None
        self.takes_out = self.destroys = False
        if part["armour"] is None or any(effect["value"] is None for effect in target["effects"]):
            return
        armour = armour_plan(
            part["armour"],
            target["effects"],
            aim.asked["armour_switched"],
            sight.rules,
            in_order=sight.is_in_order(target["key"]),
        )
        self.beats_armour = beats_armour(
            armour.against(aim.weapon["penetration"]), armour.loose_dice()
        )
        self.lands = self.hits * self.beats_armour
        if self.harm["effect"] == HARD:
            after = hurt({"components": target["parts"]}, aim.part, self.harm["strength"])
            struck = after["components"][aim.part]
            self.takes_out, self.destroys = is_down(after), is_out(struck["wounds"], struck["pool"])
