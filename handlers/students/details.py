"""Changing a name, a faculty, a student ID or a category."""

from dataclasses import replace

from markupsafe import Markup

from handlers.app.delivery import deliver
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import ANYONE, answer_to, bare, button, command
from handlers.chat.turn import Turn
from parsing.faculties import faculty_meant
from tournament.details import clean_name, clean_student_id, find_category
from tournament.entry import Detail, Player
from tournament.refusal import Refusal
from tournament.rules import applications
from views import actions
from views.chat.application import details_lines, edit_menu, field_question
from views.chat_reason import ChatReason
from views.notices.entries import changed_by_player
from views.question import NONE
from views.screen import lines, paragraphs


def show_mine(turn: Turn) -> None:
    turn.tournament.refuse_if_over()
    turn.show(edit_menu(turn.scene, turn.own_entry))


def edit_mine(turn: Turn, tap: actions.EditMyDetail) -> None:
    applications.check_may_edit_own(turn.tournament, tap.detail)
    ask_for_field(turn, Ask.EDIT_MINE, turn.own_entry.number, tap.detail)


def answer_mine(turn: Turn, reply: Reply) -> None:
    field, before = Detail(reply.answers["field"]), turn.own_entry
    applications.check_may_edit_own(turn.tournament, field)
    if not change_field(turn, Ask.EDIT_MINE, before.number, field, reply.text):
        return
    turn.show(lines(turn.scene.html("edit-saved"), details_lines(turn.scene, turn.own_entry.details)))
    if turn.tournament.draw and turn.own_entry.details != before.details:
        deliver(turn.transaction, [(changed_by_player(before, turn.own_entry, field), turn.me.id)])


def ask_for_field(turn: Turn, step: Ask, player: Player, field: Detail, hint: Markup | None = None) -> None:
    _check_is_asked(turn, field)
    text = paragraphs(hint, turn.scene.html(f"edit-ask-{field}"))
    turn.ask(step, field_question(turn.scene, field, text), {"player": player, "field": field})


def change_field(turn: Turn, step: Ask, player: Player, field: Detail, text: str) -> bool:
    """False if the text would not do, and the question was asked again."""
    _check_is_asked(turn, field)
    value = clean_field(turn, field, text)
    if value is None:
        ask_for_field(turn, step, player, field, turn.scene.html(f"hint-{field}"))
        return False
    details = replace(turn.tournament.entry(player).details, **{field.value: value})
    turn.apply(applications.edit(turn.tournament, player, details))
    return True


def clean_field(turn: Turn, field: Detail, text: str) -> str | None:
    """None if the text will not do. Only a category may be empty."""
    if field is Detail.CATEGORY:
        return "" if text == NONE else find_category(text, turn.tournament.settings.categories)
    if field is Detail.FACULTY:
        return faculty_meant(text, turn.tournament.settings) or None
    return clean_name(text) if field is Detail.NAME else clean_student_id(text)


def _check_is_asked(turn: Turn, field: Detail) -> None:
    if field not in turn.tournament.settings.asked_details:
        raise Refusal(ChatReason.STALE_BUTTON)


ROUTES = [
    command("edit", ANYONE, bare(show_mine)),
    button(actions.ShowMyDetails, ANYONE, bare(show_mine)),
    button(actions.EditMyDetail, ANYONE, edit_mine),
    answer_to(Ask.EDIT_MINE, ANYONE, answer_mine),
]
