"""The moments at which stories begin. Each is set afresh for its story, so that no story spoils another."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from tests.club_chat import finish_with
from tests.clubs import paper_places
from tests.crowds import DOUBLE
from tests.tournaments import swiss
from tournament.club.amending import add_from_paper
from tournament.formats import round_robin

HOUR = timedelta(hours=1)
_CLUB = {"ask_student_id": False, "faculties": []}


@dataclass(frozen=True)
class Scene:
    set_up: Callable  # makes a new tournament in the hall, at this moment
    fits: Callable  # whether a tournament that came about by chance is at such a moment


def _times(harness, **hours):
    """Hours apart, so that a preview can lapse before the timetable moves on."""
    now = harness.clock.now().replace(microsecond=0)
    return {key: now + count * HOUR for key, count in hours.items()} | {"tables": 2}


async def _applications(harness):
    await harness.with_players(
        4, guests="CD", **_times(harness, applications_close=5, draw_at=6, starts_at=9)
    )


async def _short_of_time(harness):
    times = _times(harness, applications_close=5, draw_at=6, starts_at=9, hall_closes=10)
    await harness.with_players(4, guests="CD", **times)


async def _check_in(harness):
    times = _times(harness, applications_close=0, check_in_opens=0, draw_at=6, starts_at=9)
    await harness.with_players(4, guests="CD", **times)


async def _drawn(harness):
    await harness.with_players(
        4, guests="CD", **_times(harness, applications_close=0, draw_at=1, starts_at=9)
    )
    await harness.wait(61)


async def _groups(harness):
    times = _times(harness, applications_close=1, draw_at=1, starts_at=1)
    await harness.playing("ABCD", players_report=True, **times)


async def _with_closing_time(harness):
    times = _times(harness, applications_close=1, draw_at=1, starts_at=1, hall_closes=4)
    await harness.drawn_in(swiss(rounds=2), 6, **times)


async def _no_referee(harness):
    times = _times(harness, applications_close=1, draw_at=1, starts_at=1)
    await harness.drawn_in(swiss(rounds=3), 4, players_report=True, sets={"first_stage": 4}, **times)


async def _swiss(harness):
    times = _times(harness, applications_close=1, draw_at=1, starts_at=1)
    await harness.drawn_in(swiss(rounds=3), 4, sets={"first_stage": 4}, **times)


async def _round_robin(harness):
    await harness.drawn_in(
        round_robin.ROUND_ROBIN, 4, **_times(harness, applications_close=1, draw_at=1, starts_at=1)
    )


async def _double_elimination(harness):
    await harness.drawn_in(DOUBLE, 6, **_times(harness, applications_close=1, draw_at=1, starts_at=1))


async def _women_may_play_apart(harness):
    times = _times(harness, applications_close=0, draw_at=1, starts_at=1)
    await harness.with_women(3, 4, guests="CDFG", format={"kind": "swiss", "rounds": 2}, **times)


async def _two_fields(harness):
    await _women_may_play_apart(harness)
    await harness.wait(61)


async def _playoff(harness):
    await harness.playing(
        "AC", "BD", guests="CD", **_times(harness, applications_close=1, draw_at=1, starts_at=1)
    )
    await harness.play_groups()


async def _over(harness):
    """The tournaments that the crowd then makes take their settings from this one."""
    times = _times(harness, applications_close=1, draw_at=1, starts_at=1)
    await harness.playing("AB", guests="B", players_report=True, **times)
    while harness.t.running:
        await harness.play("A>B")


async def _club(harness):
    """Two played in a tournament of no season. This season has two stages from paper, and a fee."""
    await _club_over(harness, season=None)
    times = _times(harness, applications_close=5, draw_at=6, starts_at=9)
    await harness.create(**_CLUB, **times, fee="3 €", season=f"Season {harness.t.id}")
    async with harness.change() as transaction:
        club, t = transaction.snapshot.club, transaction.tournament
        for name in ("Aivars", "Aldis"):
            places = [*paper_places(f"1 {name} {t.id}", f"2 Zane {name} {t.id}")]
            club = add_from_paper(club, t, t.settings.season, name, places, transaction.now.date()).club
        transaction.update(club=club)
    await harness.stage.settle()


async def _club_over(harness, season="Winter"):
    await harness.create(
        **_CLUB, **_times(harness, applications_close=1, draw_at=1, starts_at=1), season=season
    )
    await finish_with(harness, {"Ieva Lapsa": "", "Juris Koks": ""})


# Four players, of whom 1 and 2 (A and B) have Telegram, at two tables.
APPLICATIONS = Scene(_applications, lambda t: t.phase == "applications")
SHORT_OF_TIME = Scene(_short_of_time, lambda t: t.phase == "applications")
CHECK_IN = Scene(_check_in, lambda t: not t.draw and not t.is_over and t.phase != "applications")
DRAWN = Scene(_drawn, lambda t: t.phase == "drawn")
GROUPS = Scene(_groups, lambda t: bool(t.running))
WITH_CLOSING_TIME = Scene(_with_closing_time, lambda t: bool(t.running))  # a Swiss of six
NO_REFEREE = Scene(_no_referee, lambda t: bool(t.running) and t.settings.players_report)
SWISS = Scene(_swiss, lambda t: bool(t.running))
ROUND_ROBIN = Scene(_round_robin, lambda t: bool(t.running))
DOUBLE_ELIMINATION = Scene(_double_elimination, lambda t: bool(t.running) and t.draw.format.second_final)
MAY_PLAY_APART = Scene(_women_may_play_apart, lambda t: not t.draw and bool(t.settings.play_apart))
TWO_FIELDS = Scene(_two_fields, lambda t: bool(t.running and t.draw.apart))  # three women and four men
PLAYOFF = Scene(_playoff, lambda t: any(not match.group for match in t.running.values()))
OVER = Scene(_over, lambda t: t.is_over)  # of two players
CLUB = Scene(_club, lambda t: t.settings.season and t.phase == "applications")  # with nobody entered
CLUB_OVER = Scene(_club_over, lambda t: t.settings.season and t.is_over)
