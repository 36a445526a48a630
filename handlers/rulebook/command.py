"""/rules, and the buttons of its topics."""

from handlers.chat.menus import ALWAYS, FINISHED, InMenu
from handlers.chat.routes import ANYONE, REFEREE, button, command
from handlers.chat.turn import Turn
from handlers.rulebook.buttons import ShowRules
from handlers.rulebook.screens import rules_screen


def show_rules(turn: Turn, text: str) -> None:
    if not turn.is_private:
        turn.keep_pressed_message()  # others may be reading it
    turn.show(rules_screen(turn.scene, text))


def show_topic(turn: Turn, tap: ShowRules) -> None:
    show_rules(turn, tap.topic)


ROUTES = [
    command("rules", ANYONE, show_rules, in_groups=True, menu=InMenu(ALWAYS - FINISHED, up_to=REFEREE)),
    button(ShowRules, ANYONE, show_topic, in_groups=True),
]
