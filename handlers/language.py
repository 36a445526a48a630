"""/language, and the button that switches the language of the welcome or of an open form."""

from handlers.applying import form
from handlers.chat.routes import ANYONE, button, command
from handlers.chat.turn import Turn
from handlers.me import show_me
from views import actions
from views.actions import Action
from views.language import LANGUAGES, language_for, words_in
from views.scene import Scene
from views.screen import Screen


class ChooseLanguage(Action, code="language", is_sealed=False):
    language: str


def choose(turn: Turn, text: str) -> None:
    if _switch_to(turn, text):
        turn.reply("language-set")
    else:
        turn.show(language_choice(turn.scene))


def pick(turn: Turn, tap: ChooseLanguage) -> None:
    choose(turn, tap.language)


def go_on_in(turn: Turn, tap: actions.GoOnIn) -> None:
    _switch_to(turn, tap.language)
    if not form.remind(turn):
        show_me(turn)


def _switch_to(turn: Turn, code: str) -> bool:
    if language := language_for(code):
        turn.remember(language=language, chose_language=True)
    return language is not None


def language_choice(scene: Scene) -> Screen:
    choices = [
        scene.button(words_in(code).plain("language-name"), ChooseLanguage(code)) for code in LANGUAGES
    ]
    return Screen(scene.html("language-question"), [choices])


ROUTES = [
    command("language", ANYONE, choose),
    button(ChooseLanguage, ANYONE, pick),
    button(actions.GoOnIn, ANYONE, go_on_in),
]
