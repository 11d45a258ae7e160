"""The Dice screen: each face's count beside what a fair die would give."""

from app.page import Page
from app.ui.controls import chip, die
from app.ui.forms import folded
from app.ui.tree import Node, h
from rules.table.fairness import FEWEST_PER_FACE, chance_of_as_uneven, usual_range

_SOURCES = (
    (
        "secure",
        "Brink’s dice",
        "They come from the browser’s cryptographic generator, and every face is equally likely.",
    ),
    ("physical", "Physical dice", "Every face that was keyed in, whoever’s die it was."),
)


def verdict(counts: list[int]) -> tuple[str, str, str]:
    """A label, its tone, and the reason."""
    chance = chance_of_as_uneven(counts)
    if chance is None:
        needed = FEWEST_PER_FACE * len(counts)
        return "Too early to tell", "", f"Any die looks lopsided until about {needed} rolls."
    often = "A fair die falls at least this unevenly "
    if chance >= 0.05:
        times = min(round(chance * 100), 99)
        return "Nothing unusual", "good", f"{often}about {times} times in 100."
    if chance >= 0.001:
        luck = "Watch several dice for long enough and luck alone will do that."
        return "A little uneven", "", f"{often}about 1 time in {round(1 / chance)}. {luck}"
    return "Very uneven", "bad", often + "less than 1 time in 1,000."


def _chart(counts: list[int], label: str) -> Node:
    low, high = usual_range(counts)
    top = max(max(counts), high)

    def share(count: float) -> str:
        return f"{100 * count / top:.1f}%"

    bars = [
        h("div.tally-face", h("div", h("i", style="height:" + share(count))), str(face + 1))
        for face, count in enumerate(counts)
    ]
    marks = f"--low:{share(low)};--high:{share(high)};--due:{share(sum(counts) / len(counts))}"
    look = "many" if len(counts) > 12 else ""
    return h("div.tally-chart", bars, style=marks, classes=look, role="img", aria_label=label)


def _table(counts: list[int]) -> Node:
    due = f"{sum(counts) / len(counts):.1f}"
    heads = [h("th", name, scope="col") for name in ("Face", "Fell", "Expected")]
    rows = [
        h("tr", h("th", str(face + 1), scope="row"), h("td", str(count)), h("td", due))
        for face, count in enumerate(counts)
    ]
    return h("table.tally-table", h("thead", h("tr", heads)), h("tbody", rows))


def _card(counts: list[int], source: str) -> Node:
    sides, rolls = len(counts), sum(counts)
    label, tone, reason = verdict(counts)
    mean = sum([(face + 1) * count for face, count in enumerate(counts)]) / rolls
    return h(
        "section.card.stack",
        h(
            "div.row",
            die(sides, sides, "small pc"),
            h("h3.grow", f"d{sides}, {rolls:,} roll{'' if rolls == 1 else 's'}"),
            chip(label, tone),
        ),
        _chart(counts, f"{source}: how often each face of the d{sides} fell"),
        h("p", reason),
        h("p.hint", f"The average face is {mean:.1f}; a fair die’s is {(sides + 1) / 2:.1f}."),
        folded("The counts", _table(counts)),
    )


def screen(page: Page) -> Node:
    tally, parts = page.table.head["tally"], []
    for source, title, about in _SOURCES:
        dice = [counts for name, counts in tally.items() if name.startswith(source) and sum(counts)]
        cards = [_card(counts, title) for counts in sorted(dice, key=lambda c: (-sum(c), len(c)))]
        parts += [
            h("h2", title),
            h("p.muted", about),
            h("div.columns", cards) if cards else h("p.empty", "None has been rolled yet."),
        ]
    key = (
        "The line is what a fair die averages, and about 19 bars in 20 end inside the band. Every"
        " roll of this campaign counts, hidden and undone ones too. The verdict is a chi-squared"
        " test: it can show that a die is uneven, but never prove that one is fair."
    )
    return h("div.page", parts, h("p.hint", key))
