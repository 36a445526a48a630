"""A sign-up sheet sent to the bot (6.1). Fetching and reading it is the sender's job."""

from datetime import datetime

from handlers.core.jobs import ReadSheet
from handlers.core.turn import Answers, Ask, Turn
from parsing.sheets import MAX_SHEET_BYTES, Sheet, SheetError
from parsing.sheets.limits import MEGABYTE
from storage.outbox import Priority
from tournament.change import Change
from tournament.details import is_same_name
from tournament.entry import Details
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from tournament.state import Tournament
from views.question import YES, Option, Question
from views.scene import Scene
from views.screen import lines, paragraphs

_WITH_LATE = "/late"
_ROWS_SHOWN = 15


def receive_sheet(turn: Turn, file_id: str, size: int) -> None:
    applications.check_may_import(turn.tournament)
    if size > MAX_SHEET_BYTES:
        turn.reply("sheet-too-large", megabytes=MAX_SHEET_BYTES // MEGABYTE)
    else:
        turn.work.queue(turn.origin.chat_id, ReadSheet(file_id, "preview"), Priority.REPLY)


def answer_import(turn: Turn, text: str, answers: Answers) -> None:
    """The file is read again, so that no copy of its rows waits in the database."""
    if text not in (YES, _WITH_LATE):
        raise Refusal(Reason.NEEDS_BUTTON)
    job = ReadSheet(answers["file_id"], "import" if text == YES else "import_late_too")
    turn.work.queue(turn.origin.chat_id, job, Priority.REPLY)
    turn.reply("import-working")


def import_rows(tournament: Tournament, sheet: Sheet, now: datetime, *, with_late: bool) -> Change:
    rows = [row for row in sheet.rows if with_late or not row.late]
    return applications.import_guests(
        tournament, (Details(r.name, r.faculty, r.student_id) for r in rows), now
    )


def clashes(scene: Scene, sheet: Sheet) -> list[str]:
    """Rows that are left out because an entry under another name has their student ID."""
    holders = {entry.student_id: entry for entry in scene.tournament.entries.values() if entry.student_id}
    return [
        scene.label("import-clash", row=row.row, name=row.name, player=holder.number)
        for row in sheet.rows
        if row.student_id
        and (holder := holders.get(row.student_id))
        and not is_same_name(holder.name, row.name)
    ]


def sheet_was_read(turn: Turn, job: ReadSheet, sheet: Sheet | SheetError) -> None:
    scene, before = turn.scene, turn.tournament
    if isinstance(sheet, SheetError):
        problems = (f"• {scene.words.plain(problem.key, **problem.details)}" for problem in sheet.problems)
        turn.show(lines(scene.say("import-refused"), *problems))
        return
    change = import_rows(before, sheet, turn.now, with_late=job.purpose == "import_late_too")
    new = [entry for number, entry in change.tournament.entries.items() if number not in before.entries]
    if job.purpose != "preview":
        turn.apply(change)
        turn.reply("import-done", count=len(new), waiting=sum(not entry.is_accepted for entry in new))
        return
    late = [scene.label("import-late-row", row=row.row, name=row.name) for row in sheet.rows if row.late]
    text = paragraphs(
        lines(
            scene.say("import-preview", count=len(new), known=len(sheet.rows) - len(late) - len(new)),
            *_first_of([f"{entry.name} · {entry.faculty}" for entry in new]),
        ),
        lines(scene.say("import-late", count=len(late)), *_first_of(late)) if late else None,
        lines(*_first_of(clashes(scene, sheet))),
    )
    options = [[Option(scene.label("button-import"), YES, "success")]] if new else []
    options += [[Option(scene.label("button-import-late"), _WITH_LATE)]] if late else []
    if options:
        turn.ask(Ask.IMPORT, Question(text, options), {"file_id": job.file_id})
    else:
        turn.show(text)


def _first_of(rows: list[str]) -> list[str]:
    return [f"• {row}" for row in rows[:_ROWS_SHOWN]] + ["…"] * (len(rows) > _ROWS_SHOWN)
