"""What keeps play quick: where the focus goes, and what stays in sight."""

from monitors_steps import close_sheet, enter, open_sheet, press, told
from playwright.sync_api import expect

LONG_NAME = "Captain Maximiliana Oyelaran-Whitcombe"
LANDSCAPE = (740, 360)


def name_it(page, label, name):
    expect(page.get_by_role("textbox", name=label, exact=True)).to_be_focused()
    page.keyboard.type(name + "\n")


def test_whatever_is_added_to_the_cast_is_named_by_just_typing(open_page):
    page = open_page("#/cast")
    press(page, "Player character")
    name_it(page, "Name", "Wil")
    press(page, "Add Trait")
    name_it(page, "Name of Trait 2", "Guile")
    expect(page.get_by_role("group", name="Wil’s Traits")).to_contain_text("Guile")

    page.evaluate("location.hash = '#/cast/monitors'")
    press(page, "New enemy")
    name_it(page, "Name", "Ogre")
    press(page, "Add a weapon")
    name_it(page, "Weapon 2", "Club")
    expect(page.get_by_role("group", name="Club")).to_be_visible()
    expect(page.get_by_role("link", name="Done")).to_be_in_viewport(ratio=1)


def test_a_long_name_hides_neither_the_target_nor_a_result(open_page):
    page = open_page("#/monitors")
    open_sheet(page, "Change Vara")
    page.get_by_role("link", name="Sheet").click()
    page.get_by_role("link", name="Edit").click()
    enter(page, "Name", LONG_NAME)
    page.get_by_role("link", name="Monitors").click()
    expect(page.get_by_role("heading", name=LONG_NAME + " → Raider 1")).to_be_visible()
    expect(page.get_by_text("→ Raider 1")).to_be_in_viewport(ratio=1)
    open_sheet(page, "Adjust")
    expect(page.get_by_role("dialog").get_by_role("button", name="Attack")).to_be_in_viewport(
        ratio=1
    )
    close_sheet(page)

    for name in ("Scene", "Check"):
        tab = page.get_by_role("link", name=name, exact=True)
        tab.press("Enter")
        expect(tab).to_have_attribute("aria-current", "page")
        expect(tab).to_be_focused()

    page.set_viewport_size({"width": LANDSCAPE[0], "height": LANDSCAPE[1]})
    press(page, "Roll", 6)
    told(page, "Success")
    expect(page.locator(".outcome")).to_be_in_viewport(ratio=1)


def test_a_comparison_ends_with_one_tap(open_page):
    page = open_page("#/lab/compare/surprises")
    press(page, "Stop comparing")
    expect(page.get_by_role("button", name="Compare with…")).to_be_visible()


def test_a_long_cast_is_searched_whatever_the_case_and_accents(open_page):
    page = open_page("#/cast")
    press(page, "Player character")
    name_it(page, "Name", "Émile")
    press(page, "Copy")
    expect(page.get_by_role("heading", name="Émile (copy)")).to_be_visible()
    page.get_by_role("link", name="Back to the cast").click()
    for n in range(12):
        sheet = {"name": f"Guard {n}"}
        action = {"do": "run", "command": "track.add_character", "with": {"sheet": sheet}}
        page.evaluate("(action) => brink.python(JSON.stringify(action))", action)
    for typed, name in (
        ("émile (", "Émile (copy)"),
        (" GUARD 7", "Guard 7"),
        ("EMILE (", "(copy)"),
    ):
        page.get_by_label("Find by name").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".columns > *")).to_have_count(1)
        expect(page.locator(".columns")).to_contain_text(name)


def test_the_bare_address_opens_the_game_that_was_last_played(open_page):
    page = open_page("#/monitors")
    press(page, "End turn")
    expect(page.get_by_role("log").get_by_role("listitem")).to_have_count(2)
    expect(open_page("", context=page.context)).to_have_title("Monitors · Brink")
    track = open_page("#/", context=page.context)
    press(track, "Roll")
    expect(track.get_by_role("log")).to_contain_text("R1")
    again = open_page("", context=page.context)
    again.wait_for_timeout(300)
    expect(again).to_have_title("Brink")
