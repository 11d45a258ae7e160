"""An attack: the Attribute roll, the Armour roll, and what gets through."""

from rules.dice import Dice, Die
from rules.hints import Callable
from rules.monitors.check import SIDES, Attempt, Roll, check
from rules.monitors.options import DEFAULT_RULES, Rules

ACTIONS = 2
HARD = "hard"
ATTACKER, TARGET = "attacker", "target"


def armour_attempt(
    armour: int, penetration: int, penalty: int = 0, rules: Rules = DEFAULT_RULES, modifier: int = 0
) -> Attempt | None:
    """The target's Armour roll, or None where Penetration leaves nothing to roll for."""
    if penetration >= armour:
        return None
    left = armour - penetration if rules.penetration == "subtracts" else armour
    return Attempt(left, modifier, penalty, rules)


def armour_roll(armour: Attempt | None, dice: Dice) -> Roll | None:
    return Roll(armour, dice.roll(Die(SIDES, TARGET, "armour"))) if armour else None


def gets_through(save: Roll | None) -> bool:
    return save is None or not save.is_success


def wounded(wounds: int, pool: int, strength: int) -> int:
    """The Wounds lost after a Hard effect of that Strength."""
    return min(wounds + strength, pool)


class Attack:
    """`save` is None after a miss, and where armour was ignored."""

    def __init__(self, hit: Roll, save: Roll | None) -> None:
        self.hit = hit
        self.save = save
        self.lands = hit.is_success and gets_through(save)


def attack(
    aim: Attempt, armour: Attempt | Callable[[], Attempt | None] | None, dice: Dice
) -> Attack:
    """`armour` may be a function, to be called on a hit: it can then roll Penalty Dice first."""
    hit = check(aim, dice, ATTACKER, "attack")
    if not hit.is_success:
        return Attack(hit, None)
    return Attack(hit, armour_roll(armour() if callable(armour) else armour, dice))
