"""Who hears that time is short, and what a change of the plan means for them."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Subject, Urgency, saying
from handlers.shortening.screens import clock_rule, overrun_warning
from tournament import events
from tournament.entry import Player
from tournament.match import MatchKind
from tournament.progress import Phase
from tournament.state import Tournament
from views.cuts import shortened_words
from views.divisions import in_each_division
from views.formats import credit_words
from views.scene import Scene, rounded
from views.screen import lines


def warn_of_overrun(event: events.OverrunForeseen, tournament: Tournament) -> Iterator[Notice]:
    warning = partial(overrun_warning, finish=event.finish)
    yield Notice([Audience.ORGANISERS], warning, Urgency.WARNING, _before_the_end(tournament))


def tell_overrun_over(event: events.OverrunOver, tournament: Tournament) -> Iterator[Notice]:
    all_clear = saying("overrun-over", finish=rounded(event.finish))
    yield Notice([Audience.ORGANISERS], all_clear, subject=_before_the_end(tournament))


def tell_shortened(event: events.Shortened, tournament: Tournament) -> Iterator[Notice]:
    def render(scene: Scene, player: Player | None = None) -> Markup:
        return lines(
            scene.html("shortened", cut=shortened_words(scene, event)),
            clock_rule(scene.division_of(player) if player else scene) if event.starts_clock else None,
            _at_stake(scene, player) if event.starts_clock and player else None,
        )

    yield Notice([*Audience], render, skips_actor=True)
    for player in _concerned(tournament):
        yield Notice([player], partial(render, player=player), skips_actor=True)


def tell_clock_taken_back(event: events.ClockTakenBack, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([*Audience, *_concerned(tournament)], saying("clock-taken-back"), skips_actor=True)


def tell_matches_dropped(event: events.MatchesDropped, tournament: Tournament) -> Iterator[Notice]:
    def how_many(scene: Scene) -> Markup | None:
        count = sum(match.division == scene.tournament.division_name for match in event.matches)
        return scene.html("matches-dropped", count=count) if count else None

    def for_player(scene: Scene, player: Player) -> Markup:
        opponents = (match.opponent_of(player) for match in event.matches if player in match.players)
        return scene.html("matches-dropped-yours", names=scene.names(filter(None, opponents)))

    players = dict.fromkeys(player for match in event.matches for player in match.known_players)
    yield Notice([*Audience], lambda scene: in_each_division(scene, how_many))
    for player in players:
        yield Notice([player], partial(for_player, player=player))
    yield Notice([*Audience, *players], lambda scene: lines(credit_words(scene)))  # once, for staff who play


def tell_rounds_dropped(event: events.RoundsDropped, tournament: Tournament) -> Iterator[Notice]:
    news = saying("rounds-dropped", last=event.last, planned=event.planned)
    yield Notice([*Audience, *tournament.players_here], news)


def tell_round_added(event: events.RoundAdded, tournament: Tournament) -> Iterator[Notice]:
    news = saying("round-added", rounds=event.rounds)
    yield Notice([*Audience, *tournament.players_here], news, skips_actor=True)


def _at_stake(scene: Scene, player: Player) -> Markup | None:
    own = scene.tournament.open_matches_of(player)
    opponents = [m.opponent_of(player) for m in own if m.stage is MatchKind.GROUP and not m.has_begun]
    names = scene.names(filter(None, opponents))
    return scene.html("clock-yours", count=len(opponents), names=names) if opponents else None


def _concerned(tournament: Tournament) -> list[Player]:
    return [p for p in tournament.players_here if tournament.is_over or not tournament.is_out(p)]


def _before_the_end(tournament: Tournament) -> Subject:
    return Subject(tournament.id, (Phase.DRAWN, Phase.PLAYING))


NOTICES = {
    events.OverrunForeseen: warn_of_overrun,
    events.OverrunOver: tell_overrun_over,
    events.Shortened: tell_shortened,
    events.ClockTakenBack: tell_clock_taken_back,
    events.MatchesDropped: tell_matches_dropped,
    events.RoundsDropped: tell_rounds_dropped,
    events.RoundAdded: tell_round_added,
}
