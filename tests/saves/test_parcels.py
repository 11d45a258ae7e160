"""What a character's link carries, and how it is recognised."""

import random

import pytest
from mutations import mutated
from sample_campaigns import Sample, both_games

from app.travel.preview import preview
from rules.errors import BrinkError
from rules.table import travel

RECORDS = both_games().table.records
SENT = [RECORDS.all(kind)[0] for kind in travel.KINDS.values()]


def arrive(game, parcel, new_id):
    command = {"do": parcel["game"] + ".add_character", "with": {"sheet": parcel["sheet"]}}
    key = game.table.apply(command | {"id": travel.arrival_id(new_id, parcel)})["facts"][
        "character"
    ]
    return key, game.get(key)


@pytest.mark.parametrize(("key", "sheet"), SENT)
def test_a_players_link_is_the_same_whatever_the_gm_has_noted(key, sheet):
    noted = sheet | {"notes": "Doomed", "secret_rolls": True, "offer": "poor"}
    assert travel.parcel_of(key, noted) == travel.parcel_of(key, sheet)
    assert travel.parcel_of(key, noted, for_gm=True)["sheet"]["notes"] == "Doomed"
    for secret in ("numbers", "all"):
        assert travel.parcel_of(key, sheet | {"side": "npc", "secret": secret}) is None


@pytest.mark.parametrize(("key", "sheet"), SENT)
def test_a_character_is_known_again_after_a_round_trip_and_a_new_name(key, sheet):
    player, friend = Sample(tag="p"), Sample(tag="q")
    for game in (player, friend):
        game.do("monitors.begin")
    copy = arrive(player, travel.parcel_of(key, sheet), "0m5abcdefghijk")
    second_key, second = arrive(friend, travel.parcel_of(*copy), "0m6abcdefghijk")
    back = travel.checked_parcel(travel.parcel_of(second_key, second | {"name": "Renamed"}))
    assert travel.counterpart(back, RECORDS.all(travel.KINDS[back["game"]])) == (key, sheet)
    assert travel.differences(back, sheet) == ["name"]
    assert travel.merged(back, sheet) == sheet | {"name": "Renamed"}


@pytest.mark.parametrize(("key", "sheet"), SENT)
def test_a_fuzzed_link_is_refused_or_can_be_shown_and_added(key, sheet):
    generator, game, added = random.Random(9), Sample(), 0
    game.do("monitors.begin")
    for number in range(400):
        try:
            parcel = travel.checked_parcel(
                mutated(travel.parcel_of(key, sheet, for_gm=True), generator)
            )
        except BrinkError:
            continue
        preview(parcel["game"], travel.merged(parcel, {}))
        arrived = arrive(game, parcel, f"{number:014d}")
        assert travel.counterpart(parcel, [arrived]) == arrived
        added += 1
    assert 20 < added < 200
