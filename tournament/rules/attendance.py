"""Who is here: check-in (8.1), latecomers, and those who leave."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from tournament import events
from tournament.change import Change, with_consequences
from tournament.details import Details
from tournament.entry import Admission, Disqualification, Entry, Leaving, Left, Player, Withdrawal
from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.rules import applications
from tournament.situation import reserves
from tournament.state import Tournament


def check_oneself_in(tournament: Tournament, player: Player, sent_at: datetime, code: str | None) -> Change:
    tournament.refuse_if_over()
    entry, settings = _active(tournament, player), tournament.settings
    if settings.check_in_opens is None:
        raise Refusal(Reason.NO_CHECK_IN)
    if entry.checked_in:
        raise Refusal(Reason.ALREADY_CHECKED_IN, player=player)
    if tournament.draw:
        raise Refusal(Reason.CHECK_IN_CLOSED)
    if sent_at < settings.check_in_opens.replace(microsecond=0):
        raise Refusal(Reason.CHECK_IN_NOT_OPEN, when=settings.check_in_opens)
    if settings.check_in_by_code and code != tournament.seeds.check_in_code:
        raise Refusal(Reason.CHECK_IN_NEEDS_CODE)
    # Someone on the waiting list stays on it, until the draw hands out the seats that nobody claimed.
    return Change(tournament.with_entries(replace(entry, checked_in=True)), (events.CheckedIn(player),))


def check_in(tournament: Tournament, player: Player, now: datetime) -> Change:
    """Checks a player in for a referee: at any time, from the waiting list too, or as a latecomer."""
    tournament.refuse_if_over()
    entry = _active(tournament, player)
    if tournament.is_drawn(player):
        raise Refusal(Reason.ALREADY_IN_THE_DRAW, player=player)
    if entry.checked_in and entry.is_accepted and not tournament.draw:
        raise Refusal(Reason.ALREADY_CHECKED_IN, player=player)
    here = tournament.with_entries(
        replace(
            entry, checked_in=True, admission=Admission.ACCEPTED, skipped_waiting_list=not entry.is_accepted
        )
    )
    return _join_group(here, player, now) if tournament.draw else Change(here, (events.CheckedIn(player),))


def undo_check_in(tournament: Tournament, player: Player) -> Change:
    tournament.refuse_if_over()
    entry = tournament.entry(player)
    if tournament.draw:
        raise Refusal(Reason.ALREADY_DRAWN)
    if not entry.checked_in:
        raise Refusal(Reason.NOT_CHECKED_IN, player=player)
    admission = Admission.WAITING_LIST if entry.skipped_waiting_list else entry.admission
    absent = replace(entry, checked_in=False, admission=admission, skipped_waiting_list=False)
    undone = Change(tournament.with_entries(absent), (events.CheckInUndone(player),))
    return undone.then(applications.move_waiting_list_up)


def check_may_add(tournament: Tournament) -> None:
    tournament.refuse_if_over()
    applications.check_room(tournament)
    if tournament.draw:
        _check_some_field_has_room(tournament)


def _check_some_field_has_room(tournament: Tournament) -> None:
    """Refuses as the main field would, if no field takes a latecomer. Their category is not yet known."""
    main, *apart = tournament.divisions
    for division in apart:
        with suppress(Refusal):
            place_for_latecomer(division)
            return
    place_for_latecomer(main)


def add_guest(tournament: Tournament, details: Details, now: datetime) -> Change:
    """Enters a guest, even past the deadline and the cap. From check-in on, they count as present."""
    check_may_add(tournament)
    entry = applications.new_entry(tournament, details, now)
    added = Change(tournament.with_entries(entry), (events.Added(entry.number),))
    opens = tournament.settings.check_in_opens
    if tournament.draw or (opens and now >= opens):
        return added.then(lambda entered: check_in(entered, entry.number, now))
    return added


def withdraw(tournament: Tournament, player: Player, now: datetime) -> Change:
    tournament.refuse_if_over()
    entry = _active(tournament, player)
    if stays_to_the_end(tournament, player):
        raise Refusal(Reason.NO_NEED_TO_LEAVE)
    change = take_out(tournament, player, now, events.Withdrew(player, entry.leaving is not None))
    return change if tournament.is_drawn(player) else change.then(applications.move_waiting_list_up)


def stays_to_the_end(tournament: Tournament, player: Player) -> bool:
    """Whether a player cannot leave, since that would give away matches that nobody is going to play."""
    return tournament.is_ending and tournament.is_drawn(player)


def take_out(
    tournament: Tournament,
    player: Player,
    now: datetime,
    cause: events.Event,
    disqualification: Disqualification | None = None,
) -> Change:
    """Ends a player's part in the tournament. Their open matches become walkovers."""
    entry, group = tournament.entry(player), tournament.group_of(player)

    def leave(when: Left) -> Change:
        counted = tournament.with_next_serial()
        withdrawal = Withdrawal(when, counted.progress.serial, disqualification)
        gone = replace(entry, withdrawal=withdrawal, checked_in=False, skipped_waiting_list=False)
        if entry.leaving is Leaving.WITHDRAW:
            gone = replace(gone, leaving=None)
        after = counted.with_entries(gone).rederived()
        proposal = [events.LeftEarly(player)] if has_left_early(after, player) else []
        return with_consequences(tournament, after, now, cause, *proposal)

    if not tournament.is_drawn(player):
        return leave(Left.BEFORE_DRAW)
    if group and group.qualification is None:
        return leave(Left.DURING_GROUP)
    if group is None or tournament.division_of(player).is_over:
        return leave(Left.DURING_PLAYOFF)
    # The seat passes on only if that undoes no playoff match that has been called.
    replaced = leave(Left.BEFORE_PLAYOFF)
    is_too_late = any(isinstance(event, events.Voided) and event.match.has_begun for event in replaced.events)
    return leave(Left.DURING_PLAYOFF) if is_too_late else replaced


