"""What the staff can do with a regular: enter, rename, merge and remove."""

from dataclasses import replace
from datetime import datetime
from difflib import SequenceMatcher
from functools import partial

from tournament.change import Change
from tournament.club.history import ClubStage
from tournament.club.recognising import as_entered_in
from tournament.club.regular import Regular, RegularId
from tournament.club.state import Club, ClubReason
from tournament.entry import Entry, Player
from tournament.identity import is_alike
from tournament.refusal import Refusal
from tournament.rules import attendance
from tournament.state import Tournament
from tournament.text import fold


def stage_of(club: Club, tournament: Tournament) -> ClubStage:
    stage = club.stage_of(tournament.id)
    if stage is None or not tournament.settings.keeps_regulars:
        raise Refusal(ClubReason.NO_REGULARS)
    return stage


def entries_by_regular(club: Club, tournament: Tournament) -> dict[RegularId, Entry]:
    """Gives each regular's entry. Of several, that is the one that was drawn, or else the active one."""
    stage = club.stage_of(tournament.id)
    pairs = [(regular, tournament.entries[p]) for p, regular in stage.entrants.items()] if stage else []
    return dict(sorted(pairs, key=lambda pair: (tournament.is_drawn(pair[1].number), pair[1].is_active)))


def is_here(tournament: Tournament, entry: Entry | None) -> bool:
    """Whether this entry is in the draw, or would be in one that was made now."""
    if entry is None or not entry.is_accepted:
        return False
    if tournament.draw:
        return tournament.is_drawn(entry.number)
    return entry.checked_in or tournament.settings.check_in_opens is None


def from_last_time(club: Club, tournament: Tournament) -> list[Regular]:
    """Lists who played last time. A stage on paper may be of any date, so it is the last resort."""
    earlier = [stage for stage in club.in_order if stage.placings and stage.tournament_id != tournament.id]
    last = max(earlier, key=lambda stage: (stage.tournament_id or 0, stage.id), default=None)
    return [regular for regular in club.listed if last and last.placing_of(regular.id)]


def expected_again(club: Club, tournament: Tournament) -> list[Regular]:
    """Lists those from last time who are not here yet, without any who have withdrawn from this one."""
    entries = entries_by_regular(club, tournament)
    return [
        regular
        for regular in from_last_time(club, tournament)
        if (entry := entries.get(regular.id)) is None or (entry.is_active and not is_here(tournament, entry))
    ]


def enter(club: Club, tournament: Tournament, regular: Regular, now: datetime) -> tuple[Club, Change]:
    """Enters a regular and checks them in, from wherever they stand. After the draw, they are a latecomer."""
    tournament.refuse_if_over()
    stage, entry = stage_of(club, tournament), entries_by_regular(club, tournament).get(regular.id)
    if entry is None and regular.telegram_id:
        entry = tournament.entry_of_account(regular.telegram_id)  # it was rejected
    if entry is None:
        player = tournament.next_number
        change = attendance.add_guest(tournament, as_entered_in(tournament, regular), now)
    else:
        player = entry.number
        change = Change(tournament) if entry.is_active else attendance.reinstate(tournament, player, now)
    if not (entry and entry.is_active):
        change = change.then(partial(_as_tapped_in, player=player))
    if not is_here(change.tournament, change.tournament.entries[player]):
        change = change.then(partial(attendance.check_in, player=player, now=now))
    return club.with_stages(replace(stage, entrants={**stage.entrants, player: regular.id})), change


def _as_tapped_in(tournament: Tournament, player: Player) -> Change:
    return Change(tournament.with_entries(replace(tournament.entries[player], is_tapped_in=True)))


def take_out(tournament: Tournament, entry: Entry, now: datetime) -> Change | None:
    """Takes back `enter`, before the draw, and never more than that did. None if only a withdrawal would do.

    Someone with an account stays entered if there is a check-in, so that they can check in again.
    """
    is_only_a_tap = entry.is_tapped_in and not entry.sheet_rows
    if tournament.settings.check_in_opens and (entry.telegram_id or not is_only_a_tap):
        return attendance.undo_check_in(tournament, entry.number)
    if not is_only_a_tap:
        return attendance.undo_check_in(tournament, entry.number) if entry.skipped_waiting_list else None
    return attendance.withdraw(tournament, entry.number, now).then(
        partial(_as_taken_back, player=entry.number)
    )


