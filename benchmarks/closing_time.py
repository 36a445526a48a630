"""How often an evening runs past closing time, when the bot has chosen the format, and what cuts cost.

Run `python -m benchmarks.closing_time`. It prints a Markdown table; docs/dev/scheduling.md explains the rows.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from benchmarks.evening import SIZES, print_table
from scheduling.cuts import outlooks
from scheduling.formats import format_options
from scheduling.pace import MINUTE, pace_of
from scheduling.simulation import (
    FIRST_CALL,
    SET_MINUTES,
    Scenario,
    before_draw,
    play,
    strength,
)
from scheduling.watch import overlong_after
from tournament import events
from tournament.formats.plan import Format
from tournament.match import MatchKind
from tournament.rules import draw

SLOWNESSES = (1.3, 1.65)
_CLOSING_TIMES = range(30, 300)  # minutes after the first call
_SKILL = 1  # so a player who is one deviation stronger wins 73% of the sets


@dataclass(frozen=True, slots=True)
class Evening:
    time_used: float  # as a share of the time until closing
    first_stage_played: float  # as a share of those that were planned
    has_final: bool
    strongest_won: bool
    false_nudges: float  # as a share of the matches

    @property
    def overran(self) -> bool:
        return self.time_used > 1


def main(
    seeds: Annotated[int, typer.Option(min=1, help="Evenings in each cell.")] = 200,
    first_seed: Annotated[int, typer.Option(help="Tune on other seeds than the ones you report.")] = 0,
    lengths: Annotated[Path | None, typer.Option(help="Draw set lengths from this file's numbers.")] = None,
) -> None:
    """The file of `lengths` may begin with a paragraph of text."""
    timed = [float(word) for word in lengths.read_text().split("\n\n")[-1].split()] if lengths else []
    scaled = tuple(minutes / fmean(timed) for minutes in timed)
    chosen = range(first_seed, first_seed + seeds)
    print_table([column(players, tables, chosen, scaled) for players, tables in SIZES])


def column(players: int, tables: int, seeds: range, timed_sets: Sequence[float] = ()) -> dict[str, str]:
    fits = [replace(fit, timed_sets=timed_sets, skill=_SKILL) for fit in tightest_fits(players, tables)]
    planned = _evenings(fits, seeds)
    figures = {
        "As planned, no cut: overruns": f"{fmean(e.overran for e in planned):.1%}",
        "As planned: strongest wins": f"{fmean(e.strongest_won for e in planned):.0%}",
        "As planned: false nudges": f"{fmean(e.false_nudges for e in planned):.1%}",
    }
    for slowness in SLOWNESSES:
        slower = (replace(fit, slowness=slowness, accepts_cuts=True) for fit in fits)
        slow = list(filter(_playoff_fits, slower))
        cut = _evenings(slow, seeds)
        figures |= {
            f"×{slowness}: fits with room for a playoff": f"{len(slow)} of {len(fits)}",
            f"×{slowness}: overruns": f"{fmean(e.overran for e in cut):.1%}",
            f"×{slowness}: time used": f"{fmean(min(1, e.time_used) for e in cut):.0%}",
            f"×{slowness}: finals played": f"{fmean(e.has_final for e in cut):.0%}",
            f"×{slowness}: first stage played": f"{fmean(e.first_stage_played for e in cut):.0%}",
            f"×{slowness}: strongest wins": f"{fmean(e.strongest_won for e in cut):.0%}",
            f"×{slowness}: false nudges": f"{fmean(e.false_nudges for e in cut):.1%}",
        }
    return figures


def tightest_fits(players: int, tables: int) -> Iterator[Scenario]:
    """Each format that the bot ever chooses, with the earliest closing time at which it does."""
    seen = set()
    for minutes in _CLOSING_TIMES:
        scenario = Scenario(players, tables, Format(1, 2), minutes=minutes)
        chosen = format_options(before_draw(scenario, 0), FIRST_CALL)[0]
        if chosen.is_in_time and chosen.format not in seen:
            seen.add(chosen.format)
            yield replace(scenario, format=chosen.format)


def _playoff_fits(scenario: Scenario) -> bool:
    """Whether an organiser who knew the true pace at the draw would be offered cuts that end in time."""
    undrawn = before_draw(scenario, 0)
    knowing = replace(
        undrawn, settings=undrawn.settings.changed(match_minutes=SET_MINUTES * scenario.slowness)
    )
    return outlooks(draw.make_draw(knowing, scenario.format, FIRST_CALL).tournament, FIRST_CALL)[0].is_in_time


def _evenings(fits: Sequence[Scenario], seeds: range) -> list[Evening]:
    return [_evening(fits[n * len(fits) // len(seeds)], seed) for n, seed in enumerate(seeds)]


def _evening(scenario: Scenario, seed: int) -> Evening:
    nudged, tournament = [], before_draw(scenario, seed)
    for now, change in play(scenario, seed):
        for event in change.events:
            if isinstance(event, events.ResultEntered) and event.match.call:
                before, took = tournament, now - event.match.call.at
                is_long = took > 1.5 * SET_MINUTES * MINUTE  # no nudge comes sooner, and the pace is costly
                nudged.append(is_long and took >= overlong_after(before, event.match, pace_of(before, now)))
        tournament = change.tournament
    assert tournament.podium
    strongest = max(tournament.entries, key=lambda player: strength(scenario, seed, player))
    return Evening(
        time_used=(now - FIRST_CALL) / MINUTE / (scenario.minutes or 1),
        first_stage_played=fmean(m.was_played for m in tournament.matches() if m.stage is MatchKind.GROUP),
        has_final=any(match.was_played for match in tournament.matches() if match.stage is MatchKind.FINAL),
        strongest_won=tournament.podium[0] == strongest,
        false_nudges=fmean(nudged),
    )


if __name__ == "__main__":
    typer.run(main)
