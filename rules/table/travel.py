"""A character on the way from one device to another, and finding them on arrival."""

from rules.errors import BrinkError, Malformed
from rules.hints import Any, Json
from rules.shapes import KEY, anything, changed, map_of, one_of, picked, shape, text
from rules.table import games
from rules.table.format import FORMAT, checked_record, is_newer

KINDS = {"track": "track.character", "monitors": "monitors.sheet"}
# What a player's link carries. Notes and whatever the GM has hidden are not among it.
_OPEN = {
    "track": ("name", "side", "traits", "equipment"),
    "monitors": (
        "name",
        "side",
        "body",
        "type",
        "attributes",
        "traits",
        "weapons",
        "armour",
        "pool",
        "wounds",
        "components",
        "effects",
        "stock",
    ),
}
_ORIGIN_LENGTH = 20
_PARCEL = shape(
    format=one_of(*range(1, FORMAT + 1)),
    game=one_of(*games.GAMES),
    origin=text(_ORIGIN_LENGTH, 1),
    sheet=map_of(anything, 100),
)


def is_secret(sheet: Json) -> bool:
    return bool(sheet["side"] == "npc" and sheet["secret"] != "none")


def origin_of(key: str) -> str:
    """The same for a character and every copy that has come from them by link."""
    name = KEY(key).split(":", 1)[1]
    origin = name.split("~", 1)[1].rsplit("-", 1)[0] if "~" in name else name
    return str(origin[-_ORIGIN_LENGTH:])


def arrival_id(new_id: str, parcel: Json) -> str:
    """The id for the command that adds a character. Their key is made from it."""
    return f"{new_id}~{parcel['origin']}"


def _at_rest(sheet: Json) -> Json:
    """A Penalty Die's rolled value belongs to the fight, and stays behind."""
    if "effects" not in sheet:
        return sheet
    effects = [changed(effect, value=0) for effect in sheet["effects"]]
    return changed(sheet, effects=effects, wound_value=0)


def parcel_of(key: str, sheet: Json, *, for_gm: bool = False) -> Json | None:
    """None for a secret character, unless it is `for_gm`."""
    game, sheet = games.game_of(key), _at_rest(sheet)
    if not for_gm:
        if is_secret(sheet):
            return None
        sheet = picked(sheet, *_OPEN[game])
    return {"format": FORMAT, "game": game, "origin": origin_of(key), "sheet": sheet}


def checked_parcel(received: Any) -> Json:
    """Its sheet keeps just the fields that were sent."""
    if is_newer(received):
        raise BrinkError("It was made by a newer release of Brink. Update, then try again.")
    try:
        parcel: Json = _PARCEL(received)
        sheet = _at_rest(checked_record(KINDS[parcel["game"]], parcel["sheet"]))
    except Malformed as error:
        raise BrinkError(f"It does not hold a character: {error}.")
    return changed(parcel, sheet=picked(sheet, *parcel["sheet"]))


def merged(parcel: Json, sheet: Json) -> Json:
    """`sheet` brought up to date. What the link leaves out, such as notes, stays as it is."""
    return checked_record(KINDS[parcel["game"]], changed(sheet, **parcel["sheet"]))


def differences(parcel: Json, sheet: Json) -> list[str]:
    """The fields in which the link differs from `sheet`."""
    sheet = _at_rest(sheet)
    return sorted([name for name, value in parcel["sheet"].items() if value != sheet[name]])


def counterpart(parcel: Json, cast: list[tuple[str, Json]]) -> tuple[str, Json] | None:
    """Who in the cast this character already is: one of the same origin, or else a namesake."""
    found = [each for each in cast if origin_of(each[0]) == parcel["origin"]]
    found += [each for each in cast if each[1]["name"] == parcel["sheet"]["name"]]
    alike = [each for each in found if not differences(parcel, each[1])]
    return (alike or found)[0] if found else None
