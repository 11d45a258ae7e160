"""The Conflict Track through the real page."""

import re

import pytest
from playwright.sync_api import expect

ARTICLE = [6, 7, 5, 1, 3, 7]
NAME = "<b>Zoë 🦎</b>"


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def press(page, *names):
    for name in names:
        button(page, name).click()


def open_side(page, side):
    page.locator(f"button.side.{side}").click()


def type_in(page, label, text):
    field = page.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Tab")


def expect_track(page, position):
    meter = page.get_by_role("meter", name="Conflict track")
    expect(meter).to_have_attribute("aria-valuenow", str(position))


def odds(page):
    return page.get_by_role("main").get_by_role("group", name="Odds")


def expect_in_sight(page):
    """The track, the dice and the odds are above the dock, with no scrolling."""
    assert page.evaluate("scrollY") == 0
    dock = page.locator(".dock").bounding_box()
    assert dock["y"] + dock["height"] <= page.viewport_size["height"] + 0.5
    for part in (page.get_by_role("meter"), page.locator(".hands"), odds(page)):
        box = part.bounding_box()
        assert box["y"] + box["height"] <= dock["y"] + 0.5


def test_barry_against_bud_to_the_end(open_page, load_dice, wait_ready, assert_accessible):
    page = open_page(dice=ARTICLE)
    expect(odds(page)).to_contain_text(re.compile("26%.*6.7 rounds.*74%"))
    for position in (-1, 3, 6):
        press(page, "Roll")
        expect_track(page, position)
    log = page.get_by_role("log")
    expect(log).to_contain_text(
        "Bud rolls 7 against 6 (Fighting 7, −1 behind): fails. Barry gains 3."
    )
    expect(odds(page)).to_contain_text(re.compile("4%.*3.5 rounds.*96%"))
    expect(page.locator(".side.npc")).to_contain_text("Cannot break off")
    expect(button(page, "Bud breaks off")).to_have_count(0)
    expect_in_sight(page)
    assert_accessible(page)

    press(page, "Undo")
    expect_track(page, 3)
    expect(log.locator("s")).to_contain_text("Bud rolls 7 against 6")
    page.reload()
    wait_ready(page)
    press(page, "Redo")
    expect_track(page, 6)
    expect(log.locator("s")).to_have_count(0)

    load_dice(page, [8, 10])
    press(page, "Roll")
    expect(page.get_by_role("heading", name="Barry wins")).to_be_visible()
    expect(log).to_contain_text("Track: +14.")
    expect(button(page, "Roll")).to_be_disabled()
    press(page, "Rematch")
    expect_track(page, 0)
    press(page, "Bud breaks off")
    expect(log).to_contain_text("Bud breaks off and concedes. Barry wins.")


def test_setting_up(open_page, assert_accessible):
    page = open_page(scheme="dark")
    open_side(page, "pc")
    type_in(page, "Name", f"  {NAME} ")
    type_in(page, "Trait", "12")
    expect(page.get_by_label("Trait", exact=True)).to_have_accessible_description(
        "Must be a whole number from 1 to 9."
    )
    assert_accessible(page)
    type_in(page, "Trait", " ８ ")
    press(page, "Add a +1 modifier")
    type_in(page, "Value of modifier 1", "−1")
    expect(page.get_by_role("dialog").get_by_role("group", name="Odds")).to_contain_text(
        re.compile("50%.*50%")
    )
    press(page, "Remove modifier 1")
    page.keyboard.press("Escape")
    expect(page.locator("button.side.pc")).to_be_focused()
    expect(page.locator(".side.pc .name")).to_have_text(NAME)

    press(page, "Set up", "Sliding")
    type_in(page, "Stakes", "The last seat")
    page.get_by_text("Thresholds", exact=True).click()
    assert_accessible(page)
    press(page, "Remove the threshold at 5", "Done")
    meter = page.get_by_role("meter")
    expect(meter).to_have_attribute("aria-valuemin", "-8")
    expect(meter).to_have_attribute("aria-valuemax", "7")
    expect(meter.locator(".effect")).to_have_text(["−2", "−1", "−1"])
    expect(odds(page)).to_contain_text("73%")
    expect_in_sight(page)


def test_physical_dice_take_one_tap_each_and_survive_a_reload(
    open_page, wait_ready, assert_accessible
):
    page = open_page()
    for side in ("pc", "npc"):
        open_side(page, side)
        page.get_by_role("switch", name="Physical dice").click()
        press(page, "Done")
    press(page, "9", "Back", "6")
    page.keyboard.press("7")
    expect_track(page, -1)
    press(page, "5")
    expect(page.get_by_role("group", name="d10 for Bud")).to_be_visible()
    page.reload()
    wait_ready(page)
    press(page, "1")
    expect_track(page, 3)
    expect_in_sight(page)
    assert_accessible(page)


def test_a_stalemate_is_said(open_page):
    page = open_page()
    for side in ("pc", "npc"):
        open_side(page, side)
        press(page, "Add a −1 modifier")
        type_in(page, "Value of modifier 1", "-8")
        press(page, "Done")
    expect(page.locator(".told")).to_contain_text("neither side can succeed")
    expect(odds(page)).to_contain_text("Stalemate 100%")


