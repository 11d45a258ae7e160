"""Descriptions of JSON values. A shape returns the value it is given, or raises `Malformed`."""

from rules.errors import Malformed
from rules.hints import Any, Callable, Json, Shape


def anything(value: Any) -> Any:
    return value


def flag(value: Any) -> Any:
    if value is not True and value is not False:
        raise Malformed("must be true or false")
    return value


def whole_words(low: int, high: int) -> str:
    return f"must be a whole number from {low} to {high}".replace("-", "−")


def whole(low: int, high: int) -> Shape:
    def check(value: Any) -> Any:
        if type(value) is not int or not low <= value <= high:
            raise Malformed(whole_words(low, high))
        return value

    return check


def text(longest: int, shortest: int = 0) -> Shape:
    def check(value: Any) -> Any:
        if type(value) is not str:
            raise Malformed("must be text")
        if len(value) > longest:
            raise Malformed(f"must be at most {longest} characters long")
        if len(value) < shortest:
            raise Malformed("cannot be empty")
        return value

    return check


def one_of(*choices: str | int) -> Shape:
    def check(value: Any) -> Any:
        if type(value) is not type(choices[0]) or value not in choices:
            raise Malformed("must be one of " + ", ".join([str(choice) for choice in choices]))
        return value

    return check


def maybe(inner: Shape) -> Shape:
    return lambda value: None if value is None else inner(value)


def list_of(item: Shape, most: int, fewest: int = 0) -> Shape:
    def check(value: Any) -> Any:
        if type(value) is not list:
            raise Malformed("must be a list")
        if len(value) > most:
            raise Malformed(f"can hold at most {most}")
        if len(value) < fewest:
            raise Malformed(f"must hold at least {fewest}")
        checked: list[Any] = []
        try:
            for each in value:
                checked.append(item(each))
        except Malformed as error:
            error.path.insert(0, len(checked))
            raise
        return checked

    return check


def map_of(item: Shape, most: int) -> Shape:
    """An object with any keys. Its order is lost on MicroPython: use a list where it matters."""

    def check(value: Any) -> Any:
        if type(value) is not dict:
            raise Malformed("must be an object")
        if len(value) > most:
            raise Malformed(f"can hold at most {most}")
        return shape(**dict.fromkeys(value, item))(value)

    return check


def shape(**fields: Shape | tuple[Shape, Any]) -> Callable[..., Any]:
    """An object with just these fields. One given as `(shape, default)` may be left out.

    Its check can also be given a `sound` object, which has passed before, and skips the fields that
    the two share.
    """
    checks = [(name, f[0] if isinstance(f, tuple) else f) for name, f in fields.items()]
    defaults = {name: f[1] for name, f in fields.items() if isinstance(f, tuple)}

    def check(value: Any, sound: Json | None = None) -> Any:
        if type(value) is not dict:
            raise Malformed("must be an object")
        checked: Json = {}
        for name, inner in checks:
            try:
                if name in value:
                    given = value[name]
                    checked[name] = given if sound and given is sound[name] else inner(given)
                elif name in defaults:
                    checked[name] = inner(defaults[name])
                else:
                    raise Malformed("is missing")
            except Malformed as error:
                error.path.insert(0, name)
                raise
        for name in value:
            if name not in checked:
                raise Malformed("is not a known field", name[:40])
        return checked

    return check


def changed(record: Json, **fields: Any) -> Json:
    """A copy with some fields replaced. Records are never changed in place."""
    copy = dict(record)
    copy.update(fields)
    return copy


def picked(record: Json, *names: str) -> Json:
    """A copy with only the named fields: the way to build a view from an allow-list."""
    return {name: record[name] for name in names}


NAME = text(80, 1)
LABEL = text(80)
NOTE = text(4000)
KEY = text(80, 1)
COUNT = whole(0, 10**9)
