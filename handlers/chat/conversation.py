"""Leads what a person said or pressed to its route, and checks their role on the way."""

import re
from dataclasses import replace
from typing import Any

from handlers import cancelling
from handlers.app.notice import saying
from handlers.applying import form
from handlers.applying.screens import AS_LAST_TIME
from handlers.chat import confirmations, old_buttons, routing
from handlers.chat.dialogues import Ask, Reply, has_run_out, is_quick_question, option_marked
from handlers.chat.routes import Route
from handlers.chat.turn import PreviewAnswer, Turn
from handlers.check_in import check_oneself_in
from handlers.season import paper_dialogue
from handlers.sheet_import.dialogue import Upload
from storage.snapshot import Dialogue, PendingConfirmation, Role
from tournament.refusal import Reason, Refusal
from tournament.text import fold
from views.actions import Answer
from views.button_data import Tap, with_token
from views.chat_reason import ChatReason
from views.language import LANGUAGES, typed_words, words_in
from views.question import BACK, CANCEL, FALSE, NONE, TRUE, YES
from views.refusals import refusal_words
from views.scene import Scene
from views.screen import Button, Screen

_CHANGES_A_RESULT = ("/result", "/noshow", "/correct")
_TAKE_ANY_WORD = (Ask.SEARCH, Ask.MERGE, Ask.ANNOUNCE)  # "Ja" finds Jānis
_WORDS_FOR = {
    **dict.fromkeys((YES, AS_LAST_TIME, TRUE), "typed-yes"),
    **dict.fromkeys((FALSE, NONE), "typed-no"),
    BACK: "typed-back",
    CANCEL: "typed-cancel",
}
_ANOTHER_ANSWER_MAY_DO = (
    Reason.STUDENT_ID_TAKEN,
    Reason.UNKNOWN_FACULTY,
    Reason.UNKNOWN_PLAYER,
    Reason.FACULTY_IN_USE,
    Reason.CAP_BELOW_ACCEPTED,
)


def command(turn: Turn, name: str, text: str) -> None:
    named = routing.routes_named(name, turn.transaction.snapshot.tournament)
    if name == "start" and (linked := _public_route(text)):
        name, text, named = text, "", [linked]  # a link from the group chat or a poster
    # With a player named, /checkin and /withdraw are the referee's.
    fitting = [route for route in named if not text or route.reads_words or route is named[-1]]
    allowed = [route for route in fitting if route.role <= turn.role]
    route = (allowed or named)[-1]
    if name != "cancel":  # /cancel needs the open question, to say what it cancelled
        _move_on(turn)
    dialogue, offered = turn.me.dialogue, turn.me.offers
    with turn.answering_refusals():
        if turn.role < route.role and any(own.role <= turn.role for own in named):
            raise Refusal(ChatReason.NO_WORDS_NEEDED, command=name)
        _check_role(turn, route)
        if turn.is_private or route.in_groups:
            route.handler(turn, text)
        else:
            turn.send(private_only(turn.scene, name if route.role is Role.ANYONE else "help"))
    person = turn.transaction.snapshot.people.get(turn.origin.telegram_id)
    asked_nothing = person and person.dialogue is dialogue and person.offers == offered
    if turn.is_private and asked_nothing and name != "apply":
        form.remind(turn, "hint-application-open")


def press(turn: Turn, data: str) -> None:
    tap = Tap.parse(old_buttons.renew(turn, data) if old_buttons.is_old(data) else data, routing.ACTIONS)
    if tap.kind is not Answer:
        route = routing.BUTTONS[tap.kind]
        _check_role(turn, route)
        if not (turn.is_private or route.in_groups):
            turn.flash(turn.scene.html("private-only"), is_alert=True)
            return
    action = tap.action_in(turn.transaction.snapshot.tournament)
    if tap.token:
        _redeem(turn, tap.token)
    if isinstance(action, Answer):
        _answer_by_button(turn, action.mark)
        return
    _move_on(turn)
    with turn.answering_refusals():
        route.handler(turn, action)


def text(turn: Turn, typed: str) -> None:
    word, dialogue = fold(typed).rstrip(".!"), turn.me.dialogue
    offer = None if turn.origin.is_anonymous else confirmations.awaiting_yes(turn.me, turn.origin.chat_id)
    if offer and word in typed_words("typed-yes"):
        _say_yes(turn, offer)
    elif not turn.is_private:
        return
    elif _says_i_am_here(typed):
        _move_on(turn)
        with turn.answering_refusals():
            check_oneself_in(turn)
    elif word in typed_words("typed-no") and (offer or (dialogue and YES in dialogue.options)):
        cancelling.cancel(turn)
    elif typed.startswith("/"):
        _move_on(turn)
        not_understood(turn, "hint-unknown-command")
    elif dialogue:
        _answer_by_typing(turn, dialogue, typed, offer)
    else:
        is_unclear = word in typed_words("typed-yes") and any(turn.now <= o.lapses_at for o in turn.me.offers)
        _move_on(turn)
        not_understood(turn, "hint-yes-to-what" if is_unclear else "hint-unknown-text")


def document(turn: Turn, file_id: str, size: int) -> None:
    if turn.is_private and turn.role >= routing.SHEET.role:
        season = paper_dialogue.season_awaiting_sheet(turn)
        _move_on(turn)
        if season is None:
            routing.SHEET.handler(turn, Upload(file_id, size))
        else:
            paper_dialogue.receive_sheet(turn, season, file_id, size)
    else:
        not_understood(turn, "hint-only-text")


