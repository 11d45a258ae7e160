"""The odds lab through the real page."""

import csv
import json
import re

import pytest
from known_odds import TRACK
from playwright.sync_api import expect

from rules.odds.lab import ARGUMENTS, QUESTIONS

# A cell cannot be 44 px on a phone. "One conflict" plays any match-up with full-size controls.
CELLS = ".lab-map button"


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def press(page, *names):
    for name in names:
        button(page, name).click()


def answer(page):
    return page.get_by_role("region", name="Answer").and_(page.locator("[aria-busy=false]"))


def cell(page, pc, npc, chance=""):
    return button(page, re.compile(f"^PC Trait {pc}, NPC Trait {npc}: {chance}"))


def go(page, address):
    page.evaluate("(address) => { location.hash = address }", "#/lab/" + address)


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path()


def odds_in_play(page):
    return page.get_by_role("main").get_by_role("group", name="Odds")


def test_a_cell_of_the_heat_map_is_played(open_page, assert_accessible):
    page = open_page("#/lab")
    expect(answer(page).locator(CELLS)).to_have_count(81)
    assert_accessible(page, small_targets=CELLS)
    cell(page, 6, 5, "78 percent").click()
    expect(odds_in_play(page)).to_contain_text("78%")


def test_the_heat_map_and_a_chart_by_keyboard(open_page):
    page = open_page("#/lab/positions")
    chart = answer(page).get_by_role("slider")
    chart.press("ArrowLeft")
    expect(chart).to_have_attribute("aria-valuetext", re.compile("Position −1: PC wins 69.3%"))
    page.get_by_label("Question", exact=True).select_option("grid")
    expect(answer(page).locator(CELLS + "[tabindex='0']")).to_have_count(1)
    cell(page, 1, 1).focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(odds_in_play(page)).to_contain_text("93%")


def test_every_question_draws_a_chart_and_a_table(open_page):
    page = open_page("#/lab", size=(1280, 800))
    addresses = [(q.name, q.title) for q in QUESTIONS]
    addresses += [("compare/" + argument.name, argument.title) for argument in ARGUMENTS]
    # After the comparisons both games have two rule sets, so these are drawn as comparisons.
    addresses += [pair for pair in addresses if pair[0] in ("fair", "length", "opposed", "armour")]
    for address, title in addresses:
        go(page, address)
        expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
        expect(answer(page).locator("figure").first).to_be_visible()
        button(page, "Table").dispatch_event("click")
        expect(answer(page).locator("figure")).to_have_count(0)
        expect(answer(page)).to_contain_text("%")
        button(page, "Chart").dispatch_event("click")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_kind_of_chart_is_accessible(open_page, assert_accessible, scheme):
    page = open_page("#/lab/compare/sliding", scheme=scheme, size=(320, 640))
    expect(answer(page).locator(".lab-map")).to_have_count(3)
    assert_accessible(page, small_targets=CELLS)
    for address, shown in (("length", ".lab-plot"), ("attack", ".lab-meters")):
        go(page, address)
        expect(answer(page).locator(shown).first).to_be_visible()
        assert_accessible(page)
    press(page, "Change these rules")
    expect(button(page, "Add a Wound Die")).to_be_visible()
    assert_accessible(page)


def test_exact_fractions_and_csv(open_page, assert_accessible):
    page = open_page("#/lab/positions")
    rows = list(csv.DictReader(downloaded(page, "Download CSV").read_text().splitlines()))
    assert (len(rows), rows[9]["position"], rows[9]["pc_wins"][:8]) == (19, "0", "0.744587")
    press(page, "Exact")
    expect(page.get_by_role("cell", name=TRACK[0]["pc_wins"], exact=True)).to_be_visible()
    assert_accessible(page)
    assert "'" + TRACK[0]["pc_wins"] in downloaded(page, "Download CSV").read_text()


