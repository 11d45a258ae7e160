"""Downloading a backup, which includes play that could not be saved."""

from app.campaigns import care, shelf
from app.files.progress import Progress
from app.page import Page
from app.saves import Unreadable
from rules.hints import Any, Json
from rules.table.format import FORMAT


async def finish(page: Page, progress: Progress, doing: str) -> Any:
    """Runs the job that `static/campaigns` has begun, and returns its result."""
    while True:
        step = await page.host.call("backup.step")
        if step["done"]:
            return step["value"]
        progress.show(doing, *step["value"])
        await page.host.call("pause")


async def write(page: Page, progress: Progress, campaign: str, *, is_rescue: bool) -> bool:
    """Makes the file, and returns whether every row could be read."""
    plan = {"keys": shelf.row_keys(campaign), "format": FORMAT, "isRescue": is_rescue}
    await page.host.call("backup.write", plan)
    return bool((await finish(page, progress, "Backing up"))["whole"])


async def on_download(page: Page, action: Json) -> None:
    """The open campaign, unless the action names another."""
    with Progress(page) as progress:
        campaign = action.get("campaign") or (page.save.campaign if page.save else "")
        about = await shelf.about(page, campaign)
        is_rescue = bool(about["trouble"] or action.get("rescue"))
        try:
            is_whole = await write(page, progress, campaign, is_rescue=is_rescue)
            await page.host.call("backup.download", about["name"] + ".brink.json")
        finally:
            page.host.call("backup.close")
    if is_rescue:
        page.say("The campaign, as it is, is with your downloads.")
    elif is_whole:
        await shelf.mark(page, campaign, backed_up=about["n"])
        care.hush(page)
        shelf.refresh(page)
        page.say("The backup is with your downloads.")
    else:
        raise Unreadable(campaign, "Part of it is damaged or missing, so the backup is not whole.")
