"""What an organiser can do to a season's history: add a stage from paper, and amend a place."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from itertools import combinations, pairwise
from typing import NamedTuple

from tournament.club.history import ClubStage, Placing, ranked
from tournament.club.regular import Regular, RegularId
from tournament.club.state import Club, ClubReason
from tournament.details import Details
from tournament.refusal import Refusal
from tournament.settings import SeasonSettings, Settings
from tournament.state import Tournament
from tournament.text import fold


class PaperPlace(NamedTuple):
    place: int
    details: Details


class PaperStage(NamedTuple):
    club: Club  # with the stage in it
    stage: ClubStage
    newcomers: Sequence[Regular]
    replaces: bool


def add_from_paper(
    club: Club,
    current: Tournament | None,
    season: SeasonSettings,
    title: str,
    places: Sequence[PaperPlace],
    today: date,
) -> PaperStage:
    """Takes the places as they are given. A stage of this season with the same title is replaced."""
    old = stage_titled(club, season, title)
    if old:
        check_is_put_away(old, current)
    known = club.regulars
    placings: dict[RegularId, Placing] = {}
    for place, details in places:
        regular = _recognise(club, details)
        if regular.id in placings:
            raise Refusal(ClubReason.PLACED_TWICE, name=details.name)
        club = club.with_regulars(replace(regular, details=regular.details.filled_from(details)))
        placings[regular.id] = Placing(regular.id, place, details.category or regular.details.category)
    stage = old or ClubStage(club.next_stage_id, title, today, season)
    in_fields = _in_fields(club, list(placings.values()), current.settings if current else None)
    stage = replace(stage, placings=ranked(in_fields), is_left_out=False, is_amended=not stage.is_on_paper)
    club = club.with_stages(stage).without_strays(old.regulars if old else ())
    return PaperStage(club, stage, [club.regulars[r] for r in placings if r not in known], old is not None)


def _in_fields(club: Club, placings: Sequence[Placing], settings: Settings | None) -> list[Placing]:
    """Gives each placing its field, which is that of the list that it stands in."""
    lists = _lists(placings)
    filled = [placing for rows in lists for placing in _with_category_of_list(rows)]
    apart = _played_apart(filled, settings.play_apart if settings else ())
    in_fields = {
        own.regular: replace(like, division=like.category) if like.category in apart else own
        for own, like in zip(placings, filled, strict=True)
    }
    fields = [[in_fields[placing.regular] for placing in rows] for rows in lists]
    for one, other in combinations(fields, 2):
        if one[0].division == other[0].division or (settings and _may_be_swapped(one, other, settings)):
            raise Refusal(ClubReason.PLACES_BEGIN_AGAIN, name=club.regulars[other[0].regular].name)
    return list(in_fields.values())


def _may_be_swapped(one: Sequence[Placing], other: Sequence[Placing], settings: Settings) -> bool:
    """Tells whether a list passes for the main field only because it has no category of its own."""
    main, apart = sorted((one, other), key=lambda rows: bool(rows[0].division))
    known = {placing.category for placing in main if placing.category}
    if len(known) == 1 or len(settings.categories) < 2 or apart[0].division in settings.play_apart:
        return False
    return len(apart) > len(main) or bool(settings.play_apart and not known)


def _lists(placings: Sequence[Placing]) -> list[Sequence[Placing]]:
    """Splits a sheet where its places begin again from 1. One that is in no such order stays whole."""
    drops = [at for at in range(1, len(placings)) if placings[at].place < placings[at - 1].place]
    lists = [placings[start:end] for start, end in pairwise([0, *drops, len(placings)])]
    has_second = any(placing.place == 2 for placing in placings)
    return lists if has_second and all(rows[0].place == 1 for rows in lists) else [placings]


def _with_category_of_list(rows: Sequence[Placing]) -> Sequence[Placing]:
    """Gives all of a list with one winner the same category: its only one, or none if it is mixed."""
    known = {placing.category for placing in rows if placing.category}
    if not known or sum(placing.place == 1 for placing in rows) != 1:
        return rows
    category = min(known) if len(known) == 1 else ""
    return [replace(row, category=category) for row in rows]


def _played_apart(placings: Collection[Placing], usually_apart: Collection[str]) -> set[str]:
    """Finds the categories whose places count from 1 again. A first place that is shared leaves no second.

    The main field is that of the players with no category, or else the largest that is not usually apart.
    """
    if not any(placing.place == 2 for placing in placings):
        return set()
    sizes = Counter(placing.category for placing in placings)
    with_winner = {placing.category for placing in placings if placing.place == 1}
    in_order = sorted(with_winner, key=lambda c: (bool(c), c in usually_apart, -sizes[c], c))
    return set(in_order[1:])


def stage_titled(club: Club, season: SeasonSettings, title: str) -> ClubStage | None:
    """Finds the finished stage that a sheet with this title would replace."""
    stages = club.by_season.get(fold(season.name), ())
    found = [stage for stage in stages if stage.placings and fold(stage.title) == fold(title)]
    if len(found) > 1:
        raise Refusal(ClubReason.STAGE_TITLE_SHARED, name=title)
    return next(iter(found), None)


def outsiders(club: Club, current: Tournament | None) -> list[ClubStage]:
    """Lists the earlier tournaments that belong to no season, the newest first."""
    earlier = (s for s in reversed(club.in_order) if not (current and s.tournament_id == current.id))
    return [stage for stage in earlier if stage.placings and stage.season is None]


def check_is_put_away(stage: ClubStage, current: Tournament | None) -> None:
    """Refuses the current tournament's stage: its places follow from its results, so correct those."""
    if current and stage.tournament_id == current.id:
        raise Refusal(ClubReason.STAGE_IS_CURRENT)


def amend(club: Club, stage: ClubStage, regular: Regular, place: int | None, *, others_move: bool) -> Club:
    """Gives a player another place, a first one, or none. The others keep theirs, or make room."""
    old = stage.placing_of(regular.id)
    own = old or _first_placing(stage, regular)
    others = [placing for placing in stage.placings if placing is not old]
    if not others and place is None:
        raise Refusal(ClubReason.LAST_PLACING)

    def moved(other: Placing) -> Placing:
        if not others_move or other.division != own.division:
            return other
        closed_up = other.place - (old is not None and other.place > old.place)
        return replace(other, place=closed_up + (place is not None and closed_up >= place))

    placings = list(map(moved, others))
    if place is not None:
        level = (p.category_place for p in placings if (p.place, p.category) == (place, own.category))
        placings.append(replace(own, place=place, category_place=max(level, default=0)))
    return club.with_stages(replace(stage, placings=ranked(placings), is_amended=True))


def _first_placing(stage: ClubStage, regular: Regular) -> Placing:
    category = regular.details.category
    plays_apart = any(placing.division == category for placing in stage.placings)
    return Placing(regular.id, 0, category, division=category if plays_apart else None)


def _recognise(club: Club, details: Details) -> Regular:
    if numbered := club.numbered(details.name):
        return numbered
    match club.called(details):
        case []:
            return Regular(club.next_regular_id, details)
        case [regular]:
            return regular
    raise Refusal(ClubReason.REGULARS_SHARE_NAME, name=details.name)
