"""A sign-up sheet sent to the bot (6.1): its questions, one at a time, and then the preview.

Fetching and reading the file is a job. It is done again for each step, so that the sheet is never stored.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup
from pydantic import ValidationError

from handlers.app.jobs import ReadSheet, SendList
from handlers.app.transaction import Transaction
from handlers.chat.dialogues import Answers, Ask, Reply
from handlers.chat.routes import ORGANISER, answer_to
from handlers.chat.turn import Origin, PreviewAnswer, Turn
from handlers.sheet_import import choices, questions, report
from handlers.sheet_import.rows import responses
from parsing.sheets import MAX_SHEET_BYTES, Sheet, SheetError
from parsing.sheets.limits import MEGABYTE
from parsing.sheets.problems import excerpt
from storage.outbox import Priority
from tournament.details import FACULTY, Detail
from tournament.rules import importing
from tournament.rules.importing import Import, RowFate, check_may_import
from tournament.sheet_rows import Decision, Response, RowAnswer
from views.chat import gaps
from views.question import BACK, NONE, YES
from views.screen import Screen, lines
from views.setting_errors import error_words

_DECISIONS = {f"/{decision}": decision for decision in Decision}
_ROW_NUMBERS = re.compile(r"\d{1,6}(?:[ ,;]+\d{1,6})*")


class Upload(NamedTuple):
    file_id: str
    size: int


def receive_sheet(turn: Turn, upload: Upload) -> None:
    if upload.size > MAX_SHEET_BYTES:
        check_may_import(turn.tournament)
        turn.reply("sheet-too-large", megabytes=MAX_SHEET_BYTES // MEGABYTE)
    else:
        _read(turn, ReadSheet(upload.file_id, "preview"))


def answer_choice(turn: Turn, reply: Reply) -> None:
    scene, answers = turn.scene, reply.answers
    detail, written = Detail(answers.get("detail", FACULTY)), answers["written"]
    typed = choices.meant(detail, reply.text, turn.tournament.settings)
    meant = {NONE: "", questions.AS_WRITTEN: written}.get(reply.text, typed)
    if meant is None:
        _ask_choice(turn, answers, detail, scene.html(f"hint-{detail}"))
        return
    try:
        turn.apply(choices.remember(turn.tournament, detail, {written: meant}, turn.now))
    except ValidationError as error:
        _ask_choice(turn, answers, detail, error_words(scene, error.errors()[0]))
        return
    turn.reply("import-noted", query=excerpt(written), meant=meant or scene.label(f"button-no-{detail}"))
    _read(turn, ReadSheet(answers["file_id"], "preview"))


def answer_doubt(turn: Turn, reply: Reply) -> None:
    answers = reply.answers
    if decision := _DECISIONS.get(reply.text):
        answer = RowAnswer(answers["mark"], answers["others"][decision], decision)
        turn.apply(importing.answer_rows(turn.tournament, answer))
        turn.reply(f"import-decided-{decision}", row=answers["row"])
    _read(turn, ReadSheet(answers["file_id"], "preview"))


def answer_rows(turn: Turn, reply: Reply) -> None:
    file_id = reply.answers["file_id"]
    if reply.text == BACK:
        _read(turn, ReadSheet(file_id, "preview"))
    elif _ROW_NUMBERS.fullmatch(reply.text.strip()):
        _read(turn, ReadSheet(file_id, "toggle_rows", rows=tuple(map(int, re.findall(r"\d+", reply.text)))))
    else:
        _read(turn, ReadSheet(file_id, "list_rows"))
    turn.reply("import-working")


def answer_preview(turn: Turn, reply: Reply) -> None:
    file_id = reply.answers["file_id"]
    if reply.text == questions.LIST_ROWS:
        _read(turn, ReadSheet(file_id, "list_rows"))
    elif reply.text == questions.FORGET_ANSWERS:
        _read(turn, ReadSheet(file_id, "forget_answers"))
    else:
        confirmed = turn.preview_answer.digests if turn.preview_answer else frozenset()
        _read(turn, ReadSheet(file_id, "import" if reply.text == YES else "import_late_too", confirmed))
    turn.reply("import-working")


def sheet_was_read(transaction: Transaction, chat_id: int, job: ReadSheet, sheet: Sheet | SheetError) -> None:
    """Goes on with the organiser's turn, now that the file has come from Telegram."""
    turn = Turn(transaction, Origin(chat_id, chat_id, transaction.now))
    with turn.answering_refusals():
        check_may_import(turn.tournament)
        if isinstance(sheet, SheetError):
            _refuse(turn, sheet)
        else:
            _go_on(turn, job, sheet)


