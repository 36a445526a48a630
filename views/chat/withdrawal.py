"""The question whether to withdraw a player, which also follows a second no-show."""

from markupsafe import Markup

from tournament.change import Change
from tournament.entry import Leaving, Player
from tournament.events import WalkoverTakenBack
from tournament.match import MatchKind
from tournament.prizes import PRIZES
from tournament.rules.attendance import match_under_way, substitute_for
from views import actions
from views.chat.results import never_mind
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import lines


def confirm_withdrawal(scene: Scene, player: Player) -> Preview:
    tournament, wish = scene.tournament, scene.tournament.entries[player].leaving
    running = tournament.running_match_of(player)
    text = lines(
        scene.html("withdraw-requested" if wish else "withdraw-confirm", player=player),
        seat_note(scene, player)
        or (
            scene.division_of(player).html("withdraw-effect-playing") if tournament.is_drawn(player) else None
        ),
        medal_note(scene, player),
        scene.html("withdraw-effect-at-table", table=running.table) if running else None,
    )
    withdraw = scene.button_for("button-withdraw-them", actions.Withdraw(player), "danger")
    if wish is None:
        return yes_or_no(text, withdraw, never_mind(scene, "button-stays"))
    stays = [scene.button_for("button-stays", actions.KeepPlayer(player))] if wish is Leaving.WITHDRAW else []
    return Preview(text, [[never_mind(scene, "button-after-result")], [withdraw, *stays]], withdraw)


def leaver_notes(scene: Scene, player: Player) -> Markup | None:
    """Says what a player's own leaving costs, and when. A final that is settled first costs no medal."""
    match = match_under_way(scene.tournament, player, scene.now)
    medal = None if match and match.stage is MatchKind.FINAL else medal_note(scene, player)
    return lines(medal, scene.html("leave-in-mid-set")) if match else medal


def seat_note(scene: Scene, player: Player) -> Markup | None:
    """Says who would play in a qualifier's place. No match is then given away."""
    substitute = substitute_for(scene.tournament, player, scene.now)
    return scene.html("withdraw-effect-seat", player=substitute) if substitute else None


def medal_note(scene: Scene, player: Player) -> Markup | None:
    """Warns that leaving gives up a medal that is already sure. Conceding a second final does not."""
    own = scene.tournament.division_of(player)
    if not own.is_drawn(player) or any(match.is_second_final for match in own.matches_of(player)):
        return None
    return scene.html("withdraw-effect-medal") if own.ranking.is_sure_of(player, PRIZES) else None


def walkovers_back_note(scene: Scene, change: Change) -> Markup | None:
    """Says that a return takes walkovers back, if it does."""
    has_walkovers = any(isinstance(event, WalkoverTakenBack) for event in change.events)
    return scene.html("reinstate-effect-playing") if has_walkovers else None
