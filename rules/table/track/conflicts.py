"""Setting conflicts up: starting them, switching between them, and who takes part."""

from rules.errors import Illegal, Malformed
from rules.hints import Json
from rules.shapes import KEY, LABEL, changed, flag, maybe, picked, shape, whole
from rules.table.draft import Draft
from rules.table.games import Command, kind_of
from rules.table.track.edits import with_house_rules
from rules.table.track.kinds import (
    CHARACTER,
    CONFLICT,
    CONFLICT_SHAPE,
    GAME,
    MOST_OPEN,
    SECRET,
    SIDE,
    TRAIT,
    settled,
)
from rules.track import NPC, PC
from rules.track.conflict import LARGEST_GROUP
from rules.track.options import RULES

# A member is a character with one of their Traits, or just a name and a number.
_WHO = shape(
    character=(maybe(KEY), None),
    name=(LABEL, ""),
    trait_name=(LABEL, ""),
    trait=(TRAIT, 5),
    secret=(SECRET, "none"),
)
_UNNAMED = {PC: "Hero", NPC: "Opponent"}


def record_of(draft: Draft, key: str, kind: str) -> Json:
    if kind_of(key) != kind:
        raise Malformed(f"is not a {kind.split('.')[1]}", key)
    return draft.get(key)


def trait_of(sheet: Json, name: str) -> Json:
    """The Trait of that name, or the first if none is named."""
    traits: list[Json] = [trait for trait in sheet["traits"] if name in ("", trait["name"])]
    if not traits:
        raise Illegal(f"{sheet['name']} has no {name or 'Trait'} to roll.")
    return traits[0]


def _member(draft: Draft, side: str, who: Json) -> Json:
    member = changed(who, id=draft.new_id(), name=who["name"] or _UNNAMED[side])
    if who["character"]:
        sheet = record_of(draft, who["character"], CHARACTER)
        trait = trait_of(sheet, who["trait_name"])
        member.update(name=sheet["name"], trait_name=trait["name"], trait=trait["value"])
        member["secret"] = sheet["secret"] if side == NPC else "none"
        if side == PC and sheet["side"] == NPC and sheet["secret"] != "none":
            raise Illegal(f"{sheet['name']} is secret. Reveal them before they join the players.")
    return member


def _put(draft: Draft, key: str, record: Json) -> None:
    draft.put(key, settled(draft, key, CONFLICT_SHAPE(record)))


def _bring_forward(draft: Draft, key: str) -> None:
    """Finished conflicts leave the open list, and stay in the history."""
    draft.need(draft.get(GAME)["open"])
    still_open = [k for k in draft.get(GAME)["open"] if k == key or not draft.get(k)["result"]]
    if key not in still_open:
        still_open = still_open[1 - MOST_OPEN :] + [key]
    draft.update(GAME, scene=key, open=still_open)
    draft.show("track")


def _add(draft: Draft, record: Json) -> str:
    key = draft.add(CONFLICT, record)
    _put(draft, key, record)
    return key


def _begin(draft: Draft, _: Json) -> Json:
    """A new campaign opens on the article's own example, ready to roll."""
    if draft.find(GAME):
        raise Illegal("The Conflict Track has already been set up.")
    record: Json = {"rules": {}}
    for side, name, trait in ((PC, "Barry", 8), (NPC, "Bud", 7)):
        who = _WHO({"name": name, "trait_name": "Fighting", "trait": trait})
        record[side] = {"members": [_member(draft, side, who)]}
    key = _add(draft, record)
    draft.put(GAME, {"rules": {}, "scene": key, "open": [key]})
    return {}


def _fresh(side: Json) -> Json:
    """The same people without what the last conflict left on them."""
    return changed(side, modifiers=[], members=[changed(m, modifiers=[]) for m in side["members"]])


def _start(draft: Draft, start: Json) -> Json:
    """A side that is not given is the last conflict's PCs, or an unnamed opponent."""
    game = draft.get(GAME)
    last = draft.get(game["scene"])
    record = {"rules": start["rules"] or game["rules"], PC: _fresh(last[PC])}
    for side, who in ((PC, start[PC]), (NPC, start[NPC] or _WHO({"secret": game["secret"]}))):
        if who:
            record[side] = {
                "members": [_member(draft, side, who)],
                "physical": last[side]["physical"],
            }
    _bring_forward(draft, _add(draft, record))
    return {}


def _rematch(draft: Draft, which: Json) -> Json:
    last = record_of(draft, which["conflict"], CONFLICT)
    _bring_forward(draft, _add(draft, changed(last, round=0, result=None)))
    return {}


def _switch(draft: Draft, which: Json) -> Json:
    record_of(draft, which["conflict"], CONFLICT)
    _bring_forward(draft, which["conflict"])
    return {}


