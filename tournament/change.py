"""What a rule returns: the new tournament, and the events that led to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from tournament import events
from tournament.consequences import consequences
from tournament.events import Event
from tournament.match import Match
from tournament.rounds import with_rounds_in_step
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
        """The calls and results that this change would void, which a referee must see first.

        A Swiss round's calls are left out: `rounds.py` voids them only while none is under way.
        """
        voided = (event.match for event in self.events if isinstance(event, events.Voided))
        return [match for match in voided if (match.is_running or match.entered) and not match.swiss_round]


def with_consequences(before: Tournament, after: Tournament, now: datetime, *causes: Event) -> Change:
    """Pairs the next round if one is due, and adds to the causes all that follows from them."""
    after, about_rounds = with_rounds_in_step(before, after, now, causes)
    news = [*about_rounds, *consequences(before, after, causes)]
    if any(isinstance(event, events.Finished) for event in news):
        after = replace(after, progress=replace(after.progress, ended_at=now))
    return Change(after, (*causes, *news))
