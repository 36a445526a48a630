"""/privacy and /forgetme: what is stored about a person, and erasing it."""

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup, escape

from handlers.app import boards
from handlers.app.invitations import refuse_if_last_organiser, set_role
from handlers.app.notice import saying
from handlers.app.transaction import Transaction
from handlers.chat.menus import BETWEEN_TOURNAMENTS, InMenu
from handlers.chat.routes import ANYONE, ORGANISER, bare, button, command
from handlers.chat.turn import Turn
from storage import erasure
from storage.snapshot import Role
from tournament.club.regular import Regular
from tournament.club.regulars import entries_by_regular
from tournament.entry import Leaving, Player, placeholder_name
from tournament.match import PersonId
from tournament.rules import applications, attendance
from tournament.settings import Settings
from views import actions
from views.actions import Confirmation
from views.chat.withdrawal import leaver_notes, seat_note
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import lines, paragraphs

_SHORTEST_TRACE = 5  # a name as short as "Al" would be found inside other words, and in tags such as <code>


class ForgetMe(Confirmation, code="forget_me"): ...


def show_privacy(turn: Turn) -> None:
    tournament = turn.transaction.snapshot.tournament
    default = Settings.model_fields["keep_student_ids_days"].default
    scene, days = turn.scene, tournament.settings.keep_student_ids_days if tournament else default
    in_a_club = lines(
        scene.html("privacy-regulars") if scene.club.stages else None,
        scene.html("privacy-fee") if tournament and tournament.settings.fee else None,
    )
    turn.show(paragraphs(scene.html("privacy", days=days), in_a_club))


def forget(turn: Turn) -> None:
    transaction, telegram_id, tournament = (
        turn.transaction,
        turn.origin.telegram_id,
        turn.transaction.snapshot.tournament,
    )
    entry = turn.entry if tournament and not tournament.is_over else None
    player = entry.number if entry and entry.is_active else None
    refuse_if_last_organiser(transaction, telegram_id)
    has_asked_already = entry and entry.leaving is Leaving.ERASE
    if not (has_asked_already or turn.confirms(confirm_erasure(turn.scene, player, telegram_id))):
        return
    set_role(transaction, telegram_id, Role.ANYONE)
    if player and not has_asked_already:
        turn.apply(attendance.ask_to_leave(turn.tournament, player, Leaving.ERASE, turn.now))
    if player and turn.tournament.entries[player].is_active:
        turn.reply("forget-after-the-end" if turn.tournament.is_ending else "forget-passed-on")
    else:
        turn.reply("forgotten")
        erase(transaction, telegram_id)


def erase(transaction: Transaction, telegram_id: int) -> None:
    """Erases a person, and their traces in texts. They must hold no role, and have no match left to play."""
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
    _erase_traces(transaction, traces)
    boards.mark_past(transaction)
    if regular := transaction.snapshot.club.regular_of_account(telegram_id):
        erase_regular(transaction, regular, transaction.person(telegram_id).id)
    snapshot = transaction.snapshot
    transaction.update(
        people={key: person for key, person in snapshot.people.items() if key != telegram_id},
        invitations={
            key: link for key, link in snapshot.invitations.items() if link.issued_by != telegram_id
        },
    )


def erase_regular(transaction: Transaction, regular: Regular, actor: PersonId) -> None:
    """Erases a regular and all their entries. Their places stay under a number, as others' rest on them."""
    for stage in transaction.snapshot.club.stages.values():
        for player in (player for player, entered in stage.entrants.items() if entered == regular.id):
            assert stage.tournament_id
            tournament = transaction.tournament
            if stage.tournament_id == tournament.id and not tournament.entries[player].is_erased:
                transaction.apply(applications.forget(tournament, player), actor)
            transaction.unit.erase(erasure.of_entry(stage.tournament_id, player))
    boards.mark_past(transaction)
    erased = Regular.erased(regular.id)
    transaction.update(club=transaction.snapshot.club.with_regulars(erased))
    if person := transaction.snapshot.people.get(regular.telegram_id or 0):
        transaction.save(replace(person, entered_as=None))
    others = [other.name for other in transaction.snapshot.club.known]
    names = (name for name in (regular.name, *regular.former_names) if not any(name in o for o in others))
    _erase_traces(transaction, dict.fromkeys(names, erased.name))


def _erase_traces(transaction: Transaction, placeholders: Mapping[str | None, str]) -> None:
    for trace, placeholder in placeholders.items():
        for form in {trace, str(escape(trace))} if trace and len(trace) >= _SHORTEST_TRACE else ():
            transaction.unit.erase(erasure.of_text(form, placeholder))


def erase_those_who_waited(transaction: Transaction) -> None:
    """Erases those who could not leave when they asked for it, once they have left or it is over."""
    tournament = transaction.tournament
    for entry in tournament.entries.values():
        if (
            entry.leaving is Leaving.ERASE
            and entry.telegram_id
            and (tournament.is_over or not entry.is_active)
        ):
            transaction.tell(entry.telegram_id, saying("forgotten"))
            erase(transaction, entry.telegram_id)


def confirm_erasure(scene: Scene, player: Player | None, telegram_id: int) -> Preview:
    """Asks whether to erase, and says what that does. `player` is given for someone still taking part."""
    text = lines(
        scene.html("forget-confirm"),
        _what_of_the_regular(scene, telegram_id),
        _what_of_the_play(scene, player) if player else None,
    )
    text = paragraphs(text, scene.html("forget-stays"))
    forget = scene.button_for("button-forget", ForgetMe(), "danger")
    return yes_or_no(text, forget, scene.button_for("button-cancel", actions.Decline()))


def _what_of_the_play(scene: Scene, player: Player) -> Markup:
    if not scene.tournament.is_drawn(player):
        return scene.html("forget-effect-before")
    if scene.tournament.is_ending:
        return scene.html("forget-after-the-end")
    seat = seat_note(scene, player)
    effect = scene.division_of(player).html("forget-effect-qualified" if seat else "forget-effect-playing")
    return lines(effect, seat, leaver_notes(scene, player))


def _what_of_the_regular(scene: Scene, telegram_id: int) -> Markup | None:
    """Says whether the club's regular goes too. One whom this account has only named is not its to erase."""
    if scene.club.regular_of_account(telegram_id):
        return scene.html("forget-effect-regular")
    entries = entries_by_regular(scene.club, scene.current) if scene.current else {}
    named = next((regular for regular, entry in entries.items() if entry.telegram_id == telegram_id), None)
    return scene.html("forget-spares-regular", regular=named) if named else None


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
