"""What follows when Telegram refuses a chat, or the bot itself fails."""

import re
from dataclasses import replace

from handlers.app.jobs import Send
from handlers.app.notice import Render, saying
from handlers.app.transaction import Transaction
from storage import inbox
from storage.inbox import InboxRow
from storage.outbox import Priority
from storage.snapshot import Role
from tournament.rules import organising
from tournament.seeds import digest
from views.screen import Screen

GROUP_CHAT = "group-chat"


def tell_organisers(transaction: Transaction, render: Render) -> None:
    for organiser in transaction.snapshot.staff(Role.ORGANISER):
        transaction.tell(organiser.telegram_id, render)


def set_reachable(transaction: Transaction, telegram_id: int, is_reachable: bool) -> None:
    if person := transaction.snapshot.people.get(telegram_id):
        transaction.save(replace(person, is_reachable=is_reachable))


def group_refused(transaction: Transaction, chat_id: int, trouble: str) -> None:
    tournament = transaction.snapshot.tournament
    if tournament and tournament.settings.chat == chat_id:
        transaction.alert_organisers(f"{GROUP_CHAT}:{trouble}", saying(f"trouble-{trouble}"))


def follow_migration(transaction: Transaction, old_chat: int, new_chat: int) -> None:
    """Follows a group that became a supergroup. Its messages stay behind, so the boards are posted afresh."""
    tournament = transaction.snapshot.tournament
    if tournament and tournament.settings.chat == old_chat:
        boards = {
            key: board for key, board in transaction.snapshot.boards.items() if board.chat_id != old_chat
        }
        transaction.update(boards=boards)
        transaction.apply(organising.follow_group_chat(tournament, new_chat))


def set_aside(transaction: Transaction, row: InboxRow, error: Exception) -> None:
    """Gives up on an update that could not be handled, apologises to its sender, and reports the fault."""
    transaction.unit.write(inbox.set_aside(row))
    if row.sender:
        transaction.send(
            row.sender, Send(Screen(transaction.scene(row.sender).html("apology"))), Priority.REPLY
        )
    report_fault(
        transaction, error, saying("trouble-update", update=str(row.update_id), kind=type(error).__name__)
    )


def report_fault(transaction: Transaction, error: Exception, render: Render) -> None:
    _alert_hourly(transaction, f"fault:{type(error).__name__}:", render)


def report_refusal(transaction: Transaction, chat_id: int, reason: str) -> None:
    """Tells the organisers of a refusal by Telegram for which the bot knows no remedy."""
    tournament, person = transaction.snapshot.tournament, transaction.snapshot.people.get(chat_id)
    entry = tournament.entry_of_account(chat_id) if tournament else None
    name = (entry and entry.name) or (person and person.name) or ""
    chat = "group" if chat_id < 0 else "named" if name else "other"
    kind = digest(re.sub(r"\d", "", reason))[:8]  # without the place in the text, which differs each time
    _alert_hourly(
        transaction, f"refusal:{kind}:", saying("trouble-message", chat=chat, name=name, why=reason)
    )


def _alert_hourly(transaction: Transaction, prefix: str, render: Render) -> None:
    """Gives one notice an hour for each kind of trouble, so that one which repeats does not bury the rest."""
    trouble = f"{prefix}{transaction.now:%Y-%m-%d %H}"
    if trouble not in transaction.snapshot.deployment.alerts:
        transaction.clear_alerts(prefix)
        transaction.alert_organisers(trouble, render)
