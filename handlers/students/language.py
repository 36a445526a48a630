"""Choosing a language."""

from handlers.app.invitations import refresh_menu
from handlers.chat.routes import ANYONE, button, command
from handlers.chat.turn import Turn
from handlers.students import application, information
from views import actions
from views.chat.about import language_choice
from views.language import language_for


def choose(turn: Turn, text: str) -> None:
    if _switch_to(turn, text):
        turn.reply("language-set")
    else:
        turn.show(language_choice(turn.scene))


def pick(turn: Turn, tap: actions.ChooseLanguage) -> None:
    choose(turn, tap.language)


def go_on_in(turn: Turn, tap: actions.GoOnIn) -> None:
    _switch_to(turn, tap.language)
    if not application.remind(turn):
        information.show_me(turn)


def _switch_to(turn: Turn, code: str) -> bool:
    if language := language_for(code):
        turn.remember(language=language, chose_language=True)
        refresh_menu(turn.transaction, turn.origin.telegram_id)
    return language is not None


ROUTES = [
    command("language", ANYONE, choose),
    button(actions.ChooseLanguage, ANYONE, pick),
    button(actions.GoOnIn, ANYONE, go_on_in),
]
