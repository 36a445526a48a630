"""Questions about someone who leaves, comes back or comes late."""

from markupsafe import Markup

from tournament.entry import Leaving, Player
from tournament.rules.attendance import is_in_mid_set, place_for_latecomer
from views import actions
from views.chat.results import never_mind
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import lines


def confirm_leaving(scene: Scene, player: Player) -> Preview:
    leave = scene.button_for("button-leave-confirm", actions.Leave(), "danger")
    question = "leave-confirm-playing" if scene.tournament.is_drawn(player) else "leave-confirm"
    text = lines(scene.html(question), _mid_set_note(scene, player))
    return yes_or_no(text, leave, scene.button_for("button-stay", actions.Decline()))


def confirm_erasure(scene: Scene, player: Player | None) -> Preview:
    """`player` is given for someone who is still taking part."""
    effect = (
        "forget-effect-playing" if player and scene.tournament.is_drawn(player) else "forget-effect-before"
    )
    text = lines(
        scene.html("forget-confirm"),
        scene.html(effect) if player else None,
        _mid_set_note(scene, player) if player else None,
    )
    forget = scene.button_for("button-forget", actions.ForgetMe(), "danger")
    return yes_or_no(text, forget, scene.button_for("button-cancel", actions.Decline()))


def confirm_withdrawal(scene: Scene, player: Player) -> Preview:
    tournament, wish = scene.tournament, scene.tournament.entries[player].leaving
    running = tournament.running_match_of(player)
    text = lines(
        scene.html("withdraw-requested" if wish else "withdraw-confirm", player=player),
        scene.html("withdraw-effect-playing" if tournament.is_drawn(player) else "withdraw-effect-before"),
        scene.html("withdraw-effect-at-table", table=running.table) if running else None,
    )
    withdraw = scene.button_for("button-withdraw-them", actions.Withdraw(player), "danger")
    if wish is None:
        return yes_or_no(text, withdraw, never_mind(scene, "button-stays"))
    stays = [scene.button_for("button-stays", actions.KeepPlayer(player))] if wish is Leaving.WITHDRAW else []
    return Preview(text, [[never_mind(scene, "button-after-result")], [withdraw, *stays]], withdraw)


def has_left(scene: Scene, player: Player) -> Preview:
    """News, with a way to take it back."""
    bring_back = scene.button_for("button-reinstate", actions.Reinstate(player))
    return Preview(
        scene.html("entry-left", player=player), [[bring_back]], rests_on=_absence_of(scene, player)
    )


def confirm_return(scene: Scene, player: Player) -> Preview:
    text = lines(
        scene.html("reinstate-confirm", player=player),
        scene.html("reinstate-effect-playing") if scene.tournament.is_drawn(player) else None,
        scene.html("reinstate-effect-late")
        if scene.tournament.draw and not scene.tournament.is_drawn(player)
        else None,
    )
    bring_back = scene.button_for("button-reinstate", actions.Reinstate(player), "success")
    return yes_or_no(text, bring_back, never_mind(scene), _absence_of(scene, player))


def confirm_joining(scene: Scene, player: Player) -> Preview:
    text = scene.html("join-confirm", player=player, group=place_for_latecomer(scene.tournament))
    return yes_or_no(
        text, scene.button_for("button-join", actions.JoinLate(player), "success"), never_mind(scene)
    )


def _absence_of(scene: Scene, player: Player) -> list[str]:
    entry = scene.tournament.entries[player]
    return [f"{player} {entry.admission} {entry.withdrawal}"]


def _mid_set_note(scene: Scene, player: Player) -> str | None:
    return scene.html("leave-in-mid-set") if is_in_mid_set(scene.tournament, player, scene.now) else None


def has_joined(scene: Scene, player: Player) -> Markup:
    group = scene.tournament.group_of(player)
    return scene.html("add-joined", player=player, group=group.name if group else "")
