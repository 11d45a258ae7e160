"""Buttons, links and labels. A control with no action is disabled, and keeps its focus."""

from app.ui.tree import Node, h
from rules.hints import Any, Json


def icon(name: str) -> Node:
    return h("Icon", name=name)


def button(content: Node, act: Json | None, look: str = "", **attributes: Any) -> Node:
    """`look` is any of "primary", "quiet", "danger", "tool" and "wide"."""
    return h(
        "button.button", content, act=act, classes=look, aria_disabled=not act or None, **attributes
    )


def icon_button(picture: str, label: str, act: Json | None, look: str = "quiet") -> Node:
    return button(icon(picture), act, look + " square", aria_label=label, title=label)


def tool(picture: str, label: str, act: Json | None) -> Node:
    """An icon over a small caption."""
    return button([icon(picture), h("span", label)], act, "tool")


def link(content: Node, address: str, look: str = "", **attributes: Any) -> Node:
    return h("a.button", content, href=address, classes=look, **attributes)


def tabs(label: str, current: str, places: list[tuple[str, str]]) -> Node:
    """Links to the parts of a screen, each an address and a name."""
    links = [
        h("a", name, href=to, aria_current="page" if to == current else None) for to, name in places
    ]
    return h("nav.segments", links, aria_label=label)


def chip(text: str, tone: str = "", picture: str = "") -> Node:
    """`tone` is "good", "bad" or "secret"."""
    return h("span.chip", icon(picture) if picture else None, text, classes=tone)


def die(sides: int, face: int | None, look: str = "", roll: str = "") -> Node:
    """It tumbles when `roll` changes. `look` is any of "pc", "npc", "fail", "small" and "dim"."""
    return h("Die", sides=sides, face=face, look=look, roll=roll)
