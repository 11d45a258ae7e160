"""A shared table in real browsers, each device a context of its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAN_HOST, WIDE, load_dice, wait_ready
from tests.support.sharing import (
    MOSQUITTO,
    BuiltInRelay,
    Mosquitto,
    button,
    free_port,
    link_of,
    share,
    visit_relay,
)

NAMES = ["Barry", "<b>Zoë 🦎</b>", "Cleo", "Dev"]
# What Chromium logs while a relay is down.
OUTAGE = ["WebSocket connection to", "ERR_CONNECTION_REFUSED"]
# Notes the page's own use of its database.
WATCH_STORAGE = """{
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    globalThis.usedStorage = true;
    return transaction.apply(this, given);
  };
}"""


@pytest.fixture
def built_in(site_folder):
    with BuiltInRelay().start() as relay:
        yield relay


@pytest.fixture
def mosquitto(site_url, tmp_path):
    if not MOSQUITTO:
        pytest.skip("Mosquitto is not installed")
    with Mosquitto(site_url, tmp_path).start() as relay:
        yield relay


def status(page, words):
    expect(page.locator(".share-bar").get_by_role("status")).to_contain_text(words)


def everyone_sees(pages, position, rounds):
    for page in pages:
        expect(
            page.get_by_role("log").get_by_role("listitem").filter(has_text=re.compile(r"^R\d"))
        ).to_have_count(rounds)
        expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", str(position))


def start_round(gm, phones):
    button(gm, "Roll").click()
    for phone in phones:
        expect(phone.get_by_text("Your roll: d10")).to_be_visible()


@pytest.mark.parametrize("kind", ["built_in", "mosquitto"])
def test_a_gm_four_players_and_a_display(kind, request, open_page):
    relay = request.getfixturevalue(kind)
    options = {"url": relay.site, "allow": OUTAGE}
    gm = open_page("#/share", **options)
    share(gm, relay, NAMES[1:])
    links = [link_of(gm, name) for name in NAMES]
    phones = [open_page(link, init=WATCH_STORAGE, **options) for link in links]
    display = open_page(link_of(gm, "Display"), WIDE, **options)
    everyone = [gm, *phones, display]
    expect(gm.get_by_text("Connected", exact=True)).to_have_count(5)
    expect(phones[1].locator(".share-bar strong")).to_have_text(NAMES[1])
    gm.get_by_role("link", name="Play").click()

    # A physical die, two secure ones and one that the GM rolls. Only the GM's page makes dice.
    button(phones[3], "My sheet").click()  # a round turns it back to the conflict
    start_round(gm, phones)
    expect(display.get_by_text("Waiting for")).to_be_visible()
    expect(button(display, "Roll")).to_have_count(0)
    load_dice(gm, [9, 9, 9, 6])
    button(phones[0], "My dice").click()
    button(phones[0], "8").click()
    button(phones[1], "Roll").click()
    button(phones[2], "Roll").click()
    expect(gm.locator(".asking")).to_have_text("Waiting for Dev")
    button(gm, "Roll for them").click()
    everyone_sees(everyone, 2, 1)

    # A roll in progress outlives a phone's reload, the GM's, and the relay's restart.
    start_round(gm, phones[1:])
    phones[1].reload()
    button(phones[1], "Roll").click()
    expect(phones[1].get_by_text("Waiting for")).to_be_visible()
    gm.reload()
    wait_ready(gm)
    button(phones[2], "Roll").click()
    expect(gm.locator(".asking")).not_to_contain_text("Cleo")
    relay.close()
    status(phones[3], "No connection")
    button(phones[3], "Roll").click()
    button(phones[0], "1").click()
    status(phones[3], "your move waits")
    load_dice(gm, [9, 9, 9, 5])
    relay.start()
    everyone_sees(everyone, -2, 2)
    assert not any(phone.evaluate("globalThis.usedStorage") for phone in phones)

    # The relay holds only ciphertext, shrugs off rubbish, and is cleared at the end.
    for _ in range(20):
        if len(kept := visit_relay(relay)) == 5:
            break
    assert len(kept) == 5
    assert not any(word in payload for payload in kept.values() for word in (b"Barry", b"release"))
    rubbish = [b"", b"{}", b"x" * 17_000, *kept.values()]
    topic = next(iter(kept)).removesuffix("kept")
    visit_relay(relay, [(topic + part, each) for part in ("call", "news") for each in rubbish])
    button(gm, "Undo").click()
    everyone_sees(everyone, 2, 2)
    gm.goto(relay.site + "#/share")
    button(gm, "End sharing").click()
    button(gm, "End it").click()
    for page in everyone[1:]:
        expect(page.get_by_role("heading", name="The GM has ended the share")).to_be_visible()
    expect(button(gm, "Share table")).to_be_visible()
    assert visit_relay(relay) == {}


def test_a_monitors_player_takes_their_own_turn_over_plain_http(built_in, open_page):
    url = built_in.site.replace("127.0.0.1", LAN_HOST)
    gm = open_page("#/monitors", url=url)
    expect(button(gm, "Attack")).to_be_visible()
    gm.goto(url + "#/share")
    share(gm, built_in)
    assert gm.get_by_role("textbox", name="Link for Vara").input_value().startswith(url)
    vara = open_page(link_of(gm, "Vara"), url=url)
    assert vara.evaluate("crypto.subtle") is None
    button(gm, "Conflict Track").click()
    expect(gm.get_by_label("Vara", exact=True)).to_contain_text("until the phones show Monitors")
    button(gm, "Monitors").click()
    gm.get_by_role("link", name="Play").click()
    load_dice(gm, [5])
    vara.get_by_role("switch", name="Physical dice").click()
    expect(vara.get_by_role("switch", name="Physical dice")).to_be_checked()
    button(vara, "Attack").click()
    button(vara, "15").click()
    for page in (gm, vara):
        expect(page.locator(".verdict")).to_contain_text("Raider 1 rolls 5")
    button(vara, "End turn").click()
    expect(gm.locator(".verdict")).to_contain_text("Raider 1’s turn")
    expect(button(vara, "Attack")).to_have_count(0)


def test_tabs_an_absent_gm_and_a_revoked_seat(built_in, open_page, assert_accessible):
    gm = open_page("#/share", url=built_in.site)
    expect(button(gm, "Share table")).to_be_visible()
    assert_accessible(gm)
    share(gm, built_in)
    link = link_of(gm, "Barry")
    expect(gm.get_by_role("img", name="QR code for Barry")).to_be_visible()
    expect(gm.get_by_text("open only on this computer")).to_be_visible()
    phone = open_page(link, url=built_in.site)
    status(phone, "Live")
    assert_accessible(gm)
    assert_accessible(phone)

    # The tab in use leads, and the other takes over when it closes.
    second = open_page(url=built_in.site, context=gm.context)
    expect(gm.get_by_text("Another tab is sharing")).to_be_visible()
    expect(phone.locator(".dock")).to_have_text("Waiting for the GM")
    button(phone, "My sheet").click()
    button(phone, "My dice").click()
    button(phone, "Cancel").click()
    expect(button(phone, "Roll a check")).to_be_visible()
    button(phone, "My dice").click()
    button(phone, "3").click()
    expect(phone.get_by_role("log").get_by_role("listitem")).to_contain_text(["Barry rolls 3"])
    second.close()
    expect(gm.get_by_text("Connected", exact=True)).to_be_visible()

    # A frozen phone catches up when it thaws.
    lifecycle = phone.context.new_cdp_session(phone)
    lifecycle.send("Page.setWebLifecycleState", {"state": "frozen"})
    gm.goto(built_in.site + "#/check")
    button(gm, "Roll").click()
    lifecycle.send("Page.setWebLifecycleState", {"state": "active"})
    expect(phone.get_by_role("log").get_by_role("listitem")).to_have_count(2)

    gm.goto("about:blank")
    status(phone, "The GM is away")
    button(phone, "Roll a check").click()
    phone.goto(built_in.site + "#/join")
    phone.reload()
    button(phone, "My sheet").click()
    gm.goto(built_in.site + "#/share")
    expect(phone.get_by_role("log").get_by_role("listitem")).to_have_count(3)

    gm.get_by_text("Show or revoke the link").click()
    button(gm, "Revoke the link for Barry").click()
    button(gm, "Revoke link").click()
    expect(phone.get_by_role("heading", name="The GM has revoked this link")).to_be_visible()
    assert_accessible(phone)
    assert link_of(gm, "Barry") != link

    # The phone's own Brink is its own again.
    phone.get_by_role("link", name="Open my own Brink").click()
    button(phone, "Roll").click()
    expect(phone.get_by_role("log")).to_contain_text("R1")


def test_a_phone_on_another_release_is_told_to_update(built_in, open_page, new_context):
    def older(route):
        page = route.fetch().text()
        route.fulfill(content_type="text/html", body=re.sub(r'("release": ?")', r"\1old", page))

    gm = open_page("#/share", url=built_in.site)
    share(gm, built_in)
    device = new_context(permissions=["local-network-access"])
    device.route(built_in.site, older, times=1)
    phone = open_page(link_of(gm, "Barry"), url=built_in.site, context=device)
    expect(gm.get_by_text("On another release")).to_be_visible()
    button(phone, "Update").click()
    status(phone, "Live")


def test_a_static_site_connects_to_nothing_until_it_has_a_relay(open_page, assert_accessible):
    gm = open_page("#/share")
    sockets = []
    gm.on("websocket", lambda socket: sockets.append(socket.url))
    button(gm, "Share table").click()
    expect(gm.get_by_role("alert")).to_contain_text("no relay of its own")
    gm.get_by_label("Relay address").fill("mqtt://127.0.0.1:1883")
    button(gm, "Share table").click()
    expect(gm.locator(".error")).to_contain_text("starts with wss://")
    expect(gm.get_by_text("best effort")).to_be_visible()
    assert_accessible(gm)
    gm.evaluate("location.hash = '#/join/here/0123456789ab/0123'")
    expect(gm.get_by_text("This link is cut off")).to_be_visible()
    assert sockets == []


def test_a_mistyped_relay_can_be_corrected(open_page):
    gm, address = open_page("#/share", allow=OUTAGE), f"ws://127.0.0.1:{free_port()}"
    button(gm, "Share table").click()
    gm.get_by_label("Relay address").fill(address)
    button(gm, "Share table").click()
    expect(gm.get_by_text("The relay does not answer")).to_be_visible()
    button(gm, "Change relay").click()
    expect(gm.get_by_role("textbox", name="Relay address")).to_have_value(address)
