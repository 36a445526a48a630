"""The statements that erase what is no longer needed or wanted, in earlier tournaments too."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from storage.rows import Statement
from storage.tournaments import ENTRY_COLUMNS
from tournament.details import Detail, Erased, erased_when

KEEP_UPDATE_IDS = timedelta(days=2)  # Telegram repeats an update for at most one day
KEEP_FAILED_UPDATES = timedelta(days=5)  # after a quiet week, Telegram may use an id again
KEEP_UNSENT = timedelta(days=7)
KEEP_PASSERS_BY = timedelta(days=30)

_TRACES = ("former", "sheet_rows")  # the fields of an entry that are made from all its details
# The tournaments whose student IDs have been kept long enough. One that was left unfinished counts from
# the last thing that happened in it.
_LONG_OVER = (
    "SELECT id FROM tournaments WHERE coalesce(julianday(json_extract(progress, '$.ended_at')), max("
    " julianday(json_extract(settings, '$.starts_at')) + 1,"
    " (SELECT julianday(max(at)) + 1 FROM log WHERE tournament_id = tournaments.id)))"
    " + json_extract(settings, '$.keep_student_ids_days') <= julianday(?)"
)

_DRAWN = (
    "WITH parts(id, draw) AS (SELECT id, draw FROM tournaments UNION ALL"
    " SELECT t.id, value FROM tournaments t, json_each(t.draw, '$.apart'))"
    " SELECT p.id, value FROM parts p, json_each(p.draw, '$.order') UNION"
    " SELECT p.id, json_extract(value, '$[0]') FROM parts p, json_each(p.draw, '$.latecomers')"
)


def expired(now: datetime) -> Iterator[Statement]:
    for state, kept_for in (("done", KEEP_UPDATE_IDS), ("failed", KEEP_FAILED_UPDATES)):
        yield "DELETE FROM inbox WHERE state = ? AND received_at < ?", (state, (now - kept_for).isoformat())
    yield "DELETE FROM outbox WHERE queued_at < ?", ((now - KEEP_UNSENT).isoformat(),)
    yield (
        "DELETE FROM invitations WHERE julianday(json_extract(facts, '$.expires_at')) < julianday(?)",
        (now.isoformat(),),
    )
    yield (
        "DELETE FROM people WHERE json_extract(facts, '$.role') = 0"
        " AND coalesce(json_extract(facts, '$.last_seen'), '') < ?"
        " AND telegram_id NOT IN (SELECT telegram_id FROM entries WHERE telegram_id IS NOT NULL)",
        ((now - KEEP_PASSERS_BY).date().isoformat(),),
    )
    yield (
        "UPDATE people SET facts = json_set(facts, '$.claim', NULL)"
        " WHERE json_extract(facts, '$.claim') IS NOT NULL AND json_extract(facts, '$.last_seen') < ?",
        ((now - KEEP_PASSERS_BY).date().isoformat(),),
    )
    short_lived = erased_when(Erased.AFTER_THE_EVENT)
    yield (
        f"UPDATE entries SET {_without(short_lived)} WHERE {_has_any(short_lived)}"
        f" AND tournament_id IN ({_LONG_OVER})",
        (now.isoformat(),),
    )
    yield (
        "UPDATE tournaments SET progress = json_remove(progress, '$.sheet_answers')"
        f" WHERE json_array_length(progress, '$.sheet_answers') AND id IN ({_LONG_OVER})",
        (now.isoformat(),),
    )


def of_person(telegram_id: int, name: str | None, student_id: str | None) -> Iterator[Statement]:
    """Erases a person's entries in every tournament, what organisers wrote of them, and their messages."""
    theirs = (
        "(telegram_id = ? OR (telegram_id IS NULL AND name = ? AND student_id = ?))"  # or theirs as a guest
    )
    yield from _of_entries_where(theirs, (telegram_id, name, student_id))
    yield "DELETE FROM inbox WHERE sender = ? AND state = 'failed'", (telegram_id,)
    yield "DELETE FROM outbox WHERE chat_id = ?", (telegram_id,)


def of_entry(tournament_id: int, player: int) -> Iterator[Statement]:
    """Erases one entry, such as a regular's from before they had an account."""
    return _of_entries_where("(tournament_id = ? AND number = ?)", (tournament_id, player))


def _of_entries_where(theirs: str, values: tuple[object, ...]) -> Iterator[Statement]:
    yield (
        "UPDATE log SET details = json_set(details, '$.reason', '') WHERE kind = 'Rejected'"
        " AND (tournament_id, json_extract(details, '$.player'))"
        f" IN (SELECT tournament_id, number FROM entries WHERE {theirs})",
        values,
    )
    yield (
        f"UPDATE entries SET {_without(erased_when(Erased.UNLESS_DRAWN))} WHERE {theirs}"
        f" AND (tournament_id, number) NOT IN ({_DRAWN})",
        values,
    )
    personal = (*erased_when(Erased.ON_REQUEST), *erased_when(Erased.AFTER_THE_EVENT))
    yield (
        f"UPDATE entries SET name = '#' || number, telegram_id = NULL, {_without(personal)} WHERE {theirs}",
        values,
    )


def of_text(text: str, placeholder: str) -> Iterator[Statement]:
    """Replaces a name or an ID where it stands inside other text: unsent messages and logged reasons."""
    in_json = json.dumps(text, ensure_ascii=False)[1:-1]
    yield (
        "UPDATE outbox SET job = json_set(job, '$.screen.text',"
        " replace(json_extract(job, '$.screen.text'), ?, ?))"
        " WHERE instr(json_extract(job, '$.screen.text'), ?)",
        (text, placeholder, text),
    )
    yield (
        "UPDATE outbox SET job = json_set(job, '$.screen.buttons', json('[]'))"
        " WHERE instr(json_extract(job, '$.screen.buttons'), ?)",
        (in_json,),
    )
    yield (
        "UPDATE log SET details = json_set(details, '$.reason',"
        " replace(json_extract(details, '$.reason'), ?, ?))"
        " WHERE instr(json_extract(details, '$.reason'), ?)",
        (text, placeholder, text),
    )


def of_tournament(tournament_id: int) -> Iterator[Statement]:
    """Erases a trial. Its log keeps only who joined or left the staff meanwhile."""
    yield (
        "UPDATE log SET tournament_id = NULL WHERE tournament_id = ? AND kind = 'RoleChanged'",
        (tournament_id,),
    )
    for table in ("log", "matches", "entries"):
        yield f"DELETE FROM {table} WHERE tournament_id = ?", (tournament_id,)
    yield "DELETE FROM tournaments WHERE id = ?", (tournament_id,)


def _without(details: Sequence[Detail]) -> str:
    """SQL that blanks these details of an entry, and all that it had before they were mended."""
    columns = [f"{detail} = NULL" for detail in details if detail in ENTRY_COLUMNS]
    paths = ", ".join(f"'$.{name}'" for name in (*details, *_TRACES))
    return ", ".join([*columns, f"facts = json_remove(facts, {paths})"])


def _has_any(details: Sequence[Detail]) -> str:
    """SQL that holds for an entry in which `_without` has something to blank."""
    values = (
        detail if detail in ENTRY_COLUMNS else f"json_extract(facts, '$.{detail}')" for detail in details
    )
    traces = (f"json_extract(facts, '$.{name}[0]')" for name in _TRACES)
    return f"coalesce({', '.join((*values, *traces))}) IS NOT NULL"
