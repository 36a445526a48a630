"""The steps of the timetable, and the organisers' changes to it."""

from collections.abc import Iterable, Iterator
from functools import partial

from tournament import events
from tournament.entry import Entry, Player
from tournament.rules.applications import takes_applications
from tournament.rules.organising import changed_keys
from tournament.settings import TIMES
from tournament.state import Phase, Tournament
from views.chat import draw
from views.chat.about import facts, seeds_button
from views.chat.own_draw import own_draw
from views.chat.settings import differences
from views.chat.turnout import too_many_applied
from views.formats import format_values
from views.notices.entries import with_status
from views.notices.notice import Audience, Notice, Subject, Urgency, saying
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs

_BEFORE_DRAW = (Phase.APPLICATIONS, Phase.CLOSED, Phase.CHECK_IN)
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
_GROUP_CHAT = [Audience.GROUP_CHAT]


def timetable_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    settings = tournament.settings
    before_draw = Subject(tournament.id, _BEFORE_DRAW)
    match event:
        case events.LastCallDue():
            in_time = Subject(tournament.id, _BEFORE_DRAW, until=settings.applications_close)
            yield Notice(_GROUP_CHAT, _last_call, subject=in_time)
        case events.ApplicationsClosed():
            text = saying("applications-closed", count=len(tournament.accepted), when=settings.starts_at)
            yield Notice(_GROUP_CHAT, text, Urgency.QUIET, before_draw)  # usually at midnight
        case events.ReminderDue():
            in_time = Subject(tournament.id, _BEFORE_DRAW, until=settings.check_in_opens)
            yield from _to_each(tournament.accepted, "reminder", in_time)
        case events.CheckInOpened():
            yield Notice(_GROUP_CHAT, _check_in_opened, subject=before_draw)
            yield from _to_each(tournament.missing, "check-in-needed", before_draw)
            yield from _to_each(tournament.waiting_list, None, before_draw)
        case events.MissingNudged():
            yield from _to_each(tournament.missing, "check-in-nudge", before_draw)
        case events.DrawPreviewed():
            yield Notice([Audience.ORGANISERS], draw.preview, subject=before_draw)
        case events.DrawPostponed():
            yield Notice([Audience.ORGANISERS], saying("draw-postponed", count=len(tournament.present)))
        case events.Drawn():
            yield from _drawn(event, tournament)


def organisers_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    match event:
        case events.Created():
            yield Notice(_GROUP_CHAT, _invitation)
        case events.SettingsChanged():
            yield from _settings_changed(event, tournament)
        case events.TurnoutTooHigh(fits=fits):
            warning = partial(too_many_applied, fits=fits)
            yield Notice([Audience.ORGANISERS], warning, subject=Subject(tournament.id, _BEFORE_DRAW))
        case events.CheckInExtended(until=until, bot_was_away=was_away):
            before_draw = Subject(tournament.id, _BEFORE_DRAW)
            text = saying("draw-moved", until=until, starts=tournament.settings.starts_at)
            yield Notice([*_GROUP_CHAT, *_numbers(tournament.missing)], text, subject=before_draw)
            staff_text = saying("check-in-extended-away", until=until) if was_away else text
            yield Notice([Audience.ORGANISERS, Audience.REFEREES], staff_text, skips_actor=True)
        case events.DrawTakenBack():
            yield Notice(_GROUP_CHAT, _draw_taken_back)
            entrants = tournament.accepted + tournament.waiting_list
            yield from _to_each(entrants, "draw-taken-back", Subject(tournament.id, _BEFORE_DRAW))
            text = saying("draw-taken-back-staff", when=tournament.settings.draw_at)
            yield Notice([Audience.ORGANISERS, Audience.REFEREES], text, skips_actor=True)
        case events.Cancelled():
            everyone = [*Audience, *_numbers(tournament.accepted + tournament.waiting_list)]
            name = tournament.settings.name
            yield Notice(
                everyone, lambda s: Screen(s.html("called-off", name=name), keyboard=""), skips_actor=True
            )


def _settings_changed(event: events.SettingsChanged, tournament: Tournament) -> Iterator[Notice]:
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
        yield Notice(_GROUP_CHAT, _invitation)
    if keys & _CONCERNS_GROUP_CHAT:
        yield Notice(_GROUP_CHAT, partial(changes, _CONCERNS_GROUP_CHAT))
    # A new deadline is nothing to those who have applied.
    concerns_entrants = (keys & _CONCERNS_PLAYERS) - {"applications_close"} and not tournament.is_over
    players = _numbers(tournament.accepted + tournament.waiting_list) if concerns_entrants else []
    if players or keys & {"tables", *_CONCERNS_PLAYERS}:
        to: list[Player | Audience] = [*players, Audience.REFEREES, Audience.ORGANISERS]
        yield Notice(to, partial(changes, _CONCERNS_PLAYERS | {"tables"}), skips_actor=True)


def _drawn(event: events.Drawn, tournament: Tournament) -> Iterator[Notice]:
    def personal(player: Player, scene: Scene) -> Screen:
        news = scene.html("draw-redrawn", reason=event.reason) if event.reason else None
        return own_draw(scene, player, news)

    assert tournament.draw
    yield Notice(_GROUP_CHAT, partial(draw.opening, event=event))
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


def _invitation(scene: Scene) -> Screen:
    return Screen(facts(scene), [_apply_link(scene), seeds_button(scene)])


def _draw_taken_back(scene: Scene) -> Screen:
    invitation = _invitation(scene)
    news = scene.html("draw-taken-back-group", when=scene.tournament.settings.draw_at)
    return Screen(paragraphs(news, invitation.text), invitation.buttons)


def _last_call(scene: Scene) -> Screen:
    tournament = scene.tournament
    text = scene.html(
        "last-call", when=tournament.settings.applications_close, count=len(tournament.accepted)
    )
    return Screen(text, [_apply_link(scene)])


def _check_in_opened(scene: Scene) -> Screen:
    settings = scene.tournament.settings
    if settings.check_in_by_code:
        return Screen(scene.html("me-check-in-by-code", venue=settings.venue, closes=settings.draw_at))
    here = Button(scene.label("key-check-in"), url=scene.link("checkin"))
    return Screen(scene.html("me-check-in-now", venue=settings.venue, closes=settings.draw_at), [[here]])


def _apply_link(scene: Scene) -> list[Button]:
    is_open = takes_applications(scene.tournament, scene.now)
    return [Button(scene.label("button-apply"), url=scene.link("apply"))] if is_open else []


def _to_each(entries: Iterable[Entry], key: str | None, subject: Subject) -> Iterator[Notice]:
    for player in _numbers(entries):
        yield Notice([player], partial(with_status, key=key, player=player), subject=subject)


def _numbers(entries: Iterable[Entry]) -> list[Player]:
    return [entry.number for entry in entries]
