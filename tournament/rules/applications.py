"""Getting an entry and keeping it right (5.1, 6.1, 6.2)."""

from dataclasses import asdict, replace
from datetime import datetime

from tournament import events
from tournament.change import Change
from tournament.consequences import category_news
from tournament.details import BESIDE_NAME, Detail, Details, Erased, blanks, erased_when
from tournament.entry import Admission, Entry, Player, placeholder_name
from tournament.refusal import Reason, Refusal
from tournament.settings import MAX_PLAYERS
from tournament.state import Tournament


def takes_applications(tournament: Tournament, sent_at: datetime) -> bool:
    in_time = sent_at.replace(microsecond=0) <= tournament.settings.applications_close
    return in_time and tournament.draw is None and not tournament.is_over


def check_may_claim(tournament: Tournament, telegram_id: int) -> None:
    tournament.refuse_if_over()
    _check_has_no_entry(tournament, telegram_id)


def _check_has_no_entry(tournament: Tournament, telegram_id: int) -> None:
    earlier = tournament.entry_of_account(telegram_id)
    if earlier and earlier.admission is Admission.REJECTED:
        raise Refusal(Reason.APPLICATION_REJECTED)
    if earlier and earlier.is_active:
        raise Refusal(Reason.ALREADY_APPLIED, player=earlier.number)


def check_may_apply(tournament: Tournament, telegram_id: int, sent_at: datetime) -> None:
    tournament.refuse_if_over()
    _check_has_no_entry(tournament, telegram_id)
    if not takes_applications(tournament, sent_at):
        drawn_at = tournament.draw.at if tournament.draw else sent_at
        raise Refusal(Reason.APPLICATIONS_CLOSED, when=min(tournament.settings.applications_close, drawn_at))


def apply(tournament: Tournament, details: Details, telegram_id: int, sent_at: datetime) -> Change:
    check_may_apply(tournament, telegram_id, sent_at)
    earlier = tournament.entry_of_account(telegram_id)  # one who withdrew keeps their number
    if earlier:  # and what the staff noted, such as the fee
        noted = {d: getattr(earlier, d) for d in BESIDE_NAME if d.handling.is_given_by_organiser}
        details = replace(details, **noted)
    entry = new_entry(tournament, details, sent_at, earlier.number if earlier else None)
    entry = replace(entry, telegram_id=telegram_id, admission=next_admission(tournament))
    return Change(tournament.with_entries(entry), (events.Applied(entry.number),))


def new_entry(tournament: Tournament, details: Details, at: datetime, number: Player | None = None) -> Entry:
    number = number or tournament.next_number
    check_room(tournament)
    check_details(tournament, details, number)
    return Entry(**asdict(details), number=number, applied_at=at)


def check_room(tournament: Tournament) -> None:
    if sum(entry.is_active for entry in tournament.entries.values()) >= MAX_PLAYERS:
        raise Refusal(Reason.TOO_MANY_PLAYERS, limit=MAX_PLAYERS)


def check_details(tournament: Tournament, details: Details, owner: Player) -> None:
    if details.faculty and details.faculty not in tournament.settings.faculties:
        raise Refusal(Reason.UNKNOWN_FACULTY, faculties=", ".join(tournament.settings.faculties))
    if details.category and details.category not in tournament.settings.categories:
        raise Refusal(Reason.UNKNOWN_CATEGORY)
    holder = holder_of(tournament, details.student_id)
    if holder and holder.number != owner:
        raise Refusal(Reason.STUDENT_ID_TAKEN)


def holder_of(tournament: Tournament, student_id: str | None) -> Entry | None:
    """The active entry with this student ID. A rejected or withdrawn one frees it for its rightful owner."""
    entries = tournament.entries.values() if student_id else ()
    return next((entry for entry in entries if entry.student_id == student_id and entry.is_active), None)


def next_admission(tournament: Tournament) -> Admission:
    cap = tournament.settings.max_players
    return Admission.WAITING_LIST if cap and len(tournament.accepted) >= cap else Admission.ACCEPTED


