"""An answer: a few single facts, and series of figures along one axis or two."""

from rules.hints import Any, Iterable, Json
from rules.odds.ratio import Ratio
from rules.typed import plain, signed

# What a figure measures. A change is the difference of two chances; a count is a plain `int`.
CHANCE, CHANGE, MEAN, COUNT = "chance", "change", "mean", "count"
NOTHING = "–"


def shown(value: Any, unit: str, *, exact: bool = False, decimals: int = 1) -> str:
    """A figure as people read it. None stands for one that does not exist."""
    if value is None:
        return NOTHING
    if unit == COUNT:
        return plain(value)
    if exact:
        return str(value)
    text: str = value.percent(decimals) if unit == CHANCE else value.decimal(decimals)
    if unit == CHANGE:
        text = ("+" if value.part > 0 else "−" if value else "") + _points(abs(value), decimals)
    return text


def _points(change: Ratio, decimals: int) -> str:
    return change.percent(decimals)[:-1]


def _as_json(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_json(each) for each in value]
    return str(value) if isinstance(value, Ratio) else value


class Axis:
    def __init__(self, key: str, label: str, values: Iterable[int], style: str = "plain") -> None:
        self.key = key
        self.label = label
        self.values = list(values)
        self.style = style

    def name(self, value: int) -> str:
        if self.style == "die":
            return f"d{value}"
        return signed(value) if self.style == "signed" else plain(value)


class Figure:
    """In a series, `value` is a list along the rows: of lists, if there are columns too."""

    def __init__(self, key: str, label: str, unit: str, value: Any) -> None:
        self.key = key
        self.label = label
        self.unit = unit
        self.value = value


class Answer:
    """A question fills it in as it goes, so a page can draw what there is so far."""

    def __init__(self) -> None:
        self.facts: list[Figure] = []
        self.series: list[Figure] = []
        self.axes: list[Axis] = []
        self.summary = ""
        self.progress = 0.0
        self.is_whole = False

    def __getitem__(self, key: str) -> Any:
        values = {figure.key: figure.value for figure in self.facts + self.series}
        values.update({axis.key: axis.values for axis in self.axes})
        return values[key]

    def __repr__(self) -> str:
        keys = [axis.key for axis in self.axes] + [f.key for f in self.facts + self.series]
        return f"<Answer with {', '.join(keys)}>"

    def report(self, progress: float) -> None:
        self.progress = progress

    def fact(self, key: str, label: str, value: Any, unit: str = CHANCE) -> None:
        self.facts.append(Figure(key, label, unit, value))

    def along(self, key: str, label: str, values: Iterable[int], style: str = "plain") -> list[int]:
        """Sets the rows, or on a second call the columns."""
        self.axes.append(Axis(key, label, values, style))
        return self.axes[-1].values

    def add(self, key: str, label: str, unit: str = CHANCE) -> list[Any]:
        """A new series, with None in every place, for the caller to fill."""
        rows = self.axes[0].values
        blank: list[Any] = [None] * len(rows)
        if len(self.axes) == 2:
            blank = [[None] * len(self.axes[1].values) for _ in rows]
        self.series.append(Figure(key, label, unit, blank))
        return blank

    def to_json(self) -> Json:
        """Exact figures become fraction strings, such as "47/80"."""
        found: Json = {axis.key: axis.values for axis in self.axes}
        for figure in self.facts + self.series:
            found[figure.key] = _as_json(figure.value)
        return found
