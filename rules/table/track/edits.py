"""What the GM may change by hand, and what follows from each change."""

from rules.errors import Illegal
from rules.hints import Json
from rules.shapes import KEY, changed, list_of, picked, shape
from rules.table.draft import Draft
from rules.table.games import Kind
from rules.table.track.kinds import (
    CHARACTER,
    CONFLICT,
    CONFLICT_SHAPE,
    GAME,
    MOST_OPEN,
    SECRET,
    checked_sheet,
    settled,
)
from rules.track import NPC, PC
from rules.track.options import RULES


def _edited_conflict(draft: Draft, key: str, record: Json) -> Json:
    before = draft.get(key)
    if record["result"] and any(record[f] != before[f] for f in ("rules", "position")):
        raise Illegal("This conflict is over. Undo its last move, or start a rematch.")
    if record["round"] == 0 and record["position"] != before["position"]:
        record = changed(record, rules=RULES(changed(record["rules"], start=record["position"])))
    return settled(draft, key, record)


def _unfinished(draft: Draft) -> list[tuple[str, Json]]:
    keys = draft.get(GAME)["open"]
    draft.need(keys)
    return [(key, draft.get(key)) for key in keys if not draft.get(key)["result"]]


def with_house_rules(draft: Draft, _key: str, game: Json) -> Json:
    """A conflict that has begun, or has rules of its own, keeps them."""
    old = draft.get(GAME)["rules"]
    for key, record in _unfinished(draft):
        if record["round"] == 0 and record["rules"] == old:
            draft.put(key, settled(draft, key, changed(record, rules=game["rules"])))
    draft.scene = ""
    return game


def _following(member: Json, old: Json, new: Json, side: str) -> Json:
    """Only what changed on the sheet is carried over, so a change made in the conflict stands."""
    member = dict(member)
    if member["name"] == old["name"]:
        member["name"] = new["name"]
    if side == NPC and old["secret"] != new["secret"]:
        member["secret"] = new["secret"]
    if len(old["traits"]) == len(new["traits"]):
        for was, now in zip(old["traits"], new["traits"]):
            if was != now and was["name"] == member["trait_name"]:
                member.update(trait_name=now["name"], trait=now["value"])
    if len(old["equipment"]) == len(new["equipment"]):
        for was, now in zip(old["equipment"], new["equipment"]):
            member["modifiers"] = [
                changed(each, **now) if picked(each, "name", "value") == was else each
                for each in member["modifiers"]
            ]
    return member


def with_members_following(draft: Draft, character: str, sheet: Json) -> Json:
    old = draft.get(character)
    for key, record in _unfinished(draft):
        edited = dict(record)
        for side in (PC, NPC):
            members = [
                _following(member, old, sheet, side) if member["character"] == character else member
                for member in record[side]["members"]
            ]
            edited[side] = changed(record[side], members=members)
        if edited != record:
            draft.put(key, settled(draft, key, CONFLICT_SHAPE(edited)))
    draft.scene = ""
    return sheet


_EDITABLE = ["stakes", "rules", "position", "npc.situation", "npc.secret_rolls"]
for _side in (PC, NPC):
    _EDITABLE += [f"{_side}.{field}" for field in ("name", "modifiers", "physical")]
    _EDITABLE += [
        f"{_side}.members.*.{field}"
        for field in ("name", "trait_name", "trait", "modifiers", "secret")
    ]

# `secret` is what the players see of an unnamed opponent, from the moment that it appears.
_GAME = shape(rules=RULES, scene=KEY, open=list_of(KEY, MOST_OPEN, 1), secret=(SECRET, "none"))
KINDS = {
    GAME: Kind(_GAME, ("rules", "secret"), with_house_rules),
    CONFLICT: Kind(CONFLICT_SHAPE, tuple(_EDITABLE), _edited_conflict),
    CHARACTER: Kind(
        checked_sheet,
        ("name", "side", "traits", "equipment", "notes", "secret"),
        with_members_following,
    ),
}
