"""Steps that the tests of the Monitors screens share."""

from playwright.sync_api import expect

from tests.support.browser import load_dice


def press(page, name, *faces):
    load_dice(page, faces)
    within = page.get_by_role("dialog") if page.get_by_role("dialog").count() else page
    within.get_by_role("button", name=name, exact=True).click()


def open_sheet(page, name):
    press(page, name)
    expect(page.get_by_role("dialog")).to_be_visible()


def close_sheet(page, name="Done", *faces):
    press(page, name, *faces)
    expect(page.get_by_role("dialog")).to_have_count(0)


def enter(page, label, text):
    field = page.get_by_label(label, exact=True)
    field.fill(text)
    field.blur()


def tile(page, name):
    return page.locator(".fighter", has_text=name)


def aim(page, name):
    tile(page, name).locator("button.fighter-body").click()


def told(page, words):
    expect(page.locator(".verdict, .outcome")).to_contain_text(words)


def end_turn(page, words, *faces):
    press(page, "End turn", *faces)
    told(page, words)
