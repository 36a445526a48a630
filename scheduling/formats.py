"""Which format to play (8.3), when each choice would end, and how many players fit the evening."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from scheduling.pace import MINUTE, Pace
from scheduling.workload import time_needed
from tournament.formats import RULES, asked_of_field_apart, planned_formats
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format, FormatKind
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.match import MAIN_FIELD
from tournament.playing_apart import fields_to_draw
from tournament.rules.draw import MIN_PLAYERS, asking_for
from tournament.settings import MAX_PLAYERS, FormatSettings
from tournament.stages.group import MAX_GROUP_SIZE
from tournament.stages.workload import Workload
from tournament.state import Tournament
from tournament.swiss.pairing import most_rounds

SMALL_TURNOUT = 10  # up to this many players are offered "everyone plays everyone"

_MOST_OPTIONS = 3
_OTHER_KINDS = ("groups", "swiss")  # offered beside a format that has no variants of its own
_QUICKEST_FEW = 3  # of the planned formats, which come roughly from the longest to the quickest
_SAFETY = 1.9  # standard deviations after the estimate, by when nineteen evenings in twenty have ended


@dataclass(frozen=True, slots=True)
class FormatOption:
    format: Format
    matches_each: tuple[int, int]  # the fewest and the most that one player has in the first stage
    sets: float  # in the whole evening
    finish: datetime  # on an average evening
    is_in_time: bool  # on nineteen evenings in twenty; always, with no closing time


@dataclass(frozen=True)
class _Field:
    """The players of one division, for whom formats are weighed."""

    tournament: Tournament
    asked: FormatSettings
    players: int
    now: datetime
    fields: int = 1  # in the hall
    share: float = 1  # of the tables' time that it can count on
    beside: Sequence[Workload] = ()  # the play of the other fields

    def work(self, format_: Format) -> list[Workload]:
        return list(RULES[format_.kind].work(format_, self.players, self.tournament.settings, self._tables))

    def option(self, format_: Format) -> FormatOption:
        settings, own = self.tournament.settings, self.work(format_)
        work = [*(part._replace(total=part.total / self.share) for part in own), *self.beside]
        needed, a_set = (
            time_needed(work, self._tables, settings, self.fields),
            settings.match_minutes * MINUTE,
        )
        finish = max(self.now, settings.starts_at) + needed.sets * a_set
        at_worst = finish + _SAFETY * needed.deviation(Pace(settings.match_minutes)) * a_set
        is_in_time = settings.hall_closes is None or at_worst <= settings.hall_closes
        matches_each = RULES[format_.kind].matches_each(format_, self.players)
        return FormatOption(format_, matches_each, sum(part.total for part in own), finish, is_in_time)

    def default(self) -> Format:
        """Picks the usual format if it ends in time; else the fullest that does; else the quickest.

        Where a closing time leaves room for more than the usual, such as more Swiss rounds, it is used.
        """
        usual, *quicker = planned_formats(self.asked, self.players)
        first = self.option(usual)
        if first.is_in_time:
            has_limit = self.tournament.settings.hall_closes
            fuller = RULES[usual.kind].fuller(self.asked, self.players) if has_limit else []
            return next((format_ for format_ in fuller if self.option(format_).is_in_time), usual)
        options = [first, *map(self.option, quicker)]
        if in_time := [option for option in options if option.is_in_time]:
            return max(in_time, key=lambda option: (option.sets, option.format.advance)).format
        return min(options, key=lambda option: option.finish).format

    @property
    def _tables(self) -> int:
        return max(1, len(self.tournament.open_tables))


def _fields_apart(tournament: Tournament, now: datetime) -> dict[str, _Field]:
    """Describes each field apart, with as large a share of the tables' time as it has of the players."""
    sizes = {name: len(players) for name, players in fields_to_draw(tournament).items()}
    return {
        name: _Field(
            tournament,
            asked_of_field_apart(tournament.settings.format, size),
            size,
            now,
            fields=len(sizes),
            share=size / sum(sizes.values()),
        )
        for name, size in sizes.items()
        if name != MAIN_FIELD
    }


