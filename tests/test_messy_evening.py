"""Everything that referees, players and organisers can do, mixed at random, through the real write path."""

import asyncio
import random
import tempfile
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from handlers.app.scenes import scene_for
from handlers.app.write_path import WritePath
from handlers.log import ROUTINE, event_words
from handlers.me import me
from scheduling.clock import SteppedClock
from scheduling.watch import watch_tables
from storage.store import open_store
from storage.tournaments import load_tournament
from tests.listener import Belief, Listener
from tests.tournaments import REFEREE, START, play_to_end, played_outcomes, started_in, swiss
from tournament import events
from tournament.change import Change
from tournament.details import Details
from tournament.entry import Left
from tournament.formats.double_elimination import DOUBLE_ELIMINATION
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format, FormatKind
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import Outcome
from tournament.refusal import Refusal
from tournament.rules import attendance, calls, ending, organising, results, shortening, tables
from views.boards.desk import desk
from views.boards.group_boards import GROUP_BOARDS, boards_of

picks = st.integers(0, 999)


def pick(items, index):
    items = list(items)
    if not items:
        raise Refusal("nothing to pick")
    return items[index % len(items)]


def some_outcome(t, match, index):
    one, other = match.players if index % 2 else match.players[::-1]
    rare = {0: Outcome(one, (other,)), 1: Outcome(None, tuple(sorted(match.known_players)))}
    return rare.get(index // 2 % 9, pick(played_outcomes(t, match), index // 18 + index))


class MessyEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.stack, self.clock = asyncio.Runner(), AsyncExitStack(), SteppedClock(START)
        self.listener, self.were_away = Listener(), set()  # who has left is spared the news
        folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        self.store = self.runner.run(self.stack.enter_async_context(open_store(folder / "novuss.db", START)))

    def teardown(self):
        self.runner.run(self.stack.aclose())
        self.runner.close()

    @property
    def t(self):
        return self.store.snapshot.tournament

    def do(self, act):
        async def commit():
            async with WritePath(self.store, self.clock).change() as transaction:
                with suppress(Refusal):
                    transaction.apply(act(self.t, transaction.now))
                for line in transaction.happened:
                    if isinstance(line.event, events.Called | events.Warned):
                        assert all(
                            transaction.tournament.entries[player].is_active
                            for player in line.event.match.players
                        )
                    assert isinstance(line.event, ROUTINE) or event_words(transaction.scene(None), line.event)

        self.runner.run(commit())

    @initialize(
        players=st.integers(2, 13),
        groups=st.integers(1, 4),
        advance=st.integers(1, 4),
        count=st.integers(1, 4),
        tie_break=st.sampled_from(["lot", "deciders"]),
        kind=st.sampled_from([FormatKind.GROUPS, *FormatKind]),
        sets=st.sampled_from([(1, 1, None), (1, 1, None), (4, 3, None), (3, 1, "sets")]),
        language=st.sampled_from(["en", "en", "lv"]),
    )
    def draw(self, players, groups, advance, count, tie_break, kind, sets, language):
        groups = max(groups, players // 4)  # small groups, so that the steps reach the playoff
        values = {"tables": count, "tie_break": tie_break, "language": language, "chat": -1}
        values |= {"sets": {"first_stage": sets[0], "playoff": sets[1]}, "scoring": sets[2]}
        formats = {
            FormatKind.GROUPS: Format(groups, advance),
            FormatKind.ROUND_ROBIN: ROUND_ROBIN,
            FormatKind.KNOCKOUT: KNOCKOUT,
            FormatKind.DOUBLE_ELIMINATION: replace(DOUBLE_ELIMINATION, second_final=advance > 2),
            FormatKind.SWISS: swiss(rounds=groups + 1, playoff=2 * advance - 2),
        }
        turnout = min(players, 6) if kind is FormatKind.ROUND_ROBIN else players
        self.do(lambda _t, _now: Change(started_in(formats[kind], turnout, **values)))

    @rule(choices=st.lists(picks, min_size=1, max_size=6))
    def results_come_in(self, choices):
        for index in choices:

            def enter(t, now, index=index):
                match = pick(t.running.values() if index % 5 else t.waiting, index)
                return results.enter(t, match, some_outcome(t, match, index), REFEREE, now)

            self.do(enter)

    @rule(which=picks, how=picks)
    def a_result_is_changed(self, which, how):
        def change(t, now):
            match = pick((m for m in t.matches() if m.result and None not in m.players), which)
            if how % 4 == 0:
                return results.undo(t, match, REFEREE, now) if how % 8 else results.remove(t, match, now)
            return results.correct(t, match, some_outcome(t, match, how // 4), REFEREE, now)

        self.do(change)

    @rule(who=picks, action=st.sampled_from([attendance.withdraw, attendance.reinstate, calls.step_out]))
    def a_player_comes_or_goes(self, who, action):
        candidates = [n for n, e in self.t.entries.items() if e.is_active != (action is attendance.reinstate)]
        self.do(lambda t, now: action(t, pick(candidates, who), now))

    @rule()
    def a_latecomer_arrives(self):
        self.do(lambda t, now: attendance.add_guest(t, Details(f"Late Comer {t.next_number}", "BIF"), now))

    @rule(which=picks, action=st.sampled_from([calls.call_again, calls.put_back, calls.replay]))
    def a_referee_steps_in(self, which, action):
        self.do(lambda t, now: action(t, pick(t.running.values(), which), now))

    @rule(which=picks, table=st.integers(1, 5), how=st.sampled_from(["open", "close", "move", "slow", "set"]))
    def the_tables_change(self, which, table, how):
        def change(t, now):
            if how == "set":
                tie_break = pick(["lot", "deciders"], which)
                return organising.change_settings(
                    t, t.settings.changed(tables=table, tie_break=tie_break), now
                )
            if how in ("open", "close"):
                return (tables.open_table if how == "open" else tables.close_table)(t, table)
            match = pick(t.running.values(), which)
            return (
                calls.move(t, match, table)
                if how == "move"
                else calls.note_slow_play(t, match, match.players[0])
            )

        self.do(change)

    @rule(minutes=st.integers(1, 16), toggles_pause=st.booleans())
    def time_passes(self, minutes, toggles_pause):
        if toggles_pause:
            self.do(tables.resume if self.t.is_paused else tables.pause)
        self.clock.move_to(self.clock.now() + timedelta(minutes=minutes))
        self.do(watch_tables)

    @rule(which=picks)
    def time_runs_short(self, which):
        if self.t.progress.ended_early:
            self.do(ending.take_finish_back)
        elif which % 3:
            self.do(lambda t, now: shortening.shorten(t, pick(shortening.fair_cuts(t), which), now))
        else:
            self.do(ending.finish_now)

    @invariant()
    def no_swiss_pair_meets_twice(self):
        pairs = [frozenset(pair) for round_ in self.t.draw.rounds for pair in round_.pairs]
        assert len(set(pairs)) == len(pairs)

    @invariant()
    def what_each_player_last_heard_is_so_and_me_agrees(self):
        if self.t.settings.language != "en":
            return
        self.runner.run(self.listener.catch_up(self.store))
        scene = scene_for(self.store.snapshot, None, self.clock.now())
        for player, entry in self.t.entries.items():
            if not (entry.is_active and entry.telegram_id):
                continue
            heard, shown = self.listener.beliefs.get(entry.telegram_id, Belief()), me(scene, entry).text
            running, group = self.t.running_match_of(player), self.t.group_of(player)
            assert heard.table == (running.table if running else None)
            assert (f"Table {heard.table}</b> now" in shown) == bool(running)
            assert heard.place == (self.t.places[player].first if self.t.podium else None)
            assert not self.t.podium or f"You finished <b>{heard.place}" in shown
            assert not self.t.is_out(player) or "through to the playoff" not in shown
            if group and entry.telegram_id not in self.were_away:
                assert heard.points in (None, group.standing_of(player).points)
                plays_on = any(match.round for match in self.t.matches_of(player))
                assert heard.plays_on in (None, plays_on)
        self.were_away |= {entry.telegram_id for entry in self.t.entries.values() if not entry.is_active}

    @invariant()
    def nobody_is_at_two_tables_or_at_one_after_leaving(self):
        running = [match for match in self.t.matches() if match.is_running]
        players = [player for match in running for player in match.players]
        assert len(set(players)) == len(players)
        assert all(self.t.entries[player].is_active for player in players)
        assert sorted(match.table for match in running) == sorted(
            set(self.t.running) & set(self.t.open_tables)
        )

    @invariant()
    def whoever_left_during_the_group_is_not_in_the_playoff(self):
        for match in self.t.playoff.matches if self.t.playoff else ():
            for player in match.known_players:
                withdrawal = self.t.entries[player].withdrawal
                assert withdrawal is None or withdrawal.when is Left.DURING_PLAYOFF

    @invariant()
    def standings_and_pairings_equal_those_derived_afresh_from_the_stored_facts(self):
        async def reread():
            async with self.store.reading() as connection:
                return await load_tournament(connection)

        assert self.runner.run(reread()) == self.t

    @rule(seed=picks)
    def the_tournament_can_be_finished_and_shown(self, seed):
        scene = scene_for(self.store.snapshot, None, self.clock.now())
        assert all(GROUP_BOARDS[name](scene) for name in boards_of(self.t))
        assert all(
            screen.text
            for screen in (desk(scene, None, list), *(me(scene, e) for e in self.t.entries.values()))
        )
        progress = replace(self.t.progress, pauses=(), closed_tables=frozenset())
        later = self.clock.now() + calls.PUT_BACK_FOR
        finished = play_to_end(replace(self.t, progress=progress), random.Random(seed), later)
        winners = [player for player in finished.podium if player]
        assert len(set(winners)) == len(winners)
        assert finished.progress.ended_early or all(match.result for match in finished.matches())
        places = [place.first for place in finished.places.values()]
        assert finished.places.keys() == set(finished.draw.players)
        assert all(place == 1 + sum(other < place for other in places) for place in places)
        assert [finished.places[winner].first for winner in winners] == places[: len(winners)] or len(
            winners
        ) < 3


TestMessyEvening = MessyEvening.TestCase
TestMessyEvening.settings = settings(
    max_examples=32, stateful_step_count=35, phases=[Phase.generate]
)  # shrinking takes minutes
