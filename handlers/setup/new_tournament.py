"""/new: a student evening or a club's tournament, in a few questions."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError

from handlers.app.creating import check_none_is_under_way, create
from handlers.chat.dialogues import Answers, Ask, Reply
from handlers.chat.menus import BETWEEN_TOURNAMENTS, InMenu
from handlers.chat.routes import ORGANISER, answer_to, bare, command
from handlers.chat.turn import Turn
from handlers.setup import screens
from handlers.setup.draft import IS_CLUB, Draft
from handlers.setup.parts import PARTS, PartsDialogue
from handlers.setup.turnout import how_many_fit
from handlers.setup.values import local_words, possible, question_for, readings_of, which_moment
from handlers.trial import under_way
from parsing.faculties import RTU_FACULTIES
from scheduling.turnout import before_anyone_applies, cap_to_offer
from tournament.settings import TIMES, Settings
from views import actions
from views.question import BACK, YES, Option, Question, confirm
from views.screen import lines, paragraphs
from views.setting_errors import error_words

# Typed, these would be commands, so no name can be taken for one of them.
_STUDENTS, _CLUB, _FORMAT, _CAP = "/students", "/club", "/format", "/cap"

_SUMMARY = ("name", "venue", *TIMES, "tables", "language", "timezone")


def begin(turn: Turn) -> None:
    if turn.transaction.is_trial:
        turn.show(under_way(turn.scene))
        return
    check_none_is_under_way(turn)
    _ask_next(turn, _draft(turn, {}))


def answer(turn: Turn, reply: Reply) -> None:
    check_none_is_under_way(turn)
    text, draft = reply.text, _draft(turn, reply.answers)
    if text != YES:
        turn.preview_answer = None  # the summary's other buttons do not confirm it
    if PARTS in draft.answers:
        _answer_about_format(turn, draft, text)
    elif text == BACK:
        _ask_next(turn, draft.one_step_back())
    elif text == _CLUB:
        _ask_next(turn, draft.answered(**{IS_CLUB: True}))
    elif text == _STUDENTS:
        _ask_next(turn, draft.answered(**{IS_CLUB: False}, name=_student_name(turn, draft)))
    elif text == _FORMAT:
        _format_dialogue(turn, draft).ask({})
    elif text == _CAP and (cap := cap_to_offer(before_anyone_applies(draft.settings()), turn.now)):
        _ask_next(turn, draft.answered(max_players=cap))
    elif draft.open_key:
        _answer_question(turn, draft, draft.open_key, text)
    else:
        _ask_next(turn, draft)


def _draft(turn: Turn, answers: Answers) -> Draft:
    earlier, scene = turn.transaction.snapshot.tournament, turn.scene
    local_now = turn.now.astimezone(scene.zone).replace(tzinfo=None)
    return Draft(answers, earlier.planned_settings if earlier else None, scene.words.language, local_now)


def _answer_question(turn: Turn, draft: Draft, key: str, text: str) -> None:
    def settings_with(value: Any) -> Settings:
        return draft.answered(**{key: value}).settings()

    scene = turn.scene
    readings = possible(readings_of(scene, key, text, draft.usual_moment(key)), settings_with)
    if len(readings) > 1:
        turn.ask(Ask.NEW, which_moment(scene, readings), draft.answers)
        return
    if not readings:
        _ask_next(turn, draft, screens.not_understood(scene, key))
        return
    try:
        settings_with(readings[0])
    except ValidationError as error:
        _ask_next(turn, draft, lines(error_words(scene, error.errors()[0])))
    else:
        _ask_next(turn, draft.answered(**{key: readings[0]}))


def _format_dialogue(turn: Turn, draft: Draft) -> PartsDialogue:
    return PartsDialogue(turn, Ask.NEW, draft.answers, "format", draft.settings())


def _answer_about_format(turn: Turn, draft: Draft, text: str) -> None:
    if text == BACK and not draft.answers[PARTS]:
        _ask_next(turn, draft.without(PARTS))
    elif chosen := _format_dialogue(turn, draft).take(text):
        _ask_next(turn, draft.without(PARTS, "max_players").answered(format=chosen))


def _ask_next(turn: Turn, draft: Draft, hint: Markup | None = None) -> None:
    if not draft.answers:
        turn.ask(Ask.NEW, _which_kind(turn, draft, hint), {})
    elif key := draft.open_key:
        question = question_for(turn.scene, key, hint, *_suggestions(turn, draft, key), can_go_back=True)
        turn.ask(Ask.NEW, question, draft.answers)
    elif turn.agrees(Ask.NEW, _summary(turn, draft), draft.answers):
        create(turn.transaction, draft.settings(), turn.me.id)
        turn.reply("new-done", link=turn.scene.link("apply"))


def _which_kind(turn: Turn, draft: Draft, hint: Markup | None) -> Question:
    """Asks for the kind. The students' button also takes the usual name, which saves a tap."""
    scene = turn.scene
    students = Option(scene.label("button-new-students", title=_student_name(turn, draft)), _STUDENTS)
    club = Option(scene.label("button-new-club"), _CLUB)
    text = paragraphs(hint, scene.html("new-which", audience="club" if draft.is_club else "students"))
    return Question(
        text, [[students], [club]], asides=[scene.button_for("button-trial", actions.StartTrial())]
    )


def _student_name(turn: Turn, draft: Draft) -> str:
    earlier = draft.earlier
    return earlier.name if earlier and earlier.is_for_students else turn.scene.label("new-usual-name")


def _suggestions(turn: Turn, draft: Draft, key: str) -> list[Option]:
    if key in ("applications_close", "hall_closes"):
        usual = draft.usual_moment(key)
        return [Option(local_words(turn.scene, usual), usual.isoformat())] if usual >= draft.local_now else []
    earlier = draft.earlier
    club_name = earlier.name if earlier and draft.is_like_earlier else None
    suggested = {
        "name": club_name if draft.is_club else _student_name(turn, draft),
        "venue": earlier.venue if earlier else None,
        "faculties": ", ".join(RTU_FACULTIES),
    }.get(key)
    return [Option(suggested, suggested)] if suggested else []


def _summary(turn: Turn, draft: Draft) -> Question:
    scene, settings = turn.scene, draft.settings()
    tournament = before_anyone_applies(settings)
    shown = {*_SUMMARY, *settings.model_dump(exclude_defaults=True)}
    shown = (shown | {"sets", "scoring"}) - {"ask_student_id"} if draft.is_club else shown | {"faculties"}
    keys = tuple(key for key in screens.EDITABLE if key in shown and screens.applies(tournament, key))
    is_past = min(settings.applications_close, settings.draw_at) < turn.now
    text = paragraphs(
        screens.overview(scene, settings, keys),
        how_many_fit(scene, tournament),
        scene.html("settings-in-the-past") if is_past else None,
        scene.html("new-confirm"),
    )
    changes = [Option(scene.label("button-choose-format"), _FORMAT)]
    if cap := cap_to_offer(tournament, turn.now):
        changes.append(Option(scene.label("button-cap", count=cap), _CAP))
    question = confirm(scene, text, "button-create")
    return replace(question, options=[*question.options, changes])


ROUTES = [
    command("new", ORGANISER, bare(begin), menu=InMenu(BETWEEN_TOURNAMENTS, leads=True)),
    answer_to(Ask.NEW, ORGANISER, answer),
]
