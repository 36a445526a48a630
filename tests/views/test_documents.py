"""Diplomas, posters and the bracket's picture, and what holds for every kind of document."""

import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader

from tests import crowds
from tests.tournaments import START, Cup, play_to_end, started, started_in, swiss, with_players
from tournament.refusal import Reason, Refusal
from tournament.rules import ending
from views.chat.details import details_lines
from views.documents import DocumentKind, fonts, render, typesetting, unprintable
from views.documents.bracket import tree_of
from views.language import words_in
from views.scene import Scene


def scene_of(tournament, language="en"):
    return Scene(tournament, words_in(language), START, "novuss_bot")


def pages(kind, tournament, language="en", only=None):
    pdf = PdfReader(BytesIO(render(kind, scene_of(tournament, language), only).content))
    return [" ".join(page.extract_text().replace("\u200b", "").split()) for page in pdf.pages]


def finished(*names, **settings):
    """Players 1, 2 and 3 take the places of those numbers."""
    tournament = Cup("ABCD", **settings).play_groups().play("A>B").t
    entries = zip(tournament.entries.values(), names, strict=False)
    return tournament.with_entries(*(replace(entry, name=name) for entry, name in entries))


def tree(tournament):
    return tree_of(scene_of(tournament), tournament.playoff)


def test_each_winner_has_a_page_with_name_faculty_place_event_and_signature_lines():
    first, second, third = pages(DocumentKind.DIPLOMAS, finished("Ģirts Ķēniņš", "Ксения Ёлкина"))
    for words in ("Ģirts Ķēniņš", "BIF", "first place", "Test Cup", "EEF foyer", "26 March 2027", "referee"):
        assert words in first
    assert "Ксения Ёлкина representing EEF" in second
    assert "third place" in third


def test_a_winner_can_have_their_own_diploma_alone_in_latvian():
    tournament = finished("Anna", "Līga Šķēle")
    [page] = pages(DocumentKind.DIPLOMAS, tournament, "lv", only=2)
    assert "Līga Šķēle" in page
    assert "par izcīnīto otro vietu" in page
    document = render(DocumentKind.DIPLOMAS, scene_of(tournament, "lv"), only=2)
    assert document.filename == "novuss-2027-03-26-diploms-liga-skele.pdf"


@pytest.mark.parametrize(
    ("kind", "tournament", "only", "reason"),
    [
        (DocumentKind.DIPLOMAS, Cup("ABC").t, None, Reason.NOT_FINISHED),
        (DocumentKind.DIPLOMAS, Cup("AB").play("A>B A0B").t, None, Reason.NOT_FINISHED),
        (DocumentKind.DIPLOMAS, finished(), 4, Reason.NOT_FINISHED),
        (DocumentKind.BRACKET, with_players(5), None, Reason.NOT_DRAWN),
        (DocumentKind.CSV, None, None, Reason.NO_TOURNAMENT),
    ],
)
def test_a_document_with_nothing_to_show_is_refused(kind, tournament, only, reason):
    with pytest.raises(Refusal) as refusal:
        render(kind, scene_of(tournament), only)
    assert refusal.value.reason is reason


def test_long_names_and_markup_are_printed_whole_and_as_they_are():
    names = ("W" * 80, "Anna Marija " * 6 + "Ozoliņa", '#panic() *a* $x$ "\\')
    for name, page in zip(names, pages(DocumentKind.DIPLOMAS, finished(*names)), strict=True):
        assert name.replace(" ", "") in page.replace(" ", "")


@pytest.fixture
def no_installed_fonts(monkeypatch):
    for module in (fonts, typesetting):
        monkeypatch.setattr(module, "machine_fonts", fonts.own_fonts)


@pytest.mark.usefixtures("no_installed_fonts")
def test_the_characters_that_no_font_has_are_named_once_each():
    assert unprintable("李明 Nguyễn\nΩμέγα Ёлкина 李") == "李明"


@pytest.mark.usefixtures("no_installed_fonts")
def test_a_character_that_no_font_has_is_shown_by_its_number_with_a_footnote_except_on_diplomas():
    tournament = finished("李 Nguyễn Ωμέγα 😀")
    diplomas = pages(DocumentKind.DIPLOMAS, tournament)
    assert "[U+674E] Nguyễn Ωμέγα [U+1F600]" in diplomas[0]
    assert "Unicode number" not in "".join(diplomas)
    assert "Unicode number" in "".join(pages(DocumentKind.PROTOCOL_PDF, tournament))
    assert "Unicode number" not in "".join(pages(DocumentKind.PROTOCOL_PDF, finished("Nguyễn")))


def test_an_installed_font_prints_what_ours_lack():
    if not any("CJK" in family for family in fonts.machine_fonts().families()):
        pytest.skip("install a CJK font, such as Debian's fonts-noto-cjk")
    assert unprintable("李明") == ""
    assert "李明" in pages(DocumentKind.DIPLOMAS, finished("李明"))[0]


def test_a_document_that_needs_no_installed_font_does_not_look_for_any():
    fonts.machine_fonts.cache_clear()
    pages(DocumentKind.DIPLOMAS, finished("Ģirts Ķēniņš", "Ксения Ёлкина", "Nguyễn"))
    assert fonts.machine_fonts.cache_info().misses == 0


