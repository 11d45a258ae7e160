"""What a seat may see. Players' screens, exports and the network get nothing but this.

A player's view holds no entry number and no time, since a gap would betray a secret action.
"""

from rules.hints import Json
from rules.shapes import picked
from rules.table import games
from rules.table.draft import CAMPAIGN
from rules.table.games import GM
from rules.table.log import RECENT, with_undone
from rules.table.table import Table, ask_id, can_cancel

PLAYER_LINES = 12
_DEEPEST = 64 * RECENT


def line(table: Table, entry: Json, seat: str, *, undone: bool = False) -> Json | None:
    """An action as {"id", "kind", "facts", "undone"}. Changes by hand are for the GM alone."""
    facts = entry["facts"]
    if seat != GM:
        is_play = games.game_of(entry["kind"]) != "table"
        facts = games.game(entry["kind"]).line(table, entry, seat) if is_play else None
    if facts is None:
        return None
    return {"id": entry["id"], "kind": entry["kind"], "facts": facts, "undone": undone}


def lines(table: Table, entries: list[Json], seat: str) -> list[Json]:
    """The lines of a run of entries that ends with the newest, newest first."""
    seen = [line(table, entry, seat, undone=undone) for entry, undone in with_undone(entries)]
    return [each for each in seen if each]


def _players_lines(table: Table, scene: str, seat: str, depth: int) -> list[Json]:
    """Looks further back past secret entries, or the log would shrink to make room for them."""
    entries = table.log.recent(scene, depth)
    found: list[Json] = []
    for entry, undone in with_undone(entries):
        seen = line(table, entry, seat, undone=undone)
        if seen:
            found.append(seen)
        if len(found) == PLAYER_LINES:
            return found
    is_all = len(entries) < depth or depth >= _DEEPEST
    return found if is_all else _players_lines(table, scene, seat, 4 * depth)


def recent_lines(table: Table, scene: str, seat: str) -> list[Json]:
    if seat == GM:
        return lines(table, table.log.recent(scene), seat)
    shared = {} if table.players_lines is None else table.players_lines
    if scene not in shared:
        shared[scene] = _players_lines(table, scene, seat, RECENT)
    return shared[scene]


def asks(table: Table, seat: str) -> list[Json]:
    """The dice being waited for. `mine` marks those that this seat may answer, and
    `remote` tells the GM of those that a player's phone is asking for.
    """
    found = []
    for waiting in table.head["waiting"]:
        for ask in waiting["asks"]:
            if seat == GM or not ask["secret"]:
                seen = picked(ask, "sides", "label", "physical")
                is_mine = seat in (GM, ask["seat"])
                seen.update(id=ask_id(waiting, ask) if is_mine else None, mine=is_mine)
                seen["remote"] = seat == GM and ask["seat"] in table.remote
                seen["can_cancel"] = can_cancel(waiting, seat)
                found.append(seen)
    return found


def view(table: Table, seat: str) -> Json:
    """All that a player's phone or the display shows."""
    campaign = table.records.get(CAMPAIGN)
    return {
        "campaign": campaign["name"],
        "system": campaign["system"],
        "seat": seat,
        "asks": asks(table, seat),
        "game": games.game(campaign["system"]).view(table, seat),
    }


def views(table: Table, seats: list[str]) -> dict[str, Json]:
    """The views of several players, for little more than the cost of one."""
    table.players_lines = {}
    try:
        return {seat: view(table, seat) for seat in seats}
    finally:
        table.players_lines = None
