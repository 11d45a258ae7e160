"""Downloading a backup, which includes play that could not be saved."""

from app.campaigns import care, shelf
from app.files.progress import Progress
from app.page import Page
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


async def write(page: Page, progress: Progress, campaign: str, *, is_rescue: bool) -> None:
    plan = {"keys": shelf.row_keys(campaign), "format": FORMAT, "sealed": not is_rescue}
    await page.host.call("backup.write", plan)
    await finish(page, progress, "Backing up")


async def on_download(page: Page, action: Json) -> None:
    """The open campaign, unless the action names another."""
    with Progress(page) as progress:
        campaign = action.get("campaign") or (page.save.campaign if page.save else "")
        about = await shelf.about(page, campaign)
        is_rescue = bool(about["trouble"] or action.get("rescue"))
        try:
            await write(page, progress, campaign, is_rescue=is_rescue)
            await page.host.call("backup.download", about["name"] + ".brink.json")
        finally:
            page.host.call("backup.close")
    if not is_rescue:
        await shelf.mark(page, campaign, backed_up=about["n"])
        care.hush(page)
        shelf.refresh(page)
    page.say("The backup is with your downloads.")
