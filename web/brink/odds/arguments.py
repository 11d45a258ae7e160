"""From the command line to a question, its values and one or two rule sets."""

import json
import re
from argparse import SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from typing import Any, NamedTuple

from rules.errors import BrinkError, Illegal, Malformed
from rules.hints import Json
from rules.odds.lab import ARGUMENTS, QUESTIONS, question_named
from rules.odds.lab.arguments import Argument
from rules.odds.lab.catalogue import GAME_NAMES, rules_for
from rules.odds.lab.house_rules import LARGEST_FILE, read_house_rules, with_given_ends
from rules.odds.lab.question import TRACK, Field, Question, Sides, Switch, Traits
from rules.typed import trimmed, whole_number

_POSITIONAL = ("pc", "npc", "attribute", "first", "second")
_FLAGS = {"position": ["--from"], "armour": ["--armour", "--armor"]}
_SWITCHED = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class Request(NamedTuple):
    question: Question
    values: Json
    rule_sets: list[Any]
    style: str
    exact: bool
    argument: Argument | None


def _overview() -> ArgumentParser:
    lines = []
    for game, name in GAME_NAMES.items():
        lines += ["", f"{name}:"]
        lines += [f"  {q.name:<11}{q.about}" for q in QUESTIONS if q.game == game]
    lines += ["", "The articles' own arguments, as `brink odds compare NAME`:"]
    lines += [f"  {argument.name:<11}{argument.title}" for argument in ARGUMENTS]
    parser = ArgumentParser(
        "brink odds",
        usage="%(prog)s QUESTION ...",
        description="Exact odds. `brink odds QUESTION --help` lists a question's options.",
        epilog="\n".join(lines[1:]),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("question", metavar="QUESTION", help=SUPPRESS)
    return parser


def _allowed(field: Field) -> str:
    if isinstance(field, Sides):
        return ", ".join(map(str, field.choices))
    span = f"{field.low} to {field.high}"
    return span + ", or a group such as 7,6,6" if isinstance(field, Traits) else span


def _add_field(parser: ArgumentParser, field: Field, *, is_required: bool) -> None:
    about = field.label.replace("%", "%%")
    flags = _FLAGS.get(field.name, ["--" + field.name.replace("_", "-")])
    if isinstance(field, Switch):
        parser.add_argument(*flags, action="store_const", const="1", help=about)
        return
    about += ": " + _allowed(field)
    if field.name in _POSITIONAL:
        about += "" if is_required else f" (default {field.default})"
        count: Json = {} if is_required else {"nargs": "?"}
        parser.add_argument(field.name, metavar=field.name.upper(), help=about, **count)
    else:
        about += f" (default {field.default})" if field.default else ""
        parser.add_argument(*flags, dest=field.name, metavar="N", help=about)


def _parser(question: Question, name: str, *, is_ready_made: bool) -> ArgumentParser:
    parser = ArgumentParser("brink odds " + name, description=question.about, allow_abbrev=False)
    for field in question.fields:
        _add_field(parser, field, is_required=not is_ready_made)
    rules = parser.add_argument_group("house rules")
    rules.add_argument("--rules", metavar="FILE", help="a house-rules file from the Lab")
    change: Json = {"metavar": "OPTION=VALUE", "action": "append", "default": []}
    rules.add_argument("--set", help="change one option", **change)
    if question.game == TRACK:
        sliding: Json = {"dest": "set", "action": "append_const", "const": "ends=sliding"}
        rules.add_argument("--sliding", help="short for --set ends=sliding", **sliding)
    rules.add_argument("--against", metavar="FILE", help="compare with the rules in this file")
    rules.add_argument("--against-set", help="compare with one option changed", **change)
    output = parser.add_argument_group("output")
    styles = output.add_mutually_exclusive_group()
    for style, about in (("json", "exact fractions as JSON"), ("csv", "decimals as CSV")):
        styles.add_argument(
            "--" + style, dest="style", action="store_const", const=style, help=about
        )
    output.add_argument("--exact", action="store_true", help="fractions in a table or CSV")
    return parser


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    keys = [key for key, _ in pairs]
    for key in keys:
        if keys.count(key) > 1:
            raise Malformed("is given twice", key[:40])
    return dict(pairs)


def _options_in(path: str, game: str) -> Json:
    try:
        with open(path, "rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise Illegal(f"A house-rules file is at most {LARGEST_FILE // 1000} kB.")
        parsed = json.loads(content, object_pairs_hook=_without_repeats)
        options: Json = read_house_rules(parsed, game).options
    except OSError as error:
        raise Illegal(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise Illegal(f"{path} is not in UTF-8. Save it again with that encoding.") from error
    except (ValueError, RecursionError) as error:
        raise Illegal(f"{path} is not JSON: {error}.") from error
    except BrinkError as error:
        raise Illegal(f"{path}: {error}") from error
    return options


def _changed(options: Json, changes: list[str]) -> Json:
    given: Json = {}
    for change in changes:
        name, equals, typed = (trimmed(part) for part in change.partition("="))
        if not equals:
            raise Illegal(f"Give {name[:40]} a value, as OPTION=VALUE.")
        name = name.lower().replace("-", "_")
        typed = typed if typed[:1] == "[" else _SWITCHED.get(typed.lower(), typed.lower())
        try:
            given[name] = json.loads(typed)
        except ValueError, RecursionError:
            given[name] = whole_number(typed) if re.fullmatch(r"\W+\d+", typed) else typed
    given = with_given_ends(given)
    if given.keys() & {"pc_end", "npc_end"} and given["ends"] != "custom":
        raise Illegal("pc_end and npc_end need custom ends.")
    return options | given


def _rule_sets(game: str, given: Namespace, against: Json | None) -> list[Any]:
    first = _changed(_options_in(given.rules, game) if given.rules else {}, given.set)
    sets = [first]
    if given.against or given.against_set or against:
        second = _options_in(given.against, game) if given.against else first | (against or {})
        sets.append(_changed(second, given.against_set))
    return [rules_for(game, options) for options in sets]


def _tidied(word: str) -> str:
    """An option in any letter case. Its value may be a file's name, and stays as it is."""
    option, equals, value = word.partition("=")
    return option.lower() + equals + value if word.startswith("--") else word


def read_request(argv: list[str]) -> Request:
    argv = [_tidied(word) for word in argv]
    name = _overview().parse_args(argv[:1] or ["--help"]).question.strip().lower()
    argument, against, rest = None, None, argv[1:]
    if name == "compare":
        ready = {each.name: each for each in ARGUMENTS}
        chooser = ArgumentParser("brink odds compare", description="A ready-made comparison.")
        chooser.add_argument("name", choices=ready, type=str.lower)
        argument = ready[chooser.parse_args(rest[:1]).name]
        question, against, rest = question_named(argument.question), argument.against, rest[1:]
        parser = _parser(question, f"compare {argument.name}", is_ready_made=True)
    else:
        question = question_named(name)
        parser = _parser(question, name, is_ready_made=name not in ("track", "check", "opposed"))
    given = parser.parse_intermixed_args(rest)
    values = question.read({key: text for key, text in vars(given).items() if text is not None})
    rule_sets = _rule_sets(question.game, given, against)
    if values.get("wound_die"):
        sizes = sorted({injury["die"] for rules in rule_sets for injury in rules.injuries})
        if values["wound_die"] not in sizes:
            known = " or ".join(f"d{sides}" for sides in sizes) or "never rolled"
            raise Illegal(f"Under these rules the Wound Die is {known}.")
    if given.rules or given.set or given.against or given.against_set:
        argument = None  # its finding speaks of its own rule sets
    return Request(question, values, rule_sets, given.style or "table", given.exact, argument)
