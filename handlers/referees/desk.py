"""The desk, and what a referee does to a running match or to the hall."""

from dataclasses import replace

from markupsafe import Markup

from handlers.core import boards
from handlers.core.turn import Turn
from storage.outbox import Priority
from storage.snapshot import Board, Page
from tournament.details import fold
from tournament.entry import Player
from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.rules import calls, tables
from views.actions import Action
from views.boards import DESK
from views.chat import desk
from views.language import typed_words
from views.screen import Screen, lines


def open_desk(turn: Turn) -> None:
    """The pressed message becomes the desk; a typed command posts a new one. There is never a second."""
    turn.tournament.refuse_if_cancelled()
    message_id = turn.origin.pressed_message
    if old := boards.desk_of(turn.work.snapshot, turn.origin.chat_id):
        boards.retire(
            turn.work, replace(old, pages=tuple(p for p in old.pages if p.message_id != message_id))
        )
    pages = (Page(message_id, digest=""),) if message_id else ()
    boards.mark(turn.work, Board(turn.origin.chat_id, DESK, pages), Priority.REPLY)


def conclude(turn: Turn, shown: Screen | Markup) -> None:
    """The end of an action: the desk comes back with a short note; anywhere else the note stays."""
    if turn.is_at_desk:
        turn.flash(Markup(Screen.of(shown).text))
        open_desk(turn)
    else:
        turn.show(shown)


def show_match(turn: Turn, match: Match, news: Markup | None = None) -> None:
    current = turn.tournament.find_match(match.id)
    if current is None or not current.is_running:
        raise Refusal(Reason.NOT_RUNNING, match=match)
    turn.show(desk.match_menu(turn.scene, current, news))


def call_again(turn: Turn, match: Match) -> None:
    turn.apply(calls.call_again(turn.tournament, match, turn.now))
    conclude(turn, turn.scene.say("done-called-again", match=match))


def put_back(turn: Turn, match: Match) -> None:
    turn.apply(calls.put_back(turn.tournament, match, turn.now))
    conclude(turn, turn.scene.say("done-put-back", match=match))


def ask_where(turn: Turn, match: Match) -> None:
    if not match.is_running:
        raise Refusal(Reason.NOT_RUNNING, match=match)
    turn.show(desk.move_where(turn.scene, match))


def move(turn: Turn, match: Match, table: int) -> None:
    turn.apply(calls.move(turn.tournament, match, table))
    conclude(turn, turn.scene.say("done-moved", match=match, table=table))


def replay(turn: Turn, match: Match, replays: int) -> None:
    if replays != match.replays:  # a second tap would swap the first stroke back
        raise Refusal(Reason.STALE_BUTTON)
    turn.apply(calls.replay(turn.tournament, match, turn.now))
    show_match(turn, match, turn.scene.say("done-replay"))


def ask_who_is_slow(turn: Turn, match: Match) -> None:
    turn.show(desk.who_is_slow(turn.scene, match))


def slow_play(turn: Turn, match: Match, player: Player, noted: int) -> None:
    if noted != len(match.slow_play):  # a second tap would turn a warning into a penalty
        raise Refusal(Reason.STALE_BUTTON)
    turn.apply(calls.note_slow_play(turn.tournament, match, player))
    show_match(
        turn, match, turn.scene.say("done-slow-play", player=player, earlier=match.slow_play.count(player))
    )


def ask_who_is_absent(turn: Turn, match: Match) -> None:
    turn.show(desk.who_is_absent(turn.scene, match))


def show_tables(turn: Turn) -> None:
    turn.show(desk.table_switches(turn.scene))


def table_command(turn: Turn, text: str) -> None:
    opening, closing = typed_words("typed-open"), typed_words("typed-close")
    match fold(text).split():
        case []:
            show_tables(turn)
        case [number, switch] if number.isdecimal() and len(number) < 10 and switch in opening | closing:
            switch_table(turn, int(number), switch in opening)
        case _:
            turn.reply("usage-table")


def switch_table(turn: Turn, table: int, opens: bool) -> None:
    displaced = turn.tournament.running.get(table)
    turn.apply((tables.open_table if opens else tables.close_table)(turn.tournament, table))
    scene, now_at = turn.scene, turn.tournament.find_match(displaced.id) if displaced else None
    text = lines(
        scene.say("done-table-opened" if opens else "done-table-closed", table=table),
        scene.say("done-moved" if now_at.call else "done-queued", match=now_at, table=now_at.table or 0)
        if now_at
        else None,
    )
    conclude(turn, text)


def pause(turn: Turn) -> None:
    turn.apply(tables.pause(turn.tournament, turn.now))
    scene = turn.scene
    conclude(turn, Screen(scene.say("tables-paused"), [[scene.key("button-resume", Action.RESUME)]]))


def resume(turn: Turn) -> None:
    turn.apply(tables.resume(turn.tournament, turn.now))
    conclude(turn, turn.scene.say("tables-resumed"))
