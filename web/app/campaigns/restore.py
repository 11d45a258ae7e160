"""Restoring a backup. It adds to what is on the device, and never takes anything away."""

from app.campaigns import checking, shelf
from app.campaigns.backup import finish
from app.files import counted, dates
from app.files.progress import Cancelled, Progress
from app.host import HostError
from app.page import Page
from app.ui.actions import actions_of, open_sheet
from app.ui.controls import button
from app.ui.tree import Node, h
from rules.errors import BrinkError
from rules.hints import Json
from rules.shapes import changed

do = actions_of(__name__)


async def _relatives(page: Page, progress: Progress) -> list[Json]:
    """The campaigns that began as the backup did. One `agrees` if either log begins the other."""

    async def agrees(campaign: str, n: int) -> bool:
        await page.host.call("backup.compare", {"keys": shelf.row_keys(campaign), "n": n})
        return bool(await finish(page, progress, "Comparing"))

    found = []
    for each in await shelf.campaigns(page):
        if not each["trouble"] and await agrees(each["id"], 1):
            found.append(changed(each, agrees=await agrees(each["id"], each["n"])))
    return found


async def on_picked(page: Page, action: Json) -> None:
    with Progress(page) as progress:
        try:
            head = await checking.checked_file(page, progress)
            question = await _settle(page, progress, head)
        except Cancelled:
            page.host.call("backup.close")
            raise
        except BrinkError as error:
            page.host.call("backup.close")
            page.sheet = open_sheet(__name__ + ":refusal", name=action["name"], cause=str(error))
            return
    if question:
        page.sheet = open_sheet(__name__ + ":question_sheet", **question)
    else:
        page.host.call("backup.close")


async def _settle(page: Page, progress: Progress, head: Json) -> Json | None:
    """Restores the backup, or returns what the user must be asked first."""
    relatives = await _relatives(page, progress)
    earlier = [each for each in relatives if each["agrees"] and each["n"] <= head["n"]]
    live = [each for each in relatives if not each["is_deleted"]]
    if earlier:
        mine = max(earlier, key=lambda each: each["n"])
        if mine["n"] < head["n"]:
            await store(page, progress, head, mine, "{} is brought up to date.")
        else:
            await shelf.mark(page, mine["id"], deleted=None, backed_up=mine["n"])
            await shelf.switch(page, mine["id"])
            shelf.refresh(page)
            page.say(f"{mine['name']} is already here, just as in the backup.")
    elif live:
        days = await dates(page, [live[0]["at"], head["at"]])
        return {"mine": live[0], "head": head, "days": days}
    else:
        await store(page, progress, head, None, "{} is restored.")
    return None


async def _is_all_stored(page: Page) -> bool:
    """The notice cannot tell: it may be dismissed, or the play left over from an earlier visit."""
    try:
        await page.host.call("store.write", {})
    except HostError:
        return False
    return True


async def store(
    page: Page, progress: Progress, head: Json, onto: Json | None, words: str, *, copy: bool = False
) -> None:
    """Stores the open backup as a new campaign, or adds its later entries `onto` one."""
    if onto and not await _is_all_stored(page):
        # Unsaved rows would be written over it later.
        onto, copy = None, True
    campaign = onto["id"] if onto else page.host.new_id()
    first = onto["n"] + 1 if onto else 1
    note = {"backed_up": head["n"], "is_copy": onto["is_copy"] if onto else copy}
    plan = {"campaign": campaign, "keys": shelf.row_keys(campaign), "head": head, "from": first}
    plan["put"] = [{"key": shelf.note_key(campaign), "value": note}]
    plan["progress"] = do("stored", total=head["n"] - first + 1)
    try:
        await page.host.call("backup.store", plan)
    except HostError as error:
        if progress.is_cancelled:
            raise Cancelled()
        if error.name == "QuotaExceededError":
            raise BrinkError("The browser’s storage has no room for it.")
        raise BrinkError(f"The browser could not store it: {error}")
    await shelf.switch(page, campaign)
    shelf.refresh(page)
    page.say(words.replace("{}", (await shelf.about(page, campaign))["name"]))


def on_stored(page: Page, action: Json) -> None:
    if Progress.running and not Progress.running.is_cancelled:
        Progress.running.show("Restoring", min(action["done"], action["total"]), action["total"])
    else:
        page.host.call("backup.cancel")


async def on_add_copy(page: Page, action: Json) -> None:
    page.sheet = None
    with Progress(page) as progress:
        try:
            await store(page, progress, action["head"], None, "{} is here twice now.", copy=True)
        finally:
            page.host.call("backup.close")


def on_keep(page: Page, _: Json) -> None:
    page.sheet = None
    page.host.call("backup.close")


def question_sheet(_page: Page, asked: Json) -> tuple[str, Node]:
    mine, head = asked["mine"], asked["head"]

    def version(where: str, n: int, day: str) -> Node:
        about = counted(n, "action") + (day and ", last played " + day)
        return h("li.shelf-row", h("span.grow", h("strong", where), h("small", about)))

    why = (
        "has been played further on this device since the backup was made."
        if mine["agrees"]
        else "went one way on this device and another way in the backup, or is damaged here."
    )
    return "Keep both?", [
        h("p", h("strong", mine["name"]), " " + why),
        h(
            "ul.list",
            version("On this device", mine["n"], asked["days"][0]),
            version("In the backup", head["n"], asked["days"][1]),
        ),
        button("Add the backup as a copy", do("add_copy", head=head), "primary"),
        button("Keep only what is here", do("keep")),
    ]


def refusal(_page: Page, refused: Json) -> tuple[str, Node]:
    return "Not restored", h(
        "div.stack",
        h("p", h("strong", refused["name"])),
        h("p", refused["cause"]),
        h("p.muted", "Nothing has changed."),
        role="alert",
    )
