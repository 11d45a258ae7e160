"""Single checks."""

from rules.errors import Illegal
from rules.hints import Json
from rules.shapes import KEY, LABEL, changed, flag, list_of, maybe, one_of, shape
from rules.table.asking import Hand
from rules.table.draft import Draft
from rules.table.games import GM, Command
from rules.table.records import Records
from rules.table.track.conflicts import record_of, trait_of
from rules.table.track.kinds import (
    BONUS,
    CHARACTER,
    CHECKS,
    GAME,
    MODIFIER,
    TRAIT,
    conflict_of,
    rules_of,
)
from rules.table.track.rounds import ROLL, roll_facts
from rules.track import NPC, PC, check

_HIDE = one_of("nothing", "difficulty", "roll")
# `who` is a character's key, the id of a member of an open conflict, or None for anybody.
CHECK = shape(
    who=(maybe(KEY), None),
    name=(LABEL, ""),
    trait_name=(LABEL, ""),
    trait=(TRAIT, 5),
    modifiers=(list_of(MODIFIER, 80), []),
    difficulty=(BONUS, 0),
    hide=(_HIDE, "nothing"),
    physical=(flag, False),
)


def places(records: Records | Draft, who: str | None) -> list[tuple[Json, str, Json]]:
    """The conflict, side and member wherever someone is in an open conflict."""
    if not who:
        return []
    records.need(records.get(GAME)["open"])
    conflicts = [records.get(key) for key in records.get(GAME)["open"]]
    return [
        (record, side, member)
        for record in conflicts
        for side in (PC, NPC)
        for member in record[side]["members"]
        if who in (member["id"], member["character"])
    ]


def behind(records: Records | Draft, who: str | None) -> int:
    """Being behind hampers all Traits. In several conflicts at once, the worst counts."""
    penalties = [
        conflict_of(record).penalty(side, record["position"])
        for record, side, _ in places(records, who)
        if not record["result"]
    ]
    return min(penalties + [0])


def modified(asked: Json) -> int:
    trait: int = asked["trait"] + asked["difficulty"]
    return trait + sum([modifier["value"] for modifier in asked["modifiers"]])


def target_of(records: Records | Draft, asked: Json) -> int:
    return modified(asked) + behind(records, asked["who"])


def most_secret(*secrets: str) -> str:
    return "all" if "all" in secrets else "numbers" if "numbers" in secrets else "none"


def _check(draft: Draft, asked: Json) -> Json:
    who = asked["who"]
    if draft.seat != GM and (who != draft.seat or asked["hide"] != "nothing"):
        raise Illegal("You can only roll your own character’s checks, in the open.")
    asked = changed(asked, id=who or "anyone", name=asked["name"] or "Someone")
    secrets = [member["secret"] for _, _, member in places(draft, who)]
    seat = None
    if who and ":" in who:
        sheet = record_of(draft, who, CHARACTER)
        trait = trait_of(sheet, asked["trait_name"])
        asked.update(name=sheet["name"], trait_name=trait["name"], trait=trait["value"])
        secrets.append(sheet["secret"] if sheet["side"] == NPC else "none")
        seat = who
    asked["secret"] = most_secret(*secrets)
    is_secret = asked["hide"] == "roll" or asked["secret"] == "all"
    hand = Hand(
        asked["name"], None if is_secret else seat, physical=asked["physical"], secret=is_secret
    )
    roll = check(target_of(draft, asked), draft.dice(lambda _: hand), rules_of(draft.get(GAME)))
    draft.scene = CHECKS
    if not is_secret:
        draft.show("track")
    return {
        "roll": roll_facts(asked, roll, asked["modifiers"], behind(draft, who), 0),
        "difficulty": asked["difficulty"],
        "hide": asked["hide"],
    }


_FACTS = shape(roll=ROLL, difficulty=BONUS, hide=_HIDE)
COMMANDS = {"track.check": Command(CHECK, _check, _FACTS, for_players=True)}
