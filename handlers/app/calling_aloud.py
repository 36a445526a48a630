"""Asks the referees to speak to players whom the bot cannot reach."""

from handlers.app.delivery import deliver, is_reachable
from handlers.app.transaction import Transaction
from tournament import events
from tournament.entry import Player
from tournament.match import PersonId
from views.notices.notice import Audience, Notice
from views.notices.play import call_aloud, stop_aloud


def call_those_out_of_reach(event: events.MatchEvent, transaction: Transaction) -> None:
    if players := [p for p in event.match.known_players if not is_reachable(transaction, p)]:
        deliver(transaction, [(call_aloud(transaction.tournament, event.match, players), None)])


def with_stops_aloud(
    transaction: Transaction, stops: list[tuple[Notice, PersonId | None]]
) -> list[tuple[Notice, PersonId | None]]:
    """Adds to the notices that stop a match, for each table, whom the referees must tell aloud."""
    out_of_reach: dict[int, list[Player]] = {}
    for notice, _ in stops:
        for reader in notice.to:
            if (
                notice.stops_table
                and not isinstance(reader, Audience)
                and not is_reachable(transaction, reader)
            ):
                out_of_reach.setdefault(notice.stops_table, []).append(reader)
    return [*stops, *((stop_aloud(table, players), None) for table, players in out_of_reach.items())]


REACTIONS = {
    events.Called: call_those_out_of_reach,
    events.CalledAgain: call_those_out_of_reach,
    events.Moved: call_those_out_of_reach,
}
