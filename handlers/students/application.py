"""Applying (6.1), and changing one's details."""

from dataclasses import asdict, replace

from markupsafe import Markup

from handlers.core.turn import Answers, Ask, Turn
from storage.snapshot import Role
from tournament.details import clean_name, clean_student_id, find_faculty, is_same_name, is_usual_student_id
from tournament.entry import Details, Entry, Player
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from views.actions import Action
from views.chat import about
from views.chat.application import FIELDS, details_lines, edit_menu, field_question, form_question, summary
from views.chat.me import check_in_key, entry_status, me
from views.question import BACK, YES
from views.refusals import refusal_words
from views.scene import Scene
from views.screen import Screen, lines, paragraphs


def begin(turn: Turn) -> None:
    turn.keep_pressed_message()
    try:
        applications.check_may_apply(turn.tournament, turn.origin.telegram_id, turn.origin.sent_at)
    except Refusal as refusal:
        if refusal.reason is not Reason.APPLICATIONS_CLOSED:
            raise
        turn.show(Screen(refusal_words(turn.scene, refusal), [about.claim_button(turn.scene)]))
        return
    dialogue = turn.me.dialogue
    ask_next(turn, dialogue.answers if dialogue and dialogue.step == Ask.APPLICATION else {})


def begin_claim(turn: Turn) -> None:
    """The same form after the deadline, for someone whose entry was imported."""
    turn.keep_pressed_message()
    turn.tournament.refuse_if_over()
    ask_next(turn, {})


def ask_next(turn: Turn, answers: Answers, hint: Markup | None = None) -> None:
    field = _open_field(answers)
    question = (
        form_question(turn.scene, field, answers.values(), hint)
        if field
        else summary(turn.scene, Details(**answers), hint)
    )
    turn.ask(Ask.APPLICATION, question, answers)


def answer(turn: Turn, text: str, answers: Answers) -> None:
    field = _open_field(answers)
    if text == BACK:
        ask_next(turn, {name: answers[name] for name in FIELDS[: len(answers) - 1]})
    elif field is None and text == YES:
        _submit(turn, Details(**answers))
    elif field is None and is_usual_student_id(retyped := clean_student_id(text) or ""):
        ask_next(turn, answers | {"student_id": retyped})  # the answer to "is this ID right?"
    elif field is None:
        ask_next(turn, answers, turn.scene.say("hint-confirm"))
    elif value := clean_field(turn, field, text):
        ask_next(turn, answers | {field: value})
    else:
        ask_next(turn, answers, turn.scene.say(f"hint-{field}"))


def clean_field(turn: Turn, field: str, text: str) -> str | None:
    if field == "faculty":
        return find_faculty(text, turn.tournament.settings.faculties)
    return clean_name(text) if field == "name" else clean_student_id(text)


def edit(turn: Turn) -> None:
    turn.tournament.refuse_if_over()
    turn.show(edit_menu(turn.scene, turn.own_entry))


def edit_field(turn: Turn, field: str) -> None:
    ask_for_field(turn, Ask.EDIT_MINE, turn.own_entry.number, field)


def answer_edit(turn: Turn, text: str, answers: Answers) -> None:
    turn.tournament.refuse_if_over()
    if change_field(turn, Ask.EDIT_MINE, turn.own_entry.number, answers["field"], text):
        turn.show(lines(turn.scene.say("edit-saved"), details_lines(turn.scene, turn.own_entry.details)))


def ask_for_field(turn: Turn, step: Ask, player: Player, field: str, hint: Markup | None = None) -> None:
    if field not in FIELDS:
        raise Refusal(Reason.STALE_BUTTON)
    text = paragraphs(hint, turn.scene.say(f"edit-ask-{field}"))
    turn.ask(step, field_question(turn.scene, field, text), {"player": player, "field": field})


def change_field(turn: Turn, step: Ask, player: Player, field: str, text: str) -> bool:
    """False if the text would not do, and the question was asked again."""
    value = clean_field(turn, field, text)
    if value is None:
        ask_for_field(turn, step, player, field, turn.scene.say(f"hint-{field}"))
        return False
    details = replace(turn.tournament.entry(player).details, **{field: value})
    turn.apply(applications.edit(turn.tournament, player, details))
    return True


def _open_field(answers: Answers) -> str | None:
    return next((field for field in FIELDS if field not in answers), None)


def _submit(turn: Turn, details: Details) -> None:
    holder = applications.holder_of(turn.tournament, details.student_id)
    if holder and holder.telegram_id is None:
        _claim(turn, holder, details)
        return
    turn.apply(applications.apply(turn.tournament, details, turn.origin.telegram_id, turn.origin.sent_at))
    scene, entry = turn.scene, turn.own_entry
    done = scene.say(
        "apply-done" if entry.is_accepted else "apply-done-waiting", name=entry.name, number=entry.number
    )
    if key := check_in_key(scene, entry):
        turn.show(done)
        turn.say(Screen(entry_status(scene, entry), keyboard=key))
    else:
        turn.show(paragraphs(done, entry_status(scene, entry), scene.say("apply-what-next")))


def _claim(turn: Turn, guest: Entry, details: Details) -> None:
    """Knowing an ID is not enough to take an entry: the name must fit, and the organisers always hear."""
    if is_same_name(guest.name, details.name):
        turn.apply(
            applications.link(turn.tournament, guest.number, turn.origin.telegram_id, by_student_id=True)
        )
        turn.reply("apply-linked")
        turn.say(me(turn.scene, turn.own_entry))
        return
    claimant = turn.me.id

    def request(scene: Scene) -> Screen:
        link = scene.key("button-link", Action.LINK, guest.number, claimant)
        text = scene.say("entry-claimed", player=guest.number, **asdict(details))
        return Screen(text, [[link, scene.key("button-ignore", Action.CANCEL)]])

    for organiser in turn.work.snapshot.staff(Role.ORGANISER):
        turn.work.tell(organiser.telegram_id, request)
    turn.reply("apply-claim-sent")
