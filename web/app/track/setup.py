"""The sheets for changing a side and its members."""

from app.page import Page
from app.track.modifiers import modifier_editor
from app.track.odds import odds_bar
from app.track.screen import current
from app.track.wording import modifier_words, trait_words
from app.ui.actions import actions_of, edit, open_sheet, run, then
from app.ui.controls import button, icon, icon_button
from app.ui.forms import choice, folded, item, kept_fields, number_field, pick, text_field, toggle
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.shapes import changed, picked
from rules.table.track.kinds import GAME, HIGHEST_TRAIT, conflict_of, side_name
from rules.track import NPC, PC, rank
from rules.track.conflict import LARGEST_GROUP
from rules.typed import without_number

do = actions_of(__name__)
SECRETS = (("none", "Everything"), ("numbers", "No numbers"), ("all", "Nothing"))
_TITLES = {PC: "The players’ side", NPC: "The opposition"}


def pinned_odds(page: Page, record: Json) -> Node:
    return not record["result"] and h("div.pinned", odds_bar(page, record, conflict_of(record)))


def _member_fields(page: Page, side: str, place: int) -> Node:
    key, record = current(page)
    members = record[side]["members"]
    member = members[place]
    sheet = member["character"] and page.table.records.find(member["character"])

    def field(name: str) -> Json:
        return edit(key, side, "members", place, name)

    def trait_pick(trait: Json) -> Node:
        act = run(
            "track.use_trait", conflict=key, side=side, member=place, trait_name=trait["name"]
        )
        return pick(f"{trait['name']} {trait['value']}", trait["name"] == member["trait_name"], act)

    def who() -> Node:
        named = text_field(
            page, "Trait’s name", member["trait_name"], field("trait_name"), placeholder="Optional"
        )
        trait = number_field(page, "Trait", member["trait"], field("trait"), 1, HIGHEST_TRAIT[side])
        traits = sheet["traits"] if sheet else []
        return [
            side == NPC and _secret_choice(key, place, member, len(members)),
            text_field(page, "Name", member["name"], field("name")),
            h("div.fields", named, trait),
            h("p.hint.rank", rank(member["trait"])),
            len(traits) > 1 and h("div.row", [trait_pick(t) for t in traits]),
        ]

    shown = (key, side, place, changed(member, modifiers=None), len(members), sheet)
    return [
        kept_fields(page, "member", shown, who),
        modifier_editor(
            page,
            key,
            [side, "members", place, "modifiers"],
            member["modifiers"],
            sheet["equipment"] if sheet else [],
        ),
    ]


def _secret_choice(key: str, place: int, member: Json, group_size: int) -> Node:
    act = edit(key, NPC, "members", place, "secret")
    shows = (
        "When this roll is the best, the players see the track move and none of this side’s dice."
    )
    return [
        choice("Players see", member["secret"], SECRETS, act),
        member["secret"] == "all" and group_size > 1 and h("p.hint.rank", shows),
    ]


def _keep_button(page: Page, key: str, side: str, place: int, member: Json) -> Node:
    if member["character"] and page.table.records.find(member["character"]):
        return None
    act = run("track.keep", conflict=key, side=side, member=place)
    return button("Keep in the cast", then(act, say=member["name"] + " is now in the cast."))


def _member_item(key: str, side: str, place: int, members: list[Json]) -> Node:
    member = members[place]
    about = [trait_words(member)] + [modifier_words(each) for each in member["modifiers"]]
    if member["secret"] != "none":
        about.append("hidden" if member["secret"] == "all" else "numbers hidden")
    leave = then(
        run("track.leave", conflict=key, side=side, member=place), say=member["name"] + " leaves."
    )
    return item(
        "pencil",
        member["name"],
        ", ".join(about),
        open_sheet(__name__ + ":member_sheet", side=side, id=member["id"]),
        icon_button("x", member["name"] + " leaves", leave),
    )


