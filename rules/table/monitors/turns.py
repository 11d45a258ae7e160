"""Turns and rounds.

A pause in the order would betray a hidden combatant. So their turn begins together with that of
the next one whom the players can see: the GM plays it first, and the players see only the other.
"""

from rules.errors import Illegal
from rules.hints import Json
from rules.shapes import COUNT, KEY, LABEL, list_of, maybe, shape
from rules.table.draft import Draft
from rules.table.games import Command
from rules.table.monitors.kinds import MOST_COMBATANTS, MOST_EFFECTS, PENALTY_ROLL, WHO
from rules.table.monitors.rolling import roll_penalties
from rules.table.monitors.scene import Scene, turn_of, who_facts
from rules.table.monitors.sheets import secret_of, takes_turns
from rules.table.records import Records


def up_next(records: Records | Draft, fight: Json, after: str | None) -> tuple[list[str], int]:
    """Whose turns begin when the turn of `after` ends, and in which round."""
    order: list[str] = fight["order"]
    start = order.index(after) + 1 if after in order else 0
    hidden: list[str] = []
    for place in range(start, start + len(order)):
        key = order[place % len(order)]
        sheet = records.get(key)
        if takes_turns(sheet):
            if secret_of(sheet) != "all":
                return hidden + [key], max(fight["round"] + place // len(order), 1)
            hidden.append(key)
    return hidden, max(fight["round"], 1)


def _begin_turns(scene: Scene, keys: list[str], round_: int) -> Json:
    waiting = [turn for turn in scene.fight["turns"] if turn["who"] not in keys]
    scene.update(round=round_, turns=waiting + [{"who": key, "actions": 0} for key in keys])
    begun = [
        {"who": who_facts(k, scene.sheet(k)), "rolled": roll_penalties(scene, k)} for k in keys
    ]
    if keys:
        scene.show(scene.sheet(keys[-1]))
    return {"round": round_, "begun": begun}


def end_turn(scene: Scene, who: str | None, *, leaving: bool = False) -> Json:
    fight = scene.fight
    scene.update(turns=[turn for turn in fight["turns"] if turn["who"] != who])
    if fight["turns"] and fight["turns"][-1]["who"] != who:
        return {"round": fight["round"], "begun": []}
    keys, round_ = up_next(scene.draft, fight, who)
    return _begin_turns(scene, [key for key in keys if not (leaving and key == who)], round_)


def _next(draft: Draft, turn: Json) -> Json:
    """Ends the turn of `who`. With nobody named, it starts the fight."""
    scene, who = Scene(draft), turn["who"]
    scene.require_own(who)
    if who is None and not up_next(draft, scene.fight, None)[0]:
        raise Illegal("There is nobody here who can take a turn.")
    if who is None and scene.fight["turns"]:
        raise Illegal("The fight is already under way.")
    if who and not turn_of(scene.fight, who):
        raise Illegal(f"It is not {scene.combatant(who)['name']}’s turn.")
    return end_turn(scene, who)


def _give_turn(draft: Draft, turn: Json) -> Json:
    scene, who = Scene(draft), turn["who"]
    sheet, fight = scene.combatant(who), scene.fight
    if not takes_turns(sheet):
        raise Illegal(f"{sheet['name']} cannot take a turn.")
    others = [each for each in fight["turns"] if each["who"] != who]
    scene.update(turns=[])
    if secret_of(sheet) != "all":
        return _begin_turns(scene, [who], max(fight["round"], 1))
    if not fight["round"]:
        raise Illegal("Start the fight first, or let them attack out of turn.")
    facts = _begin_turns(scene, [who], fight["round"])
    scene.update(turns=scene.fight["turns"] + others)
    return facts


def _act(draft: Draft, action: Json) -> Json:
    scene, who = Scene(draft), action["who"]
    scene.require_own(who)
    scene.spend_action(who)
    scene.show(scene.sheet(who))
    return {"who": who_facts(who, scene.sheet(who)), "what": action["what"]}


BEGUN = list_of(shape(who=WHO, rolled=list_of(PENALTY_ROLL, MOST_EFFECTS + 1)), MOST_COMBATANTS)
_TURN = shape(round=COUNT, begun=BEGUN)
COMMANDS = {
    "monitors.next": Command(shape(who=(maybe(KEY), None)), _next, _TURN, for_players=True),
    "monitors.give_turn": Command(shape(who=KEY), _give_turn, _TURN),
    "monitors.act": Command(
        shape(who=KEY, what=(LABEL, "")), _act, shape(who=WHO, what=LABEL), for_players=True
    ),
}
