"""The GM's page and the phones, with no browser."""

import json

import pytest
from share_evening import Evening
from share_party import Party, Phone

from app.share import visit
from app.share.messages import CALL, ENDED, NEWS, REVOKED

pytestmark = pytest.mark.micropython


def answered(party, outcome):
    party.world.run(1000)
    assert outcome.is_done
    return outcome.problem


def watch(party):
    party.world.traffic = []
    return party.world.traffic


def forge(party, phone, message):
    party.world.publish(phone.link["address"], CALL, phone.link["key"], json.dumps(message))


def test_a_round_waits_for_each_phone_and_reaches_every_seat():
    party = Party()
    ann, bo = party.phones
    assert sorted(party.page.remote) == [ann.seat, bo.seat]
    party.do("track.roll", conflict=party.conflict)
    party.world.run(100)
    assert len(party.display.visit.view["asks"]) == 2
    assert not party.display.asks
    # Both answer from the same view, and neither is stale.
    first = ann.send("table.answer", ask=ann.asks[0], face=4)
    assert answered(party, bo.send("table.answer", ask=bo.asks[0])) is None
    assert answered(party, first) is None
    [entry] = party.entries("track.roll")
    assert [die["physical"] for die in entry["dice"]] == [True, False, False]
    assert entry["facts"]["pc"][0]["face"] == 4
    assert all(party.agrees_with(phone) for phone in (ann, bo, party.display))


def test_a_phone_that_sleeps_through_a_neighbours_answer_keeps_its_roll():
    party = Party()
    ann, bo = party.phones
    party.do("track.roll", conflict=party.conflict)
    party.world.run(100)
    bo.sleep(1500)
    assert answered(party, ann.send("table.answer", ask=ann.asks[0])) is None
    assert not party.entries("track.roll")
    assert answered(party, bo.send("table.answer", ask=bo.asks[0], face=2)) is None
    assert party.entries("track.roll")[0]["facts"]["pc"][1]["face"] == 2


def test_a_new_die_closes_whatever_would_cover_it():
    party = Party()
    ann, bo = party.phones
    ann.page.sheet = {"sheet": "open"}
    party.do("track.roll", conflict=party.conflict)
    party.world.run(100)
    assert ann.page.sheet is None
    ann.page.sheet = {"sheet": "opened since"}
    answered(party, bo.send("table.answer", ask=bo.asks[0]))
    assert ann.page.sheet


def test_a_seat_acts_only_for_itself():
    party = Party()
    ann, bo = party.phones
    party.do("track.roll", conflict=party.conflict)
    party.world.run(100)
    n = party.page.table.head["n"]
    assert "no longer wanted" in answered(party, ann.send("table.answer", ask=bo.asks[0]))
    assert "your own" in answered(party, ann.check(who=bo.seat))
    assert "Only the GM" in answered(party, ann.send("table.undo"))
    assert "Only the GM" in answered(party, ann.send("track.start"))
    assert "only watch" in answered(party, party.display.check(who=ann.seat))
    assert party.page.table.head["n"] == n


def test_a_replayed_order_does_nothing_even_after_a_reload():
    party = Party()
    traffic = watch(party)
    assert answered(party, party.phones[0].check()) is None
    recorded = [message for message in traffic if message[1] == CALL]
    for _ in range(2):
        for message in recorded:
            party.world.publish(*message)
        party.world.run(500)
        party.reload()
        party.world.run(500)
    assert len(party.entries("track.check")) == 1


def test_replayed_news_cannot_turn_a_phone_back():
    party = Party()
    traffic, ann = watch(party), party.phones[0]
    ann.reload()
    party.world.run(500)
    old = [message for message in traffic if message[1] == NEWS]
    answered(party, ann.check())
    party.page.host.crash()
    seen = ann.visit.view
    for message in old:
        party.world.publish(*message)
    party.world.run(100)
    assert ann.visit.view is seen


@pytest.mark.parametrize("ms", [0, 1, 3, 4, 5, 7, 8, 10, 14, 22, 30])
def test_a_gm_reload_at_any_moment_neither_loses_nor_doubles_an_order(ms):
    party = Party(["Ann"])
    outcome = party.phones[0].check()
    party.world.run(ms)
    party.reload()
    assert answered(party, outcome) is None
    assert len(party.entries("track.check")) == 1


def test_two_tabs_that_both_hear_an_order_apply_it_once():
    party = Party(["Ann"])
    second = party.open_tab()
    party.world.run(500)
    traffic = watch(party)
    assert answered(party, party.phones[0].check()) is None
    party.finish(second.open(party.page.save.campaign))
    for message in [message for message in traffic if message[1] == CALL]:
        party.world.publish(*message)
    party.world.run(500)
    assert len(party.entries("track.check")) == 1


def test_an_order_from_an_old_view_is_refused_with_a_reason():
    party = Party()
    ann, bo = party.phones
    ann.sleep(300)
    late = ann.check()
    party.do("table.edit", record=party.conflict, path=["position"], value=-4)
    assert "moved on" in answered(party, late)
    assert not party.entries("track.check")
    # A neighbour's check, or a secret one, makes nothing stale.
    ann.sleep(300)
    late, prompt = ann.check(), bo.check()
    party.do("track.check", hide="roll")
    assert answered(party, late) is None
    assert answered(party, prompt) is None


def test_a_secret_action_changes_nothing_that_crosses_the_relay():
    def traffic_with(secrets):
        party = Party()
        traffic, start = watch(party), party.world.now
        for _ in range(secrets):
            party.do("track.check", hide="roll")
        party.world.run(start + 1500 - party.world.now)
        party.do("table.edit", record=party.conflict, path=["stakes"], value="The bar")
        party.world.run(1500)
        return sorted(
            [
                (address, json.loads(text)["serial"], text)
                for address, part, _, text in traffic
                if part != CALL
            ]
        )

    assert traffic_with(0)
    assert traffic_with(3) == traffic_with(0)


