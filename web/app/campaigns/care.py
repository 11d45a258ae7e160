"""Once there is play worth keeping: asks the browser to keep it, or else suggests a backup."""

from app.campaigns import shelf
from app.page import REAL_PLAY, Page
from rules.hints import Json

_QUIET_MS = 12 * 60 * 60 * 1000


async def check(page: Page) -> None:
    if page.route[0] in ("display", "join") or await page.host.call("campaigns.persisted"):
        return
    if not page.preference("asked_to_persist"):
        # Firefox asks the user, who may never answer: so only once, and without waiting long.
        page.prefer("asked_to_persist", True)
        page.host.call("campaigns.persist")
        await page.host.call("pause", 1000)
        if await page.host.call("campaigns.persisted"):
            return
    if page.save is None or page.host.now() < page.preference("quiet_until", 0):
        return
    about = await shelf.about(page, page.save.campaign)
    if about["n"] - about["backed_up"] >= REAL_PLAY and "storage" not in page.notices:
        page.notices["backup"] = {
            "text": "This browser may clear your game between sessions.",
            "label": "Back up",
            "act": {"do": "app.campaigns.backup:download"},
            "dismiss": {"do": __name__ + ":later"},
        }
        page.redraw()


def hush(page: Page) -> None:
    """No more reminders this evening."""
    page.notices.pop("backup", None)
    page.prefer("quiet_until", page.host.now() + _QUIET_MS)


def on_later(page: Page, _: Json) -> None:
    hush(page)


async def on_persist(page: Page, _: Json) -> None:
    if not await page.host.call("campaigns.persist"):
        page.say("The browser said no. It may agree once Brink is installed or bookmarked.")
    shelf.refresh(page)
