"""Someone rolling: their Penalty Dice, and the facts that the log keeps of a d20."""

from rules.dice import Die
from rules.hints import Json
from rules.monitors import Roll
from rules.monitors.check import POOR
from rules.monitors.penalties import SOFT_EFFECTS
from rules.shapes import changed, picked
from rules.table.asking import Hand
from rules.table.monitors.plans import Plan, check_plan, stand_in
from rules.table.monitors.scene import Scene, hand_of, is_in_turn_order, who_facts
from rules.table.monitors.sheets import effects_of, penalty_of, unrolled, with_effects


def roll_penalties(
    scene: Scene, key: str, only: list[Json] | None = None, *, hidden: bool = False
) -> list[Json]:
    """Rolls all of someone's Penalty Dice, or `only` some, and drops those that lapse."""
    sheet = scene.sheet(key)
    effects = effects_of(sheet, scene.rules)
    due = [i for i, e in enumerate(effects) if e["sides"] and (only is None or e in only)]
    if not due:
        return []

    def hand(die: Die) -> Hand:
        effect = effects[int(die.purpose)]
        is_telling = effect["effect"] not in SOFT_EFFECTS
        held = hand_of(key, sheet, effect["name"], hidden=hidden, telling=is_telling)
        # These dice roll themselves: only a physical one is worth holding the table up for.
        held.seat = held.seat if held.physical else None
        return held

    faces = scene.draft.dice(hand).roll_all([Die(effects[i]["sides"], key, str(i)) for i in due])
    after: list[Json | None] = list(effects)
    rolled = []
    for index, face in zip(due, faces):
        effect = effects[index]
        die = penalty_of(effect).rolled(face)
        after[index] = changed(effect, value=die.value, is_new=die.is_new) if die else None
        rolled.append(changed(picked(effect, "effect", "name", "sides"), face=face, lapsed=not die))
    scene.draft.put(key, with_effects(sheet, [effect for effect in after if effect]))
    return rolled


class Roller:
    """Someone about to roll a d20 by a plan."""

    def __init__(
        self, scene: Scene, key: str | None, sheet: Json, plan: Plan, *, hidden: bool = False
    ) -> None:
        self.key = key
        self.sheet = sheet
        self.plan = plan
        self._scene = scene
        self._hidden = hidden
        self._rolled: list[Json] = []

    def roll_loose(self) -> None:
        """Outside turn order, Penalty Dice are rolled with the check and count for it alone."""
        if self.key and self.plan.loose:
            scene = self._scene
            self._rolled = roll_penalties(scene, self.key, self.plan.loose, hidden=self._hidden)
            self.plan.hold(
                [changed(die, value=die["face"]) for die in self._rolled if not die["lapsed"]]
            )
            scene.draft.put(self.key, unrolled(scene.sheet(self.key)))

    def hand(self, die: Die) -> Hand:
        what = die.purpose if die.purpose in ("attack", "armour", "confirmation") else ""
        is_telling = what in ("armour", "confirmation")
        what = what or self.plan.attribute or "roll"
        return hand_of(self.key, self.sheet, what, hidden=self._hidden, telling=is_telling)

    def facts(self, roll: Roll, *, dangerous: bool = False) -> Json:
        if dangerous and roll.degree == POOR:
            self._scene.offer(self.key, "poor")
        plan = self.plan
        return {
            "who": who_facts(self.key, self.sheet),
            "attribute": plan.attribute,
            "value": plan.value,
            "modifiers": plan.modifiers,
            "target": roll.attempt.target,
            "rolled": self._rolled,
            "penalty": plan.penalty,
            "penalty_name": plan.penalty_name,
            "face": roll.face,
            "confirmation": roll.confirmation,
            "degree": roll.degree,
        }


def roller_of(scene: Scene, asked: Json, *, hidden: bool = False) -> Roller:
    """From a `ROLLER`."""
    key = asked["who"]
    sheet = scene.sheet(key) if key else stand_in(asked["name"], physical=asked["physical"])
    plan = check_plan(sheet, asked, scene.rules, in_order=is_in_turn_order(scene.fight, key, sheet))
    return Roller(scene, key, sheet, plan, hidden=hidden)
