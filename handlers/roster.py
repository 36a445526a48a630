"""The staff's list of players and each one's card, with searching and rejecting."""

from collections.abc import Iterator

from handlers.app.notice import Notice
from handlers.chat.dialogues import MAX_REASON, Ask, Reply
from handlers.chat.player_search import ask_search, show_card_of, with_player
from handlers.chat.routes import ORGANISER, REFEREE, answer_to, bare, button
from handlers.chat.turn import Turn
from tournament import events
from tournament.details import CATEGORY, STUDENT_ID
from tournament.entry import Entry, Player
from tournament.rules import applications
from tournament.state import Tournament
from tournament.text import tidy
from views import actions
from views.actions import Action
from views.chat import gaps
from views.chat.details import beside_name, is_flagged
from views.chat.roster import PAGE, entry_key, footer, pager, status_words
from views.question import Question
from views.scene import Scene
from views.screen import Screen, in_rows, lines, paragraphs


class ShowCard(Action, code="player"):
    player: Player


def show_roster(turn: Turn, tap: actions.ShowRoster) -> None:
    turn.show(roster(turn.scene, tap.start))


def show_card(turn: Turn, tap: ShowCard) -> None:
    show_card_of(turn, tap.player)


def answer_search(turn: Turn, reply: Reply) -> None:
    with_player(turn, reply.text, ShowCard, show_card)


def ask_reason(turn: Turn, tap: actions.Reject) -> None:
    applications.check_may_reject(turn.tournament, tap.player)
    question = turn.scene.html("reject-ask", player=tap.player, limit=MAX_REASON)
    turn.ask(Ask.REJECT, Question(question), {"player": tap.player})


def answer_reason(turn: Turn, reply: Reply) -> None:
    player, reason = reply.answers["player"], tidy(reply.text)
    if not 0 < len(reason) <= MAX_REASON:
        ask_reason(turn, actions.Reject(player))
        return
    turn.apply(applications.reject(turn.tournament, player, reason))
    show_card_of(turn, player, turn.scene.html("reject-done"))


def tell_rejected(event: events.Rejected, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [event.player], lambda scene: Screen(scene.html("entry-rejected", reason=event.reason), keyboard="")
    )


def roster(scene: Scene, start: int) -> Screen:
    entries = list(scene.tournament.entries.values())
    shown = entries[start : start + PAGE]
    rows = (_row(scene, entry) for entry in shown)
    flagged = sum(is_flagged(entry.details) for entry in entries if entry.is_active)
    text = paragraphs(scene.html("roster-title", count=len(entries), flagged=flagged), lines(*rows))
    keys = in_rows((entry_key(scene, entry, ShowCard) for entry in shown), 2)
    fill_in = gaps.keys(scene, [CATEGORY])  # /draw offers this too, but only until the draw
    return Screen(
        text, [*keys, *fill_in, pager(scene, actions.ShowRoster, start, len(entries)), footer(scene)]
    )


def _row(scene: Scene, entry: Entry) -> str:
    facts = beside_name(scene, entry)
    if is_flagged(entry):
        facts[STUDENT_ID] += " ⚠"
    return " · ".join([scene.numbered(entry.number), *facts.values(), status_words(scene, entry)])


ROUTES = [
    button(actions.Search, REFEREE, bare(ask_search)),
    button(actions.Reject, ORGANISER, ask_reason),
    answer_to(Ask.REJECT, ORGANISER, answer_reason),
    button(actions.ShowRoster, REFEREE, show_roster),
    button(ShowCard, REFEREE, show_card),
    answer_to(Ask.SEARCH, REFEREE, answer_search),
]
NOTICES = {events.Rejected: tell_rejected}
