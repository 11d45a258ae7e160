"""The stored campaigns, and the note that this device keeps beside each."""

from app import saves
from app.page import Page
from app.saves import Unreadable
from rules.errors import Malformed
from rules.hints import Json
from rules.shapes import COUNT, changed, flag, maybe, shape
from rules.table.draft import CAMPAIGN
from rules.table.format import checked_record

# `backed_up` and `deleted` are how many entries the campaign had at the time. So a deleted
# campaign that another tab plays on comes back by itself.
_NOTE = shape(backed_up=(COUNT, 0), deleted=(maybe(COUNT), None), is_copy=(flag, False))


def note_key(campaign: str) -> str:
    return "shelf/" + campaign


def row_keys(campaign: str) -> Json:
    """The key of its head, and how the keys of its other rows begin."""
    return {
        "head": saves.head_key(campaign),
        "records": saves.record_key(campaign, ""),
        "entries": saves.entry_key(campaign, 0)[:-9],
        "scenes": campaign + "/",
    }


async def _note(page: Page, campaign: str) -> Json:
    try:
        (stored,) = await saves.read(page.host, campaign, "store.get", [note_key(campaign)])
        note: Json = _NOTE(stored or {})
    except (Malformed, Unreadable):
        note = _NOTE({})
    return note


async def mark(page: Page, campaign: str, **fields: object) -> None:
    note = changed(await _note(page, campaign), **fields)
    page.put([{"key": note_key(campaign), "value": note}])


async def about(page: Page, campaign: str) -> Json:
    """Its name, system, length and note. `trouble` says why it cannot be read, if so."""
    found = changed(await _note(page, campaign), id=campaign, name="Unreadable campaign")
    found.update(system="track", n=0, at=0, trouble="")
    keys = [saves.head_key(campaign), saves.record_key(campaign, CAMPAIGN)]
    try:
        head, record = await saves.read(page.host, campaign, "store.get", keys)
        if isinstance(record, dict) and isinstance(record.get("name"), str):
            found["name"] = record["name"][:80]
        head = saves.checked_head(campaign, head)
        found.update(checked_record(CAMPAIGN, record), n=head["n"], at=head["at"])
    except Malformed as error:
        found["trouble"] = saves.damaged(campaign, error).reason
    except Unreadable as error:
        found["trouble"] = error.reason
    return changed(found, is_deleted=found["deleted"] == found["n"])


async def campaigns(page: Page) -> list[Json]:
    """`about` each, the last played first."""
    prefix = saves.head_key("")
    keys = await page.host.call("campaigns.keys", prefix)
    found = []
    for key in keys:
        found.append(await about(page, key[len(prefix) :]))
    return sorted(found, key=lambda each: (-each["at"], each["id"]))


async def switch(page: Page, campaign: str) -> None:
    """Opens it here and, if it can be read, at the next visit too."""
    await page.open(campaign)
    if page.save:
        page.notices.pop("backup", None)
        page.put([{"key": saves.CURRENT, "value": campaign}])


async def erase(page: Page, campaign: str) -> None:
    rows = row_keys(campaign)
    keys, prefixes = [rows["head"], note_key(campaign)], [rows["records"], rows["entries"]]
    await page.host.call(
        "campaigns.erase", {"campaign": campaign, "keys": keys, "prefixes": prefixes}
    )
    # Play that had no room may fit now.
    page.put([])


def home_of(system: str) -> str:
    return "#/monitors" if system == "monitors" else "#/"


def refresh(page: Page) -> None:
    """Has the Campaigns screen read the list again."""
    page.ui["shelf changes"] = page.ui.get("shelf changes", 0) + 1
