"""An answer as rows of text, for reading or for a spreadsheet."""

from rules.hints import Any, Generator
from rules.odds.lab.answer import CHANCE, Answer, Figure, shown
from rules.odds.ratio import Ratio

_PLACES = 12


def table(answer: Answer, series: list[Figure], *, exact: bool = False) -> list[list[str]]:
    """A heading row, then the figures. With two axes there is room for the first series only."""
    rows = answer.axes[0]
    if len(answer.axes) == 2:
        columns, unit = answer.axes[1], series[0].unit
        heads = [f"{rows.label} ↓ {columns.label} →"] + [columns.name(v) for v in columns.values]
        cells = [[shown(value, unit, exact=exact) for value in row] for row in series[0].value]
    else:
        heads = [rows.label] + [each.label for each in series]
        cells = [
            [shown(each.value[index], each.unit, exact=exact) for each in series]
            for index in range(len(rows.values))
        ]
    return [heads] + [[rows.name(value)] + row for value, row in zip(rows.values, cells)]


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
