"""Closed tabs, second tabs, failing storage and damaged saves."""

import json

import pytest
from keeping_steps import (
    campaign_ids,
    downloaded,
    expect_text,
    go,
    log_lines,
    press,
    put_rows,
    restore,
    stored_rows,
)
from playwright.sync_api import expect
from sample_campaigns import FROZEN, Sample, seeded_dice

from rules.table import backup
from rules.table.format import FORMAT

TIE = [1, 1]
TAP = """() => [...document.querySelectorAll("button")]
  .find((button) => button.textContent === "Roll").click()"""
DEAF = "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} })"
UNHELPFUL = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
FILLS_UP = """{
  const add = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = function (row) {
    if (globalThis.isFull) throw new DOMException("No room", "QuotaExceededError");
    return add.call(this, row);
  };
}"""
BLOCKED = """for (const name of ["indexedDB", "localStorage"]) {
  const get = () => { throw new DOMException("Denied", "SecurityError") };
  Object.defineProperty(globalThis, name, { get });
}"""


def rounds_in(text):
    table = backup.loads(text, seeded_dice())
    return table.records.get(table.records.get("track.game")["scene"])["round"]


def test_closing_the_tab_right_after_a_tap_keeps_it(open_page):
    page = open_page(dice=TIE)
    for count in (1, 2, 3):
        page.evaluate(TAP)
        page.close()
        page = open_page(context=page.context, dice=TIE)
        expect(log_lines(page).filter(has_text="A tie")).to_have_count(count)


def test_play_that_a_closed_tab_could_not_store_is_stored_at_the_next_visit(open_page):
    page = open_page(dice=TIE * 2, init=FILLS_UP)
    page.evaluate("isFull = true")
    press(page, "Roll", "Roll")
    expect(log_lines(page).filter(has_text="A tie")).to_have_count(2)
    page.close()
    page = open_page(context=page.context)
    expect(log_lines(page).filter(has_text="A tie")).to_have_count(2)
    assert len([key for key in stored_rows(page) if key.startswith("entry/")]) == 4


def test_a_roll_is_kept_by_the_time_it_is_shown(open_page):
    page = open_page(dice=TIE * 2, init=DEAF + ";" + FILLS_UP)
    page.evaluate("isFull = true")
    press(page, "Roll")
    expect(log_lines(page).filter(has_text="A tie")).to_have_count(1)
    # The first tab is never told that it is closing, as in a crash.
    other = open_page(context=page.context)
    expect(log_lines(other).filter(has_text="A tie")).to_have_count(1)
    # Finding its own roll stored, the first tab does not take it for another's.
    page.evaluate("isFull = false")
    press(page, "Roll")
    expect_text(page, "Saving works again")
    expect(log_lines(other).filter(has_text="A tie")).to_have_count(2)


def test_an_open_tab_stores_what_a_closing_one_left(open_page):
    page = open_page(dice=TIE, init=FILLS_UP)
    other = open_page(context=page.context)
    page.evaluate("isFull = true")
    page.evaluate(TAP)
    page.close()
    expect(log_lines(other).filter(has_text="A tie")).to_have_count(1)


def test_an_open_tab_follows_a_write_that_outlived_its_tab(open_page):
    page = open_page(dice=TIE)
    other = open_page(context=page.context)
    page.evaluate("Object.defineProperty(IDBTransaction.prototype, 'oncomplete', { set() {} })")
    press(page, "Roll")
    expect(log_lines(other).filter(has_text="A tie")).to_have_count(1)


def test_a_display_opened_while_storage_was_full_follows_once_there_is_room(open_page):
    page = open_page(dice=TIE * 2, init=FILLS_UP)
    page.evaluate("isFull = true")
    press(page, "Roll")
    display = open_page("#/display", context=page.context, init=FILLS_UP + "isFull = true")
    page.evaluate("isFull = false")
    press(page, "Roll")
    expect(log_lines(display).filter(has_text="A tie")).to_have_count(2)


def test_what_a_closed_tab_left_does_not_bring_back_part_of_an_erased_campaign(open_page):
    page = open_page(dice=TIE, init=FILLS_UP)
    other = open_page("#/campaigns", context=page.context, init=UNHELPFUL)
    (erased,) = campaign_ids(other)
    page.evaluate("isFull = true")
    press(page, "Roll")
    page.close()
    press(other, "Delete My campaign", "Erase for good…", "Erase 1 campaign")
    expect(other.get_by_role("heading", name="Deleted")).to_have_count(0)
    assert not [key for key in stored_rows(open_page(context=other.context)) if erased in key]


def test_a_backup_is_not_restored_underneath_unsaved_play(open_page):
    page = open_page(dice=TIE, init=FILLS_UP)
    page.evaluate("isFull = true")
    press(page, "Roll")
    further = backup.loads(downloaded(page, "Back up"), seeded_dice())
    further.apply({"do": "track.start", "id": "later"})
    page.close()
    page = open_page("#/campaigns", context=page.context, init=FILLS_UP + "isFull = true")
    expect_text(page, "3 actions")
    page.evaluate("isFull = false")
    restore(page, backup.dumps(further), "brought up to date")
    expect_text(page, "4 actions")
    assert backup.loads(downloaded(page, "Back up"), seeded_dice()).head == further.head


def test_two_tabs_follow_each_other_and_a_stale_one_overwrites_nothing(open_page):
    first = open_page(dice=TIE)
    second = open_page(context=first.context, dice=TIE)
    stale = open_page(context=first.context, dice=[5, 1, *TIE], init=DEAF)
    for page, other, count in ((first, second, 1), (second, first, 2)):
        press(page, "Roll")
        expect(log_lines(other).filter(has_text="A tie")).to_have_count(count)
    before = stored_rows(first)
    press(stale, "Roll")
    expect_text(stale, "Another tab moved first")
    assert stored_rows(first) == before
    press(stale, "Roll")
    expect(log_lines(first).filter(has_text="A tie")).to_have_count(3)


