"""A bracket from the first match on. The draw's order is its seeding, so the first drawn have the byes."""

from collections.abc import Iterator, Sequence

from tournament.entry import Player
from tournament.formats.plan import Draw, Format, FormatKind
from tournament.formats.rules import Entries, FormatRules, playoff_work
from tournament.refusal import Reason, Refusal
from tournament.seeds import Seeds
from tournament.settings import FormatSettings, Settings
from tournament.stages.bracket import Bracket, Seat, Source, bracket_size, seeded_bracket
from tournament.stages.playoff import Playoff, PlayoffStage
from tournament.stages.section import Section, Stage
from tournament.stages.workload import Workload

KNOCKOUT = Format(0, 0, FormatKind.KNOCKOUT)


class Knockout(FormatRules):
    def bracket(self, format_: Format, seats: frozenset[int]) -> Bracket:
        """Builds the bracket for these places in the draw."""
        return seeded_bracket("", seats)

    def fit(self, wanted: Format, players: int) -> Format:
        return KNOCKOUT

    def planned(self, asked: FormatSettings, players: int) -> list[Format]:
        return [KNOCKOUT]

    def matches_each(self, format_: Format, players: int) -> tuple[int, int]:
        fewest = 2 if players == 4 else 1  # of four, the first to lose still play for third place
        return fewest, (players - 1).bit_length()

    def work(self, format_: Format, players: int, settings: Settings, tables: int) -> Iterator[Workload]:
        return playoff_work(players, settings, has_bronze=players > 3)

    def stages(self, draw: Draw, settings: Settings, seeds: Seeds) -> list[Stage]:
        seats = _seats(draw)
        given: dict[Source, Player | None] = {Seat("", 3): None}  # of two players, nobody is third
        given |= {Seat("", place): player for place, player in seats.items()}
        return [PlayoffStage(self.bracket(draw.format, frozenset(seats)), draw.order, given)]

    def left_to_chance(self, draw: Draw) -> dict[str, tuple[Player, ...]]:
        seats = _seats(draw)
        entering = {
            str(slot.id): tuple(seats[seat.place] for seat in slot.sources if isinstance(seat, Seat))
            for slot in self.bracket(draw.format, frozenset(seats)).slots
        }
        return {match: players for match, players in entering.items() if players}

    def place_for_latecomer(self, draw: Draw, sections: Sequence[Section], entries: Entries) -> str:
        """Finds a seat that holds up no match already called: a bye's, or else one in a new first round."""
        seats, (playoff,) = _seats(draw), sections
        assert isinstance(playoff, Playoff)
        self.fit(draw.format, len(seats) + 1)  # refuses a field that is too large
        begun = {slot for slot, match in playoff.by_slot.items() if match.has_begun}
        for place in range(len(draw.order) + 1, 2 * bracket_size(len(draw.order)) + 1):
            rival = seats.get(bracket_size(place) + 1 - place)
            if place in seats or rival is None or not entries[rival].is_active:
                continue
            if any(match.has_begun for match in playoff.by_player[rival]):
                continue
            bracket = self.bracket(draw.format, frozenset({*seats, place}))
            if begun.isdisjoint(slot.id for slot in bracket.reachable_from(Seat("", place))):
                return str(place)
        raise Refusal(Reason.NO_OPPONENT_FREE)


def _seats(draw: Draw) -> dict[int, Player]:
    return dict(enumerate(draw.order, start=1)) | {int(place): player for player, place in draw.latecomers}
