"""What a seat's link opens. It never touches a campaign of this device's own."""

from app.page import Page
from app.share.links import read_link
from app.share.messages import ENDED, REVOKED
from app.share.visit import AWAY, CONNECTING, FOREIGN, LIVE, OFFLINE, Visit
from app.ui.controls import button, icon, link
from app.ui.fetching import fetched
from app.ui.tree import Node, h
from rules.errors import BrinkError
from rules.hints import Json
from rules.table import DISPLAY

_LAST = "last_table"
# For each state: a heading, and what it means.
_WORDS = {
    CONNECTING: ("Joining the table…", "This takes a moment."),
    AWAY: (
        "The GM is away",
        "The table appears as soon as they open Brink. If they have it open, this link is out of "
        "date: ask for a new one.",
    ),
    OFFLINE: (
        "No connection",
        "The relay is out of reach. Check this device’s network: Brink keeps trying.",
    ),
    FOREIGN: (
        "Update to join",
        "This device and the GM’s have different releases of Brink. Update here, and if this "
        "message stays, ask the GM to update.",
    ),
    ENDED: ("The GM has ended the share", "Ask for a new link next time you play."),
    REVOKED: ("The GM has revoked this link", "Ask for a new one."),
}


def _message(title: str, words: str, *controls: Node) -> Node:
    return h(
        "div.page.narrow",
        h(
            "section.card.stack.share-door",
            icon("qr"),
            h("div.stack", h("h2", title), h("p.muted", words), role="status"),
            controls,
        ),
    )


def _home() -> Node:
    return link("Open my own Brink", "#/", "quiet")


def _visit(page: Page, seat_link: Json) -> Visit | None:
    release = fetched(page, "release", None, lambda: page.host.call("release"))
    visit: Visit | None = page.ui.get("visit")
    if visit and visit.link == seat_link and (visit.wire.is_open or visit.is_over):
        return visit
    if visit:
        visit.wire.close()
    visit = page.ui["visit"] = Visit(page, seat_link, release) if release else None
    return visit


def _bar(visit: Visit, view: Json) -> Node:
    """Who is sitting here, and whether what they see is live."""
    words = {LIVE: "Live", CONNECTING: "Connecting…"}.get(visit.state) or _WORDS[visit.state][0]
    if visit.is_slow:
        words = "Sending…" if visit.state == LIVE else words + ": your move waits"
    is_display = view["seat"] == DISPLAY
    # A character of the other game has no sheet in this one.
    who = (view["game"].get("sheet") or {}).get("name") or "Watching " + view["campaign"]
    return h(
        "div.share-bar",
        not is_display and h("strong.clipped", who),
        h("span.share-state", words, role="status", classes=visit.state),
        classes=visit.state + (" watching" if is_display else ""),
    )


def screen(page: Page) -> Node:
    steps = page.route[1:] if any(page.route[1:]) else page.preference(_LAST)
    if not steps:
        return _message("Join a table", "Scan the code that the GM shows you.", _home())
    try:
        visit = _visit(page, read_link(steps))
    except BrinkError as error:
        return _message("This link does not work", str(error), _home())
    if visit is None:
        return _message(*_WORDS[CONNECTING])
    page.courier, view = visit.send, visit.view
    if page.preference(_LAST) != (None if visit.is_over else steps):
        page.prefer(_LAST, None if visit.is_over else steps)
    if visit.state == FOREIGN:
        return _message(*_WORDS[FOREIGN], button("Update", {"do": "update"}, "primary"))
    if view is None:
        title, words = _WORDS.get(visit.state) or _WORDS[CONNECTING]
        return _message(title, words, visit.state != CONNECTING and _home())
    if not view:
        words = "The GM has taken its character out of the players’ cast. Ask for a new link."
        return _message("This seat is empty", words, _home())
    if view["seat"] == DISPLAY:
        return [_bar(visit, view), page.module("app.display.screen").framed(page, view)]
    return [_bar(visit, view), page.module(f"app.{view['system']}.seat").screen(page, view)]
