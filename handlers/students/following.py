"""Hearing of the next tournament. Nobody is written to who did not ask."""

from handlers.chat.turn import Turn
from views import actions
from views.screen import Screen


def follow(turn: Turn, tap: actions.Follow) -> None:
    turn.remember(follows=tap.wanted)
    scene = turn.scene
    if tap.wanted:
        turn.keep_pressed_message()  # it holds their final place
        turn.show(
            Screen(scene.html("follow-on"), [[scene.button_for("button-unfollow", actions.Follow(False))]])
        )
    else:
        turn.reply("follow-off")
