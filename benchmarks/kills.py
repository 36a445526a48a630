"""An evening with random kills and failing API calls: is anything lost, or applied twice?

Run `python -m benchmarks.kills`. It exits with 1 if so.
"""

import asyncio
from typing import Annotated

import typer

from benchmarks.rig.crowd import Plan
from benchmarks.rig.killer import RoughEvening, play_rough_evening
from benchmarks.rig.venue import open_venue


def main(kills: Annotated[int, typer.Option(min=0, max=1000)] = 100, seed: int = 0) -> None:
    plan = Plan(players=40, groups=8, advance=2, tables=4, seed=seed)
    evening = asyncio.run(_play(plan, kills))
    found, before_the_end = evening.audit, sum(progress < 1 for progress in evening.progress_at_kills)
    typer.echo(f"{plan.players} players, {plan.matches} matches, podium {evening.podium}")
    typer.echo(f"{kills} kills, {before_the_end} of them before the last result")
    typer.echo(f"{found.updates} updates: {len(found.lost)} lost, {len(found.applied_twice)} applied twice")
    typer.echo(
        f"{found.messages} messages: {len(found.lost_messages)} lost;"
        f" repeated: {found.repeats_after_kills} after a kill,"
        f" {found.repeats_after_lost_answers} after a lost answer, {len(found.needless_repeats)} otherwise"
    )
    for fault in found.faults:
        typer.echo(fault, err=True)
    raise typer.Exit(bool(found.faults))


async def _play(plan: Plan, kills: int) -> RoughEvening:
    async with open_venue() as venue:
        return await play_rough_evening(venue, plan, kills)


if __name__ == "__main__":
    typer.run(main)
