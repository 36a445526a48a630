"""Merging two entries of one person."""

from collections.abc import Iterator
from functools import partial

from handlers.app.notice import Audience, Notice, saying
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.player_search import show_card_of, with_player
from handlers.chat.routes import REFEREE, answer_to, button
from handlers.chat.turn import Turn
from tournament import events
from tournament.club.regulars import where_entries_met
from tournament.club.state import ClubReason
from tournament.entry import Entry, Player
from tournament.identity import namesakes_of
from tournament.refusal import Refusal
from tournament.rules import merging
from tournament.state import Tournament
from views import actions
from views.chat.details import details_lines
from views.chat.duplicates import described, merge_key
from views.chat.results import never_mind
from views.preview import Preview, yes_or_no
from views.question import Question
from views.scene import Scene
from views.screen import Screen, paragraphs


def ask_with_whom(turn: Turn, tap: actions.MergeWith) -> None:
    merging.check_may_merge(turn.tournament, tap.player)
    turn.ask(Ask.MERGE, Question(turn.scene.html("merge-ask", player=tap.player)), {"player": tap.player})


def answer(turn: Turn, reply: Reply) -> None:
    player = reply.answers["player"]
    with_player(turn, reply.text, partial(actions.Merge, player), merge, but=player)


def merge(turn: Turn, tap: actions.Merge) -> None:
    accounts = {turn.tournament.entry(player).telegram_id for player in (tap.one, tap.other)}
    change = merging.merge_entries(turn.tournament, tap.one, tap.other)
    if met := where_entries_met(turn.scene.club, turn.tournament, tap.one, tap.other):
        raise Refusal(ClubReason.REGULARS_MET, name=met.title)
    merged = change.tournament.entries[min(tap.one, tap.other)]
    if turn.confirms(confirm_merge(turn.scene, tap, merged)):
        turn.apply(change)
        for account in filter(None, accounts - {merged.telegram_id}):
            turn.transaction.tell(account, saying("entry-merged-away"))
        show_card_of(turn, merged.number, turn.scene.html("merge-done"))


def tell_merged(event: events.Merged, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("entry-merged", number=event.player))


def warn_of_namesake(event: events.Applied | events.Added, tournament: Tournament) -> Iterator[Notice]:
    """Warns the staff of two entries with one name, unless a referee was just asked about it in /add."""
    entry = tournament.entries[event.player]
    if isinstance(event, events.Applied) or entry.student_id:
        for other in namesakes_of(entry, tournament.entries.values())[:1]:
            news = partial(namesake_news, player=entry.number, other=other.number)
            yield Notice([Audience.ORGANISERS, Audience.REFEREES], news)


def namesake_news(scene: Scene, player: Player, other: Player) -> Screen:
    one, two = (described(scene, scene.tournament.entries[number]) for number in (other, player))
    keys = [] if scene.tournament.draw else [merge_key(scene, other, player)]
    return Screen(scene.html("doubles-namesakes", one=one, other=two), [keys])


def confirm_merge(scene: Scene, tap: actions.Merge, merged: Entry) -> Preview:
    one, other = (scene.tournament.entries[player] for player in (tap.one, tap.other))
    text = paragraphs(
        scene.html(
            "merge-confirm", one=described(scene, one), other=described(scene, other), number=merged.number
        ),
        details_lines(scene, merged.details),
        scene.html("merge-two-accounts") if one.telegram_id and other.telegram_id else None,
    )
    return yes_or_no(text, scene.button_for("button-merge-confirm", tap, "danger"), never_mind(scene))


ROUTES = [
    button(actions.MergeWith, REFEREE, ask_with_whom),
    button(actions.Merge, REFEREE, merge),
    answer_to(Ask.MERGE, REFEREE, answer),
]
NOTICES = {events.Merged: tell_merged, events.Applied: warn_of_namesake, events.Added: warn_of_namesake}
