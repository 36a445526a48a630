"""All that the screen may know about a player. The templates get these, and never an entry."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from tournament.entry import Player
from tournament.state import Tournament


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    faculty: str
    number: Player | None  # only for namesakes; apart from the text, so that it is never cut off
    has_left: bool


Names = Mapping[Player, Name]


def names_in(tournament: Tournament) -> Names:
    entries = tournament.entries
    bearers = Counter(entry.name for entry in entries.values())
    return {
        player: Name(
            text=entry.name,
            faculty=entry.faculty,
            number=player if bearers[entry.name] > 1 else None,
            has_left=entry.withdrawal is not None,
        )
        for player, entry in entries.items()
    }
