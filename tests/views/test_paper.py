"""What the posters, the protocol, the picture, the foyer and the standings must say."""

import re
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from tests.tournaments import START, Cup, play_to_end, started_in, swiss, with_players
from tests.views.test_documents import finished, pages, scene_of
from tournament.faculty_points import FacultyStanding
from tournament.rules import ending
from views.boards.standings import all_standings
from views.documents import DocumentKind, results_picture
from views.faculty_ties import tie_note
from views.foyer.page import render
from views.short_names import fitted_name


def with_categories(tournament, *names):
    """Deals the categories out by number."""
    entries = (replace(e, category=names[e.number % len(names)]) for e in tournament.entries.values())
    return replace(tournament, settings=tournament.settings.changed(categories=names)).with_entries(*entries)


@pytest.mark.parametrize("kind", [DocumentKind.APPLY_POSTER, DocumentKind.CHECK_IN_POSTER])
def test_a_poster_says_when_check_in_closes(kind):
    times = {"check_in_opens": START - timedelta(minutes=30), "draw_at": START - timedelta(minutes=10)}
    [page] = pages(
        kind, with_players(0, **times, prizes="Cake", contact="Olga", form_url="https://example.org")
    )
    assert "Opens at 16:00, closes at 16:20" in page


def test_the_protocol_counts_each_faculty_and_is_signed_before_the_seeds():
    text = " ".join(pages(DocumentKind.PROTOCOL_PDF, finished()))
    assert "BIF 2 2 EEF 1 1 DITF 1 1 Total 4 4" in text
    assert text.index("191REB004 played") < text.index("Chief referee") < text.index("Draw and lots")


def test_the_picture_and_the_foyer_name_the_winners_of_each_category(monkeypatch):
    scene = scene_of(with_categories(finished(), "Women", "Men"))
    assert results_picture.results_png(scene).startswith(b"\x89PNG")
    monkeypatch.setattr(results_picture, "typeset", lambda _template, _scene, data, _format: data)
    shown = results_picture.results_png(scene)["categories"]
    assert [(category, [line.name for line in lines]) for category, lines in shown] == [
        ("Women", ["Player 2", "Player 4"]),
        ("Men", ["Player 1", "Player 3"]),
    ]
    women = render(scene).body.partition("Women")[2].partition("</section>")[0]
    assert women.index("Player 2") < women.index("Player 4")


@pytest.mark.parametrize(("places", "is_explained"), [((4, 4, 6), True), ((4, 4, 4), False)])
def test_different_places_on_equal_points_are_explained(places, is_explained):
    table = [FacultyStanding("BIF", place, 3, ((1, 3),)) for place in places]
    assert bool(tie_note(scene_of(None), table)) is is_explained


@pytest.mark.parametrize(
    ("name", "width", "short"),
    [
        ("Aleksandrs Konstantīns Miķelsons", 20, "Aleksandrs Miķelsons"),
        ("Aleksandrs Konstantīns Miķelsons", 12, "A. Miķelsons"),
        ("Aleksandrs Konstantīns Miķelsons", 11, "Miķelsons"),
        ("Aleksandrs Konstantīns Miķelsons", 8, "Miķelso…"),
        ("Jānis Kalējs (jun.)", 16, "J. Kalējs (jun.)"),
        ("Kārlis Vanags juniors", 17, "K. Vanags juniors"),
        ("Kārlis Vanags vecākais", 15, "Vanags vecākais"),
        ("Kārlis Vanags Jr", 12, "K. Vanags Jr"),
        ("Johannes Maria van der Berg", 22, "Johannes van der Berg"),
        ("Johannes van der Berg", 16, "J. van der Berg"),
        ("Johannes Van Der Berg", 14, "Van Der Berg"),
        ("Johannes van der Berg", 11, "Berg"),
        ("Zane Gulbe / Ieva Lapsa", 16, "Gulbe/Lapsa"),
        ("Wolfeschlegelstein", 9, "Wolfesch…"),
    ],
)
def test_a_long_name_keeps_its_surname(name, width, short):
    assert fitted_name(name, width) == short


def test_a_swiss_table_has_no_marks_and_says_in_words_what_buchholz_left_open():
    tournament = play_to_end(started_in(swiss(3), 18), Random(1))
    _, table, notes = re.split("</?pre>", all_standings(scene_of(tournament)))
    assert all(row[-1].isdigit() for row in table.splitlines()[1:])
    assert "decided by" in notes
    assert "Buchholz" not in notes


def test_the_legend_names_only_the_columns_that_are_shown():
    playing = Cup("ABCD").play("A>B").t
    ended = ending.finish_now(playing, START).tournament
    legends = [all_standings(scene_of(each)).partition("<pre>")[0] for each in (playing, ended)]
    assert [("P: played" in text, "Cr: credit" in text) for text in legends] == [(True, False), (False, True)]