def substitute_for(tournament: Tournament, player: Player, now: datetime) -> Player | None:
    """Who would take this player's seat in the playoff, if they left now."""
    group = tournament.group_of(player)
    if not (group and group.seat_of(player) and tournament.entries[player].is_active):
        return None
    news = take_out(tournament, player, now, events.Withdrew(player)).events
    decided = (event for event in news if isinstance(event, events.GroupDecided))
    return next((new for event in decided for old, new in event.replacements if old == player), None)


def has_left_early(tournament: Tournament, player: Player) -> bool:
    """Whether this player left a round robin having played under half of their matches."""
    group = tournament.group_of(player)
    if (
        group is None
        or tournament.entries[player].is_active
        or not tournament.division_of(player).format_rules.may_strike_leavers
    ):
        return False
    return 2 * sum(match.was_played for match in tournament.matches_of(player)) < len(group.members) - 1


def ask_to_leave(tournament: Tournament, player: Player, wish: Leaving, now: datetime) -> Change:
    """Withdraws a player at their own wish. In mid-set that waits for the result: giving up is a loss."""
    is_done = tournament.is_out(player) and player not in reserves(tournament)
    if wish is Leaving.WITHDRAW and is_done and tournament.entry(player).is_active:
        tournament.refuse_if_over()
        raise Refusal(Reason.NOTHING_TO_LEAVE)
    if wish is Leaving.ERASE and stays_to_the_end(tournament, player):
        return Change(tournament.with_entries(replace(tournament.entry(player), leaving=wish)))
    if stays_to_the_end(tournament, player) or not match_under_way(tournament, player, now):
        return withdraw(tournament, player, now)
    entry = tournament.entry(player)
    if entry.leaving in (wish, Leaving.ERASE):
        return Change(tournament)
    return Change(tournament.with_entries(replace(entry, leaving=wish)), (events.AskedToLeave(player),))


def match_under_way(tournament: Tournament, player: Player, now: datetime) -> Match | None:
    match = tournament.running_match_of(player)
    return match if match and match.is_under_way(now) else None


def stay(tournament: Tournament, player: Player) -> Change:
    """Takes back the wish to leave."""
    entry = _active(tournament, player)
    if entry.leaving is not Leaving.WITHDRAW:
        raise Refusal(Reason.BEING_ERASED if entry.leaving else Reason.NOT_LEAVING, player=player)
    return Change(tournament.with_entries(replace(entry, leaving=None)), (events.Stayed(player),))


def let_leavers_go(tournament: Tournament, now: datetime) -> Change:
    """Withdraws those who asked to leave, and whose match is off its table by now."""
    change = Change(tournament)
    for player in [entry.number for entry in tournament.entries.values() if entry.leaving]:
        current = change.tournament
        must_wait = current.running_match_of(player) or stays_to_the_end(current, player)
        if current.entries[player].is_active and not (current.is_over or must_wait):
            change = change.then(partial(withdraw, player=player, now=now))
    return change


def reinstate(tournament: Tournament, player: Player, now: datetime) -> Change:
    """Takes back a withdrawal or a rejection, with its walkovers. If not drawn, they join as a latecomer."""
    tournament.refuse_if_cancelled()
    entry = tournament.entry(player)
    if entry.is_active:
        raise Refusal(Reason.NOT_WITHDRAWN, player=player)
    if entry.is_disqualified:
        raise Refusal(Reason.DISQUALIFIED, player=player)
    return bring_back(tournament, player, now, events.Reinstated(player))


def bring_back(tournament: Tournament, player: Player, now: datetime, cause: events.Event) -> Change:
    """Undoes `take_out`, or a rejection."""
    entry = tournament.entry(player)
    applications.check_not_erased(tournament, player)
    applications.check_room(tournament)
    applications.check_details(tournament, entry.details, player)
    is_drawn = tournament.is_drawn(player)
    if tournament.draw and not is_drawn:
        back = tournament.with_entries(replace(entry, withdrawal=None, admission=Admission.ACCEPTED))
        return Change(back, (cause,)).then(partial(check_in, player=player, now=now))
    admission = Admission.ACCEPTED if is_drawn else applications.next_admission(tournament)
    back = tournament.with_entries(replace(entry, withdrawal=None, admission=admission, checked_in=is_drawn))
    matches = {match.id: match for match in tournament.matches()}
    for match in tournament.matches_of(player):
        if match.result and not match.entered and player in match.result.outcome.absent:
            matches[match.id] = replace(match, result=None)
    return with_consequences(tournament, back.derived_from(matches), now, cause)


def place_for_latecomer(division: Tournament) -> str:
    division.refuse_if_ending()
    return division.format_rules.place_for_latecomer(
        division.require_draw(), division.sections, division.entries
    )


def _join_group(tournament: Tournament, player: Player, now: datetime) -> Change:
    own = tournament.division_of(player)
    group, draw = place_for_latecomer(own), own.require_draw()
    joined = replace(own, draw=replace(draw, latecomers=(*draw.latecomers, (player, group)))).rederived()
    return with_consequences(
        tournament, tournament.with_division(joined), now, events.JoinedGroup(player, group)
    )


def _active(tournament: Tournament, player: Player) -> Entry:
    entry = tournament.entry(player)
    if not entry.is_active:
        raise Refusal(Reason.NOT_TAKING_PART, player=player)
    return entry
