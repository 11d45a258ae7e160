"""The More tab."""

from app.page import Page
from app.ui.actions import open_sheet, prefer
from app.ui.forms import choice, item
from app.ui.tree import Node, h
from rules.table.draft import CAMPAIGN

_THEMES = ((None, "Automatic"), ("light", "Light"), ("dark", "Dark"))


def _group(title: str, *content: Node) -> Node:
    return h("section.stack", h("h2", title), content)


def screen(page: Page) -> Node:
    campaign = page.table.records.get(CAMPAIGN)["name"]
    table = h(
        "ul.list",
        page.preference("last_table")
        and item("users", "Back to the table", "The last code that this device scanned", "#/join"),
        item("share", "Share the table", "Players roll on their own phones", "#/share"),
        item(
            "display",
            "Table display",
            "A second window for a TV, with no secrets",
            "#/display",
            target="brink-display",
        ),
        item("dices", "The dice", "How each face has fallen", "#/dice"),
        item("book", "Rules", "Both games, in brief", "#/rules"),
    )
    keeping = h(
        "ul.list",
        item("archive", "Campaigns and backups", "Now playing: " + campaign, "#/campaigns"),
        item("users", "Open a character’s link", "Paste one that was sent to you", "#/character"),
        item("history", "History", "Past scenes, and the log as Markdown", "#/history"),
        item(
            "swords",
            "Conflict Track house rules",
            "Ends, thresholds and groups",
            open_sheet("app.track.options:house_sheet"),
        ),
        item(
            "crosshair",
            "Monitors house rules",
            "Degrees, Penalty Dice and armour",
            "#/monitors/rules",
        ),
    )
    about = h(
        "p.hint",
        "Brink keeps your games on this device and nowhere else. The Conflict Track comes from the "
        "RPG.net column Tales from the Rocket House, and Monitors from the blog Librarians & "
        "Leviathans; Brink is not affiliated with either. ",
        h("a", "Licences", href="notices.txt"),
    )
    return h(
        "div.page",
        h(
            "div.columns.menu",
            _group("At the table", table),
            _group("This campaign", keeping),
            _group(
                "This device",
                choice("Theme", page.preference("theme"), _THEMES, prefer("theme")),
                about,
            ),
        ),
    )
