"""Answers the reads that stored formats 1 and 2 queued in the outbox. Today a handler reads for itself."""

from handlers.app import jobs
from handlers.app.write_path import WritePath
from handlers.chat import routing
from handlers.chat.turn import Origin, Turn
from views import actions


async def answer_read(writer: WritePath, chat_id: int, job: jobs.ReadLog | jobs.ReadEarlier) -> None:
    tap = _tap_that_queued(job)
    async with writer.change() as transaction:
        turn = Turn(transaction, Origin(chat_id, chat_id, transaction.now, pressed_message=job.message_id))
        with turn.answering_refusals():
            routing.BUTTONS[type(tap)].handler(turn, tap)
        await turn.finish_reading()


def _tap_that_queued(job: jobs.ReadLog | jobs.ReadEarlier) -> actions.Action:
    if isinstance(job, jobs.ReadLog):
        return actions.ShowLog(job.start)
    if job.menu == "documents":
        return actions.OpenEarlier(job.numbers[0])
    return actions.ListEarlier(job.numbers[0] + 1, for_diplomas=job.menu == "diplomas")
