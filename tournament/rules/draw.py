"""Dividing those present into groups at random (8.3, 8.4)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from tournament import events
from tournament.change import Change
from tournament.club.state import Club
from tournament.entry import Admission, Left
from tournament.formats import (
    RULES,
    asked_of_field_apart,
    fit_format,
    is_as_asked,
    numbers_of,
    planned_formats,
)
from tournament.formats.plan import Draw, Format
from tournament.match import MAIN_FIELD
from tournament.playing_apart import fields_to_draw
from tournament.progress import Step
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from tournament.rules.seeding import seedings
from tournament.settings import Settings
from tournament.state import Tournament

MIN_PLAYERS = 2


def check_play_has_not_begun(tournament: Tournament) -> None:
    tournament.refuse_if_over()
    if any(match.has_begun for match in tournament.matches()):
        raise Refusal(Reason.PLAY_HAS_BEGUN)


def check_may_draw(tournament: Tournament) -> None:
    check_play_has_not_begun(tournament)
    if len(tournament.present) < MIN_PLAYERS:
        raise Refusal(Reason.TOO_FEW_PLAYERS, count=len(tournament.present))
    if refusal := too_many(tournament):
        raise refusal


def too_many(tournament: Tournament) -> Refusal | None:
    """Says why, if a field has more players than the format that is asked for can take."""
    players = max(MIN_PLAYERS, *map(len, fields_to_draw(tournament).values()))
    try:
        fit_format(planned_formats(tournament.settings.format, players)[0], players)
    except Refusal as refusal:
        return refusal
    return None


def rule_on_playing_apart(tournament: Tournament, category: str, *, plays_apart: bool) -> Change:
    """Decides whether a category plays apart, however many of it come."""
    tournament.refuse_if_over()
    if tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)
    rulings = tuple((dict(tournament.progress.apart_rulings) | {category: plays_apart}).items())
    if rulings == tournament.progress.apart_rulings:
        return Change(tournament)
    ruled = replace(tournament, progress=replace(tournament.progress, apart_rulings=rulings))
    return Change(ruled, (events.ApartRuled(category, plays_apart),))


def make_draw(
    tournament: Tournament,
    wanted: Format,
    now: datetime,
    reason: str | None = None,
    *,
    club: Club | None = None,
    apart: Mapping[str, Format] | None = None,
) -> Change:
    """Draws or, until the first call, redraws. A field that `apart` leaves out gets its usual format."""
    check_may_draw(tournament)
    number = tournament.draw.number + 1 if tournament.draw else 1
    main, *others = _draw_fields(
        tournament, {MAIN_FIELD: wanted, **(apart or {})}, number, now, club or Club()
    )
    standbys = [replace(e, admission=Admission.ACCEPTED) for e in tournament.present if not e.is_accepted]
    earlier = tournament.draw.standbys if tournament.draw else ()
    draw = replace(main, standbys=(*earlier, *(entry.number for entry in standbys)), apart=tuple(others))
    tournament = tournament.with_entries(*standbys)
    drawn = replace(tournament, draw=draw, progress=replace(tournament.progress, up_next=())).derived_from({})
    drawn = drawn.with_pairings().with_steps_done(*(step for step in Step if step is not Step.START))
    differs = not is_as_asked(draw.format, tournament.settings.format)
    return Change(drawn, (events.Drawn(number, draw.format, differs, reason),))


def _draw_fields(
    tournament: Tournament, wanted: Mapping[str, Format], number: int, now: datetime, club: Club
) -> Iterator[Draw]:
    first_group, seeded = 0, seedings(tournament, club)
    for division, players in fields_to_draw(tournament).items():
        usual = planned_formats(asked_of_field_apart(tournament.settings.format, len(players)), len(players))[
            0
        ]
        fitted = fit_format(wanted.get(division, usual), len(players))
        seeding = seeded[division]
        order = RULES[fitted.kind].order(fitted, players, seeding, tournament.seeds.draw, number)
        yield Draw(
            number,
            now,
            order,
            fitted,
            parts_group_mates=True,
            seeding=seeding,
            division=division,
            first_group=first_group,
        )
        first_group += max(1, fitted.groups)


def redraw(
    tournament: Tournament,
    wanted: Format,
    now: datetime,
    reason: str,
    *,
    club: Club | None = None,
    apart: Mapping[str, Format] | None = None,
) -> Change:
    """Draws again. Another format than the last is the organisers' new choice, and goes into the settings."""
    if tournament.draw and wanted != tournament.draw.format:
        picked = replace(tournament, settings=asking_for(tournament.settings, wanted))
        tournament = note_pick(picked, tournament).tournament
    return make_draw(tournament, wanted, now, reason, club=club, apart=apart)


def asking_for(settings: Settings, format_: Format) -> Settings:
    return settings.changed(format=settings.format.model_dump() | numbers_of(format_))


def note_pick(picked: Tournament, before: Tournament) -> Change:
    """Notes that the format was picked for tonight's turnout, so that the next tournament does not get it."""
    planned = before.progress.format_before_pick or before.settings.format
    return Change(replace(picked, progress=replace(picked.progress, format_before_pick=planned)))


def check_may_take_back(tournament: Tournament) -> None:
    check_play_has_not_begun(tournament)
    if tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)


def take_back(tournament: Tournament, new_seed: str) -> Change:
    """Undoes the draw as if it had never been. Its seed is public by now, so the next draw gets another."""
    check_may_take_back(tournament)
    leavers = (
        replace(entry, withdrawal=replace(entry.withdrawal, when=Left.BEFORE_DRAW))
        for entry in tournament.entries.values()
        if entry.withdrawal
    )
    assert tournament.draw
    standbys = (tournament.entries[player] for player in tournament.draw.standbys)
    waiting_again = (
        replace(entry, admission=Admission.WAITING_LIST) for entry in standbys if entry.is_active
    )
    progress = replace(
        tournament.progress, pauses=(), up_next=(), warned_of_overrun=False, sets_before_cuts=None
    )
    undrawn = Tournament(
        tournament.id,
        tournament.planned_settings,
        replace(tournament.seeds, draw=new_seed),
        tournament.entries,
        progress,
    )
    taken_back = Change(undrawn.with_entries(*leavers, *waiting_again), (events.DrawTakenBack(),))
    return taken_back.then(applications.move_waiting_list_up)


def extend_check_in(tournament: Tournament, extra: timedelta, now: datetime, *, bot_was_away: bool) -> Change:
    """Moves the draw, and the first calls with it if they would otherwise come before it."""
    tournament.refuse_if_over()
    if tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)
    old = tournament.settings
    draw_at = max(old.draw_at, now.replace(microsecond=0)) + extra
    starts_at = max(old.starts_at, draw_at)
    hall_closes = old.hall_closes and max(old.hall_closes, starts_at)
    settings = old.changed(draw_at=draw_at, starts_at=starts_at, hall_closes=hall_closes)
    progress = replace(
        tournament.progress,
        steps_done=tournament.progress.steps_done - {Step.DRAW},
        times_before_delay=tournament.progress.times_before_delay or (old.draw_at, old.starts_at),
    )
    extended = replace(tournament, settings=settings, progress=progress)
    return Change(extended, (events.CheckInExtended(draw_at, bot_was_away),))
