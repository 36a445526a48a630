"""A stage that was played on paper, sent to the bot as a sheet.

Fetching and reading the file is the sender's job. It is read again for each step, as a sign-up sheet is.
"""

from dataclasses import replace

from markupsafe import Markup

from handlers.app.jobs import ReadStageSheet
from handlers.app.transaction import Transaction
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import ORGANISER, answer_to, button
from handlers.chat.turn import Origin, PreviewAnswer, Turn
from handlers.season import paper
from handlers.season.buttons import AskStageSheet
from handlers.season.stages import stage_screen
from parsing.sheets import MAX_SHEET_BYTES, SheetError
from parsing.sheets.limits import MEGABYTE
from parsing.sheets.places import Places
from storage.outbox import Priority
from tournament.club.amending import PaperStage
from tournament.club.season import season_of, season_with
from tournament.club.state import ClubReason
from tournament.refusal import Refusal
from tournament.text import tidy
from views.question import BACK, Option, Question, confirm
from views.refusals import refusal_words
from views.scene import Scene
from views.screen import lines, paragraphs
from views.season import stage_words

_ROWS_SHOWN = 40
_REMARKS_SHOWN = 15
_TITLES_OFFERED = 6
_ANOTHER_TITLE_MAY_DO = (ClubReason.STAGE_IS_CURRENT, ClubReason.STAGE_TITLE_SHARED)


def ask_for_sheet(turn: Turn, tap: AskStageSheet) -> None:
    season_with(turn.scene.club, tap.stage)
    turn.ask(Ask.STAGE_SHEET, Question(turn.scene.html("paper-ask-sheet")), {"stage": tap.stage})


def answer_without_file(turn: Turn, reply: Reply) -> None:
    ask_for_sheet(turn, AskStageSheet(reply.answers["stage"]))


def season_awaiting_sheet(turn: Turn) -> int | None:
    """Names the season, by one of its stages, that a file from this organiser is for.

    That is the one that asked for a sheet or, when the tournament is over and takes no sign-ups, its own.
    """
    dialogue, tournament = turn.me.dialogue, turn.scene.current
    if dialogue and dialogue.step in (Ask.STAGE_SHEET, Ask.STAGE_TITLE, Ask.ADD_STAGE):
        return int(dialogue.answers["stage"])
    season = season_of(turn.scene.club, tournament) if tournament and tournament.is_over else None
    return season.stage_id if season else None


