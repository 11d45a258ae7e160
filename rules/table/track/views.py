"""The Conflict Track as the players may see it, built up from an allow-list.

A hidden number is None. Whatever follows from a secret is left out too, or worked out afresh from
what is open: the players' odds and sliding end are those of the conflict that they can see.
"""

from rules.blackjack import margin
from rules.hints import Json
from rules.shapes import changed, picked
from rules.table.games import GM, kind_of
from rules.table.seats import recent_lines
from rules.table.table import Table
from rules.table.track.checks import behind, most_secret, places
from rules.table.track.kinds import CHARACTER, CHECKS, GAME, side_name
from rules.track import NPC, PC
from rules.track.conflict import side_level

_NUMBERS = ("trait_name", "trait", "modifiers")


def _seen_member(member: Json) -> Json:
    seen = picked(member, "id", "name", "secret")
    seen.update(trait_name="", trait=None, modifiers=[])
    if member["secret"] == "none":
        seen.update(picked(member, *_NUMBERS))
    return seen


def _seen_side(side: Json) -> Json:
    members = [_seen_member(m) for m in side["members"] if m["secret"] != "all"]
    is_open = bool(members) and all(member["secret"] == "none" for member in members)
    return {
        "name": side_name(side),
        "members": members,
        "modifiers": side["modifiers"] if is_open else [],
        "situation": side["situation"] and bool(members),
        "opening": (side["known_opening"] or None) if is_open else None,
    }


def seen_conflict(record: Json) -> Json:
    seen = picked(record, "stakes", "rules", "position", "round", "result")
    seen.update(pc=_seen_side(record[PC]), npc=_seen_side(record[NPC]))
    # A hidden member can put the true sliding end further off than the one the players know.
    known = seen[NPC]["opening"]
    is_won = record["result"] == {"winner": PC, "how": "track"}
    if (
        known
        and record["rules"]["ends"] == "sliding"
        and record["position"] >= known
        and not is_won
    ):
        seen[NPC]["opening"] = None
    return seen


def _seen_roll(roll: Json, secret: str) -> Json:
    seen = picked(roll, "name", "face", "level")
    seen["target"] = None
    if secret == "none":
        seen.update(picked(roll, "target", "behind", "help", *_NUMBERS))
    return seen


def _seen_round(table: Table, entry: Json) -> Json:
    """What is secret now is hidden in earlier rounds too."""
    facts, record = entry["facts"], table.records.find(entry["scene"])
    now = {member["id"]: member["secret"] for member in record[NPC]["members"]} if record else {}
    seen = picked(facts, "round", "before", "after", "winner", "crossed")
    seen.update(pc=[_seen_roll(roll, "none") for roll in facts[PC]], npc=[], names=facts["names"])
    if record and "all" in [now.get(roll["id"]) for roll in facts[NPC] if roll["secret"] != "all"]:
        seen["names"] = changed(facts["names"], npc=side_name(record[NPC]))
    for roll in [] if facts["secret_rolls"] else facts[NPC]:
        secret = most_secret(roll["secret"], now.get(roll["id"], "none"))
        if secret != "all":
            # A leader's target counts the helpers, seen or not.
            seen[NPC].append(_seen_roll(roll, "numbers" if facts["led"] else secret))
    # If an unseen member's roll was the best, the seen ones would not add up to the move.
    levels = [side_level([0] + [roll["level"] for roll in seen[side]]) for side in (PC, NPC)]
    if margin(*levels) != facts["after"] - facts["before"]:
        seen[NPC] = []
    return seen


def _seen_check(table: Table, facts: Json) -> Json | None:
    who = facts["roll"]["id"]
    secrets = [member["secret"] for _, _, member in places(table.records, who)]
    sheet = table.records.find(who) if kind_of(who) == CHARACTER else None
    if sheet and sheet["side"] == NPC:
        secrets.append(sheet["secret"])
    secret = most_secret(facts["roll"]["secret"], *secrets)
    if secret == "all" or facts["hide"] == "roll":
        return None
    is_open = secret == "none" and facts["hide"] == "nothing"
    return {
        "roll": _seen_roll(facts["roll"], "none" if is_open else "numbers"),
        "difficulty": facts["difficulty"] if is_open else 0,
    }


def line(table: Table, entry: Json, _seat: str) -> Json | None:
    if entry["kind"] == "track.roll":
        return _seen_round(table, entry)
    if entry["kind"] == "track.check":
        return _seen_check(table, entry["facts"])
    if entry["kind"] in ("track.break_off", "track.let_go"):
        return picked(entry["facts"], "names", "result")
    return None


def _newest(table: Table, scene: str, lines: list[Json]) -> int:
    """The number of the newest entry that stands among `lines`."""
    standing = [line["id"] for line in lines if not line["undone"]][:1]
    return max([0] + [entry["n"] for entry in table.log.scene(scene) if entry["id"] in standing])


def view(table: Table, seat: str) -> Json:
    game = table.records.find(GAME)
    if game is None:
        return {"conflict": None, "log": [], "checks": [], "check_is_latest": False, "sheet": None}
    record = table.records.get(game["scene"])
    sheet = table.records.find(seat) if kind_of(seat) == CHARACTER else None
    if sheet:
        sheet = picked(sheet, "name", "traits", "equipment")
        sheet.update(behind=behind(table.records, seat), ten_fails=game["rules"]["ten_fails"])
    log, checks = recent_lines(table, game["scene"], seat), recent_lines(table, CHECKS, seat)
    return {
        "conflict": record if seat == GM else seen_conflict(record),
        "log": log,
        "checks": checks,
        "check_is_latest": _newest(table, CHECKS, checks) > _newest(table, game["scene"], log),
        "sheet": sheet,
    }
