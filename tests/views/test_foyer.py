import random
import re
from dataclasses import replace
from datetime import timedelta

import pytest
from markupsafe import Markup

from scheduling.dispatcher import dispatch
from scheduling.forecast import finish_forecast
from tests.crowds import DOUBLE
from tests.tournaments import START, Cup, letters, play_to_end, started, with_players
from tournament.formats.plan import Format
from tournament.progress import Step
from tournament.rules import attendance, calls, draw, ending, organising, shortening, tables
from views import foyer
from views.language import LANGUAGES, words_in
from views.scene import Scene, rounded

EARLY = START - timedelta(days=5)
AT_CHECK_IN = START - timedelta(minutes=30)


def html(tournament, now=START, language="en", bot="cup_bot"):
    return foyer.render(Scene(tournament, words_in(language), now, bot)).page


def words(markup):
    return Markup(markup.replace("<", " <")).striptags()


def text(*arguments, **options):
    return words(html(*arguments, **options))


def own_page(tournament, player, now=START):
    return words(foyer.render_player(Scene(tournament, words_in("en"), now, is_chat=False), player).body)


def each(tag, css_class, page):
    return [words(found) for found in re.findall(rf'<{tag} class="{css_class}.*?</{tag}>', page, re.DOTALL)]


def checking_in(**values):
    tournament = with_players(6, check_in_opens="2027-03-26T15:45:00", **values)
    return tournament.with_steps_done(Step.CLOSE_APPLICATIONS, Step.OPEN_CHECK_IN)


def test_without_a_tournament_the_screen_says_so():
    assert "No tournament has been announced yet" in text(None)


def test_a_cancelled_tournament_shows_no_matches():
    shown = text(organising.cancel(Cup("ABC").dispatch().t, START).tournament)
    assert "The tournament is cancelled" in shown
    assert "Player" not in shown


def test_applicants_get_a_qr_code_and_a_countdown_to_the_deadline():
    page = html(with_players(6), EARLY)
    assert 'href="https://t.me/cup_bot?start=apply"' in page
    assert "<svg" in page
    assert "Applications close in 3 days 7 hours 30 minutes" in words(page)


def test_there_is_no_qr_code_until_the_bot_knows_its_name():
    assert "t.me" not in html(with_players(6), EARLY, bot=None)


def test_nobody_is_invited_to_apply_after_the_deadline():
    page = html(with_players(6).with_steps_done(Step.CLOSE_APPLICATIONS), AT_CHECK_IN)
    assert "t.me" not in page
    assert "Applications are closed The draw is in 20 minutes" in words(page)


def test_during_check_in_the_qr_code_checks_in():
    page = html(checking_in(), AT_CHECK_IN)
    assert '?start=checkin"' in page
    assert "0 of 6 checked in" in words(page)


def test_the_check_in_code_never_reaches_the_screen():
    tournament = checking_in(check_in_by_code=True)
    page = html(tournament, AT_CHECK_IN)
    assert tournament.seeds.check_in_code not in page
    assert "<svg" not in page
    assert "referees’ desk" in page


def test_a_postponed_draw_has_no_countdown():
    assert "The draw is postponed" in text(with_players(1).with_steps_done(*Step))


def test_after_the_draw_the_groups_wait_for_the_start():
    drawn = draw.make_draw(with_players(6), Format(2, 2), START).tournament
    page = html(drawn, START - timedelta(minutes=1))
    assert "Play starts in 1 minute " in words(page)
    assert len(each("article", "group", page)) == 2


def test_the_first_calls_are_shown_from_the_draw_on_and_come_true():
    drawn = draw.make_draw(with_players(12), Format(3, 2), EARLY).tournament
    called = dispatch(tables.start_play(drawn).tournament, START).tournament.running
    assert len(called) == 4
    assert each("li", "table", html(drawn, EARLY)) == [
        f"{table} Player {match.players[0]} Player {match.players[1]} Group {match.group}"
        for table, match in sorted(called.items())
    ]
    first, second = called[3].players
    assert f"first match is on Table 3 , against Player {second}" in own_page(drawn, first, EARLY)


def test_those_without_telegram_are_told_how_to_check_in():
    assert "No Telegram? Give your name" in text(checking_in(), AT_CHECK_IN)
    assert "Check in at the referees’ desk from 15:45 to 16:20" in own_page(checking_in(), 1, AT_CHECK_IN)


def test_a_waiting_player_sees_the_next_opponent_and_the_likely_wait():
    tournament = Cup("ABCD", tables=1).dispatch().t
    first, second = tournament.up_next[0].players
    shown = own_page(tournament, first)
    assert f"Next opponent: Player {second}" in shown
    assert re.search(r"expect the call in \d+ to \d+ minutes", shown)


def test_an_opponent_whose_match_has_no_turn_yet_is_only_likely():
    tournament = Cup("ABCDEF", tables=1).dispatch().t
    with_a_turn = {player for m in (tournament.running[1], *tournament.up_next) for player in m.players}
    assert "Likely next opponent" in own_page(tournament, min(tournament.entries.keys() - with_a_turn))


def test_a_players_page_ends_with_their_results_and_place():
    shown = own_page(Cup("ABC").play_groups().play("B>A").t, 1)
    assert "You finished 2nd" in shown
    assert "Final: Player 2 beat Player 1" in shown


