"""Stands in for pytest on MicroPython: `raises`, `mark.parametrize`, and plain asserts."""

import re
import sys

_cases = []
_parameters = {}  # by function, as MicroPython's functions take no attributes


class Raises:
    def __init__(self, expected, match=None):
        self.expected = expected
        self.match = match

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if kind is None:
            raise AssertionError(f"did not raise {self.expected}")
        if not issubclass(kind, self.expected):
            return False
        if self.match and not re.search(self.match, str(error)):
            raise AssertionError(f"{self.match!r} is not in {str(error)!r}")
        self.value = error
        return True


class Mark:
    micropython = None

    def parametrize(self, names, rows, ids=None):
        if isinstance(names, str):
            names = [name.strip() for name in names.split(",")]
            rows = [[row] for row in rows] if len(names) == 1 else rows
        added = [dict(zip(names, row)) for row in rows]  # noqa: B905

        def decorate(test):
            earlier = _parameters.get(test, [{}])
            _parameters[test] = [dict(old, **new) for old in earlier for new in added]
            return test

        return decorate


raises = Raises
mark = Mark()


def collect(module_name):
    module = __import__(module_name)
    for name in sorted(dir(module)):
        if name.startswith("Test"):
            raise TypeError(f"{name}: only test functions run on MicroPython")
        if name.startswith("test"):
            test = getattr(module, name)
            _cases.extend((name, test, each) for each in _parameters.get(test, [{}]))
    return len(_cases)


def run(index):
    name, test, arguments = _cases[index]
    try:
        test(**arguments)
    except Exception as error:
        print("FAILED", name, arguments or "")
        sys.print_exception(error)
        return False
    return True
