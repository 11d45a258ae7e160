"""The History screen: `#/history[/<game>]` lists scenes, and `#/history/<scene>` is one's log."""

from app import saves
from app.files import dates
from app.history import scenes
from app.history.reading import Place, campaign_of, checked, newest
from app.page import Page
from app.ui.actions import actions_of
from app.ui.controls import button, chip, icon, link, tabs
from app.ui.fetching import fetched, loading
from app.ui.forms import item
from app.ui.lines import log_line
from app.ui.tree import Node, h
from rules.hints import Any, Json
from rules.table import GM
from rules.table.draft import CAMPAIGN
from rules.table.format import checked_record
from rules.table.games import GAMES, kind_of
from rules.table.track.kinds import CHECKS, CONFLICT, GAME

do = actions_of(__name__)
_SCENES = 20
_LINES = 40


def _trail(page: Page) -> list[Any]:
    """Where each page that the user has gone back to starts."""
    held = page.ui.get("history trail")
    if held is None or held[0] is not page.route or held[1] != campaign_of(page):
        held = page.ui["history trail"] = (page.route, campaign_of(page), [])
    trail: list[Any] = held[2]
    return trail


def _turner(page: Page, older: Any) -> Node:
    page.ui["history older"] = older
    trail = _trail(page)
    return bool(trail or older) and h(
        "nav.row.spread",
        button([icon("back"), "Newer"], do("newer") if trail else None),
        h("span.muted", f"Page {len(trail) + 1}", aria_live="polite"),
        button(["Older", icon("forward")], do("older") if older else None),
        aria_label="Pages",
    )


def _exports(scene: str) -> Node:
    def export(label: str, *, for_players: bool) -> Node:
        act = {"do": "app.history.markdown:export", "scene": scene, "for_players": for_players}
        return button([icon("download"), label], act)

    return h(
        "section.card.stack",
        h("h2", "This log as Markdown" if scene else "The whole log as Markdown"),
        h(
            "div.row.history-exports",
            export("For the GM", for_players=False),
            export("For players", for_players=True),
        ),
        h("p.hint", "The players’ version holds only what the display would show."),
    )


async def _read_scenes(page: Page, campaign: str, game: str, before: str | None) -> Json:
    start = len(saves.record_key(campaign, ""))
    query: Json = {"prefix": saves.record_key(campaign, scenes.KINDS[game] + ":"), "last": True}
    query.update(before=before, count=_SCENES + 1)
    rows = await saves.read(page.host, campaign, "store.list", query)
    shown = list(reversed(rows[-_SCENES:]))
    found = await checked(
        page, campaign, lambda: [(k[start:], checked_record(k[start:], r)) for k, r in shown]
    )
    prefixes = [f"{campaign}/{key}/" for key, _ in found]
    days = await dates(page, await saves.read(page.host, campaign, "history.times", prefixes))
    older = shown[-1][0] if len(rows) > _SCENES else None
    return {"scenes": list(zip(found, days)), "older": older}


def _scene_list(page: Page, game: str) -> Node:
    campaign, trail = campaign_of(page), _trail(page)
    before = trail[-1] if trail else None
    inputs = (campaign, page.table.head["n"], before)
    found = fetched(page, "history", inputs, lambda: _read_scenes(page, campaign, game, before))
    if found is None:
        return loading()
    still_open = page.table.records.get(GAME)["open"] if game == "track" else []

    def row(key: str, record: Json, day: str) -> Node:
        is_open = key in still_open and not record["result"]
        about = scenes.outcome(key, record) + (day and " · " + day)
        mark = is_open and h("span.history-mark", chip("Open", "good"))
        return item("", scenes.title(key, record), about, "#/history/" + key, mark)

    rows = [row(key, record, day) for (key, record), day in found["scenes"]]
    if game == "track" and not trail:
        rows.insert(0, item("dices", scenes.plain_title(CHECKS), "", "#/history/" + CHECKS))
    return [
        h("ul.list", rows) if rows else h("p.empty", "No scene has been played yet."),
        _turner(page, found["older"]),
    ]


async def _read_log(page: Page, place: Place) -> tuple[list[Any], Place | None]:
    """Undos and waits for dice make no lines, so a page may take several reads."""
    lines, older = await place.read(page, _LINES, GM)
    while older and len(lines) < _LINES // 2:
        more, older = await older.read(page, _LINES, GM)
        lines += more
    return lines, older


def _way_back(key: str, record: Json | None) -> Node:
    if record and kind_of(key) == CONFLICT:
        label = "Reopen" if record["result"] else "Play on"
        return button(label, do("reopen", conflict=key), "primary")
    return record and not record["over"] and link("Play on", "#/monitors", "primary")


def _scene(page: Page, key: str) -> Node:
    is_scene = ":" in key and kind_of(key) in scenes.KINDS.values()
    record = page.table.records.find(key) if is_scene else None
    back = link([icon("back"), "All scenes"], "#/history/" + _game_of(key), "quiet")
    if record is None and key != CHECKS:
        return [h("div", back), h("p.empty", "This campaign has no such scene.")]
    trail = _trail(page)
    place: Place = trail[-1] if trail else newest(page, key)
    inputs = (place.campaign, place.before)
    found = fetched(page, "history", inputs, lambda: _read_log(page, place))
    if found is None:
        return loading()
    lines, older = found
    listed = [log_line(page, line) for _, line in lines]
    return [
        h("div.row.spread", back, _way_back(key, record)),
        h(
            "section.card.log.history-log",
            h("h2", scenes.title(key, record)),
            record and h("p.muted", scenes.outcome(key, record)),
            h("p", record["stakes"]) if record and record.get("stakes") else None,
            h("ol", listed, aria_label="Log, newest first")
            if listed
            else h("p.muted", "Nothing has happened here yet."),
        ),
        _turner(page, older),
        _exports(key),
    ]


def _game_of(key: str) -> str:
    return "monitors" if key.startswith("monitors.") else "track"


def screen(page: Page) -> Node:
    asked = "/".join(page.route[1:]) or page.table.records.get(CAMPAIGN)["system"]
    if asked not in GAMES:
        return h("div.page.narrow", _scene(page, asked))
    places = [("#/history/track", "Conflict Track"), ("#/history/monitors", "Monitors")]
    return h(
        "div.page.narrow",
        h("h2", page.table.records.get(CAMPAIGN)["name"]),
        tabs("Game", "#/history/" + asked, places),
        _scene_list(page, asked),
        _exports(""),
    )


def on_older(page: Page, _: Json) -> None:
    older, trail = page.ui["history older"], _trail(page)
    if older and older not in trail:
        trail.append(older)
        page.host.call("history.top")


def on_newer(page: Page, _: Json) -> None:
    del _trail(page)[-1:]
    page.host.call("history.top")


async def on_reopen(page: Page, action: Json) -> None:
    if action["conflict"] != (await page.loaded(lambda: page.table.records.get(GAME)))["scene"]:
        await page.run("track.switch", {"conflict": action["conflict"]})
    page.go("#/")
