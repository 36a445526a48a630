"""The buttons for entering and correcting results that no other feature shows."""

from tournament.entry import Player
from tournament.match import Match
from views.actions import Action, Confirmation


class WhoWon(Action, code="who_won"): ...


class GiveUp(Action, code="gave_up"):
    match: Match
    player: Player


class AmendWinner(Action, code="amend_winner"):
    match: Match
    winner: Player
    with_penalties: bool = False


class NotPlayed(Confirmation, code="not_played"):
    match: Match


class StillPlaying(Confirmation, code="still_playing"):
    match: Match
    table: int
