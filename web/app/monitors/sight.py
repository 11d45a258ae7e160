"""What the person at this screen can see of Monitors. The GM's and the players' screens share
their parts, and those parts read nothing but this.
"""

from app.host import spawn
from app.page import Page
from rules.hints import Json
from rules.table import GM, seats
from rules.table.monitors.kinds import GAME, rules_of
from rules.table.monitors.views import seen_fight

SEAT_VIEW = "monitors.view"


def game_of(page: Page) -> Json:
    """Monitors sets itself up when it is first opened."""
    if page.table.records.find(GAME) is None:
        spawn(page.run("monitors.begin"))
    return page.table.records.get(GAME)


class Sight:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.is_gm = page.route[0] in ("monitors", "cast")
        if self.is_gm:
            game = game_of(page)
            self.seat, self.rules, self.scene = GM, rules_of(game), game["fight"]
            self.fight = seen_fight(page.table, GM)
        else:
            view = page.ui[SEAT_VIEW]
            self._game = view["game"]
            self.seat, self.rules, self.scene = view["seat"], rules_of(self._game), ""
            self.fight = self._game["fight"]
        self.cards: list[Json] = self.fight["cards"]
        self.turn: Json | None = self.fight["turn"]

    def lines(self) -> list[Json]:
        """The scene's log, newest first."""
        if not self.is_gm:
            return list(self._game["log"])
        self.page.scene = self.scene
        return seats.recent_lines(self.page.table, self.scene, GM)

    def sheet(self, key: str | None) -> Json | None:
        if self.is_gm:
            return self.page.table.records.find(key) if key else None
        return self._game["sheet"] if key == self.seat else None

    def card(self, key: str | None) -> Json | None:
        for card in self.cards:
            if card["key"] == key:
                return card
        return None

    def is_in_order(self, key: str | None) -> bool:
        card = self.card(key)
        return card is not None and self.fight["round"] > 0 and card["acts"]

    def actions_used(self, key: str | None) -> int | None:
        """None if it is not their turn."""
        return self.turn["actions"] if self.turn and self.turn["who"] == key else None
