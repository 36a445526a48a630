"""Entering a sign-up sheet (6.1): each person once, and a verdict on every row."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from tournament import events
from tournament.change import Change
from tournament.details import Details
from tournament.entry import Admission, Entry, Player
from tournament.refusal import Reason, Refusal
from tournament.row_matching import Applicant, Doubt, Matching
from tournament.rules import applications
from tournament.sheet_rows import Decision, ImportedRow, Response, RowAnswer
from tournament.state import Tournament


class RowFate(StrEnum):
    NEW = auto()
    REPEAT = auto()  # of another row
    KNOWN = auto()
    UPDATED = auto()
    LATE = auto()
    WITHDRAWN = auto()
    REJECTED = auto()
    ERASED = auto()
    DOUBTFUL = auto()  # left out until an organiser answers
    LEFT_OUT = auto()  # at an organiser's word


@dataclass(frozen=True, slots=True)
class RowVerdict:
    response: Response
    fate: RowFate
    player: Player | None = None  # the entry that the row became, or met
    repeats: Response | None = None
    doubt: Doubt | None = None
    unused: Details | None = None  # what the person's rows say, if the entry does not take all of it


@dataclass(frozen=True, slots=True)
class Import:
    change: Change
    verdicts: Sequence[RowVerdict]  # one for each row, in their order
    answered: Collection[Response]  # the rows that an organiser's answer has settled
    vanished: Sequence[Player]  # imported earlier, and with no row in this sheet

    def having(self, fate: RowFate) -> list[RowVerdict]:
        return [verdict for verdict in self.verdicts if verdict.fate is fate]

    def players(self, fate: RowFate) -> list[Player]:
        return [verdict.player for verdict in self.having(fate) if verdict.player]


def check_may_import(tournament: Tournament) -> None:
    tournament.refuse_if_over()
    if tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)


def answer_rows(tournament: Tournament, *answers: RowAnswer) -> Change:
    known = {(answer.mark, answer.other): answer for answer in (*tournament.progress.sheet_answers, *answers)}
    return Change(tournament.with_sheet_answers(known.values()))


def leave_out(tournament: Tournament, rows: Collection[Response]) -> Change:
    return answer_rows(tournament, *(RowAnswer(row.mark, "", Decision.LEAVE_OUT) for row in rows))


def forget_answers(tournament: Tournament, rows: Collection[Response]) -> Change:
    marks = {row.mark for row in rows}
    return Change(
        tournament.with_sheet_answers(a for a in tournament.progress.sheet_answers if a.mark not in marks)
    )


def import_guests(
    tournament: Tournament, rows: Sequence[Response], now: datetime, *, with_late: bool
) -> Import:
    """Enters the rows that are certain or answered. A doubtful row changes nothing."""
    check_may_import(tournament)
    matching = Matching(tournament, rows, now)
    listed = sorted((person for person in matching.people if person.rows), key=lambda p: p.rows[0].row)
    taking_part = [
        p for p in matching.people if (p.entry.is_active if p.entry else with_late or p.is_in_time)
    ]
    details = _with_distinct_ids(taking_part)
    entered = {p: p.entry.with_details(details[p]) for p in listed if p.entry and p in details}
    after = tournament.with_entries(*entered.values())
    for person in (p for p in listed if not p.entry and p in details):
        entry = applications.new_entry(after, details[person], person.rows[0].stamp or now)
        entered[person] = replace(entry, admission=Admission.WAITING_LIST)
        after = after.with_entries(entered[person])
    after = after.with_entries(*(_with_rows(entry, person.rows) for person, entry in entered.items()))

    verdicts = [
        *(verdict for person in listed for verdict in _verdicts(person, entered.get(person))),
        *(RowVerdict(row, RowFate.DOUBTFUL, doubt=doubt) for row, doubt in matching.doubts.items()),
        *(
            RowVerdict(row, RowFate.LEFT_OUT, own.number if own else None)
            for row, own in matching.left_out.items()
        ),
    ]
    verdicts.sort(key=lambda verdict: verdict.response.row)
    new = len(after.entries) - len(tournament.entries)
    updated = [events.DetailsChanged(v.player) for v in verdicts if v.fate is RowFate.UPDATED and v.player]
    # All join the waiting list, which is in the order of the stamps, and move up as far as there is room.
    admitted = applications.move_waiting_list_up(after).tournament
    change = Change(admitted, (*([events.Imported(new)] if new else []), *updated))
    return Import(change, verdicts, matching.answered, _vanished(tournament, verdicts))


def _with_distinct_ids(people: Sequence[Applicant]) -> Mapping[Applicant, Details]:
    """Gives each person's details, with no student ID twice. An ID stays with whoever had it first."""

    def former_id(person: Applicant) -> str | None:
        return person.entry.student_id if person.entry else None

    details = {person: person.details for person in people}
    while True:
        holders = defaultdict(list)
        for person in sorted(people, key=lambda p: details[p].student_id != former_id(p)):
            holders[details[person].student_id].append(person)
        rivals = [p for key, (_, *rest) in holders.items() for p in rest if key and key != former_id(p)]
        if not rivals:
            return details
        # The ID that one of them goes back to may in turn be wanted by someone else.
        details |= {person: replace(details[person], student_id=former_id(person)) for person in rivals}


def _with_rows(entry: Entry, rows: Sequence[Response]) -> Entry:
    imported = (ImportedRow(row.mark, row.stamp) for row in rows)
    return replace(entry, sheet_rows=tuple(dict.fromkeys((*entry.sheet_rows, *imported))))


def _verdicts(person: Applicant, entered: Entry | None) -> Iterator[RowVerdict]:
    (first, *later), before = person.rows, person.entry
    if entered:
        fate = (
            RowFate.NEW
            if not before
            else RowFate.KNOWN
            if before.details == entered.details
            else RowFate.UPDATED
        )
        is_taken = person.as_written.filled_from(entered.details) == entered.details
        yield RowVerdict(first, fate, entered.number, unused=None if is_taken else person.as_written)
    elif before:
        fate = (
            RowFate.ERASED
            if before.is_erased
            else RowFate.WITHDRAWN
            if before.withdrawal
            else RowFate.REJECTED
        )
        yield RowVerdict(first, fate, before.number)
    else:
        yield RowVerdict(first, RowFate.LATE)
    yield from (RowVerdict(row, RowFate.REPEAT, repeats=first) for row in later)


def _vanished(tournament: Tournament, verdicts: Sequence[RowVerdict]) -> list[Player]:
    in_doubt = (verdict.doubt.other.entry for verdict in verdicts if verdict.doubt and verdict.doubt.other)
    met = {verdict.player for verdict in verdicts} | {entry.number for entry in in_doubt if entry}
    return [
        e.number for e in tournament.entries.values() if e.sheet_rows and e.is_active and e.number not in met
    ]