def edited(turn: Turn, typed: str) -> None:
    if typed.lower().startswith(_CHANGES_A_RESULT) and turn.role >= Role.REFEREE:
        # The warning goes to the private chat, even if the edit was made in a group.
        turn.transaction.tell(turn.origin.telegram_id, saying("hint-edited-result"))
    else:
        not_understood(turn, "hint-edited")


def not_understood(turn: Turn, hint_key: str) -> None:
    in_form = "hint-application-open" if hint_key.startswith("hint-unknown") else hint_key
    if turn.is_private and not form.remind(turn, in_form):
        turn.reply(hint_key)


def _move_on(turn: Turn) -> None:
    """Closes any quick question, so that what the person types next is not taken as its answer."""
    turn.transaction.save(replace(confirmations.deaf_to_yes(turn.me), just_confirmed=None))
    if turn.me.dialogue and is_quick_question(turn.me.dialogue):
        turn.remember(dialogue=None)
        turn.close_question()


def _says_i_am_here(typed: str) -> bool:
    keys = (words_in(language).plain("key-check-in") for language in LANGUAGES)
    return any(re.findall(r"\w+", fold(typed)) == re.findall(r"\w+", fold(key)) for key in keys)


def _public_route(name: str) -> Route[str] | None:
    """Finds the command that a link names, among the public ones: a link must never run a staff command."""
    return next((r for known, r in routing.COMMANDS if known == name and r.role is Role.ANYONE), None)


def _check_role(turn: Turn, route: Route[Any]) -> None:
    if turn.role < route.role:
        reason = ChatReason.REFEREES_ONLY if route.role is Role.REFEREE else ChatReason.ORGANISERS_ONLY
        raise Refusal(ChatReason.ANONYMOUS if turn.origin.is_anonymous else reason)


def _redeem(turn: Turn, token: str) -> None:
    offer = confirmations.spend(turn.transaction, turn.me, token)
    digests = offer.digests if offer and confirmations.is_open(offer, turn.origin.sent_at) else frozenset()
    turn.preview_answer = PreviewAnswer(offer is not None, digests)


def _say_yes(turn: Turn, offer: PendingConfirmation) -> None:
    assert offer.yes
    turn.close_question()
    press(turn, with_token(offer.yes, offer.token))


def _answer_by_button(turn: Turn, mark: str) -> None:
    dialogue = turn.me.dialogue
    if dialogue is None and mark == turn.me.just_confirmed:
        turn.flash(turn.scene.html("already-confirmed"))
        return
    value = option_marked(dialogue, mark) if dialogue and turn.is_private else None
    if dialogue is None or value is None or (has_run_out(dialogue, turn.now) and value != CANCEL):
        raise Refusal(ChatReason.QUESTION_CLOSED)
    if value == YES:
        turn.remember(just_confirmed=mark)
    _answer(turn, dialogue, value)


def _answer_by_typing(turn: Turn, dialogue: Dialogue, typed: str, offer: PendingConfirmation | None) -> None:
    option = _option_meant(dialogue, typed)
    if has_run_out(dialogue, turn.origin.sent_at):
        _move_on(turn)
        turn.reply("hint-question-ran-out")
    elif option is None and not dialogue.is_confirmation and _is_only_talk(dialogue, typed):
        not_understood(turn, "hint-not-an-answer")
    elif not dialogue.is_confirmation:
        _answer(turn, dialogue, option or typed)
    elif option:
        _redeem(turn, offer.token if offer else "")
        _answer(turn, dialogue, option)
    else:
        turn.reply("hint-yes-or-no" if offer else "hint-unknown-text")


def _option_meant(dialogue: Dialogue, typed: str) -> str | None:
    """Finds the option whose label was typed, or a word that stands for it."""
    word, options = fold(typed).rstrip(".!"), (*dialogue.options, CANCEL)
    labelled = (value for value, label in dialogue.options.items() if label and fold(label) == fold(typed))
    worded = (value for value, key in _WORDS_FOR.items() if value in options and word in typed_words(key))
    return next(labelled, None) or next(worded, None)


def _is_only_talk(dialogue: Dialogue, typed: str) -> bool:
    """Tells a word such as "no" or "hello", which is nobody's name and no setting's value."""
    keys = ("typed-yes", "typed-no", "typed-back", "typed-small-talk")
    return dialogue.step not in _TAKE_ANY_WORD and any(
        fold(typed).rstrip(".!") in typed_words(k) for k in keys
    )


def _answer(turn: Turn, dialogue: Dialogue, value: str) -> None:
    route = routing.DIALOGUES[Ask(dialogue.step)]
    _check_role(turn, route)
    # Every answer closes the dialogue. A handler that wants more asks again.
    turn.transaction.save(replace(confirmations.deaf_to_yes(turn.me), dialogue=None))
    turn.close_question()
    if value == CANCEL:
        turn.reply("cancelled")
        return
    try:
        with turn.transaction.attempt():
            route.handler(turn, Reply(value, dialogue.answers))
    except Refusal as refusal:
        if refusal.reason in _ANOTHER_ANSWER_MAY_DO:
            raise  # the whole turn is taken back, so the question stays open
        turn.show(refusal_words(turn.scene, refusal))


def private_only(scene: Scene, payload: str) -> Screen:
    return Screen(
        scene.html("private-only"), [[Button(scene.label("button-open-chat"), url=scene.link(payload))]]
    )
