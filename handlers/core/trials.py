"""The end of a trial: the last kinds of call are tried, the host gets the report, and all of it is erased."""

from collections.abc import Mapping
from dataclasses import replace

from handlers.core import boards
from handlers.core.jobs import ReportTrial, SendDocument
from handlers.core.work import Work
from storage import erasure
from storage.outbox import Priority
from storage.snapshot import Role
from views.boards import DESK
from views.chat.trial import CallKind, report
from views.documents import Kind


def wrap_up(work: Work, telegram_id: int) -> None:
    """The report is queued last, so it follows these calls."""
    if desk := boards.desk_of(work.snapshot, telegram_id):
        boards.retire(work, desk)
    documents = [Kind.BRACKET] if work.tournament.podium else [Kind.BRACKET, Kind.PROTOCOL_PDF]
    for kind in documents:
        work.queue(telegram_id, SendDocument(work.tournament.id, kind), Priority.BOARD, f"trial:{kind}")
    work.queue(telegram_id, ReportTrial(), Priority.BROADCAST, "trial:report")


def wrap_up_for_host(work: Work) -> None:
    organisers = work.snapshot.staff(Role.ORGANISER)
    host = next((p for p in organisers if p.id == work.snapshot.deployment.trial_host), organisers[0])
    wrap_up(work, host.telegram_id)


def conclude(work: Work, chat_id: int, refusals: Mapping[CallKind, str | None]) -> None:
    if work.is_trial:
        work.tell(chat_id, lambda scene: report(scene, refusals))
        discard(work)


def discard(work: Work) -> None:
    """The tournament before it, if there was one, is the current one again."""
    snapshot, trial = work.snapshot, work.tournament
    for board in snapshot.boards.values():
        if board.name == DESK or board.chat_id == trial.settings.chat:
            boards.retire(work, board, is_void=True)
    for person in snapshot.staff():
        work.save(replace(person, dialogue=None, offers=(), last_entry=None))
    work.unit.erase(erasure.of_tournament(trial.id))
    work.update(
        tournament=None,  # an erasure makes the store read all afresh
        invitations={key: link for key, link in snapshot.invitations.items() if not link.guest},
        deployment=replace(snapshot.deployment, trial_host=None),
    )