def _as_taken_back(tournament: Tournament, player: Player) -> Change:
    entry = tournament.entries[player]
    assert entry.withdrawal
    withdrawal = replace(entry.withdrawal, is_tap_taken_back=True)
    return Change(tournament.with_entries(replace(entry, withdrawal=withdrawal)))


def with_listing(club: Club, tournament: Tournament, regular: Regular, is_listed: bool) -> Club:
    """Takes a regular off the list, or puts them back. Their places stay in the seasons either way."""
    if not is_listed:
        check_is_not_entered(club, tournament, regular)
    return club.with_regulars(replace(regular, is_listed=is_listed))


def check_is_not_entered(club: Club, tournament: Tournament, regular: Regular) -> None:
    entry = entries_by_regular(club, tournament).get(regular.id)
    if entry and entry.is_active and not tournament.is_over:
        raise Refusal(ClubReason.REGULAR_IS_ENTERED, regular=regular.id)


def where_entries_met(club: Club, tournament: Tournament, one: Player, other: Player) -> ClubStage | None:
    """Finds a stage which proves that these entries are two people, however alike their names are."""
    stage = club.stage_of(tournament.id)
    pair = {stage.entrants[player] for player in (one, other) if player in stage.entrants} if stage else set()
    return club.where_both_placed(*pair) if len(pair) == 2 else None


def mistakable_for(club: Club, tournament: Tournament, player: Player) -> list[Regular]:
    """Lists the absent regulars who are spelt much like this entry, if it made a new regular."""
    stage = club.stage_of(tournament.id)
    own = stage.entrants.get(player) if stage else None
    if own is None or any(other.placing_of(own) for other in club.stages.values()):
        return []
    alike = [r for r in club.listed if r.id != own and is_alike(r.name, tournament.entries[player].name)]
    entries = entries_by_regular(club, tournament) if alike else {}
    return [regular for regular in alike if not (regular.id in entries and entries[regular.id].is_active)]


def merge_candidates(club: Club, regular: Regular) -> list[Regular]:
    """Lists who could be the same person, the closest name first. Two with places in one stage cannot."""
    stages = (stage for stage in club.stages.values() if stage.placing_of(regular.id))
    apart = {regular.id, *(placing.regular for stage in stages for placing in stage.placings)}
    others = (other for other in club.known if other.id not in apart)
    return sorted(
        others, key=lambda other: -SequenceMatcher(None, fold(regular.name), fold(other.name)).ratio()
    )


def merge(club: Club, tournament: Tournament, kept: Regular, given_up: Regular) -> Club:
    """Makes two regulars one, under the name of `kept`. Of two accounts, the later regular's stays."""
    pair = {kept.id, given_up.id}
    entries = [entry for regular, entry in entries_by_regular(club, tournament).items() if regular in pair]
    playing = [
        e for e in entries if tournament.is_drawn(e.number) or (e.is_active and not tournament.is_over)
    ]
    if len(pair) == 1:
        raise Refusal(ClubReason.REGULAR_GONE)
    if met := club.where_both_placed(kept.id, given_up.id):
        raise Refusal(ClubReason.REGULARS_MET, name=met.title)
    if len(playing) > 1:
        raise Refusal(ClubReason.REGULARS_BOTH_ENTERED)
    earlier, later = sorted((kept, given_up), key=lambda regular: regular.id)
    one = replace(
        kept.also_known_as(*given_up.former_names, given_up.name),
        details=kept.details.filled_from(given_up.details),
        telegram_id=later.telegram_id or earlier.telegram_id,
        is_listed=kept.is_listed or given_up.is_listed,
    )
    stages = (_under_one_id(stage, kept.id, given_up.id) for stage in club.stages.values())
    return club.with_stages(*stages).with_regulars(one, Regular.erased(given_up.id))


def _under_one_id(stage: ClubStage, kept: RegularId, given_up: RegularId) -> ClubStage:
    return replace(
        stage,
        entrants={player: kept if r == given_up else r for player, r in stage.entrants.items()},
        placings=tuple(replace(p, regular=kept) if p.regular == given_up else p for p in stage.placings),
    )
