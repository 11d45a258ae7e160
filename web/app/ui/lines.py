"""Log lines in words. Each game's `wording` module has `sentence(line)` for its own."""

from app.page import Page
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.table.games import game_of

_SHOWN = 24
_UNTIL_DICE_LAND_MS = 250


def sentence(page: Page, line: Json) -> str:
    """A change by hand is worded by the game whose record it changed."""
    game = game_of(line["kind"])
    if game == "table":
        game = game_of(line["facts"].get("record", game))
    if game != "table":
        words: str = page.module(f"app.{game}.wording").sentence(line)
        return words
    facts = line["facts"]
    if not facts:
        return "The campaign begins."
    if facts["path"] == ["name"]:
        return f"The campaign is now called {facts['after']}."
    return "The campaign now plays " + (
        "Monitors." if facts["after"] == "monitors" else "the Conflict Track."
    )


def log_line(page: Page, line: Json) -> Node:
    words, number = sentence(page, line), line["facts"].get("round")
    return h(
        "li",
        h("span.round", f"R{number}") if number else None,
        [h("s", words), h("span.muted", " (undone)")] if line["undone"] else words,
        key=line["id"],
    )


def log(page: Page, lines: list[Json], empty: str, *extras: Node) -> Node:
    """`lines` come newest first. `extras` stand between the heading and the lines."""

    rows = [keep(line["id"], line, log_line, page, line) for line in lines[:_SHOWN]]
    card = h(
        "section.card.log",
        h("h2", "Log", id="log-title"),
        extras,
        h(
            "div",
            h("ol", rows),
            role="log",
            aria_labelledby="log-title",
        ),
        None if lines else h("p.muted", empty),
        len(lines) > _SHOWN
        and page.scene
        and h("a.button.quiet", "The whole log", href="#/history/" + page.scene),
    )
    return h("Later", card, ms=_UNTIL_DICE_LAND_MS, key="/".join(page.route))
