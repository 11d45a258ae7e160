"""Setting the whole turn order at once: the GM taps the combatants as the table calls them out."""

from app.monitors.frame import once
from app.monitors.sight import Sight
from app.page import Page
from app.ui.actions import actions_of, open_sheet, run, then
from app.ui.controls import button, icon_button
from app.ui.tree import Node, h, keep
from rules.hints import Json

do = actions_of(__name__)
_CALLED = "monitors.called"


def _called(sight: Sight) -> list[str]:
    return [key for key in sight.page.ui.get(_CALLED, []) if sight.card(key)]


def _row(card: Json, place: int) -> Node:
    """Rows keep their places until the order is used, so none moves from under the finger."""
    key, name = card["key"], card["name"]
    leave = once(then(run("monitors.leave", who=key), say=f"{name} leaves."))
    return h(
        "li",
        h(
            "button.item",
            h("b.called", str(place) if place else None),
            h("strong.grow", name),
            act=do("call", who=key),
            aria_pressed=bool(place),
        ),
        icon_button("x", f"Take {name} out of the fight", leave),
        classes=card["side"],
        key=key,
    )


def order_sheet(page: Page, _: Json) -> tuple[str, Node] | None:
    sight = Sight(page)
    if not sight.cards:
        return None
    called = _called(sight)

    def row(card: Json) -> Node:
        place = called.index(card["key"]) + 1 if card["key"] in called else 0
        return keep("call " + card["key"], (card, place), lambda: _row(card, place))

    return "Turn order", [
        h(
            "div.pinned.stack",
            h("p.hint", "Tap them in the order that they act. The rest follow as they are."),
            button("Use this order", do("use") if called else None, "primary"),
        ),
        h("ul.list", [row(card) for card in sight.cards]),
    ]


def on_open(page: Page, _: Json) -> None:
    page.ui[_CALLED], page.sheet = [], open_sheet("app.monitors.ordering:order_sheet")


def on_call(page: Page, action: Json) -> None:
    called, who = page.ui[_CALLED], action["who"]
    page.ui[_CALLED] = [key for key in called if key != who] if who in called else called + [who]


async def on_use(page: Page, _: Json) -> None:
    await page.run("monitors.reorder", {"first": await page.loaded(lambda: _called(Sight(page)))})
    page.sheet = None
