"""What follows when Telegram refuses a chat, or the bot itself fails."""

from dataclasses import replace

from handlers.core.jobs import Send
from handlers.core.publishing import deliver
from handlers.core.work import Work
from storage import inbox
from storage.inbox import InboxRow
from storage.outbox import Priority
from storage.snapshot import Role
from tournament.rules import organising
from views.notices.notice import Render, saying
from views.notices.play import call_aloud
from views.screen import Screen

GROUP_CHAT = "group-chat"


def tell_organisers(work: Work, render: Render) -> None:
    for organiser in work.snapshot.staff(Role.ORGANISER):
        work.tell(organiser.telegram_id, render)


def set_reachable(work: Work, telegram_id: int, is_reachable: bool) -> None:
    if person := work.snapshot.people.get(telegram_id):
        work.save(replace(person, is_reachable=is_reachable))


def call_was_not_delivered(work: Work, telegram_id: int) -> None:
    tournament = work.tournament
    entry = tournament.entry_of_account(telegram_id)
    if entry and (match := tournament.running_match_of(entry.number)):
        deliver(work, [(call_aloud(tournament, match, [entry.number]), None)])


def group_refused(work: Work, chat_id: int, trouble: str) -> None:
    tournament = work.snapshot.tournament
    if tournament and tournament.settings.chat == chat_id:
        work.alert_organisers(f"{GROUP_CHAT}:{trouble}", saying(f"trouble-{trouble}"))


def follow_migration(work: Work, old_chat: int, new_chat: int) -> None:
    """A group became a supergroup. Its messages did not come along, so the boards are posted afresh."""
    tournament = work.snapshot.tournament
    if tournament and tournament.settings.chat == old_chat:
        boards = {key: board for key, board in work.snapshot.boards.items() if board.chat_id != old_chat}
        work.update(boards=boards)
        work.apply(organising.follow_group_chat(tournament, new_chat))


def set_aside(work: Work, row: InboxRow, error: Exception) -> None:
    """For an update that could not be handled. Nothing of it was kept."""
    work.unit.write(inbox.set_aside(row))
    if row.sender:
        work.send(row.sender, Send(Screen(work.scene(row.sender).say("apology"))), Priority.REPLY)
    report_fault(work, error, saying("trouble-update", update=str(row.update_id), kind=type(error).__name__))


def report_fault(work: Work, error: Exception, render: Render) -> None:
    """One notice an hour for each kind of fault, so that one which repeats does not bury the rest."""
    prefix = f"fault:{type(error).__name__}:"
    trouble = f"{prefix}{work.now:%Y-%m-%d %H}"
    if trouble not in work.snapshot.deployment.alerts:
        work.clear_alerts(prefix)
        work.alert_organisers(trouble, render)
