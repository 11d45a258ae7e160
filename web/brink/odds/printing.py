"""An answer as tables for a terminal."""

import json

from brink.odds.arguments import Request
from rules.odds.lab.answer import Answer, shown
from rules.odds.lab.catalogue import changes, rules_for
from rules.odds.lab.house_rules import in_force
from rules.odds.lab.question import Switch
from rules.odds.lab.tables import table_in_steps
from rules.odds.work import finish


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(len(cell) for cell in column) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:], strict=True)])
        for row in rows
    )


def _as_typed(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _heading(request: Request) -> str:
    question = request.question
    settings = [
        field.label + ("" if isinstance(field, Switch) else " " + field.write(value))
        for field in question.fields
        if (value := request.values[field.name]) or value != field.default
    ]
    lines = [question.about, "; ".join(settings)]
    names = ["Rules"] if len(request.rule_sets) == 1 else ["Rules A", "Rules B"]
    for name, rules in zip(names, request.rule_sets, strict=True):
        changed = changes(in_force(rules.options), rules_for(question.game, {}).options)
        listed = ", ".join(f"{key}={_as_typed(value)}" for key, value in changed.items())
        lines.append(f"{name}: {listed or 'the defaults'}")
    return "\n".join(filter(None, lines))


def readable(request: Request, answer: Answer) -> str:
    exact = request.exact
    blocks = [_heading(request)]
    if answer.facts:
        blocks.append(
            _aligned([[f.label, shown(f.value, f.unit, exact=exact)] for f in answer.facts])
        )
    if len(answer.axes) == 2:
        for series in answer.series:
            # The NPC's grid adds nothing to the PC's, and nor does one that is all noughts.
            is_main = series in answer.series[: len(request.rule_sets)]
            if is_main or (not series.key.startswith("npc_") and any(map(any, series.value))):
                blocks.append(
                    series.label
                    + "\n"
                    + _aligned(finish(table_in_steps(answer, [series], exact=exact)))
                )
    elif answer.axes:
        blocks.append(_aligned(finish(table_in_steps(answer, answer.series, exact=exact))))
    finding = request.argument.finding(answer) if request.argument else ""
    return "\n\n".join(filter(None, [*blocks, answer.summary, finding]))
