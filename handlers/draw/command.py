"""/draw: organisers pick the format, and put off, make, repeat or take back the draw."""

import secrets
from datetime import timedelta
from functools import partial

from pydantic import ValidationError

from handlers.app.jobs import BackUp
from handlers.app.transaction import Transaction
from handlers.chat.dialogues import MAX_REASON, Ask, Reply
from handlers.chat.menus import BEFORE_DRAW, DRAWN, InMenu
from handlers.chat.routes import ORGANISER, answer_to, bare, button, command
from handlers.chat.turn import Turn
from handlers.draw import apart, screens
from handlers.draw.buttons import (
    AskRedraw,
    AskTakeBack,
    DrawNow,
    MoreTime,
    RuleOnApart,
    ShowDraw,
    StartNow,
    TakeDrawBack,
)
from scheduling.formats import default_format, formats_apart
from scheduling.timetable import apply_settings, draw_as_planned, rearm, take_draw_back
from storage.outbox import Priority
from tournament import events
from tournament.formats.plan import Format, FormatKind
from tournament.progress import Phase
from tournament.refusal import Reason, Refusal
from tournament.rules import draw, tables
from tournament.text import tidy
from views import actions
from views.chat_reason import ChatReason
from views.question import BACK, YES, Question

_MAX_EXTRA_MINUTES = 60


def show_draw(turn: Turn) -> None:
    draw.check_play_has_not_begun(turn.tournament)
    turn.offer(screens.drawn_menu(turn.scene) if turn.tournament.draw else screens.preview(turn.scene))


def pick_format(turn: Turn, tap: actions.PickFormat) -> None:
    _check_not_drawn(turn)
    try:
        wanted = draw.asking_for(
            turn.tournament.settings, Format(tap.groups, tap.advance, tap.kind, tap.rounds)
        )
    except ValidationError:
        raise Refusal(ChatReason.STALE_BUTTON) from None
    picked = apply_settings(turn.tournament, wanted, turn.now)
    turn.apply(picked.then(partial(draw.note_pick, before=turn.tournament)))
    show_draw(turn)


def rule_on_apart(turn: Turn, tap: RuleOnApart) -> None:
    category = next((c for c in turn.tournament.settings.play_apart if apart.mark_of(c) == tap.mark), None)
    if category is None:
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.apply(draw.rule_on_playing_apart(turn.tournament, category, plays_apart=tap.plays_apart))
    show_draw(turn)


def more_time(turn: Turn, tap: MoreTime) -> None:
    old = turn.tournament.settings
    if not 0 < tap.minutes <= _MAX_EXTRA_MINUTES or tap.draw_stamp != screens.stamp_of(old.draw_at):
        raise Refusal(ChatReason.STALE_BUTTON)
    extended = draw.extend_check_in(
        turn.tournament, timedelta(minutes=tap.minutes), turn.now, bot_was_away=False
    )
    turn.apply(extended.then(rearm(old, turn.now)))
    show_draw(turn)


def draw_now(turn: Turn) -> None:
    _check_not_drawn(turn)
    draw.check_may_draw(turn.tournament)
    if turn.confirms(screens.confirm_draw(turn.scene)):
        turn.apply(draw_as_planned(turn.tournament, turn.transaction.snapshot.club, turn.now))
        _report_draw(turn)


def start_now(turn: Turn) -> None:
    if turn.tournament.phase is not Phase.DRAWN:
        raise Refusal(ChatReason.STALE_BUTTON)
    if turn.confirms(screens.drawn_menu(turn.scene)):
        turn.apply(tables.start_play(turn.tournament))
        turn.reply("draw-started")


def ask_take_back(turn: Turn) -> None:
    undrawn = take_draw_back(turn.tournament, "", turn.now).tournament
    turn.offer(screens.confirm_taking_back(turn.scene, undrawn))


def take_back(turn: Turn) -> None:
    change = take_draw_back(turn.tournament, secrets.token_hex(16), turn.now)
    if turn.confirms(screens.confirm_taking_back(turn.scene, change.tournament)):
        turn.apply(change)
        turn.reply("draw-taken-back-staff", when=turn.tournament.settings.draw_at)


def ask_reason(turn: Turn) -> None:
    _check_may_redraw(turn)
    turn.ask(Ask.REDRAW, Question(turn.scene.html("redraw-ask", limit=MAX_REASON)), {})


def answer_redraw(turn: Turn, reply: Reply) -> None:
    _check_may_redraw(turn)
    reason = reply.answers.get("reason") or tidy(reply.text)
    if reply.text == BACK or not 0 < len(reason) <= MAX_REASON:
        ask_reason(turn)
    elif turn.agrees(Ask.REDRAW, screens.confirm_redraw(turn.scene, reason), {"reason": reason}):
        wanted, apart = _chosen_format(turn, reply.text), formats_apart(turn.tournament, turn.now)
        club = turn.transaction.snapshot.club
        turn.apply(draw.redraw(turn.tournament, wanted, turn.now, reason, club=club, apart=apart))
        _report_draw(turn)


def _chosen_format(turn: Turn, option: str) -> Format:
    if option == YES:
        return default_format(turn.tournament, turn.now)
    groups, advance, *rest = option.split("/")[1:]
    kind, rounds = rest or (FormatKind.GROUPS, "0")  # stored format 1 gave only the two numbers
    return Format(int(groups), int(advance), FormatKind(kind), int(rounds))


def _report_draw(turn: Turn) -> None:
    if turn.tournament.phase is Phase.DRAWN:
        show_draw(turn)
    else:
        turn.reply("draw-started")


def _check_may_redraw(turn: Turn) -> None:
    draw.check_may_take_back(turn.tournament)
    draw.check_may_draw(turn.tournament)


def _check_not_drawn(turn: Turn) -> None:
    if turn.tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)


def back_up(event: events.Drawn, transaction: Transaction) -> None:
    if not transaction.is_trial:
        transaction.queue(None, BackUp("draw"), Priority.NOTICE)


ROUTES = [
    command("draw", ORGANISER, bare(show_draw), menu=InMenu(BEFORE_DRAW | DRAWN)),
    button(ShowDraw, ORGANISER, bare(show_draw)),
    button(actions.PickFormat, ORGANISER, pick_format),
    button(RuleOnApart, ORGANISER, rule_on_apart),
    button(MoreTime, ORGANISER, more_time),
    button(DrawNow, ORGANISER, bare(draw_now)),
    button(AskRedraw, ORGANISER, bare(ask_reason)),
    button(AskTakeBack, ORGANISER, bare(ask_take_back)),
    button(TakeDrawBack, ORGANISER, bare(take_back)),
    button(StartNow, ORGANISER, bare(start_now)),
    answer_to(Ask.REDRAW, ORGANISER, answer_redraw),
]
REACTIONS = {events.Drawn: back_up}
