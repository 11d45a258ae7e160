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

    def words(degree: str, low: int, high: int) -> str:
        name = (
            "stopped by " + plan.penalty_name if degree == BLOCKED else _NAMES.get(degree, degree)
        )
        return (f"{low} " if low == high else f"{low}–{high} ") + name

    said = [words(*run) for run in runs]
    faces = h("Faces", degrees=" ".join(degrees), words=", ".join(said))
    if not with_key:
        return faces
    key = [h("span", h("i", classes=run[0]), text) for run, text in zip(runs, said)]
    return [faces, h("p.d20-strip-key", key, aria_hidden=True)]
