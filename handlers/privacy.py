"""/privacy and /forgetme: what is stored about a person, and erasing it."""

from markupsafe import escape

from handlers.app.invitations import set_role
from handlers.app.notice import saying
from handlers.app.transaction import Transaction
from handlers.chat.menus import BETWEEN_TOURNAMENTS, InMenu
from handlers.chat.routes import ANYONE, ORGANISER, bare, button, command
from handlers.chat.turn import Turn
from storage import erasure
from storage.snapshot import Role
from tournament.entry import Leaving, Player, placeholder_name
from tournament.rules import applications, attendance
from tournament.settings import Settings
from views import actions
from views.actions import Confirmation
from views.chat.withdrawal import mid_set_note
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import lines

_SHORTEST_TRACE = 5  # a name as short as "Al" would be found inside other words, and in tags such as <code>


class ForgetMe(Confirmation, code="forget_me"): ...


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


def erase(transaction: Transaction, telegram_id: int) -> None:
    """For someone who holds no role, and has no match left to play."""
    tournament = transaction.snapshot.tournament
    entry = tournament.entry_of_account(telegram_id) if tournament else None
    traces = {transaction.person(telegram_id).name: "…"}
    if tournament and entry:
        others = (other for other in tournament.entries.values() if other.number != entry.number)
        if not any(entry.name in other.name for other in others):  # else theirs would be hit too
            traces[entry.name] = placeholder_name(entry.number)
        traces[entry.student_id] = "…"
        transaction.apply(applications.forget(tournament, entry.number), transaction.person(telegram_id).id)
    transaction.unit.erase(
        erasure.of_person(telegram_id, entry.name if entry else None, entry.student_id if entry else None)
    )
    for trace, placeholder in traces.items():
        for form in {trace, str(escape(trace))} if trace and len(trace) >= _SHORTEST_TRACE else ():
            transaction.unit.erase(erasure.of_text(form, placeholder))
    snapshot = transaction.snapshot
    transaction.update(
        people={key: person for key, person in snapshot.people.items() if key != telegram_id},
        invitations={
            key: link for key, link in snapshot.invitations.items() if link.issued_by != telegram_id
        },
    )


def erase_those_who_waited(transaction: Transaction) -> None:
    """They asked in mid-set, and their match is off its table by now."""
    for entry in transaction.tournament.entries.values():
        if (
            entry.leaving is Leaving.ERASE
            and entry.telegram_id
            and not transaction.tournament.running_match_of(entry.number)
        ):
            transaction.tell(entry.telegram_id, saying("forgotten"))
            erase(transaction, entry.telegram_id)


def confirm_erasure(scene: Scene, player: Player | None) -> Preview:
    """`player` is given for someone who is still taking part."""
    effect = (
        "forget-effect-playing" if player and scene.tournament.is_drawn(player) else "forget-effect-before"
    )
    text = lines(
        scene.html("forget-confirm"),
        scene.html(effect) if player else None,
        mid_set_note(scene, player) if player else None,
    )
    forget = scene.button_for("button-forget", ForgetMe(), "danger")
    return yes_or_no(text, forget, scene.button_for("button-cancel", actions.Decline()))


ROUTES = [
    command(
        "privacy",
        ANYONE,
        bare(show_privacy),
        in_groups=True,
        menu=InMenu(BETWEEN_TOURNAMENTS, up_to=ORGANISER),
    ),
    command("forgetme", ANYONE, bare(forget)),
    button(ForgetMe, ANYONE, bare(forget)),
]
