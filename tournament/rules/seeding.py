"""Who is seeded in a draw, by what the setting `seeding` asks for."""

from collections.abc import Collection

from tournament.club.season import in_season_order
from tournament.club.state import Club
from tournament.entry import Player
from tournament.playing_apart import fields_to_draw
from tournament.seeding import Seeding
from tournament.state import Tournament


def seedings(tournament: Tournament, club: Club) -> dict[str, Seeding | None]:
    """Seeds each field as a draw would now. A field in which nobody can be seeded gets None."""
    fields = fields_to_draw(tournament)
    return {name: _seeding(tournament, club, name, players) for name, players in fields.items()}


def _seeding(
    tournament: Tournament, club: Club, division: str, players: Collection[Player]
) -> Seeding | None:
    match tournament.settings.seeding:
        case "rating":
            ratings = {player: tournament.entries[player].rating for player in players}
            return Seeding.of("rating", {player: -float(given) for player, given in ratings.items() if given})
        case "season":
            table = in_season_order(club, tournament, division)
            places = {player: place for place, level in enumerate(table) for player in level}
            return Seeding.of("season", {player: places[player] for player in players if player in places})
    return None
