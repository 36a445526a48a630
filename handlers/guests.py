"""/add: a guest without Telegram, or a latecomer."""

from dataclasses import asdict, replace

from markupsafe import Markup

from handlers import filling_in
from handlers.app import invitations
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import REFEREE, answer_to, bare, button, command
from handlers.chat.turn import Turn
from parsing.details import clean_field
from parsing.faculties import faculty_meant
from parsing.typed_players import read_player
from tournament.entry import Detail, Details
from tournament.identity import entries_of
from tournament.refusal import Reason, Refusal
from tournament.rules import applications, attendance
from tournament.text import tidy
from views import actions
from views.chat.details import field_question
from views.chat.own_draw import has_joined
from views.question import BACK, Question, confirm
from views.refusals import refusal_words
from views.scene import shorten
from views.screen import Screen, lines, paragraphs


def add(turn: Turn, text: str) -> None:
    if text:
        answer(turn, Reply(text, {}))
    else:
        ask_name(turn)


def ask_name(turn: Turn) -> None:
    attendance.check_may_add(turn.tournament)
    turn.ask(Ask.ADD, Question(turn.scene.html("add-ask-name")), {})


def answer(turn: Turn, reply: Reply) -> None:
    attendance.check_may_add(turn.tournament)
    (text, answers), settings = reply, turn.tournament.settings
    typed_lines = [line for line in text.splitlines() if line.strip()]
    if text == BACK:
        ask_name(turn)
    elif "without_category" in answers:
        _answer_category(turn, Details(**answers["without_category"]), text)
    elif "faculty" in answers:
        _add_one(turn, Details(**answers))
    elif "name" in answers:
        _add_or_ask_faculty(
            turn, Details(**answers, faculty=faculty_meant(text, settings) or ""), "hint-faculty"
        )
    elif len(typed_lines) > 1:
        _add_many(turn, typed_lines)
    elif details := read_player(text, settings):
        _add_or_ask_faculty(turn, details)
    else:
        scene = turn.scene
        turn.ask(Ask.ADD, Question(paragraphs(scene.html("hint-name"), scene.html("add-ask-name"))), {})


def _add_or_ask_faculty(turn: Turn, details: Details, hint_key: str | None = None) -> None:
    if details.faculty or not turn.tournament.settings.faculties:
        _add_or_ask_category(turn, details)
        return
    scene = turn.scene
    text = paragraphs(hint_key and scene.html(hint_key), scene.html("add-ask-faculty", name=details.name))
    turn.ask(
        Ask.ADD,
        field_question(scene, Detail.FACULTY, text),
        {"name": details.name, "student_id": details.student_id, "category": details.category},
    )


def _add_or_ask_category(turn: Turn, details: Details, hint_key: str | None = None) -> None:
    if details.category or not turn.tournament.settings.categories:
        _add_one(turn, details)
        return
    scene = turn.scene
    text = paragraphs(hint_key and scene.html(hint_key), scene.html("add-ask-category", name=details.name))
    turn.ask(Ask.ADD, field_question(scene, Detail.CATEGORY, text), {"without_category": asdict(details)})


def _answer_category(turn: Turn, details: Details, text: str) -> None:
    category = clean_field(turn.tournament.settings, Detail.CATEGORY, text)
    if category is None:
        _add_or_ask_category(turn, details, "hint-category")
    else:
        _add_one(turn, replace(details, category=category))


def _add_one(turn: Turn, details: Details) -> None:
    for twin in entries_of(details, turn.tournament.entries.values())[:1]:
        if details.student_id and not twin.student_id and twin.is_active:
            turn.apply(applications.edit(turn.tournament, twin.number, twin.details.filled_from(details)))
            turn.reply("add-id-filled-in", player=twin.number, number=twin.number)
            return
        applications.check_details(turn.tournament, details, turn.tournament.next_number)
        text = turn.scene.html("add-namesake", name=twin.name, number=twin.number)
        if not turn.agrees(Ask.ADD, confirm(turn.scene, text, "button-add-anyway"), asdict(details)):
            return
    player = turn.tournament.next_number
    text = lines(_enter(turn, details), turn.scene.html("card-guest"))
    turn.show(Screen(text, [[turn.scene.button_for("button-guest-link", actions.GuestLink(player))]]))


def _add_many(turn: Turn, typed_lines: list[str]) -> None:
    """Each line stands or falls by itself, and the answer says which."""
    first_new = turn.tournament.next_number
    outcomes = [_add_line(turn, line) for line in typed_lines]
    turn.show(lines(*outcomes))
    filling_in.ask_if_any(turn, first_new)


def _add_line(turn: Turn, line: str) -> Markup:
    details = read_player(line, turn.tournament.settings)
    if details is None:
        return turn.scene.html("add-left-out", name=shorten(tidy(line), 80), why=turn.scene.html("hint-name"))
    if twins := entries_of(details, turn.tournament.entries.values()):
        return turn.scene.html("add-entered-before", name=details.name, number=twins[0].number)
    try:
        return _enter(turn, details)
    except Refusal as refusal:
        return turn.scene.html("add-left-out", name=details.name, why=refusal_words(turn.scene, refusal))


def _enter(turn: Turn, details: Details) -> Markup:
    player = turn.tournament.next_number
    turn.apply(attendance.add_guest(turn.tournament, details, turn.now))
    scene = turn.scene
    return lines(
        scene.html("add-done", name=details.name, number=player),
        has_joined(scene, player) if turn.tournament.draw else None,
    )


def guest_link(turn: Turn, tap: actions.GuestLink) -> None:
    if turn.tournament.entry(tap.player).telegram_id is not None:
        raise Refusal(Reason.ALREADY_LINKED, player=tap.player)
    link = invitations.issue(turn.transaction, turn.origin.telegram_id, guest=tap.player)
    turn.send(
        turn.scene.html("guest-link", player=tap.player, link=link, until=turn.now + invitations.VALID_FOR)
    )


ROUTES = [
    button(actions.GuestLink, REFEREE, guest_link),
    command("add", REFEREE, add),
    button(actions.AddPlayer, REFEREE, bare(ask_name)),
    answer_to(Ask.ADD, REFEREE, answer),
]