def _put_away(draft: Draft, which: Json) -> Json:
    game = draft.get(GAME)
    left = [key for key in game["open"] if key != which["conflict"]]
    if not left:
        raise Illegal("Start another conflict before putting this one away.")
    draft.update(GAME, open=left, scene=game["scene"] if game["scene"] in left else left[-1])
    return {}


def _set_members(draft: Draft, move: Json, members: list[Json]) -> None:
    record = dict(draft.get(move["conflict"]))
    if record["result"]:
        raise Illegal("This conflict is over. Start a new one.")
    record[move["side"]] = changed(record[move["side"]], members=members)
    _put(draft, move["conflict"], record)


def _members(draft: Draft, move: Json) -> list[Json]:
    members = list(record_of(draft, move["conflict"], CONFLICT)[move["side"]]["members"])
    if move.get("member", 0) >= len(members):
        raise Illegal("That member has already left.")
    return members


def _join(draft: Draft, join: Json) -> Json:
    members = [] if join["alone"] else _members(draft, join)
    record_of(draft, join["conflict"], CONFLICT)
    member = _member(draft, join["side"], join["who"])
    if len(members) == LARGEST_GROUP:
        raise Illegal(f"A side holds at most {LARGEST_GROUP}.")
    if join["side"] == PC and member["character"] in [m["character"] or "" for m in members]:
        raise Illegal(f"{member['name']} is already in this conflict.")
    # Hidden members are not counted: a gap in the numbers would betray them.
    taken = [m["name"] for m in members if m["secret"] != "all" or member["secret"] == "all"]
    name, copy = member["name"], 1
    while member["name"] in taken:
        copy += 1
        member["name"] = f"{name[:76]} {copy}"
    _set_members(draft, join, members + [member])
    return {"name": member["name"]}


def _leave(draft: Draft, move: Json) -> Json:
    members = _members(draft, move)
    if len(members) == 1:
        raise Illegal("The last member of a side can only break off.")
    member = members.pop(move["member"])
    _set_members(draft, move, members)
    return {"name": member["name"]}


def _lead(draft: Draft, move: Json) -> Json:
    members = _members(draft, move)
    leader = members.pop(move["member"])
    _set_members(draft, move, [leader] + members)
    return {"name": leader["name"]}


def _use_trait(draft: Draft, move: Json) -> Json:
    members = _members(draft, move)
    member = members[move["member"]]
    trait = trait_of(record_of(draft, member["character"] or "", CHARACTER), move["trait_name"])
    members[move["member"]] = changed(member, trait_name=trait["name"], trait=trait["value"])
    _set_members(draft, move, members)
    return {"name": member["name"], "trait_name": trait["name"]}


def _keep(draft: Draft, move: Json) -> Json:
    """Makes a cast character of a member who was only a name and a number."""
    members = _members(draft, move)
    member = members[move["member"]]
    if member["character"] and draft.find(member["character"]):
        raise Illegal(f"{member['name']} is already in the cast.")
    traits = [{"name": member["trait_name"] or "Trait", "value": member["trait"]}]
    sheet = changed(picked(member, "name", "secret"), side=move["side"], traits=traits)
    key = draft.add(CHARACTER, sheet)
    members[move["member"]] = changed(member, character=key, trait_name=traits[0]["name"])
    record = dict(draft.get(move["conflict"]))
    record[move["side"]] = changed(record[move["side"]], members=members)
    _put(draft, move["conflict"], record)
    return {"name": member["name"], "character": key}


def _adopt(draft: Draft, house: Json) -> Json:
    draft.put(GAME, with_house_rules(draft, GAME, changed(draft.get(GAME), rules=house["rules"])))
    return {}


_WHICH = shape(conflict=KEY)
_PLACE = whole(0, LARGEST_GROUP - 1)
_MOVE = shape(conflict=KEY, side=SIDE, member=_PLACE)
_NAMED = shape(name=LABEL)
COMMANDS = {
    "track.begin": Command(shape(), _begin, shape(), undoable=False),
    "track.start": Command(
        shape(pc=(maybe(_WHO), None), npc=(maybe(_WHO), None), rules=(maybe(RULES), None)),
        _start,
        shape(),
    ),
    "track.rematch": Command(_WHICH, _rematch, shape()),
    "track.switch": Command(_WHICH, _switch, shape()),
    "track.put_away": Command(_WHICH, _put_away, shape()),
    "track.join": Command(
        shape(conflict=KEY, side=SIDE, who=(_WHO, {}), alone=(flag, False)), _join, _NAMED
    ),
    "track.leave": Command(_MOVE, _leave, _NAMED),
    "track.keep": Command(_MOVE, _keep, shape(name=LABEL, character=KEY)),
    "track.lead": Command(_MOVE, _lead, _NAMED),
    "track.use_trait": Command(
        shape(conflict=KEY, side=SIDE, member=_PLACE, trait_name=LABEL),
        _use_trait,
        shape(name=LABEL, trait_name=LABEL),
    ),
    "track.adopt": Command(shape(rules=RULES), _adopt, shape()),
}
