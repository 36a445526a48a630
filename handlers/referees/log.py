"""/log. The log is not in memory, so reading it is the sender's job."""

from handlers.app.jobs import ReadLog
from handlers.chat.turn import Turn
from storage.log import LogLine
from storage.outbox import Priority
from views import actions
from views.chat.log import log_page


def show_latest(turn: Turn) -> None:
    show_log(turn, actions.ShowLog())


def show_log(turn: Turn, tap: actions.ShowLog) -> None:
    turn.hold_desk()
    job = ReadLog(turn.tournament.id, tap.start, turn.origin.pressed_message)
    turn.transaction.queue(turn.origin.chat_id, job, Priority.REPLY)


def log_was_read(turn: Turn, job: ReadLog, found: list[LogLine]) -> None:
    players = {entry.telegram_id: entry.number for entry in turn.tournament.entries.values()}
    playing = {
        person.id: players.get(person.telegram_id) for person in turn.transaction.snapshot.people.values()
    }
    lines = [(line.at, line.actor, line.event) for line in found]
    turn.show(log_page(turn.scene, lines, job.start, playing.get))
