"""A trial: a tiny tournament that starts at once, to see every kind of call work on the real Telegram."""

from dataclasses import replace

from handlers.app import boards, invitations, trials
from handlers.app.jobs import WatchCalls
from handlers.chat.routes import ORGANISER, bare, button
from handlers.chat.turn import Turn
from handlers.organisers.new_tournament import check_none_is_under_way, create
from handlers.referees.guests import enter_in_trial
from storage.outbox import Priority
from storage.snapshot import Board
from tournament.entry import Details
from tournament.formats.plan import Format
from tournament.refusal import Refusal
from tournament.rules import attendance, draw, tables
from tournament.settings import Settings
from views import actions
from views.boards import DESK
from views.chat import trial as screens
from views.chat_reason import ChatReason

_GUESTS = 3
_TABLES = 2


def start(turn: Turn) -> None:
    check_none_is_under_way(turn)
    if not turn.confirms(screens.confirm_trial(turn.scene)):
        return
    transaction, me = turn.transaction, turn.origin.telegram_id
    transaction.queue(None, WatchCalls(), Priority.CALL)
    transaction.update(deployment=replace(transaction.snapshot.deployment, trial_host=turn.me.id))
    create(transaction, _settings(turn), turn.me.id)
    for number in range(1, _GUESTS + 1):
        guest = Details(turn.scene.label("trial-guest", number=number), turn.tournament.settings.faculties[0])
        turn.apply(attendance.add_guest(turn.tournament, guest, turn.now))
    enter_in_trial(turn)
    turn.apply(draw.make_draw(turn.tournament, Format(1, 2), turn.now).then(tables.start_play))
    turn.show(screens.under_way(turn.scene))
    if old_desk := boards.desk_of(transaction.snapshot, me):
        boards.retire(transaction, old_desk)
    boards.mark(transaction, Board(me, DESK))
    invitations.refresh_menu(transaction, me)
    for person in transaction.snapshot.staff():
        if person.telegram_id != me and person.language and person.is_reachable:
            transaction.tell(person.telegram_id, screens.invitation)


def end(turn: Turn) -> None:
    if not turn.transaction.is_trial:
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.reply("trial-ending")
    trials.wrap_up(turn.transaction, turn.origin.telegram_id)


def _settings(turn: Turn) -> Settings:
    scene, now = turn.scene, turn.now.replace(microsecond=0)
    return Settings(
        name=scene.label("trial-name"),
        venue="Telegram",
        timezone=scene.zone.key,
        language=scene.words.language,
        applications_close=now,
        draw_at=now,
        starts_at=now,
        tables=_TABLES,
        faculties=(scene.label("trial-faculty"),),
    )


ROUTES = [button(actions.StartTrial, ORGANISER, bare(start)), button(actions.EndTrial, ORGANISER, bare(end))]
