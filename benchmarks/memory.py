"""The bot's peak memory with 512 players, from the applications up to the final. Linux only.

Run `python -m benchmarks.memory`, and again with `--swiss`.
"""

import asyncio
from typing import Annotated

import typer

from benchmarks.rig.screens import open_screens
from benchmarks.rig.seeding import play_until_the_final, start_play
from benchmarks.rig.students import made_up_students
from benchmarks.rig.venue import foyer_url, open_venue
from tournament.formats.plan import Format, FormatKind
from tournament.settings import MAX_PLAYERS, MAX_TABLES


def main(
    swiss: Annotated[bool, typer.Option(help="Nine Swiss rounds and a final, in place of groups.")] = False,
) -> None:
    asyncio.run(_measure(Format(1, 2, FormatKind.SWISS, rounds=9) if swiss else None))


async def _measure(format_: Format | None) -> None:
    async with open_venue() as venue:
        await venue.make_tournament(referees=8, tables=MAX_TABLES)
        bot = await venue.start_bot(NOVUSS_HTTP="127.0.0.1:0")
        typer.echo(f"After the start: {bot.peak_megabytes:.0f} MB")
        async with open_screens(await foyer_url(bot), 1):
            for student in made_up_students(venue, MAX_PLAYERS):
                student.type_application()
            await venue.all_is_handled()
            assert venue.query("SELECT count(*) FROM entries") == [(MAX_PLAYERS,)]
            typer.echo(f"After {MAX_PLAYERS} applications: {bot.peak_megabytes:.0f} MB")
            await start_play(venue, format_)
            await play_until_the_final(venue)
            ((unsent,),) = venue.query("SELECT count(*) FROM outbox")
            typer.echo(f"Up to the final, with {unsent} messages still unsent: {bot.peak_megabytes:.0f} MB")


if __name__ == "__main__":
    typer.run(main)
