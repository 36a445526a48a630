"""`novuss-bot simulate`: how long an evening would take, before anyone has to play it."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from enum import StrEnum, auto
from math import ceil
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from tournament.settings import MAX_PLAYERS, MAX_TABLES

if TYPE_CHECKING:
    from scheduling.simulation import Played
    from tournament.formats.plan import Format

_MAX_SEEDS = 10_000
_ADVANCE = 2


class Output(StrEnum):
    TABLE = auto()
    JSON = auto()


def simulate(
    players: Annotated[int, typer.Option(min=2, max=MAX_PLAYERS, help="How many come to play.")] = 40,
    tables: Annotated[int, typer.Option(min=1, max=MAX_TABLES, help="How many tables there are.")] = 4,
    groups: Annotated[
        int | None, typer.Option(min=1, max=MAX_PLAYERS, help="How many groups.", show_default="groups of 5")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, max=_MAX_SEEDS, help="Evenings to play per format.")] = 20,
    output: Annotated[
        Output, typer.Option("--format", help="Formats side by side, or every schedule of one format.")
    ] = Output.TABLE,
) -> None:
    """Play made-up evenings through the real rules, to see how long each format takes."""
    from scheduling.formats import USUAL_GROUP_SIZE, usual_formats
    from tournament.formats.plan import Format
    from tournament.rules.draw import fit_format

    chosen = fit_format(Format(groups or ceil(players / USUAL_GROUP_SIZE), _ADVANCE), players)
    if groups and groups != chosen.groups:
        typer.echo(f"{players} players cannot play with --groups {groups}; using {chosen.groups}.", err=True)
    if output is Output.JSON:
        _print_json(_evenings(players, tables, chosen, seeds))
    else:
        formats = sorted({chosen, *usual_formats(players, _ADVANCE)}, key=lambda format_: format_.groups)
        _print_table(players, tables, formats, seeds)


def _evenings(players: int, tables: int, format_: "Format", seeds: int) -> list[list["Played"]]:
    from rich.console import Console
    from rich.progress import track

    from scheduling.simulation import Scenario, simulate_evening

    errors = Console(stderr=True)
    label = f"Groups: {format_.groups}"
    progress = track(range(seeds), label, console=errors, transient=True, disable=not errors.is_terminal)
    return [simulate_evening(Scenario(players, tables, format_), seed) for seed in progress]


def _print_json(evenings: Iterable[list["Played"]]) -> None:
    runs = [{"matches": [asdict(played) for played in schedule]} for schedule in evenings]
    typer.echo(json.dumps({"runs": runs}))


def _print_table(players: int, tables: int, formats: list["Format"], seeds: int) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    from scheduling.formats import group_matches
    from scheduling.simulation import length, longest_wait

    table = Table(
        title=f"Players: {players}, tables: {tables}, evenings per format: {seeds}",
        caption=f"Times run from the first call. The best {_ADVANCE} of each group go through.",
        box=box.SIMPLE_HEAD,
    )
    headings = ("Groups", "Group matches\nper player", "Matches\nin all", "Likely\nfinish", "9 in 10\nend by")
    for heading in (*headings, "Longest\nwait"):
        table.add_column(heading, justify="right")
    for format_ in formats:
        evenings = _evenings(players, tables, format_, seeds)
        lengths = sorted(map(length, evenings))
        table.add_row(
            str(format_.groups),
            "–".join(map(str, dict.fromkeys(group_matches(format_, players)))),
            str(len(evenings[0])),
            _duration(fmean(lengths)),
            _duration(lengths[ceil(0.9 * seeds) - 1]),
            _duration(fmean(map(longest_wait, evenings))),
        )
    Console().print(table)


def _duration(minutes: float) -> str:
    hours, rest = divmod(round(minutes), 60)
    return f"{hours} h {rest:02} min" if hours else f"{rest} min"
