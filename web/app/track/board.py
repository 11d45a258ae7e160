"""A conflict drawn: its sides, the track and the last round. The GM and the players share it.

`record` is the conflict as the viewer may see it, and `lines` its log, newest first.
"""

from app.track.wording import best_roll, ending_words, modifier_words, round_words, trait_words
from app.ui.controls import chip, die, icon
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.table.track.kinds import in_rolling_order, side_name
from rules.track import NPC, PC, Conflict, rank
from rules.track.options import STANDARD_END
from rules.typed import plain, signed, without_number

_LISTED = 4
_SECRETS = {"numbers": "Numbers hidden", "all": "Hidden"}


def names(record: Json) -> Json:
    return {PC: side_name(record[PC]), NPC: side_name(record[NPC])}


def modifier_chip(modifier: Json) -> Node:
    words = modifier_words(modifier) + (", 1 round" if modifier["once"] else "")
    return chip(words, "good" if modifier["value"] > 0 else "bad")


def _standing(record: Json, conflict: Conflict, side: str) -> list[Node]:
    position = record["position"]
    penalty, bonus = conflict.penalty(side, position), conflict.help(side)
    chips = [chip(f"{signed(bonus)} help", "good")] if bonus else []
    if record["result"]:
        return chips
    if penalty:
        chips.append(chip(f"{signed(penalty)} behind", "bad"))
    if not conflict.can_break_off(side, position):
        chips.append(chip("Cannot break off", "bad", "lock"))
    return chips + [chip(t.note) for t in conflict.reached(side, position) if t.note]


def _numbered_name(name: str) -> Node:
    """The number tells one goblin from the next, so a long name is cut before it."""
    stem = without_number(name)
    return [h("span", stem), stem != name and h("span.ordinal", name[len(stem) :])]


def _group(members: list[Json], targets: list[int]) -> Node:
    needs = [plain(target) if member["trait"] else "?" for member, target in zip(members, targets)]
    if len(members) > _LISTED:
        rolling = "The leader needs" if len(needs) == 1 else f"{len(members)} roll, and need"
        needs = ["≤" + needs[0]] if needs.count(needs[0]) == len(needs) else needs
        return h("span.members", h("span.muted", rolling), h("b", " ".join(needs)))
    rows = [
        h(
            "span.member",
            _numbered_name(member["name"]),
            h("b", need),
            classes=(member["secret"] == "all" and "hidden") or None,
        )
        for member, need in zip(members, ["≤" + need for need in needs] + ["helps"] * _LISTED)
    ]
    return h("span.members", rows)


def _secrets(holder: Json) -> list[Node]:
    """Reminds the GM of what the players cannot see."""
    secrets = [member["secret"] for member in holder["members"]]
    words = [
        _SECRETS[secret] + (f" ({secrets.count(secret)})" if len(secrets) > 1 else "")
        for secret in ("all", "numbers")
        if secret in secrets
    ]
    return [
        chip(each, "secret", "hidden") for each in words + ["Rolls hidden"] * holder["secret_rolls"]
    ]


def side_card(record: Json, conflict: Conflict, side: str, act: Json | None) -> Node:
    """With `act`, the card is the GM's button for changing that side."""
    holder = record[side]
    members = in_rolling_order(holder)
    targets = conflict.targets(side, 0 if record["result"] else record["position"])
    modifiers, name = holder["modifiers"], side_name(holder)
    target, about = None, None
    if len(members) > 1:
        about = _group(members, targets)
    elif members:
        member = members[0]
        modifiers, name = modifiers + member["modifiers"], member["name"]
        target = plain(targets[0]) if member["trait"] else "?"
        about = member["trait"] and h(
            "span.about", h("span", trait_words(member)), h("span", rank(member["trait"]))
        )
    if len(modifiers) > 2:
        total = sum([modifier["value"] for modifier in modifiers])
        modifiers = [{"name": f"in {len(modifiers)} modifiers", "value": total, "once": False}]
    chips = _standing(record, conflict, side) + [modifier_chip(each) for each in modifiers]
    if act:
        chips += _secrets(holder)
    return h(
        "button.side" if act else "div.side",
        h("span.name", name, act and icon("pencil")),
        target and h("span.target", h("small", "needs"), "≤" + target),
        about,
        h("span.chips", chips) if chips else None,
        classes=side + " crowded" * (len(chips) > 2),
        act=act,
        aria_haspopup=act and "dialog",
    )


