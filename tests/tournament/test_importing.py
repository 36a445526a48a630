"""Which rows of a sheet are certain, which are doubtful, and what an answer does. All people are made up."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.tournaments import settings
from tournament.details import Details
from tournament.rules import applications, importing, merging
from tournament.seeds import Seeds
from tournament.sheet_rows import Decision, Response, RowAnswer
from tournament.state import Tournament

NOW = datetime(2027, 3, 20, tzinfo=UTC)
EMPTY = Tournament(1, settings(categories=("Men", "Juniors")), Seeds("draw", "lot"))


def sheet(text):
    """Rows are parted by semicolons. Each has a name, faculty, ID, time of day and category, or fewer."""
    rows, lines = [], [line.strip() for line in text.split(";")]
    for index, line in enumerate(lines):
        name, faculty, student_id, clock, category = [*line.split(","), "", "", "", ""][:5]
        stamp = datetime.fromisoformat(f"2027-03-01 {clock}+02:00") if clock else None
        mark = f"{line}/{lines[:index].count(line)}"
        rows.append(Response(index + 2, mark, Details(name, faculty, student_id or None, category), stamp))
    return rows


def plan(tournament, text):
    return importing.import_guests(tournament, sheet(text), NOW, with_late=False)


def answer(tournament, text, *decisions):
    for decision in decisions:
        verdict = next(verdict for verdict in plan(tournament, text).verdicts if verdict.doubt)
        said = RowAnswer(verdict.response.mark, verdict.doubt.key_for(Decision(decision)), Decision(decision))
        tournament = importing.answer_rows(tournament, said).tournament
    return tournament


def after(*texts, start=EMPTY):
    for text in texts:
        start = plan(start, text).change.tournament
    return start


def fates(tournament, text):
    return " ".join(v.doubt.likeness.upper() if v.doubt else v.fate for v in plan(tournament, text).verdicts)


def people(tournament):
    return [(entry.name, entry.student_id) for entry in tournament.entries.values()]


@pytest.mark.parametrize(
    ("earlier", "text", "expected"),
    [
        ("", "Anna Egle,BIF,A1; Anna Liepa,BIF,A2; Anda Egle,BIF", "new new new"),
        ("", "Anna Egle,BIF,A1; Anna Egle,BIF,A2", "new new"),
        ("", "Anna Egle,BIF,A1,10:00; egle anna,EEF,A1,11:00", "new repeat"),
        ("", "Anna Egle,BIF,,10:00; Anna Egle,BIF,,10:00", "new repeat"),
        ("Anna Egle,BIF,A1,10:00:07", "Anna Egle,EEF,A2,10:00", "updated"),
        ("Ana Egle,BIF,A1,10:00", "Anna Egle,BIF,A1,10:00", "updated"),
        ("Anna Egle,BIF", "Anna Egle,BIF,A1,10:00", "updated"),
        ("Anna Egle,BIF,A1", "Anna Egle,BIF", "known"),
        ("Anna Egle,BIF,A1", "Anna Egle,EEF,A2", "new"),
        ("Anna Egle,BIF,A1,10:00", "Ivo Koks,BIF,A2,10:00", "new"),
        ("Anna Egle,BIF,A1,10:00", "Anna Egle,BIF,A1,10:00; Anna Egle,BIF,B2,10:00", "known new"),
        ("", "Anna Egle,BIF,A1,10:00; Anna Egle,EEF,A2,11:00", "new new"),
        # Doubtful, by what makes it so
        ("", "Anna Egle,BIF,A1; Ivo Koks,BIF,A1", "new STUDENT_ID"),
        ("Anna Egle,BIF,A1,10:00", "Anna Liepa,BIF,A1,11:00", "STUDENT_ID"),
        ("Anna Egle,BIF,A1,10:00", "Anna Liepa,BIF,A1,10:00", "STUDENT_ID"),
        ("Anna Egle,BIF,A1,10:00", "Anda Egle,BIF,A1,11:00", "STUDENT_ID"),
        ("", "Anna Egle,BIF,A108,10:00; Anna Egle,BIF,A180,11:00", "new NAME"),
        ("", "Ivo Koks; Ivo Koks", "new NAME"),
        ("", "Ivo Koks,,,00:00; Ivo Koks,,,00:00", "new NAME"),
        ("", "Ivo Koks,BIF,,10:00; Ivo Koks,EEF,,11:00", "new NAME"),
        ("", "Ivo Koks,BIF; Ivo Koks,BIF,A1", "NAME new"),
        ("Ivo Koks", "Ivo Koks; Ivo Koks", "known NAME"),
        ("Ivo Koks,,,10:00", "Ivo Koks,,,11:00", "NAME"),
        ("Ivo Koks,,,,Men", "Ivo Koks,,,,Juniors", "NAME"),
        ("Anna Egle,BIF,A1", "Anna Egle,BIF,A2", "NAME"),
        ("Anna Egle,BIF,A1,00:00", "Anna Egle,BIF,A2,00:00", "NAME"),
        ("Ana Egle,BIF", "Anna Egle,BIF", "SPELLING"),
        ("Anna Egle,BIF,A1,10:00", "Anna Liepa,BIF,A2,10:00", "STAMP"),
    ],
)
def test_a_row_is_certain_or_else_changes_nothing(earlier, text, expected):
    tournament = after(earlier) if earlier else EMPTY
    assert fates(tournament, text) == expected
    if expected.isupper():
        assert plan(tournament, text).change.tournament == tournament


@pytest.mark.parametrize(
    ("decision", "expected"),
    [
        ("same", [("Anna Liepa", "A1")]),
        ("separate", [("Anna Egle", "A1"), ("Anna Liepa", None)]),
        ("leave_out", [("Anna Egle", "A1")]),
    ],
)
@pytest.mark.parametrize("start", [EMPTY, after("Anna Egle,BIF,A1,10:00")])
def test_an_answer_is_followed_and_never_asked_for_again(start, decision, expected):
    text = "Anna Egle,BIF,A1,10:00; Anna Liepa,EEF,A1,11:00"
    tournament = after(text, start=answer(start, text, decision))
    assert people(tournament) == expected
    moved = "Ivo Koks; " + "; ".join(reversed(text.split("; ")))
    assert people(after(moved, start=tournament)) == [*expected, ("Ivo Koks", None)]
    assert fates(tournament, moved).islower()


@pytest.mark.parametrize("decisions", [(), ("leave_out",), ("separate",)])
def test_once_a_shared_id_is_corrected_each_has_their_own(decisions):
    first, corrected = (f"Olga Egle,BIF,{own},10:00; Ilze Roze,EEF,A1,11:00" for own in ("A1", "A2"))
    tournament = after(first, corrected, first, start=answer(EMPTY, first, *decisions))
    assert people(tournament) == [("Olga Egle", "A2"), ("Ilze Roze", "A1")]


@pytest.mark.parametrize(("ids", "expected"), [("A2 A1 A3", "A2 A1 A3"), ("A3 A1 A3", "A1 A2 A3")])
def test_ids_can_be_swapped_but_none_is_taken_from_its_holder(ids, expected):
    form = "Anna Egle,,{},10:00; Ivo Koks,,{},11:00; Ilze Roze,,{},12:00"
    tournament = after(form.format("A1", "A2", "A3"), form.format(*ids.split()))
    assert [student_id for _, student_id in people(tournament)] == expected.split()


def test_both_answers_of_one_person_can_be_corrected():
    form = "Anna Egle,BIF,{0},10:00; Anna Egle,EEF,{0},11:00"
    assert people(after(form.format("A1"), form.format("A2"))) == [("Anna Egle", "A2")]


def test_a_row_among_namesakes_is_asked_about_for_each():
    text = "Ivo Koks,BIF,A1; Ivo Koks,BIF,A2; Ivo Koks,BIF,,,Men"
    tournament = after(text, start=answer(EMPTY, text, "separate", "same"))
    assert [entry.category for entry in tournament.entries.values()] == ["", "Men"]


def test_a_correction_stands_against_the_old_answer_but_not_against_a_new_one():
    tournament = after("Anna Egle,BIF,A1,10:00")
    tournament = applications.edit(tournament, 1, Details("Anna Egle", "EEF", "A1")).tournament
    assert after("Anna Egle,BIF,A1,10:00,Juniors", start=tournament).entries[1].faculty == "EEF"
    assert after("Anna Egle,BIF,A1,12:00", start=tournament).entries[1].faculty == "BIF"


def test_only_an_imported_entry_with_no_row_has_vanished():
    tournament = after("Anna Egle; Ivo Koks; Ilze Roze; Toms Ezers")
    tournament = merging.merge_entries(tournament, 3, 4).tournament
    tournament = applications.apply(tournament, Details("Zane Gulbe"), 7, NOW).tournament
    assert plan(tournament, "Ana Egle; Toms Ezers").vanished == [2]


def test_an_entry_whose_corrected_row_is_left_out_has_not_vanished():
    corrected = "Anna Egle,BIF,A2,10:00"
    tournament = importing.leave_out(after("Anna Egle,BIF,A1,10:00"), sheet(corrected)).tournament
    assert (plan(tournament, corrected).vanished, after(corrected, start=tournament)) == ([], tournament)


def test_erasing_an_entry_forgets_its_rows_and_the_answers_about_them():
    text = "Ivo Koks; Ivo Koks"
    tournament = applications.forget(after(text, start=answer(EMPTY, text, "same")), 1).tournament
    assert "Koks" not in repr(tournament)


def test_the_questions_end_no_id_is_held_twice_and_a_second_import_changes_nothing():
    chance = random.Random(5)
    cells = (("Anna Egle", "Ana Egle", "Anna Liepa", "Ivo Koks"), ("", "BIF", "EEF"), ("", "A1", "A2", "A3"))
    cells += (("", "10:00", "11:00", "12:00"),)
    for _ in range(100):
        tournament = EMPTY
        for _ in range(3):
            text = "; ".join(",".join(map(chance.choice, cells)) for _ in range(chance.randint(1, 5)))
            for _ in range(30):
                if fates(tournament, text).islower():
                    break
                tournament = answer(tournament, text, chance.choice(list(Decision)))
            assert fates(tournament, text).islower()
            before, tournament = tournament, after(text, start=tournament)
            ids = [student_id for _, student_id in people(tournament) if student_id]
            assert len(ids) == len(set(ids))
            if "left_out" not in fates(before, text):  # such a row comes in if its ID has become free
                assert people(after(text, start=tournament)) == people(tournament)


def test_a_first_row_that_may_be_a_heading_waits_for_an_answer():
    heading, player = sheet("Sportists; Ivo Koks")
    rows = [replace(heading, may_be_heading=True), player]
    said = importing.answer_rows(EMPTY, RowAnswer(heading.mark, "", Decision.SEPARATE)).tournament
    plans = (importing.import_guests(tournament, rows, NOW, with_late=False) for tournament in (EMPTY, said))
    assert [len(each.change.tournament.entries) for each in plans] == [1, 2]
