"""Who hears of the draw, and that it is moved or taken back."""

from collections.abc import Iterable, Iterator
from functools import partial

from handlers.app.notice import Audience, Notice, Urgency, saying, status_notice, until_the_draw
from handlers.draw import screens
from tournament import events
from tournament.entry import Entry, Player
from tournament.rules.draw import too_many
from tournament.state import Tournament
from views.chat.about import invitation
from views.chat.own_draw import own_draw
from views.formats import format_values
from views.scene import Scene
from views.screen import Screen, paragraphs


def send_preview(event: events.DrawPreviewed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.ORGANISERS], screens.preview, subject=until_the_draw(tournament))


def tell_draw_postponed(event: events.DrawPostponed, tournament: Tournament) -> Iterator[Notice]:
    if refusal := too_many(tournament):
        yield Notice([Audience.ORGANISERS], saying("draw-postponed-too-many", **refusal.details))
    else:
        yield Notice([Audience.ORGANISERS], saying("draw-postponed", count=len(tournament.present)))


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


def tell_drawn(event: events.Drawn, tournament: Tournament) -> Iterator[Notice]:
    def personal(player: Player, scene: Scene) -> Screen:
        news = scene.html("draw-redrawn", reason=event.reason) if event.reason else None
        return own_draw(scene, player, news)

    assert tournament.draw
    yield Notice([Audience.GROUP_CHAT], partial(screens.opening, event=event))
    yield from (Notice([player], partial(personal, player)) for player in tournament.draw.everyone)
    if event.number == 1:
        yield Notice(_numbers(tournament.missing), lambda s: Screen(s.html("me-not-drawn"), keyboard=""))
        yield Notice(_numbers(tournament.waiting_list), lambda s: Screen(s.html("me-no-seat"), keyboard=""))
    drawn = screens.formats_drawn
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


def _draw_taken_back(scene: Scene) -> Screen:
    again = invitation(scene)
    news = scene.html("draw-taken-back-group", when=scene.tournament.settings.draw_at)
    return Screen(paragraphs(news, again.text), again.buttons)


def _numbers(entries: Iterable[Entry]) -> list[Player]:
    return [entry.number for entry in entries]


NOTICES = {
    events.DrawPreviewed: send_preview,
    events.DrawPostponed: tell_draw_postponed,
    events.CheckInExtended: tell_draw_moved,
    events.Drawn: tell_drawn,
    events.DrawTakenBack: tell_draw_taken_back,
}