def test_full_storage_is_said_and_backed_up_offline_and_caught_up_later(open_page, wait_ready):
    page = open_page(dice=TIE * 4, init=FILLS_UP)
    with page.expect_response(lambda response: "campaigns" in response.url):
        press(page, "Roll")
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(500)
    page.context.set_offline(True)
    page.evaluate("isFull = true")
    press(page, "Roll")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    press(page, "Roll")
    assert rounds_in(downloaded(page, "Back up")) == 3

    page.context.set_offline(False)
    page.evaluate("isFull = false")
    press(page, "Roll")
    expect_text(page, "Saving works again")
    page.reload()
    wait_ready(page)
    expect(log_lines(page).filter(has_text="A tie")).to_have_count(4)


def test_play_goes_on_when_the_browser_itself_runs_out_of_room(open_page, new_context, site_url):
    context = new_context()
    origin = "/".join(site_url.split("/")[:3])
    session = context.new_cdp_session(context.new_page())
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page = open_page(context=context, dice=TIE * 8)
    for count in range(1, 9):
        press(page, "Roll")
        expect(log_lines(page).filter(has_text="A tie")).to_have_count(count)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert rounds_in(downloaded(page, "Back up")) == 8


def test_unsaved_play_survives_another_tab_playing_on(open_page):
    page = open_page(dice=TIE * 2, init=FILLS_UP)
    other = open_page(context=page.context, dice=[5, 1], init=UNHELPFUL)
    page.evaluate("isFull = true")
    press(page, "Roll")
    expect_text(page, "storage is full")
    press(other, "Roll", "New")
    page.evaluate("isFull = false")
    press(page, "Roll")
    expect_text(page, "another tab has played on")
    text = downloaded(page, "Back up")
    assert rounds_in(text) == 2
    go(other, "#/campaigns")
    restore(other, text, "another way in the backup")


def test_with_storage_blocked_a_backup_can_be_restored_played_and_taken(open_page):
    page = open_page("#/campaigns", dice=TIE, init=BLOCKED)
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked")
    restore(page, Sample().play_until(3).text())
    go(page, "#/")
    press(page, "Roll")
    assert rounds_in(downloaded(page, "Back up")) == 2


def rows_of(stored):
    """As docs/saves.md lays them out."""
    values = {"current": "old", "head/old": stored["head"]}
    values |= {f"record/old/{key}": record for key, record in stored["records"].items()}
    rows = [{"key": key, "text": json.dumps(value)} for key, value in values.items()]
    for entry in stored["entries"]:
        rows.append({"key": f"entry/old/{entry['n']:09d}", "text": json.dumps(entry)})
        if entry["scene"]:
            rows[-1]["scene"] = f"old/{entry['scene']}/{entry['n']:09d}"
    return rows


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_the_rows_of_a_frozen_save_open(open_page, version):
    page = open_page("#/rules")
    put_rows(page, rows_of(json.loads((FROZEN / f"backup-{version}.json").read_bytes())))
    go(page, "#/")
    expect_text(page, "Tap the d10 for <b>Zoë 🦎</b>")
    press(page, "4")
    expect(log_lines(page).first).to_contain_text("<b>Zoë 🦎</b> rolls 4")
    go(page, "#/monitors")
    expect_text(page, "Limp")


def test_a_damaged_or_newer_save_is_kept_and_a_copy_rebuilt(open_page, assert_accessible):
    page = open_page("#/rules")
    sample = Sample().play_until(6)
    stored = json.loads(sample.text())
    newer = {"key": "head/old", "text": json.dumps({"format": FORMAT + 1})}
    put_rows(page, [*rows_of(stored), newer])
    go(page, "#/")
    expect(page.get_by_role("alert")).to_contain_text("newer release")
    rescued = json.loads(downloaded(page, "Download it as it is"))
    assert (rescued["format"], rescued["entries"]) == (FORMAT + 1, stored["entries"])

    cut = {"key": f"record/old/{sample.conflict}", "text": '{"stakes":"", "ru'}
    put_rows(page, [*rows_of(stored), cut, {"key": "entry/old/000000006", "text": "{}"}])
    before = stored_rows(page)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    assert_accessible(page)
    rescued = json.loads(downloaded(page, "Download it as it is"))
    assert rescued["records"][sample.conflict] == cut["text"]
    assert stored_rows(page) == before
    press(page, "Rebuild a copy")
    expect_text(page, "rebuilt, with 5 actions")
    expect(log_lines(page).filter(has_text="rolls")).to_have_count(3)
    assert len(campaign_ids(page)) == 2
    assert all(stored_rows(page)[key] == before[key] for key in before if "old" in key)


def test_real_play_asks_for_persistence_and_then_for_a_backup(open_page):
    asks = "navigator.storage.persist = async () => { globalThis.asked = true; return false }"
    page = open_page("#/rules", init=asks)
    put_rows(page, rows_of(json.loads(Sample().play_until(40).text())))
    go(page, "#/")
    page.reload()
    expect_text(page, "may clear your game")
    assert page.evaluate("asked")
    assert json.loads(downloaded(page, "Back up"))["head"]["n"] == 40
    expect(page.get_by_text("may clear your game")).to_have_count(0)
    go(page, "#/campaigns")
    expect_text(page, "Backed up.")
