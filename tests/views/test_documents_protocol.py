"""The protocol as PDF, workbook and CSV."""

import csv
from dataclasses import replace
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from tests.tournaments import START, Cup, letters, with_players
from tests.views.test_documents import finished, pages, scene_of
from tournament.entry import Admission
from tournament.rules import striking_out
from tournament.seeds import digest
from views.documents import DocumentKind, render
from views.language import LANGUAGES


def protocol(tournament, language="en"):
    return " ".join(pages(DocumentKind.PROTOCOL_PDF, tournament, language))


def book(tournament, language="en"):
    return load_workbook(BytesIO(render(DocumentKind.PROTOCOL_XLSX, scene_of(tournament, language)).content))


def csv_rows(tournament, language="en", separator=","):
    text = render(DocumentKind.CSV, scene_of(tournament, language)).content.decode()
    assert text.startswith("\ufeff")
    return list(csv.reader(StringIO(text[1:]), delimiter=separator))


def test_the_finished_protocol_holds_places_faculties_playoff_and_student_ids():
    text = protocol(finished())
    assert "Final results" in text
    assert "1 Player 1 BIF 2 Player 2 EEF 3 Player 3 DITF" in text
    assert "A house rule" in text
    assert "1 BIF 11 Player 1 (10), Player 4 (1)" in text
    assert "1 Final Player 1 Player 2 Player 1" in text
    assert "4 Player 4 BIF 191REB004 played A 3" in text


def test_before_the_draw_it_is_a_check_in_list_with_the_waiting_list_apart():
    tournament = with_players(3)
    tournament = tournament.with_entries(
        replace(tournament.entries[1], name="Zane", checked_in=True),
        replace(tournament.entries[2], admission=Admission.WAITING_LIST),
    )
    text = protocol(tournament)
    assert "3 Player 3 DITF 191REB003 1 Zane BIF 191REB001 ✓" in text
    assert "Player 2" in text.partition("Waiting list")[2]


def test_during_play_it_says_who_still_meets_whom():
    cup = Cup("ABC", "DEF").play("A>B A>C")
    text = protocol(cup.t)
    assert "Not final" in text
    assert "first stroke): {}–{}.".format(*cup.match("BC").players) in text
    assert "Semi-final A1 B2" in text
    assert "Final winner of match 1 winner of match 2" in text


def test_a_seed_appears_only_once_it_is_revealed():
    ended = finished()
    ended = replace(ended, progress=replace(ended.progress, ended_at=START))
    before, during, after = map(protocol, (with_players(3), Cup("ABC").t, ended))
    assert digest("draw-0") in before
    assert digest("lots-0") in before
    assert ["draw-0" in text for text in (before, during, after)] == [False, True, True]
    assert ["lots-0" in text for text in (before, during, after)] == [False, False, True]


def test_notes_tell_what_decided_a_tie():
    by_discs = Cup("ABC").play("A>B:5 B>C:2 C>A:1")
    assert "placed by disc difference between the level players: Player 1, Player 3" in protocol(by_discs.t)
    by_deciders = Cup("ABC", tie_break="deciders").play("A>B B>C C>A")
    assert "Deciders still to play" in protocol(by_deciders.t)
    assert "Decider: Player" in protocol(by_deciders.play_groups().t)


def test_notes_tell_a_played_decider_from_a_walkover():
    cup = Cup("ABC", tie_break="deciders").play("A>B B>C C>A")
    (first,) = cup.t.waiting
    winner, loser = first.players
    (absent,) = {1, 2, 3} - {winner, loser}
    cup.play(">".join(letters(first.players)))
    ended = striking_out.disqualify(cup.t, absent, START).tournament
    assert f"Decider: Player {winner} beat Player {loser}." in protocol(ended)
    assert f"Decider: Player {winner} wins; Player {absent} did not play." in protocol(ended)
    assert f"spēle: Player {winner} uzvar, Player {absent} nespēlēja." in protocol(ended, "lv")
    missed = protocol(cup.play("!".join(letters([winner, absent]))).t)
    assert (f"Player {absent} did not play." in missed, "No-show:" in missed) == (True, False)


