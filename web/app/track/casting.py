"""Bringing cast characters into play."""

from app.page import Page
from app.track.screen import current
from app.ui.actions import actions_of, open_sheet, run, set_ui
from app.ui.controls import button, link
from app.ui.forms import choice, empty, item, text_field
from app.ui.tree import Node, h
from rules.hints import Callable, Json
from rules.table.track.kinds import CHARACTER, side_name
from rules.track import NPC, other, rank

do = actions_of(__name__)
_SHOWN = 24


def found(
    page: Page, characters: list[tuple[str, Json]], draw: Callable[[list[tuple[str, Json]]], Node]
) -> Node:
    """A long cast is searched, and shown a screenful at a time."""
    is_long = len(characters) > _SHOWN // 2
    sought = page.ui.get("sought", "") if is_long else ""
    folded = page.host.folded
    part = sought and folded(sought)
    matches = [each for each in characters if not part or part in folded(each[1]["name"])]
    shown = page.ui.get("cast_shown", _SHOWN)
    more = {"do": "set", "name": "cast_shown", "value": shown + _SHOWN}
    return [
        is_long
        and text_field(
            page, "Find by name", sought, set_ui("sought"), type="search", enterkeyhint="search"
        ),
        draw(matches[:shown]) if matches else empty(f"Nobody’s name has “{sought}” in it."),
        len(matches) > shown and button(f"Show more ({len(matches) - shown} left)", more),
    ]


def trait_buttons(sheet: Json, act_for: Callable[[Json], Json]) -> Node:
    return h(
        "div.row.traits",
        [
            button([trait["name"], " ", h("b", str(trait["value"]))], act_for(trait), "pill")
            for trait in sheet["traits"]
        ],
        role="group",
        aria_label=sheet["name"] + "’s Traits",
    )


def casting_sheet(page: Page, which: Json) -> tuple[str, Node]:
    key, record = current(page)
    side = which["side"]
    members = record[side]["members"]
    # Before the first roll, a lone stand-in makes way by default.
    is_stand_in = len(members) == 1 and not members[0]["character"] and record["round"] == 0
    alone = page.ui.get("alone " + key + side, is_stand_in)

    def entry(character: str, sheet: Json) -> Node:
        def join(trait: Json) -> Json:
            who = {"character": character, "trait_name": trait["name"]}
            return do("join", side=side, who=who, alone=alone)

        return h("section.stack.tight", h("h3", sheet["name"]), trait_buttons(sheet, join))

    cast = [each for each in page.table.records.all(CHARACTER) if each[1]["side"] == side]
    if not cast:
        return "From the cast", empty(
            "Nobody in the cast is on this side yet.",
            link("Go to the cast", "#/cast/track", "primary"),
        )
    ways = ((True, "Takes over"), (False, "Joins"))
    return "Tap the Trait they use", [
        choice(
            f"The newcomer and {side_name(record[side])}",
            alone,
            ways,
            set_ui("alone " + key + side),
        ),
        found(page, cast, lambda shown: [entry(*each) for each in shown]),
    ]


async def on_join(page: Page, action: Json) -> None:
    key, _ = await page.loaded(lambda: current(page))
    side = action["side"]
    await page.run(
        "track.join",
        {"conflict": key, "side": side, "who": action["who"], "alone": action["alone"]},
    )
    page.sheet = None if action["alone"] else open_sheet("app.track.setup:side_sheet", side=side)


def trait_sheet(page: Page, who: Json) -> tuple[str, Node] | None:
    """What can be done with a Trait that was tapped in the cast."""
    sheet = page.table.records.find(who["character"])
    traits = [t for t in sheet["traits"] if t["name"] == who["trait_name"]] if sheet else []
    if not sheet or not traits:
        return None
    key, record = current(page)
    side = sheet["side"]
    ours, theirs = side_name(record[side]), side_name(record[other(side)])
    characters = [member["character"] for member in record[side]["members"]]

    def play(title: str, about: str, command: Json) -> Node:
        return item(
            "swords",
            title,
            about,
            do("play", command=command["command"], arguments=command["with"]),
        )

    check = {
        "do": "app.track.check:prepare",
        "who": who["character"],
        "trait_name": who["trait_name"],
    }
    ways = [item("dices", "Make a check", rank(traits[0]["value"]), check)]
    if not record["result"]:
        if who["character"] in characters:
            place = characters.index(who["character"])
            switch = run(
                "track.use_trait",
                conflict=key,
                side=side,
                member=place,
                trait_name=who["trait_name"],
            )
            ways.append(play("Use it in this conflict", "Against " + theirs, switch))
        elif record["round"] == 0:
            take_over = run("track.join", conflict=key, side=side, who=who, alone=True)
            ways.append(play("Face " + theirs, "In place of " + ours, take_over))
        if who["character"] not in characters or side == NPC:
            ways.append(
                play(
                    "Join " + ours,
                    "As a group, against " + theirs,
                    run("track.join", conflict=key, side=side, who=who),
                )
            )
    start = do("play", command="track.start", arguments={side: who})
    ways.append(item("plus", "Start a new conflict", "The one in play is kept", start))
    return f"{sheet['name']}: {who['trait_name']} {traits[0]['value']}", h("ul.list", ways)


async def on_play(page: Page, action: Json) -> None:
    await page.run(action["command"], action["arguments"])
    page.go("#/")
