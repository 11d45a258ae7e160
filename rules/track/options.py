"""The house rules of the Conflict Track, and their defaults."""

from rules.hints import Any, Json
from rules.shapes import LABEL, flag, list_of, one_of, shape, whole

STANDARD_END = 10
LONGEST_END = 50
MOST_THRESHOLDS = 12

THRESHOLD = shape(
    at=whole(1, LONGEST_END),
    kind=one_of("penalty", "bar", "note"),
    amount=(whole(1, 9), 1),
    note=(LABEL, ""),
)
RULES = shape(
    ends=(one_of("standard", "sliding", "custom"), "standard"),
    pc_end=(whole(1, LONGEST_END), STANDARD_END),
    npc_end=(whole(-LONGEST_END, -1), -STANDARD_END),
    start=(whole(1 - LONGEST_END, LONGEST_END - 1), 0),
    thresholds=(
        list_of(THRESHOLD, MOST_THRESHOLDS),
        [{"at": 3, "kind": "penalty"}, {"at": 5, "kind": "bar"}, {"at": 7, "kind": "penalty"}],
    ),
    penalties_stack=(flag, True),
    ten_fails=(flag, True),
    situation_immune=(flag, False),
    groups=(one_of("best", "leader"), "best"),
)


class Threshold:
    """What happens to the side that is `at` or more behind.

    A "penalty" takes `amount` off all its Traits, a "bar" stops it breaking off, and a "note" is
    for the table to act on.
    """

    def __init__(self, at: int, kind: str, amount: int, note: str) -> None:
        self.at = at
        self.kind = kind
        self.amount = amount
        self.note = note


class Rules:
    """A rule set. It takes the fields of `RULES` as keywords; `pc_end` and `npc_end` count only
    with custom ends.
    """

    def __init__(self, **options: Any) -> None:
        self.options: Json = RULES(options)
        self.key = str(self.options)  # under which answers are cached
        get = self.options.__getitem__
        self.ends: str = get("ends")
        self.pc_end: int = get("pc_end")
        self.npc_end: int = get("npc_end")
        self.start: int = get("start")
        self.thresholds = [Threshold(**threshold) for threshold in get("thresholds")]
        self.penalties_stack: bool = get("penalties_stack")
        self.ten_fails: bool = get("ten_fails")
        self.situation_immune: bool = get("situation_immune")
        self.groups: str = get("groups")


DEFAULT_RULES = Rules()
