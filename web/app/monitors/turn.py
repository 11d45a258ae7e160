"""Taking a turn: the attack being lined up, and the other things that an action can be."""

from app.monitors import asking
from app.monitors.aiming import OUT_OF_TURN, Aim, Chances, attacker_of
from app.monitors.board import actions_left, roster
from app.monitors.changes import harm_words
from app.monitors.frame import once
from app.monitors.sight import Sight
from app.monitors.strip import strip
from app.monitors.wording import against_words
from app.page import Page
from app.ui.actions import actions_of, open_sheet, set_ui, to
from app.ui.controls import button, icon, tool
from app.ui.forms import pick
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.monitors.combat import ACTIONS
from rules.odds.ratio import Ratio
from rules.table.monitors.kinds import HARMLESS
from rules.table.monitors.plans import Plan

do = actions_of(__name__)
_TARGET = do("choose", name="target")
_ATTACK = button([icon("crosshair"), "Attack"], once(do("attack")), "primary main")
_END = once(do("end"))
_SHOWN = "monitors.aim"


def _figure(chance: Ratio | None, label: str) -> Node:
    return h("p", h("strong", "?" if chance is None else chance.percent()), " ", h("small", label))


def _figures(aim: Aim, plan: Plan) -> Node:
    chances = Chances(aim, plan)
    harm, lands = chances.harm, chances.lands
    never = None if lands is None else Ratio(0)
    effect = "destroy it" if chances.destroys and not chances.takes_out else harm_words(harm)
    figures = [
        _figure(chances.hits, "to hit"),
        _figure(chances.beats_armour, "past armour"),
        harm["effect"] != HARMLESS and _figure(lands, effect),
        _figure(lands if chances.takes_out else never, "take out"),
    ]
    return h("div.chances", figures, role="group", aria_label="Chances")


def _chances(aim: Aim, where: str, *, in_full: bool = False) -> Node:
    plan = aim.setup().plan()
    rolled = (plan.value, plan.modifier, plan.penalty, plan.penalty_name, plan.loose, plan.rules)
    aimed = (rolled, aim.weapon, aim.target, aim.part, aim.asked["armour_switched"])
    needs = (in_full or plan.modifiers) and against_words(
        plan.attribute, plan.value, plan.modifiers, plan.attempt().target
    )
    return [
        keep(where + " chances", aimed, lambda: _figures(aim, plan)),
        keep(where + " strip", rolled, lambda: strip(plan, with_key=in_full)),
        needs and h("p.hint.clipped", "Against " + needs),
        asking.hidden_chip(aim.asked),
    ]


def _pills(label: str, names: list[tuple[int, str]], chosen: int, act: Json) -> Node:
    pills = [pick(h("span.clipped", name), i == chosen, to(act, i)) for i, name in names]
    return h("div.pills", pills, role="group", aria_label=label)


def _choices(aim: Aim) -> Node:
    if not aim.target or not aim.weapon:
        why = "No enemy is in sight. Tap a target." if aim.weapon else "No weapon to attack with."
        return h("p.muted", why)
    weapons = [(i, aim.sheet["weapons"][i]["name"]) for i in aim.weapons]
    parts = [
        (i, p["name"]) for i, p in enumerate(aim.target["parts"]) if p["name"] and not p["out"]
    ]

    def weapon_row() -> Node:
        return h(
            "div.weapon-row",
            _pills("Weapon", weapons, aim.index, do("choose", name="weapon")),
            tool("sliders", "Adjust", open_sheet("app.monitors.turn:adjust_sheet")),
            aim.used is not None and tool("dices", "Other", do("other")),
        )

    return [
        h(
            "div.turn-choices",
            parts and _pills("Component", parts, aim.part, do("choose", name="part")),
            keep("weapons", (weapons, aim.index, aim.used is None), weapon_row),
        ),
        _chances(aim, "turn"),
    ]


def _can_act(aim: Aim) -> bool:
    return aim.used is None or (aim.used < ACTIONS and aim.sight.is_in_order(aim.who))


