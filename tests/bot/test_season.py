"""`novuss-bot season`, and the season's files."""

import csv
import json
from io import StringIO
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.cli import EXAMPLE

SEASON = '\n[season]\nname = "2027"\npoints = [10, 6, 1]\nbest = 1\n'
ODD_NAME = "=1+1 <b>Ivo</b> #[x]"


@pytest.fixture
def club(cli):
    example = EXAMPLE.with_name("club.toml").read_text("utf-8")
    Path("club.toml").write_text(example.replace('"Men"', '"Men 60+/70+"') + SEASON, "utf-8")
    assert cli("new", "club.toml").code == 0

    def add(title, text, *arguments):
        Path("stage.csv").write_text(text, "utf-8")
        return cli("season", *arguments, "--add", "stage.csv", "--stage", title)

    add("January", f"Place,Name,Category\n1,Jānis Vītols,Men 60+/70+\n2-3,Anna Egle,women\n2-3,{ODD_NAME},\n")
    cli.add = add
    return cli


def table(cli, *arguments):
    standings = json.loads(cli("season", *arguments).out)["standings"]
    return [(row["place"], row["name"], row["points"]) for row in standings]


def test_the_json_has_one_result_for_each_stage(club):
    added = club.add("February", "Vieta;Vārds\n1;Anna Egle\n7;Janis Vitols\n8;Zane Liepa\n")
    assert "New regulars: Zane Liepa." in added.out
    season = json.loads(club("season").out)
    assert (season["name"], [stage["title"] for stage in season["stages"]]) == (
        "2027",
        ["January", "February"],
    )
    assert season["standings"][0] | {"id": 0} == {
        "id": 0,
        "name": "Anna Egle",
        "place": 1,
        "points": 10,
        "results": [{"place": 2, "points": 6, "counts": False}, {"place": 1, "points": 10, "counts": True}],
    }
    assert season["standings"][-1]["results"][0] is None
    assert {c["name"]: c["standings"][0]["name"] for c in season["categories"]}["Women"] == "Anna Egle"


def test_the_same_title_replaces_a_stage_and_a_faulty_sheet_changes_nothing(club):
    before = table(club)
    for text, cause in (
        ("Place,Name\n1,Ivo\nx,Zane\n", "Row 3"),
        ("Place,Name\n1,Ivo\n2,IVO\n", "two places"),
    ):
        refused = club.add("January", text)
        assert (refused.code, cause in refused.err, table(club)) == (1, True, before)
    assert "Replaced" in club.add("JANUARY", "Place,Name\n1,Zane Liepa\n").out
    assert table(club) == [(1, "Zane Liepa", 10)]


def test_another_season_is_begun_and_read_by_its_name(club):
    assert "the new season 2026" in club.add("May", "Place,Name\n2,Anna Egle\n", "2026").out
    assert table(club, "2026") == [(1, "Anna Egle", 6)]
    assert "Name one of these: 2027, 2026" in club("season", "2025").err


def test_a_name_stays_text_in_every_file(club):
    for kind in ("xlsx", "pdf", "html"):
        assert club("season", "--format", kind, "--out", f"season.{kind}").code == 0
    rows = list(csv.reader(StringIO(club("season", "--format", "csv").out.lstrip("\ufeff"))))
    assert [row[:4] for row in rows[:3]] == [
        ["Place", "Name", "Points", "January"],
        ["1", "Jānis Vītols", "10", "10"],
        ["2–3", f"'{ODD_NAME}", "6", "6"],
    ]
    assert rows[0][-3:] == ["Women: Place", "Women: Points", "Women: January"]
    assert [row[-3:] for row in rows[1:]] == [["", "", ""], ["", "", ""], ["1", "10", "10"]]
    book = load_workbook("season.xlsx")
    assert book.sheetnames == ["Overall", "Men 60+ 70+", "Women", "Stages"]
    assert [cell.data_type for row in book["Overall"] for cell in row if cell.value == ODD_NAME] == ["s"]
    assert ODD_NAME in PdfReader("season.pdf").pages[0].extract_text()
    assert "&lt;b&gt;Ivo" in Path("season.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "belongs to no season"),
        (["--format", "pdf"], "Add --out season.pdf"),
        (["--add", "stage.csv"], "go together"),
        (["2027", "--add", "stage.csv", "--stage", " "], "needs a title"),
        (["2027", "--add", "missing.csv", "--stage", "May"], "No such file"),
    ],
)
def test_a_mistake_is_explained(cli, arguments, cause):
    cli("new", EXAMPLE)
    refused = cli("season", *arguments)
    assert (refused.code, cause in refused.err) == (1, True)
