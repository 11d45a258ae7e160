import csv
import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
from known_odds import CHECK, OPPOSED, TRACK

from brink.odds import main
from rules.odds.lab import ARGUMENTS, QUESTIONS

API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"
SLIDING = {
    "format": "brink-house-rules",
    "version": 1,
    "game": "track",
    "rules": {"ends": "sliding"},
}


@pytest.fixture
def odds(capsys):
    def run(*arguments, status=0):
        try:
            ended = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            ended = stop.code
        printed = capsys.readouterr()
        assert ended == status, printed.err
        if status:
            assert printed.out == ""
            return printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out

    return run


@pytest.mark.parametrize("known", TRACK)
def test_known_conflicts(odds, known):
    sliding = ["--sliding"] * known["sliding"]
    found = odds("track", known["pc"], known["npc"], *sliding, "--from", known["from"], "--json")
    assert (found["pc_wins"], found["expected_rounds"]) == (
        known["pc_wins"],
        known["expected_rounds"],
    )


@pytest.mark.parametrize("known", OPPOSED)
def test_known_opposed_rolls(odds, known):
    found = odds("opposed", known["first"], known["second"], "--json")
    for key in ("first_wins", "second_wins", "draw", "both_fail"):
        assert found[key] == known[key]


@pytest.mark.parametrize("known", CHECK)
def test_known_checks(odds, known):
    die = ["--wound-die", known["wound_die"]] if known["wound_die"] else []
    found = odds("check", known["attribute"], "--modifier", known["modifier"], *die, "--json")
    assert found["success"] == known["success"]


def test_the_grid_from_a_real_process(run_brink):
    grid = json.loads(run_brink("odds", "grid", "--json").stdout)["pc_wins"]
    assert [len(row) for row in grid] == [9] * 9
    assert (grid[7][6], grid[4][4]) == (TRACK[0]["pc_wins"], "1/2")


@pytest.mark.parametrize(
    "asked",
    [
        [q.name, *{"track": [8, 7], "check": [9], "opposed": [9, 4]}.get(q.name, [])]
        for q in QUESTIONS
    ]
    + [["compare", argument.name] for argument in ARGUMENTS],
    ids=str,
)
def test_every_question_in_every_style(odds, asked):
    assert "%" in odds(*asked)
    assert odds(*asked, "--exact").isascii()
    assert "usage" in odds(*asked, "--help")
    rows = list(csv.DictReader(odds(*asked, "--csv").splitlines()))
    assert rows[0].keys() == odds(*asked, "--json").keys()


def test_a_stalemate_is_reported(odds):
    asked = ["track", 1, 1, "--pc-modifier", "−1", "--npc-modifier", -1]
    assert "This is a stalemate" in odds(*asked)
    assert odds(*asked, "--json") == {
        "pc_wins": "0",
        "npc_wins": "0",
        "stalemate": "1",
        "expected_rounds": None,
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_house_rules_as_an_editor_saves_them(odds, tmp_path, encoding):
    file = tmp_path / "house.json"
    file.write_text(json.dumps(SLIDING, indent=2, sort_keys=True), encoding, newline="\r\n")
    assert odds("track", 8, 7, "--rules", file, "--json")["pc_wins"] == TRACK[8]["pc_wins"]
    both = odds("track", 8, 7, "--against", file, "--json")
    assert (both["pc_wins_a"], both["pc_wins_b"]) == (TRACK[0]["pc_wins"], TRACK[8]["pc_wins"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps(SLIDING)[:-9], "is not JSON"),
        ("[" * 50_000, "is not JSON"),
        (" " * 200_000, "at most 100 kB"),
        ("[]", "not a house-rules file"),
        (json.dumps(SLIDING | {"version": 2}), "newer Brink"),
        (json.dumps(SLIDING | {"game": "monitors"}), "Monitors house rules"),
        (json.dumps(SLIDING | {"rules": {"end": "sliding"}}), "rules.end is not a known field"),
        ('{"rules": {}, "rules": {}}', "rules is given twice"),
        (json.dumps(SLIDING | {"rules": {"ends": "standard", "pc_end": 5}}), '"ends": "custom"'),
        ('{"note": "Zoë"}', "not in UTF-8"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_the_cause(odds, tmp_path, content, message):
    file = tmp_path / "house.json"
    file.write_text(content, "cp1252")
    assert message in odds("grid", "--rules", file, status=2)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ("track 8 seven", "NPC Trait must be a whole number"),
        ("track 8", "required: NPC"),
        ("track 8 7 --from 10", "not between"),
        ("track 8 7 --set pc_end=51", "pc_end must be a whole number from 1 to 50"),
        ("track 8 7 --set ten_fails=maybe", "ten_fails must be true or false"),
        ("track 8 7 --sliding --set pc_end=5", "custom ends"),
        ("grid --rules missing.json", "missing.json: No such file"),
        ("grid --json --csv", "not allowed"),
        ("check 10 --wound-die 8", "the Wound Die is d4 or d6"),
        ("grid --set ends", "Give ends a value"),
        ("gird", "must be one of grid"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(odds, asked, message):
    assert message in odds(*asked.split(), status=2)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("TRACK 8 7 --Sliding --FROM=−2", "track 8 7 --sliding --from -2"),
        ("track 9 12 --set Ten-Fails=No", "track 9 12 --set ten_fails=false"),
        ("fair 7 --chance 70%", "fair 7 --chance 70"),
    ],
)
def test_arguments_as_people_type_them(odds, typed, clean):
    assert odds(*typed.split()) == odds(*clean.split())


def test_an_end_in_a_file_counts(odds, tmp_path):
    file = tmp_path / "House.json"
    file.write_text(json.dumps(SLIDING | {"rules": {"pc_end": 5}}))
    assert odds("track", 8, 7, f"--Rules={file}") == odds("track", 8, 7, "--set", "pc_end=5")


def test_a_ready_comparison_is_summed_up_only_under_its_own_rules(odds):
    assert "less often in all 72 uneven match-ups, by up to 8.6" in odds("compare", "sliding")
    assert "match-ups" not in odds("compare", "sliding", "--against-set", "ends=standard")
    assert "50.0% of successes exceptional at Attribute 2, and 5.3% at 19" in odds(
        "compare", "criticals"
    )


def test_the_longest_track(odds):
    ends = ["--set", "pc_end=+50", "--set", "NPC-End = −50"]
    assert odds("track", 6, 6, *ends, "--json")["pc_wins"] == "1/2"


def test_the_documented_python_runs():
    source = API_PAGE.read_text().replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(source, {}, "api.md", str(API_PAGE), 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 10
    assert not result.failed


def test_the_documented_commands_print_what_is_shown(odds):
    page = API_PAGE.read_text()
    examples = re.findall(r"^\$ brink odds (.*)\n((?:(?!\$|```).*\n)*)", page, re.MULTILINE)
    assert examples
    for command, shown in examples:
        printed = odds(*shlex.split(command))
        assert printed == (json.loads(shown) if "--json" in command else shown)
    assert all(f"| `{question.name}" in page for question in QUESTIONS)


def test_help_says_what_each_option_may_be(odds):
    assert "Wound Die: 0, 4, 6, 8, 10, 12" in odds("check", "--help")
    assert "1 to 9, or a group such as 7,6,6" in odds("track", "--help")
