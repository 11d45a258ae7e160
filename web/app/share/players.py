"""The player characters who can have a seat, and making some for a campaign that has none."""

from app.page import Page
from app.ui.actions import actions_of
from app.ui.controls import button, icon, link
from app.ui.forms import text_field
from app.ui.tree import Node, h
from rules.hints import Json
from rules.shapes import NAME
from rules.table import Table
from rules.table.draft import CAMPAIGN
from rules.table.games import game_of
from rules.table.track.kinds import CHARACTER, GAME
from rules.track import PC
from rules.track.conflict import LARGEST_GROUP

do = actions_of(__name__)
_KINDS = {"track": CHARACTER, "monitors": "monitors.sheet"}


def system_of(table: Table) -> str:
    system: str = table.records.get(CAMPAIGN)["system"]
    return system


def players(table: Table) -> list[tuple[str, str]]:
    """The seat and name of each, those of the game in play first."""
    games = sorted(_KINDS, key=lambda game: game != system_of(table))
    sheets = [pair for game in games for pair in table.records.all(_KINDS[game])]
    return [(key, sheet["name"]) for key, sheet in sheets if sheet["side"] == PC]


def _conflict(table: Table) -> tuple[str, Json]:
    key = table.records.get(GAME)["scene"]
    return key, table.records.get(key)


def _unseated(table: Table) -> list[tuple[str, Json]]:
    """Those on the players' side of the conflict who are only a name, and what would keep each."""
    if system_of(table) != "track":
        return []
    key, record = _conflict(table)
    return [
        (member["name"], {"conflict": key, "side": PC, "member": place})
        for place, member in enumerate(record[PC]["members"])
        if not (member["character"] and table.records.find(member["character"]))
    ]


async def seat_newcomers(page: Page) -> None:
    """Turns the phones to the game that has player characters. If neither has any, whoever is
    fighting for the players joins the cast, and so has a seat.
    """
    cast = await page.loaded(lambda: players(page.table))
    if not cast:
        for _, keep in await page.loaded(lambda: _unseated(page.table)):
            await page.run("track.keep", keep)
    elif game_of(cast[0][0]) != system_of(page.table):
        change = {"record": CAMPAIGN, "path": ["system"], "value": game_of(cast[0][0])}
        await page.run("table.edit", change)


def more_seats(page: Page) -> Node:
    system = system_of(page.table)
    if system == "track":
        add = [
            [
                button([icon("invite"), f"Give {name} a seat"], do("keep", keep=keep))
                for name, keep in _unseated(page.table)
            ],
            text_field(page, "New player character", "", do("add"), placeholder="Name"),
            h("p.hint", "Type a name and press Enter. They join the cast and the conflict."),
        ]
    else:
        add = [h("p.muted", "Every player character in the cast has a seat here.")]
    return h(
        "section.card.stack",
        h("h3", "Another player"),
        add,
        link([icon("users"), "Open the cast"], "#/cast/" + system),
    )


async def on_keep(page: Page, action: Json) -> None:
    await page.run("track.keep", action["keep"])


async def on_add(page: Page, action: Json) -> None:
    if not action["value"]:
        return
    name = NAME(action["value"])
    page.host.call("share.empty_field", action["field"])
    key, record = await page.loaded(lambda: _conflict(page.table))
    members = record[PC]["members"]
    trait = {"name": members[0]["trait_name"] or "Trait", "value": 5}
    entry = await page.run("track.add_character", {"sheet": {"name": name, "traits": [trait]}})
    if not record["result"] and len(members) < LARGEST_GROUP:
        who = {"character": entry["facts"]["character"]}
        await page.run("track.join", {"conflict": key, "side": PC, "who": who})
    page.say(f"{name} starts with {trait['name']} 5. The cast has their sheet.")
