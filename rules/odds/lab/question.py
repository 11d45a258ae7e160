"""What a question is: the values that it takes, and the work that answers it."""

from rules.errors import Malformed
from rules.hints import Any, Callable, Generator, Json, Shape
from rules.odds.lab.answer import Answer
from rules.shapes import flag, list_of, maybe, one_of, shape, whole
from rules.track.conflict import LARGEST_GROUP
from rules.typed import trimmed, whole_number

TRACK, MONITORS = "track", "monitors"


class Field:
    """A whole number. Subclasses take other values, as given and as people type them."""

    def __init__(self, name: str, label: str, default: Any, low: int = 0, high: int = 0) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.low = low
        self.high = high

    def shape(self) -> Shape:
        number = whole(self.low, self.high)
        return maybe(number) if self.default is None else number

    def parse(self, typed: str) -> Any:
        return None if self.default is None and not trimmed(typed) else whole_number(typed)

    def read(self, typed: str) -> Any:
        return self.shape()(self.parse(typed))

    def write(self, value: Any) -> str:
        return "" if value is None else str(value)


class Percentage(Field):
    def parse(self, typed: str) -> Any:
        typed = trimmed(typed)
        return whole_number(
            typed[:-1] if typed.endswith("%") else typed, "must be a whole number, such as 60"
        )


class Traits(Field):
    """One Trait for each member of a side, the leader first."""

    def shape(self) -> Shape:
        one = whole(self.low, self.high)

        def check(value: Any) -> Any:
            traits = list(value) if isinstance(value, (list, tuple)) else [value]
            return list_of(lambda trait: trait, LARGEST_GROUP, 1)([one(each) for each in traits])

        return check

    def parse(self, typed: str) -> Any:
        words = [
            word for word in typed.replace(",", " ").replace(";", " ").split() if trimmed(word)
        ]
        return [whole_number(word) for word in words or [""]]

    def write(self, value: Any) -> str:
        return ",".join([str(trait) for trait in value])


class Sides(Field):
    """The sides of a Penalty Die. Where the default is 0, that stands for no die."""

    def __init__(self, name: str, label: str, default: int, sizes: tuple[int, ...]) -> None:
        super().__init__(name, label, default)
        self.choices = ([] if default else [0]) + list(sizes)

    def shape(self) -> Shape:
        return one_of(*self.choices)

    def parse(self, typed: str) -> Any:
        return whole_number(typed.lower().split("d")[-1] if _is_one_die(typed) else typed)


def _is_one_die(typed: str) -> bool:
    return typed.count("d") + typed.count("D") == 1 and trimmed(typed.lower().split("d")[0]) in "1"


class Switch(Field):
    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, label, default=False)

    def shape(self) -> Shape:
        return flag

    def parse(self, typed: str) -> Any:
        return one_of(0, 1)(whole_number(typed)) == 1

    def write(self, value: Any) -> str:
        return "1" if value else "0"


class Question:
    """`work(answer, rules, values)` is a generator that fills the answer in, a slice at a time."""

    def __init__(
        self,
        name: str,
        game: str,
        title: str,
        about: str,
        fields: list[Field],
        work: Callable[[Answer, Any, Json], Generator[None, None, None]],
    ) -> None:
        self.name = name
        self.game = game
        self.title = title
        self.about = about
        self.fields = fields
        self._work = work

    def values(self, given: Json) -> Json:
        """What is given, checked, and the defaults for the rest."""
        checked: Json = shape(**{f.name: (f.shape(), f.default) for f in self.fields})(given)
        return checked

    def read(self, typed: dict[str, str]) -> Json:
        """`values`, from text as people type it. A refusal names the field by its label."""
        given = {}
        for field in self.fields:
            if field.name in typed:
                try:
                    given[field.name] = field.read(typed[field.name])
                except Malformed as error:
                    raise Malformed(error.problem, field.label)
        return self.values(given)

    def fill(self, answer: Answer, rules: Any, given: Json) -> Generator[None, None, Answer]:
        yield from self._work(answer, rules, self.values(given))
        answer.progress, answer.is_whole = 1.0, True
        return answer
