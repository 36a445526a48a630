"""The best three of each category, by final place. A category has no matches of its own."""

from typing import NamedTuple

from tournament.entry import Player
from tournament.state import Tournament

_PRIZE_PLACES = 3


class Award(NamedTuple):
    category: str
    place: int  # within the category; those who share a final place share this one too
    player: Player


def category_awards(tournament: Tournament) -> list[Award]:
    """In the order of the settings, best first. There are none until the tournament is over."""
    if not (tournament.podium and tournament.settings.categories):
        return []
    # In a small category, being drawn would otherwise be enough for a diploma.
    played = {player for match in tournament.matches() if match.was_played for player in match.known_players}
    awards = []
    for category in tournament.settings.categories:
        places = {
            player: place.first
            for player, place in tournament.places.items()
            if tournament.entries[player].category == category
            and (player in played or player in tournament.podium)
        }
        in_order = sorted(places.values())
        ranked = (Award(category, in_order.index(place) + 1, player) for player, place in places.items())
        awards += sorted(award for award in ranked if award.place <= _PRIZE_PLACES)
    return awards
