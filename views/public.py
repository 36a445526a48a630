"""What may be published of a tournament. Every public file is made from this copy, and so cannot leak."""

from dataclasses import replace

from tournament.details import DETAILS, blanks
from tournament.entry import Entry, Player
from tournament.refusal import Reason, Refusal
from tournament.state import Tournament

_PRIVATE = [detail for detail in DETAILS if not detail.handling.is_public]


def public_copy(tournament: Tournament) -> Tournament:
    """Keeps only the drawn players, without private details. One who never came is only a number."""
    if tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)

    def published(player: Player) -> Entry:
        entry = replace(
            tournament.entries[player], **blanks(_PRIVATE), telegram_id=None, former=(), sheet_rows=()
        )
        return replace(entry, name=f"#{player}", faculty="") if _stayed_away(tournament, player) else entry

    return replace(tournament, entries={p: published(p) for p in sorted(tournament.draw.everyone)})


def _stayed_away(tournament: Tournament, player: Player) -> bool:
    """Whether the player left or missed a match, and has neither played nor won any."""
    matches = tournament.matches_of(player)
    if player in tournament.medallists or any(m.was_played or m.winner == player for m in matches):
        return False
    return tournament.entries[player].withdrawal is not None or any(match.result for match in matches)
