"""What is being asked, and the address that says so.

An address is `#/lab/QUESTION/QUERY`. In the query, `sets` counts the rule sets, `a.OPTION` and
`b.OPTION` are their changes from the defaults, and the rest are the question's values.
"""

from app.host import spawn
from app.page import Page
from rules.errors import BrinkError, Malformed
from rules.hints import Any, Json
from rules.odds.lab import ARGUMENTS, question_named
from rules.odds.lab.arguments import Argument
from rules.odds.lab.catalogue import changes, rules_for
from rules.odds.lab.house_rules import in_force, with_given_ends
from rules.odds.lab.question import MONITORS, TRACK, Field
from rules.shapes import one_of
from rules.table.draft import CAMPAIGN

FIRST_QUESTION = {TRACK: "grid", MONITORS: "degrees"}
DEFAULTS = {game: rules_for(game, {}).options for game in FIRST_QUESTION}
# Every second Attribute is as many as a phone can show in a grid.
_ON_A_PHONE = {"step": "2"}


def house_options(page: Page, game: str) -> Json:
    record = page.table.records.find(game + ".game")
    options: Json = record["rules"] if record else DEFAULTS[game]
    return options


class Desk:
    """Values and rule sets stay when the question changes, each game keeping its own."""

    def __init__(self) -> None:
        self.question = question_named(FIRST_QUESTION[TRACK])
        self.argument: Argument | None = None
        self.route: list[str] = []
        self.is_reading = False
        self.problem = ""
        self._typed = {game: dict(_ON_A_PHONE) for game in FIRST_QUESTION}
        # A game with none follows the campaign's house rules.
        self._rule_sets: dict[str, list[Json]] = {}

    def value(self, field: Field) -> Any:
        """Another question may have left a value that this one cannot take."""
        typed = self._typed[self.question.game]
        try:
            if field.name in typed:
                return field.read(typed[field.name])
        except Malformed:
            pass
        return field.shape()(field.default)

    def values(self) -> Json:
        return {field.name: self.value(field) for field in self.question.fields}

    def rule_sets(self, page: Page) -> list[Json]:
        game = self.question.game
        return self._rule_sets.get(game) or [house_options(page, game)]

    def set_value(self, page: Page, name: str, value: Any) -> None:
        (field,) = [field for field in self.question.fields if field.name == name]
        self._typed[self.question.game][name] = field.write(field.shape()(value))
        self._show_address(page)

    def set_rules(self, page: Page, rule_sets: list[Json]) -> None:
        game = self.question.game
        self._rule_sets[game] = [rules_for(game, options).options for options in rule_sets]
        if self._rule_sets[game] == [house_options(page, game)]:
            del self._rule_sets[game]
        self.argument = None
        self._show_address(page)

    def address(self, page: Page) -> Json:
        """The parts of a link that asks the same on any device."""
        rule_sets, values = self.rule_sets(page), self.values()
        query: list[Any] = [["sets", len(rule_sets)]]
        for field in self.question.fields:
            written = field.write(values[field.name])
            if written != _ON_A_PHONE.get(field.name, field.write(field.shape()(field.default))):
                query.append([field.name, written])
        if self.argument and len(query) == 1:
            return {"path": "#/lab/compare/" + self.argument.name, "query": []}
        for letter, options in zip("ab", rule_sets):
            changed = changes(in_force(options), DEFAULTS[self.question.game])
            query += [[f"{letter}.{name}", changed[name]] for name in sorted(changed)]
        return {"path": "#/lab/" + self.question.name + "/", "query": query}

    def _show_address(self, page: Page) -> None:
        async def show() -> None:
            shown = await page.host.call("lab.show_address", self.address(page))
            if page.route[0] == "lab":
                self.route = page.route = shown[2:].split("/")

        self.problem = ""
        spawn(show())

    def follow(self, page: Page) -> None:
        """Takes up whatever a new address asks."""
        if page.route == self.route:
            return
        system = page.table.records.get(CAMPAIGN)["system"]
        name, rest = (page.route + ["", ""])[1:3]
        self.route, self.argument, self.problem, self.is_reading = page.route, None, "", False
        for argument in ARGUMENTS:
            if (name, rest) == ("compare", argument.name):
                self._take_up(argument)
                return
        try:
            self.question = question_named(name or FIRST_QUESTION[system])
        except Malformed:
            self.problem = "This link asks a question that the lab does not have."
            return
        if rest:
            self.is_reading = True
            spawn(self._read(page, rest))

    def _take_up(self, argument: Argument) -> None:
        self.argument, self.question = argument, question_named(argument.question)
        game = self.question.game
        second = [rules_for(game, argument.against).options] if argument.against else []
        self._typed[game], self._rule_sets[game] = dict(_ON_A_PHONE), [DEFAULTS[game]] + second

    async def _read(self, page: Page, query: str) -> None:
        route, game = self.route, self.question.game
        try:
            found = await page.host.call("lab.read_query", query)
            if self.route is route:
                typed = dict(_ON_A_PHONE, **found["values"])
                count = int(one_of("1", "2")(typed.pop("sets", "1")))
                self.question.read(typed)
                given = [with_given_ends(found[letter]) for letter in "ab"[:count]]
                rule_sets = [rules_for(game, options).options for options in given]
                self._typed[game], self._rule_sets[game] = typed, rule_sets
        except BrinkError as error:
            self.problem = f"This link is damaged, so its settings were not used: {error}."
        self.is_reading = False
        page.redraw()


def desk_of(page: Page) -> Desk:
    if "lab.desk" not in page.ui:
        page.ui["lab.desk"] = Desk()
    desk: Desk = page.ui["lab.desk"]
    return desk
