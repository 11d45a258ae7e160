"""Playing a conflict: its rounds, and the ways it ends."""

from rules.dice import Dice, Die
from rules.errors import Illegal
from rules.hints import Json
from rules.shapes import (
    COUNT,
    KEY,
    LABEL,
    NAME,
    changed,
    flag,
    list_of,
    maybe,
    picked,
    shape,
    whole,
)
from rules.table.asking import Hand
from rules.table.draft import Draft
from rules.table.games import Command
from rules.table.track.conflicts import record_of
from rules.table.track.kinds import (
    CONFLICT,
    GAME,
    MODIFIER,
    POSITION,
    RESULT,
    SECRET,
    SIDE,
    TRAIT,
    conflict_of,
    in_rolling_order,
    side_name,
)
from rules.track import NPC, PC, Roll, other

ROLL = shape(
    id=KEY,
    name=NAME,
    secret=SECRET,
    trait_name=LABEL,
    trait=TRAIT,
    modifiers=list_of(MODIFIER, 100),
    behind=whole(-200, 0),
    help=COUNT,
    target=whole(-3000, 3000),
    face=whole(1, 10),
    level=whole(0, 10),
)


def roll_facts(member: Json, roll: Roll, modifiers: list[Json], behind: int, bonus: int) -> Json:
    facts = picked(member, "id", "name", "secret", "trait_name", "trait")
    facts.update(modifiers=modifiers, behind=behind, help=bonus)
    facts.update(target=roll.target, face=roll.face, level=roll.level)
    return facts


def _unfinished(draft: Draft, key: str) -> Json:
    record = record_of(draft, key, CONFLICT)
    if record["result"]:
        raise Illegal("This conflict is over.")
    draft.scene = key
    draft.show("track")
    return record


def _names(record: Json) -> Json:
    return {PC: side_name(record[PC]), NPC: side_name(record[NPC])}


class _MembersDice(Dice):
    """Names each die after its member, so that a face stays theirs if the side changes."""

    def __init__(self, draft: Draft, record: Json) -> None:
        self._record = record
        self._members = {side: in_rolling_order(record[side]) for side in (PC, NPC)}
        self._dice = draft.dice(self._hand)

    def roll_all(self, dice: list[Die]) -> list[int]:
        return self._dice.roll_all(
            [Die(d.sides, d.owner, self._members[d.owner][int(d.purpose)]["id"]) for d in dice]
        )

    def _hand(self, die: Die) -> Hand:
        side = self._record[die.owner]
        member = next(m for m in side["members"] if m["id"] == die.purpose)
        return Hand(
            member["name"],
            member["character"] if die.owner == PC else None,
            physical=side["physical"],
            secret=member["secret"] == "all" or side["secret_rolls"],
        )


def _after_round(side: Json) -> Json:
    def lasting(holder: Json) -> Json:
        return changed(holder, modifiers=[m for m in holder["modifiers"] if not m["once"]])

    holders = [side] + side["members"]
    if not [m for holder in holders for m in holder["modifiers"] if m["once"]]:
        return side
    return changed(lasting(side), members=[lasting(member) for member in side["members"]])


def _roll(draft: Draft, which: Json) -> Json:
    record = _unfinished(draft, which["conflict"])
    if which["conflict"] != draft.get(GAME)["scene"]:
        raise Illegal("That conflict is not the one in play.")
    conflict, position = conflict_of(record), record["position"]
    played = conflict.play_round(position, _MembersDice(draft, record))
    winner = conflict.winner(played.after)
    facts: Json = {
        "round": record["round"] + 1,
        "names": _names(record),
        "before": position,
        "after": played.after,
        "winner": winner,
        "secret_rolls": record[NPC]["secret_rolls"],
        "led": conflict.rules.groups == "leader",
        "crossed": [],
    }
    for side in (PC, NPC):
        behind, bonus = conflict.penalty(side, position), conflict.help(side)
        facts[side] = [
            roll_facts(member, roll, member["modifiers"] + record[side]["modifiers"], behind, bonus)
            for member, roll in zip(in_rolling_order(record[side]), played.rolls[side])
        ]
        was, now = conflict.reached(side, position), conflict.reached(side, played.after)
        if not winner and was != now:
            penalty = conflict.penalty(side, played.after)
            is_barred = not conflict.can_break_off(side, played.after)
            was_barred = not conflict.can_break_off(side, position)
            facts["crossed"].append(
                {
                    "side": side,
                    "penalty": None if penalty == behind else penalty,
                    "barred": None if is_barred == was_barred else is_barred,
                    "notes": [t.note for t in now if t.note and t not in was],
                }
            )
    draft.update(
        which["conflict"],
        pc=_after_round(record[PC]),
        npc=_after_round(record[NPC]),
        position=played.after,
        round=facts["round"],
        result=winner and {"winner": winner, "how": "track"},
    )
    return facts


def _concede(draft: Draft, key: str, result: Json) -> Json:
    return {"names": _names(draft.update(key, result=result)), "result": result}


def _break_off(draft: Draft, move: Json) -> Json:
    record, side = _unfinished(draft, move["conflict"]), move["side"]
    if not conflict_of(record).can_break_off(side, record["position"]):
        names = _names(record)
        raise Illegal(f"{names[side]} cannot break off unless {names[other(side)]} lets them go.")
    return _concede(draft, move["conflict"], {"winner": other(side), "how": "break_off"})


def _let_go(draft: Draft, move: Json) -> Json:
    """`side` is the one that is let go."""
    record, side = _unfinished(draft, move["conflict"]), move["side"]
    if conflict_of(record).can_break_off(side, record["position"]):
        raise Illegal(f"{_names(record)[side]} is free to break off.")
    return _concede(draft, move["conflict"], {"winner": other(side), "how": "let_go"})


_NAMES = shape(pc=LABEL, npc=LABEL)
_CROSSED = shape(
    side=SIDE, penalty=maybe(whole(-200, 0)), barred=maybe(flag), notes=list_of(LABEL, 12)
)
_ROUND = shape(
    round=COUNT,
    names=_NAMES,
    before=POSITION,
    after=POSITION,
    winner=maybe(SIDE),
    secret_rolls=flag,
    led=flag,
    crossed=list_of(_CROSSED, 2),
    pc=list_of(ROLL, 12, 1),
    npc=list_of(ROLL, 12, 1),
)
_ENDING = shape(names=_NAMES, result=RESULT)
COMMANDS = {
    "track.roll": Command(shape(conflict=KEY), _roll, _ROUND),
    "track.break_off": Command(shape(conflict=KEY, side=SIDE), _break_off, _ENDING),
    "track.let_go": Command(shape(conflict=KEY, side=SIDE), _let_go, _ENDING),
}
