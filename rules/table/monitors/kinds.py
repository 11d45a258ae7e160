"""The records of a Monitors campaign.

A fight lists its combatants by key. Each is a cast member's sheet, or an extra: a copy that has a
sheet of its own but is not in the cast.
"""

from rules.errors import Malformed
from rules.hints import Any, Json
from rules.monitors import Rules
from rules.monitors.check import DEGREES
from rules.monitors.combat import ACTIONS, HARD
from rules.monitors.opposed import BOTH_FAIL, DRAW
from rules.monitors.options import PENALTY_SIDES, RULES
from rules.monitors.penalties import SOFT_EFFECTS, WOUND
from rules.shapes import COUNT, KEY, LABEL, NAME, NOTE, flag, list_of, maybe, one_of, shape, whole

GAME = "monitors.game"
SHEET = "monitors.sheet"
EXTRA = "monitors.extra"
FIGHT = "monitors.fight"
PC, NPC = "pc", "npc"
LINGERING, HARMLESS = "lingering", "none"
MOST_COMBATANTS = 300
MOST_EFFECTS = 30
HIGHEST = 99

NUMBER = whole(0, HIGHEST)
POOL = whole(1, HIGHEST)
BONUS = whole(-40, 40)
TICKS = whole(1, 999)
MODIFIER = shape(name=LABEL, value=BONUS)
# "numbers" hides a sheet's numbers from the players; "all" hides that anyone is there.
SECRET = one_of("none", "numbers", "all")
HIDE = one_of("nothing", "difficulty", "roll")

_EFFECT = shape(
    effect=one_of(LINGERING, *SOFT_EFFECTS),
    name=NAME,
    sides=(one_of(0, *PENALTY_SIDES), 0),
    value=(whole(0, 12), 0),
    is_new=(flag, True),
    modifier=(BONUS, 0),
    ticks=(whole(0, 999), 0),
)
_HARM = shape(
    against=(LABEL, ""), effect=(one_of(HARD, HARMLESS, *SOFT_EFFECTS), HARD), strength=(POOL, 1)
)


def checked_effect(stored: Any) -> Json:
    effect: Json = _EFFECT(stored)
    if effect["effect"] == LINGERING and not effect["ticks"]:
        raise Malformed("must be at least 1", "ticks")
    if effect["effect"] != LINGERING and not effect["sides"]:
        raise Malformed("must be the size of a Penalty Die", "sides")
    return effect


def checked_harm(stored: Any) -> Json:
    """What a weapon does `against` one target type, or against the rest if that is empty."""
    harm: Json = _HARM(stored)
    if harm["effect"] in SOFT_EFFECTS and harm["strength"] not in PENALTY_SIDES:
        raise Malformed("must be the size of a Penalty Die: 4, 6, 8, 10 or 12", "strength")
    return harm


_WEAPON = shape(
    name=NAME, attribute=NAME, penetration=(NUMBER, 0), harms=(list_of(checked_harm, 30), [{}])
)
_COMPONENT = shape(
    name=NAME, armour=(NUMBER, 0), pool=(POOL, 1), wounds=(NUMBER, 0), vital=(flag, False)
)
SHEET_FIELDS: Json = {
    "name": NAME,
    "side": (one_of(PC, NPC), PC),
    "body": (one_of("creature", "vehicle", "object"), "creature"),
    "type": (LABEL, ""),
    "attributes": (list_of(shape(name=NAME, value=NUMBER, passive=(flag, False)), 32), []),
    "traits": (list_of(shape(name=NAME, value=BONUS), 40), []),
    "weapons": (list_of(_WEAPON, 20), []),
    "armour": (NUMBER, 0),
    "pool": (POOL, 3),
    "wounds": (NUMBER, 0),
    "wound_value": (whole(0, 12), 0),
    "components": (list_of(_COMPONENT, 20), []),
    "effects": (list_of(checked_effect, MOST_EFFECTS), []),
    # Why the GM is being offered a lingering effect for them, if at all.
    "offer": (one_of("", "out", "poor"), ""),
    "notes": (NOTE, ""),
    "secret": (SECRET, "none"),
    "secret_rolls": (flag, False),
    "physical": (flag, False),
    # A kind of enemy rather than one person: it joins a fight as fresh copies.
    "stock": (flag, False),
}
checked_sheet = shape(**SHEET_FIELDS)

# Someone in the log, with what was secret about them at the time.
WHO = shape(key=maybe(KEY), name=NAME, secret=SECRET, secret_rolls=flag)
PENALTY_ROLL = shape(
    effect=one_of(LINGERING, WOUND, *SOFT_EFFECTS),
    name=NAME,
    sides=one_of(*PENALTY_SIDES),
    face=whole(1, 12),
    lapsed=flag,
)
_TOTAL = whole(-9999, 9999)
ROLL = shape(
    who=WHO,
    attribute=LABEL,
    value=NUMBER,
    modifiers=list_of(MODIFIER, 100),
    target=_TOTAL,
    rolled=list_of(PENALTY_ROLL, MOST_EFFECTS + 1),
    penalty=whole(0, 12),
    penalty_name=LABEL,
    face=whole(1, 20),
    confirmation=whole(0, 20),
    degree=one_of(*DEGREES),
)
_CONTEST = shape(
    outcome=one_of(DRAW, BOTH_FAIL),
    stalemate=flag,
    hide=HIDE,
    rolls=list_of(ROLL, 2, 2),
    physical=list_of(flag, 2, 2),
)
FIGHT_SHAPE = shape(
    name=NAME,
    order=(list_of(KEY, MOST_COMBATANTS), []),
    round=(COUNT, 0),
    # The turns under way: one, after those of any hidden combatants who come just before it.
    turns=(list_of(shape(who=KEY, actions=whole(0, ACTIONS)), MOST_COMBATANTS), []),
    # An opposed roll that the table has yet to accept or roll again.
    contest=(maybe(_CONTEST), None),
    over=(flag, False),
)
GAME_SHAPE = shape(
    rules=RULES,
    attributes=list_of(shape(name=NAME, passive=flag), 32, 1),
    types=list_of(NAME, 30),
    fight=KEY,
    scenes=COUNT,
)

_last_rules = [Rules()]


def rules_of(record: Json) -> Rules:
    """Nearly every call is for the same options as the last, and checking them takes time."""
    if _last_rules[0].options != record["rules"]:
        _last_rules[0] = Rules(**record["rules"])
    return _last_rules[0]
