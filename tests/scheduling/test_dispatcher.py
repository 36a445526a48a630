from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scheduling.dispatcher import dispatch
from scheduling.forecast import finish_forecast, next_call
from tests.tournaments import REFEREE, START, Cup, letters, number, play_to_end, started
from tournament import events
from tournament.details import Details
from tournament.match import MatchKind, Outcome
from tournament.progress import Step
from tournament.refusal import Refusal
from tournament.rules import attendance, calls, results, tables


def pairs(matches):
    return ["".join(sorted(letters(match.players))) for match in matches]


def told(change, kind):
    return [event.match for event in change.events if isinstance(event, kind)]


def finish(cup, match):
    return cup.play(">".join(sorted(letters(match.players)))).dispatch()


def three_groups(tables=1):
    return Cup("ABCD", "EFGH", "IJKL", tables=tables).dispatch()


def before_the_final(tables=1):
    cup = Cup("ABC", "DEF", tables=tables).play_groups()
    return cup.play("A>E D>B")


def test_every_table_gets_a_match_and_as_many_are_warned():
    cup = three_groups(tables=2)
    assert len(told(cup, events.Called)) == len(cup.t.running) == 2
    assert told(cup, events.Warned) == cup.t.up_next
    assert len(cup.t.up_next) == 2


def test_a_group_of_four_uses_two_of_three_tables_and_nobody_at_a_table_is_warned():
    cup = Cup("ABCD", tables=3).dispatch()
    assert pairs(cup.t.running.values()) == ["AD", "BC"]
    assert not told(cup, events.Warned)
    assert cup.t.running.keys() == {1, 2}


def test_one_table_can_finish_three_matches_while_another_plays_one():
    cup = three_groups(tables=2)
    slow, seen = cup.t.running[2].id, set()
    for _ in range(3):
        seen.add(cup.t.running[1].id)
        finish(cup, cup.t.running[1])
    assert (len(seen), cup.t.running[2].id) == (3, slow)
    assert cup.t.running[1].id not in seen


def test_nothing_is_called_before_the_start():
    drawn = replace(Cup("ABCD").t.progress, steps_done=frozenset(Step) - {Step.START})
    assert not dispatch(replace(Cup("ABCD").t, progress=drawn), START).events


def test_whoever_was_warned_first_is_called_first():
    cup = three_groups(tables=2)
    first, second = cup.t.up_next
    finish(cup, cup.t.running[2])
    assert pairs(told(cup, events.Called)) == pairs([first])
    assert cup.t.up_next[0] == second
    assert len(told(cup, events.Warned)) == 1


def test_a_group_of_five_on_one_table_never_has_anyone_play_twice_in_a_row():
    cup, last = Cup("ABCDE", tables=1).dispatch(), ()
    while (match := cup.t.running[1]).group:
        assert not set(last) & set(match.players)
        last = match.players
        finish(cup, match)


def test_the_two_matches_of_a_round_in_a_group_of_four_go_together():
    cup, order = three_groups(), ""
    for _ in range(12):
        order += cup.t.running[1].group
        finish(cup, cup.t.running[1])
    assert order[::2] == order[1::2]


def test_a_pause_stops_calls_and_warnings_and_keeps_the_queue():
    cup = three_groups()
    queue = pairs(cup.t.up_next)
    finish(cup.do(tables.pause(cup.t, cup.now)), cup.t.running[1])
    assert not cup.events
    cup.do(tables.resume(cup.t, cup.now)).dispatch()
    assert pairs(cup.t.running.values()) == queue


def test_a_match_from_a_broken_table_goes_ahead_of_the_queue():
    cup = three_groups(tables=2)
    stranded, queue = cup.t.running[2], cup.t.up_next
    cup.do(tables.close_table(cup.t, 2)).dispatch()
    assert pairs(cup.t.up_next) == pairs([stranded, *queue])
    finish(cup, cup.t.running[1])
    assert pairs(cup.t.running.values()) == pairs([stranded])


def test_a_match_that_was_put_back_is_held_even_if_its_table_stands_idle():
    cup = Cup("AB", tables=1).dispatch()
    cup.do(calls.put_back(cup.t, cup.t.running[1], cup.now)).dispatch()
    assert not cup.t.running
    cup.now += calls.PUT_BACK_FOR
    assert cup.dispatch().t.running


def test_a_player_who_steps_out_leaves_the_queue_and_is_passed_over():
    cup = three_groups()
    player = cup.t.up_next[0].players[0]
    cup.do(calls.step_out(cup.t, player, cup.now)).dispatch()
    for _ in range(8):
        assert all(player not in match.players for match in (*cup.t.up_next, cup.t.running[1]))
        finish(cup, cup.t.running[1])


def test_a_player_who_stepped_out_is_called_unwarned_when_no_other_match_can_fill_the_table():
    cup = Cup("ABC", tables=1).play("A>B")
    cup.do(calls.step_out(cup.t, number("C"), cup.now)).dispatch()
    assert number("C") in cup.t.busy_players
    assert not told(cup, events.Warned)


def test_a_queued_match_that_was_played_out_of_order_gives_up_its_place():
    cup = three_groups()
    early = cup.t.up_next[0]
    finish(cup, early)
    assert len(cup.t.progress.up_next) == 1
    assert early.id not in cup.t.progress.up_next


def test_a_latecomer_is_soon_called():
    cup = three_groups()
    for _ in range(6):
        finish(cup, cup.t.running[1])
    cup.do(attendance.add_guest(cup.t, Details("Late Comer", "BIF"), cup.now)).dispatch()
    for _ in range(4):
        finish(cup, cup.t.running[1])
    assert any(match.was_called for match in cup.t.matches_of(number("M")))


