"""Joins what is derived (who should meet) to what is stored (calls and results)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tournament.entry import Entry, Player
from tournament.match import MAIN_FIELD, Match, MatchId


@dataclass(frozen=True, slots=True)
class Record:
    matches: Mapping[MatchId, Match]
    entries: Mapping[Player, Entry]
    ended_early: bool = False
    division: str = MAIN_FIELD
    letter: str = ""  # the division's own

    def fill_in(self, fixture: Match) -> Match:
        """The fixture with its stored call and result, which last only while it has the same two players."""
        fixture = self._in_division(fixture) if self.division else fixture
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

    def _in_division(self, fixture: Match) -> Match:
        """Marks a match of a field apart. Every bracket has a "final", so its ids get the field's letter."""
        unique = fixture.id if fixture.group else MatchId(f"{self.letter}-{fixture.id}")
        return replace(fixture, id=unique, division=self.division)

    def _forfeits(self, player: Player) -> bool:
        """Whether a player forfeits open matches: a leaver does, unless disqualified after an early end."""
        entry = self.entries[player]
        return entry.withdrawal is not None and not (self.ended_early and entry.is_disqualified)