def move_waiting_list_up(tournament: Tournament) -> Change:
    if tournament.draw:
        return Change(tournament)
    places = max(0, (tournament.settings.max_players or MAX_PLAYERS) - len(tournament.accepted))
    lucky = [replace(entry, admission=Admission.ACCEPTED) for entry in tournament.waiting_list[:places]]
    return Change(tournament.with_entries(*lucky), tuple(events.MovedUp(entry.number) for entry in lucky))


def check_may_edit_own(tournament: Tournament, detail: Detail) -> None:
    tournament.refuse_if_over()
    if detail.handling.is_fixed_by_draw and tournament.draw:  # a switch would move faculty points
        raise Refusal(Reason.FACULTY_FIXED)


def check_not_erased(tournament: Tournament, player: Player) -> None:
    """Refuses to make a person of an erased entry again. They can apply anew, or be added."""
    if tournament.entry(player).is_erased:
        raise Refusal(Reason.ERASED, number=player)


def edit(tournament: Tournament, player: Player, details: Details) -> Change:
    tournament.refuse_if_cancelled()
    check_not_erased(tournament, player)
    check_details(tournament, details, player)
    edited = tournament.with_entries(tournament.entry(player).with_details(details))
    return Change(edited, (events.DetailsChanged(player), *category_news(tournament, edited)))


def check_may_reject(tournament: Tournament, player: Player) -> None:
    tournament.refuse_if_over()
    if tournament.is_drawn(player):
        raise Refusal(Reason.ALREADY_DRAWN)
    if not tournament.entry(player).is_active:
        raise Refusal(Reason.NOT_TAKING_PART, player=player)


def reject(tournament: Tournament, player: Player, reason: str) -> Change:
    check_may_reject(tournament, player)
    rejected = replace(tournament.entry(player), admission=Admission.REJECTED, checked_in=False)
    change = Change(tournament.with_entries(rejected), (events.Rejected(player, reason),))
    return change.then(move_waiting_list_up)


def link(
    tournament: Tournament,
    player: Player,
    telegram_id: int,
    *,
    by_student_id: bool = False,
    claimed: Details | None = None,
) -> Change:
    """Gives a guest's entry a Telegram account, and what it lacks of the `claimed` details."""
    tournament.refuse_if_cancelled()
    check_not_erased(tournament, player)
    entry = tournament.entry(player)
    if entry.telegram_id is not None:
        raise Refusal(Reason.ALREADY_LINKED, player=player)
    if own := tournament.entry_of_account(telegram_id):
        if own.is_active:
            raise Refusal(Reason.ALREADY_APPLIED, player=own.number)
        tournament = tournament.with_entries(replace(own, telegram_id=None))
    if claimed:
        entry = entry.with_details(entry.details.filled_from(claimed))
        check_details(tournament, entry.details, player)
    entry = replace(entry, telegram_id=telegram_id, is_self_attached=by_student_id, is_tapped_in=False)
    linked = tournament.with_entries(entry)
    return Change(linked, (events.Linked(player, by_student_id), *category_news(tournament, linked)))


def unlink(tournament: Tournament, player: Player) -> Change:
    entry = tournament.entry(player)
    if entry.telegram_id is None:
        raise Refusal(Reason.NOT_LINKED, player=player)
    guest = replace(entry, telegram_id=None, leaving=None)  # the account asked to leave, not the guest
    return Change(tournament.with_entries(guest), (events.Unlinked(player),))


def forget(tournament: Tournament, player: Player) -> Change:
    """Erases what is personal. The results stay whole, under the player's number."""
    kept = erased_when(Erased.UNLESS_DRAWN) if tournament.is_drawn(player) else ()
    entry = replace(
        tournament.entry(player),
        **blanks(detail for detail in BESIDE_NAME if detail not in kept),
        name=placeholder_name(player),
        telegram_id=None,
        leaving=None,
        former=(),
        sheet_rows=(),
    )
    marks = {row.mark for row in tournament.entry(player).sheet_rows}
    answers = tuple(a for a in tournament.progress.sheet_answers if marks.isdisjoint((a.mark, a.other)))
    return Change(tournament.with_sheet_answers(answers).with_entries(entry), (events.Forgotten(player),))
