"""How far each player came, and what that earns their faculty (1.2, 1.4)."""

from dataclasses import dataclass
from math import inf

from tournament.entry import Player
from tournament.match import MatchKind
from tournament.settings import FacultyPoints
from tournament.stages.bracket import BRONZE, FINAL, LoserOf, WinnerOf
from tournament.state import Tournament

_QUARTER_FINAL = 8
_AFTER_QUARTER_FINAL = _QUARTER_FINAL // 2 + 1


@dataclass(frozen=True, slots=True)
class FacultyStanding:
    name: str
    place: int
    points: int
    scorers: tuple[tuple[Player, int], ...]  # the players who count, each with their points


def final_places(tournament: Tournament) -> dict[Player, int]:
    """The places settled so far, best first. Losers of one round share a place: 5, 9, 17 and on."""
    playoff = tournament.playoff
    if playoff is None:
        return {}
    top = (WinnerOf(FINAL), LoserOf(FINAL), playoff.bracket.third, LoserOf(BRONZE))
    places = {player: i + 1 for i, source in enumerate(top) if (player := playoff.settles.get(source))}
    for match in reversed(list(playoff.matches)):
        if match.stage is MatchKind.PLAYOFF and match.round >= _QUARTER_FINAL and match.loser:
            places[match.loser] = match.round // 2 + 1
    return places


def faculty_table(tournament: Tournament) -> list[FacultyStanding]:
    """Best first; level faculties are separated by their best place."""
    scale, places = tournament.settings.faculty_points, final_places(tournament)
    played = {player for match in tournament.matches() if match.was_played for player in match.known_players}
    scorers: dict[str, list[tuple[Player, int]]] = {name: [] for name in tournament.settings.faculties}
    for player in sorted(played | places.keys(), key=lambda player: (places.get(player, inf), player)):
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
    return scale.quarter_final if place == _AFTER_QUARTER_FINAL else scale.playoff
