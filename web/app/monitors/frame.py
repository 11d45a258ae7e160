"""What the GM's Monitors screens have in common."""

from app.page import Page
from app.ui.actions import open_sheet, run
from app.ui.controls import button, icon_button, tabs
from app.ui.forms import kept_fields
from app.ui.tree import Node, h, keep
from rules.hints import Callable, Json
from rules.shapes import changed
from rules.table.games import kind_of
from rules.table.monitors.kinds import SHEET

_PLACES = [
    ("#/monitors", "Fight"),
    ("#/monitors/check", "Check"),
    ("#/monitors/opposed", "Oppose"),
    ("#/monitors/scene", "Scene"),
]
SET_ORDER = {"do": "app.monitors.ordering:open"}
_WHY = {"out": "was taken out", "poor": "failed badly"}


def once(action: Json) -> Json:
    """For what a double tap must not do twice."""
    return changed(action, single=True)


def toolbar(address: str, *tools: Node) -> Node:
    def draw() -> Node:
        return h("div.toolbar", tabs("Monitors", address, _PLACES), h("div.tools", tools))

    return keep("monitors tools", (address, tools), draw)


def sheet_address(key: str) -> str:
    if kind_of(key) == SHEET:
        return "#/cast/monitors/" + key.split(":", 1)[1]
    return "#/monitors/extra/" + key.split(":", 1)[1]


def offers(people: list[tuple[str | None, Json]], most: int = 1) -> Node:
    """Each is a key and a sheet or a card."""
    offered = [(key, each) for key, each in people if each["offer"]]
    return [
        h(
            "div.offer",
            h("p", f"{each['name']} {_WHY[each['offer']]}."),
            button(
                "Lingering effect", open_sheet("app.monitors.condition:lingering_sheet", who=key)
            ),
            icon_button("x", "No lingering effect", once(run("monitors.spare", who=key))),
            role="status",
        )
        for key, each in offered[:most]
    ]


def section(page: Page, title: str, shown: object, draw: Callable[[], Node]) -> Node:
    """A card of fields, redrawn only when what is `shown` in it changes."""
    return kept_fields(page, title, shown, lambda: h("section.card.stack", h("h2", title), draw()))
