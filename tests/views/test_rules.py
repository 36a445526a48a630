import re

import pytest

from handlers.chat.routing import ACTIONS
from handlers.rulebook.buttons import ShowRules
from handlers.rulebook.screens import rules_screen
from handlers.rulebook.topics import TOPICS
from tests.tournaments import START, started, with_players
from views.button_data import Tap
from views.language import LANGUAGES, words_in
from views.scene import Scene

GAME_CLAUSES = [f"7.{number}" for number in range(3, 23)] + ["7.8.1", "7.8.2", "7.8.3"]
OTHER_CLAUSES = [
    f"{section}.{number}"
    for section, count in {1: 4, 2: 2, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 4, 9: 1, 10: 2}.items()
    for number in range(1, count + 1)
]
CHECK_IN = {"check_in_opens": "2027-03-26T15:45:00"}


def ask(query, language="en", tournament=None):
    return rules_screen(Scene(tournament, words_in(language), START), query)


def queries_behind(screen):
    presses = [Tap.parse(button.data, ACTIONS) for row in screen.buttons for button in row]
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
@pytest.mark.parametrize("tournament", [None, with_players(4), with_players(4, **CHECK_IN)])
def test_every_clause_is_explained_under_its_number(language, tournament):
    for clause in GAME_CLAUSES + OTHER_CLAUSES:
        text = ask(clause, language, tournament).text
        assert f"<b>{clause}</b> " in text
        assert "unset" not in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("clause", "details"),
    [
        ("2.1", ["EEF foyer"]),
        ("2.2", ["16:30"]),
        ("3.1", ["A &amp; B"]),
        ("6.2", ["24", "23:59"]),
        ("8.1", ["15:45", "16:20"]),
        ("8.2", ["16:20"]),
    ],
)
def test_times_and_places_are_this_tournaments(language, clause, details):
    text = ask(clause, language, with_players(4, organisers="A & B", **CHECK_IN)).text
    assert [detail for detail in details if detail not in text] == []
    assert not re.search(r"\d:\d", ask(clause, language).text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_no_check_in_no_time_is_given_for_it(language):
    assert not re.search(r"\d:\d", ask("8.1", language, with_players(4)).text)


@pytest.mark.parametrize(
    ("language", "rebound", "penalty"),
    [
        ("en", "a rebound onto any disc of yours is legal", "penalty disc"),
        ("lv", "pareizs ir arī atsitiens pa jebkuru", "soda kauliņu"),
    ],
)
@pytest.mark.parametrize("query", ["fouls", "7.8"])
def test_a_rebound_is_no_foul_and_a_foul_may_cost_a_disc(language, rebound, penalty, query):
    text = ask(query, language).text
    assert rebound in text
    assert penalty in text


@pytest.mark.parametrize(("language", "mark"), [("en", "Our reading"), ("lv", "Mūsu skaidrojums")])
def test_where_we_read_a_clause_otherwise_than_written_it_is_marked(language, mark):
    marked = [clause for clause in GAME_CLAUSES if mark in ask(clause, language).text]
    assert marked == ["7.8", "7.16", "7.17", "7.21", "7.8.1", "7.8.2", "7.8.3"]


def test_a_break_is_the_first_stroke_or_a_pause():
    screen = ask("break")
    assert "The first stroke, or break" in screen.text
    assert "pauses" in queries_behind(screen)


@pytest.mark.parametrize("language", LANGUAGES)
def test_stepping_out_names_its_button(language):
    assert words_in(language).plain("button-step-out") in ask("pauses", language).text


def test_the_round_of_16_has_its_latvian_name():
    assert words_in("lv").plain("stage-playoff", round=16) == "Astotdaļfināls"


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
        ("setup", ["dice", "Discs", "kauliņiem", "KAULINS", "first stroke", "izsitiens"]),
        ("stroke", ["bag", "pockets", "hitting", "ripu", "maisiņā", "maisins", "kiju"]),
        ("dark", ["dark piece", "tumšajā laukumā", "gaisie", "vidusaplī"]),
        ("fouls", ["what is a foul?", "penalties", "penalty disc", "sodu", "pārkāpumi"]),
        ("event", ["venue", "objectives", "atklāšana", "mērķi"]),
        ("pauses", ["pause", "toilet", "pārtraukumu"]),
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
