"""The best three of each category, by final place. A category has no matches of its own."""

from typing import NamedTuple

from tournament.entry import Player
from tournament.prizes import Parting
from tournament.state import Tournament


class Award(NamedTuple):
    category: str
    place: int  # within the category
    player: Player


def category_awards(tournament: Tournament) -> list[Award]:
    return [
        Award(category, place, player)
        for category, order in tournament.category_orders.items()
        for place, player in enumerate(order.podium, start=1)
        if player
    ]


def prize_partings(tournament: Tournament) -> list[tuple[str, Parting]]:
    """Every shared place that was parted for a prize, with its category, or with "" for a medal."""
    orders = {"": tournament.final_order} if tournament.final_order else {}
    orders |= tournament.category_orders
    return [(category, parting) for category, order in orders.items() for parting in order.partings]
