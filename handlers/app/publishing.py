"""Events become outbox rows: each notice goes to each of its readers, in their language."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from handlers.app import trials
from handlers.app.boards import desk_of
from handlers.app.jobs import BackUp, Send, SendDocument
from handlers.app.transaction import Transaction
from handlers.chat import confirmations
from handlers.chat.dialogues import has_run_out
from storage.outbox import Priority
from storage.snapshot import Role
from tournament import events
from tournament.categories import category_awards
from tournament.entry import Player
from tournament.match import PersonId
from views.chat.about import next_tournament
from views.chat.accounts import confirm_link
from views.documents import DocumentKind
from views.notices import Audience, Notice, Urgency, notices_for
from views.notices.notice import saying
from views.notices.play import call_aloud, stop_aloud
from views.preview import Preview
from views.screen import Screen

log = logging.getLogger(__name__)

_PRIORITIES = {Urgency.CALL: Priority.CALL, Urgency.WARNING: Priority.REPLY}


def publish(transaction: Transaction) -> None:
    tournament = transaction.tournament
    notices: list[tuple[Notice, PersonId | None]] = []
    for line in transaction.happened:
        notices += [(notice, line.actor) for notice in notices_for(line.event, tournament)]
        if isinstance(line.event, events.Called | events.CalledAgain | events.Moved):
            match = line.event.match
            if out_of_reach := [
                player for player in match.known_players if not _is_reachable(transaction, player)
            ]:
                notices.append((call_aloud(tournament, match, out_of_reach), None))
        if isinstance(line.event, events.ApplicationsClosed | events.CheckInOpened):
            notices += [(notice, None) for notice in _open_claims(transaction)]
    deliver(transaction, _stops(transaction, notices))  # apart, so that nothing is joined to them
    deliver(transaction, [(notice, actor) for notice, actor in notices if not notice.stops_table])
    for line in transaction.happened:
        if isinstance(line.event, events.Drawn) and not transaction.is_trial:
            transaction.queue(None, BackUp("draw"), Priority.NOTICE)
        elif isinstance(line.event, events.Finished):
            _send_final_documents(transaction, line.event)
        elif isinstance(line.event, events.Created) and not transaction.is_trial:
            _tell_followers(transaction)
        elif isinstance(line.event, events.CategoryWinnersCorrected):
            if line.event.podium_stands:
                _send_papers_to_organisers(transaction)
            _send_diplomas(transaction, line.event.players)
        if transaction.is_trial and isinstance(line.event, events.Finished | events.Cancelled):
            trials.wrap_up_for_host(transaction)


def deliver(transaction: Transaction, notices: Iterable[tuple[Notice, PersonId | None]]) -> None:
    """Each notice comes with the person who caused it."""
    settings = transaction.tournament.settings
    by_chat: dict[int, list[tuple[Send, Priority]]] = {}
    for notice, actor in notices:
        for chat_id in _chats(transaction, notice, actor):
            if (shown := _worded(transaction, notice, chat_id)) is None:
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
            _add(by_chat.setdefault(chat_id, []), job, _PRIORITIES.get(notice.urgency, Priority.NOTICE))
    for chat_id, jobs in by_chat.items():
        for job, priority in jobs:
            transaction.send(chat_id, job, priority)


def _stops(
    transaction: Transaction, notices: list[tuple[Notice, PersonId | None]]
) -> list[tuple[Notice, PersonId | None]]:
    """Those that stop a match, and for each table whom the referees must tell aloud."""
    stops = [(notice, actor) for notice, actor in notices if notice.stops_table]
    out_of_reach: dict[int, list[Player]] = {}
    for notice, _ in stops:
        for reader in notice.to:
            if (
                notice.stops_table
                and not isinstance(reader, Audience)
                and not _is_reachable(transaction, reader)
            ):
                out_of_reach.setdefault(notice.stops_table, []).append(reader)
    return [*stops, *((stop_aloud(table, players), None) for table, players in out_of_reach.items())]


def _worded(transaction: Transaction, notice: Notice, chat_id: int) -> Screen | Preview | Markup | None:
    """This runs inside the transaction, where a fault would take back the result that it tells of."""
    try:
        return notice.render(transaction.scene(chat_id))
    except Exception:
        log.exception("A notice could not be worded, and is left out")
        transaction.alert_organisers("notice", saying("trouble-notice"))
        return None


def _tell_followers(transaction: Transaction) -> None:
    for person in transaction.snapshot.people.values():
        if person.follows:
            transaction.save(replace(person, follows=False))
            transaction.tell(person.telegram_id, next_tournament)


def _open_claims(transaction: Transaction) -> Iterator[Notice]:
    """Asked once more, since the claimant can neither check in nor be called until an organiser answers."""
    for person in transaction.snapshot.people.values():
        guest = transaction.tournament.entries.get(person.claim.player) if person.claim else None
        if person.claim and guest and guest.is_active and guest.telegram_id is None:
            question = partial(
                confirm_link, player=guest.number, claimant=person.id, claimed=person.claim.details
            )
            yield Notice([Audience.ORGANISERS], question)


def _offer(transaction: Transaction, telegram_id: int, preview: Preview) -> Screen:
    person = transaction.person(telegram_id)
    is_busy = person.dialogue is not None and not has_run_out(person.dialogue, transaction.now)
    return confirmations.make_unasked(transaction, person, preview, is_busy=is_busy)


def _add(jobs: list[tuple[Send, Priority]], job: Send, priority: Priority) -> None:
    """Plain news for one reader is joined, so that one result is one notification."""
    if jobs and _is_plain(job) and _is_plain(earlier := jobs[-1][0]):
        if job.screen.text in earlier.screen.text.split("\n\n"):
            return
        joined = Screen(f"{earlier.screen.text}\n\n{job.screen.text}")
        is_silent = earlier.is_silent and job.is_silent
        jobs[-1] = (replace(earlier, screen=joined, is_silent=is_silent), min(priority, jobs[-1][1]))
    else:
        jobs.append((job, priority))


def _is_plain(job: Send) -> bool:
    return job.subject is None and not job.screen.buttons and job.screen.keyboard is None


def _chats(transaction: Transaction, notice: Notice, actor: PersonId | None) -> Iterator[int]:
    cause = transaction.snapshot.person_numbered(actor) if actor and notice.asks_actor else None
    if cause and cause.role >= Role.REFEREE and cause.is_reachable:
        yield cause.telegram_id
        return
    for chat_id in dict.fromkeys(
        chat_id for reader in notice.to for chat_id in _chats_of(transaction, reader)
    ):
        person = transaction.snapshot.people.get(chat_id)
        if person is None or (person.is_reachable and not (notice.skips_actor and person.id == actor)):
            yield chat_id


def _chats_of(transaction: Transaction, reader: Player | Audience) -> list[int]:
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
    """An organiser counts once they open the desk, or when no referee can be reached."""
    on_duty = [
        person.telegram_id
        for person in transaction.snapshot.staff()
        if person.is_reachable
        and (person.role is Role.REFEREE or desk_of(transaction.snapshot, person.telegram_id))
    ]
    return on_duty or _organisers(transaction)


def _is_reachable(transaction: Transaction, player: Player) -> bool:
    telegram_id = transaction.tournament.entries[player].telegram_id
    person = transaction.snapshot.people.get(telegram_id or 0)
    return telegram_id is not None and (person is None or person.is_reachable)


def _send_final_documents(transaction: Transaction, finished: events.Finished) -> None:
    tournament = transaction.tournament
    for chat_id in _chats_of(transaction, Audience.GROUP_CHAT):
        for kind in (
            (DocumentKind.RESULTS_PICTURE, DocumentKind.RESULTS_PDF)
            if any(finished.podium)
            else (DocumentKind.RESULTS_PDF,)
        ):
            results = SendDocument(tournament.id, kind, topic=tournament.settings.topic)
            transaction.queue(chat_id, results, Priority.BOARD)
    _send_papers_to_organisers(transaction)
    # After a correction, a category's diploma goes only to those whose place is new, by an event of its own.
    awards = [] if finished.is_correction else category_awards(tournament)
    _send_diplomas(transaction, [*filter(None, finished.podium), *(award.player for award in awards)])


def _send_papers_to_organisers(transaction: Transaction) -> None:
    tournament = transaction.tournament
    has_winners = any(tournament.podium or ()) or category_awards(tournament)
    for chat_id in _organisers(transaction):
        for kind in (
            (DocumentKind.DIPLOMAS, DocumentKind.PROTOCOL_PDF)
            if has_winners
            else (DocumentKind.PROTOCOL_PDF,)
        ):
            transaction.queue(chat_id, SendDocument(tournament.id, kind), Priority.BOARD)


def _send_diplomas(transaction: Transaction, winners: Iterable[Player]) -> None:
    """One file each, with all of that player's diplomas."""
    for winner in dict.fromkeys(winners):
        for chat_id in _chats_of(transaction, winner):
            transaction.queue(
                chat_id,
                SendDocument(transaction.tournament.id, DocumentKind.DIPLOMAS, only=winner),
                Priority.BOARD,
            )
