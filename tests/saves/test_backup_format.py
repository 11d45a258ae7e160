"""Backups through the Python API."""

import json
import random
import re
from pathlib import Path

import pytest
from mutations import mutated
from sample_campaigns import FROZEN, Sample, both_games, parcel_in, seeded_dice

from app.monitors import wording as monitors_wording
from app.track import wording as track_wording
from rules.errors import BrinkError
from rules.table import DISPLAY, GM, backup, seats, travel
from rules.table.format import FORMAT

TEXT = both_games().text()


def load(content):
    return backup.loads(content, seeded_dice())


def holds(whole, part):
    """Later releases may add fields, but must keep every one that was stored."""
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], part[name]) for name in part)
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part, strict=True))
    return whole == part


def use_fully(table):
    """Views it, words its log, and undoes and redoes everything."""
    for seat in (GM, DISPLAY):
        seats.view(table, seat)
        for line in seats.lines(table, table.log.held(), seat):
            subject = line["facts"].get("record", line["kind"])
            if subject.startswith(("track", "monitors")):
                wording = track_wording if subject.startswith("track") else monitors_wording
                assert wording.sentence(line)
    game, records = Sample(tag="z", table=table), table.records.held()
    while table.head["undo"]:
        game.do("table.undo")
    while table.head["redo"]:
        game.do("table.redo")
    assert table.records.held() == records


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_frozen_backup_opens_whole(version):
    content = (FROZEN / f"backup-{version}.json").read_bytes()
    stored, table = json.loads(content), load(content)
    assert holds(table.records.held(), stored["records"])
    assert holds(table.log.held(), stored["entries"])
    assert table.head["tally"] == stored["head"]["tally"]
    Sample(tag="y", table=table).answer(4)
    use_fully(table)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_frozen_links_open_whole(version):
    sent = [parcel_in(line) for line in (FROZEN / f"links-{version}.txt").read_text().split()]
    assert [parcel["game"] for parcel in sent] == ["track", "monitors"]
    for parcel in sent:
        assert holds(travel.checked_parcel(parcel)["sheet"], parcel["sheet"])


def test_a_file_that_an_editor_saved_again_loads_the_same():
    pretty = json.dumps(json.loads(TEXT), indent=2, sort_keys=True, ensure_ascii=False)
    resaved = "\ufeff" + pretty.replace("\n", "\r\n")
    for content in (TEXT, resaved, resaved.encode()):
        assert json.loads(backup.dumps(load(content))) == json.loads(TEXT)


def test_the_log_alone_is_enough():
    stored = json.loads(TEXT)
    records = stored.pop("records")
    assert backup.table_of(stored, seeded_dice()).records.held() == records


def first_roll(stored):
    return next(entry for entry in stored["entries"] if entry["kind"] == "track.roll")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda b: b.clear(), "not a Brink backup"),
        (lambda b: b.update(format=FORMAT + 1), "newer release"),
        (lambda b: b.update(entries={}), "entries must be a list"),
        (lambda b: b["entries"].pop(), r"should hold \d+ entries, but has"),
        (lambda b: b["entries"].pop(4), "Entry 5 is missing"),
        (lambda b: b["head"].update(undo=3), "head.undo does not match"),
        (lambda b: b["records"].pop("track.game"), "record track.game is missing"),
        (lambda b: b["records"]["table.campaign"].update(name="X"), "does not match its log"),
        (lambda b: first_roll(b)["dice"][0].update(face=11), "Entry 6 .* not on its die"),
        (lambda b: first_roll(b)["changes"][0]["before"].update(round=5), "does not follow"),
    ],
)
def test_a_bad_backup_is_refused_with_its_cause(damage, cause):
    stored = json.loads(TEXT)
    damage(stored)
    with pytest.raises(BrinkError, match=cause):
        load(json.dumps(stored))


@pytest.mark.parametrize("content", [TEXT[:5000], "", b"\x89PNG\r\n", "[" * 200_000], ids=len)
def test_what_is_not_json_is_refused(content):
    with pytest.raises(BrinkError, match="cut off, damaged or not JSON"):
        load(content)


def test_a_fuzzed_backup_is_refused_or_can_be_played():
    generator, stored, refused = random.Random(4), json.loads(TEXT), 0
    for _ in range(250):
        entries = list(stored["entries"])
        index = generator.randrange(len(entries))
        entries[index] = mutated(entries[index], generator)
        try:
            table = backup.table_of(stored | {"entries": entries}, seeded_dice())
        except BrinkError:
            refused += 1
        else:
            use_fully(table)
    assert 150 < refused < 250


def test_the_example_in_the_docs_runs(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs" / "saves.md").read_text()
    monkeypatch.chdir(tmp_path)
    Path("The Salt Road.brink.json").write_text(TEXT)
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], {})
    assert "The Baron" in capsys.readouterr().out
    table = load(Path("The Salt Road.brink.json").read_bytes())
    assert table.records.all("track.character")[-1][1]["name"] == "Mira"
