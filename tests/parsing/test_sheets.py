"""The rows of a sign-up sheet: their answers, repeats and problems."""

import re
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from fluent.syntax import ast, parse

import parsing.sheets
import views
from parsing.sheets import SheetError, SheetProblem, SheetRow, read_sheet
from tests.reference import reference_file

RIGA = ZoneInfo("Europe/Riga")
DEADLINE = datetime(2020, 3, 24, 23, 59, 59, tzinfo=RIGA)
FACULTIES = ("BIF", "EEF", "DITF", "MLĶF")
HEADER = "Name,Faculty,Student ID\n"


def read(content, deadline=DEADLINE):
    content = content.encode() if isinstance(content, str) else content
    return read_sheet(content, zone=RIGA, faculties=FACULTIES, deadline=deadline)


def people(content):
    return [(row.name, row.faculty, row.student_id) for row in read(content).rows]


def problems(content):
    """Also checks that each language words each problem, with exactly its details."""
    with pytest.raises(SheetError) as refusal:
        read(content)
    for problem in refusal.value.problems:
        assert MESSAGES["en"][problem.key] == MESSAGES["lv"][problem.key] == set(problem.details)
    return list(refusal.value.problems)


def keys(content):
    return [problem.key for problem in problems(content)]


def placeholders(language):
    source = (Path(views.__file__).parent / "locales" / language / "sheet.ftl").read_text(encoding="utf-8")
    return {
        message.id.name: {
            part.expression.id.name for part in message.value.elements if isinstance(part, ast.Placeable)
        }
        for message in parse(source).body
        if isinstance(message, ast.Message)
    }


MESSAGES = {language: placeholders(language) for language in ("en", "lv")}


def test_every_problem_has_a_message_in_both_languages_and_no_message_is_spare():
    sources = (
        path.read_text(encoding="utf-8") for path in Path(parsing.sheets.__file__).parent.glob("*.py")
    )
    used = {key for source in sources for key in re.findall(r'"(sheet-[a-z-]+)"', source)}
    assert used == set(MESSAGES["en"])
    assert MESSAGES["en"] == MESSAGES["lv"]


@pytest.mark.parametrize(
    ("name", "repeats"),
    [("google-forms.csv", ()), ("microsoft-forms.xlsx", ()), ("sheets-latvian.csv", (9,))],
)
def test_every_sample_export_gives_the_applicants_of_the_clean_one(name, repeats):
    folder = reference_file("forms")
    clean = (folder / "clean.csv").read_bytes()
    expected = [tuple(line.split(",")) for line in clean.decode().splitlines()[1:]]
    content = (folder / name).read_bytes()

    assert people(content) == people(clean) == expected
    assert read(content).repeats == repeats
    assert not any(row.late for row in read(content).rows)


def test_stray_spaces_invisible_marks_and_letter_case_are_tidied():
    sheet = read(HEADER + " Ilze\u00a0 Kra\u0304sa\u200b\0 , eef ,\t211reb 005 \n")
    assert sheet.rows == (SheetRow(2, "Ilze Krāsa", "EEF", "211REB005", late=False),)


@pytest.mark.parametrize(
    "faculty", ["mlķf", "MLKF", "MLĶF.", "Faculty of Materials Science (MLĶF)", "MLĶF – Materiālzinātne"]
)
def test_a_faculty_is_known_however_it_is_written(faculty):
    assert people(f"{HEADER}Ilze Krāsa,{faculty},") == [("Ilze Krāsa", "MLĶF", None)]


@pytest.mark.parametrize("faculty", ["Law", "EEF / BIF", "not EEF"])
def test_an_unknown_faculty_is_reported_with_the_known_ones(faculty):
    assert problems(f"{HEADER}Ilze Krāsa,{faculty},") == [
        SheetProblem("sheet-unknown-faculty", {"row": 2, "value": faculty, "known": "BIF, EEF, DITF, MLĶF"})
    ]


@pytest.mark.parametrize("answer", ["", "-", "N/A", "nav"])
def test_students_who_give_no_id_do_not_share_one(answer):
    assert people(f"{HEADER}Ilze Krāsa,EEF,{answer}\nUģis Vējš,EEF,{answer}") == [
        ("Ilze Krāsa", "EEF", None),
        ("Uģis Vējš", "EEF", None),
    ]


def test_the_same_id_and_name_is_a_repeat():
    sheet = read(HEADER + "Ilze Krāsa,EEF,211REB005\nUģis Vējš,BIF,\nkrasa ilze,EEF,211reb005")
    assert [(row.row, row.name) for row in sheet.rows] == [(2, "Ilze Krāsa"), (3, "Uģis Vējš")]
    assert sheet.repeats == (4,)


def test_without_an_id_the_same_name_and_faculty_is_a_repeat():
    sheet = read(HEADER + "Ilze Krāsa,EEF,\nIlze Krāsa,BIF,\nILZE KRĀSA,EEF,")
    assert [row.faculty for row in sheet.rows] == ["EEF", "BIF"]
    assert sheet.repeats == (4,)


@pytest.mark.parametrize("ids", [("", "211REB005"), ("211REB005", "")])
def test_an_id_given_in_only_one_of_the_repeats_is_kept(ids):
    content = HEADER + "".join(f"Ilze Krāsa,EEF,{student_id}\n" for student_id in ids)
    assert people(content) == [("Ilze Krāsa", "EEF", "211REB005")]


def test_namesakes_with_different_ids_are_two_students():
    assert len(people(HEADER + "Ilze Krāsa,EEF,211REB005\nIlze Krāsa,EEF,211REB006")) == 2


def test_one_id_under_two_names_is_a_problem():
    details = {
        "row": 3,
        "value": "211REB005",
        "name": "Uģis Vējš",
        "other_row": 2,
        "other_name": "Ilze Krāsa",
    }
    assert problems(HEADER + "Ilze Krāsa,EEF,211REB005\nUģis Vējš,BIF,211REB005") == [
        SheetProblem("sheet-shared-student-id", details)
    ]


def test_all_problems_are_reported_in_the_order_of_their_rows():
    rows = [",EEF,", "12345,,", "U?is V?jš,BIF,", f"Ilze Krāsa,EEF,{'9' * 40}", "Krāsa, Ilze,EEF,211REB005"]
    assert [(problem.details["row"], problem.key) for problem in problems(HEADER + "\n".join(rows))] == [
        (2, "sheet-no-name"),
        (3, "sheet-bad-name"),
        (3, "sheet-no-faculty"),
        (4, "sheet-lost-letters"),
        (5, "sheet-bad-student-id"),
        (6, "sheet-extra-cells"),
    ]


def test_at_most_ten_problems_are_reported():
    assert [problem.details["row"] for problem in problems(HEADER + "Ilze,Law,\n" * 30)] == list(range(2, 12))


def test_a_quoted_value_is_short_and_printable():
    [problem] = problems(f"{HEADER}\x1b[31m{'Ilze' * 100},EEF,")
    assert problem.details["value"].isprintable()
    assert len(problem.details["value"]) == 60
