"""Joins what is derived (who should meet) to what is stored (calls and results)."""

from collections.abc import Mapping
from dataclasses import dataclass

from tournament.entry import Entry, Player
from tournament.match import Match, MatchId


@dataclass(frozen=True, slots=True)
class Record:
    matches: Mapping[MatchId, Match]
    entries: Mapping[Player, Entry]
    ended_early: bool = False

    def fill_in(self, fixture: Match) -> Match:
        """A call or result survives exactly when its slot keeps the same two players."""
        stored = self.matches.get(fixture.id)
        survives = stored is not None and stored.has_facts and stored.has_pair_of(fixture)
        match = stored if stored and survives else fixture
        if match.is_paired and match.result is None:
            gone = tuple(player for player in match.known_players if self.entries[player].withdrawal)
            if gone or None in match.players:
                return match.as_walkover(gone)
        return stored if stored and stored == match else match  # unchanged matches keep their identity