def test_a_seat_gets_no_other_sheet_and_none_once_it_is_an_npcs():
    party = Party()
    traffic, (ann, bo) = watch(party), party.phones
    party.do("table.insert", record=bo.seat, path=["equipment"], value={"name": "Kris", "value": 1})
    party.world.run(1500)
    assert {address for address, _, _, text in traffic if "Kris" in text} == {bo.link["address"]}
    party.do("table.edit", record=ann.seat, path=["side"], value="npc")
    party.world.run(100)
    assert (ann.visit.view, party.page.remote) == ({}, [bo.seat])
    party.do("table.undo")
    party.world.run(100)
    assert party.agrees_with(ann)
    assert ann.seat in party.page.remote


def test_malformed_calls_and_a_flood_disturb_nobody():
    party = Party()
    traffic, (ann, bo) = watch(party), party.phones
    hello = {"release": "one", "device": "x"}
    order = {"id": "x", "ticket": 0, "footing": "", "command": "table.answer", "arguments": {}}
    bad = [None, 7, "x", [], {}, dict(hello, device=5), dict(hello, more=1), dict(hello, order=[])]
    bad += [dict(hello, order=dict(order, **{name: -1.5})) for name in order]
    for message in bad:
        forge(party, ann, message)
    party.world.run(100)
    assert not [part for _, part, _, _ in traffic if part == NEWS]
    for ticket in range(500):
        forge(party, ann, dict(hello, order=dict(order, ticket=ticket)))
    assert answered(party, bo.check()) is None
    assert 0 < party.sharing.station.channels[ann.seat].ledger["ticket"] < 50
    party.world.run(5000)
    assert answered(party, ann.check()) is None


def test_a_phone_on_another_release_is_told_and_cannot_act():
    party = Party()
    other = Phone(party, party.phones[0].seat, release="two")
    party.world.run(600)
    assert (other.visit.state, other.visit.view) == (visit.FOREIGN, None)
    assert party.sharing.station.channels[other.seat].has_foreign_phone


def test_players_see_that_the_gm_is_away_and_their_moves_wait():
    party = Party()
    ann = party.phones[0]
    seen = ann.visit.view
    party.page.host.crash()
    party.world.run(2500)
    assert ann.visit.state == visit.AWAY
    ann.check()
    ann.reload()
    party.world.run(4000)
    assert (ann.visit.state, ann.visit.view) == (visit.AWAY, seen)
    party.reload()
    party.world.run(600)
    assert ann.visit.state == visit.LIVE
    assert len(party.entries("track.check")) == 1


def test_silence_is_noticed_on_both_sides():
    party = Party()
    party.world.loss = 100
    party.world.run(13_000)
    assert (party.page.remote, party.phones[0].visit.state) == ([], visit.AWAY)
    party.world.loss = 0
    party.world.run(5000)
    assert (len(party.page.remote), party.phones[0].visit.state) == (2, visit.LIVE)


def test_with_the_relay_gone_the_gm_plays_on_and_phones_catch_up():
    party = Party()
    party.world.stop_relay()
    party.world.run(7000)
    assert party.phones[0].visit.state == visit.OFFLINE
    assert "Play on" in party.page.toast["text"]
    assert party.do("track.roll", conflict=party.conflict)["kind"] == "track.roll"
    party.world.is_up = True
    party.world.run(1500)
    assert all(party.agrees_with(phone) for phone in party.phones)
    assert len(party.world.retained) == 3


def test_a_revoked_link_is_dead_even_on_a_phone_that_slept():
    party = Party()
    old = party.phones[0]
    old.sleep(2000)
    outcome = old.check()
    party.finish(party.sharing.revoke(old.seat))
    new = Phone(party, old.seat)
    party.world.run(3000)
    assert (old.visit.state, old.visit.view) == (REVOKED, None)
    assert outcome.problem
    assert not party.entries("track.check")
    assert answered(party, new.check()) is None


def test_ending_clears_the_relay_as_soon_as_it_can_be_reached():
    party = Party()
    party.finish(party.sharing.revoke(party.phones[1].seat))
    for socket in party.page.host.sockets.values():
        socket.drop(5000)
    party.world.run(50)
    party.finish(party.sharing.end())
    assert len(party.world.retained) >= 3
    party.reload()
    party.world.run(1000)
    assert party.world.retained == {}
    assert party.phones[0].visit.state == ENDED
    assert party.sharing.station is None
    assert party.page.preference("resume") == {}
    assert not [k for k in party.rows if party.rows[k] and k.split("/")[0] in ("share", "ledger")]


def test_another_campaign_is_not_shown_to_this_ones_players():
    party = Party()
    ann, first = party.phones[0], party.page.save.campaign
    traffic = watch(party)
    party.page.begin("Top secret", "track")
    outcome = ann.check()
    party.world.run(3000)
    assert (party.page.remote, party.display.visit.state) == ([], visit.AWAY)
    assert not [text for _, _, _, text in traffic if "Top secret" in text]
    party.finish(party.page.open(first))
    assert answered(party, outcome) is None


def test_news_stays_small_however_long_the_campaign():
    party = Party(["Ann"])
    ann, sizes = party.phones[0], []
    for _ in range(6):
        for _ in range(20):
            party.do("track.check")
        party.world.run(100)
        traffic = watch(party)
        answered(party, ann.check())
        sizes.append(max([len(text) for _, part, _, text in traffic if part == NEWS]))
    assert max(sizes) < 800


def test_a_short_bad_evening():
    evening = Evening(seed=5)
    evening.play(300)
    assert evening.settle_and_verify() > 20
