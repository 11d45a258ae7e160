"""Which chart answers which question, and its figures in words. `static/lab` draws them."""

from app.lab.study import Study
from app.ui.tree import Node, h
from rules.hints import Generator, Json
from rules.odds.lab.answer import Answer, Figure, shown

_DEGREES = (
    "exceptional:good strong:good2 plain_success:good3 blocked:npc plain_failure:dim poor:bad"
)
# The kind of chart, then each figure that it draws, with its colour.
_CHARTS = {
    "grid": "map pc_wins: stalemate: expected_rounds:",
    "groups": "map pc_wins: stalemate: expected_rounds:",
    "fair": "lines pc_wins:pc",
    "stalls": "lines blackjack:pc attack_then_defence:npc both_attack:good",
    "track": "split npc_wins:npc stalemate:dim pc_wins:pc",
    "positions": "lines pc_wins:pc npc_wins:npc",
    "length": "stack pc_wins:pc npc_wins:npc",
    "comebacks": "bars pc_comes_back:pc npc_comes_back:npc",
    "worth": "bars pc_wins:pc",
    "check": "split " + _DEGREES,
    "degrees": "stack " + _DEGREES,
    "criticals": "lines exceptional_share:pc strong_share:npc",
    "opposed": "split first_wins:pc draw:pc2 both_fail:dim second_wins:npc",
    "rolloffs": "map first_wins: first_in_the_end: second_wins: draw: both_fail:",
    "penalties": "bars success:pc",
    "durations": "lines d4:pc d6:npc d8:good d10:bad d12:ink",
    "modifiers": "lines success:pc unhampered:npc",
    "attack": "meters hits:pc2 beats_armour:pc2 lands:pc takes_out:npc",
    "armour": "map lands: beats_armour:",
    "takeout": "stack takes_out:pc",
}
_FULL = 100_000  # the height of 100%; heights are whole numbers, and only place marks
_CROWDED = ("criticals", "positions")


def kind_of(question: str) -> str:
    return _CHARTS[question].split()[0]


def keys_of(question: str) -> list[str]:
    return [word.split(":")[0] for word in _CHARTS[question].split()[1:]]


def drawn(question: str, answer: Answer) -> list[tuple[Figure, str]]:
    """The answer's figures that its chart draws, each with its colour."""
    figures = {figure.key: figure for figure in answer.series or answer.facts}
    pairs = [word.split(":") for word in _CHARTS[question].split()[1:]]
    return [(figures[key], tone) for key, tone in pairs if key in figures]


def _series(figure: Figure, tone: str, places: list[int]) -> Generator[None, None, Json]:
    points = []
    for place, value in zip(places, figure.value):
        if value is not None:
            points.append([place, value.part * _FULL // value.whole, shown(value, figure.unit)])
            yield
    return {"label": figure.label, "tone": tone, "points": points}


def plots(study: Study) -> Generator[None, None, Node]:
    """Two rule sets share one chart as lines or bars, and get one each as stacks."""
    name, is_pair = study.question.name, len(study.answers) > 1
    kind, axis = kind_of(name), study.together().axes[0]
    place_of: dict[int | None, int] = {value: place for place, value in enumerate(axis.values)}
    groups = []
    for letter, answer in zip("AB", study.answers):
        places, group = [place_of[value] for value in answer.axes[0].values], []
        # Two rule sets at once leave room for fewer figures.
        for figure, tone in drawn(name, answer)[: 1 if is_pair and name in _CROWDED else None]:
            series = yield from _series(figure, tone, places)
            if is_pair and kind != "stack":
                series.update(label=f"{figure.label} ({letter})", second=letter == "B")
            group.append(series)
        for figure in [] if is_pair and kind != "stack" else answer.series:
            if figure.key not in keys_of(name):
                # With no colour it is read out, but not drawn.
                group.append((yield from _series(figure, "", places)))
        groups.append(group)
    if kind != "stack":
        groups = [[series for same in zip(*groups) for series in same]]
    charts = [
        h(
            "Plot",
            kind=kind,
            title=f"Rules {letter}" if len(groups) > 1 else "",
            about=study.question.about,
            axis=[axis.label, [axis.name(value) for value in axis.values]],
            series=group,
            top=_top(groups) if kind == "stack" else _FULL,
            focus=place_of.get(_of_interest(study, answer), len(place_of) // 2),
            key=name + letter,
        )
        for letter, group, answer in zip("AB", groups, study.answers)
    ]
    return h("div.lab-panels", charts)


def _top(groups: list[list[Json]]) -> int:
    heights: dict[tuple[int, int], int] = {}
    for index, group in enumerate(groups):
        for series in [each for each in group if each["tone"]]:
            for place, height, _ in series["points"]:
                heights[index, place] = heights.get((index, place), 0) + height
    return max(heights.values())


def _of_interest(study: Study, answer: Answer) -> int | None:
    """Where the chart's readout rests."""
    for fact in answer.facts:
        if fact.key in ("nearest_trait", "median"):
            found: int | None = fact.value
            return found
    return {"criticals": 2, "modifiers": 3, "degrees": 12, "comebacks": 5}.get(
        study.question.name, 0
    )


def shares(study: Study) -> Node:
    """For an answer that is only a few chances: one bar that they share, or a bar each."""
    name, panels = study.question.name, []
    for letter, answer in zip("AB", study.answers):
        parts = [
            [figure.label, tone, figure.value.value, shown(figure.value, figure.unit)]
            for figure, tone in drawn(name, answer)
            if figure.value or kind_of(name) == "meters" or figure.key.endswith("_wins")
        ]
        title = f"Rules {letter}" if len(study.answers) > 1 else ""
        panels.append(h("Shares", title=title, parts=parts, kind=kind_of(name)))
    return h("div.lab-panels", panels)
