"""Changing time, place and rules (10.1), and calling the tournament off."""

from datetime import datetime
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError

from handlers.core.dialogues import Ask, Reply
from handlers.core.turn import Turn
from handlers.organisers.setting_values import question_for, readings_of, which_moment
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
    turn.ask(Ask.SETTING, question_for(turn.scene, key, paragraphs(hint, current)), {"key": key})


def answer(turn: Turn, reply: Reply) -> None:
    text, answers = reply
    key, old, scene = answers["key"], turn.tournament.settings, turn.scene
    if text == BACK:
        ask_value(turn, key)
        return
    usual = ((getattr(old, key) if key in TIMES else None) or old.starts_at).astimezone(old.zone)
    readings = [answers["value"]] if text == YES else readings_of(scene, key, text, usual)
    if len(readings) > 1:
        turn.ask(Ask.SETTING, which_moment(scene, readings), {"key": key})
        return
    if not readings:
        ask_value(turn, key, screens.not_understood(scene, key))
        return
    try:
        new = old.changed(**_with_dependent_times(turn, key, readings[0]))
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
    is_past = key in TIMES and getattr(new, key) is not None and getattr(new, key) < turn.now
    text = paragraphs(
        screens.differences(scene, turn.tournament.settings, new),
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


def _with_dependent_times(turn: Turn, key: str, value: Any) -> dict[str, Any]:
    """The start carries the rest of the evening with it, so that moving the event is one change."""
    old = turn.tournament.settings
    if key not in ("starts_at", "draw_at") or turn.tournament.draw:
        return {key: value}
    moment = datetime.fromisoformat(value)
    local = {
        name: at.astimezone(old.zone).replace(tzinfo=None) for name in TIMES if (at := getattr(old, name))
    }
    if key == "draw_at":
        moved = {"draw_at": moment, "starts_at": max(moment, local["starts_at"])}
    else:
        days = moment.date() - local["starts_at"].date()
        has_opened = not days and old.check_in_opens is not None and old.check_in_opens <= turn.now
        carried = {"draw_at", "starts_at"} | (set() if has_opened else {"check_in_opens"})
        moved = {name: at + (moment - local["starts_at"]) for name, at in local.items() if name in carried}
        if "hall_closes" in local:
            moved["hall_closes"] = local["hall_closes"] + days
    return moved | {"applications_close": min(local["applications_close"], moved["draw_at"])}
