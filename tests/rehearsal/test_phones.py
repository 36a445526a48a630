"""The director copes with whatever the visitor does on the phones."""

import asyncio
import re
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from bot.cli.examples import club_file, example_file
from bot.cli.staging import direct, staged_evening
from rehearsal.evening import FIRST_STUDENT_ID
from rehearsal.phones import Phase, situation
from rehearsal.phones.display import display
from rehearsal.phones.phone import Seat
from tournament import state

pytestmark = pytest.mark.usefixtures("fewer_redrawings")

STUDENT, REFEREE, ORGANISER, GROUP = Seat


@pytest.fixture(autouse=True)
def _no_pauses_for_the_eye(monkeypatch):
    monkeypatch.setattr("rehearsal.phones.director.STEP_LASTS", 0)
    monkeypatch.setattr("rehearsal.phones.director.MATCH_LASTS", 0)


class Visitor:
    def __init__(self, director):
        self.director = director

    @property
    def situation(self):
        return self.director.situation()

    @property
    def page(self):
        return display(self.director)

    @property
    def advice(self):
        return self.page["advice"]["text"]

    def reads(self, seat):
        return self.director.phones[seat].chat.last.text

    async def does(self, seat, *deeds):
        """Types each text, and taps each [label]."""
        user, chat = self.director.phones[seat].user, self.director.phones[seat].chat
        for deed in deeds:
            async with self.director.turn():
                user.press(deed.strip("[]")) if deed.startswith("[") else user.send(deed, chat)

    async def applies(self):
        await self.does(STUDENT, "/apply", "Elza Lazdiņa", "[DITEF]", "231RDB777", "[Confirm]")

    async def skips_to(self, phase):
        names = []
        while self.situation.phase is not phase:
            names.append(self.situation.next_step(self.director.now).name)
            await self.director.take_step()
        return names

    async def plays_on(self):
        await self.director.play_on()
        await self.waits_until(lambda: not self.director.is_playing_on)

    async def waits_until(self, is_true):
        changed = asyncio.Event()
        self.director.on_change.append(changed.set)
        async with asyncio.timeout(60):
            while not is_true():
                await changed.wait()
                changed.clear()
        assert not self.director.has_failed


@asynccontextmanager
async def visiting(players=3, example=example_file, **settings):
    file = example().model_copy(update=settings) if example else None
    async with staged_evening(file, players, seed=1) as (evening, bot), direct(evening, bot) as director:
        visitor = Visitor(director)
        await visitor.waits_until(lambda: director.is_ready)
        yield visitor


async def test_the_steps_of_the_timetable_come_by_name_and_in_order():
    async with visiting() as visitor:
        names = await visitor.skips_to(Phase.PLAYING)
        assert names == ["Deadline", "Check-in", "Five minutes before the draw", "Draw", "First calls"]
        assert visitor.page["time"] == "16:30"
        assert visitor.page["controls"]["enabled"] == ["match", "wait", "play"]


async def test_one_match_is_the_visitors_own_only_when_there_is_no_other():
    async with visiting(check_in_opens=None) as visitor:
        await visitor.applies()
        await visitor.skips_to(Phase.PLAYING)
        table = visitor.situation.own_entry.table
        assert f"called to Table {table}" in visitor.advice
        await visitor.director.play_one_match()
        assert (visitor.situation.matches_done, visitor.situation.matches_running) == (1, 1)
        assert visitor.situation.own_entry.table == table
        await visitor.director.play_one_match()
        assert visitor.situation.matches_done == 2


async def test_waiting_brings_the_referee_a_nudge():
    async with visiting() as visitor:
        await visitor.skips_to(Phase.PLAYING)
        for _ in range(5):
            await visitor.director.wait()
        assert visitor.page["time"] == "16:55"
        assert "has had no result" in visitor.reads(REFEREE)
        assert visitor.situation.matches_done == 0


async def test_playing_on_stops_at_a_pause_and_reaches_the_podium_after_it():
    async with visiting() as visitor:
        await visitor.skips_to(Phase.PLAYING)
        await visitor.does(REFEREE, "/pause")
        await visitor.plays_on()
        assert "/resume" in visitor.advice
        assert visitor.page["controls"]["enabled"] == ["wait"]
        await visitor.does(REFEREE, "/resume")
        await visitor.plays_on()
        assert visitor.situation.phase is Phase.FINISHED


async def test_playing_on_can_be_stopped():
    async with visiting() as visitor:
        await visitor.director.play_on()
        await visitor.waits_until(lambda: visitor.situation.matches_done)
        await visitor.director.stop()
        await visitor.director.wait()
        done = visitor.situation.matches_done
        await visitor.director.wait()
        assert (visitor.situation.phase, visitor.situation.matches_done) == (Phase.PLAYING, done)


