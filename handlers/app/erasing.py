"""Forgetting a person, wherever they stand in the database."""

from markupsafe import escape

from handlers.app.transaction import Transaction
from storage import erasure
from tournament.entry import Leaving, placeholder_name
from tournament.rules import applications
from views.notices.notice import saying

_SHORTEST_TRACE = 5  # a name as short as "Al" would be found inside other words, and in tags such as <code>


def erase(transaction: Transaction, telegram_id: int) -> None:
    """For someone who holds no role, and has no match left to play."""
    tournament = transaction.snapshot.tournament
    entry = tournament.entry_of_account(telegram_id) if tournament else None
    traces = {transaction.person(telegram_id).name: "…"}
    if tournament and entry:
        others = (other for other in tournament.entries.values() if other.number != entry.number)
        if not any(entry.name in other.name for other in others):  # else theirs would be hit too
            traces[entry.name] = placeholder_name(entry.number)
        traces[entry.student_id] = "…"
        transaction.apply(applications.forget(tournament, entry.number), transaction.person(telegram_id).id)
    transaction.unit.erase(
        erasure.of_person(telegram_id, entry.name if entry else None, entry.student_id if entry else None)
    )
    for trace, placeholder in traces.items():
        for form in {trace, str(escape(trace))} if trace and len(trace) >= _SHORTEST_TRACE else ():
            transaction.unit.erase(erasure.of_text(form, placeholder))
    snapshot = transaction.snapshot
    transaction.update(
        people={key: person for key, person in snapshot.people.items() if key != telegram_id},
        invitations={
            key: link for key, link in snapshot.invitations.items() if link.issued_by != telegram_id
        },
    )


def erase_those_who_waited(transaction: Transaction) -> None:
    """They asked in mid-set, and their match is off its table by now."""
    for entry in transaction.tournament.entries.values():
        if (
            entry.leaving is Leaving.ERASE
            and entry.telegram_id
            and not transaction.tournament.running_match_of(entry.number)
        ):
            transaction.tell(entry.telegram_id, saying("forgotten"))
            erase(transaction, entry.telegram_id)