def test_a_comparison_is_linked_exported_and_adopted(open_page, run_brink, wait_ready):
    page = open_page("#/lab/track")
    press(page, "Lower PC Trait", "Raise PC Trait", "Compare with…", "Sliding")
    rules_file = downloaded(page, "Export")
    assert '\n    "ends": "sliding",\n' in rules_file.read_text()
    printed = run_brink("odds", "track", 8, 7, "--json", "--rules", rules_file).stdout
    assert json.loads(printed)["pc_wins"] == TRACK[8]["pc_wins"]
    press(page, "Done", "Link")
    link = page.get_by_role("textbox", name="Link to this answer").input_value()
    assert link == page.url
    assert link.endswith("#/lab/track/sets=2&b.ends=sliding")

    friend = open_page(link[link.index("#") :])
    expect(answer(friend)).to_contain_text(re.compile(r"74\.5%.*73\.0%"))
    press(friend, "Adopt rules B")
    expect(friend.get_by_text("now plays Conflict Track by these rules")).to_be_visible()
    friend.get_by_role("link", name="Track", exact=True).click()
    friend.reload()
    wait_ready(friend)
    expect(friend.get_by_role("meter")).to_have_attribute("aria-valuemax", "7")


def test_monitors_rules_are_imported_and_adopted(open_page, tmp_path):
    file = tmp_path / "house.json"
    content = {"format": "brink-house-rules", "version": 1, "game": "track", "rules": {}}
    file.write_text(json.dumps(content))
    page = open_page("#/lab/criticals")
    press(page, "Change these rules")
    page.get_by_label("Import").set_input_files(file)
    expect(page.get_by_text("These are Conflict Track house rules")).to_be_visible()
    content |= {"game": "monitors", "rules": {"degrees": "fixed"}}
    file.write_text(json.dumps(content, indent=1), "utf-8-sig", newline="\r\n")
    page.get_by_label("Import").set_input_files(file)
    expect(page.get_by_text("ready to try")).to_be_visible()
    press(page, "Done", "Adopt these rules")
    expect(page.get_by_text("Your campaign plays these")).to_be_visible()
    chart = answer(page).get_by_role("slider")
    expect(chart).to_have_attribute("aria-valuetext", re.compile("Attribute 2: Exceptional 50.0%"))


def test_a_fair_opponent_for_a_party_is_played(open_page):
    page = open_page("#/lab/fair/pc=6&pc_modifier=1")
    expect(page.get_by_text("More settings (1 changed)")).to_be_visible()
    press(page, "Party", "Add a PC", "Lower PC 2", "Done")
    expect(answer(page)).to_contain_text(re.compile(r"Nearest Trait\s*8\s*PC then wins\s*56\.5%"))
    press(page, "Play this conflict")
    expect(odds_in_play(page)).to_contain_text(re.compile("5[67]%"))


def test_a_hidden_trait_is_not_offered(open_page):
    page = open_page()
    page.locator("button.side.npc").click()
    press(page, "Keep in the cast", "Done")
    go(page, "track")

    def offers():
        page.get_by_text("More settings").click()
        press(page, "Groups and your cast")
        expect(button(page, "As in the conflict: Barry")).to_be_visible()
        return button(page, re.compile("^(As in the conflict: Bud|Bud: Fighting 7)")).count()

    assert offers() == 2
    press(page, "Done")
    page.get_by_role("link", name="Track", exact=True).click()
    page.locator("button.side.npc").click()
    page.get_by_text("Secrets and situations").click()
    button(page, "No numbers").first.click()
    press(page, "Done")
    go(page, "track")
    assert offers() == 0


def test_a_played_cell_hides_its_opponent_if_the_campaign_hides_new_ones(open_page):
    page = open_page()
    page.locator("button.side.npc").click()
    page.get_by_text("Secrets and situations").click()
    new_ones = page.get_by_role("group", name="Of a new opponent, players see")
    new_ones.get_by_role("button", name="No numbers").click()
    press(page, "Done")
    go(page, "grid")
    cell(page, 6, 5).click()
    expect(odds_in_play(page)).to_contain_text("78%")
    page.evaluate("location.hash = '#/display'")
    expect(page.get_by_text("The odds are the GM’s secret.")).to_be_visible()


