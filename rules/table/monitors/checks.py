"""Checks and opposed rolls, in a fight or outside one."""

from rules.errors import Illegal
from rules.hints import Json
from rules.monitors import check, opposed
from rules.monitors.opposed import BOTH_FAIL, DRAW, FIRST, SECOND, coin, is_stalemate
from rules.shapes import COUNT, changed, flag, list_of, one_of, shape
from rules.table.asking import Hand
from rules.table.draft import Draft
from rules.table.games import GM, Command
from rules.table.monitors.kinds import HIDE, ROLL, WHO
from rules.table.monitors.plans import ROLLER, Plan, stand_in
from rules.table.monitors.rolling import Roller, roller_of
from rules.table.monitors.scene import Scene
from rules.table.monitors.sheets import secret_of


def _check(draft: Draft, asked: Json) -> Json:
    scene, spec, is_hidden = Scene(draft), asked["roller"], asked["hide"] == "roll"
    scene.require_own(spec["who"])
    if draft.seat != GM and asked["hide"] != "nothing":
        raise Illegal("Only the GM can hide a roll.")
    roller = roller_of(scene, spec, hidden=is_hidden)
    if asked["action"]:
        scene.spend_action(spec["who"])
    roller.roll_loose()
    roll = check(roller.plan.attempt(), draft.dice(roller.hand))
    if not is_hidden:
        scene.show(roller.sheet)
    return {"roll": roller.facts(roll, dangerous=spec["dangerous"]), "hide": asked["hide"]}


def _roll_off(scene: Scene, rollers: list[Roller], hide: str, dangerous: list[bool]) -> Json:
    first, second = rollers[0].plan.attempt(), rollers[1].plan.attempt()
    dice = scene.draft.dice(lambda die: rollers[0 if die.owner == FIRST else 1].hand(die))
    result = opposed(first, second, dice)
    facts: Json = {
        "rolls": [rollers[i].facts(result.rolls[i], dangerous=dangerous[i]) for i in (0, 1)],
        "outcome": result.outcome,
        "stalemate": is_stalemate(first, second),
        "hide": hide,
    }
    contest = changed(facts, physical=[roller.sheet["physical"] for roller in rollers])
    scene.update(contest=contest if result.outcome in (DRAW, BOTH_FAIL) else None)
    if hide != "roll":
        scene.show(rollers[0].sheet, rollers[1].sheet)
    return changed(facts, gap=result.gap)


def _oppose(draft: Draft, asked: Json) -> Json:
    scene, specs = Scene(draft), [asked[FIRST], asked[SECOND]]
    if specs[0]["who"] and specs[0]["who"] == specs[1]["who"]:
        raise Illegal("An opposed roll needs two different sides.")
    rollers = [roller_of(scene, spec, hidden=asked["hide"] == "roll") for spec in specs]
    if asked["action"]:
        scene.spend_action(specs[0]["who"])
    for roller in rollers:
        roller.roll_loose()
    return _roll_off(scene, rollers, asked["hide"], [spec["dangerous"] for spec in specs])


def _contest(scene: Scene) -> Json:
    contest: Json | None = scene.fight["contest"]
    if contest is None:
        raise Illegal("There is no undecided opposed roll.")
    return contest


def _roller_again(scene: Scene, contest: Json, side: int) -> Roller:
    """The same numbers as the last time, Penalty Die included: only the d20 is new."""
    last = contest["rolls"][side]
    who = last["who"]
    sheet = scene.draft.find(who["key"]) if who["key"] else None
    if sheet is None:
        sheet = stand_in(who["name"], physical=contest["physical"][side])
        sheet.update(side="npc", secret=who["secret"], secret_rolls=who["secret_rolls"])
    plan = Plan(last["attribute"], last["value"], last["modifiers"], [], scene.rules, in_order=True)
    plan.hold([{"name": last["penalty_name"], "value": last["penalty"]}])
    return Roller(scene, who["key"], sheet, plan, hidden=contest["hide"] == "roll")


def _again(draft: Draft, _: Json) -> Json:
    scene = Scene(draft)
    contest = _contest(scene)
    if contest["stalemate"]:
        raise Illegal("Neither side can succeed, so rolling again would settle nothing.")
    rollers = [_roller_again(scene, contest, side) for side in (0, 1)]
    return _roll_off(scene, rollers, contest["hide"], [False, False])


def _settled(scene: Scene, contest: Json, outcome: str) -> Json:
    scene.update(contest=None)
    return {
        "sides": [roll["who"] for roll in contest["rolls"]],
        "outcome": outcome,
        "hide": contest["hide"],
    }


def _accept(draft: Draft, _: Json) -> Json:
    scene = Scene(draft)
    contest = _contest(scene)
    return _settled(scene, contest, contest["outcome"])


def _flip(draft: Draft, _: Json) -> Json:
    scene = Scene(draft)
    contest = _contest(scene)
    if contest["outcome"] != DRAW:
        raise Illegal("Only a draw goes to a coin.")
    sheets = [_roller_again(scene, contest, side).sheet for side in (0, 1)]
    hand = Hand(
        f"the coin: 1 is {sheets[0]['name']}, 2 is {sheets[1]['name']}",
        physical=all(sheet["physical"] for sheet in sheets),
        secret=contest["hide"] == "roll" or "all" in [secret_of(sheet) for sheet in sheets],
    )
    return _settled(scene, contest, coin(draft.dice(lambda _: hand)))


_HOW: Json = {"hide": (HIDE, "nothing"), "action": (flag, False)}
_OUTCOME = one_of(FIRST, SECOND, DRAW, BOTH_FAIL)
_ROLL_OFF = shape(rolls=list_of(ROLL, 2, 2), outcome=_OUTCOME, stalemate=flag, gap=COUNT, hide=HIDE)
_SETTLED = shape(sides=list_of(WHO, 2, 2), outcome=_OUTCOME, hide=HIDE)
COMMANDS = {
    "monitors.check": Command(
        shape(roller=ROLLER, **_HOW), _check, shape(roll=ROLL, hide=HIDE), for_players=True
    ),
    "monitors.oppose": Command(shape(first=ROLLER, second=ROLLER, **_HOW), _oppose, _ROLL_OFF),
    "monitors.oppose_again": Command(shape(), _again, _ROLL_OFF),
    "monitors.accept": Command(shape(), _accept, _SETTLED),
    "monitors.flip": Command(shape(), _flip, _SETTLED),
}
