"""Whoever's prospects change through someone else's act hears why, with a sound if they must move.

No rule has to remember this: the players' situations are compared before and after every change. The reason
is put ahead of the other news, and delivery joins the two into one message.
"""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from handlers.app.notice import Audience, Caused, Notice, Urgency, saying
from storage.log import LogLine
from tournament import events
from tournament.entry import Player
from tournament.situation import reserves, situations
from tournament.state import Tournament
from views.cuts import shortened_words
from views.outcomes import result_words
from views.player_progress import right_now
from views.scene import Scene
from views.screen import lines

_REASONS: dict[type[events.Event], str] = {
    events.Withdrew: "entry-left",
    events.Disqualified: "disqualified",
    events.Reinstated: "reinstated",
    events.DisqualificationTakenBack: "reinstated",
    events.ResultsStruck: "results-struck",
    events.ResultsRestored: "results-restored",
    events.JoinedGroup: "why-latecomer",
    events.SteppedOut: "why-break",
    events.TableClosed: "why-table-closed",
    events.PutBack: "why-put-back",
    events.BroughtForward: "why-brought-forward",
    events.ResultCorrected: "why-corrected",
    events.ResultRemoved: "why-taken-back",
    events.Reseated: "why-reseated",
    events.PairedAgain: "why-paired-again",
    events.Shortened: "shortened",
    events.MatchesDropped: "why-time-is-up",
    events.RoundsDropped: "rounds-dropped",
    events.RoundAdded: "round-added",
}


def with_reasons(
    told: Sequence[tuple[LogLine, Notice]], happened: Sequence[LogLine], before: Tournament, after: Tournament
) -> tuple[list[Caused], list[Caused]]:
    """Adds the reasons to the notices of one transaction, each of which comes with the event behind it.

    Returns what stops a match, and then the other news. A reason follows a stop, but leads other news.
    """
    stops = [(notice, line.actor) for line, notice in told if notice.stops_table]
    news = [(notice, line.actor) for line, notice in told if not notice.stops_table]
    if before.draw is None or after.draw is None or before.id != after.id or after.is_over:
        return stops, news
    were_reserves, are_reserves = reserves(before), reserves(after)
    news += [(notice, None) for notice in _about_reserves(before, after, were_reserves, are_reserves)]
    cause = next((line for line in happened if type(line.event) in _REASONS), None)
    if cause is None:
        return stops, news
    old, reserves_changed = situations(before), were_reserves ^ are_reserves
    changed = {
        player: new
        for player, new in situations(after).items()
        if player in old and (new.differs_from(old[player]) or player in reserves_changed)
    }
    about_it = (notice for line, notice in told if _is_same_news(line.event, cause.event))
    explained = {reader for notice in about_it if not notice.stops_table for reader in notice.to}
    explained |= set(_those_who_know(cause.event, happened))
    leads: list[Caused] = []
    for player, new in changed.items():
        if player not in explained:
            other_news = [notice for notice, _ in stops + news if player in notice.to]
            reason = _reason(cause.event, player, other_news, new.must_move_since(old[player]))
            (stops if reason.stops_table else leads).append((reason, cause.actor))
    is_back = (player for player, new in changed.items() if old[player].is_out and not new.is_out)
    called_back = list(is_back) if after.has_calls_to_come else []
    return stops, [*leads, *news, (Notice(called_back, saying("may-decline"), Urgency.WARNING), cause.actor)]


def _is_same_news(event: events.Event, cause: events.Event) -> bool:
    """Whether an event is the cause, or says more of the same player, as a late joining does of a return."""
    if isinstance(event, events.PlayerEvent) and isinstance(cause, events.PlayerEvent):
        return event.player == cause.player
    return event is cause


def _those_who_know(cause: events.Event, happened: Sequence[LogLine]) -> Iterator[Player]:
    """Yields the player whom the cause is about, and those whose own result has just come in."""
    if isinstance(cause, events.PlayerEvent):
        yield cause.player
    for line in happened:
        if isinstance(line.event, events.ResultEntered):
            yield from line.event.match.known_players


def _reason(cause: events.Event, player: Player, other_news: Sequence[Notice], must_move: bool) -> Notice:
    """Builds one player's reason. Where no other news says what now lies ahead of them, it does."""

    def render(scene: Scene) -> Markup:
        return lines(
            _why(scene, cause), None if other_news else right_now(scene, scene.tournament.entries[player])
        )

    stops_table = next((notice.stops_table for notice in other_news if notice.stops_table), None)
    return Notice([player], render, Urgency.WARNING if must_move else Urgency.NEWS, stops_table=stops_table)


def _why(scene: Scene, cause: events.Event) -> Markup:
    values = vars(cause).copy()
    if isinstance(cause, events.Shortened):
        values["cut"] = shortened_words(scene, cause)
    if isinstance(cause, events.ResultCorrected | events.ResultRemoved):
        values["result"] = result_words(scene, cause.match)
    return scene.html(_REASONS[type(cause)], **values)


def _about_reserves(
    before: Tournament, after: Tournament, were: set[Player], are: set[Player]
) -> Iterator[Notice]:
    asked = set() if before.is_ending else were  # nobody is asked to stay while the end is awaited
    if no_longer := [player for player in after.still_here(asked - are) if after.is_out(player)]:
        yield Notice(no_longer, saying("reserve-released"), Urgency.QUIET)
    for player in () if after.is_ending else sorted(are - asked):
        if after.entries[player].telegram_id is None:
            yield Notice([Audience.REFEREES], saying("reserve-aloud", player=player))
        else:
            yield Notice([player], saying("reserve"))
