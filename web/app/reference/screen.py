"""The Rules screen: `#/rules[/<game>]`."""

from app.page import Page
from app.reference import monitors, track
from app.ui.controls import chip, tabs
from app.ui.tree import Node, h


def _ruling(text: str) -> Node:
    """One that ends in "*" is a house rule that the table can change."""
    if text.endswith("*"):
        return h("li", text[:-1] + " ", chip("Option"))
    return h("li", text)


def _topic(title: str, article: list[str], rulings: list[str]) -> Node:
    return h(
        "section.card.stack.topic",
        h("h3", title),
        bool(article) and h("div", h("h4", "The article"), h("ul", [h("li", t) for t in article])),
        h("div.rulings", h("h4", "Brink decided"), h("ul", [_ruling(t) for t in rulings])),
    )


def screen(page: Page) -> Node:
    is_monitors = page.route[1:2] == ["monitors"]
    game = monitors if is_monitors else track
    places = [("#/rules/track", "Conflict Track"), ("#/rules/monitors", "Monitors")]
    return h(
        "div.page",
        tabs("Game", places[is_monitors][0], places),
        h("h2", game.TITLE),
        h("p", "Roll at or under your target to succeed. Among successes, higher is better."),
        h("div.topics", [_topic(*topic) for topic in game.TOPICS]),
        h(
            "p.muted",
            game.SOURCE[0],
            h("cite", game.SOURCE[1]),
            ". Brink is not affiliated with it. Where the article leaves a point open, Brink has"
            " settled it, and your table can change each ruling marked as an option.",
        ),
    )