def test_someone_who_left_before_the_draw_has_no_page():
    tournament = attendance.withdraw(with_players(3), 2, EARLY).tournament
    assert list(foyer.listed_entries(Scene(tournament, words_in("en"), EARLY))) == [1, 3]
    assert "Player 2" not in own_page(tournament, 2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_players_page_shows_no_id_and_never_speaks_as_the_bot(language):
    def check(tournament):
        for player in tournament.entries:
            scene = Scene(tournament, words_in(language), START, is_chat=False)
            body = foyer.render_player(scene, player).body
            assert not re.search(r"<script>|191REB|\b10\d\d\b|I will| /[a-z]|Uzrakst|atsūt|Izsaukšu", body)

    tournament = started(6, 2)
    hostile = (replace(entry, name=f"<script>{n}") for n, entry in tournament.entries.items())
    play_to_end(tournament.with_entries(*hostile), random.Random(1), watch=check)


def test_each_table_names_its_players_with_the_first_stroke_first():
    cup = Cup("ABC", tables=3).dispatch()
    cup.do(tables.close_table(cup.t, 3))
    first, second = cup.t.running[1].players
    assert each("li", "table", html(cup.t, START + timedelta(minutes=5))) == [
        f"1 Player {first} Player {second} Group A 5 min",
        "2 Free",
        "3 Closed",
    ]


def test_a_table_stands_out_when_just_called_and_when_called_again():
    cup, later = Cup("ABC").dispatch(), START + timedelta(minutes=2)
    assert "To the table!" in each("li", "table calling", html(cup.t))[0]
    assert not each("li", "table calling", html(cup.t, later))
    cup.do(calls.call_again(cup.t, cup.t.running[1], later))
    assert "Called again!" in each("li", "table calling", html(cup.t, later))[0]


def test_the_last_few_matches_are_not_lost_among_free_tables():
    assert len(each("li", "table", html(Cup("ABCD", tables=12).dispatch().t))) == 2


def test_the_queue_and_the_forecast_are_those_of_the_bot():
    tournament = Cup("ABCD", tables=1).dispatch().t
    first, second = tournament.up_next[0].players
    finish = rounded(finish_forecast(tournament, START)).astimezone(tournament.settings.zone)
    assert f"Up next 1 Player {first} Player {second}" in text(tournament)
    assert f"Expected finish {finish:%H:%M}" in text(tournament)


def test_a_pause_is_announced():
    assert "Play is paused" in text(tables.pause(Cup("ABC").t, START).tournament)


def test_standings_say_who_is_through_and_what_decided_a_tie():
    page = html(Cup("ABC").play("A>B:5 B>C:3 C>A:1").t)
    assert each("tr", "through", page) == ["1 Player 1 2 +4 3", "2 Player 2 2 −2 3"]
    assert "Place 1 decided by disc difference between the level players" in words(page)
    assert "Places 2–3 decided by the matches between the level players" in words(page)


def test_nobody_is_through_before_the_group_is_complete():
    assert not each("tr", "through", html(Cup("ABC").play("A>B A>C").t))


def test_the_bracket_names_the_seats_that_are_still_open():
    shown = text(Cup("ABC", "DEF").play("A>B A>C B>C").t)
    assert "Semi-final Player 1 Group B, place 2 Group B, place 1 Player 2" in shown


def test_the_podium_names_the_first_three_and_the_faculties_follow():
    shown = text(Cup("ABC").play_groups().play("B>A").t)
    assert "Player 2 EEF 1 Player 1 BIF 2 Player 3 DITF 3" in shown
    assert "1 EEF 10 2 BIF 8 3 DITF 6" in shown


def test_a_place_that_nobody_takes_stays_empty():
    assert "Not awarded 3" in text(Cup("AB").play_groups().play("A>B").t)


def test_namesakes_are_told_apart_by_number():
    tournament = Cup("ABC").t
    shown = text(tournament.with_entries(replace(tournament.entries[2], name="Player 1")))
    assert re.findall(r"#\d", shown) == ["#1", "#2"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("players", "groups"), [(2, 1), (9, 3), (15, 5)])
def test_a_whole_evening_shows_every_name_as_text_and_no_id(language, players, groups):
    def check(tournament):
        page = html(tournament, language=language)
        assert page.count("&lt;script&gt;") >= players
        assert not re.search(r"<script>|191REB|\b10\d\d\b|draw-0|lots-0", page)

    tournament = started(players, groups)
    hostile = (replace(entry, name=f"<script>{n}") for n, entry in tournament.entries.items())
    check(play_to_end(tournament.with_entries(*hostile), random.Random(1), watch=check))


def test_a_double_elimination_shows_first_the_tree_in_which_play_goes_on():
    def trees(cup):
        return re.findall(r'<h2>([^<]*)</h2>\s*<div>\s*<div class="tree', html(cup.t))

    cup = Cup.in_format(DOUBLE, 4)
    assert trees(cup) == ["Winners’ bracket"]
    assert trees(cup.play("A>D B>C A>B")) == ["Losers’ bracket", "Winners’ bracket", "Final"]
    assert trees(cup.play("C>D B>C"))[0] == "Final"


def test_while_the_end_is_awaited_the_screen_shows_neither_a_pause_nor_a_queue():
    shown = text(ending.finish_after_running(Cup("ABCD", tables=1).dispatch().t, START).tournament)
    assert "The last matches" in shown
    assert ("paused" in shown, "Up next" in shown) == (False, False)


def test_two_ties_with_the_same_tie_break_are_named_apart():
    assert "Places 1–2, 3–4 decided by" in text(Cup("ABCD").play("A>B A>C D>A B>C B>D C>D").t)


def test_a_player_whose_matches_the_clock_will_drop_is_promised_no_call():
    cup = Cup("ABCD", "EFGH", tables=1, hall_closes="2027-03-26T17:00").dispatch()
    first = cup.t.running[1].players
    cup.do(shortening.shorten(cup.t, replace(shortening.plan_of(cup.t), by_clock=True), START))
    cup.play(">".join(letters(first)))
    assert "there will be no time for your remaining matches" in own_page(cup.t, first[0])
