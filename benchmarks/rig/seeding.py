"""A tournament that is already under way, and its results one at a time."""

import json
from itertools import cycle
from math import ceil

from benchmarks.rig.students import made_up_students
from benchmarks.rig.venue import Venue
from storage.outbox import Priority
from tournament.formats.groups import USUAL_GROUP_SIZE
from tournament.formats.plan import Format
from tournament.progress import Step
from tournament.rules import applications, draw, tables

_RUNNING = """
SELECT facts FROM matches
WHERE json_extract(facts, '$.call') IS NOT NULL AND json_extract(facts, '$.result') IS NULL
ORDER BY json_extract(facts, '$.call.at') LIMIT 1
"""


async def enrol(venue: Venue, players: int) -> None:
    async with venue.change() as transaction:
        for student in made_up_students(venue, players):
            transaction.person(student.user.id)
            transaction.apply(
                applications.apply(transaction.tournament, student.details, student.user.id, transaction.now)
            )


async def start_play(venue: Venue, format_: Format | None = None) -> None:
    """Without a format: groups of the usual size, of which two advance."""
    async with venue.change() as transaction:
        groups = ceil(len(transaction.tournament.entries) / USUAL_GROUP_SIZE)
        transaction.apply(
            draw.make_draw(transaction.tournament, format_ or Format(groups, 2), transaction.now)
        )
        transaction.apply(tables.start_play(transaction.tournament.with_steps_done(*Step)))


def skip_the_news(venue: Venue) -> None:
    """Telling hundreds of players their group would only delay the measurement."""
    venue.execute(f"DELETE FROM outbox WHERE priority = {Priority.NOTICE:d}")


async def play_until_the_final(venue: Venue) -> None:
    """Ends the oldest match as soon as the bot has taken the last result. No document is made yet."""
    for referee in cycle(venue.referees):
        ((facts,),) = venue.query(_RUNNING)
        if (match := json.loads(facts))["stage"] in ("bronze", "final"):
            return
        referee.send("/result {} {} 3".format(*match["players"]))
        await venue.all_is_handled()
        if venue.query(_RUNNING) == [(facts,)]:
            raise RuntimeError(f"The result of {match['id']} was not taken")
