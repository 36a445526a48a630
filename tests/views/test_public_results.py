"""What may be posted the day after, in every format."""

import json
import re
import struct
from dataclasses import replace
from io import BytesIO

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.crowds import DOUBLE, GROUPS, KNOCKOUT, ROUND_ROBIN, SWISS, drawn, ended_early, played
from tests.tournaments import START, Cup
from tests.views.test_documents import scene_of
from tournament.entry import Entry
from tournament.refusal import Reason, Refusal
from views.documents import DocumentKind, render
from views.export import export
from views.public import public_copy

FIELDS = {
    "groups": (GROUPS, 27),
    "robin": (ROUND_ROBIN, 7),
    "knockout": (KNOCKOUT, 13),
    "double": (DOUBLE, 11),
    "swiss": (SWISS, 11),
}


def public_texts(tournament):
    def content(kind):
        return render(kind, scene_of(tournament)).content

    cells = (
        value
        for sheet in load_workbook(BytesIO(content(DocumentKind.RESULTS_XLSX)))
        for value in sheet.values
    )
    pages = PdfReader(BytesIO(content(DocumentKind.RESULTS_PDF))).pages
    return {
        "pdf": " ".join(page.extract_text() for page in pages),
        "html": content(DocumentKind.RESULTS_HTML).decode(),
        "csv": content(DocumentKind.RESULTS_CSV).decode(),
        "xlsx": " ".join(map(str, cells)),
        "json": json.dumps(export(public_copy(tournament)), ensure_ascii=False),
    }


@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.parametrize("is_club_cut_short", [False, True])
def test_the_results_name_everyone_who_played_and_nothing_private(field, is_club_cut_short):
    if is_club_cut_short:
        tournament = ended_early(drawn(*FIELDS[field], faculties=()), 6)
    else:
        tournament = played(drawn(*FIELDS[field]))
    with_absentee = tournament.with_entries(
        Entry("Never Came", "", "191REB099", number=99, telegram_id=1099, applied_at=START)
    )
    for form, text in public_texts(with_absentee).items():
        letters = re.sub(r"\s", "", text)
        assert all(entry.name.replace(" ", "") in letters for entry in tournament.entries.values()), form
        assert not re.search(r"191REB|\b10\d\d\b|Never Came|Student ID|not for publication", text), form
    picture = render(DocumentKind.RESULTS_PICTURE, scene_of(with_absentee, "lv"))
    assert (picture.is_picture, struct.unpack(">II", picture.content[16:24])) == (True, (1080, 1350))


def test_someone_who_was_drawn_and_never_came_is_only_a_number():
    cup = Cup("ABCD").play("A!D")
    assert [entry.name for entry in public_copy(cup.t).entries.values()][1:] == ["Player 2", "Player 3", "#4"]
    cup.withdraw("D").play_groups().play("A>B")
    assert not [form for form, text in public_texts(cup.t).items() if "Player 4" in text]


def test_someone_who_came_and_has_had_only_a_walkover_keeps_their_name():
    assert public_copy(Cup("ABCD").play("A!D").t).entries[1].name == "Player 1"


def test_an_exported_score_is_in_the_order_of_the_players_whoever_won():
    cup = Cup.in_format(KNOCKOUT, 4, sets={"playoff": 3}).play("A>D=2:0 C>B=2:1")
    scores = [(m["players"], m["sets"]) for m in export(public_copy(cup.t))["matches"] if m["sets"]]
    assert scores == [([1, 4], [2, 0]), ([2, 3], [1, 2])]


def test_the_page_needs_no_other_file_and_keeps_names_as_text():
    tournament = Cup("ABC").play_groups().play("A>B").t
    hostile = tournament.with_entries(replace(tournament.entries[1], name="<script>alert(1)</script>"))
    page = render(DocumentKind.RESULTS_HTML, scene_of(hostile)).content.decode()
    assert "&lt;script&gt;" in page
    assert not re.search(r'<script|src=|url\(|@import|href="(?!#|data:)', page)


def test_results_in_mid_play_say_so_and_have_no_picture():
    scene = scene_of(Cup("ABC").play("A>B").t)
    page = render(DocumentKind.RESULTS_HTML, scene).content.decode()
    assert ("Not final" in page, "by hand" in page) == (True, False)
    with pytest.raises(Refusal) as refusal:
        render(DocumentKind.RESULTS_PICTURE, scene)
    assert refusal.value.reason is Reason.NO_PODIUM
