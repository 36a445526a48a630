"""What a rule returns: the new tournament, and the events that led to it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import zip_longest

from tournament import events
from tournament.categories import category_awards
from tournament.events import Event
from tournament.match import Match, MatchKind
from tournament.state import Tournament


@dataclass(frozen=True, slots=True)
class Change:
    tournament: Tournament
    events: tuple[Event, ...] = ()

    def then(self, rule: Callable[[Tournament], "Change"]) -> "Change":
        following = rule(self.tournament)
        return Change(following.tournament, self.events + following.events)

    @property
    def fallen(self) -> list[Match]:
        """The calls and results that this change would void, which a referee must see first."""
        voided = (event.match for event in self.events if isinstance(event, events.Voided))
        return [match for match in voided if match.is_running or match.entered]


def with_consequences(before: Tournament, after: Tournament, now: datetime, *causes: Event) -> Change:
    """Adds what follows from the causes: walkovers, void matches, decided groups, a new round, the podium."""
    after = after.with_pairings()
    consequences = [*_match_news(before, after), *_group_news(before, after), *_round_news(before, after)]
    if before.podium and before.podium != after.podium:
        consequences.append(events.PodiumVoided(before.podium))
    if after.podium and after.podium != before.podium:
        is_correction = before.progress.ended_at is not None
        consequences.append(events.Finished(after.podium, is_correction))
        after = replace(after, progress=replace(after.progress, ended_at=now))
    return Change(after, (*causes, *consequences, *category_news(before, after)))


def category_news(before: Tournament, after: Tournament) -> Iterator[Event]:
    """What a changed result, or a changed category, does to winners who were announced."""
    if before.progress.ended_at is None:
        return
    old, new = category_awards(before), category_awards(after)
    if voided := tuple(award.player for award in old if award not in new):
        yield events.CategoryPlacesVoided(voided)
    if after.podium and old != new:
        stands = after.podium == before.podium
        gained = (award.player for award in new if award not in old)
        yield events.CategoryWinnersCorrected(
            tuple(p for p in gained if stands or p not in after.podium), stands
        )


def differing_matches(before: Tournament, after: Tournament) -> Iterator[tuple[Match | None, Match | None]]:
    """Each match that differs, as it was and as it is. Costs nothing for the parts that both share."""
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


def _group_news(before: Tournament, after: Tournament) -> Iterator[Event]:
    for name, group in after.groups.items():
        old = before.groups[name]
        if group is old:
            continue
        if group.advance and group.qualification and group.qualification != old.qualification:
            affected = [
                p for p in group.members if not old.qualification or old.seat_of(p) != group.seat_of(p)
            ]
            if affected:
                yield events.GroupDecided(name, tuple(affected))
        had_deciders = any(match.stage is MatchKind.DECIDER for match in old.matches)
        if not had_deciders and any(match.stage is MatchKind.DECIDER for match in group.waiting):
            level = tuple(standing.player for standing in group.standings if standing.decided_by is None)
            yield events.DecidersNeeded(name, level)


def _round_news(before: Tournament, after: Tournament) -> Iterator[Event]:
    old, new = (tournament.draw.rounds if tournament.draw else () for tournament in (before, after))
    if len(new) >= len(old) and new[-1:] != old[-1:] and new[-1].pairs:
        yield events.RoundPaired(len(new))
