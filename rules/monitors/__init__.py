"""The d20 Monitors."""

from rules.monitors.check import Attempt, Roll, check, highest_penalty
from rules.monitors.combat import Attack, armour_attempt, attack, wounded
from rules.monitors.opposed import Opposed, opposed
from rules.monitors.options import Rules
from rules.monitors.penalties import Penalty, is_out, wound_die

__all__ = [
    "Attack",
    "Attempt",
    "Opposed",
    "Penalty",
    "Roll",
    "Rules",
    "armour_attempt",
    "attack",
    "check",
    "highest_penalty",
    "is_out",
    "opposed",
    "wound_die",
    "wounded",
]
