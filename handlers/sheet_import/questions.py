"""The import's questions: about an unknown faculty or category, about a doubtful row, and the preview."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from handlers.sheet_import import choices, report
from parsing.sheets import Sheet
from parsing.sheets.problems import excerpt
from tournament.details import Detail
from tournament.row_matching import Doubt
from tournament.rules.importing import Import, RowFate
from tournament.sheet_rows import Decision, Response
from views.question import NONE, YES, Option, Question
from views.scene import SHORT_NAME, Scene, shorten
from views.screen import in_rows, lines, paragraphs

WITH_LATE = "/late"
AS_WRITTEN = "/as-written"
LIST_ROWS = "/rows"
FORGET_ANSWERS = "/forget-answers"

LINES_SHOWN = 15
_ROWS_AS_BUTTONS = 60


def about_choice(scene: Scene, detail: Detail, written: str, hint: str | None = None) -> Question:
    known = (Option(name, name) for name in choices.likeliest(detail, written, scene.tournament.settings))
    others = [
        Option(scene.label(f"button-new-{detail}"), AS_WRITTEN),
        Option(scene.label(f"button-no-{detail}"), NONE),
    ]
    text = paragraphs(hint, scene.html(f"import-ask-{detail}", query=excerpt(written)))
    return Question(text, [*in_rows(known, 3), others])


def about_doubt(scene: Scene, row: Response, doubt: Doubt, doubtful_rows: int) -> Question:
    if doubt.other:
        both = (report.person_words(scene, doubt.other), report.row_words(scene, row))
        text = lines(scene.html(f"import-ask-{doubt.likeness}"), *(f"• {who}" for who in both))
        labels = {Decision.SAME: "button-same-person", Decision.SEPARATE: "button-two-people"}
    else:
        text = scene.html("import-ask-heading", row=row.row, name=row.details.name)
        labels = {Decision.SEPARATE: "button-a-player"}
    answers = [Option(scene.label(key), f"/{decision}") for decision, key in labels.items()]
    leave_out = Option(scene.label("button-leave-out"), f"/{Decision.LEAVE_OUT}")
    note = scene.html("import-ask-note", row=row.row, more=doubtful_rows - 1)
    return Question(paragraphs(text, note), [answers, [leave_out]])


def about_rows(scene: Scene, plan: Import) -> Question:
    """Asks which rows to leave out. The first ones have buttons, and any can be typed."""
    options = (
        Option(
            f"{'✖ ' * (verdict.fate is RowFate.LEFT_OUT)}{row.row}. {shorten(row.details.name, SHORT_NAME)}",
            str(row.row),
        )
        for verdict in plan.verdicts[:_ROWS_AS_BUTTONS]
        for row in [verdict.response]
    )
    text = lines(
        scene.html("import-ask-rows"),
        scene.html("import-ask-rows-back") if plan.having(RowFate.LEFT_OUT) else None,
    )
    return Question(text, in_rows(options, 2), can_go_back=True)


def preview(scene: Scene, sheet: Sheet, plan: Import, remarks: Sequence[str]) -> Question:
    """Says what the import would do. It has no options if there is nothing to do or to take back."""
    after = replace(scene, current=plan.change.tournament)
    new = [f"• {after.with_faculty(after.name(p), p)}" for p in plan.players(RowFate.NEW)]
    text = paragraphs(
        lines(*report.summary(scene, sheet, plan)),
        lines(scene.html("import-new"), *new[:LINES_SHOWN], "…" * (len(new) > LINES_SHOWN)) if new else None,
        listed(scene, remarks),
    )
    has_changes, has_late = bool(plan.change.events), bool(plan.having(RowFate.LATE))
    offered = (
        (has_changes, Option(scene.label("button-import"), YES, "success")),
        (has_late, Option(scene.label("button-import-late"), WITH_LATE)),
        (has_changes or has_late, Option(scene.label("button-leave-row-out"), LIST_ROWS)),
        (bool(plan.answered), Option(scene.label("button-forget-answers"), FORGET_ANSWERS)),
    )
    return Question(text, [[option] for is_offered, option in offered if is_offered])


def listed(scene: Scene, remarks: Sequence[str]) -> Markup:
    more = scene.html("import-see-file", count=len(remarks)) if len(remarks) > LINES_SHOWN else None
    return lines(*(f"• {remark}" for remark in remarks[:LINES_SHOWN]), more)
