"""Setting the game up: the sample fight, the house rules, and the Attributes' names."""

from rules.errors import Illegal
from rules.hints import Json
from rules.monitors.options import RULES
from rules.shapes import NAME, changed, flag, shape, whole
from rules.table.draft import Draft
from rules.table.games import Command
from rules.table.monitors import samples
from rules.table.monitors.kinds import (
    EXTRA,
    FIGHT,
    FIGHT_SHAPE,
    GAME,
    GAME_SHAPE,
    SHEET,
    checked_sheet,
)
from rules.table.monitors.scene import Scene
from rules.table.monitors.sheets import consistent


def _sample_fight(draft: Draft) -> Json:
    cast = [checked_sheet(sheet) for sheet in samples.cast()]
    vara, osk, teel = [draft.add(SHEET, sheet) for sheet in cast][:3]
    raider, skimmer = cast[3], cast[5]

    def extra(sheet: Json, name: str) -> str:
        return draft.add(EXTRA, changed(sheet, name=name, stock=False))

    order = [
        vara,
        extra(raider, "Raider 1"),
        osk,
        extra(raider, "Raider 2"),
        teel,
        extra(skimmer, "Skimmer"),
    ]
    return {
        "name": "Ambush at the docks",
        "order": order,
        "round": 1,
        "turns": [{"who": vara, "actions": 0}],
    }


def _begin(draft: Draft, asked: Json) -> Json:
    if draft.find(GAME):
        raise Illegal("Monitors has already been set up.")
    fight = _sample_fight(draft) if asked["samples"] else {"name": "Scene 1"}
    draft.scene = draft.add(FIGHT, FIGHT_SHAPE(fight))
    game = {"rules": {}, "attributes": samples.ATTRIBUTES, "types": samples.TYPES}
    draft.put(GAME, GAME_SHAPE(changed(game, fight=draft.scene, scenes=1)))
    return {}


def _adopt(draft: Draft, house: Json) -> Json:
    draft.update(GAME, rules=house["rules"])
    scene = Scene(draft)
    for key, sheet in scene.combatants():
        draft.put(key, consistent(sheet, scene.rules))
    return {}


def _sheets_in_play(draft: Draft) -> list[tuple[str, Json]]:
    return list(dict(Scene(draft).combatants() + draft.all(SHEET)).items())


def _rename_type(draft: Draft, asked: Json) -> Json:
    types, new = list(draft.get(GAME)["types"]), asked["name"]
    if asked["index"] >= len(types):
        raise Illegal("There is no such target type.")
    old = types[asked["index"]]
    if new != old and new in types:
        raise Illegal(f"There is already a target type called {new}.")
    types[asked["index"]] = new
    draft.update(GAME, types=types)

    def renamed(holder: Json, field: str) -> Json:
        return changed(holder, **{field: new}) if holder[field] == old else holder

    for key, sheet in _sheets_in_play(draft):
        weapons = [
            changed(w, harms=[renamed(harm, "against") for harm in w["harms"]])
            for w in sheet["weapons"]
        ]
        draft.put(key, changed(renamed(sheet, "type"), weapons=weapons))
    return {"before": old, "after": new}


def _rename_attribute(draft: Draft, asked: Json) -> Json:
    """Each sheet names its own Attributes, so that it can travel. All of them follow."""
    attributes, new = list(draft.get(GAME)["attributes"]), asked["name"]
    if asked["index"] >= len(attributes):
        raise Illegal("There is no such Attribute.")
    old = attributes[asked["index"]]["name"]
    if new != old and new in [attribute["name"] for attribute in attributes]:
        raise Illegal(f"There is already an Attribute called {new}.")
    attributes[asked["index"]] = {"name": new, "passive": asked["passive"]}
    draft.update(GAME, attributes=attributes)
    for key, sheet in _sheets_in_play(draft):
        draft.update(
            key,
            attributes=[
                changed(each, name=new, passive=asked["passive"]) if each["name"] == old else each
                for each in sheet["attributes"]
            ],
            weapons=[
                changed(w, attribute=new) if w["attribute"] == old else w for w in sheet["weapons"]
            ],
        )
    return {"before": old, "after": new}


COMMANDS = {
    "monitors.begin": Command(shape(samples=(flag, True)), _begin, shape(), undoable=False),
    "monitors.adopt": Command(shape(rules=RULES), _adopt, shape()),
    "monitors.rename_type": Command(
        shape(index=whole(0, 29), name=NAME), _rename_type, shape(before=NAME, after=NAME)
    ),
    "monitors.rename_attribute": Command(
        shape(index=whole(0, 31), name=NAME, passive=flag),
        _rename_attribute,
        shape(before=NAME, after=NAME),
    ),
}