def _group_fields(page: Page, side: str) -> Node:
    key, record = current(page)
    holder = record[side]
    how = (
        "the first leads and rolls, with +1 for each helper, at most +3."
        if record["rules"]["groups"] == "leader"
        else "everyone rolls, and the best Success Level counts."
    )
    return [
        text_field(
            page,
            "Name of the group",
            holder["name"],
            edit(key, side, "name"),
            placeholder=side_name(holder),
        ),
        h(
            "ul.list",
            [_member_item(key, side, i, holder["members"]) for i in range(len(holder["members"]))],
        ),
        h("p.hint", "Brink’s house rule for groups: " + how),
    ]


def _secret_fields(key: str, holder: Json, newcomers: str, is_immune: bool) -> Node:
    return folded(
        "Secrets and situations",
        choice("Of a new opponent, players see", newcomers, SECRETS, edit(GAME, "secret")),
        toggle(
            "Hide this side’s rolls",
            holder["secret_rolls"],
            edit(key, NPC, "secret_rolls"),
            "Players see only how the track moves",
        ),
        toggle(
            "A situation, not a person",
            holder["situation"],
            edit(key, NPC, "situation"),
            "Such as a storm or a locked vault",
        ),
        holder["situation"]
        and toggle("It takes no penalties", is_immune, edit(key, "rules", "situation_immune")),
    )


def side_sheet(page: Page, which: Json) -> tuple[str, Node]:
    key, record = current(page)
    side = which["side"]
    holder, members = record[side], record[side]["members"]
    is_group, can_change = len(members) > 1, not record["result"]
    join = do("add_another", side=side) if can_change and len(members) < LARGEST_GROUP else None
    cast = open_sheet("app.track.casting:casting_sheet", side=side) if can_change else None
    secrets = (
        key,
        picked(holder, "secret_rolls", "situation"),
        page.table.records.get(GAME)["secret"],
        record["rules"]["situation_immune"],
    )
    return _TITLES[side], [
        pinned_odds(page, record),
        _group_fields(page, side) if is_group else _member_fields(page, side, 0),
        (is_group or holder["modifiers"])
        and modifier_editor(page, key, [side, "modifiers"], holder["modifiers"], []),
        toggle(
            "Physical dice",
            holder["physical"],
            edit(key, side, "physical"),
            "Tap in what this side rolls at the table",
        ),
        h(
            "div.row",
            button([icon("users"), "From the cast"], cast),
            button([icon("plus"), "One more"], join),
            side == NPC
            and button([icon("hidden"), "One in hiding"], join and changed(join, hidden=True)),
            not is_group and _keep_button(page, key, side, 0, members[0]),
        ),
        side == NPC and keep("secrets", secrets, _secret_fields, *secrets),
    ]


def member_sheet(page: Page, which: Json) -> tuple[str, Node] | None:
    key, record = current(page)
    side = which["side"]
    ids = [member["id"] for member in record[side]["members"]]
    if which["id"] not in ids:
        return None
    place = ids.index(which["id"])
    member = record[side]["members"][place]
    lead = run("track.lead", conflict=key, side=side, member=place)
    return member["name"], [
        pinned_odds(page, record),
        _member_fields(page, side, place),
        h(
            "div.row",
            button([icon("back"), "The group"], open_sheet(__name__ + ":side_sheet", side=side)),
            place > 0 and record["rules"]["groups"] == "leader" and button("Take the lead", lead),
            _keep_button(page, key, side, place, member),
        ),
    ]


async def on_add_another(page: Page, action: Json) -> None:
    """One more like the side's last, as secret as they are: five goblins are four taps."""
    key, record = await page.loaded(lambda: current(page))
    side = action["side"]
    last = record[side]["members"][-1]
    name = "Ally" if side == PC else without_number(last["name"])
    who = {
        "name": name,
        "trait_name": last["trait_name"],
        "trait": last["trait"],
        "secret": "all" if action.get("hidden") else last["secret"],
    }
    await page.run("track.join", {"conflict": key, "side": side, "who": who})
