"""Pairing a Swiss round again, and who hears of its pairings."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Urgency, saying
from handlers.chat.routes import REFEREE, button
from handlers.chat.turn import Turn
from tournament import events
from tournament.entry import Player
from tournament.rules import pairing_again
from tournament.state import Tournament
from views.actions import Confirmation
from views.button_data import match_reference
from views.chat.own_draw import own_pairing
from views.chat.results import never_mind
from views.divisions import division_by_key, division_key, heading
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import lines


class PairAgain(Confirmation, code="pair_again"):
    round: int
    keeps_calls: bool
    division: int = 0


def pair_again(turn: Turn, tap: PairAgain) -> None:
    division = division_by_key(turn.tournament, tap.division)
    change = pairing_again.pair_again(
        turn.tournament, tap.round, turn.now, keeps_calls=tap.keeps_calls, division=division
    )
    own = turn.scene.division(division)
    if turn.confirms(confirm_pairing_again(own, tap).with_lead(heading(own))):
        turn.apply(change)
        turn.conclude(turn.scene.html("round-paired-again", round=tap.round))


def tell_paired_again(event: events.PairedAgain, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.REFEREES], saying("round-paired-again", round=event.number), Urgency.QUIET)


def ask_to_pair_again(event: events.PairingOutdated, tournament: Tournament) -> Iterator[Notice]:
    question = partial(
        confirm_pairing_again, tap=PairAgain(event.number, event.keeps_calls, division_key(tournament))
    )
    yield Notice([Audience.REFEREES], question, Urgency.WARNING, asks_actor=True)


def tell_rounds_ran_out(event: events.RoundsRanOut, tournament: Tournament) -> Iterator[Notice]:
    why = saying("rounds-ran-out", played=event.played, planned=event.planned)
    yield Notice([*Audience, *tournament.players_here], why)


def confirm_pairing_again(scene: Scene, tap: PairAgain) -> Preview:
    pairs = [match_reference(m) for m in scene.tournament.matches() if m.swiss_round == tap.round]
    again = scene.button_for("button-pair-again", tap, "success")
    text = scene.html("pair-again-confirm", round=tap.round)
    return yes_or_no(text, again, never_mind(scene, "button-round-stands"), pairs)


def tell_pairings(event: events.RoundPaired, tournament: Tournament) -> Iterator[Notice]:
    """Tells each player their opponent, except those who hear it at once from a call or a warning."""

    def personal(player: Player, scene: Scene) -> Markup:
        return lines(scene.html("round-paired", round=event.number), own_pairing(scene, player))

    assert tournament.draw
    told = {*tournament.busy_players, *event.unchanged}
    told |= {player for match in tournament.up_next for player in match.known_players}
    for pairing in tournament.draw.rounds[event.number - 1 : event.number]:
        for player in pairing.players:
            if player not in told and tournament.entries[player].is_active:
                yield Notice([player], partial(personal, player))


ROUTES = [button(PairAgain, REFEREE, pair_again)]
NOTICES = {
    events.RoundPaired: tell_pairings,
    events.PairedAgain: tell_paired_again,
    events.PairingOutdated: ask_to_pair_again,
    events.RoundsRanOut: tell_rounds_ran_out,
}
