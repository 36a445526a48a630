"""Questions about whose Telegram account an entry has."""

from dataclasses import asdict

from markupsafe import Markup

from tournament.entry import Details, Player
from tournament.match import PersonId
from views import actions
from views.preview import Preview, yes_or_no
from views.scene import Scene


def confirm_link(scene: Scene, player: Player, claimant: PersonId, claimed: Details | None) -> Preview:
    """Format 1 did not keep what a claimant had typed."""
    text = (
        scene.say("entry-claimed", player=player, **asdict(claimed))
        if claimed
        else scene.say("entry-claimed-earlier", player=player)
    )
    link = scene.key("button-link", actions.Link(player, claimant), "success")
    return yes_or_no(text, link, scene.key("button-ignore", actions.Decline()), [f"{text} {claimant}"])


def was_linked(scene: Scene, player: Player) -> Preview:
    """News, with a way to take it back."""
    return _with_unlink(scene, scene.say("entry-linked", player=player), player)


def confirm_unlink(scene: Scene, player: Player) -> Preview:
    preview = _with_unlink(scene, scene.say("unlink-confirm", player=player), player)
    cancel = scene.key("button-cancel", actions.Decline())
    return yes_or_no(preview.text, preview.buttons[0][0], cancel, preview.rests_on)


def _with_unlink(scene: Scene, text: Markup, player: Player) -> Preview:
    unlink = scene.key("button-unlink", actions.Unlink(player), "danger")
    return Preview(text, [[unlink]], rests_on=[f"{player} {scene.tournament.entries[player].telegram_id}"])
