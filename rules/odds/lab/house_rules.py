"""The house-rules file, which the page exports and the command reads."""

from rules.errors import Illegal, Malformed
from rules.hints import Any, Json
from rules.odds.lab.catalogue import GAME_NAMES, rules_for
from rules.odds.lab.question import MONITORS, TRACK
from rules.shapes import anything, changed, map_of, one_of, shape, whole
from rules.track.options import STANDARD_END

FORMAT = "brink-house-rules"
VERSION = 1
LARGEST_FILE = 100_000
_ENDS = {"pc_end": STANDARD_END, "npc_end": -STANDARD_END}
_FILE = shape(
    format=anything,
    version=whole(1, VERSION),
    game=one_of(TRACK, MONITORS),
    rules=map_of(anything, 99),
)


def with_given_ends(options: Json) -> Json:
    """An end counts only with custom ends, so whoever gives one means those."""
    if "ends" not in options and ("pc_end" in options or "npc_end" in options):
        return changed(options, ends="custom")
    return options


def in_force(options: Json) -> Json:
    """Without the custom ends that a rule set remembers while it has other ends."""
    return options if options.get("ends", "custom") == "custom" else changed(options, **_ENDS)


def house_rules(game: str, rules: Any) -> Json:
    """Every option is written, so that the file keeps its meaning if a default ever changes."""
    return {"format": FORMAT, "version": VERSION, "game": game, "rules": in_force(rules.options)}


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
        rules = rules_for(game, with_given_ends(parsed["rules"]))
    except Malformed as error:
        error.path.insert(0, "rules")
        raise
    if rules.options.get("ends") == "standard" and rules.options != in_force(rules.options):
        raise Illegal('pc_end and npc_end need "ends": "custom".')
    return rules
