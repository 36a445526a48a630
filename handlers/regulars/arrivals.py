"""The list of regulars, on which a tap enters a player and checks them in, or notes their fee."""

from collections.abc import Iterator

from handlers.app.notice import Notice, status_notice
from handlers.app.transaction import Transaction
from handlers.app.waiting import serve_those_who_waited
from handlers.chat.menus import BEFORE_DRAW, InMenu
from handlers.chat.player_search import show_card_of
from handlers.chat.routes import ORGANISER, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from handlers.regulars import screens
from handlers.regulars.buttons import (
    EnterLastTime,
    EnterRegular,
    JoinRegularLate,
    ListRegulars,
    MarkRegularPaid,
    Purpose,
    TakeOutRegular,
)
from tournament import events
from tournament.club import regulars
from tournament.club.regular import Regular
from tournament.entry import Entry
from tournament.refusal import Reason, Refusal
from tournament.rules import fee
from tournament.state import Tournament
from views import actions
from views.chat.own_draw import has_joined
from views.chat.regulars import known_regular
from views.chat.withdrawal import confirm_withdrawal


def show_regulars(turn: Turn) -> None:
    _show(turn, Purpose.ARRIVALS, 0)


def show_page(turn: Turn, tap: ListRegulars) -> None:
    _show(turn, tap.purpose, tap.page)


def enter(turn: Turn, tap: EnterRegular) -> None:
    regular = known_regular(turn.scene.club, tap.who)
    if turn.tournament.draw:
        join_late(turn, JoinRegularLate(tap.who))
    else:
        _enter(turn, regular)
        _show(turn, Purpose.ARRIVALS, regular)


def take_out(turn: Turn, tap: TakeOutRegular) -> None:
    regular = known_regular(turn.scene.club, tap.who)
    entry = _entry_of(turn, regular)
    if entry and turn.tournament.draw:
        show_card_of(turn, entry.number)  # leaving now gives walkovers, so it is more than a tap
        return
    if entry and regulars.is_here(turn.tournament, entry):
        change = regulars.take_out(turn.tournament, entry, turn.now)
        if change is None:
            turn.keep_pressed_message()  # the list is needed for the next arrival
            turn.offer(confirm_withdrawal(turn.scene, entry.number))
            return
        turn.apply(change)
        serve_those_who_waited(turn.transaction)
    _show(turn, Purpose.ARRIVALS, regular)


def enter_last_time(turn: Turn) -> None:
    if turn.tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)
    for regular in regulars.expected_again(turn.scene.club, turn.tournament):
        _enter(turn, regular)
    _show(turn, Purpose.ARRIVALS, 0)


def mark_paid(turn: Turn, tap: MarkRegularPaid) -> None:
    """Notes the fee. Someone who pays with no entry has come to play, and so is entered too."""
    regular = known_regular(turn.scene.club, tap.who)
    entry = _entry_of(turn, regular)
    if tap.has_paid and not (entry and entry.is_active) and not turn.tournament.is_over:
        if turn.tournament.draw:
            join_late(turn, JoinRegularLate(tap.who, has_paid=True))
            return
        entry = _enter(turn, regular)
    if entry:
        turn.apply(fee.mark_paid(turn.tournament, entry.number, has_paid=tap.has_paid))
    _show(turn, Purpose.FEE, regular)


def join_late(turn: Turn, tap: JoinRegularLate) -> None:
    regular = known_regular(turn.scene.club, tap.who)
    if turn.tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    if (entry := _entry_of(turn, regular)) and turn.tournament.is_drawn(entry.number):
        show_card_of(turn, entry.number)  # which offers to bring back someone who left
    elif turn.confirms(screens.confirm_joining(turn.scene, regular, tap)):
        player = _enter(turn, regular).number
        if tap.has_paid:
            turn.apply(fee.mark_paid(turn.tournament, player, has_paid=True))
        turn.conclude(has_joined(turn.scene, player))


def _enter(turn: Turn, regular: Regular) -> Entry:
    club, change = regulars.enter(turn.scene.club, turn.tournament, regular, turn.now)
    turn.transaction.update(club=club)
    turn.apply(change)
    return regulars.entries_by_regular(turn.scene.club, turn.tournament)[regular.id]


def _entry_of(turn: Turn, regular: Regular) -> Entry | None:
    return regulars.entries_by_regular(turn.scene.club, turn.tournament).get(regular.id)


def _show(turn: Turn, purpose: Purpose, page: int | Regular) -> None:
    turn.show(screens.regulars_list(turn.scene, purpose, page, may_draw=turn.role is ORGANISER))


def offer_regulars(event: events.Created, transaction: Transaction) -> None:
    """Sends the list to whoever made the tournament in chat, since entering players is their next step."""
    snapshot = transaction.snapshot
    actor = next(line.actor for line in transaction.happened if line.event is event)
    maker = snapshot.person_numbered(actor) if actor else None
    if maker and snapshot.club.listed and transaction.tournament.settings.keeps_regulars:
        transaction.tell(
            maker.telegram_id, lambda scene: screens.regulars_list(scene, Purpose.ARRIVALS, 0, may_draw=True)
        )


def tell_entered(event: events.Added, tournament: Tournament) -> Iterator[Notice]:
    """Tells a regular with an account that the staff have entered them, unless a check-in says so."""
    entry = tournament.entries[event.player]
    if entry.telegram_id and not entry.checked_in:
        yield status_notice(event.player, "regular-entered")


def _keeps_regulars(tournament: Tournament) -> bool:
    return tournament.settings.keeps_regulars


ROUTES = [
    command(
        "regulars",
        REFEREE,
        bare(show_regulars),
        menu=InMenu(BEFORE_DRAW, up_to=ORGANISER),
        needs=_keeps_regulars,
    ),
    button(actions.ShowRegulars, REFEREE, bare(show_regulars)),
    button(ListRegulars, REFEREE, show_page),
    button(EnterRegular, REFEREE, enter),
    button(TakeOutRegular, REFEREE, take_out),
    button(EnterLastTime, REFEREE, bare(enter_last_time)),
    button(MarkRegularPaid, REFEREE, mark_paid),
    button(JoinRegularLate, REFEREE, join_late),
]
NOTICES = {events.Added: tell_entered}
REACTIONS = {events.Created: offer_regulars}
