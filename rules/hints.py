"""Names for annotations. MicroPython has no `typing` and drops annotations unread."""

__all__ = [
    "Any",
    "Awaitable",
    "Callable",
    "Coroutine",
    "Generator",
    "Iterable",
    "Json",
    "Sequence",
    "Shape",
    "T",
]

try:
    from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterable, Sequence
    from typing import Any, TypeVar

    T = TypeVar("T")
    Json = dict[str, Any]
    Shape = Callable[[Any], Any]
except ImportError:
    globals().update(dict.fromkeys(__all__))
