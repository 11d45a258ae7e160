"""An answer as rows of text, for reading or for a spreadsheet."""

from rules.hints import Any, Generator
from rules.odds.lab.answer import CHANCE, Answer, Figure, shown
from rules.odds.ratio import Ratio

_PLACES = 12


def table_in_steps(
    answer: Answer, series: list[Figure], *, exact: bool = False
) -> Generator[None, None, list[list[str]]]:
    """A heading row, then the figures. With two axes, give one series at a time."""
    axis, is_grid = answer.axes[0], len(answer.axes) == 2
    rows = [[axis.label] + [each.label for each in series]]
    if is_grid:
        across = answer.axes[1]
        rows = [[f"{axis.label} \\ {across.label}"] + [across.name(v) for v in across.values]]
    for index, value in enumerate(axis.values):
        rows.append([axis.name(value)])
        for each in series:
            for figure in each.value[index] if is_grid else [each.value[index]]:
                rows[-1].append(shown(figure, each.unit, exact=exact))
                yield
    return rows


def _cell(value: Any, unit: str, *, exact: bool) -> str:
    if not isinstance(value, Ratio):
        return "" if value is None else str(value)
    if exact:
        # Without the apostrophe a spreadsheet would read 1/2 as a date.
        text = str(value)
        return "'" + text if "/" in text else text
    if unit == CHANCE and 0 < value.part < value.whole:
        # An uncertain result is never rounded to a certain one.
        least = Ratio(1, 10**_PLACES)
        value = min(max(value, least), Ratio(1) - least)
    digits: str = value.decimal(_PLACES)
    return digits.replace("−", "-").rstrip("0").rstrip(".")


def csv_in_steps(answer: Answer, *, exact: bool = False) -> Generator[None, None, str]:
    """One line for each row, or each cell of a grid, with the facts repeated on every line."""
    places: list[list[int]] = [[]]
    for axis in answer.axes:
        places = [place + [index] for place in places for index in range(len(axis.values))]
    facts = [_cell(fact.value, fact.unit, exact=exact) for fact in answer.facts]
    lines = [[axis.key for axis in answer.axes] + [f.key for f in answer.series + answer.facts]]
    for place in places:
        line = [str(axis.values[index]) for axis, index in zip(answer.axes, place)]
        for series in answer.series:
            value = series.value
            for index in place:
                value = value[index]
            line.append(_cell(value, series.unit, exact=exact))
            yield
        lines.append(line + facts)
    return "".join([",".join(line) + "\n" for line in lines])
