"""The records of a Conflict Track campaign, and how they become the rules' own objects."""

from rules.errors import Malformed
from rules.hints import Json, Shape
from rules.shapes import (
    COUNT,
    KEY,
    LABEL,
    NAME,
    NOTE,
    changed,
    flag,
    list_of,
    maybe,
    one_of,
    shape,
    whole,
)
from rules.table.draft import Draft
from rules.track import NPC, PC, Conflict, Rules, Side
from rules.track.conflict import LARGEST_GROUP
from rules.track.options import LONGEST_END, RULES
from rules.typed import without_number

GAME = "track.game"
CONFLICT = "track.conflict"
CHARACTER = "track.character"
CHECKS = "track.checks"
MOST_OPEN = 24
HIGHEST_TRAIT = {PC: 9, NPC: 20}

SIDE = one_of(PC, NPC)
TRAIT = whole(1, HIGHEST_TRAIT[NPC])
BONUS = whole(-20, 20)
POSITION = whole(-100, 100)
# "numbers" hides a Trait and its modifiers from the players; "all" hides that anyone is there.
SECRET = one_of("none", "numbers", "all")
MODIFIER = shape(name=LABEL, value=BONUS, once=(flag, False))
RESULT = shape(winner=SIDE, how=one_of("track", "break_off", "let_go"))
SHEET = shape(
    name=NAME,
    side=(SIDE, PC),
    traits=(list_of(shape(name=NAME, value=TRAIT), 60), []),
    equipment=(list_of(shape(name=NAME, value=BONUS), 60), []),
    notes=(NOTE, ""),
    secret=(SECRET, "none"),
)


def _side(side: str) -> Shape:
    member = shape(
        id=KEY,
        name=NAME,
        character=(maybe(KEY), None),
        trait_name=LABEL,
        trait=whole(1, HIGHEST_TRAIT[side]),
        modifiers=(list_of(MODIFIER, 20), []),
        secret=(SECRET if side == NPC else one_of("none"), "none"),
        opening=(whole(0, 20), 0),
    )
    return shape(
        name=(LABEL, ""),
        members=list_of(member, LARGEST_GROUP, 1),
        modifiers=(list_of(MODIFIER, 20), []),
        situation=(flag, False),
        physical=(flag, False),
        secret_rolls=(flag, False),
        # The highest Trait at the start, and the highest of those that the players have seen.
        opening=(whole(0, 20), 0),
        known_opening=(whole(0, 20), 0),
    )


CONFLICT_SHAPE = shape(
    stakes=(NOTE, ""),
    rules=RULES,
    pc=_side(PC),
    npc=_side(NPC),
    position=(POSITION, 0),
    round=(COUNT, 0),
    result=(maybe(RESULT), None),
)

_last_rules = [Rules()]


def rules_of(record: Json) -> Rules:
    """Nearly every call is for the same options as the last, and checking them takes time."""
    if _last_rules[0].options != record["rules"]:
        _last_rules[0] = Rules(**record["rules"])
    return _last_rules[0]


def in_rolling_order(side: Json) -> list[Json]:
    """The hidden go last: a leader whom the players cannot see would give itself away."""
    members = side["members"]
    return [m for m in members if m["secret"] != "all"] + [
        m for m in members if m["secret"] == "all"
    ]


def conflict_of(record: Json, *, this_round: bool = True) -> Conflict:
    """Without `this_round`, modifiers that last one round are left out.

    It also takes the players' view of a record, where an unknown sliding end is the furthest.
    """

    def total(modifiers: list[Json]) -> int:
        return sum([m["value"] for m in modifiers if this_round or not m["once"]])

    def side_of(side: Json) -> Side:
        members = in_rolling_order(side)
        return Side(
            [member["trait"] or 0 for member in members] or [0],
            [total(member["modifiers"] + side["modifiers"]) for member in members],
            is_situation=side["situation"],
            opening=side["opening"] or LONGEST_END,
        )

    return Conflict(side_of(record[PC]), side_of(record[NPC]), rules_of(record))


def side_name(side: Json) -> str:
    """Counts only the members whom the players can see, so that it is the same for everyone."""
    names: list[str] = [m["name"] for m in side["members"] if m["secret"] != "all"]
    if len(names) < 2:
        return names[0] if names else "Something"
    is_of_a_kind = all(without_number(name) == without_number(names[0]) for name in names)
    if is_of_a_kind and not side["name"]:
        return f"{without_number(names[0])[:70]} ×{len(names)}"
    return side["name"] or names[0][:70] + "’s side"


def _settled_side(side: Json, *, is_opening: bool) -> Json:
    members = side["members"]
    if is_opening:
        members = [changed(member, opening=member["trait"]) for member in members]
        side = changed(side, members=members, known_opening=0)
        side["opening"] = max([member["opening"] for member in members])
    known = [member["opening"] for member in members if member["secret"] == "none"]
    return changed(side, known_opening=max(known + [side["known_opening"]]))


def settled(draft: Draft, key: str, record: Json) -> Json:
    """Until the first roll, the start and the sliding ends follow the set-up."""
    draft.scene = key
    is_opening = record["round"] == 0
    record = changed(
        record,
        pc=_settled_side(record[PC], is_opening=is_opening),
        npc=_settled_side(record[NPC], is_opening=is_opening),
        position=record["rules"]["start"] if is_opening else record["position"],
    )
    if not record["result"]:
        conflict_of(record).require_open(record["position"])
    return record


def checked_sheet(stored: Json, sound: Json | None = None) -> Json:
    sheet: Json = SHEET(stored, sound)
    highest = HIGHEST_TRAIT[sheet["side"]]
    for index, trait in enumerate(sheet["traits"]):
        if trait["value"] > highest:
            raise Malformed(
                f"must be from 1 to {highest} for a player character", "traits", index, "value"
            )
    for field in ("traits", "equipment"):
        names = [each["name"].lower() for each in sheet[field]]
        for index, name in enumerate(names):
            if names.index(name) != index:
                raise Malformed("is already on this sheet", field, index, "name")
    return sheet
