import json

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
    assert " ".join(first) == "id stage group players table start end after_groups after_matches"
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


@pytest.mark.parametrize("options", ["--players 1", "--tables 0", "--groups 0", "--seeds 0", "--format xml"])
def test_a_value_out_of_range_is_refused_by_name(options):
    result = run(options)
    assert result.exit_code == 2
    assert options.split()[0].lstrip("-") in result.stderr
