"""The questions before a player is disqualified or their results are struck, and before either is undone."""

from dataclasses import replace

from markupsafe import Markup

from tournament.change import Change
from tournament.entry import Disqualification, Entry, Player
from tournament.rules.attendance import has_left_early
from views import actions
from views.chat.bracket import podium_lines
from views.chat.corrections import with_fallen
from views.chat.results import never_mind
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Button, lines, paragraphs


def card_keys(scene: Scene, entry: Entry) -> list[Button]:
    player, keys = entry.number, []
    if entry.is_disqualified:
        keys.append(scene.button_for("button-requalify", actions.TakeDisqualificationBack(player)))
    elif scene.tournament.is_drawn(player):
        keys.append(scene.button_for("button-disqualify", actions.Disqualify(player)))
    if entry.has_results_struck:
        keys.append(scene.button_for("button-restore-results", actions.RestoreResults(player)))
    elif has_left_early(scene.tournament, player):
        keys.append(scene.button_for("button-strike-results", actions.StrikeResults(player)))
    return keys


def confirm_disqualifying(scene: Scene, player: Player, change: Change) -> Preview:
    has_play_left = not (scene.tournament.is_over or scene.tournament.is_out(player))
    text = lines(
        scene.html("disqualify-confirm", player=player),
        scene.html("disqualify-effect-playing") if has_play_left else None,
    )
    go_ahead = scene.button_for("button-disqualify-confirm", actions.Disqualify(player), "danger")
    return _question(scene, text, go_ahead, change)


def confirm_requalifying(scene: Scene, player: Player, change: Change) -> Preview:
    withdrawal = scene.tournament.entries[player].withdrawal
    returns = withdrawal and withdrawal.disqualification is Disqualification.WHILE_IN
    text = lines(
        scene.html("requalify-confirm", player=player),
        scene.html("reinstate-effect-playing") if returns and not change.tournament.is_over else None,
    )
    go_ahead = scene.button_for("button-go-ahead", actions.TakeDisqualificationBack(player), "success")
    return _question(scene, text, go_ahead, change)


def confirm_striking(scene: Scene, player: Player, change: Change) -> Preview:
    matches = scene.tournament.matches_of(player)
    played = sum(match.was_played for match in matches)
    text = scene.html("strike-confirm", player=player, played=played, matches=len(matches))
    go_ahead = scene.button_for("button-strike-confirm", actions.StrikeResults(player), "success")
    return _question(scene, text, go_ahead, change, "button-results-stand")


def confirm_restoring(scene: Scene, player: Player, change: Change) -> Preview:
    go_ahead = scene.button_for("button-go-ahead", actions.RestoreResults(player), "success")
    return _question(scene, scene.html("restore-confirm", player=player), go_ahead, change)


def _question(
    scene: Scene, text: Markup, go_ahead: Button, change: Change, no_key: str = "button-cancel"
) -> Preview:
    """Adds the winners, if the change would decide them, and the matches that would fall."""
    after = change.tournament
    if after.podium and after.podium != scene.tournament.podium:
        winners = podium_lines(replace(scene, current=after), after.podium)
        text = paragraphs(text, lines(scene.html("winners-would-be"), winners))
    return with_fallen(scene, yes_or_no(text, go_ahead, never_mind(scene, no_key)), change.fallen)
