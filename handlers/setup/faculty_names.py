"""Renaming a faculty, or merging it into another."""

from pydantic import ValidationError

from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import ORGANISER, answer_to, bare, button
from handlers.chat.turn import Turn
from handlers.setup.buttons import RenameFaculty
from tournament.details import FACULTY, find_choice
from tournament.rules import merging
from tournament.text import tidy
from views.chat.details import field_question
from views.question import BACK, Option, Question, confirm
from views.screen import in_rows, paragraphs
from views.setting_errors import error_words


def ask_which(turn: Turn) -> None:
    turn.tournament.refuse_if_cancelled()
    turn.ask(Ask.RENAME_FACULTY, field_question(turn.scene, FACULTY, turn.scene.html("rename-which")), {})


def answer(turn: Turn, reply: Reply) -> None:
    old = find_choice(reply.answers.get("old", reply.text), turn.tournament.settings.faculties)
    if old is None or reply.text == BACK:
        ask_which(turn)
    elif "old" not in reply.answers:
        _ask_new_name(turn, old)
    else:
        _rename(turn, old, reply.answers.get("new") or tidy(reply.text))


def _ask_new_name(turn: Turn, old: str, hint: str | None = None) -> None:
    others = (Option(faculty, faculty) for faculty in turn.tournament.settings.faculties if faculty != old)
    text = paragraphs(hint, turn.scene.html("rename-ask", faculty=old))
    turn.ask(Ask.RENAME_FACULTY, Question(text, in_rows(others, 3), can_go_back=True), {"old": old})


def _rename(turn: Turn, old: str, new: str) -> None:
    scene, before = turn.scene, turn.tournament
    try:
        change = merging.rename_faculty(before, old, new)
    except ValidationError as error:
        _ask_new_name(turn, old, error_words(scene, error.errors()[0]))
        return
    settings = change.tournament.settings
    is_merger = len(settings.faculties) < len(before.settings.faculties)
    count = sum(entry.faculty == old and entry.is_active for entry in before.entries.values())
    text = scene.html(
        "rename-confirm-merger" if is_merger else "rename-confirm",
        old=old,
        new=settings.faculty_aliases[old],
        count=count,
    )
    if turn.agrees(Ask.RENAME_FACULTY, confirm(scene, text, "button-save"), {"old": old, "new": new}):
        turn.apply(change)
        turn.reply("rename-done", faculties=", ".join(settings.faculties))


ROUTES = [
    button(RenameFaculty, ORGANISER, bare(ask_which)),
    answer_to(Ask.RENAME_FACULTY, ORGANISER, answer),
]
