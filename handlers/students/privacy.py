"""What is stored about a person, and their right to have it removed."""

from handlers.app.erasing import erase
from handlers.app.invitations import set_role
from handlers.chat.routes import ANYONE, bare, button, command
from handlers.chat.turn import Turn
from storage.snapshot import Role
from tournament.entry import Leaving
from tournament.rules import attendance
from tournament.settings import Settings
from views import actions
from views.chat.attendance import confirm_erasure


def show_privacy(turn: Turn) -> None:
    tournament = turn.transaction.snapshot.tournament
    default = Settings.model_fields["keep_student_ids_days"].default
    turn.reply("privacy", days=tournament.settings.keep_student_ids_days if tournament else default)


def forget(turn: Turn) -> None:
    transaction, telegram_id, tournament = (
        turn.transaction,
        turn.origin.telegram_id,
        turn.transaction.snapshot.tournament,
    )
    entry = turn.entry if tournament and not tournament.is_over else None
    player = entry.number if entry and entry.is_active else None
    if not turn.confirms(confirm_erasure(turn.scene, player)):
        return
    set_role(transaction, telegram_id, Role.ANYONE)
    if player:
        turn.apply(attendance.ask_to_leave(turn.tournament, player, Leaving.ERASE, turn.now))
    if player and turn.tournament.entries[player].is_active:
        turn.reply("forget-passed-on")
    else:
        turn.reply("forgotten")
        erase(transaction, telegram_id)


ROUTES = [
    command("privacy", ANYONE, bare(show_privacy), in_groups=True),
    command("forgetme", ANYONE, bare(forget)),
    button(actions.ForgetMe, ANYONE, bare(forget)),
]