def test_notes_name_a_disqualified_player_whose_matches_helped_to_part_a_tie():
    def notes(script):
        cup = Cup("ABCD").play(script)
        return protocol(striking_out.disqualify(cup.t, 2, START).tournament)

    three_way = notes("A>B:1 B>C:5 C>A:2 A>D B>D C>D")  # A is ahead of C, who beat her
    assert "between the level players: Player 1, Player 3. Player 2 is also level on points (5)" in three_way
    began = "Player 2 is also level on points (5), so the tie-breaks began with their matches counted too."
    assert began in notes("A>B:5 B>C:1 C>A:3 A>D B>D C>D")  # the discs part B, and then C has beaten A
    assert began in notes("A>B:2 B>C:2 C>A:2 A>D:5 B>D:2 C>D:1")  # by the discs of all matches
    assert began in notes("A>B B>C C>A A>D B>D C>D")  # by the lot
    assert "also level" not in notes("A>B A>C D>A B>C B>D C>D")  # level with A alone


def test_notes_tell_a_no_show_from_a_withdrawal():
    text = protocol(Cup("ABCD").play("A!B").withdraw("D").t)
    assert "No-show: Player 2, against No. 1." in text
    assert "cannot qualify: Player 4." in text
    assert "No-show: Player 4" not in text


def test_a_cross_table_holds_points_as_numbers_and_leaves_unplayed_matches_empty():
    sheet = book(Cup("ABC").play("A>B:3 A!C").t)["Groups"]
    rows = [row for row in sheet.iter_rows() if isinstance(row[0].value, int)]
    assert [[cell.value for cell in row[3:7]] for row in rows] == [
        [None, 2, 2, 4],
        [1, None, None, 1],
        [0, None, None, 0],
    ]
    assert "+3" in rows[0][4].number_format


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_workbook_has_a_sheet_for_each_section_of_the_pdf(language):
    titles, text = book(finished(), language).sheetnames, protocol(finished(), language)
    assert len(titles) == 7
    assert all(title in text for title in titles)


def test_a_name_never_becomes_a_formula_or_an_error_in_the_workbook():
    workbook = book(finished("=1+1", "#NAME?", venue="Hall\x01"))
    cells = [cell for sheet in workbook for row in sheet.iter_rows() for cell in row]
    assert {"=1+1", "#NAME?"} <= {cell.value for cell in cells}
    assert {cell.data_type for cell in cells} == {"s", "n"}


def test_the_csv_has_a_row_a_player():
    assert csv_rows(finished('Jānis "Džo", Ozols')) == [
        ["No.", "Name", "Faculty", "Student ID", "Status", "Group", "Points", "Final place"],
        ["1", 'Jānis "Džo", Ozols', "BIF", "191REB001", "played", "A", "6", "1"],
        ["2", "Player 2", "EEF", "191REB002", "played", "A", "5", "2"],
        ["3", "Player 3", "DITF", "191REB003", "played", "A", "4", "3"],
        ["4", "Player 4", "BIF", "191REB004", "played", "A", "3", "4"],
    ]


def test_the_latvian_csv_is_split_by_semicolons_and_holds_no_formula():
    rows = csv_rows(finished("=1+1", "@SUM(A1)", "a,-b", "Anna-Marija"), "lv", ";")
    assert [row[1] for row in rows[1:]] == ["'=1+1", "'@SUM(A1)", "a,'-b", "Anna-Marija"]


def test_the_protocol_leaves_out_rejected_applicants():
    tournament = finished()
    rejected = replace(
        tournament.entries[4], number=5, name="Rūdis Noraidītais", admission=Admission.REJECTED
    )
    tournament = tournament.with_entries(rejected)
    assert "Rūdis" not in protocol(tournament)
    assert "Rūdis" not in str([list(sheet.values) for sheet in book(tournament)])
    assert "Rūdis Noraidītais" in csv_rows(tournament)[-1]  # the organisers' own list has everyone
