"""Points for a group match (7.9)."""

from tournament.entry import Player
from tournament.match import Outcome

WIN = 2
LOSS = 1
NO_SHOW = 0


def points_for(player: Player, outcome: Outcome) -> int:
    if player in outcome.absent:
        return NO_SHOW
    return WIN if player == outcome.winner else LOSS


def disc_difference(player: Player, outcome: Outcome) -> int:
    discs = outcome.discs or 0
    return discs if player == outcome.winner else -discs
