"""Swiss rounds in one field, and a playoff for its best if the organisers want one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournament.entry import Player
from tournament.formats.groups import rounds_ahead_of
from tournament.formats.plan import Draw, Format, FormatKind
from tournament.formats.rules import Entries, FormatRules, playoff_work
from tournament.match import MatchKind
from tournament.record import Record
from tournament.refusal import Reason, Refusal
from tournament.seeding import by_halves
from tournament.seeds import Seeds
from tournament.settings import MAX_ROUNDS, PLAYOFF_SIZES, FormatSettings, Settings
from tournament.stages.bracket import seeded_bracket
from tournament.stages.playoff import PlayoffStage
from tournament.stages.section import Section, Stage
from tournament.stages.swiss import Field, SwissStage, first_round, match_id
from tournament.stages.workload import Workload, round_time
from tournament.swiss.pairing import most_rounds

_EXTRA_ROUNDS = 2  # beyond those that find a clear winner, to sort out the other places
_MOST_USUAL_ROUNDS = 9
_MOST_CLUB_ROUNDS = 13  # Latvian clubs play 11 to 13 in a day


class Swiss(FormatRules):
    def fit(self, wanted: Format, players: int) -> Format:
        playoff = max(size for size in PLAYOFF_SIZES if size <= min(wanted.advance, players))
        return Format(1, playoff, FormatKind.SWISS, max(1, min(wanted.rounds, most_rounds(players))))

    def planned(self, asked: FormatSettings, players: int) -> list[Format]:
        fewest = (players - 1).bit_length()
        usual = min(fewest + _EXTRA_ROUNDS, _MOST_USUAL_ROUNDS)
        counts = [asked.rounds] if asked.rounds else range(usual, fewest - 1, -1)
        fitted = (self.fit(Format(1, asked.playoff, FormatKind.SWISS, rounds), players) for rounds in counts)
        return list(dict.fromkeys(fitted))

    def fuller(self, asked: FormatSettings, players: int) -> list[Format]:
        usual = self.planned(asked, players)[0]
        most = usual.rounds if asked.rounds else min(_MOST_CLUB_ROUNDS, most_rounds(players))
        return [replace(usual, rounds=rounds) for rounds in range(most, usual.rounds, -1)]

    def alternatives(self, chosen: Format, asked: FormatSettings, players: int) -> list[Format]:
        return [self.fit(replace(chosen, rounds=chosen.rounds + more), players) for more in (-1, 1)]

    def numbers(self, format_: Format) -> dict[str, int]:
        return {"rounds": format_.rounds, "playoff": format_.advance}

    def matches_each(self, format_: Format, players: int) -> tuple[int, int]:
        return format_.rounds - players % 2, min(format_.rounds, players - 1)  # no pair meets twice

    def work(self, format_: Format, players: int, settings: Settings, tables: int) -> Iterator[Workload]:
        sets, rounds = settings.length_of(MatchKind.SWISS).expected, format_.rounds
        after = max(rounds_ahead_of(format_, 0), default=0)
        yield Workload(rounds * (players // 2) * sets, rounds * round_time(players // 2, tables, sets), after)
        yield from playoff_work(format_.advance, settings, has_bronze=format_.advance > 2)

    def stages(self, draw: Draw, settings: Settings, seeds: Seeds) -> list[Stage]:
        format_ = draw.format
        field = SwissStage(
            draw.letter,
            draw.players,
            _line_up(draw),
            draw.rounds or (first_round(_line_up(draw)),),
            format_.rounds,
            rounds_ahead_of(format_, 0),
            settings.points,
            settings.length_of(MatchKind.SWISS).expected,
            seeds,
            is_seeded=draw.seeding is not None,
        )
        if not format_.advance:
            return [field]
        return [
            field,
            PlayoffStage(seeded_bracket(draw.letter, frozenset(range(1, format_.advance + 1))), draw.order),
        ]

    def left_to_chance(self, draw: Draw) -> dict[str, tuple[Player, ...]]:
        left = set(draw.order).difference(draw.rounds[0].players) if draw.rounds else ()
        return {match_id(1, pair): pair for pair in first_round(_line_up(draw), left).pairs}

    def place_for_latecomer(self, draw: Draw, sections: Sequence[Section], entries: Entries) -> str:
        field = _field(sections)
        if field.qualification or _rounds_fixed(field) >= draw.format.rounds:
            raise Refusal(Reason.NO_ROUND_LEFT)
        return draw.letter

    def with_pairings(self, draw: Draw, sections: Sequence[Section], entries: Entries) -> Draw:
        field = _field(sections)
        if any(playoff.has_begun for playoff in sections[1:]):
            return draw
        return replace(draw, rounds=field.stage.rounds_now_due(Record(field.by_id, entries)))

    def paired_again(
        self, draw: Draw, sections: Sequence[Section], entries: Entries, *, keeps_calls: bool
    ) -> Draw:
        field = _field(sections)
        rounds = field.stage.with_last_round_paired_again(
            Record(field.by_id, entries), keeps_calls=keeps_calls
        )
        return replace(draw, rounds=rounds)

    def shorter(self, draw: Draw, sections: Sequence[Section]) -> Iterator[Format]:
        field, format_ = _field(sections), draw.format
        if not field.qualification:
            for rounds in reversed(range(_rounds_fixed(field), format_.rounds)):
                yield replace(format_, rounds=rounds)
        if not any(playoff.has_begun for playoff in sections[1:]):
            for size in reversed(PLAYOFF_SIZES[: PLAYOFF_SIZES.index(format_.advance)]):
                yield replace(format_, advance=size)

    def longer(self, draw: Draw, sections: Sequence[Section]) -> Format | None:
        field, rounds = _field(sections), draw.format.rounds + 1
        is_possible = rounds <= min(MAX_ROUNDS, most_rounds(field.still_playing))
        return replace(draw.format, rounds=rounds) if is_possible and not field.qualification else None


def _line_up(draw: Draw) -> tuple[Player, ...]:
    """Returns the drawn players in an order in which neighbours meet in round one."""
    return by_halves(draw.order) if draw.seeding else draw.order


def _field(sections: Sequence[Section]) -> Field:
    assert isinstance(sections[0], Field)
    return sections[0]


def _rounds_fixed(field: Field) -> int:
    """Counts the rounds that must stay: the first, which the draw made, and any that has begun."""
    return max((match.swiss_round for match in field.matches if match.has_begun), default=1)
