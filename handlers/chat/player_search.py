"""Finds the player whom a referee named, and shows their card."""

from collections.abc import Callable
from typing import TypeVar

from markupsafe import Markup

from handlers.chat.dialogues import Ask
from handlers.chat.turn import Turn
from storage.snapshot import Role
from tournament.entry import Player
from tournament.lookup import find_players
from tournament.refusal import Reason, Refusal
from views import actions
from views.chat import roster
from views.question import Question

_Action = TypeVar("_Action", bound=actions.Action)


def with_player(
    turn: Turn,
    query: str,
    action_on: Callable[[Player], _Action],
    handler: Callable[[Turn, _Action], None],
    but: Player | None = None,
) -> None:
    """Runs the handler for the player whom the query names. If several fit, it asks which."""
    found = find_players((e for e in turn.tournament.entries.values() if e.number != but), query)
    if not found:
        raise Refusal(Reason.UNKNOWN_PLAYER, query=query[:80])
    if len(found) == 1:
        handler(turn, action_on(found[0].number))
    else:
        turn.show(roster.which_player(turn.scene, found, action_on))


def ask_search(turn: Turn) -> None:
    turn.ask(Ask.SEARCH, Question(turn.scene.html("search-ask")), {})


def show_card_of(turn: Turn, player: Player, news: Markup | None = None) -> None:
    turn.show(roster.card(turn.scene, player, for_organiser=turn.role is Role.ORGANISER, news=news))