def _marks(record: Json, conflict: Conflict) -> list[Json]:
    marks: dict[int, Json] = {}
    for side, direction in ((PC, -1), (NPC, 1)):
        reached = conflict.reached(side, record["position"])
        for threshold in conflict.thresholds(side):
            at = direction * threshold.at
            mark = marks.setdefault(at, {"at": at, "on": threshold in reached})
            penalty = conflict.penalty(side, at)
            if threshold.kind != "penalty":
                mark[threshold.kind] = True
            elif penalty:
                mark["penalty"] = signed(penalty)
    return [marks[at] for at in sorted(marks) if len(marks[at]) > 2]


def extent(record: Json, conflict: Conflict) -> tuple[int, int, bool]:
    """The ends to draw, and whether the PC's end is a secret and so drawn open."""
    is_open = record["rules"]["ends"] == "sliding" and not record[NPC]["opening"]
    high = max(STANDARD_END, record["position"] + 2) if is_open else conflict.pc_end
    return conflict.npc_end, high, is_open


def track(record: Json, conflict: Conflict) -> Node:
    low, high, is_open = extent(record, conflict)
    position, named = record["position"], names(record)
    lead = f"{named[PC if position > 0 else NPC]} leads by {abs(position)}" if position else "Even"
    ends = f"{named[NPC]} wins at {signed(low)}" + (
        "" if is_open else f", {named[PC]} at {signed(high)}"
    )
    return h(
        "Track",
        low=low,
        high=high,
        open=is_open,
        position=max(low, min(high, position)),
        marks=_marks(record, conflict),
        words=f"{lead}. {ends}.",
    )


def rounds_played(lines: list[Json]) -> list[Json]:
    return [line for line in lines if line["kind"] == "track.roll" and not line["undone"]]


def _dice(side: str, rolls: list[Json], roll_id: str) -> Node:
    best = best_roll(rolls)
    size = " small" if len(rolls) > 1 else ""

    def look(roll: Json) -> str:
        return side + size + (" fail" if not roll["level"] else "" if roll is best else " dim")

    dice = [die(10, roll["face"], look(roll), f"{roll_id}/{i}") for i, roll in enumerate(rolls)]
    return h("div.hand", dice or die(10, None, side), classes="many" if len(rolls) > 6 else None)


def last_round(
    record: Json, conflict: Conflict, lines: list[Json], *, is_known: bool, offer: Node = None
) -> Node:
    """Before the first round, `offer` stands between the dice."""
    played = rounds_played(lines)[:1]
    hands: Json = {PC: [], NPC: []}
    roll_id, moved = "", offer or h("p.moved", h("small", "Round"), str(record["round"] + 1))
    told: Node = "Roll as high as you can without going over. The difference moves the track."
    if played:
        hands, roll_id = played[0]["facts"], played[0]["id"]
        margin = hands["after"] - hands["before"]
        arrow = f"{margin} →" if margin > 0 else f"← {-margin}" if margin else "="
        tone = PC if margin > 0 else NPC if margin else None
        moved = h("p.moved", h("small", f"Round {hands['round']}"), arrow, classes=tone)
        rolls, outcome = round_words(hands)
        told = [h("strong", outcome), " ", rolls]
    if is_known and not record["result"] and conflict.is_stalemate(record["position"]):
        told = h(
            "strong",
            "Stalemate: neither side can succeed. Change a Trait or a modifier, or break off.",
        )
    dice = [_dice(NPC, hands[NPC], roll_id), moved, _dice(PC, hands[PC], roll_id)]
    return h("div.last-round", h("div.hands", dice), h("p.told", told))


def ending(record: Json, *controls: Node) -> Node:
    named, result = names(record), record["result"]
    return h(
        "div.ending",
        h(
            "div",
            h("h2", named[result["winner"]] + " wins"),
            h("p", ending_words(named, result)),
            role="status",
        ),
        controls,
        classes=result["winner"],
    )


def path_chart(record: Json, conflict: Conflict, lines: list[Json]) -> Node:
    played = [line["facts"] for line in reversed(rounds_played(lines))]
    if not played:
        return None
    low, high, _ = extent(record, conflict)
    points = [played[0]["before"]] + [facts["after"] for facts in played]
    words = "The track’s path: " + ", ".join([signed(point) for point in points[-12:]])
    return h("Path", low=low, high=high, points=points, words=words)


def table_top(record: Json, conflict: Conflict, acts: Json) -> Node:
    """The stakes, both sides and the track. `acts` has the action of each side's card, if any."""
    position = record["position"]

    def card(side: str) -> Node:
        standing = (conflict.penalty(side, position), len(conflict.reached(side, position)))
        inputs = (record[side], record["rules"], record["result"], standing, acts.get(side))
        return keep(
            "side " + side, inputs, lambda: side_card(record, conflict, side, acts.get(side))
        )

    return [
        h("p.stakes", h("strong", "Stakes "), record["stakes"]) if record["stakes"] else None,
        h("div.sides", card(NPC), card(PC)),
        track(record, conflict),
    ]
