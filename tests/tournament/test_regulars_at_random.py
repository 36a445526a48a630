"""Whatever the staff and the players do, in any order, each player is one regular and has one place."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.clubs import EARLY, League
from tournament.change import Change
from tournament.club import regulars
from tournament.club.season import season_named
from tournament.details import Details
from tournament.refusal import Refusal
from tournament.rules import applications, attendance, merging

NAMES = ("Jānis Vītols", "Janis Vitols", "Janis Vitol", "Anna Egle", "Egle Anna", "Ivo Koks", "Zane Liepa")
STEPS = 150


def deeds(league, rng):
    t, club = league.t, league.club
    name, account = rng.choice(NAMES), rng.randint(1, 4)
    yield from [lambda: league.add(name), lambda: league.apply(name, account)] * 2
    yield lambda: league.paper(rng.choice("AB"), f"1 {name}")
    if t.is_over or rng.random() < 0.1:
        yield from [league.new] * 4
    elif len(t.accepted) > 2:
        yield league.finish if t.draw else league.draw
    is_for_students = {"ask_student_id": rng.random() < 0.5, "season": rng.choice(["2027", "2027", None])}
    yield lambda: league.do(Change(replace(t, settings=t.settings.changed(**is_for_students))))
    if t.entries:
        player, other = rng.choices(list(t.entries), k=2)
        yield lambda: league.edit(player, name=name)
        yield lambda: league.do(attendance.withdraw(t, player, EARLY))
        yield lambda: league.do(attendance.reinstate(t, player, EARLY))
        yield lambda: league.do(applications.reject(t, player, "No"))
        yield lambda: league.do(applications.link(t, player, account, claimed=Details(name)))
        yield lambda: league.do(applications.unlink(t, player))
        yield lambda: league.do(merging.merge_entries(t, player, other))
        if not t.entries[player].is_active or t.is_over:
            yield lambda: league.do(applications.forget(t, player))
    if club.known:
        one, another = rng.choices(club.known, k=2)
        yield lambda: setattr(league, "club", regulars.merge(club, t, one, another))
        yield from [lambda: enter(league, one)] * 2


def enter(league, regular):
    league.club, change = regulars.enter(league.club, league.t, regular, EARLY)
    league.do(change)
    assert regulars.is_here(league.t, regulars.entries_by_regular(league.club, league.t)[regular.id])


@pytest.mark.parametrize("seed", range(12))
def test_nobody_is_lost_or_counted_twice(seed):
    league, rng = League(), random.Random(seed)
    for _ in range(STEPS):
        with suppress(Refusal):
            rng.choice(list(deeds(league, rng)))()
        t, club = league.t, league.club
        accounts = [regular.telegram_id for regular in club.known if regular.telegram_id]
        assert len(set(accounts)) == len(accounts)
        for stage in club.stages.values():
            assert len({placing.regular for placing in stage.placings}) == len(stage.placings)
        if t.settings.keeps_regulars:
            playing = [p for p, e in t.entries.items() if (e.is_active and not e.is_erased) or t.is_drawn(p)]
            entrants = club.stage_of(t.id).entrants
            assert t.is_over or len({entrants[player] for player in playing}) == len(playing)
        season_named(club, "2027")
