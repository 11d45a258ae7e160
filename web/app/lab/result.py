"""The answer: its facts, then its chart or its table."""

from app.files import download
from app.lab import charts, maps
from app.lab.desk import Desk, desk_of
from app.lab.study import Study, study_of
from app.page import Page
from app.ui.actions import actions_of, set_ui, to
from app.ui.controls import button, icon
from app.ui.forms import choice, pick, select
from app.ui.tree import Node, h, keep
from rules.hints import Generator, Json
from rules.odds.lab.answer import Figure, shown
from rules.odds.lab.arguments import Argument
from rules.odds.lab.tables import csv_in_steps, table_in_steps
from rules.odds.ratio import Ratio
from rules.odds.work import finish

do = actions_of(__name__)
_REDRAW_MS = 400
_LONGEST_FRACTION = 300
_SLIVER = Ratio(1, 100)


def _fitting(text: str) -> str:
    return text if len(text) <= _LONGEST_FRACTION else f"{len(text) - 1} digits, in the CSV"


def _facts(study: Study, view: Json) -> Generator[None, None, Node]:
    """A chart of shares already shows its own figures, unless their fractions are wanted."""
    first, tiles = study.answers[0], []
    is_charted = not (first.axes or view["table"] or view["exact"])
    charted = [f for f, _ in charts.drawn(study.question.name, first)] if is_charted else []
    for facts in zip(*[answer.facts for answer in study.answers]):
        # The tail that a chart leaves out is worth a tile only when it is more than a sliver.
        least = {"undecided": 0, "longer": 0 if view["table"] else _SLIVER}.get(facts[0].key)
        is_idle = least is not None and all(fact.value <= least for fact in facts)
        if facts[0] in charted or is_idle:
            continue
        figures = []
        for letter, fact in zip("AB", facts):
            exact = view["exact"] and _fitting(shown(fact.value, fact.unit, exact=True))
            rounded = shown(fact.value, fact.unit)
            tag = len(facts) > 1 and h("span.lab-letter", letter, classes=letter)
            figures.append(h("dd", tag, rounded, exact and exact != rounded and h("small", exact)))
            yield
        tiles.append(h("div", h("dt", facts[0].label), figures))
    return h("dl.lab-facts", tiles, classes=view["exact"] and "exact") if tiles else None


def _tables(study: Study, view: Json) -> Generator[None, None, Node]:
    answer, tables = study.together(), []
    groups = [answer.series] if answer.axes else []
    if len(answer.axes) == 2:
        keys = [view["series"] + ending for ending in ("", "_a", "_b")]
        groups = [[series] for series in answer.series if series.key in keys]
    for series in groups:
        rows = yield from table_in_steps(answer, series, exact=view["exact"])
        if view["exact"]:
            rows = [[_fitting(cell) for cell in row] for row in rows]
        title = study.question.title
        if len(answer.axes) == 2:
            down, across = answer.axes
            title, rows[0][0] = f"{series[0].label}: {down.label} ↓, {across.label} →", down.label
        tables.append(h("Figures", title=title, rows=rows, exact=view["exact"]))
    return tables


def _finding(study: Study, argument: Argument | None) -> Generator[None, None, Node]:
    words = argument.finding(study.together()) if argument else ""
    yield
    if not words and len(study.answers) > 1:
        first, second = [[f.value for f in each.facts + each.series] for each in study.answers]
        words = "A and B give the same answer here." if first == second else ""
        yield
    return h("p.lab-finding", words) if words else None


