"""The GM's conflict screen."""

from app.page import Page
from app.track import board, wording  # noqa: F401 (the log looks `wording` up by name)
from app.track.odds import odds_bar
from app.ui.actions import actions_of, open_sheet
from app.ui.controls import button, icon, tabs, tool
from app.ui.dock import dock, roll_button, roll_with_face
from app.ui.lines import log
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.table import GM, seats
from rules.table.track.kinds import GAME, conflict_of, in_rolling_order, side_name
from rules.track import NPC, PC, Conflict

do = actions_of(__name__)
_SIDE_SHEETS = {side: open_sheet("app.track.setup:side_sheet", side=side) for side in (PC, NPC)}


def current(page: Page) -> tuple[str, Json]:
    """Controls name no conflict, so that those drawn before Python started work too."""
    key = page.table.records.get(GAME)["scene"]
    return key, page.table.records.get(key)


def toolbar(address: str, *tools: Node) -> Node:
    places = [("#/", "Conflict"), ("#/check", "Check")]
    return h("div.toolbar", tabs("Conflict Track", address, places), h("div.tools", tools))


def _tools(open_count: int) -> Node:
    return toolbar(
        "#/",
        open_count > 1
        and tool("layers", f"{open_count} open", open_sheet("app.track.scenes:scenes_sheet")),
        tool("sliders", "Set up", open_sheet("app.track.options:conflict_sheet")),
        tool("plus", "New", do("start", single=True)),
    )


def _concessions(record: Json, free: list[bool]) -> Node:
    def concession(side: str, is_free: bool) -> Node:
        name = h("span.clipped", side_name(record[side]))
        if is_free:
            act = do("move", command="track.break_off", side=side)
            return button([icon("flag"), name, " breaks off"], act, "quiet")
        act = do("move", command="track.let_go", side=side)
        return button([icon("lock"), "Let ", name, " go"], act, "quiet")

    return h("div.concede", concession(NPC, free[0]), concession(PC, free[1]))


def _sliding(record: Json) -> Node:
    if record["round"] or record["result"] or record["rules"]["ends"] == "custom":
        return None
    is_on = record["rules"]["ends"] == "sliding"
    return button("Sliding scale", do("slide", on=not is_on), "sliding", aria_pressed=is_on)


def _first_die(page: Page, record: Json, conflict: Conflict) -> tuple[int, str, Json] | None:
    """The first physical die of the next round that is the GM's to key in."""
    for side in (PC, NPC):
        rolling = in_rolling_order(record[side])[: len(conflict.targets(side, record["position"]))]
        if side == PC and any(member["character"] in page.remote for member in rolling):
            return None
        if record[side]["physical"]:
            return (10, rolling[0]["name"], do("roll", answer=True))
    return None


def screen(page: Page) -> Node:
    key, record = current(page)
    page.scene = key
    lines = seats.recent_lines(page.table, key, GM)
    conflict = conflict_of(record)
    open_count = len(page.table.records.get(GAME)["open"])
    is_keying = not record["result"] and (record[PC]["physical"] or record[NPC]["physical"])
    if record["result"]:
        rematch = button("Rematch", do("move", command="track.rematch"), "primary")
        outlook = board.ending(record, h("div.row", rematch, button("New conflict", do("start"))))
        controls = dock(page, roll_button(None))
    else:
        free = [conflict.can_break_off(side, record["position"]) for side in (NPC, PC)]
        concede = keep(
            "concede", (record[NPC], record[PC], free), lambda: _concessions(record, free)
        )
        outlook = [odds_bar(page, record, conflict), concede]
        controls = dock(page, roll_button(do("roll")), _first_die(page, record, conflict))
    return h(
        "div.play",
        h(
            "div.stage.keying" if is_keying else "div.stage",
            keep("tools", open_count, lambda: _tools(open_count)),
            board.table_top(record, conflict, _SIDE_SHEETS),
            board.last_round(record, conflict, lines, is_known=True, offer=_sliding(record)),
            outlook,
        ),
        controls,
        log(page, lines, "Rounds will be listed here.", board.path_chart(record, conflict, lines)),
    )


async def on_roll(page: Page, action: Json) -> None:
    key, _ = await page.loaded(lambda: current(page))
    await roll_with_face(page, action, "track.roll", {"conflict": key})


async def on_move(page: Page, action: Json) -> None:
    arguments = {"conflict": (await page.loaded(lambda: current(page)))[0]}
    if "side" in action:
        arguments["side"] = action["side"]
    await page.run(action["command"], arguments)


async def on_slide(page: Page, action: Json) -> None:
    key, _ = await page.loaded(lambda: current(page))
    ends = "sliding" if action["on"] else "standard"
    await page.run("table.edit", {"record": key, "path": ["rules", "ends"], "value": ends})


async def on_start(page: Page, _: Json) -> None:
    await page.run("track.start")
    page.sheet = None
