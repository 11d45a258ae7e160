"""Monitors played through the real page."""

from monitors_steps import aim, close_sheet, end_turn, enter, open_sheet, press, tile, told
from playwright.sync_api import expect

from tests.support.browser import wait_ready


def test_a_whole_firefight(open_page, assert_accessible):
    page = open_page("#/monitors")
    chances = page.get_by_role("group", name="Chances")
    expect(chances).to_have_text("75% to hit80% past armour60% 1 Wound0% take out")
    assert_accessible(page)
    press(page, "Attack", 15, 5)
    told(page, "a strong hit. Raider 1 rolls 5 against 4 (Armour 7, −3 Penetration): it fails.")
    expect(chances).to_contain_text("60% take out")
    for part in (chances, page.locator(".verdict"), page.get_by_role("button", name="Attack")):
        expect(part).to_be_in_viewport(ratio=1)
    press(page, "Attack", 3, 20)
    told(page, "Raider 1 takes 1 Wound and is out of action.")
    end_turn(page, "Osk’s turn.")

    aim(page, "Skimmer")
    press(page, "Turret")
    press(page, "Attack", 4)
    told(page, "Penetration 10 ignores Armour 8. Skimmer’s Turret takes 1 Wound and is destroyed.")
    end_turn(page, "Raider 2’s turn.")
    press(page, "Attack", 11, 8)
    expect(tile(page, "Vara").get_by_role("img", name="3 of 4 Wounds left")).to_be_visible()
    end_turn(page, "Teel’s turn.")
    press(page, "Attack", 9, 2)
    told(page, "Raider 2 suffers Slow d6.")

    def round_to_the_raider(words, *faces):
        for name in ("Skimmer", "Vara", "Osk"):
            end_turn(page, f"{name}’s turn.")
        end_turn(page, words, *faces)

    round_to_the_raider("Slow d6 rolls 1, but cannot wear off on its first turn.", 1)
    end_turn(page, "Teel’s turn.")
    round_to_the_raider("Slow d6 rolls 4.", 4)
    expect(page.get_by_role("img", name="1–4 stopped by Slow, 5–10 success")).to_be_visible()
    press(page, "Attack", 4)
    told(page, "stopped by Slow 4.")
    end_turn(page, "Teel’s turn.")
    round_to_the_raider("Slow d6 rolls 1 and wears off.", 1)
    expect(tile(page, "Raider 2")).not_to_contain_text("Slow")

    press(page, "Undo")
    expect(tile(page, "Raider 2")).to_contain_text("Slow d6showing 4")
    expect(tile(page, "Osk")).to_contain_text("Their turn")
    page.reload()
    wait_ready(page)
    press(page, "Redo")
    told(page, "wears off")
    expect(page.get_by_text("Round 4", exact=True)).to_be_visible()

    page.get_by_role("link", name="Scene", exact=True).click()
    press(page, "End scene")
    page.get_by_role("link", name="Fight", exact=True).click()
    expect(page.locator(".fighter")).to_have_count(3)
    expect(tile(page, "Vara").get_by_role("img", name="3 of 4 Wounds left")).to_be_visible()
    press(page, "Start fight")
    told(page, "Vara’s turn.")


def test_physical_dice_other_actions_and_corrections(open_page, assert_accessible):
    page = open_page("#/monitors", scheme="dark")
    expect(tile(page, "Vara")).to_be_visible()
    open_sheet(page, "Adjust")
    press(page, "Former police +3")
    page.get_by_role("switch", name="Physical dice").click()
    enter(page, "Difficulty", "hard")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    enter(page, "Difficulty", " −1")
    assert_accessible(page)
    close_sheet(page, "Attack")
    press(page, "Cancel")
    press(page, "Attack")
    press(page, "17", 1)
    told(page, "17 (Ballistics 15, −1 difficulty, +3 Former police): an exceptional hit.")
    told(page, "Raider 1’s armour stops it.")

    press(page, "Undo")
    open_sheet(page, "Other")
    close_sheet(page, "Roll")
    press(page, "9")
    told(page, "Vara rolls 9 against Ballistics 15: succeeds.")
    open_sheet(page, "Other")
    enter(page, "Or an action with no roll", "Takes cover")
    assert_accessible(page)
    close_sheet(page, "Spend")
    expect(page.get_by_text("No actions left")).to_be_visible()
    assert_accessible(page)

    open_sheet(page, "Change Teel")
    enter(page, "Wounds lost, of 3", "3")
    assert_accessible(page)
    close_sheet(page)
    expect(page.get_by_role("log")).to_contain_text("Teel. Wounds lost: 3 (was 0).")
    open_sheet(page, "Lingering effect")
    enter(page, "Name", "Concussion")
    press(page, "d4")
    close_sheet(page, "Add effect")
    expect(tile(page, "Teel")).to_contain_text("Concussion d43 Ticks")
    page.get_by_role("link", name="Scene", exact=True).click()
    expect(page.get_by_role("heading", name="Carried into the next fight")).to_be_visible()
    assert_accessible(page)
    press(page, "Downtime")
    expect(page.get_by_text("Downtime: 3 Ticks pass. Teel is over Concussion.")).to_be_visible()


