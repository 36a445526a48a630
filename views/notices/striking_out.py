"""Who hears that a player is disqualified or their results are struck, and that either is undone."""

from collections.abc import Iterator

from tournament import events
from tournament.entry import Player
from tournament.rules import striking_out
from tournament.state import Tournament
from views.chat.striking_out import confirm_striking
from views.notices.notice import Audience, Notice, Urgency, saying
from views.preview import Preview
from views.scene import Scene


def tell_disqualified(event: events.Disqualified, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("you-are-disqualified"), Urgency.WARNING)
    yield _for_all(tournament, event.player, "disqualified", is_public=tournament.is_over)


def tell_requalified(event: events.DisqualificationTakenBack, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("requalified", player=event.player), Urgency.WARNING)
    yield _for_all(tournament, event.player, "requalified", is_public=tournament.is_over)


def tell_struck(event: events.ResultsStruck, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("your-results-are-struck"))
    yield _for_all(tournament, event.player, "results-struck", is_public=True)


def tell_restored(event: events.ResultsRestored, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("results-restored", player=event.player))
    yield _for_all(tournament, event.player, "results-restored", is_public=True)


def propose_striking(event: events.LeftEarly, tournament: Tournament) -> Iterator[Notice]:
    def question(scene: Scene) -> Preview:
        return confirm_striking(
            scene, event.player, striking_out.strike_results(tournament, event.player, scene.now)
        )

    yield Notice([Audience.REFEREES], question, Urgency.WARNING, asks_actor=True)


def _for_all(tournament: Tournament, player: Player, key: str, *, is_public: bool) -> Notice:
    """It `is_public` only where it changes points, or places that were announced."""
    readers: list[Player | Audience] = [Audience.REFEREES, Audience.ORGANISERS]
    if is_public:
        readers += [Audience.GROUP_CHAT, *(other for other in tournament.players_here if other != player)]
    return Notice(readers, saying(key, player=player), skips_actor=True)


NOTICES = {
    events.Disqualified: tell_disqualified,
    events.DisqualificationTakenBack: tell_requalified,
    events.ResultsStruck: tell_struck,
    events.ResultsRestored: tell_restored,
    events.LeftEarly: propose_striking,
}
