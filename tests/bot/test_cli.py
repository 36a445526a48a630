import asyncio
import json
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.cli import EXAMPLE

SHEET = "Timestamp,Name,Faculty\n2027-03-20 10:00,Anna Kalniņa,DTF\n2027-03-25 10:00,Олег Петров,BMF\n"


@pytest.fixture
def beside(harness, cli):
    """Runs a command on the database of the running bot."""

    async def run(*arguments):
        return await asyncio.to_thread(cli, *arguments)

    return run


def test_a_new_tournament_exports_its_commitments_and_no_seed(cli):
    made = cli("new", EXAMPLE)
    exported = json.loads(cli("export", "--format", "json").out)
    assert exported["draw"] | {"commitment": None} == dict.fromkeys(
        ["commitment", "seed", "number", "players", "seeding"]
    )
    assert (exported["phase"], exported["lots"]["seed"], exported["podium"]) == ("applications", None, [])
    assert exported["draw"]["commitment"] in made.out


def test_times_in_the_past_are_accepted_with_a_warning(cli):
    Path("old.toml").write_text(EXAMPLE.read_text(encoding="utf-8").replace("2027", "2020"), encoding="utf-8")
    made = cli("new", "old.toml")
    assert (made.code, "in the past: applications_close" in made.err) == (0, True)


def test_import_leaves_late_rows_out_until_told_and_adds_nobody_twice(cli):
    cli("new", EXAMPLE)
    Path("form.csv").write_text(SHEET, encoding="utf-16")
    assert "Row 3, Олег Петров: came after the deadline" in cli("import", "form.csv").out
    assert "Added 0" in cli("import", "form.csv").out
    assert "Added 1" in cli("import", "form.csv", "--include-late").out
    assert [player["name"] for player in json.loads(cli("export").out)["players"]] == [
        "Anna Kalniņa",
        "Олег Петров",
    ]


def test_an_unfinished_tournament_with_entries_is_replaced_only_when_asked_and_stays_readable(cli):
    cli("new", EXAMPLE)
    Path("form.csv").write_text(SHEET, encoding="utf-8")
    cli("import", "form.csv")
    assert "--replace" in cli("new", EXAMPLE).err
    assert cli("new", EXAMPLE, "--replace").code == 0
    earlier = json.loads(cli("export", "--tournament", 1).out)
    assert (earlier["phase"], len(earlier["players"]), json.loads(cli("export").out)["players"]) == (
        "cancelled",
        1,
        [],
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run"], "NOVUSS_TOKEN is not set"),
        (["new", "nowhere.toml"], "nowhere.toml: No such file"),
        (["import", "."], ".: "),
        (["import", EXAMPLE], "Nothing was imported"),
        (["export", "--format", "pdf"], "Add --out"),
        (["export", "--format", "html"], "Add --out results.html"),
        (["export", "--public"], "draw has not been made"),
        (["export", "--out", "no/folder.json"], "No such file"),
        (["export", "--out", "novuss.db"], "the database itself"),
        (["export", "--tournament", "7"], "no tournament number 7"),
        (["diplomas", "--out", "d.pdf"], "once the final"),
        (["poster", "--out", "p.pdf"], "Start it once"),
        (["verify-draw"], "no draw yet"),
        (["verify-draw", EXAMPLE], "not an export"),
        (["backup", "novuss.db"], "the database itself"),
        (["backup", "no/folder.db"], "folder exists"),
    ],
)
def test_a_failure_names_its_cause_on_standard_error(cli, arguments, cause):
    cli("new", EXAMPLE)
    failed = cli(*arguments)
    assert (failed.code, failed.out) == (1, "")
    assert cause in failed.err


@pytest.mark.parametrize("command", [["export"], ["backup", "copy.db"], ["verify-draw"], ["import", EXAMPLE]])
def test_reading_commands_do_not_make_a_database(cli, command):
    assert "There is no tournament" in cli(*command).err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("name", "value"), [("TOKEN", "secret"), ("ORGANISERS", "@olga"), ("HTTP", "8080"), ("API_URL", "x")]
)
def test_a_bad_deployment_setting_is_named_and_its_value_is_not_repeated(cli, monkeypatch, name, value):
    monkeypatch.delenv(f"NOVUSS_{name}", raising=False)
    Path(".env").write_text(f"NOVUSS_{name}={value}\n")
    failed = cli("run")
    assert f"NOVUSS_{name}" in failed.err
    assert "secret" not in failed.err


