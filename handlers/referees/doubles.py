"""Merging two entries of one person."""

from functools import partial

from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import REFEREE, answer_to, button
from handlers.chat.turn import Turn
from handlers.referees.players import show_card_of, with_player
from tournament.rules import merging
from views import actions
from views.chat.doubles import confirm_merge
from views.notices.notice import saying
from views.question import Question


def ask_with_whom(turn: Turn, tap: actions.MergeWith) -> None:
    merging.check_may_merge(turn.tournament, tap.player)
    turn.ask(Ask.MERGE, Question(turn.scene.html("merge-ask", player=tap.player)), {"player": tap.player})


def answer(turn: Turn, reply: Reply) -> None:
    player = reply.answers["player"]
    with_player(turn, reply.text, partial(actions.Merge, player), merge, but=player)


def merge(turn: Turn, tap: actions.Merge) -> None:
    accounts = {turn.tournament.entry(player).telegram_id for player in (tap.one, tap.other)}
    change = merging.merge_entries(turn.tournament, tap.one, tap.other)
    merged = change.tournament.entries[min(tap.one, tap.other)]
    if turn.confirms(confirm_merge(turn.scene, tap, merged)):
        turn.apply(change)
        for account in filter(None, accounts - {merged.telegram_id}):
            turn.transaction.tell(account, saying("entry-merged-away"))
        show_card_of(turn, merged.number, turn.scene.html("merge-done"))


ROUTES = [
    button(actions.MergeWith, REFEREE, ask_with_whom),
    button(actions.Merge, REFEREE, merge),
    answer_to(Ask.MERGE, REFEREE, answer),
]