def test_each_poster_is_one_page_with_its_own_link_however_long_the_settings():
    wordy = dict.fromkeys(("name", "venue", "prizes", "contact", "organisers"), "word " * 40)
    tournament = with_players(0, check_in_opens="2027-03-26T16:00:00", **wordy)
    [apply] = pages(DocumentKind.APPLY_POSTER, tournament)
    [check_in] = pages(DocumentKind.CHECK_IN_POSTER, tournament)
    assert "https://t.me/novuss_bot?start=apply" in apply
    assert "24 March 2027, 23:59" in apply
    assert f"?start=in-{tournament.seeds.check_in_code}" in check_in
    assert tournament.seeds.check_in_code not in apply


def test_the_order_of_play_of_a_whole_evening_is_one_page():
    (page,) = pages(DocumentKind.ORDER_OF_PLAY, started(40, 8))
    assert (page.count("Group "), page.count("Player ")) == (8, 2 * 80)


def test_the_order_of_play_of_a_swiss_is_its_present_round_with_the_bye():
    cup = Cup.in_format(swiss(3), 5).play("A>B C>D").dispatch()
    (page,) = pages(DocumentKind.ORDER_OF_PLAY, cup.t)
    assert all(words in page for words in ("Round 2", "Table 2", "has a bye"))
    assert ("Round 1" in page, page.count("Player ")) == (False, 5)


def test_a_poster_is_never_printed_with_a_link_to_nowhere():
    with pytest.raises(ValueError, match="username"):
        render(DocumentKind.APPLY_POSTER, Scene(with_players(0), words_in("en"), START))


def test_the_bracket_shows_seats_until_their_players_are_known_and_byes():
    cup = Cup("ABC", "DEF", "GHI").play("A>B A>C B>C")
    quarter_finals = sorted(tree(cup.t).bands[0].rounds[0].cards, key=lambda card: card.position)
    assert [[(side.seat, side.name) for side in card.sides] for card in quarter_finals] == [
        [("A1", "Player 1"), (None, "bye")],
        [("C1", ""), ("B2", "")],
        [("B1", ""), (None, "bye")],
        [("A2", "Player 2"), ("C2", "")],
    ]
    assert tree(cup.t).bands[0].bronze.title == "Third-place match"


def test_the_bracket_tells_winners_from_losers_and_those_who_did_not_come():
    semi_finals = tree(Cup("ABC", "DEF").play_groups().play("A>E D!B").t).bands[0].rounds[0].cards
    assert [[side.fate for side in card.sides] for card in semi_finals] == [
        ["won", "lost"],
        ["won", "absent"],
    ]


def test_a_very_large_bracket_leaves_out_its_first_rounds_and_says_so():
    tournament = started(200, groups=40)
    assert tree(tournament).bands[0].rounds[0].title == "Round of 64"
    assert "from the round of 64" in tree(tournament).notes[0]


def test_a_double_elimination_is_drawn_with_every_match_in_bands_of_few_rounds():
    over = crowds.played(crowds.drawn(crowds.DOUBLE, 32))
    bands = tree(over).bands
    assert [(band.title, len(band.rounds)) for band in bands[:3]] == [
        ("Winners’ bracket", 5),
        ("Losers’ bracket", 4),
        ("Losers’ bracket, continued", 4),
    ]
    assert sum(len(round_.cards) for band in bands for round_ in band.rounds) == over.matches_in_all


@pytest.mark.parametrize(
    "tournament",
    [
        finished(),
        started(128, groups=26),
        *(
            crowds.played(crowds.drawn(crowds.DOUBLE, n), matches)
            for n, matches in ((2, 0), (128, 0), (128, 150))
        ),
    ],
)
def test_the_picture_needs_no_scaling_by_telegram(tournament):
    picture = render(DocumentKind.BRACKET, scene_of(tournament))
    assert picture.is_picture
    assert picture.content.startswith(b"\x89PNG")
    assert all(1000 < side <= 2560 for side in struct.unpack(">II", picture.content[16:24]))


@pytest.mark.parametrize("language", ["en", "lv"])
def test_the_mark_of_a_dropped_match_is_not_broken_over_two_lines(language):
    ended = ending.finish_now(Cup.in_format(crowds.DOUBLE, 9).play("H>I").t, START).tournament
    words = " ".join(pages(DocumentKind.PROTOCOL_PDF, ended, language)).split()
    assert words.count(words_in(language).plain("doc-dropped-mark")) == 15


def test_documents_made_at_the_same_time_do_not_mix():
    scenes = [scene_of(finished(name)) for name in ("Anna", "Boriss", "Cēzars")]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda scene: render(DocumentKind.DIPLOMAS, scene), scenes))
    assert together == [render(DocumentKind.DIPLOMAS, scene) for scene in scenes]


def test_importing_the_package_loads_no_heavy_library():
    script = "import sys, views.documents; print({'typst', 'openpyxl', 'segno'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize(("language", "mark", "foreign"), [("en", ".", ","), ("lv", ",", ".")])
def test_a_fraction_has_the_decimal_mark_of_its_language(language, mark, foreign):
    over = play_to_end(started_in(swiss(3), 7, sets={"first_stage": 4}, scoring="sets"), Random(1))
    over = over.with_entries(replace(over.entries[1], rating="1850.5"))
    scene = scene_of(over, language)
    berger = next(str(b) for row in over.groups["A"].standings if (b := row.swiss.berger) % 1)
    page, table = (
        render(kind, scene).content.decode() for kind in (DocumentKind.RESULTS_HTML, DocumentKind.CSV)
    )
    for text in (" ".join(pages(DocumentKind.RESULTS_PDF, over, language)), page.partition("</style>")[2]):
        assert (berger.replace(".", mark) in text, berger.replace(".", foreign) in text) == (True, False)
    for text in (table, details_lines(scene, over.entries[1])):
        assert f"1850{mark}5" in text
