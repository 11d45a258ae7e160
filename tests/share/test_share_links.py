"""Links, relays' addresses and patches."""

import json

import pytest

from app.share import links
from app.share.messages import footing
from app.share.patches import Patcher, patched
from rules.errors import BrinkError

pytestmark = pytest.mark.micropython
ROOM = "0123456789ab"
SEAT = {"address": "ba9876543210", "key": "c0ffee00" * 8}


def steps(relay):
    return links.link(relay, ROOM, SEAT).split("/")[2:]


@pytest.mark.parametrize("relay", ["", "wss://a.example", "wss://me:p~?@a.example:1/x?y=>>>???"])
def test_a_link_carries_its_relay_and_key(relay):
    whole = dict(SEAT, relay=relay, room=ROOM)
    assert links.read_link(steps(relay)) == whole
    assert links.read_link(steps(relay) + [""]) == whole
    assert links.read_link(steps(relay)[:3] + [SEAT["key"].upper() + ")."]) == whole


def test_a_link_cut_off_anywhere_says_so():
    text = "/".join(steps("wss://a.example"))
    for length in range(len(text)):
        with pytest.raises(BrinkError, match="cut off"):
            links.read_link(text[:length].split("/"))


@pytest.mark.parametrize("relay", ["%%", "x", "é", "ff", b"file:///etc".hex()])
def test_a_link_with_a_damaged_relay_says_so(relay):
    with pytest.raises(BrinkError, match="damaged"):
        links.read_link([relay] + steps("")[1:])


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("\ufeff WSS://Relay.Example:8884/Mqtt\r\n", "wss://relay.example:8884/Mqtt"),
        ("relay.example", "wss://relay.example"),
        ("https://Me:Secret@relay.example/", "wss://Me:Secret@relay.example/"),
        ("http://192.168.1.5:9001", "ws://192.168.1.5:9001"),
        ("ws://[::1]", "ws://[::1]"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert links.relay_address(typed, "http://laptop/") == address


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("mqtt://relay.example:1883", "WebSocket address"),
        ("ws://relay.example", "on https"),
        ("wss://", "not an address"),
        ("my relay", "not an address"),
        ("wss://relay.example:99999", "not an address"),
        ("wss://relay.example:port", "not an address"),
        ("wss://" + "a" * 300, "at most"),
    ],
)
def test_a_wrong_address_gets_its_cause(typed, cause):
    with pytest.raises(BrinkError, match=cause):
        links.relay_address(typed, "https://someone.github.io/brink/")


def test_a_patch_turns_any_value_into_any_other():
    values = [None, 3, "x", [], {}, [3], [[3], "x", 3], [None, [3, 4]], {"a": 3}, {"b": 3}]
    values += [{"a": value, "b": [value, 3]} for value in values]
    for old in values:
        for new in values:
            assert patched(old, json.loads(json.dumps(Patcher().patch(old, new)))) == new


def test_a_new_line_does_not_resend_the_log():
    log = [{"id": n, "words": "long " * 50 + str(n)} for n in range(12)]
    patch = Patcher().patch({"log": log}, {"log": [{"id": 99, "words": "new"}] + log[:-1]})
    assert "long" not in json.dumps(patch)


def test_a_footing_is_the_same_on_every_interpreter():
    view = {"game": {"log": [1], "conflict": {"z": [None, True], "é": -3, "a": "Zoë 🦎"}}}
    assert footing(view) == "b0402302af9f7c2a"
