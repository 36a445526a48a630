"""Who hears that applications are open or closing, and that they have a place after all."""

from collections.abc import Iterator

from handlers.app.notice import Audience, Notice, Urgency, saying, status_notice, until_the_draw
from tournament import events
from tournament.state import Tournament
from views.chat.about import apply_link, invitation
from views.scene import Scene
from views.screen import Screen


def invite_group_chat(event: events.Created, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.GROUP_CHAT], invitation)


def tell_last_call(event: events.LastCallDue, tournament: Tournament) -> Iterator[Notice]:
    if tournament.settings.off_until_the_day:
        return  # the entries are in the web form, so any count would be wrong
    in_time = until_the_draw(tournament, until=tournament.settings.applications_close)
    yield Notice([Audience.GROUP_CHAT], _last_call, subject=in_time)


def tell_applications_closed(event: events.ApplicationsClosed, tournament: Tournament) -> Iterator[Notice]:
    if tournament.settings.off_until_the_day:
        return
    text = saying("applications-closed", count=len(tournament.accepted), when=tournament.settings.starts_at)
    # It is quiet because the deadline is usually at midnight.
    yield Notice([Audience.GROUP_CHAT], text, Urgency.QUIET, until_the_draw(tournament))


def remind_players(event: events.ReminderDue, tournament: Tournament) -> Iterator[Notice]:
    in_time = until_the_draw(tournament, until=tournament.settings.check_in_opens)
    yield from (status_notice(entry.number, "reminder", in_time) for entry in tournament.accepted)


def _last_call(scene: Scene) -> Screen:
    tournament = scene.tournament
    text = scene.html(
        "last-call", when=tournament.settings.applications_close, count=len(tournament.accepted)
    )
    return Screen(text, [apply_link(scene)])


def tell_moved_up(event: events.MovedUp, tournament: Tournament) -> Iterator[Notice]:
    yield status_notice(event.player, "entry-moved-up")


NOTICES = {
    events.MovedUp: tell_moved_up,
    events.Created: invite_group_chat,
    events.LastCallDue: tell_last_call,
    events.ApplicationsClosed: tell_applications_closed,
    events.ReminderDue: remind_players,
}
