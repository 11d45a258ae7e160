"""`#/character/<payload>`: a character who has come by link. Nothing is added until asked."""

from app import saves
from app.page import Page
from app.travel.preview import preview
from app.ui.actions import actions_of, set_ui
from app.ui.controls import button, link
from app.ui.fetching import fetched, loading
from app.ui.forms import text_field
from app.ui.tree import Node, h
from rules.errors import BrinkError
from rules.hints import Json
from rules.shapes import changed
from rules.table import travel
from rules.table.draft import CAMPAIGN
from rules.table.games import game_of

do = actions_of(__name__)
_PREFIX = "#/character/"


async def _unpack(page: Page, payload: str) -> Json:
    try:
        received = await page.host.call("travel.unpack", payload)
        return {"parcel": await page.loaded(lambda: travel.checked_parcel(received))}
    except BrinkError as error:
        return {"problem": str(error)}


def _address_of(key: str) -> str:
    return f"#/cast/{game_of(key)}/" + key.split(":", 1)[1]


def _counterpart(page: Page, parcel: Json) -> tuple[str, Json] | None:
    return travel.counterpart(parcel, page.table.records.all(travel.KINDS[parcel["game"]]))


def _offer(page: Page, parcel: Json) -> Node:
    campaign = page.table.records.get(CAMPAIGN)["name"]
    known = _counterpart(page, parcel)
    if known is None:
        return [
            h("p", "Someone has sent you a character for ", h("strong", campaign), "."),
            button("Add to my cast", do("add"), "primary"),
        ]
    key, sheet = known
    differences = travel.differences(parcel, sheet)
    if not differences:
        return [
            h("p", f"{sheet['name']} is already in ", h("strong", campaign), "."),
            link("Open the sheet", _address_of(key), "primary"),
        ]
    return [
        h("p", h("strong", campaign), f" has {sheet['name']} with a different sheet."),
        h("p.muted", "What differs: " + ", ".join(differences).replace("_", " ") + "."),
        button("Replace my sheet", do("replace", character=key), "primary"),
        button("Keep both", do("add")),
    ]


def _paste(page: Page, problem: str) -> Node:
    return h(
        "section.card.stack",
        h("h2", "This link cannot be opened" if problem else "Open a character’s link"),
        bool(problem) and h("p", problem, role="alert"),
        text_field(
            page, "Paste the link", page.ui.get("link", ""), set_ui("link"), inputmode="url"
        ),
        button("Open", do("paste"), "primary"),
    )


def screen(page: Page) -> Node:
    payload = "/".join(page.route[1:])
    if not payload:
        return h("div.page.narrow", _paste(page, ""))
    found = fetched(page, "arrival", payload, lambda: _unpack(page, payload))
    if found is None:
        return h("div.page.narrow", loading())
    if "problem" in found:
        return h("div.page.narrow", _paste(page, found["problem"]))
    parcel = page.ui["arriving"] = found["parcel"]
    return h(
        "div.page.narrow",
        h("div.stack", _offer(page, parcel)),
        preview(parcel["game"], travel.merged(parcel, {})),
    )


def on_paste(page: Page, _: Json) -> None:
    pasted = page.ui.get("link", "")
    if _PREFIX not in pasted:
        raise BrinkError("That is not a character’s link.")
    page.ui["link"] = ""
    page.go(_PREFIX + pasted.split(_PREFIX, 1)[1])


async def _adopt_game(page: Page, game: str) -> None:
    """A player who keeps only this sheet should find it under Cast, with no samples beside it."""
    campaign = await page.loaded(lambda: page.table.records.get(CAMPAIGN))
    is_new = page.table.head["n"] == saves.FIRST_ENTRIES
    if is_new and campaign["system"] != game:
        await page.run("table.edit", {"record": CAMPAIGN, "path": ["system"], "value": game})
    if is_new and game == "monitors":
        await page.run("monitors.begin", {"samples": False})


async def on_add(page: Page, _: Json) -> None:
    parcel = page.ui["arriving"]
    known = await page.loaded(lambda: _counterpart(page, parcel))
    # A second tap finds the character that the first one added.
    if known and not travel.differences(parcel, known[1]):
        page.go(_address_of(known[0]))
        return
    await _adopt_game(page, parcel["game"])
    command = saves.command(
        page.host, parcel["game"] + ".add_character", {"sheet": parcel["sheet"]}
    )
    entry = await page.apply(changed(command, id=travel.arrival_id(command["id"], parcel)))
    page.go(_address_of(entry["facts"]["character"]))


async def on_replace(page: Page, action: Json) -> None:
    parcel, key = page.ui["arriving"], action["character"]
    sheet = travel.merged(parcel, await page.loaded(lambda: page.table.records.get(key)))
    await page.run(parcel["game"] + ".replace_character", {"character": key, "sheet": sheet})
    page.go(_address_of(key))
    page.say(f"Replaced {sheet['name']}’s sheet.", undo=True)
