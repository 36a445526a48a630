"""How far each player came, and what that earns their faculty (1.2, 1.4)."""

from bisect import bisect_left
from dataclasses import dataclass
from math import inf

from tournament.entry import Player
from tournament.ranking import RunEnd
from tournament.settings import FacultyPoints
from tournament.stages.bracket import BRONZE
from tournament.stages.group import Group
from tournament.stages.playoff import Playoff
from tournament.state import Tournament

_QUARTER_FINAL = 8
_LAST_TO_SCORE = 16


@dataclass(frozen=True, slots=True)
class FacultyStanding:
    name: str
    place: int
    points: int
    scorers: tuple[tuple[Player, int], ...]  # the players who count, each with their points


def _scoring_places(tournament: Tournament) -> dict[Player, int]:
    """The place that each player's faculty points go by. Those without one get the points for playing."""
    places = {player: place.first for player, place in tournament.places.items()}
    if tournament.draw is None:
        return places
    if not tournament.podium:
        places = _worst_places(tournament) | places
    ranking = tournament.ranking
    if not tournament.format_rules.scores_by_round or (tournament.podium and not ranking.playoff_counts):
        return {player: place for player, place in places.items() if place <= _LAST_TO_SCORE}
    runs = ranking.runs_at_the_end if tournament.podium else ranking.runs
    scoring = {}
    for player, place in places.items():
        run = runs.get(player)
        if player in (tournament.podium or ()) or (run is None and player not in tournament.places):
            scoring[player] = place
        elif run and run.end is RunEnd.OUT and run.round >= _QUARTER_FINAL:
            scoring[player] = _place_of_losers(run.round, tournament.require_playoff())
        elif run and run.end is not RunEnd.ABSENT:
            scoring[player] = place
    return scoring


def _worst_places(tournament: Tournament) -> dict[Player, int]:
    """The place that each player is sure of, if they go on turning up and lose every match."""
    playoff, worst = tournament.playoff, {}
    for group in tournament.groups.values():
        for player, place in _worst_in_table(group, tournament.settings.points.clean_win).items():
            if playoff and place <= group.advance and tournament.entries[player].is_active:
                worst[player] = _place_of_losers(playoff.bracket.size, playoff)
            elif not tournament.format_rules.scores_by_round:
                worst[player] = max(place, group.advance + 1)
    runs = tournament.ranking.runs.items()
    return worst | {player: _place_of_losers(run.round, playoff) for player, run in runs if playoff}


def _worst_in_table(group: Group, clean_win: int) -> dict[Player, int]:
    """Each player's worst possible place in the table, counting all who could draw level as ahead."""
    placed = [row for row in group.standings if row.place]
    best = sorted(row.points + clean_win * group.matches_left(row.player) for row in placed)
    return {row.player: len(best) - bisect_left(best, row.points) for row in placed}


def _place_of_losers(round_: float, playoff: Playoff) -> int:
    """The place that a loss in this playoff round leads to. A semi-final's loser can lose for third too."""
    place = playoff.bracket.places_after(round_) + 1
    return place + (place == 3 and BRONZE in playoff.by_slot)


def faculty_table(tournament: Tournament) -> list[FacultyStanding]:
    """The faculties, best first. Those level on points are ordered by their best player's place.

    A place in a field apart is worth as much as that place in the main field.
    """
    scale = tournament.settings.faculty_points
    places = {player: place for own in tournament.divisions for player, place in _scoring_places(own).items()}
    played = {player for match in tournament.matches() if match.was_played for player in match.known_players}
    scorers: dict[str, list[tuple[Player, int]]] = {name: [] for name in tournament.settings.faculties}
    came = played | {player for player in places if _won_a_walkover(tournament, player)}
    for player in sorted(came, key=lambda player: (places.get(player, inf), player)):
        if (faculty := tournament.entries[player].faculty) and not tournament.entries[player].is_unplaced:
            scorers[faculty].append((player, _points(places.get(player), scale)))
    counted = {
        name: tuple(sorted(players, key=lambda scorer: -scorer[1])[: scale.best_players])
        for name, players in scorers.items()
    }
    totals = {name: sum(points for _, points in counted[name]) for name in counted}
    merit = {
        name: (-totals[name], min((places.get(player, inf) for player, _ in players), default=inf))
        for name, players in scorers.items()
    }
    return [
        FacultyStanding(name, 1 + sum(m < merit[name] for m in merit.values()), totals[name], counted[name])
        for name in sorted(merit, key=merit.__getitem__)
    ]


def _points(place: int | None, scale: FacultyPoints) -> int:
    if place is None:
        return scale.played
    if place <= len(scale.places):
        return scale.places[place - 1]
    return scale.quarter_final if place <= _QUARTER_FINAL else scale.playoff


def _won_a_walkover(tournament: Tournament, player: Player) -> bool:
    """Whether the player won any match, played or not: a place reached by walkovers alone scores too."""
    return any(match.winner == player for match in tournament.matches_of(player))
