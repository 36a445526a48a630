"""What a change means, found by comparing the tournament before and after it.

No rule reports these itself, so none can forget to.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import chain, zip_longest

from tournament import events
from tournament.categories import category_awards
from tournament.entry import Player
from tournament.events import Event
from tournament.match import Match, MatchKind
from tournament.stages.group import Group
from tournament.stages.swiss import NO_ROUND
from tournament.state import Tournament

_GIVE_A_RECEIPT = (events.ResultEntered, events.ResultCorrected, events.WalkoverGiven)


def consequences(before: Tournament, after: Tournament, causes: Sequence[Event]) -> list[Event]:
    news = [
        *_match_news(before, after),
        *_in_each_division(_group_news, before, after),
        *_in_each_division(_round_news, before, after),
    ]
    return [
        *news,
        *points_news(before, after, [*causes, *news]),
        *_ending_news(before, after),
        *category_news(before, after),
    ]


def _in_each_division(
    find: Callable[[Tournament, Tournament], Iterator[Event]], before: Tournament, after: Tournament
) -> Iterator[Event]:
    for old, new in zip(before.divisions, after.divisions, strict=True):
        yield from events.in_division(new.division_name, find(old, new))


def differing_matches(before: Tournament, after: Tournament) -> Iterator[tuple[Match | None, Match | None]]:
    """Yields each match that differs, as it was and as it is. Sections that both share are skipped."""
    sides: list[list[Match]] = [[], []]
    for side, one, other in ((sides[0], before, after), (sides[1], after, before)):
        for section, counterpart in zip_longest(one.sections, other.sections):
            if section and section is not counterpart:
                side += section.matches
    old, new = ({match.id: match for match in side} for side in sides)
    for match_id in old | new:
        if old.get(match_id) is not new.get(match_id):
            yield old.get(match_id), new.get(match_id)


def _match_news(before: Tournament, after: Tournament) -> Iterator[Event]:
    for old, new in differing_matches(before, after):
        same_pair = old is not None and new is not None and old.has_pair_of(new)
        if old and old.is_paired and not same_pair:
            yield events.Voided(old)
        had_result = old is not None and old.result is not None and same_pair
        if new and new.result and not new.entered and not had_result:
            yield events.WalkoverGiven(new)
        if old and new and had_result and not old.entered and not new.entered and old.result != new.result:
            yield events.WalkoverGiven(new) if new.result else events.WalkoverTakenBack(old)


def _group_news(before: Tournament, after: Tournament) -> Iterator[Event]:
    for name, group in after.groups.items():
        old = before.groups[name]
        if group is old:
            continue
        if (
            (group.advance or old.advance)
            and group.qualification
            and group.qualification != old.qualification
        ):
            seated = _seated(before) ^ _seated(after)  # a seat in a match for third place counts too
            affected = [
                p
                for p in group.members
                if not old.qualification or old.seat_of(p) != group.seat_of(p) or p in seated
            ]
            if affected:
                yield events.GroupDecided(name, tuple(affected), _replacements(old, group))
        if group.advance and old.qualification and not group.qualification:
            yield events.GroupReopened(name)
        had_deciders = any(match.stage is MatchKind.DECIDER for match in old.matches)
        if not had_deciders and any(match.stage is MatchKind.DECIDER for match in group.waiting):
            level = tuple(standing.player for standing in group.standings if standing.decided_by is None)
            yield events.DecidersNeeded(name, level)


def _replacements(old: Group, new: Group) -> tuple[tuple[Player, Player], ...]:
    unseated = (player for player in old.members if old.seat_of(player) and not new.seat_of(player))
    seated = (player for player in new.members if new.seat_of(player) and not old.seat_of(player))
    return tuple(zip(unseated, seated, strict=False))


def _seated(tournament: Tournament) -> set[Player | None]:
    return set(tournament.playoff.settles.values()) if tournament.playoff else set()


def _round_news(before: Tournament, after: Tournament) -> Iterator[Event]:
    old, new = (tournament.draw.rounds if tournament.draw else () for tournament in (before, after))
    if len(new) >= len(old) and new[-1:] != old[-1:] and new[-1].pairs:
        is_again = len(new) == len(old)
        same_pairs = (
            set(map(frozenset, old[-1].pairs)) & set(map(frozenset, new[-1].pairs)) if is_again else ()
        )
        same_bye = [new[-1].bye] if is_again and new[-1].bye and new[-1].bye == old[-1].bye else []
        yield events.RoundPaired(len(new), (*sorted(chain(*same_pairs)), *same_bye))
    if after.draw and NO_ROUND in new and NO_ROUND not in old:
        yield events.RoundsRanOut(len(new) - 1, after.draw.format.rounds)


def points_news(before: Tournament, after: Tournament, told: Sequence[Event]) -> Iterator[Event]:
    have_receipt = {
        player
        for event in told
        if isinstance(event, _GIVE_A_RECEIPT) and event.match.stage in (MatchKind.GROUP, MatchKind.SWISS)
        for player in event.match.known_players
    }
    return _in_each_division(partial(_changed_points, have_receipt), before, after)


def _changed_points(
    have_receipt: Collection[Player], before: Tournament, after: Tournament
) -> Iterator[Event]:
    changed = [
        row.player
        for name, group in after.groups.items()
        if group is not (old := before.groups[name])
        for row in old.standings
        if row.player not in have_receipt and row.points != group.standing_of(row.player).points
    ]
    if changed:
        yield events.PointsChanged(tuple(changed))


def _ending_news(before: Tournament, after: Tournament) -> Iterator[Event]:
    yield from _in_each_division(_voided_podium, before, after)
    if after.podium and [own.podium for own in after.divisions] != [own.podium for own in before.divisions]:
        yield events.Finished(after.podium, is_correction=before.progress.ended_at is not None)
    else:
        yield from _in_each_division(_new_places, before, after)


def _voided_podium(before: Tournament, after: Tournament) -> Iterator[Event]:
    if before.podium and before.podium != after.podium:
        yield events.PodiumVoided(before.podium)


def _new_places(before: Tournament, after: Tournament) -> Iterator[Event]:
    if after.podium and after.podium != before.podium:
        yield events.DivisionDecided(after.podium)
    elif after.podium and (
        moved := [p for p, place in after.places.items() if before.places.get(p) != place]
    ):
        yield events.PlacesChanged(tuple(moved))


def category_news(before: Tournament, after: Tournament) -> Iterator[Event]:
    """Reports the category winners that have changed since they were announced."""
    if before.progress.ended_at is None or after.podium is None:  # a PodiumVoided covers the categories too
        return
    old, new = category_awards(before), category_awards(after)
    if voided := tuple(award.player for award in old if award not in new):
        yield events.CategoryPlacesVoided(voided)
    if old != new:
        stands = [own.podium for own in after.divisions] == [own.podium for own in before.divisions]
        gained = (award.player for award in new if award not in old)
        yield events.CategoryWinnersCorrected(
            tuple(p for p in gained if stands or p not in after.podium), stands
        )
