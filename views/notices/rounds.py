"""Who hears that a Swiss round is paired, paired again, or cannot be paired at all."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from tournament import events
from tournament.entry import Player
from tournament.state import Tournament
from views import actions
from views.button_data import match_reference
from views.chat.own_draw import own_pairing
from views.chat.results import never_mind
from views.notices.notice import Audience, Notice, Urgency, saying
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import lines


def round_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    match event:
        case events.RoundPaired():
            yield from _round_paired(event, tournament)
        case events.PairedAgain(number=number):
            yield Notice([Audience.REFEREES], saying("round-paired-again", round=number), Urgency.QUIET)
        case events.PairingOutdated(number=number, keeps_calls=keeps_calls):
            question = partial(confirm_pairing_again, tap=actions.PairAgain(number, keeps_calls))
            yield Notice([Audience.REFEREES], question, Urgency.WARNING, asks_actor=True)
        case events.RoundsRanOut(played=played, planned=planned):
            players = [entry.number for entry in tournament.accepted if tournament.is_drawn(entry.number)]
            yield Notice([*Audience, *players], saying("rounds-ran-out", played=played, planned=planned))


def confirm_pairing_again(scene: Scene, tap: actions.PairAgain) -> Preview:
    pairs = [match_reference(m) for m in scene.tournament.matches() if m.swiss_round == tap.round]
    again = scene.button_for("button-pair-again", tap, "success")
    text = scene.html("pair-again-confirm", round=tap.round)
    return yes_or_no(text, again, never_mind(scene, "button-round-stands"), pairs)


def _round_paired(event: events.RoundPaired, tournament: Tournament) -> Iterator[Notice]:
    """Those who are called or warned at once hear of their opponent that way."""

    def personal(player: Player, scene: Scene) -> Markup:
        return lines(scene.html("round-paired", round=event.number), own_pairing(scene, player))

    assert tournament.draw
    told = {*tournament.busy_players, *event.unchanged}
    told |= {player for match in tournament.up_next for player in match.known_players}
    for pairing in tournament.draw.rounds[event.number - 1 : event.number]:
        for player in pairing.players:
            if player not in told and tournament.entries[player].is_active:
                yield Notice([player], partial(personal, player))
