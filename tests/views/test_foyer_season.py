"""The season on the foyer screen."""

import re

from handlers.season.screens import post
from tests.clubs import EARLY, League
from tests.views.test_foyer import each
from tournament.club.season import season_named
from views import foyer
from views.documents.season import SeasonFormat, season_file
from views.language import words_in
from views.scene import Scene


def tables(league):
    scene = Scene(league.t, words_in("en"), EARLY, is_chat=False, club=league.club)
    return each("ol", "season", foyer.render(scene).page)


def test_the_screen_shows_the_leaders_until_the_end_and_then_every_table_whole():
    league = League().add("Anna", "Baiba", category="Women")
    assert tables(league) == []
    league.paper("January", "1 Baiba", "2 <i>Ivo</i>", *(f"{n} Player {n}" for n in range(3, 11)))
    overall, women = tables(league)
    assert overall.startswith("1 Baiba 25 2 <i>Ivo</i> 20")
    assert overall.endswith("8 Player 8 8")
    assert women == "1 Baiba 25"
    assert tables(league.draw()) == [overall]
    overall, women = tables(league.finish())
    assert overall.endswith("Player 10 6")
    assert women == "1 Baiba 45 2 Anna 25"


def test_a_shared_place_reads_the_same_on_the_screen_in_chat_and_in_a_file():
    league = League().paper("January", "1 Anna", "1 Baiba", "3 Centis")
    scene = Scene(league.t, words_in("en"), EARLY, "novuss_bot", club=league.club)
    season = season_named(league.club, "2027")
    in_csv = season_file(SeasonFormat.CSV, scene, season).decode()
    for shown in (*tables(league), post(scene, season).text, in_csv):
        assert re.findall(r"([\d–]+)[ ,](?=\W*[ABC])", shown) == ["1–2", "1–2", "3"]
