"""The steps of the timetable, and the organisers' changes to it."""

from collections.abc import Iterable, Iterator
from functools import partial

from tournament import events
from tournament.entry import Entry, Player
from tournament.rules.applications import takes_applications
from tournament.rules.organising import changed_keys
from tournament.settings import TIMES
from tournament.state import Tournament
from views.chat import draw
from views.chat.about import facts, seeds_button
from views.chat.own_draw import own_draw
from views.chat.settings import differences
from views.chat.turnout import too_many_applied
from views.formats import format_values
from views.notices.entries import status_notice
from views.notices.notice import Audience, Notice, Urgency, saying, until_the_draw
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs

_CONCERNS_PLAYERS = frozenset(
    {*TIMES, "name", "venue", "timezone", "check_in_by_code", "categories"}
    | {"sets", "scoring", "tie_break", "players_report"}
)
_CONCERNS_GROUP_CHAT = _CONCERNS_PLAYERS | {
    "format",
    "faculty_points",
    "max_players",
    "prizes",
    "regulation_url",
}


def tell_last_call(event: events.LastCallDue, tournament: Tournament) -> Iterator[Notice]:
    in_time = until_the_draw(tournament, until=tournament.settings.applications_close)
    yield Notice([Audience.GROUP_CHAT], _last_call, subject=in_time)


def tell_applications_closed(event: events.ApplicationsClosed, tournament: Tournament) -> Iterator[Notice]:
    text = saying("applications-closed", count=len(tournament.accepted), when=tournament.settings.starts_at)
    yield Notice(
        [Audience.GROUP_CHAT], text, Urgency.QUIET, until_the_draw(tournament)
    )  # usually at midnight


def remind_players(event: events.ReminderDue, tournament: Tournament) -> Iterator[Notice]:
    in_time = until_the_draw(tournament, until=tournament.settings.check_in_opens)
    yield from (status_notice(entry.number, "reminder", in_time) for entry in tournament.accepted)


def tell_check_in_opened(event: events.CheckInOpened, tournament: Tournament) -> Iterator[Notice]:
    in_time = until_the_draw(tournament)
    yield Notice([Audience.GROUP_CHAT], _check_in_opened, subject=in_time)
    yield from (status_notice(entry.number, "check-in-needed", in_time) for entry in tournament.missing)
    yield from (status_notice(entry.number, None, in_time) for entry in tournament.waiting_list)


def nudge_missing(event: events.MissingNudged, tournament: Tournament) -> Iterator[Notice]:
    for entry in tournament.missing:
        yield status_notice(entry.number, "check-in-nudge", until_the_draw(tournament))


def send_preview(event: events.DrawPreviewed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.ORGANISERS], draw.preview, subject=until_the_draw(tournament))


def tell_draw_postponed(event: events.DrawPostponed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.ORGANISERS], saying("draw-postponed", count=len(tournament.present)))


def invite_group_chat(event: events.Created, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.GROUP_CHAT], invitation)


def warn_of_turnout(event: events.TurnoutTooHigh, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [Audience.ORGANISERS], partial(too_many_applied, fits=event.fits), subject=until_the_draw(tournament)
    )


def tell_draw_moved(event: events.CheckInExtended, tournament: Tournament) -> Iterator[Notice]:
    text = saying("draw-moved", until=event.until, starts=tournament.settings.starts_at)
    yield Notice(
        [Audience.GROUP_CHAT, *_numbers(tournament.missing)], text, subject=until_the_draw(tournament)
    )
    staff_text = saying("check-in-extended-away", until=event.until) if event.bot_was_away else text
    yield Notice([Audience.ORGANISERS, Audience.REFEREES], staff_text, skips_actor=True)


def tell_draw_taken_back(event: events.DrawTakenBack, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.GROUP_CHAT], _draw_taken_back)
    for player in tournament.entrants:
        yield status_notice(player, "draw-taken-back", until_the_draw(tournament))
    text = saying("draw-taken-back-staff", when=tournament.settings.draw_at)
    yield Notice([Audience.ORGANISERS, Audience.REFEREES], text, skips_actor=True)


def tell_cancelled(event: events.Cancelled, tournament: Tournament) -> Iterator[Notice]:
    def render(scene: Scene) -> Screen:
        return Screen(scene.html("called-off", name=tournament.settings.name), keyboard="")

    yield Notice([*Audience, *tournament.entrants], render, skips_actor=True)


