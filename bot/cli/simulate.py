"""`novuss-bot simulate`: how long an evening would take, before anyone has to play it."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from enum import StrEnum, auto
from math import ceil
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from bot.problem import Problem
from scheduling.pace import USUAL_SPREAD
from tournament.formats import RULES, numbers_of, planned_formats
from tournament.formats.plan import Format, FormatKind
from tournament.sets import MAX_SETS
from tournament.settings import MAX_PLAYERS, MAX_TABLES, FormatSettings
from tournament.stages.double_bracket import MOST_PLAYERS
from tournament.stages.group import MAX_GROUP_SIZE

if TYPE_CHECKING:
    from scheduling.simulation import Played, Scenario

_MAX_SEEDS = 10_000
_MAX_MINUTES = 7 * 24 * 60
_MAX_SPREAD = 2
_MAX_SLOWNESS = 10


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
    kind: Annotated[FormatKind, typer.Option(help="The format.")] = FormatKind.GROUPS,
    sets: Annotated[
        int, typer.Option(min=1, max=MAX_SETS, help="Sets a match: in the first stage, or in a knock-out.")
    ] = 1,
    minutes: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=_MAX_MINUTES,
            help="From the first call to closing: play only the format that the bot would choose.",
        ),
    ] = None,
    spread: Annotated[
        float, typer.Option(min=0, max=_MAX_SPREAD, help="How much a set's length varies, as a log-sigma.")
    ] = USUAL_SPREAD,
    slower: Annotated[
        float,
        typer.Option(
            min=1 / _MAX_SLOWNESS, max=_MAX_SLOWNESS, help="Sets take this many times as long as planned."
        ),
    ] = 1,
    accept_cuts: Annotated[
        bool,
        typer.Option("--accept-cuts", help="With --minutes: take the first offer of each overrun warning."),
    ] = False,
    apart: Annotated[
        int | None,
        typer.Option(min=2, max=MAX_PLAYERS, help="How many of the players have a field of their own."),
    ] = None,
) -> None:
    """Play made-up evenings through the real rules, to see how long each format takes."""
    from scheduling.formats import default_format, formats_apart
    from scheduling.simulation import APART, FIRST_CALL, Scenario, before_draw

    if groups and kind is not FormatKind.GROUPS:
        raise Problem("--groups is only for --kind groups.")
    if accept_cuts and not minutes:
        raise Problem("--accept-cuts needs a closing time: give --minutes.")
    asked = FormatSettings(kind=kind.value, groups=groups)
    in_main_field = players - (apart or 0)
    if in_main_field < 2:
        raise Problem("--apart must leave at least two of the --players for the main field.")
    usual = planned_formats(asked, in_main_field)[0]
    if usual.kind is not kind:
        raise Problem(f"A round robin takes up to {MAX_GROUP_SIZE} players. Try --kind swiss.")
    if kind is FormatKind.DOUBLE_ELIMINATION and max(in_main_field, apart or 0) > MOST_PLAYERS:
        raise Problem(f"A double elimination takes up to {MOST_PLAYERS} players. Try --kind knockout.")
    if groups and groups != usual.groups:
        typer.echo(
            f"{in_main_field} players cannot play with --groups {groups}; using {usual.groups}.", err=True
        )
    if not usual.groups and sets % 2 == 0:
        raise Problem("A knock-out match needs a winner, so --sets must be odd.")
    scenario = Scenario(
        players, tables, usual, slower, sets, minutes, spread, accepts_cuts=accept_cuts, apart=apart or 0
    )
    undrawn = before_draw(scenario, 0)
    undrawn = replace(undrawn, settings=undrawn.settings.changed(format=asked))
    scenario = replace(scenario, format_apart=formats_apart(undrawn, FIRST_CALL).get(APART))
    chosen = replace(scenario, format=default_format(undrawn, FIRST_CALL))
    if output is Output.JSON:
        _print_json(chosen, _evenings(chosen, seeds))
    elif minutes:
        _print_table([chosen], seeds)
    else:
        formats = {usual, *RULES[kind].alternatives(usual, asked, in_main_field)}
        by_size = sorted(formats, key=lambda format_: (format_.groups, format_.rounds))
        _print_table([replace(scenario, format=format_) for format_ in by_size], seeds)


def _evenings(scenario: "Scenario", seeds: int) -> list[list["Played"]]:
    from rich.console import Console
    from rich.progress import track

    from scheduling.simulation import simulate_evening

    errors = Console(stderr=True)
    progress = track(range(seeds), "Playing", console=errors, transient=True, disable=not errors.is_terminal)
    return [simulate_evening(scenario, seed) for seed in progress]


def _print_json(scenario: "Scenario", evenings: Iterable[list["Played"]]) -> None:
    from scheduling.simulation import APART

    divisions = (
        [{"name": APART, "format": numbers_of(scenario.format_apart)}] if scenario.format_apart else []
    )
    runs = [{"matches": [asdict(played) for played in schedule]} for schedule in evenings]
    typer.echo(json.dumps({"format": numbers_of(scenario.format), "divisions": divisions, "runs": runs}))


def _print_table(scenarios: list["Scenario"], seeds: int) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    from scheduling.simulation import gap_between_fields, length, longest_wait

    players, tables, minutes = scenarios[0].players, scenarios[0].tables, scenarios[0].minutes
    rules = RULES[scenarios[0].format.kind]
    table = Table(
        title=f"Players: {players}, tables: {tables}, evenings per format: {seeds}",
        caption=f"Kind: {scenarios[0].format.kind}. Times run from the first call.",
        box=box.SIMPLE_HEAD,
        collapse_padding=True,
    )
    numbers = [name.capitalize() for name in _counts(scenarios[0].format)]
    headings = (
        "First-stage\nmatches each",
        "Matches\nin all",
        "Likely\nfinish",
        "9 in 10\nend by",
        "Longest\nwait",
    )
    for heading in (*numbers[:1], *headings, *numbers[1:]):
        table.add_column(heading, justify="right")
    gaps = []
    for scenario in scenarios:
        evenings = _evenings(scenario, seeds)
        gaps.append(_duration(fmean(map(gap_between_fields, evenings))))
        lengths = sorted(map(length, evenings))
        numbers = [str(number) for number in _counts(scenario.format).values()]
        table.add_row(
            *numbers[:1],
            "–".join(map(str, dict.fromkeys(rules.matches_each(scenario.format, players - scenario.apart)))),
            str(round(fmean(map(len, evenings)))),
            _duration(fmean(lengths)),
            _duration(lengths[ceil(0.9 * seeds) - 1]),
            _duration(fmean(map(longest_wait, evenings))),
            *numbers[1:],
        )
    Console().print(table)
    if format_apart := scenarios[0].format_apart:
        numbers = [f"{name} {number}" for name, number in _counts(format_apart).items()]
        typer.echo(f"Apart: {scenarios[0].apart} players; {', '.join([format_apart.kind, *numbers])}.")
        typer.echo(f"Between the two fields' ends, row by row: {', '.join(gaps)}.")
    if minutes:
        typer.echo(
            f"Evenings that ran past {minutes} minutes: {sum(end > minutes for end in lengths)} of {seeds}."
        )


def _counts(format_: Format) -> dict[str, int]:
    """Leaves out the format's switches, which `simulate` does not vary."""
    return {
        name: number for name, number in RULES[format_.kind].numbers(format_).items() if type(number) is int
    }


def _duration(minutes: float) -> str:
    hours, rest = divmod(round(minutes), 60)
    return f"{hours} h {rest:02} min" if hours else f"{rest} min"
