"""The d10 Conflict Track."""

from rules.track.check import Roll, check, rank
from rules.track.conflict import NPC, PC, Conflict, Round, Side, other
from rules.track.options import Rules, Threshold

__all__ = [
    "NPC",
    "PC",
    "Conflict",
    "Roll",
    "Round",
    "Rules",
    "Side",
    "Threshold",
    "check",
    "other",
    "rank",
]
