"""Checking in (8.1): by the player, by a referee, and after the draw as a latecomer."""

from collections.abc import Iterator
from functools import partial

from handlers.app.notice import Audience, Notice, in_division, saying, status_notice, until_the_draw
from handlers.chat.menus import CHECKING_IN, DRAWN, InMenu
from handlers.chat.player_search import show_card_of, with_player
from handlers.chat.routes import ANYONE, ORGANISER, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from tournament import events
from tournament.entry import Player
from tournament.progress import Phase
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance
from tournament.rules.attendance import place_for_latecomer
from tournament.state import Tournament
from tournament.text import fold
from views import actions
from views.actions import Confirmation
from views.chat.own_draw import has_joined, own_draw
from views.chat.results import never_mind
from views.chat.roster import PAGE, entry_key, footer, pager
from views.chat.status import with_status, withdrawn_words
from views.divisions import heading
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines, paragraphs


class JoinLate(Confirmation, code="join_late"):
    player: Player


def check_oneself_in(turn: Turn, code: str | None = None) -> None:
    player = turn.own_entry.number
    if turn.own_entry.withdrawal:
        turn.show(withdrawn_words(turn.scene))
        return
    turn.apply(attendance.check_oneself_in(turn.tournament, player, turn.origin.sent_at, code))
    turn.show(with_status(turn.scene, None, player))


def check_in_command(turn: Turn, text: str) -> None:
    own = turn.entry
    if text:
        with_player(turn, text, actions.CheckIn, _check_in_now)
    elif own and own.is_active and not own.checked_in and turn.tournament.phase is Phase.CHECK_IN:
        check_oneself_in(turn, turn.tournament.seeds.check_in_code)  # a referee who also plays
    else:
        show_missing(turn, actions.ShowMissing())


def show_missing(turn: Turn, tap: actions.ShowMissing) -> None:
    turn.show(missing_list(turn.scene, tap.start))


def check_in(turn: Turn, tap: actions.CheckIn) -> None:
    """Checks a player in. After the draw it asks first, since an old button meant no more than "is here"."""
    if turn.tournament.draw and turn.tournament.entry(tap.player).is_active:
        join_late(turn, JoinLate(tap.player))
    else:
        _check_in_now(turn, tap)


def join_late(turn: Turn, tap: JoinLate) -> None:
    if turn.tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    change = attendance.check_in(turn.tournament, tap.player, turn.now)
    if turn.confirms(confirm_joining(turn.scene, tap.player)):
        turn.apply(change)
        _report_check_in(turn, tap.player)


def _check_in_now(turn: Turn, tap: actions.CheckIn) -> None:
    if turn.tournament.entry(tap.player).is_active:
        turn.apply(attendance.check_in(turn.tournament, tap.player, turn.now))
        _report_check_in(turn, tap.player)
    else:
        show_card_of(turn, tap.player)  # which offers to bring them back


def _report_check_in(turn: Turn, player: Player) -> None:
    if turn.tournament.is_drawn(player):
        turn.conclude(has_joined(turn.scene, player))
    else:
        turn.show(missing_list(turn.scene, 0, just_checked_in=player))


def undo_check_in(turn: Turn, tap: actions.UndoCheckIn) -> None:
    turn.apply(attendance.undo_check_in(turn.tournament, tap.player))
    turn.flash(turn.scene.html("check-in-undone", player=tap.player))
    show_missing(turn, actions.ShowMissing())


def tell_check_in_opened(event: events.CheckInOpened, tournament: Tournament) -> Iterator[Notice]:
    in_time = until_the_draw(tournament)
    yield Notice([Audience.GROUP_CHAT], _check_in_news, subject=in_time)
    yield from (status_notice(entry.number, "check-in-needed", in_time) for entry in tournament.missing)
    yield from (status_notice(entry.number, None, in_time) for entry in tournament.waiting_list)


