import asyncio
import shutil
from datetime import UTC, datetime, timedelta

import aiohttp

from benchmarks.rig.students import made_up_students, reads
from benchmarks.rig.venue import foyer_url
from benchmarks.rig.waiting import PATIENCE

SHEET = "name,faculty,student_id\nAnna Kalniņa,EEF,191REB001\nJānis Bērziņš,BIF,181RBC017\n"
TOURNAMENT = """
name = "Spring Cup"
venue = "Foyer"
applications_close = {soon}
draw_at = {soon}
starts_at = {soon}
tables = 1
faculties = ["BIF", "EEF"]
"""


async def test_the_running_bot_notices_an_import_and_an_export_shows_what_the_bot_took(venue):
    await venue.make_tournament()
    (venue.folder / "sheet.csv").write_text(SHEET, encoding="utf-8")
    bot = await venue.start_bot(NOVUSS_HTTP="127.0.0.1:0")
    await venue.all_is_said()

    async with aiohttp.request("GET", f"{await foyer_url(bot)}/events") as screen, asyncio.timeout(PATIENCE):
        assert "Added 2" in await venue.command("import", "sheet.csv")
        await screen.content.readuntil(b"BIF <b>1</b>")

    (student,) = made_up_students(venue, 1)
    student.type_application()
    await reads(student.user, "Your player number is 3")
    names = [player["name"] for player in (await venue.export())["players"]]
    assert names == ["Anna Kalniņa", "Jānis Bērziņš", student.details.name]


async def test_an_idle_bot_takes_up_a_new_tournament_and_stops_when_its_database_is_deleted(venue):
    bot = await venue.start_bot()
    assert f"new database at {venue.database.resolve()}" in bot.stderr
    await venue.all_is_said()
    soon = datetime.now(UTC) + timedelta(seconds=2)
    (venue.folder / "cup.toml").write_text(TOURNAMENT.format(soon=soon.isoformat()))

    await venue.command("new", "cup.toml")

    await bot.says("Draw postponed")  # with no message to wake it

    venue.database.unlink()

    assert await bot.exit_code() == 1
    assert "was deleted, moved or replaced" in bot.stderr


async def test_a_backup_taken_while_the_bot_runs_is_restored_by_copying_it_over(venue):
    await venue.make_tournament()
    early, late = made_up_students(venue, 2)
    bot = await venue.start_bot()
    early.type_application()
    await bot.says("Applied: player 1")
    await venue.command("backup", "copy.db")
    late.user.send("/apply")
    await reads(late.user, "What is your full name?")
    await bot.kill()  # which leaves a write-ahead log that does not belong to the copy

    for suffix in ("-wal", "-shm"):
        (venue.folder / f"novuss.db{suffix}").unlink()
    shutil.copyfile(venue.folder / "copy.db", venue.database)
    bot = await venue.start_bot()

    late.type_application()
    await bot.says("Applied: player 2")
    assert venue.query("SELECT name FROM entries") == [(early.details.name,), (late.details.name,)]
    assert venue.query("PRAGMA integrity_check") == [("ok",)]
