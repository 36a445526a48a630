"""What an import does with a sheet, as plain lines for the chat and for the command line."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time

from parsing.sheets import Sheet
from parsing.sheets.problems import excerpt
from tournament.details import DETAILS, Details
from tournament.entry import Entry, Player
from tournament.row_matching import Applicant, Doubt, unsettled_duplicates
from tournament.rules.importing import Import, RowFate, RowVerdict
from tournament.sheet_rows import Response
from views.chat.details import beside_name, label_of
from views.chat.duplicates import described
from views.chat.gaps import CHOSEN
from views.scene import Scene

_LABELS = {"stamp": "import-column-stamp", **{str(detail): f"detail-{detail}" for detail in DETAILS}}


def summary(scene: Scene, sheet: Sheet, plan: Import) -> Iterator[str]:
    """Gives the counts, which add up to the rows, the columns, and what holds for the whole sheet."""
    found, empty = Counter(verdict.fate for verdict in plan.verdicts), len(sheet.passed_over)
    yield scene.label("import-rows", count=len(plan.verdicts) + empty)
    for fate in (fate for fate in RowFate if found[fate] or fate is RowFate.NEW):
        yield "• " + scene.label(f"import-count-{fate}", count=found[fate])
    if empty:
        yield "• " + scene.label("import-count-empty", count=empty)
    used = (
        f"{scene.label(_LABELS[key])} “{excerpt(' + '.join(names))}”" for key, names in sheet.used.items()
    )
    yield scene.label("import-columns-used", columns=", ".join(used))
    if sheet.unused:
        yield scene.label("import-columns-unused", columns=", ".join(f"“{excerpt(h)}”" for h in sheet.unused))
    new = set(plan.players(RowFate.NEW))
    for detail in CHOSEN:
        if lacking := sum(entry.number in new for entry in plan.change.tournament.lacking(detail)):
            yield scene.label(f"import-no-{detail}", count=lacking)
    erased = sum(entry.is_erased for entry in scene.tournament.entries.values())
    if new and erased > found[RowFate.ERASED]:
        yield scene.label("import-maybe-erased", count=erased - found[RowFate.ERASED])
    if plan.vanished:
        yield scene.label("import-vanished", count=len(plan.vanished))


def remarks(scene: Scene, sheet: Sheet, plan: Import) -> list[str]:
    """Gives a line for each entry whose row has vanished, and for each row that is not simply new."""
    after = replace(scene, current=plan.change.tournament)
    twins = {later.number: earlier.number for earlier, later in unsettled_duplicates(after.tournament)}
    by_row = [
        *((row, scene.label("import-row-empty", row=row)) for row in sheet.passed_over),
        *((row, scene.label("import-row-unsure", row=row)) for row in sheet.unsure_stamps),
    ]
    for verdict in plan.verdicts:
        row = verdict.response
        twin = twins.get(verdict.player) if verdict.player else None
        if why := " ".join(_reasons(scene, after, verdict, twin)):
            by_row.append((row.row, scene.label("import-row", row=row.row, name=row.details.name, why=why)))
    gone = (described(scene, scene.tournament.entries[player]) for player in plan.vanished)
    return [
        *(scene.label("import-row-vanished", who=who) for who in gone),
        *(line for _, line in sorted(by_row, key=lambda remark: remark[0])),
    ]


def doubt_words(scene: Scene, doubt: Doubt) -> str:
    who = person_words(scene, doubt.other) if doubt.other else ""
    return scene.label(f"import-doubt-{doubt.likeness}", who=who)


def person_words(scene: Scene, person: Applicant) -> str:
    """Names someone by their row, or by their entry if this sheet has no row of theirs."""
    if person.entry and not person.rows:
        return described(scene, person.entry)
    return row_words(scene, replace(person.rows[0], details=person.details))


def row_words(scene: Scene, row: Response) -> str:
    facts = [
        *beside_name(scene, row.details).values(),
        *([_stamp_words(scene, row.stamp)] if row.stamp else []),
    ]
    who = scene.label("import-other-row", row=row.row, name=row.details.name)
    return f"{who} ({', '.join(facts)})" if facts else who


def _stamp_words(scene: Scene, stamp: datetime) -> str:
    local = stamp.astimezone(scene.zone)
    return scene.words.date(local, "pattern-date") if local.time() == time.min else scene.date_and_time(stamp)


def _reasons(before: Scene, after: Scene, verdict: RowVerdict, twin: Player | None) -> Iterator[str]:
    entry = after.tournament.entries[verdict.player] if verdict.player else None
    if verdict.doubt:
        yield doubt_words(before, verdict.doubt)
    elif verdict.repeats:
        who = after.label("import-other-row", row=verdict.repeats.row, name=verdict.repeats.details.name)
        yield after.label("import-why-repeat", who=who)
    elif verdict.fate is not RowFate.NEW:
        who = after.with_faculty(after.numbered(entry.number, 80), entry.number, ", ") if entry else ""
        yield after.label(f"import-why-{verdict.fate}", who=who)
    if entry is None:
        return
    if verdict.fate is RowFate.NEW and not entry.is_accepted:
        yield after.label("import-why-waiting")
    if verdict.fate is RowFate.NEW and twin:
        yield after.label("import-why-alike", who=after.numbered(twin, 80))
    if verdict.fate is RowFate.UPDATED:
        yield _changes(after, before.tournament.entries[entry.number], entry)
    if verdict.fate is RowFate.LEFT_OUT and entry.is_active:
        yield after.label("import-why-stays", who=after.numbered(entry.number, 80))
    if verdict.unused:
        yield _unused(after, verdict.unused, entry, is_new=verdict.fate is RowFate.NEW)


def _changes(scene: Scene, old: Entry, new: Entry) -> str:
    values = ((label_of(scene, d), getattr(old, d), getattr(new, d)) for d in DETAILS)
    changed = (
        f"{label}: {scene.as_text(was or '–')} → {scene.as_text(now)}"
        for label, was, now in values
        if was != now
    )
    return ", ".join(changed) + "."


def _unused(scene: Scene, written: Details, entry: Entry, *, is_new: bool) -> str:
    if is_new:
        return scene.label("import-why-no-id")
    differing = (
        detail for detail in DETAILS if getattr(written, detail) not in ("", None, getattr(entry, detail))
    )
    values = (
        f"{label_of(scene, detail)} “{scene.as_text(getattr(written, detail))}”" for detail in differing
    )
    return scene.label("import-why-unused", values=", ".join(values))
