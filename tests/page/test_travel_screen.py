"""A character's way from the GM's device to a player's."""

import random
import re

from keeping_steps import expect_text, go, log_lines, press, restore, stored_rows
from playwright.sync_api import expect
from sample_campaigns import FROZEN, NAME, both_games, parcel_in, payload_of

PREFIX = "#/character/"


def cast_address(key):
    return f"#/cast/{key.split('.')[0]}/{key.split(':')[1]}"


def shown_link(page):
    address = page.get_by_role("textbox", name=re.compile("^Link to")).input_value()
    return address.split(PREFIX)[1]


def test_a_sheet_travels_once_and_is_brought_up_to_date(open_page, assert_accessible):
    sample = both_games()
    gm = open_page("#/campaigns")
    restore(gm, sample.text())
    player = open_page("#/character")
    for kind in ("track.character", "monitors.sheet"):
        key, sheet = sample.table.records.all(kind)[0]
        go(gm, cast_address(key))
        press(gm, "Send")
        expect(gm.get_by_role("img", name="QR code for")).to_be_visible()
        assert_accessible(gm)
        payload = shown_link(gm)
        assert "notes" not in parcel_in(payload)["sheet"]
        press(gm, "Done")
        # Or this sheet's Send would stay up while the next game's screens download.
        go(gm, "#/more")
        expect(gm.get_by_role("button", name="Send")).to_be_hidden()

        go(player, PREFIX + payload)
        expect(player.get_by_role("heading", name=sheet["name"])).to_be_visible()
        assert_accessible(player)
        press(player, "Add to my cast")
        expect(player).to_have_url(re.compile("#/cast/"))
        expect(player.get_by_role("button", name="Send")).to_be_visible()
        home = player.url
        go(player, PREFIX + payload + ").")
        expect_text(player, "is already in")

        renamed = parcel_in(payload)
        renamed["sheet"]["name"] = "Renamed"
        go(player, PREFIX + payload_of(renamed))
        expect_text(player, "What differs: name.")
        press(player, "Replace my sheet")
        expect(player).to_have_url(home)
        expect_text(player, "Replaced Renamed")


def test_a_player_who_keeps_only_a_monitors_sheet_finds_it_in_the_cast(open_page):
    payloads = (FROZEN / "links-1.txt").read_text().split()
    (payload,) = [each for each in payloads if parcel_in(each)["game"] == "monitors"]
    page = open_page(PREFIX + payload)
    press(page, "Add to my cast")
    expect(page).to_have_url(re.compile("#/cast/"))
    page.get_by_role("link", name="Cast", exact=True).click()
    expect(page.locator(f'a[href$="~{parcel_in(payload)["origin"]}-01"]')).to_be_visible()
    expect(page.locator('a[href^="#/cast/monitors/"]')).to_have_count(1)
    page.locator('a[href^="#/cast/monitors/"]').click()
    page.get_by_role("button", name="Ballistics").first.click()
    press(page, "Roll")
    expect(log_lines(page).first).to_contain_text("against Ballistics")


def test_a_secret_npc_has_a_link_only_for_another_gm(open_page):
    sample = both_games()
    page = open_page("#/campaigns")
    restore(page, sample.text())
    go(page, cast_address(sample.table.records.all("track.character")[1][0]))
    press(page, "Send")
    expect_text(page, "no link for players")
    page.get_by_role("switch", name="For another GM").click()
    assert parcel_in(shown_link(page))["sheet"]["notes"] == "A vampire"
    press(page, "Done", "Send")
    expect_text(page, "no link for players")


def test_a_bad_link_names_its_cause_and_a_good_one_can_be_pasted(open_page):
    payload = (FROZEN / "links-1.txt").read_text().split()[0]
    parcel = parcel_in(payload)
    bad = [
        (payload[:-9], "cut off"),
        ("%", "cut off"),
        ("A" * 70_000, "longer than"),
        (payload_of(parcel | {"format": 99}), "newer release"),
        (payload_of(parcel | {"sheet": {"name": ""}}), "name cannot be empty"),
        (payload_of({"sheet": " " * 20_000_000}), "larger than the limit"),
    ]
    for at in random.Random(3).sample(range(4, len(payload) - 4), 12):
        bad.append((payload[:at] + payload[at + 1 :], "cut off or mistyped"))
    page = open_page()
    before = stored_rows(page)
    for damaged, cause in bad:
        go(page, "#/character")
        expect_text(page, "Open a character’s link")
        go(page, PREFIX + damaged)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert stored_rows(page) == before
    field = page.get_by_label("Paste the link")
    field.fill(f" https://elsewhere.test/{PREFIX}{payload[:40]} {payload[40:]}")
    press(page, "Open")
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
