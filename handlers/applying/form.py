"""Applying (6.1), or claiming an entry that came from a sign-up sheet. Both use one form."""

from functools import partial

from markupsafe import Markup

from handlers.app.delivery import deliver
from handlers.app.notice import Audience, Notice
from handlers.applying.claims import confirm_link
from handlers.applying.screens import AS_LAST_TIME, form_question, summary, with_welcome_back
from handlers.chat.detail_answers import clean_field
from handlers.chat.dialogues import Answers, Ask, Reply
from handlers.chat.menus import APPLYING, InMenu
from handlers.chat.routes import ANYONE, REFEREE, answer_to, bare, button, command
from handlers.chat.turn import Turn
from handlers.me import me
from storage.snapshot import Claim
from tournament.details import (
    DETAILS,
    FACULTY,
    NAME,
    STUDENT_ID,
    Detail,
    Details,
    clean_student_id,
    find_choice,
    is_usual_student_id,
)
from tournament.entry import Entry
from tournament.identity import entries_of, is_same_name
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from views import actions
from views.chat import about
from views.chat.status import check_in_key, entry_status
from views.question import BACK, YES
from views.refusals import refusal_words
from views.screen import Screen, paragraphs

_STEPS = (Ask.APPLICATION, Ask.CLAIM)


def begin(turn: Turn) -> None:
    turn.keep_pressed_message()
    dialogue = turn.me.dialogue
    step, answers = (
        (Ask(dialogue.step), dialogue.answers)
        if dialogue and dialogue.step in _STEPS
        else (Ask.APPLICATION, {})
    )
    if _may_go_on(turn, step):
        _ask_next(turn, step, answers)


def begin_claim(turn: Turn) -> None:
    turn.keep_pressed_message()
    if _may_go_on(turn, Ask.CLAIM):
        _ask_next(turn, Ask.CLAIM, {})


def remind(turn: Turn, hint_key: str | None = None) -> bool:
    """Shows the person's open form again. False if they have none."""
    dialogue = turn.me.dialogue
    if dialogue is None or dialogue.step not in _STEPS:
        return False
    if _may_go_on(turn, Ask(dialogue.step)):
        _ask_next(turn, Ask(dialogue.step), dialogue.answers, turn.scene.html(hint_key) if hint_key else None)
    return True


def answer_application(turn: Turn, reply: Reply) -> None:
    _answer(turn, Ask.APPLICATION, *reply)


def answer_claim(turn: Turn, reply: Reply) -> None:
    _answer(turn, Ask.CLAIM, *reply)


def _may_go_on(turn: Turn, step: Ask) -> bool:
    """Whether the form could still be accepted. If not, it is closed, and the person hears why."""
    try:
        if step is Ask.CLAIM:
            applications.check_may_claim(turn.tournament, turn.origin.telegram_id)
        else:
            applications.check_may_apply(turn.tournament, turn.origin.telegram_id, turn.origin.sent_at)
    except Refusal as refusal:
        if (dialogue := turn.me.dialogue) and dialogue.step in _STEPS:
            turn.remember(dialogue=None)
        scene, is_late = turn.scene, refusal.reason is Reason.APPLICATIONS_CLOSED
        turn.show(Screen(refusal_words(scene, refusal), [about.claim_button(scene)] if is_late else []))
        return False
    return True


def _ask_next(turn: Turn, step: Ask, answers: Answers, hint: Markup | None = None) -> None:
    answers = _still_valid(turn, answers)
    field = _open_field(turn, step, answers)
    question = (
        form_question(turn.scene, field, answers, _fields(turn, step, answers), hint)
        if field
        else summary(turn.scene, Details(**answers), hint)
    )
    if not answers and turn.me.entered_as:
        question = with_welcome_back(turn.scene, question, _as_last_time(turn))
    turn.ask(step, question, answers)


def _answer(turn: Turn, step: Ask, text: str, answers: Answers) -> None:
    if not _may_go_on(turn, step):
        return
    answers = _still_valid(turn, answers)
    field = _open_field(turn, step, answers)
    if text == BACK:
        _ask_next(turn, step, dict(list(answers.items())[:-1]))
    elif text == AS_LAST_TIME:
        _ask_next(turn, step, _as_last_time(turn))
    elif field is None and text == YES:
        _submit(turn, Details(**answers))
    elif (
        field is None
        and "student_id" in answers
        and is_usual_student_id(retyped := clean_student_id(text) or "")
    ):
        _ask_next(turn, step, answers | {"student_id": retyped})  # the answer to "is this ID right?"
    elif field is None:
        _ask_next(turn, step, answers, turn.scene.html("hint-confirm"))
    elif field == STUDENT_ID and (faculty := find_choice(text, turn.tournament.settings.faculties)):
        _ask_next(turn, step, answers | {FACULTY: faculty})  # asked before a sheet brought in their name
    elif (value := clean_field(turn.tournament.settings, field, text)) is not None:
        _ask_next(turn, step, answers | {field: value})
    else:
        _ask_next(turn, step, answers, turn.scene.html(f"hint-{field}"))


