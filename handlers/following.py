"""Hearing of the next tournament. Nobody is written to who did not ask."""

from dataclasses import replace
from functools import partial

from handlers.app.transaction import Transaction
from handlers.chat.routes import ANYONE, button
from handlers.chat.turn import Turn
from tournament import events
from tournament.rules.applications import takes_applications
from views import actions
from views.chat.about import facts, welcome
from views.chat.status import entry_status
from views.scene import Scene
from views.screen import Screen, lines, paragraphs


def follow(turn: Turn, tap: actions.Follow) -> None:
    if not tap.wanted:
        turn.remember(follows=False)
        turn.reply("follow-off")
        return
    turn.keep_pressed_message()  # it holds their final place
    scene, current = turn.scene, None if turn.transaction.is_trial else turn.scene.current
    if current and turn.entry and turn.entry.is_active and not (current.draw or current.is_over):
        turn.show(paragraphs(scene.html("follow-open"), facts(scene), entry_status(scene, turn.entry)))
    elif current and takes_applications(current, turn.now):
        turn.show(_invitation(scene, "follow-open"))
    else:
        turn.remember(follows=True)
        is_missed = current and not current.is_over and not turn.entry
        missed = scene.html("follow-missed", title=current.settings.name) if current and is_missed else None
        unfollow = scene.button_for("button-unfollow", actions.Follow(False))
        turn.show(Screen(lines(missed, scene.html("follow-on")), [[unfollow]]))


def tell_followers(event: events.Created, transaction: Transaction) -> None:
    for person in transaction.snapshot.people.values():
        if person.follows and not transaction.is_trial:
            transaction.save(replace(person, follows=False))
            transaction.tell(person.telegram_id, partial(_invitation, lead_key="follow-news"))


def _invitation(scene: Scene, lead_key: str) -> Screen:
    invitation = welcome(scene)
    return Screen(paragraphs(scene.html(lead_key), invitation.text), invitation.buttons)


ROUTES = [button(actions.Follow, ANYONE, follow)]
REACTIONS = {events.Created: tell_followers}
