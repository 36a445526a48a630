"""/shorten and /finish, and /resume after a finish."""

from handlers.chat.routes import ORGANISER, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from storage.snapshot import Role
from tournament.refusal import Refusal
from tournament.rules import ending, tables
from views import actions
from views.chat import ending as screens
from views.chat_reason import ChatReason


def finish(turn: Turn) -> None:
    change = ending.finish_now(turn.tournament, turn.now)
    if turn.confirms(screens.confirm_finish(turn.scene, change.tournament)):
        turn.apply(change)
        turn.reply("finish-done")


def resume(turn: Turn) -> None:
    """Ends a pause, which any referee may; or takes back /finish, which only an organiser may."""
    if not turn.tournament.progress.ended_early:
        turn.apply(tables.resume(turn.tournament, turn.now))
        turn.conclude(turn.scene.html("tables-resumed"))
    elif turn.role is Role.ORGANISER:
        take_finish_back(turn)
    else:
        raise Refusal(ChatReason.ORGANISERS_ONLY)


def take_finish_back(turn: Turn) -> None:
    change = ending.take_finish_back(turn.tournament, turn.now)
    if turn.confirms(screens.confirm_taking_finish_back(turn.scene)):
        turn.apply(change)
        turn.reply("tables-resumed")


ROUTES = [
    command("resume", REFEREE, bare(resume), in_groups=True),
    command("finish", ORGANISER, bare(finish)),
    button(actions.Resume, REFEREE, bare(resume), in_groups=True),
    button(actions.FinishNow, ORGANISER, bare(finish)),
    button(actions.TakeFinishBack, ORGANISER, bare(take_finish_back), in_groups=True),
]
