import pytest

from rules.dice import Die, Faces, FairDice
from rules.errors import Illegal, Malformed


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 10, 12, 20])
def test_every_face_gets_the_same_share_of_bytes(sides):
    usable = 256 // sides * sides
    # The bytes that must be thrown away come first.
    source = iter(range(255, -1, -1))
    dice = FairDice(lambda: next(source))
    faces = [dice.roll(Die(sides)) for _ in range(usable)]
    assert [faces.count(face) for face in range(1, sides + 1)] == [usable // sides] * sides
    assert list(source) == []


def test_a_physical_d10_showing_0_is_a_10():
    assert Faces([0]).roll(Die(10)) == 10


@pytest.mark.parametrize(("sides", "face"), [(20, 0), (10, 11), (6, -1)])
def test_a_face_that_is_not_on_the_die_is_refused(sides, face):
    with pytest.raises(Malformed, match="must be from 1 to"):
        Faces([face]).roll(Die(sides))


def test_running_out_of_faces_is_an_error():
    with pytest.raises(Illegal, match="No face"):
        Faces([3]).roll_all([Die(10), Die(10)])
