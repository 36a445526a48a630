"""/new: a tournament in a few questions, with the regulation's times as defaults (2.2, 6.2, 8.1)."""

import secrets
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError

from handlers.core.dialogues import Answers, Ask, Reply
from handlers.core.turn import Turn
from handlers.core.work import Work
from handlers.organisers.setting_values import local_words, possible, question_for, readings_of, which_moment
from parsing.faculties import RTU_FACULTIES
from scheduling.rescheduling import deadline_for
from tournament import events
from tournament.change import Change
from tournament.match import PersonId
from tournament.refusal import Reason, Refusal
from tournament.seeds import Seeds
from tournament.settings import END_OF_DAY, TIMES, Settings
from tournament.state import Tournament
from views import actions
from views.chat import settings as screens
from views.chat.trial import under_way
from views.question import BACK, Option, Question, confirm
from views.screen import lines, paragraphs

USUAL_START = time(16, 30)
USUAL_CLOSING = time(21, 0)
CHECK_IN_BEFORE = timedelta(minutes=30)
DRAW_BEFORE = timedelta(minutes=10)
APPLICATIONS_BEFORE = timedelta(days=2)

_FIRST_TIME = ("name", "venue", "starts_at", "applications_close", "hall_closes", "tables", "faculties")
_NEXT_TIME = ("name", "starts_at", "applications_close", "hall_closes")
_SUMMARY = ("name", "venue", *TIMES, "tables", "faculties", "language", "timezone")


def create(work: Work, settings: Settings, actor: PersonId | None = None) -> None:
    """The earlier tournament stays in the database, readable."""
    earlier = work.snapshot.tournament
    seeds = Seeds(secrets.token_hex(16), secrets.token_hex(16))
    tournament = Tournament(earlier.id + 1 if earlier else 1, settings, seeds)
    for person in work.snapshot.people.values():
        work.save(replace(person, dialogue=None, offers=(), claim=None, last_entry=None))
    work.apply(Change(tournament, (events.Created(),)), actor)


def begin(turn: Turn) -> None:
    if turn.work.is_trial:
        turn.show(under_way(turn.scene))
        return
    check_none_is_under_way(turn)
    _ask_next(turn, {})


def answer(turn: Turn, reply: Reply) -> None:
    check_none_is_under_way(turn)
    text, answers = reply
    key, scene = _open_key(turn, answers), turn.scene
    if text == BACK:
        _ask_next(turn, dict(list(answers.items())[:-1]))
    elif key is None:
        _ask_next(turn, answers)
    elif len(readings := _readings(turn, key, text, answers)) > 1:
        turn.ask(Ask.NEW, which_moment(scene, readings), answers)
    elif problem := _problem_with(turn, answers, key, readings):
        _ask_next(turn, answers, problem)
    else:
        _ask_next(turn, answers | {key: readings[0]})


def _readings(turn: Turn, key: str, text: str, answers: Answers) -> list[Any]:
    readings = readings_of(turn.scene, key, text, _usual_moment(turn, key, answers))
    return possible(readings, lambda value: _draft(turn, answers | {key: value}))


def _problem_with(turn: Turn, answers: Answers, key: str, readings: list[Any]) -> Markup | None:
    if not readings:
        return screens.not_understood(turn.scene, key)
    try:
        _draft(turn, answers | {key: readings[0]})
    except ValidationError as error:
        return lines(screens.error_words(turn.scene, error.errors()[0]))
    return None


def _ask_next(turn: Turn, answers: Answers, hint: Markup | None = None) -> None:
    if key := _open_key(turn, answers):
        question = question_for(
            turn.scene, key, hint, *_suggestions(turn, key, answers), can_go_back=bool(answers)
        )
        trial = [] if answers else [turn.scene.key("button-trial", actions.StartTrial())]
        turn.ask(Ask.NEW, replace(question, asides=trial), answers)
    elif turn.agrees(Ask.NEW, _summary(turn, draft := _draft(turn, answers)), answers):
        create(turn.work, draft, turn.me.id)
        turn.reply("new-done", link=turn.scene.link("apply"))


def _summary(turn: Turn, draft: Settings) -> Question:
    scene, unusual = turn.scene, draft.model_dump(exclude_defaults=True)
    keys = tuple(key for key in screens.EDITABLE if key in _SUMMARY or key in unusual)
    is_past = min(draft.applications_close, draft.draw_at) < turn.now
    text = paragraphs(
        screens.overview(scene, draft, keys),
        scene.say("settings-in-the-past") if is_past else None,
        scene.say("new-confirm"),
    )
    return confirm(scene, text, "button-create")


def _open_key(turn: Turn, answers: Answers) -> str | None:
    keys = _NEXT_TIME if turn.work.snapshot.tournament else _FIRST_TIME
    return next((key for key in keys if key not in answers), None)


def _suggestions(turn: Turn, key: str, answers: Answers) -> list[Option]:
    earlier = turn.work.snapshot.tournament
    if key in ("applications_close", "hall_closes"):
        usual = _usual_moment(turn, key, answers)
        return (
            [Option(local_words(turn.scene, usual), usual.isoformat())] if usual >= _local_now(turn) else []
        )
    name = earlier.settings.name if earlier else turn.scene.label("new-usual-name")
    suggested = {"name": name, "faculties": ", ".join(RTU_FACULTIES)}.get(key)
    return [Option(suggested, suggested)] if suggested else []


def _usual_moment(turn: Turn, key: str, answers: Answers) -> datetime:
    start = _start(turn, answers)
    if key == "hall_closes":
        return max(start, datetime.combine(start.date(), USUAL_CLOSING))
    if key == "applications_close":
        deadline = datetime.combine(start.date() - APPLICATIONS_BEFORE, END_OF_DAY)
        return deadline if deadline > _local_now(turn) else start - DRAW_BEFORE
    return start


def _start(turn: Turn, answers: Answers) -> datetime:
    if "starts_at" in answers:
        return datetime.fromisoformat(answers["starts_at"])
    return datetime.combine(_local_now(turn).date(), USUAL_START)


def _local_now(turn: Turn) -> datetime:
    return turn.now.astimezone(turn.scene.zone).replace(tzinfo=None)


def _draft(turn: Turn, answers: Answers) -> Settings:
    """Whole settings at every step, so that each answer is checked at once."""
    earlier, start = turn.work.snapshot.tournament, _start(turn, answers)
    unanswered = {"name": "…", "venue": "…", "tables": 1, "faculties": ["…"], "language": turn.me.language}
    base: dict[str, Any] = earlier.settings.model_dump(exclude=set(TIMES)) if earlier else unanswered
    if earlier:
        base["format"]["groups"] = None  # it was chosen for that evening's turnout
    draw_at = start - DRAW_BEFORE
    has_check_in = earlier is None or earlier.settings.check_in_opens is not None
    times = {
        "starts_at": start,
        "draw_at": draw_at,
        "check_in_opens": start - CHECK_IN_BEFORE if has_check_in else None,
    }
    typed = answers.get("applications_close")
    deadline = deadline_for(datetime.fromisoformat(typed), draw_at) if typed else draw_at
    return Settings.model_validate(base | times | answers | {"applications_close": deadline})


def check_none_is_under_way(turn: Turn) -> None:
    if (current := turn.work.snapshot.tournament) and (turn.work.is_trial or not current.is_over):
        raise Refusal(Reason.UNFINISHED, name=current.settings.name)
