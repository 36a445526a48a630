"""What is stored about a person, and their right to have it removed."""

from markupsafe import escape

from handlers.core.invitations import set_role
from handlers.core.turn import Turn
from storage import erasure
from storage.snapshot import Role
from tournament.rules import applications, attendance
from tournament.settings import Settings
from views.actions import Action
from views.screen import Screen


def show_privacy(turn: Turn) -> None:
    tournament = turn.work.snapshot.tournament
    default = Settings.model_fields["keep_student_ids_days"].default
    turn.reply("privacy", days=tournament.settings.keep_student_ids_days if tournament else default)


def ask_to_forget(turn: Turn) -> None:
    scene = turn.scene
    keys = [
        scene.key("button-forget", Action.FORGET_ME, style="success"),
        scene.key("button-cancel", Action.CANCEL),
    ]
    turn.show(Screen(scene.say("forget-confirm"), [keys]))


def forget(turn: Turn) -> None:
    work, telegram_id = turn.work, turn.origin.telegram_id
    set_role(work, telegram_id, Role.ANYONE)
    entry = turn.entry if work.snapshot.tournament else None
    traces = {turn.me.name: "…"}
    if entry:
        if entry.is_active and not turn.tournament.is_over:
            turn.apply(attendance.withdraw(turn.tournament, entry.number, turn.now))
        others = (other for other in turn.tournament.entries.values() if other.number != entry.number)
        if not any(entry.name in other.name for other in others):  # else theirs would be hit too
            traces[entry.name] = applications.placeholder_name(entry.number)
        traces[entry.student_id] = "…"
        turn.apply(applications.forget(turn.tournament, entry.number))
    work.unit.erase(
        erasure.of_person(telegram_id, entry.name if entry else None, entry.student_id if entry else None)
    )
    for trace, placeholder in traces.items():
        # Something as short as "Al" would be found inside other words and in markup.
        for form in {trace, str(escape(trace))} if trace and len(trace) > len("code") else ():
            work.unit.erase(erasure.of_text(form, placeholder))
    turn.reply("forgotten")
    snapshot = work.snapshot
    work.update(
        people={key: person for key, person in snapshot.people.items() if key != telegram_id},
        invitations={
            key: link for key, link in snapshot.invitations.items() if link.issued_by != telegram_id
        },
    )
