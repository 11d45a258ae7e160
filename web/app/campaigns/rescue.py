"""What is shown in place of a campaign that cannot be read."""

from app import saves
from app.campaigns import backup, checking, restore, shelf
from app.files import counted
from app.files.progress import Progress
from app.page import Page
from app.saves import Unreadable
from app.ui.actions import actions_of
from app.ui.controls import button, icon
from app.ui.tree import Node, h
from rules.hints import Json

do = actions_of(__name__)


def screen(_page: Page, unreadable: Unreadable) -> Node:
    campaign, is_newer = unreadable.campaign, unreadable.reason == saves.NEWER
    download = {"do": "app.campaigns.backup:download", "campaign": campaign, "rescue": True}
    advice = (
        "Update Brink to play on. It is kept exactly as it is."
        if is_newer
        else "It is kept exactly as it is. Brink can rebuild a copy from its log, as far as the"
        " log is sound."
    )
    return h(
        "div.page.narrow",
        h(
            "section.card.stack",
            h("h2", "This campaign cannot be opened"),
            h("p", unreadable.reason, role="alert"),
            h("p.muted", advice),
            not is_newer and button("Rebuild a copy", do("rebuild", campaign=campaign), "primary"),
            button([icon("download"), "Download it as it is"], download),
            button("Campaigns and backups", do("leave")),
        ),
    )


async def on_rebuild(page: Page, action: Json) -> None:
    with Progress(page) as progress:
        try:
            await backup.write(page, progress, action["campaign"], is_rescue=True)
            head = await checking.salvaged(page, progress)
            words = "{} is rebuilt, with " + counted(head["n"], "action") + "."
            await restore.store(page, progress, head, None, words, copy=True)
        finally:
            page.host.call("backup.close")


def on_leave(page: Page, _: Json) -> None:
    page.fault = None
    shelf.refresh(page)
    page.go("#/campaigns")
