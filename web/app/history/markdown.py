"""The log as Markdown. The players' version is built from the display's lines and nothing else."""

from app.files import dates
from app.files.progress import Progress
from app.history import scenes
from app.history.reading import Place, newest
from app.page import Page
from app.ui.lines import sentence
from rules.hints import Any, Json
from rules.table import DISPLAY, GM
from rules.table.draft import CAMPAIGN

_SLICE = 20


async def _blocks(page: Page, lines: list[Any], seat: str) -> list[Json]:
    """For each line: its scene, a heading for that scene, and its words."""
    days = await dates(page, [entry["at"] if seat == GM else 0 for entry, _ in lines])

    def heading(key: str, line: Json, day: str) -> str:
        if seat == GM:
            record = page.table.records.find(key) if ":" in key else None
            return scenes.title(key, record) + (day and f" ({day})")
        names = line["facts"].get("names")
        return scenes.versus(names) if names else scenes.plain_title(key)

    def block(entry: Json, line: Json, day: str) -> Json:
        number = line["facts"].get("round") if line["kind"] == "track.roll" else None
        return {
            "scene": entry["scene"],
            "heading": heading(entry["scene"], line, day),
            "text": (f"Round {number}: " if number else "") + sentence(page, line),
            "undone": line["undone"],
        }

    return await page.loaded(lambda: [block(e, line, day) for (e, line), day in zip(lines, days)])


async def on_export(page: Page, action: Json) -> None:
    """One scene, or with "" the whole campaign."""
    seat = DISPLAY if action["for_players"] else GM
    name = (await page.loaded(lambda: page.table.records.get(CAMPAIGN)))["name"]
    place: Place | None = newest(page, action["scene"])
    total = page.table.head["n"]
    with Progress(page) as progress:
        page.host.call("journal.begin")
        while place:
            progress.show("Writing the log", total + 1 - place.before, total)
            lines, place = await place.read(page, _SLICE, seat)
            page.host.call("journal.prepend", await _blocks(page, lines, seat))
        whose = "players’ log" if action["for_players"] else "GM’s log"
        await page.host.call("journal.download", {"title": name, "name": f"{name} {whose}.md"})