def test_deciders_are_called():
    cup = Cup("ABC", tie_break="deciders").play("A>B B>C C>A").dispatch()
    assert [match.stage for match in cup.t.running.values()] == [MatchKind.DECIDER]


def test_a_playoff_match_starts_as_soon_as_its_two_groups_are_complete():
    cup = Cup("ABC", "DEF", "GHI", "JKL").play("A>B A>C B>C D>E D>F E>F").dispatch()
    assert (
        sorted(match.stage for match in cup.t.running.values())
        == [MatchKind.GROUP] * 2 + [MatchKind.PLAYOFF] * 2
    )


def with_one_first_round_match_unpaired(tables):
    """Two quarter-finals are paired, but K's first-round match still waits for the group of D, E and F."""
    cup = Cup("ABC", "DEF", "GHI", "JKL", "MNO", tables=tables)
    return cup.play("A>B A>C B>C D>E D>F G>H G>I H>I J>K J>L K>L M>N M>O N>O H>N").dispatch()


def test_a_later_round_is_not_queued_ahead_of_an_earlier_one_that_is_still_to_be_paired():
    cup = with_one_first_round_match_unpaired(tables=1)
    assert not cup.t.up_next
    finish(cup, cup.t.running[1])
    assert pairs(cup.t.running.values()) == ["EK"]
    assert [match.round for match in cup.t.up_next] == [8]


def test_a_later_round_still_takes_a_table_that_would_stand_idle():
    cup = with_one_first_round_match_unpaired(tables=2)
    assert [match.round for match in cup.t.running.values()] == [0, 8]


def test_a_queued_match_keeps_its_turn_when_an_earlier_round_loses_its_pair():
    cup = with_one_first_round_match_unpaired(tables=1).play("E>F").dispatch()
    queue = pairs(cup.t.up_next)
    cup.do(results.remove(cup.t, cup.match("EF"), cup.now)).dispatch()
    assert pairs(cup.t.running.values()) == ["EF"]
    assert pairs(cup.t.up_next) == queue


def test_one_table_and_four_in_the_playoff_give_semi_finals_third_place_final():
    cup, order = Cup("ABC", "DEF", tables=1).play_groups().dispatch(), []
    while not cup.podium:
        order.append(cup.t.running[1].stage)
        finish(cup, cup.t.running[1])
    assert order == [MatchKind.PLAYOFF, MatchKind.PLAYOFF, MatchKind.BRONZE, MatchKind.FINAL]


def test_stepping_out_does_not_put_the_third_place_match_after_the_final():
    cup = before_the_final()
    cup.do(calls.step_out(cup.t, number("B"), cup.now)).dispatch()
    assert cup.t.running[1].stage is MatchKind.BRONZE


def test_the_final_does_not_wait_for_a_third_place_match_that_was_put_back():
    cup = before_the_final().dispatch()
    cup.do(calls.put_back(cup.t, cup.t.running[1], cup.now)).dispatch()
    assert cup.t.running[1].stage is MatchKind.FINAL


def mishap(t, rng, now):
    player, table = rng.choice(list(t.entries)), rng.randint(1, 4)
    match = rng.choice([*t.running.values()] * 9 + t.waiting)
    done = rng.choice([m for m in t.matches() if m.entered] or [match])
    result = [lambda: results.enter(t, match, Outcome(rng.choice(match.players)), REFEREE, now)]
    others = [
        lambda: results.enter(t, match, Outcome(None, match.players), REFEREE, now),
        lambda: results.remove(t, done, now),
        lambda: calls.put_back(t, match, now),
        lambda: calls.step_out(t, player, now),
        lambda: tables.close_table(t, table + 1),
        lambda: tables.open_table(t, table),
        lambda: attendance.withdraw(t, player, now),
        lambda: attendance.add_guest(t, Details("Late Comer", "BIF"), now),
    ]
    with suppress(Refusal):
        return rng.choice(result * 10 + others)().tournament
    return t


@given(st.integers(2, 14), st.integers(1, 4), st.integers(1, 4), st.randoms(use_true_random=True))
def test_whatever_happens_the_calls_are_sound_and_the_evening_ends(players, groups, table_count, rng):
    t, now = started(players, groups, tables=table_count, tie_break="deciders"), START
    for _ in range(30):
        change = dispatch(t, now)
        t = change.tournament
        if t.podium:
            return
        again = dispatch(t, now)
        assert again.tournament is t
        assert not again.events

        placed = [player for match in (*t.running.values(), *t.up_next) for player in match.players]
        assert len(placed) == len(set(placed))
        assert set(t.running) <= set(t.open_tables)
        put_back = {player for m in t.waiting if calls.is_held(m, now) for player in m.players}
        taken = t.busy_players | put_back
        assert not (t.free_tables and any(calls.is_callable(m, taken, now) for m in t.waiting))
        assert all(m.was_warned and not calls.has_player_away(t, m, now) for m in t.up_next)
        assert finish_forecast(t, now) > now
        wait = next_call(t, rng.choice(list(t.entries)), now)
        assert wait is None or 0 <= wait.earliest <= wait.latest

        now += timedelta(minutes=1)
        t = mishap(t, rng, now)
    play_to_end(t, rng, now + timedelta(hours=1))


def test_the_break_cannot_be_spent_before_play_begins():
    t = Cup("ABCD").t
    drawn = replace(t, progress=replace(t.progress, steps_done=frozenset(Step) - {Step.START}))
    with pytest.raises(Refusal, match="break_before_play"):
        calls.step_out(drawn, number("A"), START)
