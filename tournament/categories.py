"""The best three of each category, by final place. One that plays apart has a podium instead."""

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
    orders = [("", own.final_order) for own in tournament.divisions if own.final_order]
    orders += tournament.category_orders.items()
    return [(category, parting) for category, order in orders for parting in order.partings]


def category_podiums(tournament: Tournament) -> dict[str, list[Award]]:
    """The winners of each category that has any, whether it played in the main field or apart."""
    podiums = {own.division_name: own.podium or () for own in tournament.divisions[1:] if tournament.podium}
    podiums |= {category: order.podium for category, order in tournament.category_orders.items()}
    return {
        category: [Award(category, place, player) for place, player in enumerate(podium, start=1) if player]
        for category in tournament.settings.categories
        if any(podium := podiums.get(category, ()))
    }
