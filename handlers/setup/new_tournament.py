"""/new: a student evening or a club's tournament, in a few questions, or the same as last time."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError

from handlers.app.creating import check_none_is_under_way, create
from handlers.chat.dialogues import Answers, Ask, Reply
from handlers.chat.menus import BETWEEN_TOURNAMENTS, InMenu
from handlers.chat.routes import ORGANISER, answer_to, bare, command
from handlers.chat.turn import Turn
from handlers.setup import new_screens, screens
from handlers.setup.draft import DAY, IS_CLUB, IS_REPEAT, OFFERED_CAP, Draft
from handlers.setup.new_screens import Choice
from handlers.setup.parts import IN_PARTS
from handlers.setup.parts_dialogue import PARTS, PartsDialogue
from handlers.setup.values import possible, readings_of, which_moment, with_dependents
from handlers.trial import under_way
from scheduling.repeating import LastTime
from scheduling.turnout import before_anyone_applies, cap_to_offer
from storage.tournaments import load_latest
from tournament.settings import Settings
from tournament.state import Tournament
from views.question import BACK, YES, Question
from views.screen import lines
from views.setting_errors import error_words

_ASKED = "asked"  # among the stored answers: the setting or the `Choice` that the open question is about
_SUMMARY = ""


def begin(turn: Turn) -> None:
    if turn.transaction.is_trial:
        turn.show(under_way(turn.scene))
        return
    check_none_is_under_way(turn)
    turn.remember(dialogue=None)
    _with_draft(turn, {}, partial(_ask_next, turn))


def answer(turn: Turn, reply: Reply) -> None:
    check_none_is_under_way(turn)
    if reply.text != YES:
        turn.preview_answer = None  # the summary's other buttons do not confirm it
    _with_draft(turn, reply.answers, partial(_take, turn, reply.text))


def _with_draft(turn: Turn, answers: Answers, go_on: Callable[[Draft], None]) -> None:
    """Reads the last tournament of the other kind than the current one, and goes on with the draft."""
    current = turn.transaction.snapshot.tournament

    def is_other_kind(settings: Settings) -> bool:
        return current is not None and settings.is_for_students != current.settings.is_for_students

    def with_other(other: Tournament | None) -> None:
        last_times = {not t.settings.is_for_students: LastTime.of(t) for t in (current, other) if t}
        go_on(Draft(answers, last_times, turn.scene))

    turn.after_reading(partial(load_latest, is_wanted=is_other_kind), with_other)


def _take(turn: Turn, text: str, stored: Draft) -> None:
    asked = stored.answers[_ASKED] if _ASKED in stored.answers else _asked_by_older_release(stored)
    draft = stored.without(_ASKED)
    if PARTS in draft.answers:
        _take_part(turn, draft, asked, text)
    elif text == BACK:
        is_a_change = asked != _SUMMARY and draft.open_key is None
        _ask_next(turn, draft if is_a_change else draft.one_step_back())
    elif text in tuple(Choice):
        _choose(turn, draft, Choice(text))
    elif asked == Choice.CHANGE and text.removeprefix("/") in screens.EDITABLE:
        _ask_to_change(turn, draft, text.removeprefix("/"))
    elif asked in (_SUMMARY, Choice.CHANGE):
        _ask_next(turn, draft)
    elif not draft.answers and draft.last and draft.names_a_day(text):
        _take_start(turn, draft.answered(**{IS_REPEAT: True}), text)
    elif asked == "starts_at":
        _take_start(turn, draft, text)
    else:
        _take_value(turn, draft, asked, text)


def _asked_by_older_release(draft: Draft) -> str:
    """Finds the open question of a form from stored format 1 or 2, which had these, and noted none."""
    current = draft.scene.current
    keys = ["name", "venue", "starts_at", "applications_close", "hall_closes"]
    if current and current.settings.is_for_students != draft.is_club:
        keys.remove("venue")
    else:
        keys += ["tables", "sets" if draft.is_club else "faculties"]
    at_summary = "format" if PARTS in draft.answers else _SUMMARY
    return next((key for key in keys if key not in draft.answers), at_summary)


def _choose(turn: Turn, draft: Draft, choice: Choice) -> None:
    match choice:
        case Choice.STUDENTS:
            _ask_next(turn, draft.answered(**{IS_CLUB: False}, name=new_screens.student_name(draft)))
        case Choice.CLUB:
            _ask_next(turn, draft.answered(**{IS_CLUB: True}))
        case Choice.STUDENTS_AGAIN | Choice.CLUB_AGAIN:
            _ask_next(turn, draft.answered(**{IS_CLUB: choice is Choice.CLUB_AGAIN, IS_REPEAT: True}))
        case Choice.FORMAT:
            _ask_to_change(turn, draft, "format")
        case Choice.CAP:
            cap = cap_to_offer(before_anyone_applies(draft.settings()), turn.now)
            _ask_next(turn, draft.answered(**{OFFERED_CAP: cap}) if cap else draft)
        case Choice.CHANGE:
            _ask(turn, draft, choice, new_screens.what_to_change(draft))
        case Choice.WEB_FORM:
            _ask_about(turn, draft, choice)
        case Choice.KEEP_RUNNING:
            _ask_next(turn, draft.answered(off_until_the_day=False))


def _take_start(turn: Turn, draft: Draft, text: str) -> None:
    match draft.starts_meant_by(text):
        case []:
            _ask_about(turn, draft, "starts_at", screens.not_understood(turn.scene, "starts_at"))
        case [datetime() as start]:
            _go_on_with(turn, draft, "starts_at", {"starts_at": start.isoformat()})
        case [day]:
            _ask_about(turn, draft.answered(**{DAY: day.isoformat()}), "starts_at")
        case starts:
            _ask(turn, draft, "starts_at", which_moment(turn.scene, [start.isoformat() for start in starts]))


def _take_value(turn: Turn, draft: Draft, asked: str, text: str) -> None:
    key = "form_url" if asked == Choice.WEB_FORM else asked

    def settings_with(value: Any) -> Settings:
        return draft.answered(**{key: value}).settings()

    usual = draft.usual_times().get(key, draft.start)
    if key == "hall_closes":  # it may be past midnight, but a typed time is of the event's own night
        usual = datetime.combine(draft.start, usual.time())
    readings = possible(readings_of(new_screens.scene_of(draft), key, text, usual), settings_with)
    readings = [reading for reading in readings if reading == usual.isoformat()] or readings
    if len(readings) > 1:
        _ask(turn, draft, asked, which_moment(turn.scene, readings))
    elif not readings:
        _ask_about(turn, draft, asked, screens.not_understood(turn.scene, key))
    elif asked == Choice.WEB_FORM:
        _go_on_with(turn, draft, asked, {key: readings[0], "off_until_the_day": True})
    else:
        _go_on_with(turn, draft, asked, with_dependents(draft.settings(), key, readings[0]))


def _go_on_with(turn: Turn, draft: Draft, asked: str, values: Answers) -> None:
    """Takes the values if the settings allow them, and else asks again with the reason."""
    answered = draft.answered(**values)
    try:
        answered.settings()
    except ValidationError as error:
        _ask_about(turn, draft, asked, lines(error_words(turn.scene, error.errors()[0])))
    else:
        _ask_next(turn, answered)


def _ask_to_change(turn: Turn, draft: Draft, key: str) -> None:
    if key == "play_apart" and not draft.settings().categories:
        _ask_about(turn, draft, "categories", turn.scene.html("settings-categories-first"))
    elif key in IN_PARTS:
        _parts_dialogue(turn, draft, key).ask({})
    else:
        _ask_about(turn, draft, key)


def _parts_dialogue(turn: Turn, draft: Draft, key: str) -> PartsDialogue:
    return PartsDialogue(turn, Ask.NEW, draft.answers | {_ASKED: key}, key, draft.settings())


def _take_part(turn: Turn, draft: Draft, key: str, text: str) -> None:
    if text == BACK and not draft.answers[PARTS]:
        _ask_next(turn, draft.without(PARTS))
    elif values := _parts_dialogue(turn, draft, key).take(text):
        _ask_next(turn, draft.without(PARTS).answered(**values))


def _ask_next(turn: Turn, draft: Draft) -> None:
    if key := draft.open_key:
        _ask_about(turn, draft, key)
    elif turn.agrees(Ask.NEW, new_screens.summary(draft), draft.answers | {_ASKED: _SUMMARY}):
        create(turn.transaction, draft.settings(), turn.me.id)
        turn.show(new_screens.made(turn.scene, turn.transaction.snapshot))


def _ask_about(turn: Turn, draft: Draft, asked: str, hint: Markup | None = None) -> None:
    _ask(turn, draft, asked, new_screens.question(draft, asked, hint))


def _ask(turn: Turn, draft: Draft, asked: str, question: Question) -> None:
    turn.ask(Ask.NEW, question, draft.answers | {_ASKED: asked})


ROUTES = [
    command("new", ORGANISER, bare(begin), menu=InMenu(BETWEEN_TOURNAMENTS, leads=True)),
    answer_to(Ask.NEW, ORGANISER, answer),
]
