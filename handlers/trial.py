"""A trial: a tiny tournament that starts at once, to see every kind of call work on the real Telegram."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from markupsafe import Markup

from handlers.app import boards, invitations
from handlers.app.creating import check_none_is_under_way, create
from handlers.app.jobs import ReportTrial, SendDocument, WatchCalls
from handlers.app.transaction import Transaction
from handlers.chat.routes import ORGANISER, REFEREE, bare, button
from handlers.chat.turn import Turn
from storage import erasure
from storage.outbox import Priority
from storage.snapshot import Board, Role
from tournament import events
from tournament.details import Details, clean_name
from tournament.formats.plan import Format
from tournament.refusal import Refusal
from tournament.rules import applications, attendance, draw, tables
from tournament.settings import Settings
from views import actions
from views.actions import Action
from views.boards.group_boards import DESK
from views.chat_reason import ChatReason
from views.documents import DocumentKind
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Screen, lines, paragraphs

_GUESTS = 3
_TABLES = 2


class JoinTrial(Action, code="join_trial"): ...


class EndTrial(Action, code="end_trial"): ...


class CallKind(StrEnum):
    SEND = auto()
    EDIT = auto()
    PIN = auto()
    DELETE = auto()
    BUTTONS = auto()
    MENUS = auto()
    PICTURE = auto()
    DOCUMENT = auto()
    DOWNLOAD = auto()


@dataclass(frozen=True, slots=True)
class CallOutcome:
    """How the calls of one kind have fared."""

    has_worked: bool = False
    was_limited: bool = False
    refusal: str | None = None  # in Telegram's words
    is_not_served: bool = False  # of a download


def start(turn: Turn) -> None:
    check_none_is_under_way(turn)
    if not turn.confirms(confirm_trial(turn.scene)):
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
    turn.show(under_way(turn.scene))
    if old_desk := boards.desk_of(transaction.snapshot, me):
        boards.retire(transaction, old_desk)
    boards.mark(transaction, Board(me, DESK))
    invitations.refresh_menu(transaction, me)
    for person in transaction.snapshot.staff():
        if person.telegram_id != me and person.language and person.is_reachable:
            transaction.tell(person.telegram_id, invitation)


def end(turn: Turn) -> None:
    if not turn.transaction.is_trial:
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.reply("trial-ending")
    wrap_up(turn.transaction, turn.origin.telegram_id)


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


def join_trial(turn: Turn) -> None:
    if not turn.transaction.is_trial:
        raise Refusal(ChatReason.STALE_BUTTON)
    enter_in_trial(turn)
    turn.reply("trial-joined")


def enter_in_trial(turn: Turn) -> None:
    """Enters the person in the trial under their Telegram name, so that nobody fills in a form."""
    applications.check_may_claim(turn.tournament, turn.origin.telegram_id)
    name = clean_name(turn.origin.name) or turn.scene.label("signer-unknown")
    added = attendance.add_guest(
        turn.tournament, Details(name, next(iter(turn.tournament.settings.faculties), "")), turn.now
    )
    player = turn.tournament.next_number
    turn.apply(added.then(lambda entered: applications.link(entered, player, turn.origin.telegram_id)))


def wrap_up(transaction: Transaction, telegram_id: int) -> None:
    """Tries the last kinds of Telegram call, and queues the report after them, so that it covers them."""
    if desk := boards.desk_of(transaction.snapshot, telegram_id):
        boards.retire(transaction, desk)
    documents = (
        [DocumentKind.BRACKET]
        if transaction.tournament.podium
        else [DocumentKind.BRACKET, DocumentKind.PROTOCOL_PDF]
    )
    for kind in documents:
        transaction.queue(
            telegram_id, SendDocument(transaction.tournament.id, kind), Priority.BOARD, f"trial:{kind}"
        )
    transaction.queue(telegram_id, ReportTrial(), Priority.BROADCAST, "trial:report")


def wrap_up_for_host(event: events.Event, transaction: Transaction) -> None:
    if not transaction.is_trial:
        return
    organisers = transaction.snapshot.staff(Role.ORGANISER)
    host = next((p for p in organisers if p.id == transaction.snapshot.deployment.trial_host), organisers[0])
    wrap_up(transaction, host.telegram_id)


def conclude(transaction: Transaction, chat_id: int, outcomes: Mapping[CallKind, CallOutcome]) -> None:
    if transaction.is_trial:
        transaction.tell(chat_id, lambda scene: report(scene, outcomes))
        discard(transaction)


def discard(transaction: Transaction) -> None:
    """Erases the trial. The tournament before it, if there was one, is then the current one again."""
    snapshot, trial = transaction.snapshot, transaction.tournament
    for board in snapshot.boards.values():
        if board.name == DESK or board.chat_id == trial.settings.chat:
            boards.retire(transaction, board, is_void=True)
        elif board.chat_id < 0:
            boards.mark(transaction, board)  # someone on it may have been erased meanwhile
    for person in snapshot.staff():
        transaction.save(replace(person, dialogue=None, offers=(), last_entry=None))
    transaction.unit.erase(erasure.of_tournament(trial.id))
    transaction.update(
        tournament=None,  # an erasure makes the store read all afresh
        invitations={key: link for key, link in snapshot.invitations.items() if not link.guest},
        deployment=replace(snapshot.deployment, trial_host=None),
    )


def confirm_trial(scene: Scene) -> Preview:
    start = scene.button_for("button-start-trial", actions.StartTrial(), "success")
    return yes_or_no(scene.html("trial-confirm"), start, scene.button_for("button-cancel", actions.Decline()))


def under_way(scene: Scene) -> Screen:
    return Screen(scene.html("trial-under-way"), [[scene.button_for("button-end-trial", EndTrial())]])


def invitation(scene: Scene) -> Screen:
    return Screen(scene.html("trial-invitation"), [[scene.button_for("button-join-trial", JoinTrial())]])


def report(scene: Scene, outcomes: Mapping[CallKind, CallOutcome]) -> Markup:
    def line(kind: CallKind) -> Markup:
        what = scene.label(f"trial-call-{kind}")
        match outcomes.get(kind):
            case None:
                return scene.html("trial-not-tried", what=what)
            case CallOutcome(is_not_served=True):
                return scene.html("trial-not-served", what=what)
            case CallOutcome(refusal=str(why)):
                return scene.html("trial-refused", what=what, why=why)
            case CallOutcome(was_limited=True, has_worked=has_worked):
                return scene.html("trial-slowed" if has_worked else "trial-limited", what=what)
            case _:
                return scene.html("trial-worked", what=what)

    return paragraphs(lines(scene.html("trial-report"), *map(line, CallKind)), scene.html("trial-gone"))


ROUTES = [
    button(actions.StartTrial, ORGANISER, bare(start)),
    button(EndTrial, ORGANISER, bare(end)),
    button(JoinTrial, REFEREE, bare(join_trial)),
]
REACTIONS = {events.Finished: wrap_up_for_host, events.Cancelled: wrap_up_for_host}
