"""The d20's range as a strip: which faces are blocked, succeed, excel and fail."""

from app.ui.tree import Node, h
from rules.hints import Any
from rules.monitors import Attempt
from rules.monitors.check import BLOCKED, SIDES, SUCCESSES
from rules.table.monitors.plans import Plan

_RISKED = "risked"
_NAMES = {"poor": "poor failure", "failure": "failure", _RISKED: "may be stopped"}


def _degrees(plan: Plan) -> list[str]:
    attempt = plan.attempt()
    degrees = [attempt.degree(face) for face in range(1, SIDES + 1)]
    if not plan.loose:
        return degrees
    worst = Attempt(plan.value, plan.modifier, max([e["sides"] for e in plan.loose]), plan.rules)
    return [
        _RISKED if degree in SUCCESSES and worst.is_blocked(i + 1) else degree
        for i, degree in enumerate(degrees)
    ]


def strip(plan: Plan, *, with_key: bool = False) -> Node:
    degrees = _degrees(plan)
    runs: list[list[Any]] = []
    for index, degree in enumerate(degrees):
        if not runs or runs[-1][0] != degree:
            runs.append([degree, index + 1, 0])
        runs[-1][2] = index + 1

    bands, said = [], []
    for degree, low, high in runs:
        faces, name = str(low) if low == high else f"{low}–{high}", _NAMES.get(degree, degree)
        short = plan.penalty_name if degree == BLOCKED else name
        said.append(f"{faces} " + ("stopped by " + short if degree == BLOCKED else name))
        width = f"--faces:{high - low + 1}"
        bands.append(h("i", h("b", faces), h("span", short), classes=degree, style=width))
    drawn = h("div.d20-strip", bands, role="img", aria_label=", ".join(said))
    if not with_key:
        return drawn
    key = [h("span", h("i", classes=run[0]), text) for run, text in zip(runs, said)]
    return [drawn, h("p.d20-strip-key", key, aria_hidden=True)]