def test_checks_opposed_rolls_and_house_rules(open_page, assert_accessible):
    page = open_page("#/monitors/opposed")
    for side, value in (("First side", "14"), ("Second side", "9")):
        enter(page.get_by_role("group", name=side), "Attribute", value)
    odds = page.get_by_role("group", name="Odds")
    expect(odds).to_have_text("59%One rolldraw 2%, both fail 17%23%72%Until decided28%")
    press(page, "Roll", 7, 7)
    told(page, "A draw.")
    assert_accessible(page)
    press(page, "Roll again", 14, 12)
    told(page, "First side wins by 14, an astonishing triumph.")
    press(page, "Roll", 2, 2)
    press(page, "Flip a coin", 2)
    told(page, "Second side wins.")

    page.evaluate("location.hash = '#/monitors/rules'")
    enter(page, "Strong above", "5")
    enter(page, "Attribute 1", "Gunplay")
    assert_accessible(page)
    page.evaluate("location.hash = '#/monitors/check'")
    page.get_by_label("Who").select_option(label="Osk")
    expect(page.get_by_role("img", name="1–5 success, 6–11 strong, 12–20 failure")).to_be_visible()
    press(page, "Roll", 6)
    told(page, "Osk rolls 6 against Gunplay 11: a strong success.")
    assert_accessible(page)


def test_a_new_sheet_is_edited_and_rolled_from(open_page, assert_accessible):
    page, name = open_page("#/cast/monitors"), "<b>Zoë 🦎</b>"
    press(page, "New character")
    enter(page, "Name", name)
    enter(page, "Stealth", "23")
    page.get_by_label("Usual effect").select_option("blind")
    press(page, "d10")
    assert_accessible(page)
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_text("Ballistics, Penetration 0: Blind d10")).to_be_visible()
    press(page, "d4")
    press(page, "Slow d4")
    assert_accessible(page)
    press(page, "Stealth 23")
    expect(
        page.get_by_text("88% to succeed against Stealth 23, rolling Slow d4 too")
    ).to_be_visible()
    press(page, "Roll", 3, 20)
    told(page, f"Slow d4 rolls 3. {name} rolls 20 against Stealth 23: an exceptional success.")
    expect(page.get_by_role("log")).to_contain_text(f"{name}. Stealth: 23 (was 10).")
    # From now on a 1 ends the Slow, and so lets a 1 through.
    enter(page, "Difficulty", "-20")
    expect(page.get_by_text("5% to succeed against 3")).to_be_visible()


def test_the_display_follows_and_keeps_secrets(open_page, assert_accessible):
    page = open_page("#/monitors")
    expect(tile(page, "Vara")).to_be_visible()
    open_sheet(page, "Add")
    press(page, "Everything")
    enter(page, "Copies of an enemy", "2")
    assert_accessible(page)
    page.get_by_role("button", name="Sentry drone ×2").click()
    close_sheet(page)
    open_sheet(page, "Change Sentry drone 2")
    enter(page, "Place in the order", "2")
    close_sheet(page)
    end_turn(page, "Sentry drone 2’s hidden turn.")

    display = open_page("#/display", context=page.context)
    display.set_viewport_size({"width": 1280, "height": 720})
    expect(display.get_by_role("heading", name="Raider 1’s turn")).to_be_visible()
    press(page, "Attack", 5, 20)
    told(display, "Something unseen hits Vara. Vara rolls 20 for Armour: it fails.")
    assert "drone" not in display.content()
    assert_accessible(display)

    open_sheet(page, "Change Sentry drone 1")
    assert_accessible(page)
    close_sheet(page, "Reveal all 2")
    told(display, "Sentry drone 2 and Sentry drone 1 appear.")
    expect(tile(display, "Sentry drone 2")).not_to_contain_text("Armour")
