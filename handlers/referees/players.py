"""Who is here: check-in at the desk, latecomers, and those who leave."""

from collections.abc import Callable
from typing import TypeVar

from markupsafe import Markup

from handlers.app import invitations
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import REFEREE, answer_to, bare, button, command
from handlers.chat.turn import Turn
from handlers.students import presence
from storage.snapshot import Role
from tournament.entry import Player
from tournament.lookup import find_players
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance
from tournament.state import Phase
from views import actions
from views.chat import attendance as questions
from views.chat import roster
from views.chat.attendance import has_joined
from views.chat.corrections import with_fallen
from views.question import Question

_Action = TypeVar("_Action", bound=actions.Action)


def check_in_command(turn: Turn, text: str) -> None:
    own = turn.entry
    if text:
        with_player(turn, text, actions.CheckIn, _check_in_now)
    elif own and own.is_active and not own.checked_in and turn.tournament.phase is Phase.CHECK_IN:
        presence.check_in(turn, turn.tournament.seeds.check_in_code)  # a referee who also plays
    else:
        show_missing(turn, actions.ShowMissing())


def show_missing(turn: Turn, tap: actions.ShowMissing) -> None:
    turn.show(roster.missing(turn.scene, tap.start))


def check_in(turn: Turn, tap: actions.CheckIn) -> None:
    """The button may date from before the draw, when it meant no more than "is here"."""
    if turn.tournament.draw and turn.tournament.entry(tap.player).is_active:
        join_late(turn, actions.JoinLate(tap.player))
    else:
        _check_in_now(turn, tap)


def join_late(turn: Turn, tap: actions.JoinLate) -> None:
    if turn.tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    change = attendance.check_in(turn.tournament, tap.player, turn.now)
    if turn.confirms(questions.confirm_joining(turn.scene, tap.player)):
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
        turn.show(roster.missing(turn.scene, 0, just_checked_in=player))


def undo_check_in(turn: Turn, tap: actions.UndoCheckIn) -> None:
    turn.apply(attendance.undo_check_in(turn.tournament, tap.player))
    turn.flash(turn.scene.html("check-in-undone", player=tap.player))
    show_missing(turn, actions.ShowMissing())


def show_roster(turn: Turn, tap: actions.ShowRoster) -> None:
    turn.show(roster.roster(turn.scene, tap.start))


def show_card(turn: Turn, tap: actions.ShowCard) -> None:
    show_card_of(turn, tap.player)


def show_card_of(turn: Turn, player: Player, news: Markup | None = None) -> None:
    turn.show(roster.card(turn.scene, player, for_organiser=turn.role is Role.ORGANISER, news=news))


def ask_search(turn: Turn) -> None:
    turn.ask(Ask.SEARCH, Question(turn.scene.html("search-ask")), {})


def answer_search(turn: Turn, reply: Reply) -> None:
    with_player(turn, reply.text, actions.ShowCard, show_card)


def withdraw_command(turn: Turn, text: str) -> None:
    if text:
        with_player(turn, text, actions.Withdraw, withdraw)
    elif turn.entry and turn.entry.is_active:
        presence.ask_to_leave(turn)
    else:
        ask_search(turn)


def withdraw(turn: Turn, tap: actions.Withdraw) -> None:
    turn.tournament.refuse_if_over()
    if turn.is_private and not turn.tournament.entry(tap.player).is_active:
        show_card_of(turn, tap.player)  # which offers to bring them back
        return
    change = attendance.withdraw(turn.tournament, tap.player, turn.now)
    if turn.confirms(questions.confirm_withdrawal(turn.scene, tap.player)):
        turn.apply(change)
        turn.conclude(questions.has_left(turn.scene, tap.player))


def keep(turn: Turn, tap: actions.KeepPlayer) -> None:
    change = attendance.stay(turn.tournament, tap.player)
    if turn.confirms(questions.confirm_withdrawal(turn.scene, tap.player)):
        turn.apply(change)
        turn.conclude(turn.scene.html("entry-stays", player=tap.player))


def reinstate(turn: Turn, tap: actions.Reinstate) -> None:
    change = attendance.reinstate(turn.tournament, tap.player, turn.now)
    if turn.confirms(
        with_fallen(turn.scene, questions.confirm_return(turn.scene, tap.player), change.fallen)
    ):
        turn.apply(change)
        turn.conclude(turn.scene.html("reinstated", player=tap.player))


def guest_link(turn: Turn, tap: actions.GuestLink) -> None:
    if turn.tournament.entry(tap.player).telegram_id is not None:
        raise Refusal(Reason.ALREADY_LINKED, player=tap.player)
    link = invitations.issue(turn.transaction, turn.origin.telegram_id, guest=tap.player)
    turn.send(
        turn.scene.html("guest-link", player=tap.player, link=link, until=turn.now + invitations.VALID_FOR)
    )


def with_player(
    turn: Turn,
    query: str,
    action_on: Callable[[Player], _Action],
    handler: Callable[[Turn, _Action], None],
    but: Player | None = None,
) -> None:
    """An ambiguous name gets buttons, never a guess."""
    found = find_players((e for e in turn.tournament.entries.values() if e.number != but), query)
    if not found:
        raise Refusal(Reason.UNKNOWN_PLAYER, query=query[:80])
    if len(found) == 1:
        handler(turn, action_on(found[0].number))
    else:
        turn.show(roster.which_player(turn.scene, found, action_on))


ROUTES = [
    command("checkin", REFEREE, check_in_command),
    command("withdraw", REFEREE, withdraw_command),
    button(actions.ShowMissing, REFEREE, show_missing),
    button(actions.CheckIn, REFEREE, check_in),
    button(actions.JoinLate, REFEREE, join_late),
    button(actions.UndoCheckIn, REFEREE, undo_check_in),
    button(actions.ShowRoster, REFEREE, show_roster),
    button(actions.Search, REFEREE, bare(ask_search)),
    button(actions.ShowCard, REFEREE, show_card),
    button(actions.Withdraw, REFEREE, withdraw, in_groups=True),
    button(actions.KeepPlayer, REFEREE, keep, in_groups=True),
    button(actions.Reinstate, REFEREE, reinstate, in_groups=True),
    button(actions.GuestLink, REFEREE, guest_link),
    answer_to(Ask.SEARCH, REFEREE, answer_search),
]
