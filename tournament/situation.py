"""What lies ahead of a player, so that it can be compared before and after someone else's act."""

from dataclasses import dataclass

from tournament.entry import Player
from tournament.match import Match, MatchId
from tournament.state import Tournament

Meeting = tuple[MatchId, frozenset[Player | None]]


@dataclass(frozen=True, slots=True)
class Situation:
    at_table: Meeting | None
    up_next: Meeting | None
    to_play: frozenset[Meeting]
    at_stake: tuple[int, int] | None  # while their table is undecided: its seats, and the Swiss's rounds
    is_out: bool

    def differs_from(self, earlier: "Situation") -> bool:
        """Whether more has changed than moving up in the queue, or on to a table."""
        lost_turn = earlier.up_next not in (None, self.up_next, self.at_table)
        return lost_turn or self.must_move_since(earlier) or self._prospects != earlier._prospects

    def must_move_since(self, earlier: "Situation") -> bool:
        """Whether the player must leave a table, or come back after being told that they could go."""
        lost_table = earlier.at_table not in (None, self.at_table)
        return lost_table or (earlier.is_out and not self.is_out)

    @property
    def _prospects(self) -> tuple[object, ...]:
        return self.to_play, self.at_stake, self.is_out


def situations(tournament: Tournament) -> dict[Player, Situation]:
    """Gives the situation of everyone who was drawn and has not left."""
    at_table = {p: _meeting(match) for match in tournament.running.values() for p in match.known_players}
    up_next = {p: _meeting(match) for match in tournament.up_next for p in match.known_players}
    at_stake = {
        player: (group.advance, own.require_draw().format.rounds)
        for own in tournament.divisions
        for group in own.groups.values()
        if not group.qualification
        for player in group.members
    }
    return {
        player: Situation(
            at_table.get(player),
            up_next.get(player),
            frozenset(map(_meeting, tournament.open_matches_of(player))),
            at_stake.get(player),
            tournament.is_out(player),
        )
        for player in tournament.players_here
    }


def reserves(tournament: Tournament) -> set[Player]:
    """Finds, for each table, who would take the seat of a qualifier who left before their playoff match."""

    def may_pass_on(holder: Player | None) -> bool:
        matches = [match for match in tournament.matches_of(holder) if not match.group] if holder else []
        return any(match.is_open for match in matches) and not any(match.has_begun for match in matches)

    return {
        player
        for group in (() if tournament.is_over else tournament.groups.values())
        if (through := group.qualification) and (player := through.best_of_rest_present)
        if any(map(may_pass_on, through.seats)) and tournament.entries[player].is_active
        if not tournament.open_matches_of(player)
    }


def _meeting(match: Match) -> Meeting:
    return match.id, frozenset(match.players)
