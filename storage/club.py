"""A club's regulars and stages in the database."""

from collections.abc import Iterator

from aiosqlite import Connection

from storage.rows import Statement, differences, from_json, to_json
from storage.tournaments import load_tournaments
from tournament.club.history import ClubStage
from tournament.club.recognising import in_step
from tournament.club.regular import Regular
from tournament.club.state import Club
from tournament.settings import Settings


async def load_club(connection: Connection) -> Club:
    regulars = await connection.execute_fetchall("SELECT id, facts FROM regulars ORDER BY id")
    stages = await connection.execute_fetchall("SELECT id, facts FROM club_stages ORDER BY id")
    return Club(
        {row["id"]: from_json(Regular, row["facts"]) for row in regulars},
        {row["id"]: from_json(ClubStage, row["facts"]) for row in stages},
    )


def club_writes(before: Club, after: Club) -> Iterator[Statement]:
    """Yields the SQL that stores a club's changes. No row is ever deleted, not even an erased regular's."""
    for regular_id, regular in differences(before.regulars, after.regulars):
        yield "REPLACE INTO regulars VALUES (?, ?)", (regular_id, to_json(regular))
    for stage_id, stage in differences(before.stages, after.stages):
        yield "REPLACE INTO club_stages VALUES (?, ?)", (stage_id, to_json(stage))


async def club_in_tournaments(connection: Connection) -> Club:
    """Finds the regulars and their places by going through every club tournament in the file."""
    rows = await connection.execute_fetchall("SELECT id, settings FROM tournaments ORDER BY id")
    numbers = [row["id"] for row in rows if from_json(Settings, row["settings"]).keeps_regulars]
    club = Club()
    for tournament in await load_tournaments(connection, numbers):
        club = in_step(club, None, tournament)
    return club
