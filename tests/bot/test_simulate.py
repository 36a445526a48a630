import json
from collections import Counter
from statistics import fmean

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.simulate import simulate


def run(options):
    app = typer.Typer()
    app.command()(simulate)
    return CliRunner().invoke(app, options.split())


def test_json_holds_every_schedule():
    runs = json.loads(run("--players 8 --tables 2 --groups 2 --seeds 3 --format json").stdout)["runs"]
    assert [len(evening["matches"]) for evening in runs] == [16] * 3
    first, *_, final = runs[0]["matches"]
    assert " ".join(first) == "id stage group players table start end after_groups after_matches division"
    assert (first["stage"], first["group"], first["start"], first["after_groups"]) == ("group", "A", 0, [])
    assert (final["stage"], final["group"], final["after_matches"]) == ("final", None, ["r4-1", "r4-2"])
    assert [m["after_groups"] for m in runs[0]["matches"] if m["stage"] == "playoff"] == [["A", "B"]] * 2


def test_the_table_sets_the_asked_format_beside_the_usual_ones():
    result = run("--players 12 --tables 2 --groups 1 --seeds 1")
    rows = [line.split()[:3] for line in result.stdout.splitlines() if "min" in line]
    assert rows == [["1", "11", "67"], ["2", "5", "34"], ["3", "3", "24"], ["4", "2", "20"]]


def test_too_many_groups_are_reduced_with_a_note_that_leaves_the_json_clean():
    result = run("--players 6 --groups 5 --seeds 1 --format json")
    assert "using 2" in result.stderr
    assert {match["group"] for match in json.loads(result.stdout)["runs"][0]["matches"]} == {"A", "B", None}


def evening(options):
    printed = json.loads(run(f"{options} --seeds 1 --format json").stdout)
    return printed["format"], printed["runs"][0]["matches"]


@pytest.mark.parametrize(
    ("kind", "stages"),
    [
        ("round_robin", {"group": 28}),
        ("knockout", {"playoff": 6, "bronze": 1, "final": 1}),
        ("double_elimination", {"playoff": 7, "losers": 6, "final": 1}),
        ("swiss", {"swiss": 20}),
    ],
)
def test_the_kind_that_is_asked_for_is_played(kind, stages):
    format_, matches = evening(f"--players 8 --kind {kind}")
    assert (format_["kind"], Counter(match["stage"] for match in matches)) == (kind, stages)


def test_the_table_of_a_swiss_compares_numbers_of_rounds():
    table = run("--players 8 --kind swiss --seeds 1").stdout
    rows = [line.split()[:3] for line in table.splitlines() if "min" in line]
    assert rows == [["4", "4", "16"], ["5", "5", "20"], ["6", "6", "24"]]
    assert "Rounds" in table


@pytest.mark.parametrize(
    ("kind", "longer"),
    [("groups", {"group"}), ("swiss", {"swiss"}), ("knockout", {"playoff", "bronze", "final"})],
)
def test_more_sets_lengthen_the_first_stage_or_all_of_a_knock_out(kind, longer):
    def minutes_by_stage(sets):
        _, matches = evening(f"--players 8 --kind {kind} --sets {sets} --spread 0")
        stages = {match["stage"] for match in matches}
        return {s: fmean(m["end"] - m["start"] for m in matches if m["stage"] == s) for s in stages}

    one, five = minutes_by_stage(1), minutes_by_stage(5)
    assert {stage for stage in one if five[stage] > 2 * one[stage]} == longer


@pytest.mark.parametrize(("kind", "minutes"), [("groups", 90), ("swiss", 120)])
def test_with_a_time_limit_a_shorter_format_of_the_same_kind_is_played_and_ends_in_time(kind, minutes):
    _, unlimited = evening(f"--players 16 --kind {kind}")
    format_, limited = evening(f"--players 16 --kind {kind} --minutes {minutes}")
    assert format_["kind"] == kind
    assert len(limited) < len(unlimited)
    assert max(match["end"] for match in limited) <= minutes


def test_with_no_spread_every_set_takes_the_mean_times_the_slowness():
    _, matches = evening("--players 6 --spread 0 --slower 1.5")
    assert {round(match["end"] - match["start"], 1) for match in matches} == {11.1}


def test_a_slow_evening_reaches_its_final_in_time_only_if_the_cuts_are_accepted():
    options = "--players 24 --tables 3 --minutes 170 --slower 1.65"
    (_, uncut), (_, cut) = evening(options), evening(f"{options} --accept-cuts")
    assert cut[-1]["stage"] == "final"
    assert max(match["end"] for match in cut) <= 170 < max(match["end"] for match in uncut)


@pytest.mark.parametrize(("minutes", "late"), [(5, 2), (600, 0)])
def test_with_a_time_limit_the_table_has_one_format_and_counts_the_late_evenings(minutes, late):
    *table, last = run(f"--players 8 --seeds 2 --minutes {minutes}").stdout.splitlines()
    assert sum("min" in line for line in table) == 1
    assert last == f"Evenings that ran past {minutes} minutes: {late} of 2."


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--kind knockout --sets 2", "must be odd"),
        ("--kind round_robin --players 21", "up to 20 players"),
        ("--kind double_elimination --players 129", "up to 128 players"),
        ("--accept-cuts", "give --minutes"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(cli, options, cause):
    refused = cli("simulate", *options.split())
    assert (refused.code, refused.out) == (1, "")
    assert cause in refused.err


@pytest.mark.parametrize(
    "options",
    [
        *("--players 1", "--tables 0", "--groups 0", "--seeds 0", "--format xml"),
        *("--kind ladder", "--sets 0", "--sets 10", "--minutes 0"),
        *("--spread -1", "--slower 0", "--slower nan"),
    ],
)
def test_a_value_out_of_range_is_refused_by_name(options):
    result = run(options)
    assert result.exit_code == 2
    assert options.split()[0].lstrip("-") in result.stderr


def test_a_field_apart_is_played_beside_the_main_field(cli):
    arguments = ("simulate", "--kind", "swiss", "--players", 14, "--apart", 4, "--seeds", 1)
    shown = json.loads(cli(*arguments, "--format", "json").out)
    assert shown["divisions"] == [{"name": "Apart", "format": {"kind": "round_robin"}}]
    assert sum(match["division"] == "Apart" for match in shown["runs"][0]["matches"]) == 6
    assert "Apart: 4 players; round_robin." in cli(*arguments, "--minutes", 120).out
    assert "at least two" in cli("simulate", "--players", 5, "--apart", 4).err
