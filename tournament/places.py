"""How far each player came, and what that earns their faculty (1.2, 1.4)."""

from dataclasses import dataclass
from math import inf

from tournament.entry import Player
from tournament.match import MatchKind
from tournament.settings import FacultyPoints
from tournament.stages.bracket import BRONZE, FINAL, LoserOf, WinnerOf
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
    final = {player: place.first for player, place in tournament.places.items()}
    playoff = tournament.playoff
    if playoff is None or not tournament.format_rules.scores_by_round:
        return {player: place for player, place in final.items() if place <= _LAST_TO_SCORE}
    top = (WinnerOf(FINAL), LoserOf(FINAL), playoff.bracket.third, LoserOf(BRONZE))
    places = {player: i + 1 for i, source in enumerate(top) if (player := playoff.settles.get(source))}
    for match in playoff.matches:
        if match.stage is MatchKind.PLAYOFF and match.round >= _QUARTER_FINAL and match.loser:
            places[match.loser] = match.round // 2 + 1
    if tournament.progress.ended_early:
        still_in = (player for match in playoff.matches if not match.result for player in match.known_players)
        leaders = (player for player, place in final.items() if place <= len(top))
        places |= {player: final[player] for player in (*still_in, *leaders)}
    return places


def faculty_table(tournament: Tournament) -> list[FacultyStanding]:
    """Best first; level faculties are separated by their best place."""
    scale, places = tournament.settings.faculty_points, _scoring_places(tournament)
    played = {player for match in tournament.matches() if match.was_played for player in match.known_players}
    scorers: dict[str, list[tuple[Player, int]]] = {name: [] for name in tournament.settings.faculties}
    came = played | {player for player in places if _ever_came(tournament, player)}
    for player in sorted(came, key=lambda player: (places.get(player, inf), player)):
        if faculty := tournament.entries[player].faculty:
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


def _ever_came(tournament: Tournament, player: Player) -> bool:
    """A place that was reached by walkovers alone scores too."""
    is_prized = player in (tournament.podium or ())
    return is_prized or any(match.winner == player for match in tournament.matches_of(player))
