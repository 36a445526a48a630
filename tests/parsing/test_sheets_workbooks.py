"""XLSX and ZIP files: worksheets, typed cells, and archives that are not what they claim."""

import io
import re
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook

from parsing.sheets import MAX_SHEET_BYTES, SheetProblem
from tests.parsing.test_sheets import keys, people, problems, read

HEADER = ("Name", "Faculty")
ILZE = ("Ilze Krāsa", "EEF")
UGIS = ("Uģis Vējš", "BIF")
FIRST_WORKSHEET = "xl/worksheets/sheet1.xml"


def workbook(hidden=(), **worksheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        worksheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            worksheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def archive(parts, method=zipfile.ZIP_DEFLATED):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", method) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return saved.getvalue()


def edited(part, pattern, replacement):
    """Ilze's workbook, as a program other than openpyxl might have written it."""
    with zipfile.ZipFile(io.BytesIO(workbook(Answers=[HEADER, ILZE]))) as original:
        parts = {name: original.read(name).decode() for name in original.namelist()}
    parts[part], count = re.subn(pattern, replacement, parts[part])
    assert count
    return archive(parts)


def names(content):
    return [row.name for row in read(content).rows]


def test_cells_may_hold_dates_and_numbers():
    rows = [
        ("Timestamp", *HEADER, "Student ID"),
        (datetime.fromisoformat("2020-03-24 23:59:59.600"), *ILZE, 2110005),
        (datetime.fromisoformat("2020-03-25 00:00:00"), *UGIS, 2110006.0),
    ]
    sheet = read(workbook(Answers=rows))
    assert [(row.answers.get("student_id"), row.late) for row in sheet.rows] == [
        ("2110005", False),
        ("2110006", True),
    ]


def test_the_table_may_stand_anywhere_on_the_worksheet_with_notes_beside_it():
    rows = [("Novuss",), (), (None, *HEADER), (None, *ILZE, None, "paid"), (), (None, *UGIS)]
    assert [row.row for row in read(workbook(Answers=rows)).rows] == [4, 6]


def test_excels_escaped_line_break_is_a_space():
    assert people(workbook(Answers=[HEADER, ("Ilze_x000D_\nKrāsa", "EEF")])) == [("Ilze Krāsa", "EEF", None)]


def test_notes_extracts_and_hidden_worksheets_are_passed_over():
    content = workbook(
        Notes=[("Bring a cue",)],
        Referees=[("Name",), ("Vera Lose",)],
        Extract=[HEADER, UGIS],
        Old=[HEADER, ("Vera Lose", "EEF")],
        Answers=[HEADER, ILZE, UGIS],
        hidden=["Old"],
    )
    assert names(content) == ["Ilze Krāsa", "Uģis Vējš"]


def test_two_worksheets_with_different_applicants_are_a_problem():
    assert problems(workbook(Form=[HEADER, ILZE], Paper=[HEADER, UGIS])) == [
        SheetProblem("sheet-rival-worksheets", {"first": "Form", "second": "Paper"})
    ]


def test_a_workbook_with_no_default_style_is_read_without_a_warning():
    assert names(edited("xl/styles.xml", "<cellStyles.*</cellStyles>", "")) == ["Ilze Krāsa"]


def test_a_worksheet_that_claims_one_cell_is_read_whole():
    assert names(edited(FIRST_WORKSHEET, "A1:B2", "A1:A1")) == ["Ilze Krāsa"]


@pytest.mark.parametrize(
    ("pattern", "replacement"), [("A1:B2", "A1:XFD1048576"), ('<row r="2"', '<row r="999999999"')]
)
def test_a_worksheet_that_claims_a_huge_size_is_refused(pattern, replacement):
    assert keys(edited(FIRST_WORKSHEET, pattern, replacement)) == ["sheet-too-long"]


def test_twenty_worksheets_are_the_most():
    copies = {f"Copy {number}": [HEADER, ILZE] for number in range(21)}
    assert keys(workbook(**copies)) == ["sheet-too-many-worksheets"]


def test_a_flood_of_empty_cells_is_refused_before_it_is_parsed():
    flood = f"<row>{'<c/>' * 600_000}</row></sheetData>"
    assert keys(edited(FIRST_WORKSHEET, "</sheetData>", flood)) == ["sheet-too-many-cells"]


def test_a_zip_bomb_is_refused_before_it_is_unpacked():
    assert keys(archive({"xl/workbook.xml": bytes(11 * 1024 * 1024)})) == ["sheet-unpacks-too-large"]


def test_a_part_larger_than_the_archive_claims_is_refused():
    size = 1_000_000
    honest = archive({"xl/workbook.xml": bytes(size)})
    assert keys(honest.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little"))) == ["sheet-damaged"]


def test_xml_entities_are_not_expanded():
    doctype = '<!DOCTYPE worksheet [<!ENTITY a "aaaaaaaaaa">]><worksheet '
    assert keys(edited(FIRST_WORKSHEET, "<worksheet ", doctype)) == ["sheet-damaged"]


def test_a_cut_off_download_is_called_damaged():
    assert keys(workbook(Answers=[HEADER, ILZE])[:2000]) == ["sheet-damaged"]


def test_other_archives_are_named_as_such():
    ods = archive({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, zipfile.ZIP_STORED)
    assert problems(ods) == [SheetProblem("sheet-other-format", {"file_kind": "OpenDocument (ODS)"})]
    assert keys(archive({"word/document.xml": ""})) == ["sheet-archive"]


def test_a_zip_of_one_csv_is_read_as_that_file():
    parts = {"form/Novuss.CSV": "Name\nIlze Krāsa", "__MACOSX/form/._Novuss.CSV": "\0", "readme.txt": "Hello"}
    assert names(archive(parts)) == ["Ilze Krāsa"]


def test_a_zip_of_two_csvs_is_refused():
    assert keys(archive({"a.csv": "Name\nIlze Krāsa", "b.csv": "Name\nUģis Vējš"})) == ["sheet-archive"]


def test_a_zipped_csv_has_the_size_limit_of_a_plain_one():
    assert keys(archive({"Novuss.csv": "a" * (MAX_SHEET_BYTES + 1)})) == ["sheet-too-large"]
