"""Reads a sheet of places and names, such as the results of a stage that was played on paper."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parsing.sheets.problems import SheetError, SheetProblem, excerpt
from parsing.sheets.reader import read_sheet
from parsing.sheets.sheet import Sheet, SheetRow, Wanted
from tournament.settings import MAX_PLAYERS
from tournament.text import fold

MAX_PLACE = 2000

_HEADINGS = (
    *("place", "final place", "rank", "ranking", "position", "pos", "pl", "rk"),
    *("vieta", "gala vieta", "место", "места", "позиция"),
)
_APART = Wanted(("apart", "played apart", "atsevišķi", "отдельно"))
_YES = re.compile(r"yes|y|x|\+|1|true|ja|да")
_NO = re.compile(r"|no|n|[-–—]|0|false|ne|нет")
# 5, 5., 5th, =5, T5, 5–8, 5.-8. vieta
_PLACE = re.compile(
    r"(?:[=#t] ?|place )?(?P<first>\d{1,4})(?:\.0?|st|nd|rd|th|=|\))?"
    r"(?: ?[-–—/] ?(?P<last>\d{1,4})(?:\.|st|nd|rd|th)?)?(?: ?(?:place|vieta|v\.?|место))?"
)
_ROMAN = re.compile(r"(i{1,3})\.?(?: (?:place|vieta|место))?")  # as the first three are often written
_NO_PLACE = re.compile(r"[-–—]|dn[sf]|ds?q|nav")
_MADE_A_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[-./ ][^\W\d]{3,9}\.?|[^\W\d]{3}[-. ]\d\d?")
_NO_HEADING = re.compile(r"[A-Z]{1,2}|#")  # a column without one goes by its letter


class PlacedRow(NamedTuple):
    row: int
    place: int
    name: str
    category: str  # as written
    is_apart: bool


@dataclass(frozen=True, slots=True)
class Places:
    rows: Sequence[PlacedRow]
    unplaced: Sequence[SheetRow]  # marked as absent or disqualified


def read_places(content: bytes, categories: Sequence[str]) -> Places:
    """Reads every row's place, or raises `SheetError` with all that must be mended. This blocks."""
    others = {"apart": _APART} | ({"category": Wanted(choices=categories)} if categories else {})
    sheet = read_sheet(content, {"place": Wanted(_HEADINGS)} | others)
    if len(sheet.rows) > MAX_PLAYERS:
        raise SheetError.single("sheet-too-many-rows", limit=MAX_PLAYERS)
    if "place" not in sheet.used:
        sheet = read_sheet(content, {"place": Wanted(choices=_usual_places(len(sheet.rows)))} | others)
        _check_guess(sheet)
    rows = [row for row in sheet.rows if not row.may_be_heading or read_place(_place_text(row))]
    unplaced = [row for row in rows if _NO_PLACE.fullmatch(fold(_place_text(row)))]
    places = [(row, read_place(_place_text(row))) for row in rows if row not in unplaced]
    problems = [_problem(row) for row, place in places if place is None]
    problems += [
        SheetProblem("sheet-bad-apart", {"row": row.row, "value": excerpt(row.answers["apart"])})
        for row, _ in places
        if _is_apart(row) is None
    ]
    if problems:
        raise SheetError(problems)
    if not places:
        raise SheetError.single("sheet-no-places")
    placed = [
        PlacedRow(r.row, place, r.name, r.answers.get("category", ""), bool(_is_apart(r)))
        for r, place in places
        if place
    ]
    return Places(placed, unplaced)


def read_place(text: str) -> int | None:
    """Reads a place as people write it. A shared one, such as "5–8", is its first."""
    if roman := _ROMAN.fullmatch(fold(text)):
        return len(roman[1])
    found = _PLACE.fullmatch(fold(text))
    if found is None or not 1 <= int(found["first"]) <= min(int(found["last"] or MAX_PLACE), MAX_PLACE):
        return None
    return int(found["first"])


def _is_apart(row: SheetRow) -> bool | None:
    mark = fold(row.answers.get("apart", ""))
    return True if _YES.fullmatch(mark) else False if _NO.fullmatch(mark) else None


def _place_text(row: SheetRow) -> str:
    return row.answers.get("place", "")


def _usual_places(players: int) -> list[str]:
    return [f"{place}{dot}" for place in range(1, players + 1) for dot in ("", ".")]


def _check_guess(sheet: Sheet) -> None:
    """Takes a column with no heading only if it runs down from 1. One headed "No." may be start numbers."""
    places = [place for row in sheet.rows if (place := read_place(_place_text(row)))]
    is_unheaded = "place" in sheet.used and _NO_HEADING.fullmatch(sheet.used["place"][0])
    if not (is_unheaded and places[:1] == [1] and places == sorted(places)):
        raise SheetError.single("sheet-no-place-column")


def _problem(row: SheetRow) -> SheetProblem:
    text = _place_text(row)
    if not text:
        return SheetProblem("sheet-no-place", {"row": row.row})
    key = "sheet-place-became-date" if _MADE_A_DATE.fullmatch(text) else "sheet-bad-place"
    return SheetProblem(key, {"row": row.row, "value": excerpt(text)})
