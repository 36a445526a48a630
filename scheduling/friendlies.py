"""Tables that the tournament will not need again, for those who are out of it."""

from dataclasses import replace

from tournament import events
from tournament.change import Change
from tournament.entry import Player
from tournament.progress import Friendlies, Phase
from tournament.state import Tournament


def offer_friendlies(tournament: Tournament) -> Change:
    """Offers the spare tables to players who are out, once each, and tells them if one is needed again."""
    if tournament.phase is not Phase.PLAYING:
        return Change(tournament)
    still_in = _still_in(tournament)
    spare = _spare_tables(tournament, matches_at_once=len(still_in) // 2)
    offers: list[Friendlies] = []
    news: list[events.Event] = []
    for offer in tournament.progress.friendlies:
        if lost := tuple(table for table in offer.tables if table not in spare):
            news.append(events.FriendliesEnded(offer.players, lost))
        offers.append(replace(offer, tables=tuple(table for table in offer.tables if table in spare)))
    if spare and tournament.draw:
        skipped = still_in.union(*(offer.players for offer in offers))
        drawn = tournament.draw.everyone
        if out := tuple(p for p in drawn if p not in skipped and tournament.entries[p].is_active):
            offers.append(Friendlies(out, spare))
            news.append(events.FriendliesOffered(out, spare))
    if not news:
        return Change(tournament)
    progress = replace(tournament.progress, friendlies=tuple(offers))
    return Change(replace(tournament, progress=progress), tuple(news))


def _still_in(tournament: Tournament) -> set[Player]:
    """Finds everyone who may play again. Until a group is decided, any member may be needed for a decider."""
    players = {p for group in tournament.groups.values() if not group.qualification for p in group.members}
    for playoff in tournament.playoffs:
        players.update(
            player for match in playoff.matches if not match.result for player in match.known_players
        )
    return {player for player in players if tournament.entries[player].is_active}


def _spare_tables(tournament: Tournament, matches_at_once: int) -> tuple[int, ...]:
    """Lists the tables that no call will need, given that a call takes the lowest free table."""
    return tuple(
        table for table in tournament.open_tables[matches_at_once:] if table not in tournament.running
    )
