"""/here: chooses the group chat for announcements and boards."""

from handlers.app import boards, error_handling
from handlers.app.jobs import CheckRights, Send
from handlers.app.transaction import Transaction
from handlers.chat.routes import ORGANISER, bare, command
from handlers.chat.turn import Turn
from scheduling.timetable import apply_settings
from storage.outbox import Priority
from views.screen import Screen, lines


def here(turn: Turn) -> None:
    if turn.is_private:
        turn.reply("here-in-private")
        return
    chat_id, topic = turn.origin.chat_id, turn.origin.topic
    turn.apply(
        apply_settings(turn.tournament, turn.tournament.settings.changed(chat=chat_id, topic=topic), turn.now)
    )
    boards.pin_again(turn.transaction)
    turn.transaction.clear_alerts(error_handling.GROUP_CHAT)
    turn.transaction.queue(chat_id, CheckRights(topic), Priority.REPLY)


def rights_were_checked(transaction: Transaction, chat_id: int, job: CheckRights, lacking: list[str]) -> None:
    scene = transaction.scene(chat_id)
    text = lines(scene.html("here-done"), *(scene.html(f"trouble-{right}") for right in lacking))
    transaction.send(chat_id, Send(Screen(text), topic=job.topic), Priority.REPLY)


ROUTES = [command("here", ORGANISER, bare(here), in_groups=True)]
