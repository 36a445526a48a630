"""Both fields in the export, the documents, the foyer and the rules."""

from dataclasses import replace
from io import BytesIO

import pytest
from openpyxl import load_workbook

from handlers.rulebook.screens import rules_screen
from tests import crowds
from tests.tournaments import START, with_players
from tests.views.test_documents import pages, scene_of
from tournament.formats.plan import Format
from tournament.rules import draw
from views.documents import DocumentKind, render
from views.export import export
from views.foyer import page


@pytest.fixture(scope="module")
def over():
    """Nine men in a Swiss, and six women in groups."""
    return crowds.played(crowds.drawn_apart(replace(crowds.SWISS, rounds=3), 9, Format(2, 2), 6))


def test_the_export_keeps_the_main_field_at_the_top_and_names_everyones_division(over):
    exported = export(over)
    by_number = {player["number"]: player for player in exported["players"]}
    (women,) = exported["divisions"]
    assert exported["format"]["kind"] == "swiss"
    assert (women["name"], women["format"]) == ("Women", {"kind": "groups", "groups": 2, "advance": 2})
    for podium, division in ((exported["podium"], None), (women["podium"], "Women")):
        assert [(by_number[n]["division"], by_number[n]["place"]) for n in podium] == [
            (division, place) for place in (1, 2, 3)
        ]
    assert [(group["name"], group["division"]) for group in exported["groups"]] == [
        ("A", None),
        ("B", "Women"),
        ("C", "Women"),
    ]
    assert all(
        by_number[n]["division"] == match["division"]
        for match in exported["matches"]
        for n in match["players"]
    )
    assert exported["draw"]["players"] == list(range(1, 16))


def test_each_field_has_its_diplomas(over):
    diplomas = pages(DocumentKind.DIPLOMAS, over)
    assert ["“Women”" in diploma for diploma in diplomas] == [False] * 3 + [True] * 3
    assert all(
        over.entries[player].name.replace(" ", "") in diploma.replace(" ", "")
        for player, diploma in zip(over.medallists, diplomas, strict=True)
    )


@pytest.mark.parametrize("kind", [DocumentKind.PROTOCOL_PDF, DocumentKind.RESULTS_PDF])
def test_the_records_give_each_field_its_own_sections(over, kind):
    text = " ".join(pages(kind, over))
    for title in ("Main field · Final places", "Women · Final places", "Women · Groups", "Women · Playoff"):
        assert title in text
    assert "B1 is the first qualifier from group B" in text


@pytest.mark.parametrize("kind", [DocumentKind.BRACKET, DocumentKind.RESULTS_PICTURE])
def test_the_pictures_are_made_though_only_the_field_apart_has_a_bracket(over, kind):
    assert render(kind, scene_of(over)).content.startswith(b"\x89PNG")


def test_any_name_of_a_category_stays_text_and_fits_a_sheets_tab():
    name = "'=U18/U21 [<b>*?]: jaunieši un jaunietes"
    entered = with_players(8, categories=[name], play_apart={name: 4})
    entered = entered.with_entries(*(replace(entered.entries[n], category=name) for n in (1, 2, 3, 4)))
    scene = scene_of(crowds.played(draw.make_draw(entered, Format(1, 2), START).tournament))
    tabs = load_workbook(BytesIO(render(DocumentKind.PROTOCOL_XLSX, scene).content)).sheetnames
    assert max(map(len, tabs)) <= 31
    for shown in (
        page.render(scene).body,
        render(DocumentKind.RESULTS_HTML, scene).content.decode(),
        rules_screen(scene, "apart").text,
    ):
        assert "[&lt;b&gt;" in shown
        assert "[<b>" not in shown


def test_the_foyer_titles_each_fields_boards_in_the_words_of_its_format(over):
    body = page.render(scene_of(over)).body
    assert all(title in body for title in ("Women · Groups", "Women · Playoff", "Main field · Final places"))
    assert "Main field · Groups" not in body
    assert body.count('class="podium"') == 2


def test_the_rules_give_each_fields_format_under_its_name(over):
    text = rules_screen(scene_of(over), "apart").text
    assert "Women (3)" in text
    assert text.count("▸ <b>Women</b>") >= 1 <= text.count("▸ <b>Main field</b>")
    assert "Swiss" in text
