"""Fields. Each sends its action, with a `value`, when the user has finished changing it.

If the action is refused, the message stands beside the field and what was typed stays.
"""

from app.page import Page
from app.ui.actions import to
from app.ui.controls import button, icon, icon_button
from app.ui.tree import Node, h, keep
from rules.hints import Any, Callable, Json, Sequence
from rules.shapes import changed
from rules.typed import plain, signed


def kept_fields(
    page: Page, name: str, shown: Any, draw: Callable[..., Node], *arguments: Any
) -> Node:
    """As `keep`, for a part with fields: it is also redrawn when their messages change."""
    return keep(name, (shown, dict(page.errors)), draw, *arguments)


def _field_id(act: Json) -> str:
    """An id may hold anything but spaces."""
    return "".join(str([act[name] for name in sorted(act)]).split()).replace("'", "")


def _labelled(page: Page, label: str, field: str, control: Node, look: str) -> Node:
    error = page.errors.get(field)
    if error:
        page.refused = (label, error)
    return h(
        "div.field",
        h("label", label, html_for=field, classes="unseen" if "bare" in look else None),
        control,
        error and h("p.error", error, id=field + "-error", role="alert"),
        classes=look,
    )


def _input(page: Page, tag: str, act: Json, value: str, **attributes: Any) -> Node:
    field = act["field"]
    if field in page.errors:
        attributes.update(aria_invalid=True, aria_describedby=field + "-error")
    return h(tag, id=field, act=act, value=value, autocomplete="off", **attributes)


def text_field(
    page: Page, label: str, value: str, act: Json, look: str = "", **attributes: Any
) -> Node:
    """With "bare" in `look`, the label is for screen readers only. `rows` makes it multi-line."""
    act = changed(act, field=_field_id(act))
    control = _input(
        page, "textarea" if "rows" in attributes else "input", act, value, **attributes
    )
    return _labelled(page, label, act["field"], control, look)


def number_field(
    page: Page, label: str, value: int, act: Json, low: int, high: int, look: str = ""
) -> Node:
    """A number to type or to step. One that can be negative is shown with its sign."""
    act = changed(act, field=_field_id(act), range=[low, high])
    shown = signed(value) if low < 0 else plain(value)
    # Phones' number pads have no minus key.
    typed = _input(page, "input", act, shown, inputmode="text" if low < 0 else "numeric")
    control = h(
        "div.stepper",
        icon_button("minus", "Lower " + label, changed(act, step=-1) if value > low else None),
        typed,
        icon_button("plus", "Raise " + label, changed(act, step=1) if value < high else None),
    )
    return _labelled(page, label, act["field"], control, look + " number")


def toggle(label: str, is_on: bool, act: Json | None, hint: str = "") -> Node:
    return h(
        "button.toggle",
        h("span", h("span", label), h("small", hint) if hint else None),
        h("span.knob"),
        role="switch",
        aria_checked=is_on,
        aria_disabled=not act or None,
        act=act and to(act, not is_on),
    )


def choice(
    label: str, chosen: Any, options: Sequence[tuple[Any, str]], act: Json, look: str = ""
) -> Node:
    """A few options side by side, each a value and its name: one tap picks."""
    buttons = [
        h("button", name, act=to(act, value), aria_pressed=value == chosen)
        for value, name in options
    ]
    return h(
        "div.field",
        "bare" not in look and h("span.label", label, aria_hidden=True),
        h("div.segments", buttons, role="group", aria_label=label),
        classes=look,
    )


def select(
    page: Page,
    label: str,
    chosen: str,
    options: Sequence[tuple[str, str]],
    act: Json,
    look: str = "",
) -> Node:
    act = changed(act, field=_field_id(act))
    listed = [h("option", name, value=value) for value, name in options]
    return _labelled(
        page, label, act["field"], h("select", listed, id=act["field"], act=act, value=chosen), look
    )


def pick(content: Node, is_on: bool, act: Json | None, **attributes: Any) -> Node:
    """A pill that is on or off."""
    return button(content, act, "pill", aria_pressed=is_on, **attributes)


def add_button(label: str, act: Json, look: str = "") -> Node:
    """For something with a name. Its name field takes the focus once it is drawn."""
    return button([icon("plus"), label], act, look, data_names="")


def folded(summary: str, *content: Node) -> Node:
    """Rare options, out of the way."""
    return h("details.folded", h("summary", summary), h("div.stack", content))


def item(
    picture: str, title: str, about: str, goal: str | Json, *beside: Node, **attributes: Any
) -> Node:
    """A row of a "ul.list". `goal` is an address or an action."""
    attributes["href" if isinstance(goal, str) else "act"] = goal
    words = h("span.grow", h("strong", title), h("small", about) if about else None)
    tag = "a.item" if isinstance(goal, str) else "button.item"
    return h("li", h(tag, icon(picture) if picture else None, words, **attributes), beside)


def empty(words: str, *controls: Node) -> Node:
    return h("div.empty", h("p", words), controls)
