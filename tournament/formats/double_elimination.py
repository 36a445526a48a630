"""A knock-out with a second chance: a first loss leads to the losers' bracket, and a second one out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournament.formats.knockout import Knockout
from tournament.formats.plan import Draw, Format, FormatKind
from tournament.match import MatchKind
from tournament.refusal import Reason, Refusal
from tournament.settings import FormatSettings, Settings
from tournament.stages.bracket import Bracket
from tournament.stages.double_bracket import MOST_PLAYERS, double_bracket
from tournament.stages.section import Section
from tournament.stages.workload import Workload, slot_work

DOUBLE_ELIMINATION = Format(0, 0, FormatKind.DOUBLE_ELIMINATION)


class DoubleElimination(Knockout):
    most_players = MOST_PLAYERS

    def bracket(self, format_: Format, seats: frozenset[int]) -> Bracket:
        return double_bracket(seats, second_final=format_.second_final)

    def fit(self, wanted: Format, players: int) -> Format:
        if players > MOST_PLAYERS:
            raise Refusal(Reason.TOO_MANY_FOR_FORMAT, limit=MOST_PLAYERS, count=players)
        return replace(DOUBLE_ELIMINATION, second_final=wanted.second_final)

    def planned(self, asked: FormatSettings, players: int) -> list[Format]:
        return [replace(DOUBLE_ELIMINATION, second_final=asked.second_final)]

    def numbers(self, format_: Format) -> dict[str, int]:
        return {"second_final": format_.second_final}

    def matches_each(self, format_: Format, players: int) -> tuple[int, int]:
        return 2, max(self._for_all(format_, players).rounds_after.values()) + 1 + format_.second_final

    def work(self, format_: Format, players: int, settings: Settings, tables: int) -> Iterator[Workload]:
        bracket, final_sets = self._for_all(format_, players), settings.length_of(MatchKind.FINAL).expected
        for slot in bracket.slots:
            yield slot_work(bracket, slot, settings.length_of(slot.stage).expected, final_sets)

    def shorter(self, draw: Draw, sections: Sequence[Section]) -> Iterator[Format]:
        finals = (match for match in sections[0].matches if match.stage is MatchKind.FINAL)
        if draw.format.second_final and not any(final.has_begun for final in finals):
            yield DOUBLE_ELIMINATION

    def _for_all(self, format_: Format, players: int) -> Bracket:
        return self.bracket(format_, frozenset(range(1, players + 1)))