def _present(
    study: Study, view: Json, argument: Argument | None, page: Page
) -> Generator[None, None, tuple[str, Node]]:
    """Wording hundreds of long fractions takes time too, so it is part of the sliced work."""
    name = study.question.name
    kind = charts.kind_of(name)
    for _ in maps.working(study, view["series"], page.redraw) if kind == "map" else study.steps:
        yield
    if study.problem:
        return name, [None, h("p.empty", study.problem, role="alert")]
    facts = yield from _facts(study, view)
    if view["table"]:
        figures = yield from _tables(study, view)
    elif kind == "map":
        figures = yield from maps.maps(study, view["series"])
    elif study.answers[0].axes:
        figures = yield from charts.plots(study)
    else:
        figures = charts.shares(study)
    summary = study.together().summary
    yield
    finding, note = (yield from _finding(study, argument)), summary and h("p.lab-note", summary)
    if kind != "map" and study.answers[0].axes:
        return name, [finding, note, facts, figures]
    # A map is there before its note, and must not move from under a finger.
    return name, [finding, figures, facts, note]


def _maps_on_offer(study: Study) -> list[Figure]:
    if charts.kind_of(study.question.name) != "map":
        return []
    figures = [figure for figure, _ in charts.drawn(study.question.name, study.answers[0])]
    grids = [f.value for each in study.answers for f in each.series if f.key == "stalemate"]
    can_stall = any(any(row) for grid in grids for row in grid)
    return [figure for figure in figures if figure.key != "stalemate" or can_stall]


def _view(page: Page, study: Study) -> Json:
    keys = charts.keys_of(study.question.name)
    series = page.ui.get("lab.series")
    is_coming = series in keys and (series != "expected_rounds" or study.values.get("timed"))
    if not is_coming or (study.is_done and series not in [f.key for f in _maps_on_offer(study)]):
        series = keys[0]
    return {"table": page.ui.get("lab.table"), "exact": page.ui.get("lab.exact"), "series": series}


def _tools(view: Json) -> Node:
    shown_as = [(False, "Chart"), (True, "Table")]
    return h(
        "div.lab-tools",
        choice("Show as", bool(view["table"]), shown_as, set_ui("lab.table"), "bare"),
        pick(
            "Exact",
            bool(view["exact"]),
            to(do("exact"), not view["exact"]),
            title="Exact fractions",
        ),
        button([icon("download"), "CSV"], do("csv"), "quiet", aria_label="Download CSV"),
    )


def result(page: Page, desk: Desk) -> Node:
    study = study_of(page, desk)
    view, name = _view(page, study), study.question.name
    asked = (study, view, desk.argument)
    job = page.work.job(
        "lab", asked, lambda: _present(study, view, desk.argument, page), _REDRAW_MS
    )
    is_live_map = charts.kind_of(name) == "map" and not view["table"] and not job.is_done
    # Until the new answer is ready the last one stays, so that the page does not jump.
    last = job.result[1] if job.result and job.result[0] == name else None
    if is_live_map:
        drawn = list(last or [None, None])
        drawn[1] = finish(maps.maps(study, view["series"], so_far=True))
        body = keep("lab.answer", object(), lambda: drawn)
    elif last:
        body = keep("lab.answer", job.result, lambda: last)
    else:
        body = h("div.lab-blank")
    offered = [(figure.key, figure.label) for figure in _maps_on_offer(study)]
    return h(
        "section.card.lab-result",
        not job.is_done and h("progress", value=study.progress(), aria_label="Working it out"),
        h("div.stack", body),
        len(offered) > 1 and select(page, "Map of", view["series"], offered, set_ui("lab.series")),
        keep("lab.tools", view, lambda: _tools(view)),
        aria_label="Answer",
        aria_busy=not job.is_done,
    )


def on_exact(page: Page, action: Json) -> None:
    """A chart has no room for fractions, so asking for them opens its table."""
    page.ui["lab.exact"] = action["value"]
    if action["value"] and study_of(page, desk_of(page)).answers[0].axes:
        page.ui["lab.table"] = True


def on_csv(page: Page, _: Json) -> None:
    study, exact = study_of(page, desk_of(page)), bool(page.ui.get("lab.exact"))

    def write() -> Generator[None, None, None]:
        for _ in study.steps:
            yield
        if study.problem:
            page.say(study.problem)
            return
        text = yield from csv_in_steps(study.together(), exact=exact)
        download(page, f"brink-{study.question.name}.csv", text, "text/csv")

    page.work.job("lab.csv", object(), write)
