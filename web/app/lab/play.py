"""From an answer to the table: starts the very conflict that a figure is about."""

from app.lab.desk import desk_of
from app.lab.study import study_of
from app.page import Page
from rules.hints import Json
from rules.odds.lab.catalogue import rules_for
from rules.odds.lab.track_fields import conflict_of, start_of
from rules.shapes import changed
from rules.table.track.kinds import GAME
from rules.track import NPC, PC


async def _start(page: Page, options: Json, values: Json) -> None:
    start = start_of(conflict_of(rules_for("track", options), values), values)
    secrets = {PC: "none", NPC: page.table.records.get(GAME)["secret"]}
    who = {s: [{"trait": trait, "secret": secrets[s]} for trait in values[s]] for s in (PC, NPC)}
    leaders = {side: who[side][0] for side in (PC, NPC)}
    is_group = len(values[PC] + values[NPC]) > 2
    # A sliding end follows the highest Trait, so a group's start may fit only once all have joined.
    await page.run(
        "track.start", changed(leaders, rules=changed(options, start=0 if is_group else start))
    )
    key = page.table.records.get(GAME)["scene"]
    for side in (PC, NPC):
        for member in who[side][1:]:
            await page.run("track.join", {"conflict": key, "side": side, "who": member})
        if values[side + "_modifier"]:
            modifier = {"name": "", "value": values[side + "_modifier"]}
            await page.run(
                "table.insert", {"record": key, "path": [side, "modifiers"], "value": modifier}
            )
    if values["situation"]:
        await page.run("table.edit", {"record": key, "path": [NPC, "situation"], "value": True})
    if is_group and start:
        await page.run("table.edit", {"record": key, "path": ["position"], "value": start})
    page.go("#/")


async def on_cell(page: Page, action: Json) -> None:
    study = study_of(page, desk_of(page))
    values, row, column = study.values, action["row"], action["column"]
    if study.question.name == "groups":
        values = changed(values, pc=[values[PC]] * row, npc=[values[NPC]] * column)
    else:
        values = changed(values, pc=[row], npc=[column])
    await _start(page, study.rule_sets[action["rules"]], values)


async def on_play(page: Page, action: Json) -> None:
    study = study_of(page, desk_of(page))
    values = study.values
    if "opponents" in values:
        fair = study.answers[action["rules"]]["nearest_trait"]
        values = changed(values, npc=[fair] * values["opponents"])
    await _start(page, study.rule_sets[action["rules"]], values)