async def test_the_next_step_follows_more_time_and_an_early_draw():
    async with visiting() as visitor:
        await visitor.skips_to(Phase.CHECK_IN)
        before = visitor.situation.next_step(visitor.director.now)
        await visitor.does(ORGANISER, "/draw", "[+10 min]")
        assert visitor.situation.next_step(visitor.director.now).at == before.at + timedelta(minutes=10)
        await visitor.does(ORGANISER, "[Draw now]")
        assert await visitor.skips_to(Phase.PLAYING) == ["First calls"]


async def test_the_made_up_students_play_a_new_tournament_after_a_cancelled_one():
    async with visiting() as visitor:
        await visitor.does(ORGANISER, "/settings", "[Cancel the tournament]", "[Yes]")
        assert "/new" in visitor.advice
        assert visitor.page["controls"]["enabled"] == []
        day = visitor.director.now.date() + timedelta(days=3)
        await visitor.does(ORGANISER, "/new", str(day), "[Change something]", "[Name]", "Again", "[Make it]")
        await visitor.skips_to(Phase.PLAYING)
        await visitor.director.play_one_match()
        assert (visitor.page["event"], visitor.page["phase"]) == ("Again", "1 of 4 matches done")


async def test_with_no_tournament_the_made_up_people_join_the_one_that_the_visitor_makes():
    async with visiting(example=None) as visitor:
        assert (visitor.page["phase"], "/new" in visitor.advice) == ("No tournament yet", True)
        await visitor.director.wait()
        day = visitor.director.now.date() + timedelta(days=4)
        await visitor.does(ORGANISER, "/new", "First", "Foyer", f"{day} 16:30", "[23:59]", "[21:00]", "2")
        await visitor.does(ORGANISER, "[DITEF]", "[Mixed]", "[Make it]")
        assert "/here" in visitor.advice
        await visitor.does(GROUP, "/here")
        assert "/apply" in visitor.advice
        await visitor.plays_on()
        assert (visitor.page["event"], visitor.situation.phase) == ("First", Phase.FINISHED)
        assert "🥇" in visitor.director.phones[GROUP].chat.transcript()


async def test_the_made_up_people_stay_out_of_a_trial():
    async with visiting(example=None) as visitor:
        await visitor.does(ORGANISER, "/new", "[trial]")
        await visitor.does(ORGANISER, f"[{visitor.director.phones[ORGANISER].chat.last.buttons[0].text}]")
        assert "trial" in visitor.advice
        assert not visitor.director.telegram.user(FIRST_STUDENT_ID, "").chat.messages


@pytest.mark.parametrize("by_code", [False, True])
async def test_the_made_up_students_check_in_again_after_a_postponement(by_code):
    async with visiting(check_in_by_code=by_code) as visitor:
        await visitor.skips_to(Phase.CHECK_IN)
        day = visitor.director.now.date() + timedelta(days=7)
        await visitor.does(ORGANISER, "/settings", "[First matches]", f"{day} 16:30", "[Save]")
        assert visitor.situation.plan.check_in_opens.date() == day
        await visitor.skips_to(Phase.PLAYING)
        assert visitor.page["phase"] == "0 of 4 matches done"  # so all three were drawn


async def test_the_page_says_nothing_of_students_groups_or_discs_in_a_clubs_swiss():
    async with visiting(players=4, example=club_file) as visitor:
        said = []
        visitor.director.on_change.append(lambda: said.append(f"{visitor.page['phase']}. {visitor.advice}"))
        await visitor.skips_to(Phase.PLAYING)
        assert (visitor.page["phase"], "then the score" in visitor.advice) == ("0 of 6 matches done", True)
        await visitor.plays_on()
        assert visitor.situation.phase is Phase.FINISHED
        assert not re.search("(?i)student|groups|a group|discs", " ".join(said))


async def test_where_only_the_code_checks_in_the_student_is_offered_it_to_scan():
    async with visiting(check_in_by_code=True) as visitor:
        await visitor.applies()
        await visitor.skips_to(Phase.CHECK_IN)
        assert "QR code" in visitor.advice
        async with visitor.director.turn():
            visitor.director.phones[STUDENT].user.open_link(visitor.page["phones"][STUDENT]["qrCode"])
        assert not visitor.situation.own_entry.is_missing


async def test_the_language_switch_reaches_the_bot_and_the_menus():
    async with visiting() as visitor:
        english = visitor.page["phones"][STUDENT]["commands"]
        await visitor.director.set_language("lv")
        assert "Where:" not in visitor.reads(STUDENT)
        assert visitor.page["phones"][STUDENT]["commands"] != english


def test_the_rehearsal_knows_every_phase_of_a_tournament():
    assert list(situation.Phase) == list(state.Phase)
