"""Finds whose each row of a sheet is. A row is certain, or else it waits for an organiser's answer.

It is certain if it has a proof of being someone's, or if it could be confused with nobody. A likeness only
ever raises a question.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from enum import StrEnum, auto
from functools import reduce

from tournament.details import DETAILS, Details
from tournament.entry import Entry
from tournament.identity import (
    is_alike,
    is_same_name,
    is_same_person,
    is_slip_of,
    likely_duplicates,
    name_words,
    near_spellings,
    shares_a_word,
)
from tournament.refusal import Reason, Refusal
from tournament.settings import MAX_PLAYERS
from tournament.sheet_rows import Decision, Response
from tournament.state import Tournament


@dataclass(eq=False)
class Applicant:
    """One person, with their entry if they have one, and their rows from the earliest to the latest."""

    entry: Entry | None = None
    rows: list[Response] = field(default_factory=list)

    @property
    def is_in_time(self) -> bool:
        return not all(row.is_late for row in self.rows)

    @property
    def as_written(self) -> Details:
        """The details of the latest row, with its gaps filled from the earlier ones."""
        return reduce(Details.filled_from, (row.details for row in reversed(self.rows)), Details(""))

    @property
    def details(self) -> Details:
        """The details once the rows are imported.

        The latest row counts. But it only fills gaps in what a player typed, and undoes no correction.
        """
        details = self.as_written
        if (entry := self.entry) is None:
            return details
        fresh = [row for row in self.rows if not _was_imported(row, entry)]
        if not entry.is_active or not fresh:
            return entry.details.filled_from(details)
        has_answered_again = any(row.stamp and row.stamp > max(_stamps(entry)) for row in fresh)
        former = () if has_answered_again else entry.former
        outdated = (d for d in DETAILS if any(getattr(details, d) == getattr(old, d) for old in former))
        typed = (d for d in DETAILS if getattr(entry, d) and not d.handling.is_given_by_organiser)
        kept = (*outdated, *(typed if entry.telegram_id is not None else ()))
        return replace(details, **{d: getattr(entry, d) for d in kept}).filled_from(entry.details)

    @property
    def records(self) -> list[Details]:
        """All the details under which the person has been known."""
        entered = (self.entry.details, *self.entry.former) if self.entry else ()
        return [*entered, *(row.details for row in self.rows)]

    @property
    def keys(self) -> tuple[str, ...]:
        """Each way in which a `RowAnswer` may name the person. A new answer takes the first."""
        entered = (f"#{self.entry.number}", *(r.mark for r in self.entry.sheet_rows)) if self.entry else ()
        return (*entered, *(row.mark for row in self.rows))

    def is_named(self, name: str) -> bool:
        return any(is_same_name(name, record.name) for record in self.records)


class Likeness(StrEnum):
    """What makes a row doubtful."""

    STUDENT_ID = auto()
    NAME = auto()
    SPELLING = auto()
    STAMP = auto()
    HEADING = auto()


@dataclass(frozen=True, slots=True)
class Doubt:
    likeness: Likeness
    other: Applicant | None = None
    keys: tuple[str, ...] = ("",)  # the other's, from before any later row joined them

    def key_for(self, decision: Decision) -> str:
        """Gives the `other` of a `RowAnswer` to this doubt."""
        if decision is not Decision.LEAVE_OUT:
            return self.keys[0]
        return self.likeness.value if self.likeness is Likeness.STUDENT_ID else ""


class Matching:
    """Sorts a sheet's rows into `people`, `doubts` and `left_out`."""

    def __init__(self, tournament: Tournament, rows: Sequence[Response], now: datetime) -> None:
        self.people: list[Applicant] = []  # the entries, and then those who are new
        self.doubts: dict[Response, Doubt] = {}  # the first open question about each row
        self.left_out: dict[Response, Entry | None] = {}  # each with its entry, if it has one for certain
        self.answered: set[Response] = set()  # the rows that an organiser's answer has settled
        self._zone, self._now = tournament.settings.zone, now
        self._answers = {(a.mark, a.other): a.decision for a in tournament.progress.sheet_answers}
        self._most_people = len(tournament.entries) + MAX_PLAYERS
        self._rows_named = Counter(name_words(row.details.name) for row in rows)
        self._by_clue: dict[Hashable, dict[Applicant, None]] = defaultdict(dict)
        for entry in tournament.entries.values():
            self._admit(Applicant(entry))

        proofs = (self._is_known_row, self._is_earlier_answer, self._has_id_and_name, self._has_name_alone)
        for row in (row for row in rows if self._answers.get((row.mark, "")) is Decision.LEAVE_OUT):
            owners = (person.entry for proof in proofs for person in self._near(row) if proof(row, person))
            self.left_out[row] = next(owners, None)
        self.answered.update(self.left_out)
        rest = [row for row in rows if row not in self.left_out]
        for proof in proofs:
            rest = [row for row in rest if not self._join_if_proven(row, proof)]
        # Rows with an ID go first, so that it is a row without one that is doubtful among namesakes.
        for row in sorted(rest, key=lambda row: (row.details.student_id is None, self._turn(row))):
            self._place(row)

    def _join_if_proven(self, row: Response, proof: Callable[[Response, Applicant], bool]) -> bool:
        """Gives the row to the one person whom the proof fits. Those still taking part come first."""
        fitting = [person for person in self._near(row) if proof(row, person)]
        fitting = [person for person in fitting if not person.entry or person.entry.is_active] or fitting
        if len(fitting) == 1:
            self._join(fitting[0], row)
        return len(fitting) == 1

    def _place(self, row: Response) -> None:
        """Places a row that is no entry's for certain: as a repeat, by the answers about it, or as new."""
        if self._join_if_proven(row, self._is_repeat):
            return
        for doubt in self._doubts_about(row):
            keys = (doubt.key_for(Decision.LEAVE_OUT), *doubt.keys)
            decision = next(filter(None, (self._answers.get((row.mark, key)) for key in keys)), None)
            if decision is None:
                self.doubts[row] = doubt
                return
            self.answered.add(row)
            if decision is Decision.LEAVE_OUT:
                self.left_out[row] = None
                return
            if decision is Decision.SAME and doubt.other:
                self._join(doubt.other, row)
                return
        self._admit(Applicant(rows=[row]))
        if len(self.people) > self._most_people:
            raise Refusal(Reason.TOO_MANY_PLAYERS, limit=MAX_PLAYERS)

    def _doubts_about(self, row: Response) -> list[Doubt]:
        doubts = [Doubt(likeness, p, p.keys) for p in self._near(row) if (likeness := self._likeness(row, p))]
        doubts.sort(key=lambda doubt: list(Likeness).index(doubt.likeness))
        return doubts or ([Doubt(Likeness.HEADING)] if row.may_be_heading else [])

    def _likeness(self, row: Response, person: Applicant) -> Likeness | None:
        own, other = row.details, person.details
        if own.student_id and own.student_id == other.student_id:
            return Likeness.STUDENT_ID
        has_two_ids = bool(own.student_id and other.student_id)
        has_name = person.is_named(own.name)
        has_two_faculties = bool(own.faculty and other.faculty) and own.faculty != other.faculty
        if person.rows or person.entry is None:
            # The sheet lists both, so two IDs are two people, unless a second answer may be mending the ID.
            is_slip = row.stamp and is_slip_of(own.student_id or "", other.student_id or "")
            are_two = has_two_ids and (has_two_faculties or not is_slip)
            return Likeness.NAME if has_name and not are_two else None
        # The entry has no row here, so this row may be its own, corrected.
        if has_name and not (has_two_ids and has_two_faculties):
            return Likeness.NAME
        if is_alike(own.name, other.name) and not has_two_ids:
            return Likeness.SPELLING
        return (
            Likeness.STAMP
            if self._has_stamp(row, person.entry) and shares_a_word(own.name, other.name)
            else None
        )

    # The proofs

    def _is_known_row(self, row: Response, person: Applicant) -> bool:
        return person.entry is not None and _was_imported(row, person.entry)

    def _is_earlier_answer(self, row: Response, person: Applicant) -> bool:
        """Whether it has an answer's time stamp and name. Of an erased answer, only the stamp is left."""
        entry, own = person.entry, row.details
        if not (entry and row.stamp and self._has_stamp(row, entry)):
            return False
        if any(other.stamp and _minute(other.stamp) == _minute(row.stamp) for other in person.rows):
            return False  # that answer is another row
        has_id = own.student_id is not None and own.student_id == entry.student_id
        if entry.is_erased:
            return row.stamp == entry.applied_at
        return person.is_named(own.name) or (has_id and is_alike(own.name, entry.name))

    def _has_id_and_name(self, row: Response, person: Applicant) -> bool:
        own = row.details
        records = person.records if own.student_id else ()
        return any(own.student_id == r.student_id and is_same_name(own.name, r.name) for r in records)

    def _has_name_alone(self, row: Response, person: Applicant) -> bool:
        """Whether the name fits where one side has no ID, and nothing speaks of a second person."""
        entry, own = person.entry, row.details
        if entry is None or person.rows or self._rows_named[name_words(own.name)] > 1:
            return False
        stamps = {_minute(known.stamp) for known in entry.sheet_rows if known.stamp}
        is_second_answer = row.stamp and stamps and _minute(row.stamp) not in stamps
        has_two_categories = own.category and entry.category and own.category != entry.category
        if own.student_id and entry.student_id:
            return False
        if has_two_categories or (is_second_answer and not (own.student_id or entry.student_id)):
            return False
        return any(is_same_person(replace(own, student_id=None), record) for record in person.records)

    def _is_repeat(self, row: Response, person: Applicant) -> bool:
        """Whether it repeats one of the person's rows: with the ID and name, or as a copy with its stamp."""
        is_copy = any((row.stamp, row.details) == (other.stamp, other.details) for other in person.rows)
        return (is_copy and self._has_time(row)) or self._has_id_and_name(row, person)

    def _has_stamp(self, row: Response, entry: Entry) -> bool:
        return (
            row.stamp is not None
            and self._has_time(row)
            and _minute(row.stamp) in map(_minute, _stamps(entry))
        )

    def _has_time(self, row: Response) -> bool:
        """Whether the stamp has a time of day. A date alone is shared by too many."""
        return row.stamp is not None and row.stamp.astimezone(self._zone).time() != time.min

    # The index, which spares comparing each row with everybody

    def _admit(self, person: Applicant) -> None:
        self.people.append(person)
        stamps = map(_minute, _stamps(person.entry)) if person.entry else ()
        self._index(person, (*person.keys, *stamps, *(clue for r in person.records for clue in _clues(r))))

    def _join(self, person: Applicant, row: Response) -> None:
        person.rows = sorted([*person.rows, row], key=self._turn)
        self._index(person, _clues(row.details))

    def _index(self, person: Applicant, clues: Iterable[Hashable]) -> None:
        for clue in clues:
            self._by_clue[clue][person] = None

    def _near(self, row: Response) -> list[Applicant]:
        clues = (row.mark, row.stamp and _minute(row.stamp), *_clues(row.details))
        return list(dict.fromkeys(person for clue in clues for person in self._by_clue.get(clue, ())))

    def _turn(self, row: Response) -> tuple[datetime, int]:
        return row.stamp or self._now, row.row


def unsettled_duplicates(tournament: Tournament) -> list[tuple[Entry, Entry]]:
    """The likely duplicates, but for those that an organiser has said are two people."""
    apart = {(a.mark, a.other) for a in tournament.progress.sheet_answers if a.decision is Decision.SEPARATE}

    def are_told_apart(one: Entry, other: Entry) -> bool:
        return any((row.mark, key) in apart for row in one.sheet_rows for key in Applicant(other).keys)

    pairs = likely_duplicates(tournament.entries.values())
    return [(a, b) for a, b in pairs if not (are_told_apart(a, b) or are_told_apart(b, a))]


def _was_imported(row: Response, entry: Entry) -> bool:
    return any(known.mark == row.mark for known in entry.sheet_rows)


def _stamps(entry: Entry) -> list[datetime]:
    return [entry.applied_at, *(known.stamp for known in entry.sheet_rows if known.stamp)]


def _minute(stamp: datetime) -> datetime:
    """Drops the seconds, as Excel does when it saves a CSV file."""
    return stamp.replace(second=0, microsecond=0)


def _clues(details: Details) -> Iterator[str]:
    yield from filter(None, [details.student_id])
    yield from sorted(near_spellings(details.name))
