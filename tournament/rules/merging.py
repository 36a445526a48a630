"""Merging two entries of one person, and renaming or merging faculties."""

from dataclasses import replace

from tournament import events
from tournament.change import Change
from tournament.details import find_choice
from tournament.entry import Entry, Player
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from tournament.state import Tournament


def check_may_merge(tournament: Tournament, player: Player) -> None:
    tournament.refuse_if_over()
    if tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)
    if not tournament.entry(player).is_active:
        raise Refusal(Reason.NOT_TAKING_PART, player=player)


def merge_entries(tournament: Tournament, one: Player, other: Player) -> Change:
    """Makes one entry of two. It keeps the lower number, and the better place in the queue."""
    for player in (one, other):
        check_may_merge(tournament, player)
    if one == other:
        raise Refusal(Reason.SAME_ENTRY, player=one)
    kept, given_up = (tournament.entries[player] for player in sorted((one, other)))
    entries = {number: entry for number, entry in tournament.entries.items() if number != given_up.number}
    progress = replace(
        tournament.progress, merged=(*tournament.progress.merged, (given_up.number, kept.number))
    )
    merged = replace(tournament, entries=entries, progress=progress).with_entries(_as_one(kept, given_up))
    return Change(merged, (events.Merged(kept.number, given_up.number),)).then(
        applications.move_waiting_list_up
    )


def _as_one(kept: Entry, given_up: Entry) -> Entry:
    """Merges two entries. Details typed in chat win over a guest's, and otherwise the later ones win."""
    second, first = sorted(
        (kept, given_up), key=lambda e: (e.telegram_id is not None, e.applied_at, e.number)
    )
    return replace(
        first.with_details(first.details.filled_from(second.details)),
        number=kept.number,
        former=(*first.former, *second.former, second.details),
        sheet_rows=(*first.sheet_rows, *second.sheet_rows),
        applied_at=min(kept.applied_at, given_up.applied_at),
        admission=(kept if kept.is_accepted else given_up).admission,
        checked_in=kept.checked_in or given_up.checked_in,
        is_tapped_in=kept.is_tapped_in and given_up.is_tapped_in,
    )


def rename_faculty(tournament: Tournament, old: str, new: str) -> Change:
    """Renames a faculty, or merges it into the one that has the new name. Sheets may still use the old."""
    tournament.refuse_if_cancelled()
    before = tournament.settings
    if old not in before.faculties:
        raise Refusal(Reason.UNKNOWN_FACULTY, faculties=", ".join(before.faculties))
    new = find_choice(new, [faculty for faculty in before.faculties if faculty != old]) or new
    aliases = {text: new if faculty == old else faculty for text, faculty in before.faculty_aliases.items()}
    settings = before.changed(
        faculties=list(dict.fromkeys(new if faculty == old else faculty for faculty in before.faculties)),
        faculty_aliases=aliases | {old: new},
    )
    moved = (replace(entry, faculty=new) for entry in tournament.entries.values() if entry.faculty == old)
    return Change(
        replace(tournament, settings=settings).with_entries(*moved),
        (events.SettingsChanged(before, settings),),
    )
