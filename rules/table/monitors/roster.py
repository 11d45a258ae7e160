"""Who is in the fight, and in what order."""

from rules.errors import Illegal
from rules.hints import Json
from rules.shapes import COUNT, KEY, changed, list_of, maybe, one_of, shape, whole
from rules.table.draft import Draft
from rules.table.games import Command, kind_of
from rules.table.monitors.kinds import EXTRA, MOST_COMBATANTS, NPC, SECRET, WHO, checked_sheet
from rules.table.monitors.scene import Scene, turn_of, who_facts
from rules.table.monitors.sheets import healed, secret_of, unrolled
from rules.table.monitors.turns import BEGUN, end_turn
from rules.typed import without_number

MOST_COPIES = 30


def _names_taken(scene: Scene, *, with_hidden: bool) -> set[str]:
    """The hidden are not counted for the visible: a gap in the numbers would betray them."""
    others = [other for _, other in scene.combatants()]
    return {o["name"] for o in others if with_hidden or secret_of(o) != "all"}


def _numbered(stem: str, taken: set[str], count: int) -> list[str]:
    names = [f"{stem[:75]} {number}" for number in range(1, len(taken) + count + 1)]
    return [name for name in names if name not in taken][:count]


def _copies(scene: Scene, sheet: Json, count: int) -> list[str]:
    taken = _names_taken(scene, with_hidden=secret_of(sheet) == "all")
    fresh = changed(healed(sheet), stock=False)
    if count == 1 and not sheet["stock"] and sheet["name"] not in taken:
        return [scene.draft.add(EXTRA, fresh)]
    names = _numbered(sheet["name"], taken, count)
    return [scene.draft.add(EXTRA, changed(fresh, name=name)) for name in names]


def join(draft: Draft, asked: Json) -> Json:
    """A `character` of the cast joins in person, or as `copies`. A `sheet` joins as extras."""
    scene, key = Scene(draft), asked["character"]
    sheet = scene.sheet(key) if key else asked["sheet"]
    if sheet is None:
        raise Illegal("Say who joins the fight.")
    if asked["secret"] != "none":
        if sheet["side"] != NPC:
            raise Illegal("The players’ own side cannot be hidden from them.")
        sheet = changed(sheet, secret="all" if sheet["secret"] == "all" else asked["secret"])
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


def _reorder(draft: Draft, asked: Json) -> Json:
    """Those named go `first`, in that order. The rest follow as they were."""
    scene, first = Scene(draft), asked["first"]
    if len(set(first)) < len(first):
        raise Illegal("Each combatant has one place in the order.")
    named = [who_facts(key, scene.combatant(key)) for key in first]
    scene.update(order=first + [key for key in scene.fight["order"] if key not in first])
    return {"first": named}


def _reveal(draft: Draft, asked: Json) -> Json:
    """Hidden combatants step out. One whose name has been taken meanwhile gets a new number."""
    scene, revealed = Scene(draft), []
    taken = _names_taken(scene, with_hidden=False)
    for key in asked["who"]:
        sheet = scene.combatant(key)
        name = sheet["name"]
        if secret_of(sheet) != "all":
            raise Illegal(f"{name} is not hidden.")
        if name in taken and kind_of(key) == EXTRA:
            name = _numbered(without_number(name), taken, 1)[0]
        taken.add(name)
        draft.update(key, name=name, secret=asked["secret"])
        revealed.append(who_facts(key, scene.sheet(key)))
    scene.show()
    return {"joined": revealed}


JOIN = shape(
    character=(maybe(KEY), None),
    sheet=(maybe(checked_sheet), None),
    copies=(whole(0, MOST_COPIES), 0),
    secret=(SECRET, "none"),
)
_SEVERAL = list_of(KEY, MOST_COMBATANTS, 1)
_NAMED = list_of(WHO, MOST_COMBATANTS, 1)
COMMANDS = {
    "monitors.join": Command(JOIN, join, shape(joined=list_of(WHO, MOST_COPIES, 1))),
    "monitors.leave": Command(shape(who=KEY), leave, shape(who=WHO, round=COUNT, begun=BEGUN)),
    "monitors.reorder": Command(shape(first=_SEVERAL), _reorder, shape(first=_NAMED)),
    "monitors.reveal": Command(
        shape(who=_SEVERAL, secret=(one_of("none", "numbers"), "none")),
        _reveal,
        shape(joined=_NAMED),
    ),
    "monitors.move": Command(
        shape(who=KEY, to=whole(0, MOST_COMBATANTS)), _move, shape(who=WHO, to=COUNT)
    ),
}
