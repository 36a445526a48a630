"""Who hears that a player is disqualified or their results are struck, and that either is undone."""

from collections.abc import Iterator

from tournament import events
from tournament.entry import Player
from tournament.rules.striking_out import strike_results
from tournament.state import Tournament
from views.chat.striking_out import confirm_striking
from views.notices.notice import Audience, Notice, Urgency, saying
from views.preview import Preview
from views.scene import Scene


def striking_out_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    match event:
        case events.Disqualified(player=player):
            yield Notice([player], saying("you-are-disqualified"), Urgency.WARNING)
            yield _for_all(tournament, player, "disqualified", is_public=tournament.is_over)
        case events.DisqualificationTakenBack(player=player):
            yield Notice([player], saying("requalified", player=player), Urgency.WARNING)
            yield _for_all(tournament, player, "requalified", is_public=tournament.is_over)
        case events.ResultsStruck(player=player):
            yield Notice([player], saying("your-results-are-struck"))
            yield _for_all(tournament, player, "results-struck", is_public=True)
        case events.ResultsRestored(player=player):
            yield Notice([player], saying("results-restored", player=player))
            yield _for_all(tournament, player, "results-restored", is_public=True)
        case events.LeftEarly(player=player):

            def question(scene: Scene) -> Preview:
                return confirm_striking(scene, player, strike_results(tournament, player, scene.now))

            yield Notice([Audience.REFEREES], question, Urgency.WARNING, asks_actor=True)


def _for_all(tournament: Tournament, player: Player, key: str, *, is_public: bool) -> Notice:
    """It `is_public` only where it changes points, or places that were announced."""
    readers: list[Player | Audience] = [Audience.REFEREES, Audience.ORGANISERS]
    if is_public:
        others = (entry.number for entry in tournament.accepted if entry.number != player)
        readers += [Audience.GROUP_CHAT, *filter(tournament.is_drawn, others)]
    return Notice(readers, saying(key, player=player), skips_actor=True)
