"""Monitors in clumsy hands and on awkward screens."""

import pytest
from monitors_steps import aim, close_sheet, end_turn, enter, open_sheet, press, tile, told
from playwright.sync_api import expect

from tests.support.browser import load_dice, wait_ready


def reload(page):
    page.reload()
    wait_ready(page)


def test_a_double_tap_spends_one_action_one_turn_and_one_tick(open_page):
    page = open_page("#/monitors")
    load_dice(page, [20, 20])
    page.get_by_role("button", name="Attack").dblclick(delay=60)
    expect(page.get_by_text("1 action left")).to_be_visible()
    page.get_by_role("button", name="End turn").dblclick(delay=60)
    told(page, "Raider 1’s turn.")
    expect(page.get_by_role("log").get_by_role("listitem")).to_have_count(3)
    page.get_by_role("link", name="Scene", exact=True).click()
    page.get_by_role("button", name="End scene").dblclick(delay=60)
    reload(page)
    expect(page.get_by_label("Scene", exact=True)).to_have_value("Scene 2")


def test_a_reload_keeps_the_aim_and_the_attack_whose_dice_are_wanted(open_page):
    page = open_page("#/monitors")
    aim(page, "Skimmer")
    press(page, "Engine")
    press(page, "Flare")
    press(page, "Attack", 20)
    told(page, "misses")
    reload(page)
    expect(page.get_by_role("heading", name="Vara → Skimmer")).to_be_visible()
    expect(page.locator(".pill[aria-pressed=true]")).to_have_text(["Engine", "Flare"])

    aim(page, "Raider 2")
    open_sheet(page, "Adjust")
    page.get_by_role("switch", name="Physical dice").click()
    close_sheet(page, "Attack")
    reload(page)
    aim(page, "Raider 1")
    expect(page.get_by_role("heading", name="Vara → Raider 2")).to_be_visible()
    press(page, "5")
    told(page, "Raider 2 suffers Blind d8.")


def test_a_hidden_attack_stays_hidden_in_the_next_round(open_page):
    page = open_page("#/monitors")
    expect(tile(page, "Vara")).to_be_visible()
    open_sheet(page, "Adjust")
    press(page, "The roll")
    enter(page, "Difficulty", "2")
    expect(page.get_by_role("dialog")).to_contain_text("17 (Ballistics 15, +2 easy task)")
    close_sheet(page)
    for name in ("Raider 1", "Osk", "Raider 2", "Teel", "Skimmer", "Vara"):
        end_turn(page, f"{name}’s turn.")
    expect(page.get_by_text("Hidden roll")).to_be_visible()
    expect(page.get_by_role("group", name="Chances")).to_contain_text("75% to hit")


def test_the_order_is_called_out_and_dice_take_their_rollers_colour(open_page, assert_accessible):
    page = open_page("#/monitors")
    open_sheet(page, "Change Teel")
    press(page, "Reorder all")
    expect(page.get_by_role("heading", name="Turn order")).to_be_visible()
    for name in ("Vara", "Teel", "Raider 2", "2 Teel"):
        press(page, name)
    press(page, "Take Skimmer out of the fight")
    assert_accessible(page)
    close_sheet(page, "Use this order")
    names = ["Vara", "Raider 2", "Raider 1", "Osk", "Teel"]
    expect(page.locator(".fighter")).to_contain_text(names)

    end_turn(page, "Raider 2’s turn.")
    press(page, "Attack", 5, 20)
    expect(page.locator(".verdict .die.npc")).to_have_text("5")
    expect(page.locator(".verdict .die.pc")).to_have_text("20")
    open_sheet(page, "Other")
    press(page, "An opposed roll…")
    expect(page.get_by_label("Second side").locator("option:checked").first).to_have_text("Vara")
    page.get_by_role("link", name="Scene", exact=True).click()
    press(page, "Heal Vara’s Wounds")
    expect(page.get_by_text("Nobody in the cast has a Wound")).to_be_visible()


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_target_and_the_result_stay_in_sight(open_page, size):
    page = open_page("#/monitors", size=size)
    end_turn(page, "Raider 1’s turn.")
    end_turn(page, "Osk’s turn.")
    aim(page, "Skimmer")
    press(page, "Attack", 11, 20)
    told(page, "Hull takes 1 Wound")
    for part in (tile(page, "Skimmer"), page.locator(".verdict strong")):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_a_target_chosen_by_keyboard_leads_on_to_the_weapons(open_page):
    page = open_page("#/monitors")
    tile(page, "Raider 2").locator("button.fighter-body").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Vara → Raider 2")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Carbine")).to_be_focused()


def test_a_tile_that_cannot_be_aimed_at_opens_its_corrections(open_page):
    page = open_page("#/monitors")
    tile(page, "Vara").locator(".fighter-body").click()
    expect(page.get_by_role("dialog", name="Vara")).to_contain_text("Actions used")


def test_a_field_never_goes_on_showing_what_is_not_stored(open_page):
    page = open_page("#/monitors/check")
    difficulty = page.get_by_label("Difficulty", exact=True)
    for typed in ("2", "02", "2"):
        enter(page, "Difficulty", typed)
        expect(difficulty).to_have_value("+2")
    enter(page, "Difficulty", "x")
    press(page, "Roll")
    expect(page.locator(".toast")).to_contain_text("“Difficulty” was not changed.")
    expect(difficulty).to_have_value("+2")

    page.evaluate("location.hash = '#/cast/monitors'")
    page.get_by_role("link", name="Vara").click()
    page.get_by_role("link", name="Edit").click()
    enter(page, "Weapon 1", "")
    press(page, "Remove Carbine")
    expect(page.get_by_label("Weapon 1", exact=True)).to_have_value("Flare")
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    enter(page, "Melee", "x")
    page.get_by_role("link", name="Done").click()
    expect(page.locator(".toast")).to_contain_text(
        "“Melee” was not changed. Must be a whole number"
    )
