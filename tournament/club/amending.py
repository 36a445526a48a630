"""What an organiser can do to a season's history: add a stage from paper, and amend a place."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from tournament.club.history import ClubStage, Placing, ranked
from tournament.club.regular import Regular, RegularId
from tournament.club.state import Club, ClubReason
from tournament.details import Details
from tournament.refusal import Refusal
from tournament.settings import SeasonSettings
from tournament.state import Tournament
from tournament.text import fold


class PaperPlace(NamedTuple):
    place: int
    details: Details
    is_apart: bool = False  # the sheet says so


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
    for place, details, _ in places:
        regular = _recognise(club, details)
        if regular.id in placings:
            raise Refusal(ClubReason.PLACED_TWICE, name=details.name)
        club = club.with_regulars(replace(regular, details=regular.details.filled_from(details)))
        placings[regular.id] = Placing(regular.id, place, details.category or regular.details.category)
    stage = old or ClubStage(club.next_stage_id, title, today, season)
    marked = {regular for regular, row in zip(placings, places, strict=True) if row.is_apart}
    usually_apart = current.settings.play_apart if current else ()
    in_fields = _in_fields(club, list(placings.values()), marked, usually_apart)
    stage = replace(stage, placings=ranked(in_fields), is_left_out=False, is_amended=not stage.is_on_paper)
    club = club.with_stages(stage).without_strays(old.regulars if old else ())
    return PaperStage(club, stage, [club.regulars[r] for r in placings if r not in known], old is not None)


def _in_fields(
    club: Club, placings: Sequence[Placing], marked: Collection[RegularId], usually_apart: Collection[str]
) -> list[Placing]:
    """Gives each placing its field. Only the sheet's marks or the settings can say who played apart."""
    lists = _lists(placings)
    if marked:
        main = [placing for placing in placings if placing.regular not in marked]
        apart = [[placing for placing in rows if placing.regular in marked] for rows in lists]
        is_clear = bool(main) and len(_lists(main)) == 1
        is_clear &= len(lists) == 1 or all(
            some in ([], rows) for some, rows in zip(apart, lists, strict=True)
        )
        if not is_clear:
            raise Refusal(ClubReason.MARKS_UNCLEAR)
    else:
        apart = [rows for rows in lists if len(lists) > 1 and _only_category(rows) in usually_apart]
        main, *others = [rows for rows in lists if rows not in apart] or [[]]
        if others or not main or len(set(map(_only_category, apart))) < len(apart):
            raise Refusal(ClubReason.PLACES_BEGIN_AGAIN, name=club.regulars[lists[1][0].regular].name)
    _check_winners(main)
    return [*main, *(_put_apart(club, placing, rows) for rows in apart for placing in rows)]


def _put_apart(club: Club, placing: Placing, its_list: Sequence[Placing]) -> Placing:
    category = placing.category or _only_category(its_list)
    if not category:
        raise Refusal(ClubReason.APART_WITHOUT_CATEGORY, name=club.regulars[placing.regular].name)
    return replace(placing, category=category, division=category)


def _check_winners(field: Sequence[Placing]) -> None:
    """Refuses places such as 1, 1, 2 if the winners' categories differ: they may be of two fields."""
    winners = [placing for placing in field if placing.place == 1]
    has_rivals = len({winner.category for winner in winners}) > 1
    if has_rivals and any(1 < placing.place <= len(winners) for placing in field):
        raise Refusal(ClubReason.WINNERS_UNCLEAR)


def _lists(placings: Sequence[Placing]) -> list[list[Placing]]:
    """Splits a sheet where its places begin again from 1. One that is in no such order stays whole."""
    drops = [at for at in range(1, len(placings)) if placings[at].place < placings[at - 1].place]
    lists = [list(placings[start:end]) for start, end in pairwise([0, *drops, len(placings)])]
    has_second = any(placing.place == 2 for placing in placings)
    return lists if has_second and all(rows[0].place == 1 for rows in lists) else [list(placings)]


def _only_category(rows: Sequence[Placing]) -> str:
    """Gives the one category that is known in a list, or "" if there are none or several."""
    known = {placing.category for placing in rows if placing.category}
    return known.pop() if len(known) == 1 else ""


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
