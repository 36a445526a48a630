"""The paid mark on a player's card. A club's staff can also set it on the list of regulars."""

from handlers.chat.player_search import show_card_of
from handlers.chat.routes import REFEREE, button
from handlers.chat.turn import Turn
from tournament.rules import fee
from views import actions


def mark_paid(turn: Turn, tap: actions.MarkPaid) -> None:
    turn.apply(fee.mark_paid(turn.tournament, tap.player, has_paid=tap.has_paid))
    show_card_of(turn, tap.player)


ROUTES = [button(actions.MarkPaid, REFEREE, mark_paid)]
