"""Questions about whose Telegram account an entry has."""

from markupsafe import Markup

from tournament.entry import Details, Player
from tournament.match import PersonId
from tournament.refusal import Refusal
from views import actions
from views.preview import Preview, yes_or_no
from views.refusals import refusal_words
from views.scene import Scene
from views.screen import lines


def confirm_link(scene: Scene, player: Player, claimant: PersonId, claimed: Details | None) -> Preview:
    """Format 1 did not keep what a claimant had typed."""
    if claimed is None:
        text = scene.html("entry-claimed-earlier", player=player)
    else:
        text = _claim_words(scene, player, claimed)
    link = scene.button_for("button-link", actions.Link(player, claimant), "success")
    someone_else = scene.button_for("button-not-the-same", actions.NotTheSame(player, claimant))
    return Preview(text, [[link], [someone_else]], link, rests_on=[f"{text} {claimant}"])


def _claim_words(scene: Scene, player: Player, claimed: Details) -> Markup:
    student_id = claimed.student_id
    has_its_id = student_id is not None and student_id == scene.tournament.entries[player].student_id
    facts = [
        claimed.faculty,
        None if has_its_id else student_id and scene.as_text(student_id),
        claimed.category,
    ]
    aside = f" ({', '.join(filter(None, facts))})" if any(facts) else ""
    if has_its_id:
        return scene.html(
            "entry-claimed", player=player, name=claimed.name, aside=aside, student_id=student_id
        )
    return scene.html("entry-claimed-by-name", player=player, name=claimed.name, aside=aside)


def claim_refused(scene: Scene, refusal: Refusal) -> Markup:
    return lines(scene.html("apply-claim-refused"), refusal_words(scene, refusal))


def was_linked(scene: Scene, player: Player) -> Preview:
    """News, with a way to take it back."""
    return _with_unlink(scene, scene.html("entry-linked", player=player), player)


def confirm_unlink(scene: Scene, player: Player) -> Preview:
    preview = _with_unlink(scene, scene.html("unlink-confirm", player=player), player)
    cancel = scene.button_for("button-cancel", actions.Decline())
    return yes_or_no(preview.text, preview.buttons[0][0], cancel, preview.rests_on)


def _with_unlink(scene: Scene, text: Markup, player: Player) -> Preview:
    unlink = scene.button_for("button-unlink", actions.Unlink(player), "danger")
    return Preview(text, [[unlink]], rests_on=[f"{player} {scene.tournament.entries[player].telegram_id}"])
