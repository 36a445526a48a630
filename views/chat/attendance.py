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
    leave = scene.key("button-leave-confirm", actions.Leave(), "danger")
    question = "leave-confirm-playing" if scene.tournament.is_drawn(player) else "leave-confirm"
    text = lines(scene.say(question), _mid_set_note(scene, player))
    return yes_or_no(text, leave, scene.key("button-stay", actions.Decline()))


def confirm_erasure(scene: Scene, player: Player | None) -> Preview:
    """`player` is given for someone who is still taking part."""
    effect = (
        "forget-effect-playing" if player and scene.tournament.is_drawn(player) else "forget-effect-before"
    )
    text = lines(
        scene.say("forget-confirm"),
        scene.say(effect) if player else None,
        _mid_set_note(scene, player) if player else None,
    )
    forget = scene.key("button-forget", actions.ForgetMe(), "danger")
    return yes_or_no(text, forget, scene.key("button-cancel", actions.Decline()))


def confirm_withdrawal(scene: Scene, player: Player) -> Preview:
    tournament, wish = scene.tournament, scene.tournament.entries[player].leaving
    running = tournament.running_match_of(player)
    text = lines(
        scene.say("withdraw-requested" if wish else "withdraw-confirm", player=player),
        scene.say("withdraw-effect-playing" if tournament.is_drawn(player) else "withdraw-effect-before"),
        scene.say("withdraw-effect-at-table", table=running.table) if running else None,
    )
    withdraw = scene.key("button-withdraw-them", actions.Withdraw(player), "danger")
    if wish is None:
        return yes_or_no(text, withdraw, never_mind(scene, "button-stays"))
    stays = [scene.key("button-stays", actions.KeepPlayer(player))] if wish is Leaving.WITHDRAW else []
    return Preview(text, [[never_mind(scene, "button-after-result")], [withdraw, *stays]], withdraw)


def has_left(scene: Scene, player: Player) -> Preview:
    """News, with a way to take it back."""
    bring_back = scene.key("button-reinstate", actions.Reinstate(player))
    return Preview(
        scene.say("entry-left", player=player), [[bring_back]], rests_on=_absence_of(scene, player)
    )


def confirm_return(scene: Scene, player: Player) -> Preview:
    text = lines(
        scene.say("reinstate-confirm", player=player),
        scene.say("reinstate-effect-playing") if scene.tournament.is_drawn(player) else None,
        scene.say("reinstate-effect-late")
        if scene.tournament.draw and not scene.tournament.is_drawn(player)
        else None,
    )
    bring_back = scene.key("button-reinstate", actions.Reinstate(player), "success")
    return yes_or_no(text, bring_back, never_mind(scene), _absence_of(scene, player))


def confirm_joining(scene: Scene, player: Player) -> Preview:
    text = scene.say("join-confirm", player=player, group=place_for_latecomer(scene.tournament))
    return yes_or_no(text, scene.key("button-join", actions.JoinLate(player), "success"), never_mind(scene))


def _absence_of(scene: Scene, player: Player) -> list[str]:
    entry = scene.tournament.entries[player]
    return [f"{player} {entry.admission} {entry.withdrawal}"]


def _mid_set_note(scene: Scene, player: Player) -> str | None:
    return scene.say("leave-in-mid-set") if is_in_mid_set(scene.tournament, player, scene.now) else None


def has_joined(scene: Scene, player: Player) -> Markup:
    group = scene.tournament.group_of(player)
    return scene.say("add-joined", player=player, group=group.name if group else "")
