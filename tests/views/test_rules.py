import re

import pytest

from tests.tournaments import START, started, with_players
from views.actions import ShowRules
from views.button_data import Tap
from views.language import LANGUAGES, words_in
from views.rules import TOPICS, rules_screen
from views.scene import Scene

GAME_CLAUSES = [f"7.{number}" for number in range(3, 23)] + ["7.8.1", "7.8.2", "7.8.3"]


def ask(query, language="en", tournament=None):
    return rules_screen(Scene(tournament, words_in(language), START), query)


def queries_behind(screen):
    presses = [Tap.parse(button.data) for row in screen.buttons for button in row]
    assert {press.kind for press in presses} == {ShowRules}
    return [press.texts[0] for press in presses]


def test_no_query_gives_the_game_in_short_and_a_button_for_every_topic():
    screen = ask("  ")
    assert "eight discs" in screen.text
    assert queries_behind(screen) == [topic.id for topic in TOPICS]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_is_one_message_of_sound_html_with_a_way_back(language):
    for topic in TOPICS:
        screen = ask(topic.id, language)
        assert len(screen.pages()) == 1
        assert not re.search("[<>{}]", re.sub(r"<([bi])>[^<\n]+</\1>", "", screen.text))
        assert ask(queries_behind(screen)[-1], language) == ask("", language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_clause_of_the_game_is_explained_under_its_number(language):
    for clause in GAME_CLAUSES:
        assert f"<b>{clause}</b> " in ask(clause, language).text


@pytest.mark.parametrize("query", ["7.21", "7,21", "7.21.", "7 21", "Rule 7.21"])
def test_a_clause_number_may_be_written_in_any_usual_way(query):
    screen = ask(query)
    assert "replayed" in screen.text
    assert queries_behind(screen) == ["winning", ""]


def test_a_clause_brings_its_parts_but_not_its_neighbours():
    assert re.findall(r"<b>([\d.]+)</b>", ask("7.8").text) == ["7.8", "7.8.1", "7.8.2", "7.8.3"]
    assert re.findall(r"<b>([\d.]+)</b>", ask("7.2").text) == ["7.2"]


def test_a_house_rule_is_marked_and_follows_the_clause_that_it_adds_to():
    assert re.findall("<b>(.+?)</b>", ask("8.4").text) == ["8.4", "House rule"]


@pytest.mark.parametrize(
    ("topic", "queries"),
    [
        ("setup", ["dice", "Discs", "kauliņiem", "KAULINS", "first stroke"]),
        ("stroke", ["bag", "pockets", "hitting", "ripu", "maisiņā", "maisins", "kiju"]),
        ("dark", ["dark piece", "tumšajā laukumā", "gaisie", "vidusaplī"]),
        ("fouls", ["what is a foul?", "penalties", "sodu", "pārkāpumi"]),
        ("jumps", ["jumped", "izlēca"]),
        ("winning", ["replays", "parspele", "punktiem"]),
        ("slow", ["30 seconds", "sekundēm"]),
        ("referees", ["judges", "tiesneša", "tiesnesim"]),
        ("ties", ["tie", "tiebreak", "deciders", "lozi"]),
        ("absence", ["no-show", "no show", "neierašanos"]),
        ("groups", ["subgroups", "apakšgrupās", "izlozi"]),
        ("playoff", ["play-off", "semifinals", "pusfinālā"]),
        ("faculties", ["Rector Cup", "fakultātei"]),
    ],
)
def test_a_word_in_either_language_and_any_form_finds_its_topic(topic, queries):
    assert [query for query in queries if ask(query).text != ask(topic).text] == []


@pytest.mark.parametrize("query", ["the zebra", "7.99", "?", "<b>zebra", "z" * 4000])
def test_when_nothing_is_found_it_says_so_and_offers_the_topics(query):
    screen = ask(query)
    assert "found nothing" in screen.text
    assert "<b>" not in screen.text
    assert len(screen.text) < 400
    assert len(queries_behind(screen)) == len(TOPICS)


@pytest.mark.parametrize(
    ("topic", "setting", "usual", "changed"),
    [
        ("ties", {"tie_break": "deciders"}, "4. the lot", "4. deciders"),
        ("groups", {"format": {"advance": 3}}, "best 2", "best 3"),
        ("faculties", {"faculty_points": {"places": (20, 15, 10, 5)}}, "10, 8, 6, 5", "20, 15, 10, 5"),
        ("entry", {"max_players": 32}, "not limited", "limited to 32"),
        ("entry", {"check_in_opens": "2027-03-26T16:00:00", "check_in_by_code": True}, "button", "QR code"),
    ],
)
def test_house_rules_follow_the_settings(topic, setting, usual, changed):
    text = ask(topic, tournament=with_players(4, **setting)).text
    assert usual in ask(topic).text
    assert changed in text
    assert usual not in text


def test_after_the_draw_the_format_is_the_one_being_played():
    assert "Only the winner" in ask("groups", tournament=started(6, groups=2, advance=1)).text