async def test_the_draw_is_verified_and_any_tampering_is_found(harness, beside):
    await harness.with_players(7)
    await harness.go_to("26 16:20")
    await harness.say(harness.referee, "/add Late Comer, BIF")
    assert "Verified" in (await beside("verify-draw")).out

    def swap_two(export):
        one, other = (next(r for r in g["standings"] if r["player"] <= 7) for g in export["groups"])
        one["player"], other["player"] = other["player"], one["player"]

    for tamper in (swap_two, lambda e: e["draw"].update(seed="0" * 32), lambda e: e["lots"].update(seed="0")):
        export = json.loads(json.dumps(harness.export))
        tamper(export)
        await asyncio.to_thread(Path("export.json").write_text, json.dumps(export))
        assert "Not verified" in (await beside("verify-draw", "export.json")).err


async def test_every_document_is_written_while_the_bot_runs(harness, beside, tmp_path):
    await harness.playing("ABC")
    await harness.play("A>B A>C B>C A>B")

    async def written(*arguments):
        assert (await beside(*arguments, "--out", "out")).code == 0
        return BytesIO((tmp_path / "out").read_bytes())

    assert len(PdfReader(await written("diplomas")).pages) == 3
    assert "Anna Kalniņa" in PdfReader(await written("export", "--format", "pdf")).pages[0].extract_text()
    assert load_workbook(await written("export", "--format", "xlsx")).sheetnames
    assert "Test Cup" in PdfReader(await written("poster", "--check-in")).pages[0].extract_text()
    assert (await written("bracket")).read(4) == b"\x89PNG"
    assert "Centis Liepa" in (await beside("export", "--format", "csv")).out

    assert b"191REB001" in (await written("export", "--format", "csv")).read()
    for format_ in ("json", "csv", "html"):
        flags = [] if format_ == "html" else ["--public"]
        text = (await written("export", "--format", format_, *flags)).read().decode()
        assert ("Centis Liepa" in text, "191REB" in text) == (True, False)
    public = json.loads((await beside("export", "--public")).out)
    assert {player["telegram_id"] for player in public["players"]} == {None}
    assert "RESULTS" in PdfReader(await written("export", "--public", "--format", "pdf")).pages[
        0
    ].extract_text().replace(" ", "")
    assert "Players" not in load_workbook(await written("export", "--public", "--format", "xlsx")).sheetnames
    assert (await written("export", "--format", "png")).read(4) == b"\x89PNG"


async def test_the_doctor_says_how_to_mend_each_fault(harness, beside, monkeypatch):
    harness.expects_trouble = True
    monkeypatch.setenv("NOVUSS_API_URL", harness.telegram.url)
    monkeypatch.setenv("NOVUSS_TOKEN", harness.telegram.token)
    assert "This computer's clock is" in (await beside("doctor")).err
    monkeypatch.setattr("bot.checks.RealClock", lambda: harness.clock)
    assert "Send /new" in (await beside("doctor")).err
    await harness.create()
    well = await beside("doctor")
    assert (well.code, well.out.count("ok  ")) == (0, 7)
    harness.group.set_rights(can_pin=False)
    assert "right to pin" in (await beside("doctor")).err
    harness.group.kick_bot()
    assert "/here" in (await beside("doctor")).err
    harness.telegram.faults.down = True
    assert "Check the network" in (await beside("doctor")).err
    harness.telegram.faults.down = False
    monkeypatch.setenv("NOVUSS_TOKEN", "123456:hunter2")
    refused = await beside("doctor")
    assert ("@BotFather" in refused.err, "hunter2" in refused.out + refused.err) == (True, False)


def test_an_automatic_rehearsal_reaches_the_podium_and_touches_no_database(cli):
    played = cli("rehearse", "--auto", "--players", 3)
    assert all(text in played.out for text in ("Standings", "Final", "🥉"))
    assert list(Path().iterdir()) == []


async def test_diplomas_are_those_of_the_tournament_that_is_named(harness, beside):
    await harness.playing("AB", name="Spring Cup")
    await harness.play("A>B A>B")
    await harness.create(name="Autumn Cup")
    assert (await beside("diplomas", "--out", "now.pdf")).code == 1
    assert (await beside("diplomas", "--out", "then.pdf", "--tournament", 1)).code == 0
    first = PdfReader("then.pdf").pages[0].extract_text()
    assert ("Spring Cup" in first, "Anna" in first) == (True, True)


async def test_a_club_imports_names_and_categories_and_nothing_else(harness, beside):
    await harness.create(faculties=[], ask_student_id=False, categories=["Women", "Men"])
    await asyncio.to_thread(
        Path("club.csv").write_text,
        "Name,Faculty,Student ID,Category\nIeva Lapsa,Law,191REB001,women\n",
        "utf-8",
    )
    assert "no faculties" in (await beside("import", "club.csv", "--faculty", "Law=Law")).err
    assert "Added 1" in (await beside("import", "club.csv")).out
    (player,) = json.loads((await beside("export")).out)["players"]
    assert (player["faculty"], player["student_id"], player["category"]) == (None, None, "Women")
