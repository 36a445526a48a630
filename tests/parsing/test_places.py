"""Sheets of places, as club secretaries keep them."""

from datetime import date
from io import BytesIO

import pytest
from openpyxl import Workbook

from parsing.sheets import SheetError
from parsing.sheets.places import read_place, read_places

ANNA_AND_JANIS = [(1, "Anna Egle"), (2, "Jānis Vītols")]


def read(text):
    return [(row.place, row.name) for row in read_places(text.encode(), ()).rows]


def problems(content):
    with pytest.raises(SheetError) as error:
        read_places(content, ())
    return [(problem.key, problem.details.get("row")) for problem in error.value.problems]


@pytest.mark.parametrize(
    "text",
    [
        "5",
        "5.",
        "5.0",
        "5th",
        "=5",
        "5=",
        "T5",
        "5-8",
        "5–8",
        "5.-8.",
        "5. – 8. vieta",
        "5 место",
        "5th place",
    ],
)
def test_a_place_is_read_as_people_write_it(text):
    assert read_place(text) == 5


@pytest.mark.parametrize("text", ["0", "-5", "8-5", "2.5", "five", "", "99999", "5 6", "IIII"])
def test_what_is_no_place_is_not_read_as_one(text):
    assert read_place(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "Place,Name\n1,Anna Egle\n2,Jānis Vītols",
        "name\tpoints\trank\nAnna Egle\t9\t1\nJānis Vītols\t1\t2",
        "Janvāra posms\n\nNr.;Vārds;Uzvārds;Punkti;Vieta\n7;Anna;Egle;9;I\n3;Jānis;Vītols;8;II\nKopā: 2;;;;",
        "Vieta;Vārds, uzvārds\n1.;Anna Egle\n2.;Jānis Vītols",
        "Место,Участник\n1,Anna Egle\n2,Jānis Vītols",
        "#,Player\n1,Anna Egle\n2,Jānis Vītols",
        "1.,Anna Egle,25\n2.,Jānis Vītols,20",
        "Place in category,Place,Name\n1,1,Anna Egle\n1,2,Jānis Vītols",
    ],
)
def test_the_column_of_places_is_found(text):
    assert read(text) == ANNA_AND_JANIS


@pytest.mark.parametrize(
    "text",
    [
        "Name\nAnna Egle\nIvo Koks",
        "Nr.,Name\n1,Anna Egle\n2,Ivo Koks",
        "Anna Egle,2\nIvo Koks,1",
        "Name,Points\nAnna Egle,1",
    ],
)
def test_start_numbers_and_points_are_not_taken_for_places(text):
    assert problems(text.encode()) == [("sheet-no-place-column", None)]


def test_someone_marked_as_absent_is_left_out_and_named():
    places = read_places(b"Place,Name,Group\n1,Anna Egle,women\nDNS,Ivo Koks,\n-,Zane Egle,", ["Women"])
    assert [(row.name, row.category) for row in places.rows] == [("Anna Egle", "women")]
    assert [row.name for row in places.unplaced] == ["Ivo Koks", "Zane Egle"]


def test_every_place_that_needs_mending_is_named_with_its_cause():
    book, content = Workbook(), BytesIO()
    for row in (
        ("Place", "Name"),
        (1, "Anna"),
        (None, "Ivo"),
        (date(2027, 4, 3), "Zane"),
        ("last", "Uga"),
    ):
        book.active.append(row)
    book.save(content)
    assert problems(content.getvalue()) == [
        ("sheet-no-place", 3),
        ("sheet-place-became-date", 4),
        ("sheet-bad-place", 5),
    ]


def test_a_sheet_has_no_more_places_than_a_tournament():
    rows = "".join(f"{place},Player {place}\n" for place in range(1, 514))
    assert problems(f"Place,Name\n{rows}".encode()) == [("sheet-too-many-rows", None)]
