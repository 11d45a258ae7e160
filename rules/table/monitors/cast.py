"""Characters coming and going, and what the GM does to them by hand."""

from rules.errors import Illegal
from rules.hints import Json
from rules.shapes import KEY, NAME, changed, flag, shape
from rules.table.draft import Draft
from rules.table.games import Command, kind_of
from rules.table.monitors.kinds import GAME, SHEET, WHO, checked_effect, checked_sheet, rules_of
from rules.table.monitors.roster import leave
from rules.table.monitors.scene import Scene, who_facts
from rules.table.monitors.sheets import afflicted, consistent, healed, is_down, mended, unrolled


def edited_sheet(draft: Draft, key: str, sheet: Json) -> Json:
    scene = Scene(draft)
    if is_down(sheet) and not is_down(draft.get(key)) and kind_of(key) == SHEET:
        sheet = changed(sheet, offer="out")
    return consistent(sheet, scene.rules)


def _member(draft: Draft, key: str) -> Json:
    if kind_of(key) != SHEET:
        raise Illegal("That is not a Monitors character.")
    return draft.get(key)


def _arriving(draft: Draft, sheet: Json) -> Json:
    game = draft.find(GAME)
    return unrolled(consistent(sheet, rules_of(game or {"rules": {}})))


def _add(draft: Draft, new: Json) -> Json:
    return {
        "character": draft.add(SHEET, _arriving(draft, new["sheet"])),
        "name": new["sheet"]["name"],
    }


def _replace(draft: Draft, new: Json) -> Json:
    _member(draft, new["character"])
    draft.put(new["character"], _arriving(draft, new["sheet"]))
    return {"character": new["character"], "name": new["sheet"]["name"]}


def _delete(draft: Draft, which: Json) -> Json:
    key = which["character"]
    name = _member(draft, key)["name"]
    if draft.find(GAME) and key in Scene(draft).fight["order"]:
        leave(draft, {"who": key})
    draft.put(key, None)
    return {"character": key, "name": name}


def _afflict(draft: Draft, asked: Json) -> Json:
    """A Soft or a lingering effect. A lingering one takes up any offer."""
    key, effect = asked["who"], changed(asked["effect"], value=0, is_new=True)
    sheet = afflicted(Scene(draft).sheet(key), effect)
    draft.put(key, changed(sheet, offer="") if effect["ticks"] else sheet)
    return {"who": who_facts(key, sheet), "effect": effect}


def _spare(draft: Draft, which: Json) -> Json:
    """Turns down the offer of a lingering effect."""
    sheet = Scene(draft).sheet(which["who"])
    draft.update(which["who"], offer="")
    return {"who": who_facts(which["who"], sheet)}


def _heal(draft: Draft, which: Json) -> Json:
    sheet = Scene(draft).sheet(which["who"])
    draft.put(which["who"], healed(sheet))
    return {"who": who_facts(which["who"], sheet)}


def _mend(draft: Draft, which: Json) -> Json:
    sheet = Scene(draft).sheet(which["who"])
    draft.put(which["who"], mended(sheet))
    return {"who": who_facts(which["who"], sheet)}


def _use_dice(draft: Draft, asked: Json) -> Json:
    scene, key = Scene(draft), asked["who"]
    scene.require_own(key)
    sheet = changed(scene.sheet(key), physical=asked["physical"])
    draft.put(key, sheet)
    return {"who": who_facts(key, sheet), "physical": asked["physical"]}


_FACTS = shape(character=KEY, name=NAME)
COMMANDS = {
    "monitors.add_character": Command(shape(sheet=checked_sheet), _add, _FACTS),
    "monitors.replace_character": Command(
        shape(character=KEY, sheet=checked_sheet), _replace, _FACTS
    ),
    "monitors.delete_character": Command(shape(character=KEY), _delete, _FACTS),
    "monitors.afflict": Command(
        shape(who=KEY, effect=checked_effect), _afflict, shape(who=WHO, effect=checked_effect)
    ),
    "monitors.spare": Command(shape(who=KEY), _spare, shape(who=WHO)),
    "monitors.heal": Command(shape(who=KEY), _heal, shape(who=WHO)),
    "monitors.mend": Command(shape(who=KEY), _mend, shape(who=WHO)),
    "monitors.use_dice": Command(
        shape(who=KEY, physical=flag), _use_dice, shape(who=WHO, physical=flag), for_players=True
    ),
}