def _panel(aim: Aim) -> Node:
    sight, is_acting = aim.sight, _can_act(aim)
    has_aim = is_acting and aim.weapon and aim.target
    heading = h(
        "div.turn-heading",
        h(
            "h2.aiming",
            h("span", aim.sheet["name"] if sight.is_gm else "Your turn"),
            has_aim and aim.target and h("span", " → " + aim.target["name"]),
            tabindex=-1,
        ),
        h("span.actions-left", "Out of turn") if aim.used is None else actions_left(aim.used),
    )
    is_hidden = aim.used is not None and (sight.card(aim.who) or {})["secret"] == "all"
    return h(
        "section.turn",
        heading,
        is_hidden and h("p.hint", "A hidden turn: the players already see the next one."),
        # It stays in place once the actions are spent, so that nothing jumps under the thumb.
        h(
            "div.turn-aim",
            _choices(aim),
            inert=not is_acting or aim.is_rolling,
            classes=None if is_acting else "spent",
        ),
        is_acting
        and not has_aim
        and aim.used is not None
        and button([icon("dices"), "Check or other action"], do("other")),
        classes=aim.sheet["side"],
        aria_label=f"Round {sight.fight['round']}: {aim.sheet['name']}’s turn",
    )


def _controls(aim: Aim) -> Node:
    can_attack = _can_act(aim) and aim.weapon and aim.target
    attack = can_attack and _ATTACK
    if aim.used is None:
        return [attack, tool("x", "Back", to(set_ui(OUT_OF_TURN), None))]
    if attack:
        return [attack, tool("skip", "End turn", _END)]
    return [button([icon("skip"), "End turn"], _END, "primary main")]


def turn_parts(sight: Sight, lines: list[Json]) -> tuple[Node, Node, Node]:
    """The roster; and the panel and the dock's controls, if this screen can act for someone."""
    who = attacker_of(sight)
    aim = sight.page.ui[_SHOWN] = Aim(sight, who, lines) if who else None
    if aim is None:
        return roster(sight), None, None
    aimed = aim.target["key"] if aim.target and aim.weapon and _can_act(aim) else None
    return roster(sight, who, aimed, _TARGET), _panel(aim), _controls(aim)


def _shown(page: Page) -> Aim | None:
    """Controls act on the aim as it was last drawn, so tiles need no redrawing each turn."""
    aim: Aim | None = page.ui.get(_SHOWN)
    return aim


def on_choose(page: Page, action: Json) -> None:
    aim = _shown(page)
    if aim:
        asking.fill(page, aim.form, **{action["name"]: action["value"]})


async def on_attack(page: Page, _: Json) -> None:
    aim = _shown(page)
    if aim and aim.target and not page.errors:
        page.sheet = page.ui[OUT_OF_TURN] = None
        await page.run("monitors.attack", aim.arguments())


async def on_end(page: Page, _: Json) -> None:
    aim = _shown(page)
    if aim:
        await page.run("monitors.next", {"who": aim.who})


def on_other(page: Page, action: Json) -> None:
    """A check or an action with no roll, by whoever is up unless the action says `who`."""
    aim = _shown(page)
    who = action.get("who") or (aim and aim.who)
    asking.fill(page, "action", who=who, action=True, **asking.PASSING)
    if action.get("attribute"):
        asking.fill(page, "action", attribute=action["attribute"])
    target = aim.target["key"] if aim and aim.target else None
    page.sheet = open_sheet("app.monitors.check:action_sheet", target=target)


def adjust_sheet(page: Page, _: Json) -> tuple[str, Node] | None:
    aim = _shown(page)
    if not (aim and aim.weapon and aim.target):
        return None
    setup = aim.setup()
    armour = asking.effect_switches(setup, aim.target["effects"], is_armour=True)
    return f"{aim.weapon['name']} at {aim.target['name']}", [
        h("div.pinned.stack", _chances(aim, "sheet", in_full=True)),
        asking.modifier_fields(setup),
        asking.switches(setup),
        armour
        and h(
            "div.field", h("span.label", "Hampers the target’s Armour roll"), h("div.row", armour)
        ),
        asking.rare_fields(setup),
        h("div.row.foot", _ATTACK),
    ]
