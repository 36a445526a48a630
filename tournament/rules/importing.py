"""Entering a sign-up sheet (6.1): each person once, and a verdict on every row."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from tournament import events
from tournament.change import Change
from tournament.details import Details
from tournament.entry import Admission, Entry, Player
from tournament.identity import could_be_renamed, entries_of, had_details, is_alike, is_same_person
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from tournament.state import Tournament


@dataclass(frozen=True, slots=True)
class Response:
    row: int
    details: Details
    stamp: datetime | None = None
    is_late: bool = False


class RowFate(StrEnum):
    NEW = auto()
    REPEAT = auto()  # of another row
    KNOWN = auto()
    UPDATED = auto()
    LATE = auto()
    WITHDRAWN = auto()
    REJECTED = auto()
    ERASED = auto()
    CLASH = auto()  # its student ID stands under quite another name
    UNCLEAR = auto()  # it has no ID, and fits more than one person


@dataclass(frozen=True, slots=True)
class RowVerdict:
    row: int
    name: str
    fate: RowFate
    player: Player | None = None  # the entry that the row became, or met
    other: Response | None = None  # the row that it met


@dataclass(frozen=True, slots=True)
class Import:
    change: Change
    verdicts: Sequence[RowVerdict]  # one for each row, in their order

    def players(self, fate: RowFate) -> list[Player]:
        return [verdict.player for verdict in self.verdicts if verdict.fate is fate and verdict.player]


def check_may_import(tournament: Tournament) -> None:
    tournament.refuse_if_over()
    if tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)


def import_guests(
    tournament: Tournament, rows: Iterable[Response], now: datetime, *, with_late: bool
) -> Import:
    check_may_import(tournament)
    people, verdicts = _each_person_once(rows, now)
    unmet = _not_in_sheet(tournament, people)
    after = tournament
    for person in people:
        met = entries_of(person.details, after.entries.values()) or _by_stamp(person, unmet)
        if met:
            verdict, after = _meet(after, person, met)
        elif person.is_late and not with_late:
            verdict = _verdict(person, RowFate.LATE)
        else:
            entry = applications.new_entry(after, person.details, person.stamp or now)
            after = after.with_entries(replace(entry, admission=Admission.WAITING_LIST))
            verdict = _verdict(person, RowFate.NEW, entry.number)
        verdicts.append(verdict)
    new = len(after.entries) - len(tournament.entries)
    updated = [events.DetailsChanged(v.player) for v in verdicts if v.fate is RowFate.UPDATED and v.player]
    # All join the waiting list, which is in the order of the stamps, and move up as far as there is room.
    admitted = applications.move_waiting_list_up(after).tournament
    change = Change(admitted, (*([events.Imported(new)] if new else []), *updated))
    return Import(change, sorted(verdicts, key=lambda verdict: verdict.row))


def _each_person_once(rows: Iterable[Response], now: datetime) -> tuple[list[Response], list[RowVerdict]]:
    """Of one person's answers, the latest gives the details and the earliest the place in the queue."""

    def turn(response: Response) -> tuple[datetime, int]:
        return response.stamp or now, response.row

    answers: list[list[Response]] = []
    verdicts = []
    # Rows with an ID go first, so that a row without one is seen to fit two namesakes.
    for row in sorted(rows, key=lambda row: (row.details.student_id is None, turn(row))):
        found = [own for own in answers if any(is_same_person(row.details, one.details) for one in own)]
        if not found:
            answers.append([row])
        elif len(found) > 1:
            verdicts.append(_verdict(row, RowFate.UNCLEAR))
        elif could_be_renamed(row.details.name, found[0][0].details.name):
            found[0].append(row)
        else:
            verdicts.append(_verdict(row, RowFate.CLASH, other=found[0][0]))
    people = []
    for first, *later in (sorted(own, key=turn) for own in answers):
        details = first.details
        for row in later:
            details = row.details.filled_from(details)
            verdicts.append(_verdict(row, RowFate.REPEAT, other=first))
        people.append(replace(first, details=details, is_late=all(row.is_late for row in (first, *later))))
    return sorted(people, key=lambda person: person.row), verdicts


def _not_in_sheet(tournament: Tournament, people: Sequence[Response]) -> list[Entry]:
    entries = tournament.entries.values()
    met = {entry.number for person in people for entry in entries_of(person.details, entries)}
    return [entry for entry in entries if entry.number not in met]


def _by_stamp(person: Response, entries: Iterable[Entry]) -> list[Entry]:
    """The very answer that was imported before, whose name has since been mended in the sheet, or erased."""
    return [
        entry
        for entry in entries
        if entry.applied_at == person.stamp
        and entry.faculty in ("", person.details.faculty)
        and not (entry.student_id and person.details.student_id)
        and (entry.is_erased or is_alike(entry.name, person.details.name))
    ]


def _meet(tournament: Tournament, person: Response, met: list[Entry]) -> tuple[RowVerdict, Tournament]:
    entry, details = tournament.entries[met[0].number], person.details
    if len(met) > 1 and entry.is_active:
        return _verdict(person, RowFate.UNCLEAR), tournament
    fate, is_outdated = RowFate.KNOWN, had_details(entry, details)
    if entry.is_erased:
        fate = RowFate.ERASED
    elif not (is_outdated or could_be_renamed(entry.name, details.name)):
        fate = RowFate.CLASH
    elif not entry.is_active:
        fate = RowFate.WITHDRAWN if entry.withdrawal else RowFate.REJECTED
    else:
        # A sheet fills gaps, but does not overrule the student's own word, or a later correction.
        keeps_own = is_outdated or entry.telegram_id is not None
        newer = entry.details.filled_from(details) if keeps_own else details.filled_from(entry.details)
        if newer != entry.details:
            fate, tournament = RowFate.UPDATED, tournament.with_entries(entry.with_details(newer))
    return _verdict(person, fate, entry.number), tournament


def _verdict(
    row: Response, fate: RowFate, player: Player | None = None, other: Response | None = None
) -> RowVerdict:
    return RowVerdict(row.row, row.details.name, fate, player, other)
