"""Afterwards: scenes end, downtime goes by, and Ticks pass."""

from rules.hints import Json
from rules.shapes import NAME, changed, flag, list_of, shape
from rules.table.draft import Draft
from rules.table.games import Command, kind_of
from rules.table.monitors.kinds import (
    EXTRA,
    FIGHT,
    FIGHT_SHAPE,
    GAME,
    LINGERING,
    PC,
    SHEET,
    TICKS,
    WHO,
)
from rules.table.monitors.scene import Scene, who_facts
from rules.table.monitors.sheets import unrolled


def _pass_ticks(scene: Scene, ticks: int) -> Json:
    """They pass for the whole cast, whether in the scene or not."""
    draft, ended = scene.draft, []
    extras = [(key, sheet) for key, sheet in scene.combatants() if kind_of(key) == EXTRA]
    for key, sheet in draft.all(SHEET) + extras:
        kept = []
        for effect in sheet["effects"]:
            if effect["effect"] != LINGERING:
                kept.append(effect)
            elif effect["ticks"] > ticks:
                kept.append(changed(effect, ticks=effect["ticks"] - ticks))
            else:
                ended.append(
                    {
                        "who": who_facts(key, sheet),
                        "is_pc": sheet["side"] == PC,
                        "name": effect["name"],
                    }
                )
        if kept != sheet["effects"]:
            draft.update(key, effects=kept)
    scene.show()
    return {"ticks": ticks, "ended": ended}


def _next_scene(scene: Scene) -> Scene:
    """The players' side goes on. So do enemies who were set up for a fight that has not begun."""
    draft, fight = scene.draft, scene.fight
    for key, sheet in scene.combatants():
        draft.put(key, unrolled(sheet))
    staying = [key for key in fight["order"] if not fight["round"] or draft.get(key)["side"] == PC]
    scene.update(over=True, turns=[], contest=None)
    number = draft.get(GAME)["scenes"] + 1
    key = draft.add(FIGHT, FIGHT_SHAPE({"name": f"Scene {number}", "order": staying}))
    draft.update(GAME, fight=key, scenes=number)
    return Scene(draft)


def _end_scene(draft: Draft, _: Json) -> Json:
    return _pass_ticks(_next_scene(Scene(draft)), 1)


def _downtime(draft: Draft, asked: Json) -> Json:
    scene = Scene(draft)
    return _pass_ticks(_next_scene(scene) if scene.fight["round"] else scene, asked["ticks"])


_FACTS = shape(ticks=TICKS, ended=list_of(shape(who=WHO, is_pc=flag, name=NAME), 100_000))
COMMANDS = {
    "monitors.end_scene": Command(shape(), _end_scene, _FACTS),
    "monitors.downtime": Command(shape(ticks=TICKS), _downtime, _FACTS),
}
