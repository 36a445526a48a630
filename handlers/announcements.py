"""/announce: one text to every player, the staff and the group chat."""

from dataclasses import replace

from handlers.app.jobs import Send
from handlers.app.notice import saying
from handlers.app.transaction import Transaction
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.menus import UNFINISHED, InMenu
from handlers.chat.routes import ORGANISER, answer_to, command
from handlers.chat.turn import Turn
from storage.outbox import Priority
from storage.snapshot import Announcement
from tournament import events
from tournament.refusal import Refusal
from views.chat_reason import ChatReason
from views.question import BACK, YES, Question, confirm
from views.screen import Screen, lines, paragraphs

MAX_LENGTH = 700  # fits one message however it is escaped


def announce(turn: Turn, text: str) -> None:
    scene, recipients = turn.scene, _recipients(turn)
    if not recipients:
        raise Refusal(ChatReason.NOBODY_TO_TELL)
    if not 0 < len(text) <= MAX_LENGTH:
        too_long = scene.html("announce-too-long", length=len(text)) if text else None
        turn.ask(Ask.ANNOUNCE, Question(lines(too_long, scene.html("announce-ask", limit=MAX_LENGTH))), {})
        return
    preview = paragraphs(
        scene.html("announcement", text=text), scene.html("announce-confirm", count=len(recipients))
    )
    if turn.agrees(Ask.ANNOUNCE, confirm(scene, preview, "button-send"), {"text": text}):
        _send(turn, text, recipients)


def answer(turn: Turn, reply: Reply) -> None:
    announce(turn, {YES: reply.answers.get("text", ""), BACK: ""}.get(reply.text, reply.text))


def _send(turn: Turn, text: str, recipients: list[int]) -> None:
    transaction, settings = turn.transaction, turn.tournament.settings
    number = max(transaction.snapshot.announcements, default=0) + 1
    for chat_id in recipients:
        screen = Screen(transaction.scene(chat_id).html("announcement", text=text))
        topic = settings.topic if chat_id == settings.chat else None
        job = Send(screen, is_silent=transaction.is_play_on, topic=topic, announcement=number)
        transaction.queue(chat_id, job, Priority.BROADCAST)
    tally = Announcement(turn.origin.telegram_id, len(recipients))
    transaction.update(announcements={**transaction.snapshot.announcements, number: tally})
    transaction.record(events.Announced(len(recipients)), actor=turn.me.id)
    turn.reply("announce-sending", count=len(recipients))


def count_delivery(transaction: Transaction, number: int, has_arrived: bool) -> None:
    """Counts one copy of an announcement as arrived or failed, and after the last reports to its author."""
    others = dict(transaction.snapshot.announcements)
    if (tally := others.pop(number, None)) is None:
        return
    tally = replace(tally, reached=tally.reached + has_arrived, failed=tally.failed + (not has_arrived))
    if tally.reached + tally.failed < tally.recipients:
        others[number] = tally
    else:
        transaction.tell(
            tally.author, saying("announce-report", reached=tally.reached, count=tally.recipients)
        )
    transaction.update(announcements=others)


def _recipients(turn: Turn) -> list[int]:
    tournament = turn.tournament
    players = (entry.telegram_id for entry in tournament.entries.values() if entry.is_active)
    staff = (person.telegram_id for person in turn.transaction.snapshot.staff())
    chats = dict.fromkeys((tournament.settings.chat, *staff, *players))
    return [chat_id for chat_id in chats if chat_id and chat_id != turn.origin.telegram_id]


ROUTES = [
    command("announce", ORGANISER, announce, menu=InMenu(UNFINISHED)),
    answer_to(Ask.ANNOUNCE, ORGANISER, answer),
]
