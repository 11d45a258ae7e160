"""Characters coming and going. Their sheets are changed by hand, with `table.edit`."""

from rules.hints import Json
from rules.shapes import KEY, NAME, shape
from rules.table.draft import Draft
from rules.table.games import Command
from rules.table.track.conflicts import record_of
from rules.table.track.edits import with_members_following
from rules.table.track.kinds import CHARACTER, checked_sheet


def _add(draft: Draft, new: Json) -> Json:
    return {"character": draft.add(CHARACTER, new["sheet"]), "name": new["sheet"]["name"]}


def _replace(draft: Draft, new: Json) -> Json:
    record_of(draft, new["character"], CHARACTER)
    draft.put(new["character"], with_members_following(draft, new["character"], new["sheet"]))
    return {"character": new["character"], "name": new["sheet"]["name"]}


def _delete(draft: Draft, which: Json) -> Json:
    name = record_of(draft, which["character"], CHARACTER)["name"]
    draft.put(which["character"], None)
    return {"character": which["character"], "name": name}


_FACTS = shape(character=KEY, name=NAME)
COMMANDS = {
    "track.add_character": Command(shape(sheet=checked_sheet), _add, _FACTS),
    "track.replace_character": Command(shape(character=KEY, sheet=checked_sheet), _replace, _FACTS),
    "track.delete_character": Command(shape(character=KEY), _delete, _FACTS),
}
