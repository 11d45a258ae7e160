"""The form for a rule set. `setter(*path)` gives the action that sets an option to a value."""

from app.page import Page
from app.ui.actions import to
from app.ui.controls import button, icon, icon_button
from app.ui.forms import choice, folded, number_field, select, text_field, toggle
from app.ui.tree import Node, h
from rules.hints import Callable, Json
from rules.track.options import LONGEST_END, MOST_THRESHOLDS

_ENDS = (("standard", "Standard"), ("sliding", "Sliding"), ("custom", "Custom"))
_ABOUT_ENDS = {
    "standard": "The first to 10 wins.",
    "sliding": "You lose when the track is your own Trait against you.",
}
_KINDS = (("penalty", "A penalty"), ("bar", "No breaking off"), ("note", "A note"))
_GROUPS = (("best", "Best roll counts"), ("leader", "Leader, with help"))


def ends_fields(page: Page, rules: Json, setter: Callable[..., Json], about: str = "") -> Node:
    ends = choice("Ends of the track", rules["ends"], _ENDS, setter("ends"))
    if rules["ends"] != "custom":
        return [ends, h("p.hint.rank", _ABOUT_ENDS[rules["ends"]] + about)]
    npc = number_field(page, "NPC wins at", rules["npc_end"], setter("npc_end"), -LONGEST_END, -1)
    pc = number_field(page, "PC wins at", rules["pc_end"], setter("pc_end"), 1, LONGEST_END)
    return [ends, h("div.fields.spread", npc, pc)]


def _threshold(page: Page, thresholds: list[Json], place: int, setter: Callable[..., Json]) -> Node:
    def field(name: str) -> Json:
        return setter("thresholds", place, name)

    threshold = thresholds[place]
    remove = to(setter("thresholds"), thresholds[:place] + thresholds[place + 1 :])
    return h(
        "div.fields.threshold",
        number_field(page, "When behind by", threshold["at"], field("at"), 1, LONGEST_END),
        select(page, "Effect", threshold["kind"], _KINDS, field("kind")),
        threshold["kind"] == "penalty"
        and number_field(page, "Off all Traits", threshold["amount"], field("amount"), 1, 9),
        threshold["kind"] == "note"
        and text_field(
            page, "Note", threshold["note"], field("note"), placeholder="The guards arrive"
        ),
        icon_button("trash", f"Remove the threshold at {threshold['at']}", remove),
        role="group",
        aria_label=f"Threshold {place + 1}",
    )


def folded_fields(page: Page, rules: Json, setter: Callable[..., Json]) -> Node:
    """The thresholds and the rarer options."""

    def option(label: str, name: str, hint: str) -> Node:
        return toggle(label, rules[name], setter(name), hint)

    thresholds = rules["thresholds"]
    next_at = min(max([0] + [each["at"] for each in thresholds]) + 2, LONGEST_END)
    add = to(setter("thresholds"), thresholds + [{"at": next_at, "kind": "penalty"}])
    return [
        folded(
            "Thresholds",
            [_threshold(page, thresholds, place, setter) for place in range(len(thresholds))],
            button(
                [icon("plus"), "Add a threshold"],
                add if len(thresholds) < MOST_THRESHOLDS else None,
            ),
            h("p.hint", "One at or past an end never applies."),
        ),
        folded(
            "Options",
            option("Penalties add up", "penalties_stack", "Otherwise only the largest counts"),
            option("A 10 always fails", "ten_fails", "Even against a Trait raised to 10 or more"),
            option("Situations take no penalties", "situation_immune", "A storm does not tire"),
            choice("Groups (Brink’s house rules)", rules["groups"], _GROUPS, setter("groups")),
        ),
    ]