def _refuse(turn: Turn, error: SheetError) -> None:
    problems = [turn.scene.label(problem.key, **problem.details) for problem in error.problems]
    turn.show(lines(turn.scene.html("import-refused"), questions.listed(turn.scene, problems)))
    _send_if_many(turn, problems)


def _go_on(turn: Turn, job: ReadSheet, sheet: Sheet) -> None:
    """Asks the first question that is still open, or else comes to the preview."""
    answers: Answers = {"file_id": job.file_id}
    for detail in gaps.CHOSEN:
        if unknown := choices.unknown(sheet, detail, turn.tournament.settings):
            _ask_choice(turn, answers | {"written": next(iter(unknown))}, detail)
            return
    rows = responses(sheet, turn.tournament.settings)
    if job.purpose == "forget_answers":
        turn.apply(importing.forget_answers(turn.tournament, rows))
    elif job.purpose == "toggle_rows":
        _toggle(turn, rows, job.rows)
    plan = importing.import_guests(turn.tournament, rows, turn.now, with_late=False)
    doubts = [(verdict.response, verdict.doubt) for verdict in plan.verdicts if verdict.doubt]
    if job.purpose == "list_rows":
        turn.ask(Ask.SHEET_ROWS, questions.about_rows(turn.scene, plan), answers)
    elif doubts:
        row, doubt = doubts[0]
        answers |= {"row": row.row, "mark": row.mark, "others": {f"{d}": doubt.key_for(d) for d in Decision}}
        turn.ask(Ask.SHEET_DOUBT, questions.about_doubt(turn.scene, row, doubt, len(doubts)), answers)
    elif _is_confirmed(turn, job, sheet, plan):
        with_late = job.purpose == "import_late_too"
        _import(turn, importing.import_guests(turn.tournament, rows, turn.now, with_late=with_late))


def _toggle(turn: Turn, rows: Sequence[Response], numbers: Sequence[int]) -> None:
    """Leaves these rows out, or takes back in those that were left out."""
    plan = importing.import_guests(turn.tournament, rows, turn.now, with_late=False)
    chosen = {row for row in rows if row.row in numbers}
    taken_back = chosen.intersection(verdict.response for verdict in plan.having(RowFate.LEFT_OUT))
    turn.apply(importing.forget_answers(turn.tournament, taken_back))
    turn.apply(importing.leave_out(turn.tournament, chosen - taken_back))
    for number in sorted(set(numbers) - {row.row for row in chosen})[:1]:
        turn.reply("import-row-empty", row=number)


def _is_confirmed(turn: Turn, job: ReadSheet, sheet: Sheet, plan: Import) -> bool:
    """Tells whether this job confirms the preview as it now reads. If not, the preview is shown."""
    remarks = report.remarks(turn.scene, sheet, plan)
    question = questions.preview(turn.scene, sheet, plan, remarks)
    if job.purpose in ("import", "import_late_too"):
        turn.preview_answer = PreviewAnswer(was_unanswered=True, digests=job.confirmed)
    if not question.options:
        turn.show(Markup(question.text))
    elif turn.agrees(Ask.IMPORT, question, {"file_id": job.file_id}):
        return True
    _send_if_many(turn, remarks)
    return False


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


def _ask_choice(turn: Turn, answers: Answers, detail: Detail, hint: str | None = None) -> None:
    question = questions.about_choice(turn.scene, detail, answers["written"], hint)
    turn.ask(Ask.SHEET_FACULTY, question, answers | {"detail": str(detail)})


def _read(turn: Turn, job: ReadSheet) -> None:
    check_may_import(turn.tournament)
    turn.transaction.queue(turn.origin.chat_id, job, Priority.REPLY)


def _send_if_many(turn: Turn, remarks: Sequence[str]) -> None:
    if len(remarks) > questions.LINES_SHOWN:
        job = SendList(Screen("\r\n".join(remarks)), f"{turn.scene.label('import-file-name')}.txt")
        turn.transaction.queue(turn.origin.chat_id, job, Priority.REPLY)


ROUTES = [
    answer_to(Ask.SHEET_FACULTY, ORGANISER, answer_choice),
    answer_to(Ask.SHEET_DOUBT, ORGANISER, answer_doubt),
    answer_to(Ask.SHEET_ROWS, ORGANISER, answer_rows),
    answer_to(Ask.IMPORT, ORGANISER, answer_preview),
]
