"""The draw in the organisers' hands: the format, more time, now, or once more."""

from datetime import timedelta

from pydantic import ValidationError

from handlers.core.turn import Answers, Ask, Turn
from handlers.organisers.entries import MAX_REASON
from handlers.organisers.settings import save_settings
from scheduling.formats import default_format
from scheduling.timetable import rearm
from tournament.details import tidy
from tournament.refusal import Reason, Refusal
from tournament.rules import draw, results
from tournament.state import Format, Phase
from views.chat import draw as screens
from views.question import Question

_MAX_EXTRA_MINUTES = 60


def show_draw(turn: Turn) -> None:
    turn.tournament.refuse_if_over()
    if turn.tournament.draw is None:
        turn.show(screens.preview(turn.scene))
    else:
        draw.check_may_draw(turn.tournament)
        turn.show(screens.drawn_menu(turn.scene))


def pick_format(turn: Turn, groups: int, advance: int) -> None:
    _check_not_drawn(turn)
    try:
        save_settings(turn, turn.tournament.settings.changed(format={"groups": groups, "advance": advance}))
    except ValidationError:
        raise Refusal(Reason.STALE_BUTTON) from None
    turn.show(screens.preview(turn.scene))


def more_time(turn: Turn, minutes: int, stamp: int) -> None:
    if not 0 < minutes <= _MAX_EXTRA_MINUTES or stamp != screens.stamp_of(turn.tournament.settings.draw_at):
        raise Refusal(Reason.STALE_BUTTON)
    old = turn.tournament.settings
    extended = draw.extend_check_in(turn.tournament, timedelta(minutes=minutes), turn.now, bot_was_away=False)
    turn.apply(extended.then(rearm(old, turn.now)))
    turn.show(screens.preview(turn.scene))


def draw_now(turn: Turn) -> None:
    _check_not_drawn(turn)
    draw.check_may_draw(turn.tournament)
    turn.apply(draw.make_draw(turn.tournament, default_format(turn.tournament, turn.now), turn.now))
    turn.show(screens.drawn_menu(turn.scene))


def start_now(turn: Turn) -> None:
    if turn.tournament.phase is not Phase.DRAWN:
        raise Refusal(Reason.STALE_BUTTON)
    turn.apply(results.start_play(turn.tournament))
    turn.reply("draw-started")


def ask_reason(turn: Turn) -> None:
    draw.check_may_draw(turn.tournament)
    turn.ask(Ask.REDRAW, Question(turn.scene.say("redraw-ask", limit=MAX_REASON)), {})


def answer_redraw(turn: Turn, text: str, answers: Answers) -> None:
    draw.check_may_draw(turn.tournament)
    if text.startswith("/"):  # an option; typed, it would have been a command
        groups, advance = map(int, text.split("/")[1:])
        turn.apply(draw.make_draw(turn.tournament, Format(groups, advance), turn.now, answers["reason"]))
        turn.show(screens.drawn_menu(turn.scene))
    elif 0 < len(reason := tidy(text)) <= MAX_REASON:
        turn.ask(Ask.REDRAW, screens.confirm_redraw(turn.scene, reason), {"reason": reason})
    else:
        ask_reason(turn)


def _check_not_drawn(turn: Turn) -> None:
    if turn.tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)
