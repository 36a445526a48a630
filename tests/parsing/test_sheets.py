"""The rows of a sign-up sheet: their answers and problems. All the people are made up."""

import re
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from fluent.syntax import parse

import parsing.sheets
import views
from parsing.faculties import RTU_FACULTIES, match_faculty
from parsing.sheets import Calendar, SheetError, SheetRow, Wanted, read_sheet
from tests.reference import reference_file
from tests.views.test_catalogues import Contents, messages_in
from tournament.details import clean_student_id

RIGA = ZoneInfo("Europe/Riga")
DEADLINE = datetime(2020, 3, 24, 23, 59, 59, tzinfo=RIGA)
A_YEAR_LATER = DEADLINE.replace(year=2021)
WANTED = {"faculty": Wanted(), "student_id": Wanted(clean=clean_student_id)}
HEADER = "Name,Faculty,Student ID\n"


def read(content, deadline=DEADLINE, now=A_YEAR_LATER, wanted=WANTED):
    content = content.encode() if isinstance(content, str) else content
    return read_sheet(content, wanted, Calendar(RIGA, now, deadline))


def people(content):
    return [
        (row.name, row.answers.get("faculty"), row.answers.get("student_id")) for row in read(content).rows
    ]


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
    source = (Path(views.__file__).parent / "locales" / language / "sheet_import.ftl").read_text(
        encoding="utf-8"
    )
    messages = (
        message for message in messages_in(parse(source).body) if message.id.name.startswith("sheet-")
    )
    return {message.id.name: Contents(message).placeholders for message in messages}


MESSAGES = {language: placeholders(language) for language in ("en", "lv")}


def test_every_problem_has_a_message_in_both_languages_and_no_message_is_spare():
    sources = (path.read_text(encoding="utf-8") for path in Path(parsing.sheets.__file__).parent.glob("*.py"))
    used = {key for source in sources for key in re.findall(r'"(sheet-[a-z-]+)"', source)}
    assert used == {key for key in MESSAGES["en"] if key.startswith("sheet-")}
    assert MESSAGES["en"] == MESSAGES["lv"]


@pytest.mark.parametrize(
    ("name", "repeats"), [("google-forms.csv", 0), ("microsoft-forms.xlsx", 0), ("sheets-latvian.csv", 1)]
)
def test_every_sample_export_gives_the_applicants_of_the_clean_one(name, repeats):
    folder = reference_file("forms")
    clean = (folder / "clean.csv").read_bytes()
    expected = [tuple(line.split(",")) for line in clean.decode().splitlines()[1:]]
    rows = read((folder / name).read_bytes()).rows

    assert people(clean) == expected
    assert [
        (row.name, row.answers.get("faculty").upper(), row.answers.get("student_id")) for row in rows
    ] == expected + expected[:repeats]
    assert all(row.stamp and not row.late for row in rows)


def test_the_sample_spellings_give_their_faculties():
    rows = read((reference_file("sheets") / "faculties.csv").read_bytes()).rows
    assert [match_faculty(row.answers.get("faculty"), RTU_FACULTIES) for row in rows] == [
        *RTU_FACULTIES,
        *["DITEF"] * 3,
    ]


def test_stray_spaces_invisible_marks_and_letter_case_are_tidied():
    sheet = read(HEADER + " Ilze\u00a0 Kra\u0304sa\u200b\0 , eef ,\t211reb 005 \n")
    assert sheet.rows == (SheetRow(2, "Ilze Krāsa", {"faculty": "eef", "student_id": "211REB005"}),)


def test_a_faculty_is_given_as_written_and_may_be_missing():
    assert [
        row.answers.get("faculty") for row in read(f"{HEADER}Ilze Krāsa,Law school,\nUģis Vējš,,").rows
    ] == [
        "Law school",
        None,
    ]


@pytest.mark.parametrize("answer", ["", "-", "N/A", "nav"])
def test_students_who_give_no_id_do_not_share_one(answer):
    assert people(f"{HEADER}Ilze Krāsa,EEF,{answer}\nUģis Vējš,EEF,{answer}") == [
        ("Ilze Krāsa", "EEF", None),
        ("Uģis Vējš", "EEF", None),
    ]


def test_repeats_are_all_kept_in_the_order_of_the_sheet():
    content = HEADER + "Ilze Krāsa,EEF,211REB005\nUģis Vējš,BIF,211REB005\nIlze Krāsa,EEF,211REB005"
    assert [row.row for row in read(content).rows] == [2, 3, 4]


def test_every_filled_row_is_either_read_or_named_as_passed_over():
    rows = [
        "Novuss 2020",
        "Name,Faculty,Note",
        "Ilze Krāsa,EEF,",
        ",,ask Uģis too",
        "---,---,---",
        "Vārds,Fakultāte,Piezīmes",
        "Uģis Vējš,,",
        "Total,2,",
    ]
    sheet = read("\n".join(rows))
    assert [row.row for row in sheet.rows] == [3, 7]
    assert sheet.passed_over == (1, 4, 5, 6, 8)


def test_a_name_of_which_only_question_marks_are_left_is_a_problem():
    assert keys("Name\nIlze Krāsa\n???? ????") == ["sheet-lost-letters"]


def test_all_problems_are_reported_in_the_order_of_their_rows():
    rows = [",EEF,", "12345,,", "U?is V?jš,BIF,", f"Ilze Krāsa,EEF,{'9' * 40}", "Krāsa, Ilze,EEF,211REB005"]
    assert [(problem.details["row"], problem.key) for problem in problems(HEADER + "\n".join(rows))] == [
        (2, "sheet-no-name"),
        (3, "sheet-bad-name"),
        (4, "sheet-lost-letters"),
        (5, "sheet-bad-answer"),
        (6, "sheet-extra-cells"),
    ]


def test_every_bad_row_is_reported():
    assert [problem.details["row"] for problem in problems(HEADER + ",EEF,\n" * 40)] == list(range(2, 42))


def test_a_quoted_value_is_short_and_printable():
    [problem] = problems(f"{HEADER}\x1b[31m{'Ilze' * 100},EEF,")
    assert problem.details["value"].isprintable()
    assert len(problem.details["value"]) == 60
