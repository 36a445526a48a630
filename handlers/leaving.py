"""Withdrawing, by a player's own wish or by a referee, and coming back."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Urgency, saying, status_notice
from handlers.chat.menus import UNFINISHED, InMenu
from handlers.chat.player_search import ask_search, show_card_of, with_player
from handlers.chat.routes import ANYONE, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from tournament import events
from tournament.change import Change
from tournament.entry import Leaving, Player
from tournament.rules import attendance
from tournament.rules.applications import takes_applications
from tournament.situation import reserves
from tournament.state import Tournament
from views import actions
from views.actions import Confirmation
from views.chat import withdrawal
from views.chat.ending import new_winners_note, no_more_calls_note
from views.chat.results import never_mind, with_fallen
from views.chat.status import player_buttons, withdrawn_words
from views.chat.withdrawal import confirm_withdrawal, leaver_notes, seat_note
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Screen, lines, paragraphs


class Leave(Confirmation, code="leave"): ...


def ask_to_leave(turn: Turn) -> None:
    turn.keep_pressed_message()  # it may be their call
    leave(turn)


def leave(turn: Turn) -> None:
    player = turn.own_entry.number
    if not turn.own_entry.is_active:
        turn.reply("leave-already")
        return
    change = attendance.ask_to_leave(turn.tournament, player, Leaving.WITHDRAW, turn.now)
    has_asked_already = not change.events
    if not (has_asked_already or turn.confirms(confirm_leaving(turn.scene, player))):
        return
    turn.apply(change)
    scene, entry = turn.scene, turn.own_entry
    if entry.is_active:
        turn.show(Screen(scene.html("leave-passed-on"), [player_buttons(scene, entry)]))
    else:
        turn.show(withdrawn_words(scene))


def stay(turn: Turn) -> None:
    turn.apply(attendance.stay(turn.tournament, turn.own_entry.number))
    turn.reply("entry-stays", player=turn.own_entry.number)


def withdraw_command(turn: Turn, text: str) -> None:
    if text:
        with_player(turn, text, actions.Withdraw, withdraw)
    elif turn.entry and turn.entry.is_active:
        ask_to_leave(turn)
    else:
        ask_search(turn)


def withdraw(turn: Turn, tap: actions.Withdraw) -> None:
    turn.tournament.refuse_if_over()
    if turn.is_private and not turn.tournament.entry(tap.player).is_active:
        show_card_of(turn, tap.player)  # which offers to bring them back
        return
    change = attendance.withdraw(turn.tournament, tap.player, turn.now)
    if turn.confirms(withdrawal.confirm_withdrawal(turn.scene, tap.player)):
        turn.apply(change)
        turn.conclude(has_left(turn.scene, tap.player))


def keep(turn: Turn, tap: actions.KeepPlayer) -> None:
    change = attendance.stay(turn.tournament, tap.player)
    if turn.confirms(withdrawal.confirm_withdrawal(turn.scene, tap.player)):
        turn.apply(change)
        turn.conclude(turn.scene.html("entry-stays", player=tap.player))


def reinstate(turn: Turn, tap: actions.Reinstate) -> None:
    change = attendance.reinstate(turn.tournament, tap.player, turn.now)
    if turn.confirms(with_fallen(turn.scene, confirm_return(turn.scene, tap.player, change), change)):
        turn.apply(change)
        turn.conclude(_is_back(turn.scene, "reinstated", tap.player))


def tell_withdrew(event: events.Withdrew, tournament: Tournament) -> Iterator[Notice]:
    key = "entry-withdrawn-as-asked" if event.as_asked else "entry-withdrawn"
    yield Notice([event.player], lambda scene: Screen(scene.html(key), keyboard=""), skips_actor=True)
    if tournament.is_drawn(event.player):
        yield Notice([Audience.REFEREES], partial(has_left, player=event.player), skips_actor=True)


def ask_about_leaver(event: events.AskedToLeave, tournament: Tournament) -> Iterator[Notice]:
    question = partial(confirm_withdrawal, player=event.player)
    yield Notice([Audience.REFEREES], question, Urgency.WARNING, skips_actor=True)


def tell_stayed(event: events.Stayed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [event.player, Audience.REFEREES], saying("entry-stays", player=event.player), skips_actor=True
    )


def tell_reinstated(event: events.Reinstated, tournament: Tournament) -> Iterator[Notice]:
    if tournament.is_drawn(event.player):
        yield Notice([event.player], partial(_is_back, key="entry-reinstated", player=event.player))
    elif not tournament.entries[event.player].checked_in:  # or else the check-in's notice says it all
        yield status_notice(event.player, "entry-reinstated")


def _is_back(scene: Scene, key: str, player: Player) -> Markup:
    """Says that a player is back, and whether they came too late for the Swiss round in play."""
    own = scene.tournament.division_of(player)
    rounds = own.draw.rounds if own.draw else ()
    sits_out = rounds and player not in rounds[-1].players and not own.is_over
    return lines(
        scene.html(key, player=player), scene.html("sits-round-out", round=len(rounds)) if sits_out else None
    )


def confirm_leaving(scene: Scene, player: Player) -> Preview:
    leave = scene.button_for("button-leave-confirm", Leave(), "danger")
    question = "leave-confirm-playing" if scene.tournament.is_drawn(player) else "leave-confirm"
    if player in reserves(scene.tournament):
        question = "leave-confirm-reserve"
    if seat := seat_note(scene, player):
        question = "leave-confirm-qualified"
    may_apply_again = takes_applications(scene.tournament, scene.now)
    no_way_back = None if may_apply_again else scene.html("leave-no-way-back")
    notes = seat, leaver_notes(scene, player), no_way_back
    text = lines(scene.division_of(player).html(question), *notes)
    return yes_or_no(text, leave, scene.button_for("button-stay", actions.Decline()))


def has_left(scene: Scene, player: Player) -> Preview | Markup:
    """Says that a player has left, with a button that brings them back."""
    text = scene.html("entry-left", player=player)
    if scene.tournament.entry(player).is_erased:
        return text
    bring_back = scene.button_for("button-reinstate", actions.Reinstate(player))
    return Preview(text, [[bring_back]], rests_on=_absence_of(scene, player))


def confirm_return(scene: Scene, player: Player, change: Change) -> Preview:
    decided = (event for event in change.events if isinstance(event, events.GroupDecided))
    text = lines(
        scene.html("reinstate-confirm", player=player),
        withdrawal.walkovers_back_note(scene, change),
        no_more_calls_note(scene),
        *(scene.html("reinstate-effect-seat", player=old) for e in decided for old, _ in e.replacements),
        scene.html("reinstate-effect-late")
        if scene.tournament.draw and not scene.tournament.is_drawn(player)
        else None,
    )
    bring_back = scene.button_for("button-reinstate", actions.Reinstate(player), "success")
    winners = new_winners_note(scene, change)
    rests_on = _absence_of(scene, player)
    if winners or scene.tournament.is_over:  # so a key from before asks first, where prizes are at stake
        rests_on.append(f"prizes {winners}")
    return yes_or_no(paragraphs(text, winners), bring_back, never_mind(scene), rests_on)


def _absence_of(scene: Scene, player: Player) -> list[str]:
    entry = scene.tournament.entries[player]
    return [f"{player} {entry.admission} {entry.withdrawal}"]


ROUTES = [
    command("withdraw", REFEREE, withdraw_command),
    button(actions.Withdraw, REFEREE, withdraw, in_groups=True),
    button(actions.KeepPlayer, REFEREE, keep, in_groups=True),
    button(actions.Reinstate, REFEREE, reinstate, in_groups=True),
    command("withdraw", ANYONE, bare(ask_to_leave), menu=InMenu(UNFINISHED)),
    button(actions.AskToLeave, ANYONE, bare(ask_to_leave)),
    button(Leave, ANYONE, bare(leave)),
    button(actions.Stay, ANYONE, bare(stay)),
]
NOTICES = {
    events.Reinstated: tell_reinstated,
    events.Withdrew: tell_withdrew,
    events.AskedToLeave: ask_about_leaver,
    events.Stayed: tell_stayed,
}
