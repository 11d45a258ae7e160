"""The stand-in for pytest must be able to fail."""

from tests.support import on_micropython

SAMPLE = """
import sys
import pytest

@pytest.mark.parametrize("a", [1, 2])
@pytest.mark.parametrize("b, c", [(1, 2), (2, 3)])
def test_sums(a, b, c):
    assert a + b == c

def test_interpreter():
    assert sys.implementation.name == "micropython"

def test_nothing_raised():
    with pytest.raises(ValueError):
        pass

def test_other_words():
    with pytest.raises(ValueError, match="these"):
        raise ValueError("those")

def test_other_error():
    with pytest.raises(ValueError):
        raise KeyError
"""


def test_each_kind_of_failure_is_counted(tmp_path):
    (tmp_path / "test_sample.py").write_text(SAMPLE)
    done = on_micropython.run(tmp_path / "test_sample.py")
    assert done.returncode == 1
    assert "3 of 8 passed" in done.stdout


def test_a_file_without_tests_fails(tmp_path):
    (tmp_path / "test_empty.py").write_text("")
    assert on_micropython.run(tmp_path / "test_empty.py").returncode == 1
