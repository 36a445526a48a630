"""Changing time, place and rules (10.1), and calling the tournament off."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError

from handlers.app.notice import Audience
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.menus import UNFINISHED, InMenu
from handlers.chat.routes import ORGANISER, answer_to, bare, button, command
from handlers.chat.turn import Turn
from handlers.setup import screens
from handlers.setup.buttons import (
    CapPlayers,
    ChangeSetting,
    RenameFaculty,
    ShowClubSettings,
    ShowMoreSettings,
    ShowSettings,
)
from handlers.setup.notices import tell_settings_changed
from handlers.setup.parts import IN_PARTS
from handlers.setup.parts_dialogue import PARTS, PartsDialogue
from handlers.setup.turnout import cap_button, how_many_fit
from handlers.setup.values import possible, question_for, readings_of, which_moment, with_dependents
from scheduling.rescheduling import with_dependent_times
from scheduling.timetable import apply_settings
from scheduling.turnout import cap_to_offer
from tournament import events
from tournament.refusal import Refusal
from tournament.rules import organising
from tournament.settings import TIMES, Settings
from tournament.state import Tournament
from views import actions
from views.chat.format_options import estimate
from views.chat_reason import ChatReason
from views.question import BACK, YES, Question, confirm
from views.screen import Screen, lines, paragraphs
from views.setting_errors import error_words

_SHAPE_THE_EVENING = ("format", "tables", "starts_at", "hall_closes", "match_minutes", "sets", "scoring")


def show_settings(turn: Turn) -> None:
    turn.show(screens.menu(turn.scene))


def show_more(turn: Turn) -> None:
    turn.show(screens.more_menu(turn.scene))


def show_for_clubs(turn: Turn) -> None:
    turn.show(screens.club_menu(turn.scene))


def change(turn: Turn, tap: ChangeSetting) -> None:
    if tap.key not in screens.EDITABLE:
        raise Refusal(ChatReason.STALE_BUTTON)
    ask_value(turn, tap.key)


def offer_cap(turn: Turn) -> None:
    organising.check_is_not_fixed(turn.tournament, ["max_players"])
    if (cap := cap_to_offer(turn.tournament, turn.now)) is None:
        raise Refusal(ChatReason.STALE_BUTTON)
    _propose(turn, "max_players", cap)


def ask_value(turn: Turn, key: str, hint: Markup | None = None) -> None:
    scene, settings = turn.scene, turn.tournament.settings
    turn.tournament.refuse_if_cancelled()
    organising.check_is_not_fixed(turn.tournament, [key])
    if key == "play_apart" and not settings.categories:
        ask_value(turn, "categories", scene.html("settings-categories-first"))
        return
    if key in IN_PARTS:
        PartsDialogue(turn, Ask.SETTING, {"key": key}, key, settings).ask({}, hint)
        return
    question = question_for(scene, key, paragraphs(hint, screens.overview(scene, settings, (key,))))
    if key == "faculties" and settings.faculties:
        question = replace(question, asides=[scene.button_for("button-rename-faculty", RenameFaculty())])
    elif key == "max_players":
        question = replace(question, asides=cap_button(scene))
    turn.ask(Ask.SETTING, question, {"key": key})


def answer(turn: Turn, reply: Reply) -> None:
    text, answers = reply
    key = answers["key"]
    if text == YES:
        _propose(turn, key, answers["value"])
    elif text == BACK and not answers.get(PARTS):
        ask_value(turn, key)
    elif key in IN_PARTS:
        if values := PartsDialogue(turn, Ask.SETTING, answers, key, turn.tournament.settings).take(text):
            _propose(turn, key, values[key])
    elif len(readings := _readings(turn, key, text)) > 1:
        turn.ask(Ask.SETTING, which_moment(turn.scene, readings), {"key": key})
    elif readings:
        _propose(turn, key, readings[0])
    else:
        ask_value(turn, key, screens.not_understood(turn.scene, key))


def _readings(turn: Turn, key: str, text: str) -> list[Any]:
    old = turn.tournament.settings
    usual = ((getattr(old, key) if key in TIMES else None) or old.starts_at).astimezone(old.zone)
    if key == "hall_closes":  # it may be past midnight now, but a typed time is of the event's own night
        usual = datetime.combine(old.starts_at.astimezone(old.zone), usual.time())
    return possible(readings_of(turn.scene, key, text, usual), partial(_settings_with, turn, key))


def _settings_with(turn: Turn, key: str, value: Any) -> Settings:
    old, times = turn.tournament.settings, with_dependent_times(turn.tournament, key, value, turn.now)
    new = old.changed(**with_dependents(old, key, value) | times)
    if key == "scoring" and (unset := new.changed(scoring=None)).points == new.points:
        return unset  # so that it goes on following the number of sets
    return new


def _propose(turn: Turn, key: str, value: Any) -> None:
    old, scene = turn.tournament.settings, turn.scene
    try:
        new = _settings_with(turn, key, value)
    except ValidationError as error:
        ask_value(turn, key, lines(error_words(scene, error.errors()[0])))
        return
    all_settings = [[scene.button_for("button-settings", ShowSettings())]]
    if not (differences := screens.differences(scene, old, new)):
        turn.show(Screen(scene.html("settings-unchanged"), all_settings))
    elif turn.agrees(Ask.SETTING, _preview(turn, key, new), {"key": key, "value": value}):
        turn.apply(apply_settings(turn.tournament, new, turn.now))
        saved = scene.html("settings-saved", told=_who_is_told(turn.tournament, old))
        turn.show(Screen(lines(saved, differences), all_settings))


def _who_is_told(tournament: Tournament, old: Settings) -> str:
    """Finds who hears of the change from the notices themselves, so that the reply cannot overstate it."""
    notices = tell_settings_changed(events.SettingsChanged(old, tournament.settings), tournament)
    readers = {reader for notice in notices for reader in notice.to}
    group = Audience.GROUP_CHAT in readers and tournament.settings.chat is not None
    if any(entry.telegram_id and entry.number in readers for entry in tournament.entries.values()):
        return "both" if group else "players"
    return "group" if group else "neither"


def _preview(turn: Turn, key: str, new: Settings) -> Question:
    scene = turn.scene
    # If the change is refused, that is raised here, before any preview.
    changed = organising.change_settings(turn.tournament, new, turn.now).tournament
    times = ((getattr(turn.tournament.settings, name), getattr(new, name), name) for name in TIMES)
    is_past = any(
        at and at < turn.now and (name == key or (was and was >= turn.now)) for was, at, name in times
    )
    text = paragraphs(
        screens.differences(scene, turn.tournament.settings, new),
        screens.consequences(scene, changed),
        fit if (fit := how_many_fit(scene, changed)) != how_many_fit(scene, turn.tournament) else None,
        estimate(scene, changed) if key in _SHAPE_THE_EVENING else None,
        scene.html("settings-in-the-past") if is_past else None,
    )
    return confirm(scene, text, "button-save")


def call_off(turn: Turn) -> None:
    cancelled = organising.cancel(turn.tournament, turn.now)
    if turn.confirms(screens.confirm_calling_off(turn.scene)):
        turn.apply(cancelled)
        turn.reply("call-off-done")


ROUTES = [
    command("settings", ORGANISER, bare(show_settings), menu=InMenu(UNFINISHED)),
    button(ShowSettings, ORGANISER, bare(show_settings)),
    button(ShowMoreSettings, ORGANISER, bare(show_more)),
    button(ShowClubSettings, ORGANISER, bare(show_for_clubs)),
    button(CapPlayers, ORGANISER, bare(offer_cap)),
    button(ChangeSetting, ORGANISER, change),
    button(actions.CallOff, ORGANISER, bare(call_off)),
    answer_to(Ask.SETTING, ORGANISER, answer),
]
