"""The entry fee. The staff note who has paid; no money passes through the bot."""

from dataclasses import replace

from tournament.change import Change
from tournament.details import MARKED
from tournament.entry import Player
from tournament.events import PlayerEvent
from tournament.state import Tournament


class FeePaid(PlayerEvent): ...


class FeeUnmarked(PlayerEvent): ...


def mark_paid(tournament: Tournament, player: Player, *, has_paid: bool) -> Change:
    """Sets or clears the mark, in any phase: some pay after the end, and some get their money back."""
    entry = tournament.entry(player)
    if bool(entry.paid) == has_paid:
        return Change(tournament)
    marked = replace(entry, paid=MARKED if has_paid else "")
    return Change(tournament.with_entries(marked), (FeePaid(player) if has_paid else FeeUnmarked(player),))
