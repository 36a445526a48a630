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
        """The fixture with its stored call and result, which last only while it has the same two players."""
        stored = self.matches.get(fixture.id)
        survives = stored is not None and stored.has_facts and stored.has_pair_of(fixture)
        match = stored if stored and survives else fixture
        if match.is_paired and match.is_open:
            gone = tuple(player for player in match.known_players if self._forfeits(player))
            if gone or None in match.players:
                return match.as_walkover(gone)
        return stored if stored and stored == match else match  # unchanged matches keep their identity

    def is_dropped(self, match: Match) -> bool:
        """Whether this match has no result and will never get one."""
        return match.is_dropped or (self.ended_early and match.result is None)

    def _forfeits(self, player: Player) -> bool:
        """A leaver forfeits their open matches. A disqualification after the end leaves them dropped."""
        entry = self.entries[player]
        return entry.withdrawal is not None and not (self.ended_early and entry.is_disqualified)
