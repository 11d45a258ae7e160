"""What a screen shows but has to wait for, such as a page of stored rows."""

from app.host import spawn
from app.page import Page
from app.saves import Unreadable
from app.ui.tree import Node, h
from rules.errors import BrinkError
from rules.hints import Any, Awaitable, Callable, Json


def fetched(page: Page, name: str, inputs: Any, fetch: Callable[[], Awaitable[Any]]) -> Any:
    """What `fetch` gave, or None at first. Call it while drawing.

    It fetches again at each visit, and when `inputs` change; meanwhile the last answer stands.
    """
    held = page.ui.get(name)
    is_same_visit = held is not None and held["route"] is page.route
    if held is None or not is_same_visit or held["inputs"] != inputs:
        value = held["value"] if held and is_same_visit else None
        held = page.ui[name] = {"route": page.route, "inputs": inputs, "value": value}
        spawn(_fill(page, held, fetch))
    return held["value"]


async def _fill(page: Page, held: Json, fetch: Callable[[], Awaitable[Any]]) -> None:
    try:
        held["value"] = await fetch()
    except (BrinkError, Unreadable) as error:
        if held["route"] is page.route:
            page.fault = error
    page.redraw()


def loading() -> Node:
    return h("p.loading.muted", "Loading…")
