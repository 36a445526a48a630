"""Who is seeded in a draw, by what the setting `seeding` asks for."""

from collections.abc import Collection, Sequence

from tournament.entry import Player
from tournament.seeding import Seeding
from tournament.state import Tournament

SeasonOrder = Sequence[Sequence[Player]]
"""The entries with a place in the season so far, the best first. Those who share a place are together."""


def seeding_for(tournament: Tournament, players: Collection[Player], season: SeasonOrder) -> Seeding | None:
    """Seeds those of these players who have a rating, or a place in the season. None if nobody is seeded."""
    match tournament.settings.seeding:
        case "rating":
            ratings = {player: tournament.entries[player].rating for player in players}
            return Seeding.of("rating", {player: -float(given) for player, given in ratings.items() if given})
        case "season":
            places = {player: place for place, level in enumerate(season) for player in level}
            return Seeding.of("season", {player: places[player] for player in players if player in places})
    return None
