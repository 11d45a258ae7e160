"""A roll before it is made. The chance on the screen and the roll itself come from one plan."""

from rules.hints import Json, Sequence
from rules.monitors import Attempt, Penalty, Rules, armour_attempt, highest_penalty
from rules.monitors.penalties import WOUND, hampers_by_default
from rules.shapes import KEY, LABEL, flag, list_of, maybe, picked, shape
from rules.table.monitors.kinds import BONUS, MODIFIER, MOST_EFFECTS, NUMBER, checked_sheet
from rules.table.monitors.sheets import attribute_of, effects_of, penalty_of

# The names of the effects that the table has switched from their default for one roll.
SWITCHED = list_of(LABEL, MOST_EFFECTS)
CIRCUMSTANCES: Json = {
    "difficulty": (BONUS, 0),
    "modifiers": (list_of(MODIFIER, 20), []),
    "traits": (list_of(LABEL, 40), []),
    "switched": (SWITCHED, []),
    "dangerous": (flag, False),
}
# `who` is a sheet's key. Without one it is anybody, with the `name`, `value` and dice given here.
ROLLER = shape(
    who=(maybe(KEY), None),
    attribute=(LABEL, ""),
    name=(LABEL, ""),
    value=(NUMBER, 10),
    physical=(flag, False),
    **CIRCUMSTANCES,
)
_NOBODY = checked_sheet({"name": "Someone"})


def stand_in(name: str, *, physical: bool = False) -> Json:
    """A blank sheet, for a roll by someone who has none."""
    sheet = dict(_NOBODY)
    sheet.update(name=name or sheet["name"], physical=physical)
    return sheet


def hampers(
    effect: Json, switched: Sequence[str], rules: Rules, *, is_armour: bool = False
) -> bool:
    is_switched = effect["effect"] != WOUND and effect["name"] in switched
    return hampers_by_default(effect["effect"], is_armour=is_armour, rules=rules) != is_switched


class Plan:
    """`effects` are those that hamper the roll. In turn order their dice hold their values;
    outside it they are `loose`, to be rolled with the check.
    """

    def __init__(
        self,
        attribute: str,
        value: int,
        modifiers: list[Json],
        effects: list[Json],
        rules: Rules,
        *,
        in_order: bool,
    ) -> None:
        self.attribute = attribute
        self.value = value
        self.rules = rules
        listed = modifiers + [{"name": e["name"], "value": e["modifier"]} for e in effects]
        self.modifiers = [modifier for modifier in listed if modifier["value"]]
        self.modifier: int = sum([modifier["value"] for modifier in listed])
        self.loose = [] if in_order else [effect for effect in effects if effect["sides"]]
        self.penalty, self.penalty_name = 0, ""
        self.hold(effects if in_order else [])

    def hold(self, effects: list[Json]) -> None:
        """Takes the values that these effects' dice show."""
        self.penalty = highest_penalty([effect["value"] for effect in effects])
        worst = [effect["name"] for effect in effects if effect["value"] == self.penalty]
        self.penalty_name = worst[0] if self.penalty else ""

    def loose_dice(self) -> list[Penalty]:
        return [penalty_of(effect) for effect in self.loose]

    def attempt(self) -> Attempt:
        return Attempt(self.value, self.modifier, self.penalty, self.rules)

    def against(self, penetration: int) -> Attempt | None:
        """The same for an Armour roll."""
        return armour_attempt(self.value, penetration, self.penalty, self.rules, self.modifier)


def check_plan(sheet: Json, asked: Json, rules: Rules, *, in_order: bool) -> Plan:
    """`asked` is a `ROLLER`."""
    value = attribute_of(sheet, asked["attribute"]) if asked["who"] else asked["value"]
    task = "easy task" if asked["difficulty"] > 0 else "difficulty"
    modifiers = [{"name": task, "value": asked["difficulty"]}] + asked["modifiers"]
    modifiers += [
        picked(t, "name", "value") for t in sheet["traits"] if t["name"] in asked["traits"]
    ]
    effects = [e for e in effects_of(sheet, rules) if hampers(e, asked["switched"], rules)]
    return Plan(asked["attribute"], value, modifiers, effects, rules, in_order=in_order)


def armour_plan(
    armour: int, effects: list[Json], switched: Sequence[str], rules: Rules, *, in_order: bool
) -> Plan:
    effects = [effect for effect in effects if hampers(effect, switched, rules, is_armour=True)]
    return Plan("Armour", armour, [], effects, rules, in_order=in_order)