def tell_settings_changed(event: events.SettingsChanged, tournament: Tournament) -> Iterator[Notice]:
    keys = set(changed_keys(event.old, event.new))

    def changes(only: frozenset[str], scene: Scene) -> Screen:
        how = (
            scene.html("players-may-report")
            if "players_report" in keys and event.new.players_report
            else None
        )
        return Screen(
            lines(scene.html("settings-changed"), differences(scene, event.old, event.new, only), how)
        )

    if keys & {"chat", "topic"}:
        yield Notice([Audience.GROUP_CHAT], invitation)
    if keys & _CONCERNS_GROUP_CHAT:
        yield Notice([Audience.GROUP_CHAT], partial(changes, _CONCERNS_GROUP_CHAT))
    # A new deadline is nothing to those who have applied.
    concerns_entrants = (keys & _CONCERNS_PLAYERS) - {"applications_close"} and not tournament.is_over
    players = tournament.entrants if concerns_entrants else []
    if players or keys & {"tables", *_CONCERNS_PLAYERS}:
        to: list[Player | Audience] = [*players, Audience.REFEREES, Audience.ORGANISERS]
        yield Notice(to, partial(changes, _CONCERNS_PLAYERS | {"tables"}), skips_actor=True)


def tell_drawn(event: events.Drawn, tournament: Tournament) -> Iterator[Notice]:
    def personal(player: Player, scene: Scene) -> Screen:
        news = scene.html("draw-redrawn", reason=event.reason) if event.reason else None
        return own_draw(scene, player, news)

    assert tournament.draw
    yield Notice([Audience.GROUP_CHAT], partial(draw.opening, event=event))
    yield from (Notice([player], partial(personal, player)) for player in tournament.draw.order)
    if event.number == 1:
        yield Notice(_numbers(tournament.missing), lambda s: Screen(s.html("me-not-drawn"), keyboard=""))
        yield Notice(_numbers(tournament.waiting_list), lambda s: Screen(s.html("me-no-seat"), keyboard=""))
    drawn = saying("draw-format", count=len(tournament.draw.order), **format_values(event.format))
    if event.reason:
        staff = [Audience.REFEREES, Audience.ORGANISERS]
        yield Notice(staff, saying("draw-redrawn", reason=event.reason), skips_actor=True)
        yield Notice(staff, drawn, skips_actor=True)
    else:
        starts = saying("draw-for-referees", when=tournament.settings.starts_at)
        yield Notice([Audience.REFEREES], starts, skips_actor=True)
        yield Notice([Audience.ORGANISERS], drawn, Urgency.QUIET, skips_actor=True)
    if event.differs_from_settings and not event.reason:
        text = saying("draw-adjusted-to", **format_values(event.format))
        yield Notice([Audience.ORGANISERS], text)


def invitation(scene: Scene) -> Screen:
    return Screen(facts(scene), [apply_link(scene), seeds_button(scene)])


def _draw_taken_back(scene: Scene) -> Screen:
    again = invitation(scene)
    news = scene.html("draw-taken-back-group", when=scene.tournament.settings.draw_at)
    return Screen(paragraphs(news, again.text), again.buttons)


def _last_call(scene: Scene) -> Screen:
    tournament = scene.tournament
    text = scene.html(
        "last-call", when=tournament.settings.applications_close, count=len(tournament.accepted)
    )
    return Screen(text, [apply_link(scene)])


def _check_in_opened(scene: Scene) -> Screen:
    settings = scene.tournament.settings
    if settings.check_in_by_code:
        return Screen(scene.html("me-check-in-by-code", venue=settings.venue, closes=settings.draw_at))
    here = Button(scene.label("key-check-in"), url=scene.link("checkin"))
    return Screen(scene.html("me-check-in-now", venue=settings.venue, closes=settings.draw_at), [[here]])


def apply_link(scene: Scene) -> list[Button]:
    is_open = takes_applications(scene.tournament, scene.now)
    return [Button(scene.label("button-apply"), url=scene.link("apply"))] if is_open else []


def _numbers(entries: Iterable[Entry]) -> list[Player]:
    return [entry.number for entry in entries]


NOTICES = {
    events.Created: invite_group_chat,
    events.LastCallDue: tell_last_call,
    events.ApplicationsClosed: tell_applications_closed,
    events.ReminderDue: remind_players,
    events.CheckInOpened: tell_check_in_opened,
    events.MissingNudged: nudge_missing,
    events.DrawPreviewed: send_preview,
    events.DrawPostponed: tell_draw_postponed,
    events.CheckInExtended: tell_draw_moved,
    events.Drawn: tell_drawn,
    events.DrawTakenBack: tell_draw_taken_back,
    events.SettingsChanged: tell_settings_changed,
    events.TurnoutTooHigh: warn_of_turnout,
    events.Cancelled: tell_cancelled,
}