def receive_sheet(turn: Turn, stage: int, file_id: str, size: int) -> None:
    job = ReadStageSheet(file_id, stage)
    if size > MAX_SHEET_BYTES:
        _ask_again(turn, job, turn.scene.html("sheet-too-large", megabytes=MAX_SHEET_BYTES // MEGABYTE))
    else:
        _read(turn, job)


def answer_title(turn: Turn, reply: Reply) -> None:
    job, title = ReadStageSheet(reply.answers["file_id"], reply.answers["stage"]), tidy(reply.text)
    if 0 < len(title) <= paper.MAX_TITLE:
        _read(turn, replace(job, title=title))
    else:
        _ask_title(turn, job, turn.scene.html("paper-hint-title", limit=paper.MAX_TITLE))


def answer_preview(turn: Turn, reply: Reply) -> None:
    job = ReadStageSheet(reply.answers["file_id"], reply.answers["stage"])
    if reply.text == BACK:
        _ask_title(turn, job)
    else:
        confirmed = turn.preview_answer.digests if turn.preview_answer else frozenset()
        _read(turn, replace(job, title=reply.answers["title"], confirmed=confirmed))
        turn.reply("import-working")


def sheet_was_read(
    transaction: Transaction, chat_id: int, job: ReadStageSheet, sheet: Places | SheetError
) -> None:
    """Goes on with the organiser's turn, now that the file has come from Telegram."""
    turn = Turn(transaction, Origin(chat_id, chat_id, transaction.now))
    if turn.role is not ORGANISER:
        return
    with turn.answering_refusals():
        if isinstance(sheet, SheetError):
            problems = [turn.scene.label(problem.key, **problem.details) for problem in sheet.problems]
            _ask_again(turn, job, _listed(problems))
        else:
            _go_on(turn, job, sheet)


def _go_on(turn: Turn, job: ReadStageSheet, places: Places) -> None:
    """Asks for the title, previews the stage or adds it. A sheet that will not do is refused first."""
    scene, title = turn.scene, job.title or ""
    try:
        planned = paper.plan(scene, season_with(scene.club, job.stage).settings, title, places)
    except Refusal as refusal:
        ask = _ask_title if refusal.reason in _ANOTHER_TITLE_MAY_DO else _ask_again
        ask(turn, job, refusal_words(scene, refusal))
        return
    if not title:
        _ask_title(turn, job)
        return
    if job.confirmed is not None:
        turn.preview_answer = PreviewAnswer(was_unanswered=True, digests=job.confirmed)
    question = confirm(scene, _preview(scene, places, planned), "button-add-stage")
    if turn.agrees(Ask.ADD_STAGE, question, {"file_id": job.file_id, "stage": job.stage, "title": title}):
        paper.commit(turn.transaction, planned, turn.me.id)
        turn.show(stage_screen(turn.scene, planned.stage, news=scene.html("paper-added")))


def _preview(scene: Scene, places: Places, planned: PaperStage) -> Markup:
    stage, after = planned.stage, replace(scene, club=planned.club)
    assert stage.season
    new = {regular.id for regular in planned.newcomers}
    rows = [
        " · ".join(filter(None, [f"{p.place}. {after.regular_name(p.regular)}", p.category]))
        + " 🆕" * (p.regular in new)
        for p in stage.placings
    ]
    heading = scene.html(
        "paper-replaces" if planned.replaces else "paper-adds",
        stage=stage_words(scene, stage),
        season=stage.season.name,
        count=len(rows),
    )
    return paragraphs(
        heading,
        lines(*rows[:_ROWS_SHOWN], "…" * (len(rows) > _ROWS_SHOWN)),
        scene.html("paper-key-new", mark="🆕", count=len(new)) if new else None,
        _listed(paper.remarks(scene, places, planned)),
    )


def _ask_title(turn: Turn, job: ReadStageSheet, hint: Markup | None = None) -> None:
    scene = turn.scene
    season = season_with(scene.club, job.stage)
    titles = [stage.title for stage in season.stages if stage.is_on_paper][-_TITLES_OFFERED:]
    options = [[Option(scene.label("button-replace-stage", title=title), title)] for title in titles]
    text = paragraphs(hint, scene.html("paper-ask-title", season=season.settings.name))
    turn.ask(Ask.STAGE_TITLE, Question(text, options), {"file_id": job.file_id, "stage": job.stage})


def _ask_again(turn: Turn, job: ReadStageSheet, why: Markup) -> None:
    """Says why the sheet will not do, and waits for the mended one."""
    turn.ask(Ask.STAGE_SHEET, Question(lines(turn.scene.html("paper-refused"), why)), {"stage": job.stage})


def _read(turn: Turn, job: ReadStageSheet) -> None:
    turn.transaction.queue(turn.origin.chat_id, job, Priority.REPLY)


def _listed(remarks: list[str]) -> Markup:
    return lines(
        *(f"• {remark}" for remark in remarks[:_REMARKS_SHOWN]), "…" * (len(remarks) > _REMARKS_SHOWN)
    )


ROUTES = [
    button(AskStageSheet, ORGANISER, ask_for_sheet),
    answer_to(Ask.STAGE_SHEET, ORGANISER, answer_without_file),
    answer_to(Ask.STAGE_TITLE, ORGANISER, answer_title),
    answer_to(Ask.ADD_STAGE, ORGANISER, answer_preview),
]
