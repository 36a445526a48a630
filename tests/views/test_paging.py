"""Whatever a screen holds, each of its pages is a message that Telegram takes."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from handlers.results.screens import who_is_absent, who_won
from rehearsal.telegram.keyboards import inline_rows
from rehearsal.telegram.markup import parse_html
from rehearsal.telegram.posting import MAX_ENTITIES, MAX_TEXT
from rehearsal.telegram.text import utf16_length
from tests import crowds
from tests.tournaments import START
from tournament.formats.double_elimination import MOST_PLAYERS
from tournament.formats.plan import Format, FormatKind
from tournament.rules import draw
from views.boards.desk import desk
from views.boards.group_boards import GROUP_BOARDS, boards_of
from views.language import words_in
from views.scene import Scene
from views.screen import Button, Screen


def check_pages(screen):
    """Returns the pages' texts as Telegram parses them."""
    pages = screen.pages()
    texts = [parse_html(page.text) for page in pages]
    for page, text in zip(pages, texts, strict=True):
        assert 0 < utf16_length(text.plain.strip()) <= MAX_TEXT
        assert len(text.entities) <= MAX_ENTITIES
        rows = [[{"text": key.text, "callback_data": key.data} for key in row] for row in page.buttons]
        inline_rows({"inline_keyboard": rows})
    shown = "".join(text.plain for text in texts if text.plain != "…")
    assert "".join(shown.split()) == "".join(parse_html(screen.text).plain.split())
    assert [key for page in pages for row in page.buttons for key in row] == [
        key for row in screen.buttons for key in row
    ]
    return texts


runs = st.builds(
    lambda piece, times: piece * times,
    st.sampled_from(["ā", "🎱", "&amp;", "word ", "line\n", "paragraph\n\n", "<b>x</b> ", "<i>y</i>"]),
    st.sampled_from([1, 99, 700, 2100]),
)
markup = st.recursive(
    runs,
    lambda inner: st.builds(
        lambda tag, parts: f"<{tag}>{''.join(parts)}</{tag.split()[0]}>",
        st.sampled_from(["pre", "u", "blockquote expandable", 'a href="https://example.org/?a=1&amp;b"']),
        st.lists(inner, min_size=1, max_size=3),
    ),
    max_leaves=4,
)


@given(markup)
def test_any_valid_text_is_cut_into_valid_pages_and_nothing_is_lost(html):
    check_pages(Screen(html))


def test_a_table_goes_on_as_a_table_and_no_row_is_cut():
    rows = [f"  {number:>3} Anna Kalniņa   9 18" for number in range(500)]
    texts = check_pages(Screen(Markup("<b>Title</b>\n<pre>{}</pre>").format("\n".join(rows))))
    tables = [text.plain[text.entities[-1].offset :] for text in texts if text.entities[-1].type == "pre"]
    assert "\n".join(tables).split("\n") == rows


@pytest.mark.parametrize(("label", "count"), [("1", 250), ("Šķēle Bērziņa-Kalniņa", 99)])
def test_buttons_that_one_keyboard_cannot_hold_go_on_under_a_further_message(label, count):
    assert len(check_pages(Screen("Who?", [[Button(label, "d" * 20) for _ in range(count)]]))) > 1


@pytest.mark.parametrize(
    ("format_", "apart"),
    [
        (Format(26, 2), 0),
        (crowds.KNOCKOUT, 0),
        (crowds.DOUBLE, 0),
        (Format(1, 8, FormatKind.SWISS, 9), 0),
        (Format(1, 8, FormatKind.SWISS, 9), 200),
    ],
)
def test_with_the_most_players_on_32_tables_every_board_is_valid_and_a_referee_has_one_keyboard(
    format_, apart
):
    settings = (
        {"format": {"kind": "swiss"}, "categories": ["Women"], "play_apart": {"Women": 2}} if apart else {}
    )
    entered = crowds.applied(MOST_PLAYERS if format_ == crowds.DOUBLE else 512, tables=32, **settings)
    women = (replace(entered.entries[number], category="Women") for number in range(1, apart + 1))
    drawn = draw.make_draw(entered.with_entries(*women), format_, START).tournament
    tournament = crowds.played(drawn, matches=2)
    assert len(tournament.divisions) == 1 + bool(apart)
    scene = Scene(tournament, words_in("lv"), START)
    for name in boards_of(tournament):
        check_pages(Screen(GROUP_BOARDS[name](scene)))
    for screen in (desk(scene, None, list), who_won(scene), who_is_absent(scene)):
        check_pages(screen)
        assert sum(bool(page.buttons) for page in screen.pages()) == 1
