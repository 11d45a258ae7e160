"""The latest result: its dice, and what they mean."""

from app.monitors import wording
from app.monitors.sight import Sight
from app.ui.controls import die
from app.ui.tree import Node, h, keep
from rules.hints import Json, Sequence
from rules.monitors.check import BLOCKED, SUCCESSES
from rules.table.monitors.kinds import NPC, PC

_HEADLINES = {
    "poor": "Poor failure",
    "failure": "Failure",
    BLOCKED: "Failure",
    "success": "Success",
    "strong": "Strong success",
    "exceptional": "Exceptional success",
}


def _sides(sight: Sight, line: Json, rolls: list[Json | None]) -> list[str]:
    """A die takes its roller's colour. In an opposed roll it takes that of its half of the odds."""
    sides = [PC, NPC]
    if "rolls" not in line["facts"]:
        names = [roll and roll["who"] and roll["who"]["name"] for roll in rolls]
        for card in sight.cards:
            if card["name"] in names:
                sides[names.index(card["name"])] = card["side"]
    return sides


def _dice(sight: Sight, line: Json) -> list[Node]:
    facts = line["facts"]
    rolls = facts.get("rolls") or [facts.get("roll"), facts.get("save")]
    penalties = [each for turn in facts.get("begun", []) for each in turn["rolled"]]
    drawn = [
        (20, roll["face"], side + ("" if roll["degree"] in SUCCESSES else " fail"))
        for side, roll in zip(_sides(sight, line, rolls) if rolls[0] else [], rolls)
        if roll and roll["face"]
    ]
    drawn += [
        (each["sides"], each["face"], "penalty" + (" dim" if each["lapsed"] else ""))
        for each in penalties[:4]
    ]
    return [
        die(sides, face, look, f"{line['id']}/{i}") for i, (sides, face, look) in enumerate(drawn)
    ]


def result(sight: Sight, lines: list[Json], empty: str, kinds: Sequence[str] = ()) -> Node:
    """The latest play, or the latest of those `kinds`."""

    def draw(line: Json) -> Node:
        rolls, outcome = wording.told(line)
        dice = _dice(sight, line)
        words = h("p", " ".join(rolls), " ", h("strong", outcome))
        return h("div.verdict", h("div.verdict-dice", dice) if dice else None, words)

    for line in lines:
        if not line["undone"] and (line["kind"] in kinds if kinds else wording.is_play(line)):
            return keep("outcome", line, lambda: draw(line))  # noqa: B023 (called at once)
    return h("div.verdict", h("div.verdict-dice", die(20, None, PC)), h("p.muted", empty))


def _check(line: Json) -> Node:
    roll = line["facts"]["roll"]
    rolls, outcome = wording.told(line)
    is_good = roll["degree"] in SUCCESSES
    headline = h("strong", _HEADLINES[roll["degree"]], classes="good" if is_good else "bad")
    return h(
        "div.outcome.pc",
        die(20, roll["face"], "" if is_good else "fail", line["id"]),
        h("p", headline, " ".join(rolls + [outcome])),
    )


def last_check(lines: list[Json]) -> Node:
    """The GM's latest check, drawn like one in the Conflict Track."""
    made = [line for line in lines if line["kind"] == "monitors.check" and not line["undone"]]
    if made:
        return keep("last check", made[0], lambda: _check(made[0]))
    hint = h("p.muted", "Roll as high as you can without going over.")
    return h("div.outcome.pc", die(20, None), hint)
