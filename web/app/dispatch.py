"""From an action to the function that handles it, and the actions that every screen shares.

{"do": "app.track.setup:join"} calls `on_join(page, action)` in that module, downloading it first
if need be. A handler may be a coroutine. A plain one may be run again after a fetch, so it
should read the table before it changes anything.
"""

from app.host import spawn
from app.page import REAL_PLAY, Page
from app.saves import Unreadable
from app.ui.revisit import revisit
from app.ui.tree import forget_kept
from rules.errors import BrinkError, Malformed
from rules.hints import Json
from rules.shapes import whole, whole_words
from rules.table.common import value_at
from rules.table.draft import CAMPAIGN
from rules.typed import trimmed, whole_number


def dispatch(page: Page, action: Json) -> None:
    spawn(_handle(page, action))


async def _handle(page: Page, action: Json) -> None:
    module, _, name = action["do"].rpartition(":")
    field = action.get("field")
    if action.get("by_user"):
        page.toast = None
        page.errors.pop(field or "", None)
    try:
        _read_typed(action)
        handler = getattr(await page.loaded(lambda: page.module(module or __name__)), "on_" + name)
        running = await page.loaded(lambda: handler(page, action))
        if running:
            page.redraw()
            await running
    except Unreadable as error:
        page.fault = error
    except BrinkError as error:
        if field and isinstance(error, Malformed):
            page.errors[field] = error.problem[0].upper() + error.problem[1:] + "."
        elif field:
            page.errors[field] = str(error)
        else:
            page.say(str(error))
    page.redraw()


def _read_typed(action: Json) -> None:
    if isinstance(action.get("value"), str):
        typed, action["value"] = action["value"], trimmed(action["value"])
        if "step" not in action and ("range" in action or typed != action["value"]):
            # "08" may change nothing, and its field must still go back to 8.
            forget_kept()
        if "range" in action:
            low, high = action["range"]
            number = whole_number(action["value"], whole_words(low, high))
            # Where only negative numbers make sense, "8" can only mean −8.
            number = -abs(number) if high < 0 else number
            action["value"] = whole(low, high)(number + action.get("step", 0))


def on_route(page: Page, action: Json) -> None:
    page.route = action["hash"][2:].split("/")
    page.sheet, page.fault = None, None
    page.drop_errors()
    page.courier = None
    page.work.drop_all()


def on_started(page: Page, start: Json) -> None:
    """What was left running, such as a shared table, takes up again after the first screen."""
    for action in page.preference("resume", {}).values():
        dispatch(page, action)
    # The bare address, which is also the Home Screen's, opens the game that was last played.
    if not start["hash"] and page.save and page.table.records.get(CAMPAIGN)["system"] == "monitors":
        page.go("#/monitors")
    page.host.call("load", "app.track.setup")
    if page.save and page.save.table.head["n"] >= REAL_PLAY:
        spawn(page.look_after())


def on_fault(page: Page, action: Json) -> None:
    page.fault = Exception(action["message"])


async def on_stored_elsewhere(page: Page, action: Json) -> None:
    """Another tab has written. The display also follows the GM to another campaign."""
    if page.route[0] == "display" and action["current"]:
        await page.open(action["current"])
    elif page.save and page.save.campaign in action["campaigns"] and "storage" not in page.notices:
        await page.open(page.save.campaign)


def on_update_ready(page: Page, _: Json) -> None:
    act = {"do": "update"}
    page.notices["update"] = {"text": "A new release is ready.", "label": "Update", "act": act}


async def on_update(page: Page, _: Json) -> None:
    if "storage" in page.notices:
        page.say("Updating reloads the page, and this game is not saved. Back it up, then reload.")
    else:
        await page.host.call("update")


def on_dismiss(page: Page, action: Json) -> None:
    page.notices.pop(action["notice"], None)


def on_sheet(page: Page, action: Json) -> None:
    page.sheet, page.errors = action, {}


def on_close(page: Page, _: Json) -> None:
    page.sheet = None
    page.drop_errors()


def on_set(page: Page, action: Json) -> None:
    page.ui[action["name"]] = action["value"]


def on_prefer(page: Page, action: Json) -> None:
    page.prefer(action["name"], action["value"])


async def on_run(page: Page, action: Json) -> None:
    entry = await page.run(action["command"], action["with"])
    # A roll has used the stored number, and a removal moves other items into the refused fields.
    if entry.get("dice") or action["command"] == "table.remove":
        page.drop_errors()
    if action.get("close"):
        page.sheet = None
    if action.get("say"):
        page.say(action["say"], undo=True)


async def on_edit(page: Page, action: Json) -> None:
    key, path, value = action["record"], action["path"], action["value"]
    if value != await page.loaded(lambda: value_at(page.table.records.get(key), path)):
        await page.run("table.edit", {"record": key, "path": path, "value": value})


async def on_revisit(page: Page, action: Json) -> None:
    await revisit(page, action)


async def on_answer(page: Page, action: Json) -> None:
    for ask in action["asks"]:
        await page.run("table.answer", {"ask": ask, "face": action.get("value")})
