"""Several campaigns, and their backups."""

import json
import random

from keeping_steps import (
    campaign_ids,
    downloaded,
    expect_text,
    go,
    log_lines,
    pick,
    press,
    put_rows,
    restore,
    stored_rows,
)
from playwright.sync_api import expect
from sample_campaigns import NAME, Sample, both_games, long_campaign, seeded_dice

from rules.table import backup

SMALL_DISK = """{
  const add = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = function (row) {
    if (row.key.endsWith("09")) throw new DOMException("No room", "QuotaExceededError");
    return add.call(this, row);
  };
}"""


def name_field(page):
    return page.get_by_role("main").get_by_label("Name")


def test_create_rename_switch_delete_and_erase(open_page, assert_accessible):
    page = open_page(dice=[6, 7])
    press(page, "Roll")
    go(page, "#/campaigns")
    name_field(page).fill(f" {NAME} ")
    press(page, "New campaign")
    page.get_by_role("dialog").get_by_label("Name").fill("Orbit")
    page.get_by_role("dialog").get_by_role("button", name="Monitors").click()
    press(page, "Start")
    expect_text(page, "Ambush at the docks")

    go(page, "#/campaigns")
    press(page, "Delete Orbit")
    expect(name_field(page)).to_have_value(NAME)
    assert_accessible(page)
    press(page, "Undo")
    expect(name_field(page)).to_have_value("Orbit")
    page.get_by_role("button", name=NAME + " Conflict Track").click()
    expect(log_lines(page).first).to_contain_text("Bud gains 1")

    go(page, "#/campaigns")
    press(page, "Delete Orbit")
    expect_text(page, "Deleted Orbit.")
    page.reload()
    expect(page.get_by_role("button", name="Bring back Orbit")).to_be_visible()
    kept, erased = campaign_ids(page)
    press(page, "Erase for good…", "Erase 1 campaign")
    expect(page.get_by_role("button", name="Bring back Orbit")).to_have_count(0)
    assert campaign_ids(page) == [kept]
    assert not [key for key in stored_rows(page) if erased in key]


def test_a_backup_comes_back_whole_and_only_once(open_page):
    original = both_games().text()
    page = open_page("#/campaigns")
    restore(page, original)
    taken = json.loads(downloaded(page, "Back up"))
    assert taken == json.loads(original) | {"seal": taken["seal"]}

    before = stored_rows(page)
    resaved = "\ufeff" + json.dumps(taken, indent=1, sort_keys=True).replace("\n", "\r\n")
    restore(page, resaved, "already here")
    assert stored_rows(page) == before


def test_restoring_never_takes_play_away(open_page, assert_accessible):
    old, new = (Sample().play_until(length).text() for length in (5, 8))
    other = Sample(tag="b", table=backup.loads(old, seeded_dice(1))).play_until(9).text()
    page = open_page("#/campaigns")
    restore(page, old)
    restore(page, new, "brought up to date")
    assert json.loads(downloaded(page, "Back up"))["records"] == json.loads(new)["records"]

    before = stored_rows(page)
    restore(page, old, "played further on this device")
    assert_accessible(page)
    press(page, "Keep only what is here")
    restore(page, other, "another way in the backup")
    assert stored_rows(page) == before
    press(page, "Add the backup as a copy")
    expect_text(page, "9 actions")
    expect_text(page, "restored copy")
    restore(page, other, "already here")
    after = stored_rows(page)
    assert len(campaign_ids(page)) == 3
    assert all(after[key] == before[key] for key in before if key != "current")


def test_a_backup_replaces_nothing_of_a_damaged_campaign_but_brings_it_back(open_page):
    sample = both_games()
    page = open_page("#/campaigns")
    restore(page, sample.text())
    (key,) = [key for key in stored_rows(page) if key.endswith("/monitors.game")]
    put_rows(page, [{"key": key, "text": "{"}])
    downloaded(page, "Back up")
    expect_text(page, "the backup is not whole")
    press(page, "Campaigns and backups")
    restore(page, sample.text(), "is damaged here")
    press(page, "Add the backup as a copy")
    expect_text(page, "restored copy")
    go(page, "#/monitors")
    expect_text(page, "Limp")
    assert stored_rows(page)[key] == "{"


def test_a_full_disk_or_cancelling_leaves_no_part_of_a_restore(open_page):
    page = open_page("#/campaigns", init=SMALL_DISK)
    expect(name_field(page)).to_be_visible()
    before = stored_rows(page)
    restore(page, Sample().play_until(12).text(), "no room")
    press(page, "Done")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    pick(page, Sample().play_until(1500).text())
    press(page, "Cancel")
    expect_text(page, "Cancelled")
    assert stored_rows(page) == before


def test_a_bad_file_names_its_cause_and_changes_nothing(open_page):
    text = Sample(NAME).play_until(6).text()
    page = open_page("#/campaigns")
    expect(name_field(page)).to_be_visible()
    before = stored_rows(page)
    bad = [
        ("", "It is empty"),
        (b"\x89PNG\r\n", "not UTF-8"),
        ("name,trait\n", "not a JSON file"),
        ("[1, 2]", "not a Brink backup"),
        (text[:-200], "cut off"),
        (text.replace('"format":1', '"format":99'), "newer release"),
        (text.replace('"n": 4,', '"n": 5,'), "Entry 4 is missing"),
        (text.replace('"Barry"', '"Harry"', 1), "does not match its log"),
        (text.replace("\\udd8e", ""), "half of an emoji"),
        (text.replace('"facts": {}', '"facts": ' + "[" * 50_000 + "]" * 50_000), "32 levels"),
    ]
    generator = random.Random(2)
    for at in generator.sample([i for i, letter in enumerate(text) if letter in '{}[]":'], 8):
        bad.append((text[:at] + text[at + 1 :], "Nothing has changed"))
    for content, cause in bad:
        pick(page, content)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(cause)
        press(page, "Done")
    assert stored_rows(page) == before


def test_a_long_backup_keeps_its_seal_when_resaved_and_loses_it_when_changed(open_page):
    page = open_page("#/campaigns")
    restore(page, long_campaign(3, 1100).text())
    taken = json.loads(downloaded(page, "Back up"))
    other = open_page("#/campaigns")
    taken["entries"][1]["below"] = 7
    restore(other, json.dumps(taken), "Entry 2 is damaged")
    press(other, "Done")
    taken["entries"][1]["below"] = 0
    restore(other, json.dumps(taken, sort_keys=True, indent=1))
    assert json.loads(downloaded(other, "Back up")) == taken
