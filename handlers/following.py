"""Hearing of the next tournament. Nobody is written to who did not ask."""

from dataclasses import replace

from handlers.app.transaction import Transaction
from handlers.chat.routes import ANYONE, button
from handlers.chat.turn import Turn
from tournament import events
from views import actions
from views.chat.about import welcome
from views.scene import Scene
from views.screen import Screen, paragraphs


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


def tell_followers(event: events.Created, transaction: Transaction) -> None:
    for person in transaction.snapshot.people.values():
        if person.follows and not transaction.is_trial:
            transaction.save(replace(person, follows=False))
            transaction.tell(person.telegram_id, next_tournament)


def next_tournament(scene: Scene) -> Screen:
    invitation = welcome(scene)
    return Screen(paragraphs(scene.html("follow-news"), invitation.text), invitation.buttons)


ROUTES = [button(actions.Follow, ANYONE, follow)]
REACTIONS = {events.Created: tell_followers}
