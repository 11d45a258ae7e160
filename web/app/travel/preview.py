"""A sheet at a glance, before it is added."""

from app.files import counted
from app.ui.controls import chip
from app.ui.tree import Node, h
from rules.hints import Json
from rules.typed import signed


def _part(title: str, pairs: list[tuple[str, str]]) -> Node:
    rows = [h("div", h("dt", name), h("dd", value)) for name, value in pairs]
    return bool(rows) and [h("h3", title), h("dl.parcel-values", rows)]


def _values(listed: list[Json], *, is_bonus: bool = False) -> list[tuple[str, str]]:
    return [(e["name"], signed(e["value"]) if is_bonus else str(e["value"])) for e in listed]


def _left(part: Json) -> str:
    return f"{max(part['pool'] - part['wounds'], 0)} of {part['pool']}"


def _effect(effect: Json) -> str:
    return counted(effect["ticks"], "Tick") if effect["ticks"] else f"d{effect['sides']}"


def _track(sheet: Json) -> Node:
    return [
        _part("Traits", _values(sheet["traits"])),
        _part("Equipment", _values(sheet["equipment"], is_bonus=True)),
    ]


def _monitors(sheet: Json) -> Node:
    body = [(part["name"], _left(part)) for part in sheet["components"]]
    effects = [(e["name"], _effect(e)) for e in sheet["effects"]]
    whole = [("Wounds left", _left(sheet)), ("Armour", str(sheet["armour"]))]
    return [
        _part("Condition", (body or whole) + effects),
        _part("Attributes", _values(sheet["attributes"])),
        _part("Traits", _values(sheet["traits"], is_bonus=True)),
        _part("Weapons", [(w["name"], f"Pen {w['penetration']}") for w in sheet["weapons"]]),
    ]


def preview(game: str, sheet: Json) -> Node:
    return h(
        "section.card.stack.parcel",
        h("h2", sheet["name"]),
        h(
            "div.chips",
            chip("Conflict Track" if game == "track" else "Monitors"),
            chip("Player character" if sheet["side"] == "pc" else "Non-player character"),
            sheet["secret"] != "none" and chip("Secret", "secret", "hidden"),
        ),
        _track(sheet) if game == "track" else _monitors(sheet),
        bool(sheet["notes"]) and [h("h3", "Notes"), h("p.parcel-notes", sheet["notes"])],
        classes=sheet["side"],
    )
