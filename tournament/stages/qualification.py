"""Who goes on from a finished table, and who steps in for those who have left."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournament.entry import Left, Player
from tournament.record import Record
from tournament.stages.bracket import Seat
from tournament.stages.section import Known
from tournament.standings import Standing


@dataclass(frozen=True, slots=True)
class Qualification:
    seats: tuple[Player | None, ...]  # by group place; None when nobody is left to take one
    best_of_rest: Player | None
    best_of_rest_present: Player | None

    def as_seats(self, group: str, *, is_only_table: bool) -> Known:
        # A third place won in the group is kept; a match for it needs someone who is still here.
        extra = self.best_of_rest if is_only_table else self.best_of_rest_present
        return {Seat(group, place): player for place, player in enumerate((*self.seats, extra), start=1)}


def can_qualify(player: Player, record: Record) -> bool:
    withdrawal = record.entries[player].withdrawal
    return withdrawal is None or withdrawal.when is not Left.DURING_GROUP


def qualify(standings: Sequence[Standing], advance: int, record: Record) -> Qualification:
    contenders = [standing.player for standing in standings if can_qualify(standing.player, record)]
    seats: list[Player | None] = [*contenders, *[None] * advance][:advance]
    rest = contenders[advance:]
    leavers = sorted(
        (withdrawal.serial, player)
        for player in contenders
        if (withdrawal := record.entries[player].withdrawal) and withdrawal.when is Left.BEFORE_PLAYOFF
    )
    present = list(rest)
    for serial, leaver in leavers:
        if leaver in present:
            present.remove(leaver)
        elif leaver in seats:
            here = (
                p for p in present if (gone := record.entries[p].withdrawal) is None or gone.serial > serial
            )
            substitute = next(here, None)
            present = [player for player in present if player != substitute]
            seats[seats.index(leaver)] = substitute
            rest = [player for player in rest if player != substitute]
    return Qualification(tuple(seats), next(iter(rest), None), next(iter(present), None))
