"""Asks the referees to speak to players whom the bot cannot reach."""

from markupsafe import Markup

from handlers.app.delivery import deliver, is_reachable
from handlers.app.notice import Audience, Notice, Urgency, about_match
from handlers.app.transaction import Transaction
from tournament import events
from tournament.entry import Player
from tournament.match import Match, PersonId
from tournament.state import Tournament
from views.scene import Scene
from views.screen import Screen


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
    return [
        *stops,
        *((stop_aloud(table, list(dict.fromkeys(players))), None) for table, players in out_of_reach.items()),
    ]


def call_was_not_delivered(transaction: Transaction, telegram_id: int) -> None:
    tournament = transaction.tournament
    entry = tournament.entry_of_account(telegram_id)
    if entry and (match := tournament.running_match_of(entry.number)):
        deliver(transaction, [(call_aloud(tournament, match, [entry.number]), None)])


def stop_was_not_delivered(transaction: Transaction, telegram_id: int, table: int) -> None:
    if entry := transaction.tournament.entry_of_account(telegram_id):
        deliver(transaction, [(stop_aloud(table, [entry.number]), None)])


def call_aloud(tournament: Tournament, match: Match, players: list[Player]) -> Notice:
    def render(scene: Scene) -> Screen:
        return Screen(scene.html("call-aloud", names=scene.names(players), table=match.table))

    return Notice([Audience.REFEREES], render, Urgency.CALL, about_match(tournament, match))


def stop_aloud(table: int, players: list[Player]) -> Notice:
    def render(scene: Scene) -> Markup:
        return scene.html("stop-aloud", names=scene.names(players), table=table)

    return Notice([Audience.REFEREES], render, Urgency.CALL)


REACTIONS = {
    events.Called: call_those_out_of_reach,
    events.CalledAgain: call_those_out_of_reach,
    events.Moved: call_those_out_of_reach,
}
