"""Two rule sets side by side."""

from rules.hints import Any
from rules.odds.lab.answer import Answer, Figure


def side_by_side(first: Answer, second: Answer) -> Answer:
    """Two answers to one question as one, each key ending in `_a` or `_b`.

    Their rows can differ, as the ends of two tracks do: a row that one lacks holds None.
    """
    both = Answer()
    both.progress = (first.progress + second.progress) / 2
    pair = [(first, "A"), (second, "B")]
    notes = [f"{letter}: {answer.summary}" for answer, letter in pair if answer.summary]
    both.summary = first.summary if first.summary == second.summary else " ".join(notes)
    for axis, other in zip(first.axes, second.axes):
        both.along(axis.key, axis.label, sorted(set(axis.values + other.values)), axis.style)

    def marked(figure: Figure, letter: str, value: Any) -> Figure:
        key = figure.key + "_" + letter.lower()
        return Figure(key, f"{figure.label} ({letter})", figure.unit, value)

    for facts in zip(first.facts, second.facts):
        both.facts += [marked(fact, letter, fact.value) for fact, letter in zip(facts, "AB")]
    for two in zip(first.series, second.series):
        for series, (answer, letter) in zip(two, pair):
            known = dict(zip(answer.axes[0].values, series.value))
            both.series.append(marked(series, letter, [known.get(v) for v in both.axes[0].values]))
    return both
