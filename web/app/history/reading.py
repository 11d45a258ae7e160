"""Reading a log backwards from storage, a page at a time."""

from app import saves
from app.page import Page
from rules.errors import Illegal, Malformed
from rules.hints import Any, Callable, Json, T
from rules.table import seats
from rules.table.format import checked_entry
from rules.table.log import REDO, UNDO, with_undone


def campaign_of(page: Page) -> str:
    page.table  # noqa: B018 (opens it if need be)
    assert page.save
    return page.save.campaign


async def checked(page: Page, campaign: str, check: Callable[[], T]) -> T:
    try:
        return await page.loaded(check)
    except Malformed as error:
        raise saves.damaged(campaign, error)


class Place:
    """Where a page of log ends: `before` an entry's number, in a `scene` or in the whole log.

    `revisits` are the undos and redos from there on that bear on earlier entries.
    """

    def __init__(self, campaign: str, scene: str, before: int, revisits: list[Json]) -> None:
        self.campaign = campaign
        self.scene = scene
        self.before = before
        self.revisits = revisits

    def _query(self, count: int) -> Json:
        if self.scene:
            prefix = f"{self.campaign}/{self.scene}/"
            query = {"index": "scene", "prefix": prefix, "before": f"{prefix}{self.before:09d}"}
        else:
            before = saves.entry_key(self.campaign, self.before)
            query = {"prefix": before[:-9], "before": before}
        return dict(query, count=count, last=True)

    async def read(self, page: Page, count: int, seat: str) -> "tuple[list[Any], Place | None]":
        """Up to `count` entries' worth of (entry, line), newest first, and the place before."""
        rows = await saves.read(page.host, self.campaign, "history.entries", self._query(count + 1))
        stored = rows[-count:]
        entries = await checked(page, self.campaign, lambda: [checked_entry(e) for e in stored])

        def seen() -> list[Any]:
            if campaign_of(page) != self.campaign:
                raise Illegal("Another campaign has been opened since.")
            page.table.records.need({e["scene"] for e in entries if ":" in e["scene"]})
            return [
                (entry, seats.line(page.table, entry, seat, undone=undone))
                for entry, undone in with_undone(entries + self.revisits)
            ]

        lines = [(entry, line) for entry, line in await page.loaded(seen) if line]
        if len(rows) <= count:
            return lines, None
        first = entries[0]["n"]
        revisits = [
            {"kind": entry["kind"], "facts": entry["facts"]}
            for entry in entries + self.revisits
            if entry["kind"] in (UNDO, REDO) and entry["facts"]["entry"] < first
        ]
        return lines, Place(self.campaign, self.scene, first, revisits)


def newest(page: Page, scene: str) -> Place:
    return Place(campaign_of(page), scene, page.table.head["n"] + 1, [])
