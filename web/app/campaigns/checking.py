"""Checking the backup that `static/campaigns` holds, a slice at a time."""

from app.campaigns.backup import finish
from app.files.progress import Progress
from app.page import Page
from rules.dice import Dice
from rules.hints import Json
from rules.table.backup import LARGEST, checked_outline
from rules.table.replay import Inconsistent, Replay

_SLICE = 20
# A longer log is replayed only if its seal is broken. Each entry is checked when it is read anyway.
_ALWAYS_REPLAYED = 1000


async def checked_file(page: Page, progress: Progress) -> Json:
    """Opens the picked file, and returns its head if the whole of it is sound."""
    opened = await page.host.call("backup.open", {"limit": LARGEST, "picked": True})
    outline, count = checked_outline(opened["outline"]), opened["count"]
    await page.host.call("backup.inspect")
    is_sealed = await finish(page, progress, "Reading")
    head: Json = outline["head"]
    if is_sealed and count == head["n"] > _ALWAYS_REPLAYED:
        return head
    replay = Replay(Dice(), keeps_log=False)
    await _replay(page, progress, replay, count)
    replay.finish(head)
    if outline["records"] is not None:
        keys = sorted(set(await page.host.call("backup.keys")) | set(replay.table.records.held()))
        for start in range(0, len(keys), _SLICE):
            some = keys[start : start + _SLICE]
            for key, stored in zip(some, await page.host.call("backup.records", some)):
                await page.loaded(lambda: replay.compare(key, stored))  # noqa: B023
            await page.host.call("pause")
    return await _hand_over(page, replay)


async def salvaged(page: Page, progress: Progress) -> Json:
    """Opens the backup just written, and returns the head of as much of its log as is sound."""
    count = (await page.host.call("backup.open", {"limit": LARGEST, "picked": False}))["count"]
    replay = Replay(Dice(), keeps_log=False)
    try:
        await _replay(page, progress, replay, count)
    except Inconsistent:
        if replay.table.head["n"] < 2:
            raise
    replay.finish(replay.table.head)
    return await _hand_over(page, replay)


async def _replay(page: Page, progress: Progress, replay: Replay, count: int) -> None:
    for start in range(0, count, _SLICE):
        progress.show("Checking", start, count)
        for entry in await page.host.call("backup.entries", [start, start + _SLICE]):
            await page.loaded(lambda: replay.take(entry))  # noqa: B023
        await page.host.call("pause")


async def _hand_over(page: Page, replay: Replay) -> Json:
    records = list(replay.table.records.held().items())
    for start in range(0, len(records), _SLICE):
        await page.host.call("backup.amend", dict(records[start : start + _SLICE]))
    return replay.table.head
