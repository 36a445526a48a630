"""What several features show where players enter results: their buttons, and a result to be confirmed."""

from markupsafe import Markup

from tournament.entry import Player
from tournament.match import Match
from views import actions
from views.outcomes import result_words
from views.scene import Scene
from views.screen import Button, Screen


def report_keys(scene: Scene, match: Match) -> list[Button]:
    """Makes the buttons for a player's first tap of a result. There are none if only referees enter them."""
    if not scene.tournament.settings.players_report:
        return []
    can_be_drawn = scene.tournament.length_of(match).can_be_drawn
    return [
        scene.button_for("button-i-won", actions.IWon(match)),
        scene.button_for("button-i-lost", actions.ILost(match)),
        *([scene.button_for("button-draw", actions.WeDrew(match))] if can_be_drawn else []),
    ]


def own_report(scene: Scene, match: Match, player: Player) -> Screen:
    """Shows what a player can do about their match's result now: send one, or confirm the opponent's."""
    proposal = match.proposal if scene.tournament.settings.players_report else None
    if proposal is None:
        return Screen("", [report_keys(scene, match)])
    if proposal.by == player:
        return Screen(proposal_words(scene, "proposal-waits", match), [report_keys(scene, match)])
    keys = [
        scene.button_for("button-agree", actions.ConfirmProposal(match, proposal.outcome), "success"),
        scene.button_for("button-disagree", actions.DeclineProposal(match, proposal.outcome)),
    ]
    return Screen(proposal_words(scene, "proposal-ask", match), [keys])


def proposal_words(scene: Scene, key: str, match: Match) -> Markup:
    assert match.proposal
    sender, result = match.proposal.by, result_words(scene, match, match.proposal.outcome)
    return scene.html(
        key, player=sender, opponent=match.opponent_of(sender), result=result, table=match.table
    )


def enter_proposal_key(scene: Scene, match: Match, label: str) -> Button:
    """Makes the button with which a referee enters a proposal that nobody has confirmed."""
    assert match.proposal
    return scene.button(label, actions.Enter(match, match.proposal.outcome))
