"""The house rules of Monitors, and their defaults."""

from rules.errors import Malformed
from rules.hints import Any, Json
from rules.shapes import flag, list_of, one_of, shape, whole

PENALTY_SIDES = (4, 6, 8, 10, 12)
PENALTY_DIE = one_of(*PENALTY_SIDES)
_INJURY = shape(lost=whole(1, 99), of=whole(1, 100), die=PENALTY_DIE)


def _injury(stored: Any) -> Any:
    """A Wound Die that comes once `lost` in every `of` Wounds of the pool are gone."""
    injury = _INJURY(stored)
    if injury["lost"] >= injury["of"]:
        raise Malformed("must be less than the whole pool", "lost")
    return injury


RULES = shape(
    degrees=(one_of("thresholds", "none", "half", "confirmed", "fixed"), "thresholds"),
    strong_above=(whole(0, 20), 10),
    exceptional_above=(whole(0, 20), 15),
    poor_below=(whole(0, 20), 10),
    critical_face=(whole(1, 20), 1),
    excess_counts=(flag, False),
    penalty_with_modifiers=(flag, False),
    wound_die_on_armour=(flag, True),
    penetration=(one_of("subtracts", "all_or_nothing"), "subtracts"),
    injuries=(
        list_of(_injury, 5),
        [{"lost": 1, "of": 3, "die": 4}, {"lost": 2, "of": 3, "die": 6}],
    ),
)


class Rules:
    """A rule set. It takes the fields of `RULES` as keywords."""

    def __init__(self, **options: Any) -> None:
        self.options: Json = RULES(options)
        get = self.options.__getitem__
        self.degrees: str = get("degrees")
        self.strong_above: int = get("strong_above")
        self.exceptional_above: int = get("exceptional_above")
        self.poor_below: int = get("poor_below")
        self.critical_face: int = get("critical_face")
        self.excess_counts: bool = get("excess_counts")
        self.penalty_with_modifiers: bool = get("penalty_with_modifiers")
        self.wound_die_on_armour: bool = get("wound_die_on_armour")
        self.penetration: str = get("penetration")
        self.injuries: list[Json] = get("injuries")


DEFAULT_RULES = Rules()
