"""Changing time, place and rules (10.1), and calling the tournament off."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError

from handlers.core.dialogues import Ask, Reply
from handlers.core.turn import Turn
from handlers.organisers.setting_values import possible, question_for, readings_of, which_moment
from scheduling.rescheduling import with_dependent_times
from scheduling.timetable import rearm
from tournament.refusal import Reason, Refusal
from tournament.rules import organising
from tournament.settings import TIMES, Settings
from views import actions
from views.chat import settings as screens
from views.chat.draw import estimate
from views.question import BACK, YES, Question, confirm
from views.screen import Screen, lines, paragraphs

_SHAPE_THE_EVENING = ("format", "tables", "starts_at", "hall_closes", "match_minutes")


def show_settings(turn: Turn) -> None:
    turn.show(screens.menu(turn.scene))


def change(turn: Turn, tap: actions.ChangeSetting) -> None:
    if tap.key not in screens.EDITABLE:
        raise Refusal(Reason.STALE_BUTTON)
    ask_value(turn, tap.key)


def ask_value(turn: Turn, key: str, hint: Markup | None = None) -> None:
    turn.tournament.refuse_if_cancelled()
    organising.check_is_not_fixed(turn.tournament, [key])
    current = screens.overview(turn.scene, turn.tournament.settings, (key,))
    question = question_for(turn.scene, key, paragraphs(hint, current))
    rename = [turn.scene.key("button-rename-faculty", actions.RenameFaculty())] if key == "faculties" else []
    turn.ask(Ask.SETTING, replace(question, asides=rename), {"key": key})


def answer(turn: Turn, reply: Reply) -> None:
    text, answers = reply
    key, old, scene = answers["key"], turn.tournament.settings, turn.scene
    if text == BACK:
        ask_value(turn, key)
        return

    def settings_with(value: Any) -> Settings:
        return old.changed(**with_dependent_times(turn.tournament, key, value, turn.now))

    usual = ((getattr(old, key) if key in TIMES else None) or old.starts_at).astimezone(old.zone)
    if key == "hall_closes":  # it may be past midnight now, but a typed time is of the event's own night
        usual = datetime.combine(old.starts_at.astimezone(old.zone), usual.time())
    readings = (
        [answers["value"]] if text == YES else possible(readings_of(scene, key, text, usual), settings_with)
    )
    if len(readings) > 1:
        turn.ask(Ask.SETTING, which_moment(scene, readings), {"key": key})
        return
    if not readings:
        ask_value(turn, key, screens.not_understood(scene, key))
        return
    try:
        new = settings_with(readings[0])
    except ValidationError as error:
        ask_value(turn, key, lines(screens.error_words(scene, error.errors()[0])))
        return
    if new == old or turn.agrees(Ask.SETTING, _preview(turn, key, new), {"key": key, "value": readings[0]}):
        save_settings(turn, new)
        text = lines(
            scene.say("settings-unchanged" if new == old else "settings-saved"),
            screens.differences(scene, old, new),
        )
        turn.show(Screen(text, [[scene.key("button-settings", actions.ShowSettings())]]))


def _preview(turn: Turn, key: str, new: Settings) -> Question:
    scene = turn.scene
    changed = organising.change_settings(
        turn.tournament, new, turn.now
    ).tournament  # or a refusal, in good time
    times = ((getattr(turn.tournament.settings, name), getattr(new, name), name) for name in TIMES)
    is_past = any(
        at and at < turn.now and (name == key or (was and was >= turn.now)) for was, at, name in times
    )
    text = paragraphs(
        screens.differences(scene, turn.tournament.settings, new),
        screens.consequences(scene, changed),
        estimate(scene, changed) if key in _SHAPE_THE_EVENING else None,
        scene.say("settings-in-the-past") if is_past else None,
    )
    return confirm(scene, text, "button-save")


def save_settings(turn: Turn, new: Settings) -> None:
    old = turn.tournament.settings
    turn.apply(organising.change_settings(turn.tournament, new, turn.now).then(rearm(old, turn.now)))


def call_off(turn: Turn) -> None:
    cancelled = organising.cancel(turn.tournament, turn.now)
    if turn.confirms(screens.confirm_calling_off(turn.scene)):
        turn.apply(cancelled)
        turn.reply("call-off-done")
