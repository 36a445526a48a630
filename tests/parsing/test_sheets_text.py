"""CSV and TSV files: separators, encodings, and files that are something else."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsing.sheets import MAX_SHEET_BYTES, SheetError, SheetProblem
from tests.parsing.test_sheets import HEADER, keys, people, problems, read

ILZE = [("Ilze Krāsa", "EEF", None)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " , "])
@pytest.mark.parametrize("quote", ["", '"'])
def test_any_usual_separator_and_line_end_is_read(quote, separator, line_end):
    rows = [("Name", "Faculty"), ("Ilze Krāsa", "EEF")]
    assert people(line_end.join(separator.join(quote + cell + quote for cell in row) for row in rows)) == ILZE


def test_commas_in_the_cells_do_not_hide_the_semicolons_between_them():
    assert people("Vārds, uzvārds;Fakultāte;Kija, ripa, citi\nIlze Krāsa;EEF;jā, jā, nē") == ILZE


def test_a_line_that_names_the_separator_is_not_a_row():
    assert [row.row for row in read("\ufeffsep=;\r\nName;Faculty\r\nIlze Krāsa;EEF").rows] == [2]


def test_a_line_break_in_a_cell_does_not_start_a_row():
    sheet = read('Name,Faculty\n"Ilze\nKrāsa",EEF\nUģis Vējš,BIF')
    assert [(row.row, row.name) for row in sheet.rows] == [(2, "Ilze Krāsa"), (3, "Uģis Vējš")]


def test_an_unclosed_quote_does_not_swallow_the_rows_below():
    assert problems('Name,Faculty,Note\nIlze Krāsa,EEF,"hello\nUģis Vējš,BIF,') == [
        SheetProblem("sheet-broken-quotes", {"row": 2})
    ]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_or_without_a_byte_order_mark(encoding, mark):
    content = f"{mark}Имя\tФакультет\r\nUģis Vējš\tBIF\r\nВера Лось\tEEF\r\n".encode(encoding)
    assert people(content) == [("Uģis Vējš", "BIF", None), ("Вера Лось", "EEF", None)]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1257") for name in ("Ilze Krāsa", "Žanis Ķēniņš", "Ēriks Ozols", "Rūta Žukė")),
        *((name, "cp1251") for name in ("Вера Лось", "Ян Ли")),
        ("Žanis Ķēniņš", "cp775"),
        ("Вера Лось", "cp866"),
    ],
)
def test_one_name_is_enough_to_tell_the_code_page(name, encoding):
    assert people(f"Name;Faculty\r\n{name};EEF\r\n".encode(encoding)) == [(name, "EEF", None)]


def test_a_name_that_two_encodings_in_one_file_have_garbled_is_refused():
    content = f"{HEADER}Uģis Vējš,BIF,\n".encode() + "Ilze Krāsa,EEF,".encode("cp1257")
    assert keys(content) == ["sheet-lost-letters"]


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(8), "sheet-old-excel"),
        (b"%PDF-1.7\n", "sheet-other-format"),
        (b"\n<!DOCTYPE html><title>Sign in</title>", "sheet-other-format"),
        (bytes(range(256)), "sheet-not-a-table"),
    ],
    ids=["XLS", "PDF", "a web page", "binary"],
)
def test_other_kinds_of_file_are_named_as_such(content, key):
    assert keys(content) == [key]


def test_an_oversized_file_is_refused():
    assert keys(b"a" * (MAX_SHEET_BYTES + 1)) == ["sheet-too-large"]


def test_two_thousand_rows_are_the_most():
    content = HEADER + "".join(f"Ilze {number},EEF,\n" for number in range(2000))
    assert len(read(content).rows) == 2000
    assert keys(content + "Uģis Vējš,BIF,") == keys(content * 20) == ["sheet-too-many-rows"]


def test_endless_empty_rows_are_refused():
    assert keys(HEADER + "\n" * 1_000_000) == ["sheet-too-long"]


def test_the_workbook_library_is_not_loaded_until_a_workbook_comes():
    check = "import sys, parsing.sheets; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@given(st.binary() | st.text().map(lambda text: f"Timestamp,{HEADER}{text}".encode()))
def test_any_bytes_give_applicants_or_problems(content):
    try:
        outcome = read(content).rows
    except SheetError as refusal:
        outcome = refusal.problems
    assert outcome