def _format_apart(own: _Field) -> Format:
    """Picks a field apart's format. Spare time can add Swiss rounds until it is a round robin."""
    chosen = own.default()
    all_meet = chosen.kind is FormatKind.SWISS and chosen.rounds >= most_rounds(own.players)
    return ROUND_ROBIN if all_meet and not chosen.advance else chosen


def _main_field(tournament: Tournament, now: datetime) -> _Field:
    """Describes the main field, with the others' play beside it, so that its finish is the evening's."""
    beside = [
        part for own in _fields_apart(tournament, now).values() for part in own.work(_format_apart(own))
    ]
    fields = fields_to_draw(tournament)
    players = max(MIN_PLAYERS, len(fields[MAIN_FIELD]))
    return _Field(tournament, tournament.settings.format, players, now, len(fields), beside=beside)


def _once_picked(main: _Field, format_: Format) -> _Field:
    """Describes the main field after this format is picked, which the fields apart then follow.

    A redraw leaves them as its question shows them.
    """
    tournament = main.tournament
    if tournament.draw or not main.beside:
        return main
    return _main_field(replace(tournament, settings=asking_for(tournament.settings, format_)), main.now)


def default_format(tournament: Tournament, now: datetime) -> Format:
    return _main_field(tournament, now).default()


def formats_apart(tournament: Tournament, now: datetime) -> dict[str, Format]:
    return {name: _format_apart(own) for name, own in _fields_apart(tournament, now).items()}


def format_options(tournament: Tournament, now: datetime) -> list[FormatOption]:
    """Lists the default, then a few others: the quickest, if it is late. It is empty if too few came to play.

    Once another kind of format was picked, the one that was planned stays on offer as the way back.
    """
    main = _main_field(tournament, now)
    players, asked = main.players, main.asked
    if len(tournament.present) < MIN_PLAYERS:
        return []
    chosen = main.default()

    def weighed(formats: list[Format]) -> list[FormatOption]:
        return [
            (main if format_ == chosen else _once_picked(main, format_)).option(format_)
            for format_ in dict.fromkeys(formats)
        ]

    (default,) = weighed([chosen])
    others = RULES[chosen.kind].alternatives(chosen, asked, players)
    planned = tournament.progress.format_before_pick
    way_back = [_usual(planned, players)] if planned and planned.kind != asked.kind else []
    if not default.is_in_time:
        unbound = planned_formats(asked.model_copy(update={"groups": None, "rounds": None}), players)
        by_finish = sorted(weighed([*unbound, *others]), key=lambda option: option.finish)
        fullest = sorted((o for o in by_finish if o.is_in_time), key=lambda option: -option.sets)[:1]
        quicker = [option.format for option in (*fullest, *by_finish) if option.finish < default.finish]
        return weighed([chosen, *quicker[: _MOST_OPTIONS - 1], KNOCKOUT, *way_back])
    others = others or [_usual(asked.model_copy(update={"kind": kind}), players) for kind in _OTHER_KINDS]
    small = [ROUND_ROBIN] if MIN_PLAYERS < players <= SMALL_TURNOUT else []
    return weighed([*list(dict.fromkeys([chosen, *others]))[:_MOST_OPTIONS], *small, *way_back])


def _usual(asked: FormatSettings, players: int) -> Format:
    return planned_formats(asked, players)[0]


def players_that_fit(tournament: Tournament, now: datetime) -> int | None:
    """Estimates the most players for whom an allowed format ends in time. None means no limit."""

    def is_too_many(players: int) -> bool:
        quickest = planned_formats(tournament.settings.format, players)[-_QUICKEST_FEW:]
        everyone = _Field(tournament, tournament.settings.format, players, now)
        return not any(everyone.option(format_).is_in_time for format_ in quickest)

    most = RULES[planned_formats(tournament.settings.format, MAX_PLAYERS)[0].kind].most_players
    if tournament.settings.format.kind == "round_robin" and is_too_many(MAX_GROUP_SIZE):
        most = MAX_GROUP_SIZE  # more would play in groups, which may fit again though fewer do not
    if tournament.settings.hall_closes is None or not is_too_many(most):
        return None
    return bisect_left(range(most + 1), True, lo=MIN_PLAYERS, key=is_too_many) - 1
