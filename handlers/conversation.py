"""From what a person said or pressed to its route, with the role checked on the way."""

from handlers import routes
from handlers.arguments import parameters_of, read_arguments
from handlers.core.turn import Ask, Turn, option_mark
from handlers.routes import Route
from handlers.students import application, presence
from storage.snapshot import Role
from tournament.details import fold
from tournament.refusal import Reason, Refusal
from views.actions import Action, decode
from views.chat.about import private_only
from views.language import LANGUAGES, typed_words, words_in
from views.notices.notice import saying

_CHANGES_A_RESULT = ("/result", "/noshow", "/correct")


def command(turn: Turn, name: str, text: str) -> None:
    named = [route for known, route in routes.COMMANDS if known == name]
    if name == "start" and (linked := _public_route(text)):
        name, text, named = text, "", [linked]  # a link from the group chat or a poster
    # With a player named, /checkin and /withdraw are the referee's.
    allowed = [route for route in named if route.role <= turn.role and not (text and route is not named[-1])]
    route = (allowed or named)[-1]
    _check_role(turn, route)
    if not (turn.is_private or route.in_groups):
        turn.say(private_only(turn.scene, name if route.role is Role.ANYONE else "help"))
        return
    dialogue = turn.me.dialogue
    turn.remember(confirmation=None)
    takes_text = any(parameter.name == "text" for parameter in parameters_of(route.handler))
    with turn.answering_refusals():
        route.handler(turn, *([text] if takes_text else []))
    person = turn.work.snapshot.people.get(turn.origin.telegram_id)
    if (
        turn.is_private
        and person
        and person.dialogue is dialogue
        and not person.confirmation
        and name != "apply"
    ):
        _remind_of_application(turn, "hint-application-open")


def press(turn: Turn, data: str) -> None:
    try:
        pressed = decode(data)
    except ValueError:
        raise Refusal(Reason.STALE_BUTTON) from None
    if pressed.action is Action.ANSWER:
        _answer_by_button(turn, pressed.arguments)
        return
    route = routes.BUTTONS[pressed.action]
    _check_role(turn, route)
    current = turn.work.snapshot.tournament
    if pressed.tournament_id != (current.id if current else 0):
        raise Refusal(Reason.STALE_BUTTON)
    if not (turn.is_private or route.in_groups):
        turn.flash(turn.scene.say("private-only"), is_alert=True)
        return
    turn.remember(confirmation=None)
    route.handler(turn, *read_arguments(turn, route.handler, pressed.arguments))


def text(turn: Turn, typed: str) -> None:
    word, me = fold(typed).rstrip(".!"), turn.me
    confirmation = _open_confirmation(turn)
    if confirmation and word in typed_words("typed-yes"):
        press(turn, confirmation)
    elif not turn.is_private:
        return
    elif any(typed == words_in(language).plain("key-check-in") for language in LANGUAGES):
        presence.check_in(turn)
    elif confirmation and word in typed_words("typed-no"):
        turn.remember(confirmation=None, dialogue=None)
        turn.reply("cancelled")
    elif me.dialogue and not typed.startswith("/"):
        labelled = (
            value for value, label in me.dialogue.options.items() if label and fold(label) == fold(typed)
        )
        _answer(turn, next(labelled, typed))  # a button's label may be typed too
    else:
        turn.remember(confirmation=None)
        not_understood(turn, "hint-unknown-command" if typed.startswith("/") else "hint-unknown-text")


def document(turn: Turn, file_id: str, size: int) -> None:
    if turn.is_private and turn.role >= routes.SHEET.role:
        routes.SHEET.handler(turn, file_id, size)
    else:
        not_understood(turn, "hint-only-text")


def edited(turn: Turn, typed: str) -> None:
    if typed.lower().startswith(_CHANGES_A_RESULT) and turn.role >= Role.REFEREE:
        turn.work.tell(turn.origin.telegram_id, saying("hint-edited-result"))  # in private, wherever it was
    else:
        not_understood(turn, "hint-edited")


def not_understood(turn: Turn, hint_key: str) -> None:
    if turn.is_private and not _remind_of_application(turn, hint_key):
        turn.reply(hint_key)


def _open_confirmation(turn: Turn) -> str | None:
    """A form waits for as long as it takes. Any other question must not be answered by a stray "yes"."""
    asked, origin = turn.me.confirmation, turn.origin
    if asked is None or asked.chat_id != origin.chat_id or origin.is_anonymous:
        return None
    is_form = decode(asked.data).action is Action.ANSWER
    return asked.data if is_form or asked.is_fresh(origin.sent_at) else None


def _public_route(name: str) -> Route | None:
    """A link must never set off a staff command."""
    return next((r for known, r in routes.COMMANDS if known == name and r.role is Role.ANYONE), None)


def _check_role(turn: Turn, route: Route) -> None:
    if turn.role < route.role:
        reason = Reason.REFEREES_ONLY if route.role is Role.REFEREE else Reason.ORGANISERS_ONLY
        raise Refusal(Reason.ANONYMOUS if turn.origin.is_anonymous else reason)


def _answer_by_button(turn: Turn, marks: tuple[str, ...]) -> None:
    dialogue = turn.me.dialogue
    chosen = (
        [value for value in dialogue.options if (option_mark(dialogue, value),) == marks] if dialogue else []
    )
    if not chosen or not turn.is_private:
        raise Refusal(Reason.QUESTION_CLOSED)
    _answer(turn, chosen[0])


def _answer(turn: Turn, value: str) -> None:
    dialogue = turn.me.dialogue
    assert dialogue
    route = routes.DIALOGUES[Ask(dialogue.step)]
    _check_role(turn, route)
    turn.remember(dialogue=None, confirmation=None)  # a handler that wants more asks again
    route.handler(turn, value, dialogue.answers)


def _remind_of_application(turn: Turn, hint_key: str) -> bool:
    dialogue = turn.me.dialogue
    if dialogue is None or dialogue.step != Ask.APPLICATION:
        return False
    key = "hint-application-open" if hint_key.startswith("hint-unknown") else hint_key
    application.ask_next(turn, dialogue.answers, turn.scene.say(key))
    return True
