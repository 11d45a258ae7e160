"""The fields of a Monitors rule set."""

from app.monitors.condition import DICE
from app.page import Page
from app.ui.actions import to
from app.ui.controls import button, icon, icon_button
from app.ui.forms import choice, number_field, select, toggle
from app.ui.tree import Node, h
from rules.hints import Callable, Json

_DEGREES = [
    ("thresholds", "By thresholds"),
    ("half", "Strong over half the Attribute"),
    ("confirmed", "A 1, confirmed by a second success"),
    ("fixed", "One fixed face"),
    ("none", "None"),
]
_PENETRATION = [("subtracts", "Lowers Armour"), ("all_or_nothing", "All or nothing")]
_MOST_INJURIES = 5


def _injuries(page: Page, injuries: list[Json], change: Callable[..., Json]) -> Node:
    def step(index: int, injury: Json) -> Node:
        without = to(change("injuries"), injuries[:index] + injuries[index + 1 :])
        return h(
            "div.entry",
            h(
                "div.fields",
                number_field(
                    page,
                    "After losing",
                    injury["lost"],
                    change("injuries", index, "lost"),
                    1,
                    injury["of"] - 1,
                ),
                number_field(
                    page,
                    "In every",
                    injury["of"],
                    change("injuries", index, "of"),
                    injury["lost"] + 1,
                    100,
                ),
            ),
            h(
                "div.entry-head",
                choice(
                    f"Wound Die {index + 1}",
                    injury["die"],
                    DICE,
                    change("injuries", index, "die"),
                    "bare",
                ),
                icon_button("trash", f"Remove Wound Die {index + 1}", without),
            ),
        )

    added = to(change("injuries"), injuries + [{"lost": 1, "of": 2, "die": 4}])
    return [
        [step(index, injury) for index, injury in enumerate(injuries)],
        len(injuries) < _MOST_INJURIES and button([icon("plus"), "Add a Wound Die"], added),
    ]


def rule_fields(page: Page, rules: Json, change: Callable[..., Json]) -> list[tuple[str, Node]]:
    """Groups of fields, each with its title. `change(*path)` is the action that sets an option."""

    def number(label: str, name: str, low: int = 0) -> Node:
        return number_field(page, label, rules[name], change(name), low, 20, "inline")

    def switch(label: str, name: str, hint: str) -> Node:
        return toggle(label, rules[name], change(name), hint)

    degrees = rules["degrees"]
    rolls = [
        select(page, "Degrees of success", degrees, _DEGREES, change("degrees")),
        degrees == "thresholds"
        and [
            number("Strong above", "strong_above"),
            number("Exceptional above", "exceptional_above"),
        ],
        degrees == "fixed" and number("Exceptional face", "critical_face", 1),
        degrees != "none" and number("Poor failure below", "poor_below"),
        switch(
            "Excess over 20 counts", "excess_counts", "It is added to the face in an opposed roll"
        ),
    ]
    combat = [
        choice("Penetration", rules["penetration"], _PENETRATION, change("penetration")),
        switch(
            "Modifiers count against Penalty Dice",
            "penalty_with_modifiers",
            "Otherwise the bare face must beat them",
        ),
        switch(
            "The Wound Die hampers Armour", "wound_die_on_armour", "As it does every other roll"
        ),
    ]
    return [
        ("Rolls", rolls),
        ("Combat", combat),
        ("Wound Dice", _injuries(page, rules["injuries"], change)),
    ]
