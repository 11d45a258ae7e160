"""The house-rules file, which the page exports and the command reads."""

from rules.errors import Illegal, Malformed
from rules.hints import Any, Json
from rules.odds.lab.catalogue import GAME_NAMES, rules_for
from rules.odds.lab.question import MONITORS, TRACK
from rules.shapes import anything, map_of, one_of, shape, whole

FORMAT = "brink-house-rules"
VERSION = 1
LARGEST_FILE = 100_000
_FILE = shape(
    format=anything,
    version=whole(1, VERSION),
    game=one_of(TRACK, MONITORS),
    rules=map_of(anything, 99),
)


def house_rules(game: str, rules: Any) -> Json:
    """Every option is written, so that the file keeps its meaning if a default ever changes."""
    return {"format": FORMAT, "version": VERSION, "game": game, "rules": rules.options}


def read_house_rules(parsed: Any, game: str) -> Any:
    """The `Rules` in a file that has been parsed as JSON. An option left out has its default."""
    if type(parsed) is not dict or parsed.get("format") != FORMAT:
        raise Illegal("This is not a house-rules file. The Lab exports them.")
    if type(parsed.get("version")) is int and parsed["version"] > VERSION:
        raise Illegal("These house rules come from a newer Brink. Update this one to read them.")
    if _FILE(parsed)["game"] != game:
        found, wanted = GAME_NAMES[parsed["game"]], GAME_NAMES[game]
        raise Illegal(f"These are {found} house rules, and the question is a {wanted} one.")
    try:
        return rules_for(game, parsed["rules"])
    except Malformed as error:
        error.path.insert(0, "rules")
        raise
