"""The dispatcher beside the bound and three baselines, and the forecasts beside what then happened.

Run `python -m benchmarks.evening`. It prints a Markdown table; docs/dev/scheduling.md explains the rows.
"""

from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from math import ceil
from statistics import fmean
from typing import Annotated

import typer

from benchmarks.measures import Dispatching, Forecasting, measure_dispatching, measure_forecasting
from scheduling.formats import format_options
from scheduling.pace import MINUTE
from scheduling.simulation import FIRST_CALL, Scenario, before_draw
from tournament.formats.groups import USUAL_GROUP_SIZE
from tournament.formats.plan import Format

SIZES = ((24, 3), (32, 4), (40, 4), (64, 8), (128, 12))  # players and tables
SLOWNESSES = (0.7, 1.5)


def main(
    seeds: Annotated[int, typer.Option(min=1, help="Evenings at each size.")] = 200,
    first_seed: Annotated[int, typer.Option(help="Tune on other seeds than the ones you report.")] = 0,
) -> None:
    chosen = range(first_seed, first_seed + seeds)
    print_table([column(players, tables, chosen) for players, tables in SIZES])


def print_table(columns: Sequence[dict[str, str]]) -> None:
    _print_row("Players / tables", [f"{players} / {tables}" for players, tables in SIZES])
    _print_row("---", ["---:"] * len(SIZES))
    for label in columns[0]:
        _print_row(label, [figures[label] for figures in columns])


def column(players: int, tables: int, seeds: range) -> dict[str, str]:
    scenario = Scenario(players, tables, Format(ceil(players / USUAL_GROUP_SIZE), 2))
    mean = Dispatching(*_means(measure_dispatching, scenario, seeds))
    promised = format_options(before_draw(scenario, seeds[0]), FIRST_CALL)[0].finish
    figures = {
        "Bound, min": f"{mean.bound:.0f}",
        "Paper, min": f"{mean.paper:.0f}",
        "Own table, min": f"{mean.own_table:.0f}",
        "First playable, min": f"{mean.first_playable:.0f}",
        "Our evening, min": f"{mean.evening:.0f}",
        "Estimate before the draw, min": f"{(promised - FIRST_CALL) / MINUTE:.0f}",
        "Evening / bound": f"{mean.evening / mean.bound:.4f}",
        "Evening / paper": f"{mean.evening / mean.paper:.3f}",
        "Longest wait, min": f"{mean.longest_wait:.0f}",
        "Longest wait / first playable's": f"{mean.longest_wait / mean.longest_wait_first_playable:.3f}",
        "Group matches back to back": f"{mean.back_to_back:.2%}",
        "Calls warned 2 to 15 min before": f"{mean.warned_in_time:.1%}",
        "Warned matches called in turn": f"{mean.warned_in_turn:.1%}",
    }
    for slowness in SLOWNESSES:
        forecast = Forecasting(*_means(measure_forecasting, replace(scenario, slowness=slowness), seeds))
        figures |= {
            f"Pace ×{slowness}: finish error after a quarter": f"{forecast.finish_error:.1%}",
            f"Pace ×{slowness}: calls within their range": f"{forecast.calls_in_range:.0%}",
            f"Pace ×{slowness}: width of the range, min": f"{forecast.range_minutes:.1f}",
        }
    return figures


def _means(
    measure: Callable[[Scenario, int], Dispatching | Forecasting], scenario: Scenario, seeds: range
) -> list[float]:
    evenings = (astuple(measure(scenario, seed)) for seed in seeds)
    return [fmean(values) for values in zip(*evenings, strict=True)]


def _print_row(label: str, cells: Sequence[str]) -> None:
    typer.echo(f"| {' | '.join((label, *cells))} |")


if __name__ == "__main__":
    typer.run(main)
