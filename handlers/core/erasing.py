"""Forgetting a person, wherever they stand in the database."""

from markupsafe import escape

from handlers.core.work import Work
from storage import erasure
from tournament.entry import Leaving, placeholder_name
from tournament.rules import applications
from views.notices.notice import saying

_SHORTEST_TRACE = 5  # a name as short as "Al" would be found inside other words, and in tags such as <code>


def erase(work: Work, telegram_id: int) -> None:
    """For someone who holds no role, and has no match left to play."""
    tournament = work.snapshot.tournament
    entry = tournament.entry_of_account(telegram_id) if tournament else None
    traces = {work.person(telegram_id).name: "…"}
    if tournament and entry:
        others = (other for other in tournament.entries.values() if other.number != entry.number)
        if not any(entry.name in other.name for other in others):  # else theirs would be hit too
            traces[entry.name] = placeholder_name(entry.number)
        traces[entry.student_id] = "…"
        work.apply(applications.forget(tournament, entry.number), work.person(telegram_id).id)
    work.unit.erase(
        erasure.of_person(telegram_id, entry.name if entry else None, entry.student_id if entry else None)
    )
    for trace, placeholder in traces.items():
        for form in {trace, str(escape(trace))} if trace and len(trace) >= _SHORTEST_TRACE else ():
            work.unit.erase(erasure.of_text(form, placeholder))
    snapshot = work.snapshot
    work.update(
        people={key: person for key, person in snapshot.people.items() if key != telegram_id},
        invitations={
            key: link for key, link in snapshot.invitations.items() if link.issued_by != telegram_id
        },
    )


def erase_those_who_waited(work: Work) -> None:
    """They asked in mid-set, and their match is off its table by now."""
    for entry in work.tournament.entries.values():
        if (
            entry.leaving is Leaving.ERASE
            and entry.telegram_id
            and not work.tournament.running_match_of(entry.number)
        ):
            work.tell(entry.telegram_id, saying("forgotten"))
            erase(work, entry.telegram_id)