def _still_valid(turn: Turn, answers: Answers) -> Answers:
    """Keeps the answers that the settings still allow, as those may change while a form is open."""
    settings = turn.tournament.settings
    return {
        field: value
        for field, value in answers.items()
        if field in settings.asked_details
        and (not (choices := settings.choices_for(Detail(field))) or value in ("", *choices))
    }


def _as_last_time(turn: Turn) -> Answers:
    """Proposes the answers of the person's last entry, as far as this tournament takes them."""
    earlier = turn.me.entered_as
    proposed = (detail for detail in DETAILS if detail.handling.is_proposed_next_time)
    return _still_valid(turn, {d: value for d in proposed if earlier and (value := getattr(earlier, d))})


def _fields(turn: Turn, step: Ask, answers: Answers) -> tuple[Detail, ...]:
    """Lists what the form asks. After a guest's name and student ID, that is only what the entry lacks."""
    asked = turn.tournament.settings.asked_details
    guests = [
        e for e in turn.tournament.entries.values() if e.is_active and e.student_id and not e.telegram_id
    ]
    if NAME in answers:
        guests = [guest for guest in guests if is_same_name(guest.name, answers[NAME])]
    if STUDENT_ID not in asked or not guests or (NAME not in answers and step is not Ask.CLAIM):
        return asked
    if STUDENT_ID not in answers:
        return NAME, STUDENT_ID
    own = next((guest for guest in guests if guest.student_id == answers[STUDENT_ID]), None)
    return tuple(field for field in asked if field in answers or not (own and getattr(own, field)))


def _open_field(turn: Turn, step: Ask, answers: Answers) -> Detail | None:
    return next((field for field in _fields(turn, step, answers) if field not in answers), None)


def _submit(turn: Turn, details: Details) -> None:
    own = [entry for entry in entries_of(details, turn.tournament.entries.values()) if entry.is_active]
    own.sort(key=lambda entry: (entry.student_id != details.student_id, entry.telegram_id is not None))
    if own and own[0].telegram_id is None:
        _claim(turn, own[0], details)
        return
    turn.remember(claim=None)
    turn.apply(applications.apply(turn.tournament, details, turn.origin.telegram_id, turn.origin.sent_at))
    scene, entry = turn.scene, turn.own_entry
    done = scene.html(
        "apply-done" if entry.is_accepted else "apply-done-waiting", name=entry.name, number=entry.number
    )
    if key := check_in_key(scene, entry):
        turn.show(done)
        turn.send(Screen(entry_status(scene, entry), keyboard=key))
    else:
        turn.show(paragraphs(done, entry_status(scene, entry), scene.html("apply-what-next")))


def _claim(turn: Turn, guest: Entry, details: Details) -> None:
    """Attaches the account if both the student ID and the name match, and else asks the organisers."""
    has_its_id = details.student_id is not None and guest.student_id == details.student_id
    if has_its_id and is_same_name(guest.name, details.name):
        turn.apply(
            applications.link(
                turn.tournament, guest.number, turn.origin.telegram_id, by_student_id=True, claimed=details
            )
        )
        turn.reply("apply-linked")
        turn.send(me(turn.scene, turn.own_entry))
        return
    turn.remember(claim=Claim(guest.number, details, turn.origin.sent_at))
    request = partial(confirm_link, player=guest.number, claimant=turn.me.id, claimed=details)
    deliver(turn.transaction, [(Notice([Audience.ORGANISERS], request), None)])
    turn.reply("apply-claim-sent" if has_its_id else "apply-claim-by-name")


ROUTES = [
    command("apply", ANYONE, bare(begin), menu=InMenu(APPLYING, up_to=REFEREE, leads=True)),
    button(actions.Apply, ANYONE, bare(begin)),
    button(actions.ClaimEntry, ANYONE, bare(begin_claim)),
    answer_to(Ask.APPLICATION, ANYONE, answer_application),
    answer_to(Ask.CLAIM, ANYONE, answer_claim),
]
