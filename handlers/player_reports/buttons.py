"""The buttons of the players' own results that no other feature shows."""

from tournament.match import Match, Outcome
from views.actions import Action, Confirmation


class SendResult(Confirmation, code="report"):
    match: Match
    outcome: Outcome


class Dispute(Action, code="dispute"):
    match: Match
    outcome: Outcome  # the one that is disputed
