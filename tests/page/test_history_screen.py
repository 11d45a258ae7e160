"""History and its Markdown, the dice page and the rules."""

import re

from keeping_steps import downloaded, expect_text, go, press, restore
from playwright.sync_api import expect
from sample_campaigns import NAME, Sample, both_games


def opened_on(open_page, sample, address):
    page = open_page("#/campaigns")
    restore(page, sample.text())
    go(page, address)
    return page


def test_scenes_and_logs_are_paged_and_a_conflict_reopens(open_page, assert_accessible):
    sample = Sample()
    first = sample.conflict
    for number in range(50):
        sample.edit(first, f"Stake {number}", "stakes")
    for _ in range(45):
        sample.do("table.undo")
    for _ in range(22):
        sample.do("track.start")
    page = opened_on(open_page, sample, "#/history")
    expect(page.get_by_role("link", name="Barry against Opponent")).to_have_count(20)
    assert_accessible(page)
    press(page, "Older")
    page.get_by_role("link", name="Barry against Bud").click()
    expect_text(page, "Page 1")
    lines = page.get_by_role("list", name="Log, newest first").get_by_role("listitem")
    expect(lines.first).to_contain_text(re.compile(r"Stake 49.*\(undone\)"))
    assert_accessible(page)
    seen = lines.all_inner_texts()
    press(page, "Older")
    expect(lines.last).to_contain_text("The conflict is set")
    seen += lines.all_inner_texts()
    assert ["(undone)" in line for line in seen] == [True] * 45 + [False] * 6
    press(page, "Play on")
    expect(page.locator("button.side.npc")).to_contain_text("Bud")


def test_the_markdown_has_both_games_and_keeps_text_as_text(open_page):
    page = opened_on(open_page, both_games(), "#/history/monitors")
    expect_text(page, "Ambush at the docks")
    text = downloaded(page, "For the GM")
    assert text.startswith("# The Salt Road\n")
    assert r"## \<b\>Zoë 🦎\</b\> against The Baron (" in text
    assert r"The \*key\* to the vault" in text
    assert NAME not in text
    assert re.search(r"^- ~~Round 2: .*~~ \(undone\)$", text, re.M)
    assert text.index("Barry rolls") < text.index("Spy rolls") < text.index("## Ambush")
    players = downloaded(page, "For players")
    assert "The Baron rolls" in players
    assert "Vara" in players
    assert "Spy" not in players


def test_secrets_leave_the_players_markdown_identical(open_page):
    def exports(trait, hidden_checks):
        sample = Sample()
        npc = sample.character("The Baron", trait, side="npc", secret="numbers", notes=str(trait))
        sample.do("track.start", npc={"character": npc})
        sample.roll()
        for _ in range(hidden_checks):
            sample.do("track.check", who=npc, hide="roll")
        sample.do("track.break_off", conflict=sample.conflict, side="pc")
        page = opened_on(open_page, sample, "#/history")
        return downloaded(page, "For the GM"), downloaded(page, "For players")

    one, other = exports(12, 0), exports(20, 45)
    assert one[0] != other[0]
    assert one[1] == other[1]
    assert "The Baron rolls" in one[1]


def test_the_dice_page_keeps_physical_dice_apart(open_page, assert_accessible):
    sample = Sample().play_until(60)
    for _ in range(50):
        sample.do("track.check", physical=True)
        sample.answer(7)
    page = opened_on(open_page, sample, "#/dice")
    secure, physical = page.locator("section.card").nth(0), page.locator("section.card").nth(1)
    expect(secure).to_contain_text("Nothing unusual")
    expect(physical).to_contain_text("Very uneven")
    physical.get_by_text("The counts").click()
    expect(physical.get_by_role("row", name="7 50 5.0")).to_be_visible()
    assert_accessible(page)


def test_the_rules_credit_both_sources(open_page, assert_accessible):
    page = open_page("#/rules")
    expect_text(page, "Tales from the Rocket House")
    page.get_by_role("navigation", name="Game").get_by_role("link", name="Monitors").click()
    expect_text(page, "Librarians & Leviathans")
    assert_accessible(page)
