"""/rules tells of this tournament: its format, its sets and points, and its audience."""

import re
from itertools import product

import pytest

from tests.tournaments import START, with_players
from tests.views.test_rules import ask, queries_behind
from tournament.formats import planned_formats
from tournament.rules.draw import make_draw
from views.language import LANGUAGES

KINDS = ("groups", "round_robin", "knockout", "double_elimination", "swiss", "by_turnout")
CLUB = {"faculties": (), "ask_student_id": False}
SWISS = {"kind": "swiss"}


def drawn(tournament):
    format_ = planned_formats(tournament.settings.format, len(tournament.entries))[0]
    return make_draw(tournament, format_, START).tournament


def pages(tournament, language="en"):
    contents = ask("", language, tournament)
    return [contents, *(ask(topic, language, tournament) for topic in queries_behind(contents))]


def text_on(shown):
    return "\n".join([*(page.text for page in shown), *(b.text for row in shown[0].buttons for b in row)])


def all_text(tournament, language="en"):
    return text_on(pages(tournament, language))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_page_is_one_whole_message_and_a_clubs_knows_no_university(kind, language, caplog):
    for playoff, sets in product((0, 4), (1, 4)):
        club = with_players(
            8,
            format={"kind": kind, "playoff": playoff},
            sets={"first_stage": sets},
            categories=["U18"],
            **CLUB,
        )
        for tournament in (club, drawn(club)):
            shown = pages(tournament, language)
            assert all(len(page.pages()) == 1 for page in shown)
            text = text_on(shown)
            assert not re.findall(r"RTU|(?i:stud|facult|fakult|re[ck]tor|regulation|nolikum)|\d\.\d", text)
            assert not re.findall(r"[{}]|  | [.,]|[a-z]\.[A-Z]|\n ", text)
    assert not caplog.records


@pytest.mark.parametrize(
    ("format_", "foreign"),
    [
        ({"kind": "groups"}, "Swiss|round robin|Buchholz"),
        ({"kind": "round_robin"}, "group|Swiss|bracket|(?<!no )playoff|semi-final|bye"),
        ({"kind": "knockout"}, "group|Swiss|round robin|playoff|standings|difference"),
        ({"kind": "double_elimination"}, "group|Swiss|round robin|playoff|standings|knock-out|second final"),
        (SWISS, "group|round robin|playoff|bracket|semi-final|disc difference"),
        (SWISS | {"playoff": 4}, "group|round robin"),
    ],
)
def test_a_format_says_nothing_of_the_others(format_, foreign):
    assert re.findall(foreign, all_text(drawn(with_players(8, format=format_)))) == []


def test_a_topic_that_does_not_apply_is_neither_offered_nor_found():
    knockout = with_players(8, format={"kind": "knockout"}, **CLUB)
    assert not {"ties", "faculties"} & set(queries_behind(ask("", tournament=knockout)))
    for query in ("faculties", "1.4", "Buchholz"):
        assert "found nothing" in ask(query, tournament=knockout).text


def test_by_turnout_tells_of_both_formats_until_the_draw_picks_one():
    undrawn = with_players(8, format={"kind": "by_turnout"})
    assert all(word in all_text(undrawn) for word in ("up to 18 players", "Buchholz", "against each other"))
    assert "Swiss" not in all_text(drawn(undrawn))
    assert "round robin" not in all_text(drawn(with_players(19, format={"kind": "by_turnout"})))


@pytest.mark.parametrize(
    ("query", "settings", "said"),
    [
        ("7.9", {"sets": {"first_stage": 4}}, ["in place of 7.9", "has 4 sets", "a draw 1 and a loss 0"]),
        ("winning", {"sets": {"first_stage": 3}}, ["2 points and a loss 1", "a set never ends level"]),
        ("winning", {"sets": {"first_stage": 6}, "scoring": "sets"}, ["All of them", "opponent gets 6"]),
        ("winning", {"sets": {"final": 3}}, ["is one set, but the final is the best of 3"]),
        ("ties", {"sets": {"first_stage": 3}}, ["set difference against each other"]),
        ("ties", {"format": {"kind": "round_robin"}, "tie_break": "deciders"}, ["first three places"]),
        (
            "buchholz",
            {"format": SWISS},
            ["1. <b>Buchholz", "2. <b>Berger", "3. <b>progressive", "4. the lot"],
        ),
        ("swiss", {"format": SWISS | {"rounds": 5}}, ["Rounds: 5, or fewer"]),
        ("playoff", {"format": SWISS | {"playoff": 2}}, ["best 2", "who is not in the final"]),
        ("faculties", {"format": SWISS}, ["places 5 to 8: 3", "places 9 to 16: 2"]),
        ("setup", {"sets": {"playoff": 3}}, ["take turns to open"]),
        ("referees", {"players_report": True}, ["A referee or the players", "enter the result yourself"]),
        ("seeding", {"seeding": "rating"}, ["seeded by rating", "one player from each pot"]),
        ("seeding", {"seeding": "rating", "format": SWISS}, ["the top half meets the bottom half"]),
        ("playoff", {"categories": ["Women", "Men"]}, ["best three of each category"]),
    ],
)
def test_the_words_follow_the_settings(query, settings, said):
    text = ask(query, tournament=with_players(8, **settings)).text
    assert [words for words in said if words not in text] == []
    assert not all(words in all_text(with_players(8)) for words in said)


def test_after_the_draw_the_rounds_are_those_that_the_field_can_play():
    swiss = drawn(with_players(4, format=SWISS | {"rounds": 9}))
    assert "Rounds: 3." in ask("swiss", tournament=swiss).text


def test_the_rules_say_chance_alone_unless_someone_is_seeded():
    to_be_seeded = with_players(8, seeding="rating")
    assert "Chance alone" not in all_text(to_be_seeded)
    assert "Chance alone" in all_text(drawn(to_be_seeded))  # nobody has a rating
