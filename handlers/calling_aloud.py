"""Has someone speak to the players whom the bot cannot reach.

Whoever freed the table is holding their phone, so the names go into their reply (`Turn.with_names_to_call`),
and onto every desk. The referees are rung only for a call that has no such person behind it.
"""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from handlers.app.delivery import chats_of, deliver
from handlers.app.jobs import CallAloud, Retire
from handlers.app.notice import Audience, Caused, Notice, Urgency
from handlers.app.transaction import Transaction
from storage.outbox import Priority
from storage.snapshot import CallsAloud, Role, Snapshot
from tournament import events
from tournament.entry import Player
from tournament.match import Match, MatchId
from views.scene import Scene

_CALLS = (events.Called, events.CalledAgain, events.Moved)
_STOPS = (events.Voided, events.Displaced, events.PutBack, events.Dropped)


def fresh_calls(transaction: Transaction) -> list[Match]:
    """Lists the matches that this transaction has called, unless a reply has named them already."""
    called = [line.event.match.id for line in transaction.happened if isinstance(line.event, _CALLS)]
    return [] if transaction.has_named_calls else still_to_call(transaction.snapshot, called)


def calls_for_reply(transaction: Transaction) -> list[Match]:
    """Lists the calls that a reply may name: none if someone must first be told aloud to stop."""
    stopped = (line.event.match for line in transaction.happened if isinstance(line.event, _STOPS))
    players = (player for match in stopped if match.is_running for player in match.known_players)
    return [] if transaction.snapshot.out_of_reach(players) else fresh_calls(transaction)


def still_to_call(snapshot: Snapshot, called: Sequence[MatchId]) -> list[Match]:
    running = snapshot.tournament.running.values() if called and snapshot.tournament else ()
    return [match for match in running if match.id in called and snapshot.out_of_reach(match.known_players)]


def follow(transaction: Transaction) -> None:
    """Passes on the calls that no reply has named, and deletes the messages whose calls are over."""
    _delete_stale_messages(transaction)
    if not (matches := fresh_calls(transaction)):
        return
    actor = next((line.actor for line in transaction.happened if line.actor), None)
    person = transaction.snapshot.person_numbered(actor) if actor else None
    if person and person.role >= Role.REFEREE and person.is_reachable:
        job = CallAloud(tuple(match.id for match in matches), is_silent=True)
        transaction.queue(person.telegram_id, job, Priority.REPLY)
    else:
        _ring_referees(transaction, matches)


def call_was_not_delivered(transaction: Transaction, telegram_id: int) -> None:
    tournament = transaction.tournament
    entry = tournament.entry_of_account(telegram_id)
    if entry and (match := tournament.running_match_of(entry.number)):
        _ring_referees(transaction, [match])


def was_sent(transaction: Transaction, chat_id: int, message_id: int, matches: Sequence[Match]) -> None:
    if person := transaction.snapshot.people.get(chat_id):
        sent = CallsAloud(message_id, tuple((match.id, match.table or 0) for match in matches))
        transaction.save(replace(person, calls_aloud=(*person.calls_aloud, sent)))


def with_stops_aloud(transaction: Transaction, stops: Sequence[Caused]) -> list[Caused]:
    """Adds to the notices that stop a match, for each table, whom a referee must tell aloud."""
    by_table: dict[int, dict[Player, None]] = {}
    for notice, _ in stops:
        players = (reader for reader in notice.to if not isinstance(reader, Audience))
        for player in transaction.snapshot.out_of_reach(players):
            by_table.setdefault(notice.stops_table or 0, {})[player] = None
    return [*stops, *((_stop_aloud(table, [*players]), None) for table, players in by_table.items())]


def stop_was_not_delivered(transaction: Transaction, telegram_id: int, table: int) -> None:
    if entry := transaction.tournament.entry_of_account(telegram_id):
        deliver(transaction, [(_stop_aloud(table, [entry.number]), None)])


def _ring_referees(transaction: Transaction, matches: Sequence[Match]) -> None:
    for chat_id in chats_of(transaction, Audience.REFEREES):
        transaction.queue(chat_id, CallAloud(tuple(match.id for match in matches)), Priority.CALL)


def _delete_stale_messages(transaction: Transaction) -> None:
    at_tables = {(match.id, table) for table, match in transaction.tournament.running.items()}
    for person in [person for person in transaction.snapshot.people.values() if person.calls_aloud]:
        stale = [sent for sent in person.calls_aloud if at_tables.isdisjoint(sent.tables)]
        for sent in stale:
            transaction.queue(person.telegram_id, Retire(sent.message_id, should_delete=True), Priority.BOARD)
        transaction.save(replace(person, calls_aloud=tuple(s for s in person.calls_aloud if s not in stale)))


def _stop_aloud(table: int, players: list[Player]) -> Notice:
    def render(scene: Scene) -> Markup:
        return scene.html("stop-aloud", names=scene.names(players), table=table)

    return Notice([Audience.REFEREES], render, Urgency.CALL)