def test_the_conflict_in_play_comes_with_its_modifiers(open_page):
    page = open_page("#/lab/track/pc=6&pc_modifier=2")
    press(page, "Play this conflict")
    expect(odds_in_play(page)).to_contain_text("74%")
    go(page, "fair/pc=3")
    press(page, "Party", "As in the conflict: Hero", "Done")
    expect(button(page, "Clear PC modifier +2")).to_be_visible()
    expect(answer(page)).to_contain_text(re.compile(r"Nearest Trait\s*8"))


def test_a_folded_setting_shows_above_the_next_answer(open_page):
    page = open_page("#/lab/track/pc_modifier=-1")
    page.get_by_label("Question", exact=True).select_option("grid")
    expect(cell(page, 8, 7, "50 percent")).to_be_visible()
    expect(button(page, "Clear PC modifier −1")).to_be_in_viewport()
    press(page, "Clear PC modifier −1")
    expect(cell(page, 8, 7, "74 percent")).to_be_visible()


def test_a_ready_comparison_has_a_finding_and_keeps_its_link(open_page):
    page = open_page("#/lab/compare/surprises")
    expect(answer(page)).to_contain_text("0% of the time with fixed ends, and 7.0% with sliding")
    press(page, "Link")
    link = page.get_by_role("textbox", name="Link to this answer")
    expect(link).to_have_value(re.compile("#/lab/compare/surprises$"))
    go(page, "track/sets=2&b.groups=leader")
    expect(answer(page)).to_contain_text("A and B give the same answer")


def test_the_heat_map_fits_a_phone_sideways_and_with_large_text(open_page):
    page = open_page("#/lab", size=(640, 360))
    expect(cell(page, 9, 9)).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_long_work_shows_progress_and_is_dropped_for_new_inputs(open_page):
    page = open_page("#/lab/groups/pc=2&npc=2&most=12&a.ends=custom&a.pc_end=50&a.npc_end=-50")
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Ends at −50 and +50", "Sliding")
    expect(page.locator("[aria-busy=false] " + CELLS)).to_have_count(144)
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_bad_input_is_explained(open_page):
    page = open_page("#/lab/track/pc=1&npc=1&pc_modifier=-1&npc_modifier=-1")
    expect(answer(page)).to_contain_text("This is a stalemate")
    field = page.get_by_label("PC Trait", exact=True)
    field.fill("12")
    field.press("Tab")
    expect(page.get_by_role("alert")).to_have_text("Must be a whole number from 1 to 9.")
    for address, message in (
        ("track/position=12", "not between"),
        ("grid/a.ends=custom&a.pc_end=51", "pc_end must be a whole number from 1 to 50"),
        ("grid/a.thresholds=%5B%7B%22at", "thresholds must be a list"),
        ("track/pc=%E0%A4%A", "PC Trait must be"),
        ("nothing", "does not have"),
    ):
        go(page, address)
        expect(page.get_by_role("alert").first).to_contain_text(message)


def test_a_comparison_keeps_its_place_while_the_next_is_worked_out(open_page):
    page = open_page("#/lab/grid/sets=2&b.ends=sliding")
    expect(answer(page).locator(".lab-map")).to_have_count(3)
    page.get_by_text("More settings").click()
    before = cell(page, 8, 7).first.get_attribute("aria-label")
    page.evaluate("""() => {
      globalThis.maps = new Set();
      new MutationObserver(() => maps.add(document.querySelectorAll(".lab-map td[title]").length))
        .observe(document.body, { subtree: true, childList: true, attributes: true });
    }""")
    press(page, "Raise PC modifier")
    expect(cell(answer(page), 8, 7).first).not_to_have_attribute("aria-label", before)
    assert page.evaluate("[...maps]") == [3 * 81]
    expect(page.locator(".lab-stale")).to_have_count(0)
