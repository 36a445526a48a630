"""/log: who did what, and when."""

from functools import partial

from handlers.chat.routes import REFEREE, bare, button, command
from handlers.chat.turn import Turn
from storage.log import LogLine, load_log
from views import actions
from views.chat.log import PAGE, ROUTINE, log_page


def show_latest(turn: Turn) -> None:
    show_log(turn, actions.ShowLog())


def show_log(turn: Turn, tap: actions.ShowLog) -> None:
    query = partial(load_log, tournament_id=turn.tournament.id, hide=ROUTINE, skip=tap.start, limit=PAGE + 1)
    turn.after_reading(query, partial(_show_lines, turn, tap.start))


def _show_lines(turn: Turn, start: int, found: list[LogLine]) -> None:
    players = {entry.telegram_id: entry.number for entry in turn.tournament.entries.values()}
    playing = {
        person.id: players.get(person.telegram_id) for person in turn.transaction.snapshot.people.values()
    }
    lines = [(line.at, line.actor, line.event) for line in found]
    turn.show(log_page(turn.scene, lines, start, playing.get))


ROUTES = [command("log", REFEREE, bare(show_latest)), button(actions.ShowLog, REFEREE, show_log)]
