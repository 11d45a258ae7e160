"""The Cast tab: `#/cast/<game>` lists a game's characters, and `#/cast/<game>/<id>` is a sheet."""

from app.page import Page
from app.ui.controls import tabs
from app.ui.tree import Node, h
from rules.table.draft import CAMPAIGN
from rules.table.games import GAMES

_PLACES = [("#/cast/track", "Conflict Track"), ("#/cast/monitors", "Monitors")]


def screen(page: Page) -> Node:
    game = page.route[1] if len(page.route) > 1 else ""
    if game not in GAMES:
        game = page.table.records.get(CAMPAIGN)["system"]
    is_list = len(page.route) < 3
    return [
        is_list and h("div.page.switch", tabs("Game", "#/cast/" + game, _PLACES)),
        page.module(f"app.{game}.cast").screen(page),
    ]
