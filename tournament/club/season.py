"""A season's tables, from the stored places of its stages alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import NamedTuple

from tournament.club.history import ClubStage, StageId
from tournament.club.regular import Regular, RegularId
from tournament.club.regulars import entries_by_regular
from tournament.club.state import Club, ClubReason
from tournament.entry import Player
from tournament.ranking import Place
from tournament.refusal import Refusal
from tournament.settings import SeasonSettings
from tournament.state import Tournament
from tournament.text import fold

OVERALL = ""


class StageScore(NamedTuple):
    place: int
    points: int
    counts: bool  # is among the player's best stages


class SeasonRow(NamedTuple):
    regular: Regular
    place: Place
    points: int
    scores: Sequence[StageScore | None]  # one for each stage; None where they have no place


@dataclass(frozen=True, slots=True)
class Season:
    settings: SeasonSettings
    stage_id: StageId  # of the stage that gave the settings, by which a button can name the season
    stages: Sequence[ClubStage]  # those that count, in their order
    tables: Mapping[str, Sequence[SeasonRow]]  # `OVERALL`, the main field's, and then each category's

    def rows_of(self, regular: RegularId) -> dict[str, SeasonRow]:
        """Finds a player's row in each table that has one."""
        return {title: r for title, rows in self.tables.items() for r in rows if r.regular.id == regular}


def season_named(club: Club, name: str, without_tournament: int | None = None) -> Season | None:
    """Works out a season's tables. Its newest tournament gives the points, so that one scale holds."""
    stages = club.by_season.get(fold(name))
    if not stages:
        return None
    newest = max(stages, key=_recency)
    settings = newest.season
    assert settings
    counted = [stage for stage in stages if stage.counts]
    counted = [stage for stage in counted if stage.is_on_paper or stage.tournament_id != without_tournament]
    places: dict[str, dict[RegularId, list[int | None]]] = defaultdict(
        lambda: defaultdict(lambda: [None] * len(counted))
    )
    for index, stage in enumerate(counted):
        for placing in stage.placings:
            if placing.division is None:
                places[OVERALL][placing.regular][index] = placing.place
            if placing.category:
                places[placing.category][placing.regular][index] = placing.category_place
    tables = {title: _table(club, settings, places[title]) for title in sorted({OVERALL, *places}, key=fold)}
    return Season(settings, newest.id, counted, tables)


def season_of(club: Club, tournament: Tournament | None) -> Season | None:
    asked = tournament.settings.season if tournament else None
    return season_named(club, asked.name) if asked else None


def season_with(club: Club, stage_id: int) -> Season:
    """Works out the season to which this stage belongs."""
    settings = club.stage(stage_id).season
    season = season_named(club, settings.name) if settings else None
    if season is None:
        raise Refusal(ClubReason.STAGE_GONE)
    return season


def seasons_of(club: Club) -> dict[str, StageId]:
    """Lists the seasons' names, the newest first, each with its `stage_id`."""
    newest = sorted((max(stages, key=_recency) for stages in club.by_season.values()), key=_recency)
    return {stage.season.name: stage.id for stage in reversed(newest) if stage.season}


def in_season_order(club: Club, tournament: Tournament, division: str | None = None) -> list[list[Player]]:
    """Lists the entries with a place in the season so far, best first. Each inner list shares a place."""
    asked = tournament.settings.season
    season = season_named(club, asked.name, without_tournament=tournament.id) if asked else None
    if season is None:
        return []
    players = {regular: entry.number for regular, entry in entries_by_regular(club, tournament).items()}
    rows = (row for row in season.tables.get(division or OVERALL, ()) if row.regular.id in players)
    return [[players[row.regular.id] for row in level] for _, level in groupby(rows, lambda row: row.place)]


def _recency(stage: ClubStage) -> tuple[int, int]:
    """Sorts the bot's tournaments after the stages on paper, which may be of any date."""
    return stage.tournament_id or 0, stage.id


def _table(
    club: Club, settings: SeasonSettings, places: Mapping[RegularId, Sequence[int | None]]
) -> list[SeasonRow]:
    """Ranks the players by points, and level ones by their best place, then their second best, and so on."""
    scores = {regular: _scores(settings, theirs) for regular, theirs in places.items()}
    points = {regular: sum(s.points for s in theirs if s and s.counts) for regular, theirs in scores.items()}
    merits = {r: (-points[r], sorted(place or inf for place in theirs)) for r, theirs in places.items()}
    rows: list[SeasonRow] = []
    for _, group in groupby(sorted(merits, key=merits.__getitem__), merits.__getitem__):
        level = sorted((club.regulars[regular] for regular in group), key=lambda r: (fold(r.name), r.id))
        place = Place(len(rows) + 1, len(rows) + len(level))
        rows += (SeasonRow(regular, place, points[regular.id], scores[regular.id]) for regular in level)
    return rows


def _scores(settings: SeasonSettings, places: Sequence[int | None]) -> list[StageScore | None]:
    played = sorted(
        (-settings.points_for(place), place, index) for index, place in enumerate(places) if place
    )
    best = {index for _, _, index in played[: settings.best]}
    return [
        StageScore(place, settings.points_for(place), index in best) if place else None
        for index, place in enumerate(places)
    ]
