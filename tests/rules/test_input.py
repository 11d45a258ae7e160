import pytest

from rules.errors import Malformed
from rules.shapes import NAME, flag, list_of, map_of, one_of, shape, whole
from rules.typed import signed, trimmed, whole_number


@pytest.mark.parametrize(
    ("typed", "number"),
    [("3", 3), (" +3 ", 3), ("−1", -1), ("– 2", -2), ("-07", -7), ("\u00a0５", 5), ("±0", 0)],
)
def test_numbers_are_read_as_people_type_them(typed, number):
    assert whole_number(typed) == number


@pytest.mark.parametrize("typed", ["", "-", "3.5", "1e3", "1 2", "--1", "1_0", "x", "9" * 99])
def test_what_is_not_a_whole_number_is_refused(typed):
    with pytest.raises(Malformed, match="whole number"):
        whole_number(typed)


def test_trimming_keeps_whole_characters():
    assert trimmed("\ufeff à 🦎 à\u00a0\r\n") == "à 🦎 à"


def test_signs_are_true_signs():
    assert [signed(n) for n in (-2, 0, 2)] == ["−2", "0", "+2"]


SQUAD = shape(
    name=NAME,
    ranks=(list_of(shape(size=whole(1, 9), kind=(one_of("a", "b"), "a")), 2), []),
    marks=(map_of(flag, 1), {}),
)


def test_defaults_are_filled_in():
    assert SQUAD({"name": "x", "ranks": [{"size": 1}]}) == {
        "name": "x",
        "ranks": [{"size": 1, "kind": "a"}],
        "marks": {},
    }


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ([], "The value must be an object"),
        ({}, "name is missing"),
        ({"name": ""}, "name cannot be empty"),
        ({"name": "x" * 81}, "name must be at most 80 characters long"),
        ({"name": "x", "extra": 1}, "extra is not a known field"),
        ({"name": "x", "ranks": [{"size": 1}] * 3}, "ranks can hold at most 2"),
        ({"name": "x", "marks": {"seen": 1}}, "marks.seen must be true or false"),
        (
            {"name": "x", "ranks": [{"size": 1}, {"size": True}]},
            "ranks.1.size must be a whole number from 1 to 9",
        ),
    ],
)
def test_a_fault_is_named_and_placed(value, message):
    with pytest.raises(Malformed) as caught:
        SQUAD(value)
    assert str(caught.value) == message
