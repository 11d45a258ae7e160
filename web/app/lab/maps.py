"""Heat maps. A cell is its short text, its full text, and a shade from −5 to 5."""

from app.lab.study import Study
from app.ui.actions import actions_of
from app.ui.tree import Node, h
from rules.hints import Any, Callable, Generator
from rules.odds.lab.answer import CHANCE, CHANGE, MEAN, NOTHING, Answer, Figure, shown
from rules.odds.ratio import Ratio

_play = actions_of("app.lab.play")
# A win chance shades both ways from even; anything else only darkens as it grows.
_FROM_EVEN = (0.03, 0.15, 0.3, 0.42, 0.49)
_SCALES = {
    CHANCE: (0.001, 0.2, 0.4, 0.6, 0.8),
    CHANGE: (0.005, 0.02, 0.05, 0.1, 0.2),
    MEAN: (3, 5, 8, 14, 30),
}


def _is_two_sided(figure: Figure) -> bool:
    return figure.unit == CHANGE or figure.key in ("pc_wins", "first_in_the_end")


def _cell(figure: Figure, value: Ratio | None) -> list[Any]:
    if value is None:
        return [NOTHING, "none", 0]
    unit, size, steps = figure.unit, value.value, _SCALES[figure.unit]
    if unit == CHANCE and _is_two_sided(figure):
        size, steps = size - 0.5, _FROM_EVEN
    shade = len([step for step in steps if abs(size) >= step])
    short = shown(value, unit, decimals=0).rstrip("%")
    if unit == CHANGE and not shade:
        short = "·"
    full = shown(value, unit) + (" points" if unit == CHANGE else "")
    return [short, full, shade if size > 0 else -shade]


def _figure(answer: Answer, key: str) -> Figure | None:
    return next(iter([figure for figure in answer.series if figure.key == key] + [None]))


def _worded(study: Study, index: int, figure: Figure) -> Generator[None, None, None]:
    """Puts into words the cells that have been worked out since the last time."""
    if (index, figure.key) not in study.cells:
        study.cells[index, figure.key] = [[None] * len(row) for row in figure.value]
    for cells, values in zip(study.cells[index, figure.key], figure.value):
        if None in cells and (values[0] is not None or study.is_done):
            for j, value in enumerate(values):
                if cells[j] is None and (value is not None or study.is_done):
                    cells[j] = _cell(figure, value)
            yield


def working(study: Study, key: str, redraw: Callable[[], None]) -> Generator[None, None, None]:
    """Words the cells as they come, so that drawing them has nothing left to work out."""
    reached = 0.0
    for _ in study.steps:
        yield
        if study.progress() > reached:
            is_first, reached = not reached, study.progress()
            for index, answer in enumerate(study.answers):
                figure = _figure(answer, key)
                if figure:
                    yield from _worded(study, index, figure)
            if is_first:
                # On a slow phone the first slice ends before any cell, long before the next draw.
                redraw()


def _legend(figure: Figure) -> list[str]:
    if figure.unit == CHANGE:
        return ["Lower under B", "Higher under B"]
    if figure.unit == MEAN:
        return ["Shorter", "Longer"]
    if figure.key == "pc_wins":
        return ["NPC favoured", "PC favoured"]
    return ["Second favoured", "First favoured"] if _is_two_sided(figure) else ["Never", "Always"]


def _map(study: Study, index: int, figure: Figure, title: str) -> Node:
    rows, columns = study.answers[0].axes
    is_playable = study.question.name in ("grid", "groups") and index < len(study.answers)
    return h(
        "HeatMap",
        title=title,
        rows=[rows.label, rows.values],
        columns=[columns.label, columns.values],
        cells=study.cells.get((index, figure.key)),
        legend=_legend(figure),
        sides=2 if _is_two_sided(figure) else 1,
        unit="rounds" if figure.unit == MEAN else "percent",
        play=_play("cell", rules=index) if is_playable else None,
        key=str(index),
    )


def maps(study: Study, key: str, *, so_far: bool = False) -> Generator[None, None, Node]:
    """As far as the answers go. A comparison's third map, of the difference, fills last."""
    figures = [_figure(answer, key) for answer in study.answers]
    first = figures[0]
    if first is None:
        return None
    label = first.label + ("" if first.unit == MEAN else ", %")
    drawn = []
    for index, figure in enumerate(figures):
        if figure and not so_far:
            yield from _worded(study, index, figure)
        title = f"{'AB'[index]}: {label}" if len(figures) > 1 else label
        drawn.append(_map(study, index, first, title))
    second = figures[-1]
    if len(figures) > 1 and first.unit == CHANCE:
        change = Figure(key, "", CHANGE, [])
        if second and not so_far:
            for row in zip(first.value, second.value):
                change.value.append(
                    [None if a is None or b is None else b - a for a, b in zip(*row)]
                )
                yield
            yield from _worded(study, 2, change)
        drawn.append(_map(study, 2, change, "B minus A, in points"))
    return h("div.lab-panels", drawn)
