"""Where a command works: the current fight, the house rules, and whose dice are whose."""

from rules.errors import Illegal
from rules.hints import Json
from rules.monitors.combat import ACTIONS
from rules.shapes import changed
from rules.table.asking import Hand
from rules.table.draft import Draft
from rules.table.games import GM, kind_of
from rules.table.monitors.kinds import EXTRA, GAME, PC, SHEET, rules_of
from rules.table.monitors.sheets import has_secret_rolls, secret_of, takes_turns


def turn_of(fight: Json, who: str | None) -> Json | None:
    turns: list[Json] = [turn for turn in fight["turns"] if turn["who"] == who]
    return turns[0] if turns else None


def is_in_turn_order(fight: Json, who: str | None, sheet: Json) -> bool:
    return fight["round"] > 0 and who in fight["order"] and takes_turns(sheet)


def who_facts(key: str | None, sheet: Json) -> Json:
    secrets = {"secret": secret_of(sheet), "secret_rolls": has_secret_rolls(sheet)}
    return changed(secrets, key=key, name=sheet["name"])


def hand_of(
    key: str | None, sheet: Json, what: str, *, hidden: bool = False, telling: bool = False
) -> Hand:
    """A `telling` die is one that would give a number away just by being asked for."""
    secret = secret_of(sheet)
    hidden = hidden or secret == "all" or has_secret_rolls(sheet) or (telling and secret != "none")
    is_seated = not hidden and sheet["side"] == PC and kind_of(key or "") == SHEET
    label = f"{sheet['name']}’s {what}"
    return Hand(label, key if is_seated else None, physical=sheet["physical"], secret=hidden)


class Scene:
    def __init__(self, draft: Draft) -> None:
        game = draft.get(GAME)
        self.draft = draft
        self.key: str = game["fight"]
        self.rules = rules_of(game)
        draft.scene = self.key

    @property
    def fight(self) -> Json:
        return self.draft.get(self.key)

    def update(self, **fields: object) -> None:
        self.draft.update(self.key, **fields)

    def sheet(self, key: str) -> Json:
        if kind_of(key) not in (SHEET, EXTRA):
            raise Illegal("That is not a character.")
        return self.draft.get(key)

    def combatants(self) -> list[tuple[str, Json]]:
        order = self.fight["order"]
        self.draft.need(order)
        return [(key, self.draft.get(key)) for key in order]

    def combatant(self, key: str) -> Json:
        """To a player, a hidden combatant is just as absent as one who never came."""
        if key in self.fight["order"]:
            sheet = self.draft.get(key)
            if self.draft.seat == GM or secret_of(sheet) != "all":
                return sheet
        raise Illegal("They are not in this fight.")

    def require_own(self, who: str | None) -> None:
        seat = self.draft.seat
        if seat != GM and (who != seat or self.sheet(seat)["side"] != PC):
            raise Illegal("You can only play your own character.")

    def spend_action(self, who: str) -> None:
        sheet, turn = self.combatant(who), turn_of(self.fight, who)
        if turn is None:
            raise Illegal(f"It is not {sheet['name']}’s turn.")
        if not takes_turns(sheet):
            raise Illegal(f"{sheet['name']} is out of action.")
        if turn["actions"] == ACTIONS:
            raise Illegal(f"{sheet['name']} has used both actions.")
        spent = changed(turn, actions=turn["actions"] + 1)
        self.update(turns=[spent if each is turn else each for each in self.fight["turns"]])

    def offer(self, key: str | None, why: str) -> None:
        """A lingering effect is offered for the cast alone: extras do not outlast the scene."""
        if key and kind_of(key) == SHEET and not self.sheet(key)["stock"]:
            self.draft.update(key, offer=why)

    def show(self, *sheets: Json) -> None:
        """Turns the players' screens to Monitors, unless all who act are hidden."""
        if not sheets or any(secret_of(sheet) != "all" for sheet in sheets):
            self.draft.show("monitors")
