"""A sign-up sheet sent to the bot (6.1).

Fetching and reading it is the sender's job. It is read again for each step, so that no copy of its rows
waits in the database.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup
from pydantic import ValidationError

from handlers.app.jobs import ReadSheet, SendList
from handlers.app.transaction import Transaction
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import ORGANISER, answer_to
from handlers.chat.turn import Origin, PreviewAnswer, Turn
from handlers.sheet_import import rows
from parsing.faculties import faculty_meant, likeliest_first
from parsing.sheets import MAX_SHEET_BYTES, Sheet, SheetError
from parsing.sheets.limits import MEGABYTE
from parsing.sheets.problems import excerpt
from storage.outbox import Priority
from tournament.rules.importing import Import, RowFate, check_may_import
from views.chat import gaps
from views.question import NONE, YES, Option, Question
from views.screen import Screen, in_rows, lines, paragraphs
from views.setting_errors import error_words

_WITH_LATE = "/late"
_AS_WRITTEN = "/as-written"
_ROWS_SHOWN = 15


class Upload(NamedTuple):
    file_id: str
    size: int


def receive_sheet(turn: Turn, upload: Upload) -> None:
    check_may_import(turn.tournament)
    if upload.size > MAX_SHEET_BYTES:
        turn.reply("sheet-too-large", megabytes=MAX_SHEET_BYTES // MEGABYTE)
    else:
        _read(turn, ReadSheet(upload.file_id, "preview"))


def answer_faculty(turn: Turn, reply: Reply) -> None:
    check_may_import(turn.tournament)
    written, file_id = reply.answers["written"], reply.answers["file_id"]
    meant = {NONE: "", _AS_WRITTEN: written}.get(
        reply.text, faculty_meant(reply.text, turn.tournament.settings)
    )
    if meant is None:
        _ask_faculty(turn, file_id, written, turn.scene.html("hint-faculty"))
        return
    try:
        turn.apply(rows.remember_faculties(turn.tournament, {written: meant}, turn.now))
    except ValidationError as error:
        _ask_faculty(turn, file_id, written, error_words(turn.scene, error.errors()[0]))
        return
    turn.reply(
        "import-faculty-noted", query=excerpt(written), faculty=meant or turn.scene.label("button-no-faculty")
    )
    _read(turn, ReadSheet(file_id, "preview"))


def answer_import(turn: Turn, reply: Reply) -> None:
    check_may_import(turn.tournament)
    confirmed = turn.preview_answer.digests if turn.preview_answer else frozenset()
    _read(
        turn,
        ReadSheet(reply.answers["file_id"], "import" if reply.text == YES else "import_late_too", confirmed),
    )
    turn.reply("import-working")


def sheet_was_read(transaction: Transaction, chat_id: int, job: ReadSheet, sheet: Sheet | SheetError) -> None:
    """Goes on with the organiser's turn, now that the file has come from Telegram."""
    turn = Turn(transaction, Origin(chat_id, chat_id, transaction.now))
    with turn.answering_refusals():
        _answer_sheet(turn, job, sheet)


def _answer_sheet(turn: Turn, job: ReadSheet, sheet: Sheet | SheetError) -> None:
    check_may_import(turn.tournament)
    scene = turn.scene
    if isinstance(sheet, SheetError):
        problems = [scene.label(problem.key, **problem.details) for problem in sheet.problems]
        turn.show(lines(scene.html("import-refused"), _listed(turn, problems)))
        _send_if_many(turn, problems)
    elif unknown := rows.unknown_faculties(sheet, turn.tournament.settings):
        _ask_faculty(turn, job.file_id, unknown[0])
    else:
        if job.purpose != "preview":
            turn.preview_answer = PreviewAnswer(was_unanswered=True, digests=job.confirmed)
        _preview_or_import(turn, job, sheet)


def _preview_or_import(turn: Turn, job: ReadSheet, sheet: Sheet) -> None:
    scene, plan = turn.scene, rows.plan_import(turn.tournament, sheet, turn.now, with_late=False)
    remarks, question = rows.remarks(scene, sheet, plan), _question(turn, sheet, plan)
    if not question.options:
        turn.show(Markup(question.text))
    elif turn.agrees(Ask.IMPORT, question, {"file_id": job.file_id}):
        with_late = job.purpose == "import_late_too"
        _import(turn, rows.plan_import(turn.tournament, sheet, turn.now, with_late=with_late))
        return
    _send_if_many(turn, remarks)


def _question(turn: Turn, sheet: Sheet, plan: Import) -> Question:
    scene, after = turn.scene, replace(turn.scene, current=plan.change.tournament)
    new = [after.with_faculty(after.name(player), player) for player in plan.players(RowFate.NEW)]
    text = paragraphs(
        lines(*rows.summary(scene, sheet, plan)),
        lines(
            scene.html("import-new"),
            *(f"• {name}" for name in new[:_ROWS_SHOWN]),
            "…" * (len(new) > _ROWS_SHOWN),
        )
        if new
        else None,
        _listed(turn, rows.remarks(scene, sheet, plan)),
    )
    has_late = any(verdict.fate is RowFate.LATE for verdict in plan.verdicts)
    options = [[Option(scene.label("button-import"), YES, "success")]] if plan.change.events else []
    options += [[Option(scene.label("button-import-late"), _WITH_LATE)]] if has_late else []
    return Question(text, options)


def _import(turn: Turn, plan: Import) -> None:
    turn.apply(plan.change)
    scene, new = turn.scene, [turn.tournament.entries[player] for player in plan.players(RowFate.NEW)]
    updated = len(plan.players(RowFate.UPDATED))
    text = lines(
        scene.html("import-done", count=len(new), waiting=sum(not entry.is_accepted for entry in new)),
        scene.html("import-count-updated", count=updated) if updated else None,
        gaps.warning(scene),
    )
    turn.show(Screen(text, gaps.keys(scene)))


def _ask_faculty(turn: Turn, file_id: str, written: str, hint: str | None = None) -> None:
    scene = turn.scene
    faculties = (Option(name, name) for name in likeliest_first(written, turn.tournament.settings.faculties))
    others = [
        Option(scene.label("button-new-faculty"), _AS_WRITTEN),
        Option(scene.label("button-no-faculty"), NONE),
    ]
    text = paragraphs(hint, scene.html("import-ask-faculty", query=excerpt(written)))
    turn.ask(
        Ask.SHEET_FACULTY,
        Question(text, [*in_rows(faculties, 3), others]),
        {"file_id": file_id, "written": written},
    )


def _read(turn: Turn, job: ReadSheet) -> None:
    turn.transaction.queue(turn.origin.chat_id, job, Priority.REPLY)


def _listed(turn: Turn, remarks: Sequence[str]) -> Markup:
    more = turn.scene.html("import-see-file", count=len(remarks)) if len(remarks) > _ROWS_SHOWN else None
    return lines(*(f"• {remark}" for remark in remarks[:_ROWS_SHOWN]), more)


def _send_if_many(turn: Turn, remarks: Sequence[str]) -> None:
    if len(remarks) > _ROWS_SHOWN:
        job = SendList(Screen("\r\n".join(remarks)), f"{turn.scene.label('import-file-name')}.txt")
        turn.transaction.queue(turn.origin.chat_id, job, Priority.REPLY)


ROUTES = [
    answer_to(Ask.SHEET_FACULTY, ORGANISER, answer_faculty),
    answer_to(Ask.IMPORT, ORGANISER, answer_import),
]
