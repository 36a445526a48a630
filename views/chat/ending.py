"""The screens of /shorten and /finish."""

from dataclasses import replace

from tournament.state import Tournament
from views import actions
from views.chat.bracket import podium_lines
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import paragraphs


def confirm_finish(scene: Scene, after: Tournament) -> Preview:
    assert after.podium
    assert after.draw
    unplayed = after.matches_in_all - sum(match.result is not None for match in after.matches())
    podium = podium_lines(replace(scene, current=after), after.podium)
    text = paragraphs(
        scene.html("finish-confirm", unplayed=unplayed, running=len(scene.tournament.running)),
        podium,
        scene.html("finish-how", advance=after.draw.format.advance),
    )
    finish = scene.button_for("button-finish-confirm", actions.FinishNow(), "danger")
    return yes_or_no(text, finish, scene.button_for("button-cancel", actions.NeverMind()), [podium])


def confirm_taking_finish_back(scene: Scene) -> Preview:
    go_ahead = scene.button_for("button-unfinish", actions.TakeFinishBack(), "success")
    return yes_or_no(
        scene.html("unfinish-confirm"), go_ahead, scene.button_for("button-cancel", actions.NeverMind())
    )
