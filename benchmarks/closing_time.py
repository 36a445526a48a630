"""How often an evening runs past closing time, when the bot has chosen the format.

Run `python -m benchmarks.closing_time`. It prints a Markdown table; docs/scheduling.md explains the rows.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Annotated

import typer

from benchmarks.evening import SIZES, print_table
from scheduling.cuts import outlooks
from scheduling.formats import format_options
from scheduling.overrun import foresee_overrun
from scheduling.pace import MINUTE
from scheduling.simulation import FIRST_CALL, Organiser, Scenario, before_draw, play
from tournament.change import Change
from tournament.formats.plan import Format
from tournament.rules.ending import shorten
from tournament.state import Tournament

SLOWNESSES = (1.15, 1.3)
_CLOSING_TIMES = range(30, 300)  # minutes after the first call


def main(seeds: Annotated[int, typer.Option(min=1, help="Evenings in each cell.")] = 200) -> None:
    print_table([column(players, tables, seeds) for players, tables in SIZES])


def column(players: int, tables: int, seeds: int) -> dict[str, str]:
    fits = list(tightest_fits(players, tables))

    def overruns(slowness: float, organiser: Organiser | None = None) -> str:
        evenings = (replace(fits[seed * len(fits) // seeds], slowness=slowness) for seed in range(seeds))
        late = sum(_overruns(scenario, seed, organiser) for seed, scenario in enumerate(evenings))
        return f"{late / seeds:.1%}"

    figures = {"Formats that are ever chosen": str(len(fits)), "Overrun, as planned": overruns(1)}
    for slowness in SLOWNESSES:
        figures[f"Pace ×{slowness}: no cut"] = overruns(slowness)
        figures[f"Pace ×{slowness}: first cut accepted"] = overruns(slowness, _takes_first_cut)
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


def _overruns(scenario: Scenario, seed: int, organiser: Organiser | None) -> bool:
    end, _ = deque(play(scenario, seed, organiser), maxlen=1).pop()
    return (end - FIRST_CALL) / MINUTE > (scenario.minutes or 0)


def _takes_first_cut(tournament: Tournament, now: datetime) -> Change:
    """At the first warning, and only then."""
    if tournament.progress.warned_of_overrun:
        return Change(tournament)
    warned = foresee_overrun(tournament, now)
    cuts = outlooks(warned.tournament, now) if warned.events else []
    return shorten(warned.tournament, cuts[0].cut, now) if cuts else warned


if __name__ == "__main__":
    typer.run(main)
