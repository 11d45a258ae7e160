"""The sheets for a conflict's stakes and rules, and for the campaign's house rules."""

from app.page import Page
from app.track.rules_form import ends_fields, folded_fields
from app.track.screen import current
from app.track.setup import pinned_odds
from app.ui.actions import edit, run, then
from app.ui.controls import button, link
from app.ui.forms import number_field, text_field
from app.ui.tree import Node, h
from rules.hints import Callable, Json
from rules.table.track.kinds import GAME, conflict_of
from rules.track.options import DEFAULT_RULES
from rules.typed import signed


def _setter(key: str) -> Callable[..., Json]:
    return lambda *path: edit(key, "rules", *path)


def conflict_sheet(page: Page, _: Json) -> tuple[str, Node]:
    key, record = current(page)
    rules, conflict = record["rules"], conflict_of(record)
    stakes = text_field(
        page,
        "Stakes",
        record["stakes"],
        edit(key, "stakes"),
        rows=2,
        placeholder="What does the winner get?",
    )
    history = link("Past conflicts", "#/history", "quiet")
    if record["result"]:
        return "This conflict", [
            stakes,
            h("p.hint", "It is over, so its rules are fixed."),
            history,
        ]
    about = f" Here: {signed(conflict.npc_end)} to {signed(conflict.pc_end)}."
    where = "Track now at" if record["round"] else "Track starts at"
    adopt = then(run("track.adopt", rules=rules), say="New conflicts will use these rules.")
    return "This conflict", [
        pinned_odds(page, record),
        stakes,
        ends_fields(page, rules, _setter(key), about),
        number_field(
            page,
            where,
            record["position"],
            edit(key, "position"),
            conflict.npc_end + 1,
            conflict.pc_end - 1,
            "inline",
        ),
        folded_fields(page, rules, _setter(key)),
        rules != page.table.records.get(GAME)["rules"]
        and button("Make these the house rules", adopt),
        history,
    ]


def house_sheet(page: Page, _: Json) -> tuple[str, Node]:
    rules = page.table.records.get(GAME)["rules"]
    reset = then(run("track.adopt", rules={}), say="The house rules are back to the defaults.")
    return "Conflict Track house rules", [
        h("p.hint", "Each new conflict starts from these. One that has begun keeps its own."),
        ends_fields(page, rules, _setter(GAME)),
        folded_fields(page, rules, _setter(GAME)),
        rules != DEFAULT_RULES.options and button("Back to the defaults", reset),
    ]
