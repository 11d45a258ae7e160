"""The one or two rule sets on the desk: changing, comparing, adopting and sharing them."""

from app.files import link_box, qr_code
from app.lab.desk import DEFAULTS, desk_of, house_options
from app.lab.rule_words import differences
from app.page import Page
from app.ui.actions import actions_of, open_sheet
from app.ui.controls import button, icon, icon_button
from app.ui.fetching import fetched
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.odds.lab.catalogue import GAME_NAMES
from rules.odds.lab.house_rules import in_force

do = actions_of(__name__)


def _editor(index: int) -> Json:
    return open_sheet("app.lab.rule_editor:rules_sheet", index=index)


def _in_words(game: str, options: Json) -> str:
    return "; ".join(differences(options, DEFAULTS[game])) or "Default rules"


def in_brief(game: str, sets: list[Json]) -> Node:
    """Above the answer, unless it is simply that of the default rules."""
    if [in_force(options) for options in sets] == [DEFAULTS[game]]:
        return []
    pills = [
        button(
            [
                h("span.lab-letter", letter, classes=letter) if len(sets) > 1 else icon("sliders"),
                h("span.clipped", _in_words(game, options)),
            ],
            _editor("AB".index(letter)),
            "pill",
        )
        for letter, options in zip("AB", sets)
    ]
    if len(sets) == 1:
        return pills
    stop = icon_button("x", "Stop comparing", do("remove", index=1))
    return [pills[0], h("div.lab-rival", pills[1], stop)]


def _rule_set(game: str, sets: list[Json], index: int, house: Json) -> Node:
    letter, is_pair = "AB"[index], len(sets) > 1
    is_house = in_force(sets[index]) == in_force(house)
    name = f"rules {letter}" if is_pair else "these rules"
    return h(
        "div.lab-rules",
        is_pair and h("span.lab-letter", letter, classes=letter),
        h(
            "p.grow",
            h("strong", _in_words(game, sets[index])),
            h("small", "Your campaign plays these" if is_house else "Not your campaign’s rules"),
        ),
        is_pair and icon_button("x", "Remove " + name, do("remove", index=index)),
        h(
            "div.row",
            button([icon("sliders"), "Change"], _editor(index), aria_label="Change " + name),
            not is_house
            and button("Adopt", do("adopt", index=index), "primary", aria_label="Adopt " + name),
        ),
    )


def rule_sets(page: Page, game: str, sets: list[Json]) -> Node:
    house = house_options(page, game)

    def draw() -> Node:
        return h(
            "section.card.stack",
            h("h2", "Rules" if len(sets) == 1 else "Rules compared"),
            h("div.lab-panels", [_rule_set(game, sets, i, house) for i in range(len(sets))]),
            h(
                "div.row",
                len(sets) == 1 and button([icon("scale"), "Compare with…"], do("compare")),
                button([icon("link"), "Link"], open_sheet(__name__ + ":link_sheet")),
            ),
        )

    return keep("lab.rules", (game, sets, house), draw)


def on_compare(page: Page, _: Json) -> None:
    desk = desk_of(page)
    desk.set_rules(page, desk.rule_sets(page) * 2)
    page.sheet = _editor(1)


def on_remove(page: Page, action: Json) -> None:
    desk = desk_of(page)
    desk.set_rules(page, [desk.rule_sets(page)[1 - action["index"]]])


async def on_adopt(page: Page, action: Json) -> None:
    desk = desk_of(page)
    game, sets = desk.question.game, desk.rule_sets(page)
    if page.table.records.find(game + ".game") is None:
        await page.run(game + ".begin")
    await page.run(game + ".adopt", {"rules": sets[action["index"]]})
    page.say(f"Your campaign now plays {GAME_NAMES[game]} by these rules.", undo=True)


def link_sheet(page: Page, _: Json) -> tuple[str, Node] | None:
    address = desk_of(page).address(page)
    written = fetched(page, "lab.link", address, lambda: page.host.call("lab.address", address))
    return "Link to this answer", written and [
        h(
            "p.hint",
            "It holds the question, its numbers and the rules, and nothing of your campaign.",
        ),
        link_box(written, "Link to this answer"),
        qr_code(written, "QR code of the link"),
    ]
