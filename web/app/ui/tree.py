"""Screens as plain trees, which cross to Preact as one JSON string.

A child is an element, a string, a list of children, or None or False for nothing. A string is
always drawn as text.
"""

from rules.hints import Any, Callable, Json

Node = Any
_ELEMENT, _KEPT, _KEEP = 0, 1, 2


def h(tag: str, *children: Node, **attributes: Any) -> Node:
    """`tag` may carry classes, as in "p.muted"; a capital names a component in `static/js`.

    An underscore in an attribute's name is a hyphen, `classes` adds to the tag's, and `act` is
    the action that a tap or a change sends.
    """
    return (_ELEMENT, tag, attributes, children)


class _Frames:
    shown: Json = {}
    next: Json = {}


def keep(name: str, inputs: Any, draw: Callable[..., Node], *arguments: Any) -> Node:
    """Skips drawing, sending and comparing a part whose `inputs` equal the last frame's.

    `name` is unique in the frame, and `inputs` must hold all that `draw(*arguments)` reads. What it
    returns must go in the frame, or the next frame will keep a part that was never sent.
    """
    _Frames.next[name] = inputs
    if name in _Frames.shown and _Frames.shown[name] == inputs:
        return (_KEPT, name)
    return (_KEEP, name, draw(*arguments))


def forget_kept() -> None:
    _Frames.shown = {}


def start_frame() -> None:
    _Frames.next = {}


def finish_frame() -> None:
    _Frames.shown, _Frames.next = _Frames.next, {}
