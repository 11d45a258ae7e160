"""Who is in the fight, and in what order."""

from rules.errors import Illegal
from rules.hints import Json
from rules.shapes import COUNT, KEY, changed, flag, list_of, maybe, shape, whole
from rules.table.draft import Draft
from rules.table.games import Command
from rules.table.monitors.kinds import EXTRA, MOST_COMBATANTS, NPC, WHO, checked_sheet
from rules.table.monitors.scene import Scene, turn_of, who_facts
from rules.table.monitors.sheets import healed, secret_of, unrolled
from rules.table.monitors.turns import BEGUN, end_turn

MOST_COPIES = 30


def _copies(scene: Scene, sheet: Json, count: int) -> list[str]:
    # The hidden are not counted for the visible: a gap in the numbers would betray them.
    others = [other for _, other in scene.combatants()]
    taken = {o["name"] for o in others if secret_of(o) != "all" or secret_of(sheet) == "all"}
    stem, fresh = sheet["name"][:75], changed(healed(sheet), stock=False)
    if count == 1 and not sheet["stock"] and sheet["name"] not in taken:
        return [scene.draft.add(EXTRA, fresh)]
    names = [f"{stem} {number}" for number in range(1, len(taken) + count + 1)]
    free = [name for name in names if name not in taken]
    return [scene.draft.add(EXTRA, changed(fresh, name=name)) for name in free[:count]]


def join(draft: Draft, asked: Json) -> Json:
    """A `character` of the cast joins in person, or as `copies`. A `sheet` joins as extras."""
    scene, key = Scene(draft), asked["character"]
    sheet = scene.sheet(key) if key else asked["sheet"]
    if sheet is None:
        raise Illegal("Say who joins the fight.")
    if asked["hidden"]:
        if sheet["side"] != NPC:
            raise Illegal("The players’ own side cannot be hidden from them.")
        sheet = changed(sheet, secret="all")
    if len(scene.fight["order"]) + max(asked["copies"], 1) > MOST_COMBATANTS:
        raise Illegal(f"A fight holds at most {MOST_COMBATANTS}.")
    if asked["copies"] or sheet["stock"] or not key:
        keys = _copies(scene, sheet, max(asked["copies"], 1))
    elif key in scene.fight["order"]:
        raise Illegal(f"{sheet['name']} is already in this fight.")
    else:
        keys = [key]
        draft.put(key, unrolled(sheet))
    scene.update(order=scene.fight["order"] + keys)
    scene.show(sheet)
    return {"joined": [who_facts(each, scene.sheet(each)) for each in keys]}


def leave(draft: Draft, asked: Json) -> Json:
    scene, who = Scene(draft), asked["who"]
    sheet = scene.combatant(who)
    facts: Json = {"round": scene.fight["round"], "begun": []}
    if turn_of(scene.fight, who):
        facts = end_turn(scene, who, leaving=True)
    scene.update(order=[key for key in scene.fight["order"] if key != who])
    draft.put(who, unrolled(sheet))
    return changed(facts, who=who_facts(who, sheet))


def _move(draft: Draft, asked: Json) -> Json:
    scene, who = Scene(draft), asked["who"]
    sheet = scene.combatant(who)
    order = [key for key in scene.fight["order"] if key != who]
    order.insert(asked["to"], who)
    scene.update(order=order)
    return {"who": who_facts(who, sheet), "to": order.index(who)}


JOIN = shape(
    character=(maybe(KEY), None),
    sheet=(maybe(checked_sheet), None),
    copies=(whole(0, MOST_COPIES), 0),
    hidden=(flag, False),
)
COMMANDS = {
    "monitors.join": Command(JOIN, join, shape(joined=list_of(WHO, MOST_COPIES, 1))),
    "monitors.leave": Command(shape(who=KEY), leave, shape(who=WHO, round=COUNT, begun=BEGUN)),
    "monitors.move": Command(
        shape(who=KEY, to=whole(0, MOST_COMBATANTS)), _move, shape(who=WHO, to=COUNT)
    ),
}
