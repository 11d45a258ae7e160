"""The frame around every screen, and drawing it."""

from app import saves
from app.host import Host, Reply, spawn
from app.page import Page
from app.saves import Unreadable
from app.track import screen as _first_screen  # noqa: F401 (so that it comes in the first wheel)
from app.ui import tree
from app.ui.controls import button, icon, icon_button
from app.ui.tree import Node, h, keep
from rules.errors import BrinkError, NotLoaded
from rules.hints import Any, Json

# The first step of an address: its module, which has `screen(page)`, its title, and its tab.
# A screen with no tab is drawn without the frame.
ROUTES = {
    "": ("app.track.screen", "Conflict Track", ""),
    "check": ("app.track.check", "Check", ""),
    "monitors": ("app.monitors.screen", "Monitors", "monitors"),
    "cast": ("app.cast.screen", "Cast", "cast"),
    "lab": ("app.lab.screen", "Odds lab", "lab"),
    "more": ("app.more.screen", "More", "more"),
    "campaigns": ("app.campaigns.screen", "Campaigns", "more"),
    "history": ("app.history.screen", "History", "more"),
    "dice": ("app.dice.screen", "Dice", "more"),
    "rules": ("app.reference.screen", "Rules", "more"),
    "share": ("app.share.screen", "Share the table", "more"),
    "character": ("app.travel.screen", "A character", "cast"),
    "display": ("app.display.screen", "Display", None),
    "join": ("app.share.player", "At the table", None),
}
_NOWHERE = ("app.more.nowhere", "Not found", "more")
_TABS = (
    ("", "Track", "swords"),
    ("monitors", "Monitors", "crosshair"),
    ("cast", "Cast", "users"),
    ("lab", "Lab", "flask"),
    ("more", "More", "menu"),
)
_PLAY = ("", "check", "monitors", "cast", "display", "join")


def _navigation(current: str) -> Node:
    tabs = [
        h(
            "a",
            icon(picture),
            h("span", name),
            href="#/" + tab,
            aria_current=(tab == current and "page") or None,
        )
        for tab, name, picture in _TABS
    ]
    return h("header.top", h("span.wordmark", "Brink"), h("nav", tabs, aria_label="Screens"))


def _notice(name: str, notice: Json) -> Node:
    is_urgent = notice.get("urgent")
    dismiss = notice.get("dismiss") or {"do": "dismiss", "notice": name}
    return h(
        "div.notice.urgent" if is_urgent else "div.notice",
        h("p", notice["text"]),
        button(notice["label"], notice["act"]),
        not is_urgent and icon_button("x", "Not now", dismiss),
        role="alert" if is_urgent else "status",
        key=name,
    )


def _toast(page: Page) -> Node:
    toast = page.toast
    offer = toast and toast["offer"] and button(toast["offer"]["label"], toast["offer"]["act"])
    return h("div.toasts", toast and h("div.toast", h("p", toast["text"]), offer), role="status")


def _sheet(page: Page) -> Node:
    """A sheet's function returns its title and body, or None if its subject has gone."""
    if page.sheet is None:
        return None
    module, name = page.sheet["sheet"].split(":")
    drawn = getattr(page.module(module), name)(page, page.sheet["with"])
    if drawn is None:
        page.sheet = None
        return None
    return h(
        "Sheet",
        h("header", h("h2", drawn[0], id="sheet-title"), button("Done", {"do": "close"}, "quiet")),
        h("div.sheet-body", drawn[1]),
        _toast(page),
        key=page.sheet["sheet"],
    )


def _trouble(page: Page, fault: Exception) -> Node:
    if isinstance(fault, Unreadable):
        return page.module("app.campaigns.rescue").screen(page, fault)
    return h(
        "div.page",
        h(
            "section.card.stack",
            h("h2", "This screen could not be shown"),
            h("p", "Your saved games are untouched."),
            h("p.muted", str(fault)),
            button("Try again", {"do": "route", "hash": "#/" + "/".join(page.route)}, "primary"),
            role="alert",
        ),
    )


def frame(page: Page) -> Json:
    module, title, tab = ROUTES.get(page.route[0], _NOWHERE)
    page.scene = ""
    body = _trouble(page, page.fault) if page.fault else page.module(module).screen(page)
    sheet = None if page.fault else _sheet(page)
    # A screen with no tab is the players', who have nothing to back up.
    noticed = [name for name in sorted(page.notices) if tab is not None or name != "backup"]
    notices = [_notice(name, page.notices[name]) for name in noticed]
    # Under a sheet, the screen follows a frame behind.
    body = h("Later", body, ms=sheet and 1)
    screen = [
        tab is not None and keep("tabs", tab, lambda: _navigation(tab or "")),
        h("main", h("h1.unseen", title), notices, body, not sheet and _toast(page)),
        sheet,
    ]
    return {
        "tree": h("div", screen),
        "title": title + " · Brink" if page.route[0] else "Brink",
        "awake": page.route[0] in _PLAY,
        "remember": page.route == [""] and not (sheet or notices or page.toast or page.fault),
    }


def draw(page: Page) -> None:
    if page.is_drawn:
        return
    page.is_drawn = True
    try:
        tree.start_frame()
        drawn = frame(page)
    except NotLoaded as need:
        spawn(_fetch_and_draw(page, need))
        return
    tree.finish_frame()
    page.host.draw(drawn)


async def _fetch_and_draw(page: Page, need: NotLoaded) -> None:
    try:
        await page.fetch(need)
    except (BrinkError, Unreadable) as error:
        page.fault = error
    page.redraw()
    draw(page)


class _Offstage(Host):
    """Enough of a host to draw one screen at build time."""

    def __init__(self) -> None:
        self._ticks = 0

    def call(self, name: str, argument: Any = None) -> Reply:
        reply = Reply()
        reply.settle()
        return reply

    def now(self) -> int:
        self._ticks += 1
        return self._ticks

    def new_id(self) -> str:
        return str(self.now())

    def preference(self, name: str) -> Any:
        return None


def first_screen() -> Node:
    """What a new campaign opens on. The build puts it in the HTML, ahead of Python."""
    page = Page(_Offstage())
    page.save, _ = saves.begin(page.host, "My campaign", "track")
    tree.finish_frame()
    return frame(page)["tree"]