def nudge_missing(event: events.MissingNudged, tournament: Tournament) -> Iterator[Notice]:
    for entry in tournament.missing:
        yield status_notice(entry.number, "check-in-nudge", until_the_draw(tournament))


def _check_in_news(scene: Scene) -> Screen:
    settings = scene.tournament.settings
    if settings.check_in_by_code:
        return Screen(scene.html("me-check-in-by-code", venue=settings.venue, closes=settings.draw_at))
    here = Button(scene.label("key-check-in"), url=scene.link("checkin"))
    return Screen(scene.html("me-check-in-now", venue=settings.venue, closes=settings.draw_at), [[here]])


def tell_checked_in(event: events.CheckedIn, tournament: Tournament) -> Iterator[Notice]:
    """Tells the player, with their status. With no check-in, the tap only admits them, so that is all."""
    yield status_notice(event.player, "entry-checked-in" if tournament.settings.check_in_opens else None)


def tell_check_in_undone(event: events.CheckInUndone, tournament: Tournament) -> Iterator[Notice]:
    yield status_notice(event.player, "entry-check-in-undone" if tournament.settings.check_in_opens else None)


def tell_latecomer_joined(event: events.JoinedGroup, tournament: Tournament) -> Iterator[Notice]:
    player = event.player
    rivals = (match.opponent_of(player) for match in tournament.matches_of(player) if not match.swiss_round)
    others = [rival for rival in rivals if rival and tournament.entries[rival].is_active]
    yield Notice([player], partial(own_draw, player=player))
    plan = "clock" if tournament.progress.ends_by_clock else "full"
    news = Notice(others, saying("entry-latecomer", player=player, group=event.group, plan=plan))
    yield in_division(tournament.division_of(player).division_name, news)


def missing_list(scene: Scene, start: int, just_checked_in: Player | None = None) -> Screen:
    tournament = scene.tournament
    absent = sorted(tournament.missing, key=lambda entry: fold(entry.name))
    start = min(start, max(0, len(absent) - 1)) // PAGE * PAGE
    keys = in_rows((entry_key(scene, entry, actions.CheckIn) for entry in absent[start : start + PAGE]), 2)
    undo = []
    if just_checked_in and not tournament.draw:
        label = scene.label("button-undo-check-in", name=scene.numbered(just_checked_in))
        undo = [scene.button(label, actions.UndoCheckIn(just_checked_in))]
    text = paragraphs(
        scene.html("check-in-done", player=just_checked_in) if just_checked_in else None,
        scene.html("missing-title", count=len(absent))
        if absent or tournament.settings.check_in_opens
        else scene.html("missing-unknown"),
    )
    return Screen(text, [undo, *keys, pager(scene, actions.ShowMissing, start, len(absent)), footer(scene)])


def confirm_joining(scene: Scene, player: Player) -> Preview:
    own = scene.division_of(player)
    text = lines(
        heading(own), own.html("join-confirm", player=player, group=place_for_latecomer(own.tournament))
    )
    return yes_or_no(text, scene.button_for("button-join", JoinLate(player), "success"), never_mind(scene))


ROUTES = [
    command("checkin", REFEREE, check_in_command, menu=InMenu(CHECKING_IN | DRAWN, up_to=ORGANISER)),
    button(actions.ShowMissing, REFEREE, show_missing),
    button(actions.CheckIn, REFEREE, check_in),
    button(JoinLate, REFEREE, join_late),
    button(actions.UndoCheckIn, REFEREE, undo_check_in),
    command("checkin", ANYONE, bare(check_oneself_in), menu=InMenu(CHECKING_IN, leads=True)),
]
NOTICES = {
    events.CheckedIn: tell_checked_in,
    events.CheckInUndone: tell_check_in_undone,
    events.JoinedGroup: tell_latecomer_joined,
    events.CheckInOpened: tell_check_in_opened,
    events.MissingNudged: nudge_missing,
}
