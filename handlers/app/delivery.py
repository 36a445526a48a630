"""Turns notices into outbox rows: each goes to each of its readers, in their language."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace

from markupsafe import Markup

from handlers.app.boards import desk_of
from handlers.app.jobs import Send
from handlers.app.notice import Audience, Notice, Urgency, saying
from handlers.app.transaction import Transaction
from handlers.chat import confirmations
from handlers.chat.dialogues import has_run_out
from storage.outbox import Priority
from storage.snapshot import Role
from tournament.entry import Player
from tournament.match import PersonId
from views.preview import Preview
from views.screen import Screen

log = logging.getLogger(__name__)

_PRIORITIES = {Urgency.CALL: Priority.CALL, Urgency.WARNING: Priority.REPLY}

_Queued = tuple[Send, Priority]


def deliver(transaction: Transaction, notices: Iterable[tuple[Notice, PersonId | None]]) -> None:
    """Words each notice for each of its readers, and queues it. A notice comes with whoever caused it."""
    settings = transaction.tournament.settings
    by_chat: dict[int, list[_Queued]] = {}
    for notice, actor in notices:
        for chat_id in _chats(transaction, notice, actor):
            if not (shown := _worded(transaction, notice, chat_id, actor)):
                continue
            job = Send(
                _offer(transaction, chat_id, shown) if isinstance(shown, Preview) else Screen.of(shown),
                is_silent=notice.urgency is Urgency.QUIET
                or (notice.urgency is Urgency.NEWS and transaction.is_play_on),
                topic=settings.topic if chat_id == settings.chat else None,
                subject=notice.subject,
                is_call=notice.urgency is Urgency.CALL
                and Audience.REFEREES not in notice.to
                and not notice.stops_table,
                stops_table=notice.stops_table,
            )
            by_chat.setdefault(chat_id, []).append((job, _PRIORITIES.get(notice.urgency, Priority.NOTICE)))
    for chat_id, jobs in by_chat.items():
        for job, priority in _joined(_without_repeats(jobs)):
            transaction.send(chat_id, job, priority)


def _worded(
    transaction: Transaction, notice: Notice, chat_id: int, actor: PersonId | None
) -> Screen | Preview | Markup | None:
    """Words a notice, or leaves it out on a fault, so as not to take back the result that it tells of."""
    reader = transaction.snapshot.people.get(chat_id)
    render = notice.for_actor if notice.for_actor and reader and reader.id == actor else notice.render
    try:
        return render(transaction.scene(chat_id))
    except Exception:
        log.exception("A notice could not be worded, and is left out")
        transaction.alert_organisers("notice", saying("trouble-notice"))
        return None


def _offer(transaction: Transaction, telegram_id: int, preview: Preview) -> Screen:
    person = transaction.person(telegram_id)
    is_busy = person.dialogue is not None and not has_run_out(person.dialogue, transaction.now)
    return confirmations.make_unasked(transaction, person, preview, is_busy=is_busy)


def _without_repeats(jobs: list[_Queued]) -> list[_Queued]:
    """Leaves out each text that another of one reader's messages says in full, as when staff also play."""
    kept = dict(enumerate(jobs))
    for index in reversed(range(len(jobs))):
        job = jobs[index][0]
        fuller = next((i for i, (other, _) in kept.items() if i != index and _covers(other, job)), None)
        if fuller is not None:
            kept[fuller] = _in_place_of_both(kept[fuller], kept.pop(index), kept[fuller][0].screen)
    return list(kept.values())


def _covers(one: Send, other: Send) -> bool:
    """Whether one message has all the lines of another, which has no keys, and holds at least as long."""
    return (
        _has_no_keys(other)
        and one.subject in (None, other.subject)
        and f"\n{other.screen.text}\n" in f"\n{one.screen.text}\n"
    )


def _joined(jobs: list[_Queued]) -> list[_Queued]:
    """Joins one reader's plain news, so that one result is one notification."""
    joined: list[_Queued] = []
    for job, priority in jobs:
        if joined and _is_plain(job) and _is_plain(earlier := joined[-1][0]):
            both = Screen(f"{earlier.screen.text}\n\n{job.screen.text}")
            joined[-1] = _in_place_of_both(joined[-1], (job, priority), both)
        else:
            joined.append((job, priority))
    return joined


def _in_place_of_both(one: _Queued, other: _Queued, screen: Screen) -> _Queued:
    """Makes the first message show this screen, as loudly and as soon as either would have been shown."""
    (job, priority), (other_job, other_priority) = one, other
    is_silent = job.is_silent and other_job.is_silent
    return replace(job, screen=screen, is_silent=is_silent), min(priority, other_priority)


def _is_plain(job: Send) -> bool:
    return job.subject is None and _has_no_keys(job)


def _has_no_keys(job: Send) -> bool:
    return not job.screen.buttons and job.screen.keyboard is None


def _chats(transaction: Transaction, notice: Notice, actor: PersonId | None) -> Iterator[int]:
    cause = transaction.snapshot.person_numbered(actor) if actor and notice.asks_actor else None
    if cause and cause.role >= Role.REFEREE and cause.is_reachable:
        yield cause.telegram_id
        return
    for chat_id in dict.fromkeys(
        chat_id for reader in notice.to for chat_id in chats_of(transaction, reader)
    ):
        person = transaction.snapshot.people.get(chat_id)
        if person is None or (person.is_reachable and not (notice.skips_actor and person.id == actor)):
            yield chat_id


def chats_of(transaction: Transaction, reader: Player | Audience) -> list[int]:
    if reader is Audience.GROUP_CHAT:
        chat_id = transaction.tournament.settings.chat
    elif isinstance(reader, Audience):
        return _referees(transaction) if reader is Audience.REFEREES else _organisers(transaction)
    else:
        chat_id = transaction.tournament.entries[reader].telegram_id
    return [chat_id] if chat_id else []


def _organisers(transaction: Transaction) -> list[int]:
    return [person.telegram_id for person in transaction.snapshot.staff(Role.ORGANISER)]


def _referees(transaction: Transaction) -> list[int]:
    """Lists the referees' chats. Organisers count once they open the desk, or if no referee is reachable."""
    on_duty = [
        person.telegram_id
        for person in transaction.snapshot.staff()
        if person.is_reachable
        and (person.role is Role.REFEREE or desk_of(transaction.snapshot, person.telegram_id))
    ]
    return on_duty or _organisers(transaction)