def test_a_whole_round_by_keyboard(open_page):
    page = open_page(dice=ARTICLE, size=(1280, 800))
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == "Roll":
            break
    for position in (-1, 3):
        page.keyboard.press("Enter")
        expect_track(page, position)


def test_twelve_a_side_fit_and_have_odds(open_page, assert_accessible):
    page = open_page()
    for side in ("pc", "npc"):
        open_side(page, side)
        for count in range(2, 13):
            press(page, "One more")
            expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(count)
        expect(button(page, "One more")).to_be_disabled()
        press(page, "Done")
    press(page, "Roll")
    expect(page.locator(".hands .die")).to_have_count(24)
    expect(odds(page)).to_have_attribute("aria-busy", "false")
    expect_in_sight(page)
    assert_accessible(page)


def test_a_character_from_sheet_to_check_to_conflict(open_page, assert_accessible):
    page = open_page("#/cast", dice=[7])
    press(page, "Player character")
    type_in(page, "Name", NAME)
    press(page, "Raise Fighting", "Add Item")
    type_in(page, "Name of Item 1", "Sword")
    assert_accessible(page)
    page.get_by_role("link", name="Back to the cast").click()
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    assert_accessible(page)

    press(page, "Fighting 6", re.compile("Make a check"))
    expect(page.locator(".chance")).to_contain_text("6 in 10 · 60%Good 6")
    press(page, "Sword +1")
    expect(page.locator(".chance")).to_contain_text("7 in 10 · 70%")
    press(page, "Roll")
    expect(page.get_by_role("log")).to_contain_text(
        f"{NAME} rolls 7 against 7 (Fighting 6, +1 Sword): succeeds."
    )
    assert_accessible(page)

    page.get_by_role("link", name="Cast").click()
    press(page, "Fighting 6", re.compile("Face Bud"))
    expect(page.locator(".side.pc")).to_contain_text(NAME)

    page.get_by_role("link", name="Cast").click()
    page.get_by_role("link", name=NAME).click()
    press(page, "Delete")
    expect(page.get_by_role("heading", name=NAME)).to_have_count(0)
    press(page, "Undo")
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()


def test_a_new_conflict_keeps_the_old_one(open_page):
    page = open_page(dice=ARTICLE)
    press(page, "Roll", "New")
    expect_track(page, 0)
    press(page, "2 open", re.compile("^Barry against Bud"))
    expect_track(page, -1)


@pytest.mark.parametrize("secret", ["No numbers", "Nothing"])
def test_the_display_follows_live_and_keeps_secrets(open_page, assert_accessible, secret):
    page = open_page(dice=ARTICLE)
    display = open_page("#/display", context=page.context)
    display.set_viewport_size({"width": 1920, "height": 1080})
    expect(odds(display)).to_contain_text("74%")
    page.bring_to_front()
    press(page, "Sliding scale")
    open_side(page, "npc")
    press(page, secret, "Done", "Roll")
    display.bring_to_front()
    expect_track(display, -1)
    shown = display.locator("#app").inner_html()
    assert ("Bud" in shown) == (secret == "No numbers")
    for leak in ("Fighting 7", "Very Good", "to win", "+7", 'valuemax="7"'):
        assert leak not in shown
    assert_accessible(display)


def test_a_double_tap_does_not_land_on_what_appears_under_it(open_page):
    page = open_page()
    open_side(page, "npc")
    press(page, "One more", "One more")
    members = page.get_by_role("dialog").get_by_role("listitem")
    expect(members).to_have_count(3)
    button(page, "Bud leaves").dblclick(delay=100)
    expect(members).to_have_count(2)
    press(page, "Done")
    button(page, "New").dblclick(delay=100)
    expect(button(page, "2 open")).to_be_visible()


def test_a_step_starts_from_what_was_just_typed(open_page):
    page = open_page()
    open_side(page, "pc")
    page.get_by_label("Trait", exact=True).fill("3")
    press(page, "Raise Trait")
    expect(page.locator(".side.pc")).to_contain_text("Fighting 4")


def test_undo_asks_before_it_reveals_a_secret(open_page):
    page = open_page()
    open_side(page, "npc")
    press(page, "No numbers", "Done", "Undo")
    expect(page.get_by_text("would show a secret")).to_be_visible()
    expect(page.locator(".side.npc")).to_contain_text("Numbers hidden")
    press(page, "Undo it")
    expect(page.locator(".side.npc")).not_to_contain_text("Numbers hidden")


def test_a_check_follows_its_roller_and_forgets_them_when_they_go(open_page):
    page = open_page("#/check")
    page.get_by_label("Who rolls").select_option(label="Bud")
    page.get_by_role("link", name="Conflict", exact=True).click()
    open_side(page, "npc")
    press(page, "Raise Trait", "Done")
    page.get_by_role("link", name="Check").click()
    expect(page.locator(".chance")).to_contain_text("8 in 10")
    press(page, "Lower Modifier")
    page.get_by_role("link", name="Conflict", exact=True).click()
    press(page, "New")
    page.get_by_role("link", name="Check").click()
    expect(page.locator(".chance")).to_contain_text("5 in 10")


def test_the_focus_moves_on_when_its_control_goes(open_page):
    page = open_page()
    page.keyboard.press("Tab")
    button(page, "Bud breaks off").press("Enter")
    expect(button(page, "Rematch")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Roll")).to_be_focused()
