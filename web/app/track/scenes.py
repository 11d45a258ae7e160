"""The sheet for switching between open conflicts."""

from app.page import Page
from app.track.board import names
from app.ui.actions import run, then
from app.ui.controls import icon_button, link
from app.ui.forms import item
from app.ui.tree import Node, h
from rules.hints import Json
from rules.table.track.kinds import GAME
from rules.track import NPC, PC
from rules.typed import signed


def _standing(record: Json) -> str:
    if record["result"]:
        return f"{names(record)[record['result']['winner']]} won"
    if record["round"] == 0:
        return "Not begun"
    return f"At {signed(record['position'])} after round {record['round']}"


def scenes_sheet(page: Page, _: Json) -> tuple[str, Node]:
    records = page.table.records
    game = records.get(GAME)
    records.need(game["open"])

    def scene(key: str) -> Node:
        record, is_current = records.get(key), key == game["scene"]
        title = f"{names(record)[PC]} against {names(record)[NPC]}"
        if len(record[NPC]["members"]) == 1:
            title += f" ({record[NPC]['members'][0]['trait']})"
        about = " · ".join(
            [
                words
                for words in ("In play" * is_current, _standing(record), record["stakes"][:60])
                if words
            ]
        )
        put_away = then(
            run("track.put_away", conflict=key), say="Put away. It is still in the history."
        )
        return item(
            "swords" if is_current else "forward",
            title,
            about,
            {"do": "close"} if is_current else then(run("track.switch", conflict=key), close=True),
            len(game["open"]) > 1 and icon_button("x", "Put away " + title, put_away),
            aria_current=is_current or None,
        )

    listed = h("ul.list", [scene(key) for key in reversed(game["open"])])
    return "Open conflicts", [listed, link("Past conflicts", "#/history", "quiet")]
