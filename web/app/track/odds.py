"""The live odds of a conflict."""

from app.page import Page
from app.ui.tree import Node, h
from rules.hints import Generator, Json
from rules.odds.track import ConflictOdds, conflict_odds_in_steps
from rules.table.track.kinds import conflict_of, side_name
from rules.track import NPC, PC, Conflict


def is_known(record: Json) -> bool:
    """Whether a view holds every number that the odds depend on."""
    npc = record[NPC]
    is_end_known = npc["opening"] or record["rules"]["ends"] != "sliding"
    return bool(is_end_known and npc["members"] and all(m["trait"] for m in npc["members"]))


def _rounds_words(odds: ConflictOdds) -> str:
    if odds.expected_rounds is None:
        return f"Stalemate {odds.stalemate.percent()}"
    return f"{odds.expected_rounds.decimal(1)} rounds to go"


def _steps(record: Json, conflict: Conflict) -> Generator[None, None, ConflictOdds]:
    holders = [record[PC], record[NPC]] + record[PC]["members"] + record[NPC]["members"]
    if [modifier for holder in holders for modifier in holder["modifiers"] if modifier["once"]]:
        lasting = conflict_of(record, this_round=False)
        return conflict_odds_in_steps(lasting, record["position"], conflict)
    return conflict_odds_in_steps(conflict, record["position"])


def odds_bar(page: Page, record: Json, conflict: Conflict) -> Node:
    if not is_known(record):
        return h("p.odds.muted", "The odds are the GM’s secret.")
    job = page.work.job("odds", record, lambda: _steps(record, conflict))
    odds: ConflictOdds | None = job.result
    chances = {PC: odds.pc_wins, NPC: odds.npc_wins} if odds else {}

    def chance(side: str) -> Node:
        return h(
            "p." + side,
            h("span.unseen", side_name(record[side]) + " wins: "),
            h("strong", chances[side].percent() if odds else "…"),
            h("small", " to win", aria_hidden=True),
        )

    def share(side: str) -> Node:
        return h(
            "span." + side, style=f"transform:scaleX({chances[side].value if odds else 0:.3f})"
        )

    return h(
        "div.odds",
        chance(NPC),
        h("p.left", _rounds_words(odds) if odds else ""),
        chance(PC),
        h("div.shares", share(NPC), share(PC)),
        role="group",
        aria_label="Odds",
        aria_busy=not job.is_done,
    )
