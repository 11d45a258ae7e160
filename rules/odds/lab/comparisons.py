"""Two rule sets side by side, and the arguments that the articles themselves make."""

from rules.hints import Any, Json
from rules.odds.lab.answer import Answer, Figure


class Argument:
    """A question with its rule sets: the defaults against `against`, if there is a second."""

    def __init__(
        self, name: str, title: str, about: str, question: str, against: Json | None
    ) -> None:
        self.name = name
        self.title = title
        self.about = about
        self.question = question
        self.against = against


ARGUMENTS = [
    Argument(
        "sliding",
        "Fixed or sliding ends?",
        "Sliding ends were proposed to allow surprises and to make Traits count for more.",
        "grid",
        {"ends": "sliding"},
    ),
    Argument(
        "surprises",
        "Are conflicts too predictable?",
        "With fixed ends nobody can win in one round. With sliding ends some can.",
        "comebacks",
        {"ends": "sliding"},
    ),
    Argument(
        "whiffs",
        "How often does nothing happen?",
        "The roll-off was meant to end the misses and blocks of attack, then defence.",
        "stalls",
        None,
    ),
    Argument(
        "criticals",
        "Thresholds or a fixed critical?",
        "One fixed face makes half of all successes critical at Attribute 2, and 1 in 19 at 19.",
        "criticals",
        {"degrees": "fixed"},
    ),
    Argument(
        "modifiers",
        "Do modifiers count against a Penalty Die?",
        "The article leaves it open, and guesses that counting them favours the PCs.",
        "modifiers",
        {"penalty_with_modifiers": True},
    ),
]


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
