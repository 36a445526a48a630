import asyncio
import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import PureWindowsPath

import pytest

from storage.backup import back_up
from storage.errors import StorageError
from storage.files import is_on_network_drive, sqlite_uri
from storage.integrity import migrations
from storage.lock import only_copy
from storage.outbox import Priority
from storage.schema import migrate
from storage.store import open_store
from tests.tournaments import START, started


@pytest.fixture
def path(tmp_path):
    return tmp_path / "novuss.db"


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


async def test_a_unit_of_work_that_fails_leaves_nothing_behind(path):
    async with open_store(path, START) as store:

        async def fail():
            async with store.unit_of_work() as unit:
                unit.snapshot = replace(unit.snapshot, tournament=started(4, 1))
                unit.queue(1, Priority.REPLY, b"{}", START, None)
                unit.write(("INSERT INTO nowhere VALUES (?)", (1,)))

        with pytest.raises(sqlite3.OperationalError):
            await fail()
        assert store.snapshot.tournament is None
    assert query(path, "SELECT * FROM entries") == query(path, "SELECT * FROM outbox") == []


async def test_a_quick_write_that_fails_leaves_nothing_behind_and_the_next_goes_through(path):
    def update(number):
        return "INSERT INTO inbox (update_id, received_at) VALUES (?, '')", (number,)

    async with open_store(path, START) as store:
        with pytest.raises(sqlite3.OperationalError):
            await store.write([update(1), ("INSERT INTO nowhere VALUES (1)", ())])
        await store.write([update(2)])
        assert query(path, "SELECT update_id FROM inbox") == [(2,)]


async def test_writers_in_one_process_and_in_two_never_lose_each_others_changes(path):
    async def count(store):
        async with store.unit_of_work() as unit:
            deployment = unit.snapshot.deployment
            await asyncio.sleep(0)
            unit.snapshot = replace(
                unit.snapshot, deployment=replace(deployment, people_seen=deployment.people_seen + 1)
            )

    async with open_store(path, START) as one, open_store(path, START) as other:
        await asyncio.gather(*(count(store) for store in [one, other] * 15))
        await one.refresh()
        assert one.snapshot.deployment.people_seen == 30


async def test_commits_are_durable(path):
    async with open_store(path, START) as store, store.reading() as connection:
        pragmas = [
            (await connection.execute_fetchall(f"PRAGMA {name}"))[0][0]
            for name in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]


def test_a_backup_is_taken_before_a_migration_and_a_failed_one_changes_nothing(path):
    migrate(path, START, migrations())
    with pytest.raises(sqlite3.OperationalError):
        migrate(path, START, [*migrations(), "CREATE TABLE half (x); nonsense"])
    assert query(path, "SELECT name FROM sqlite_master WHERE name = 'half'") == []
    migrate(path, START, [*migrations(), "CREATE TABLE more (x)"])
    (copy,) = (path.parent / "backups").iterdir()
    formats = [query(file, "PRAGMA user_version")[0][0] for file in (copy, path)]
    assert formats == [len(migrations()), len(migrations()) + 1]


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (lambda path: migrate(path, START, [*migrations(), "SELECT 1"]), "newer release"),
        (lambda path: query(path, "CREATE TABLE recipes (x)"), "another program"),
        (lambda path: path.write_text("name,faculty\n" * 50), "not a database"),
    ],
)
def test_a_file_that_this_release_cannot_use_is_refused_untouched(path, prepare, cause):
    prepare(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        migrate(path, START, migrations())
    assert path.read_bytes() == before


async def test_a_backup_holds_what_was_committed_and_nothing_of_an_open_transaction(path):
    copy = path.with_name("copy.db")
    async with open_store(path, START) as store:
        async with store.unit_of_work() as unit:
            unit.snapshot = replace(unit.snapshot, tournament=started(7, 2))
        async with store.unit_of_work():
            await asyncio.to_thread(back_up, path, copy)
    async with open_store(copy, START) as restored:
        assert restored.snapshot == store.snapshot


async def test_a_backup_is_taken_at_the_draw(harness):
    await harness.with_players(2)
    await harness.go_to("26 16:20")
    (copy,) = (harness.database.parent / "backups").iterdir()
    async with open_store(copy, START) as restored:
        assert restored.snapshot.tournament.draw == harness.t.draw


def test_only_one_copy_can_hold_a_database(path):
    with only_copy(path), pytest.raises(StorageError, match="already running"), only_copy(path):
        pass


async def test_a_start_removes_what_a_killed_backup_left_and_nothing_else(path):
    folder = path.with_name("backups")
    folder.mkdir()
    name = "20270326-160000-before-format-3.db"
    kept = {f"novuss-{name}", f"other-{name}.0a1b2c3d.partial", "notes.partial"}
    for file in (*kept, f"novuss-{name}.0a1b2c3d.partial", f"novuss-{name}.0a1b2c3d.partial-journal"):
        (folder / file).touch()
    async with open_store(path, START, as_only_bot=True):
        assert {file.name for file in folder.iterdir()} == kept


def test_a_backup_removes_an_abandoned_copy_of_its_name_but_not_one_under_way(path):
    migrate(path, START, migrations())
    abandoned, under_way = (path.with_name(f"copy[1].db.{code * 8}.partial") for code in "ab")
    abandoned.touch(), under_way.touch()
    os.utime(abandoned, (0, 0))
    back_up(path, path.with_name("copy[1].db"))
    assert (abandoned.exists(), under_way.exists()) == (False, True)


@pytest.mark.parametrize(
    ("folder", "is_shared"),
    [
        (r"\\server\share\novuss", True),
        (r"\\?\UNC\server\share\novuss", True),
        (r"C:\novuss", False),
        (r"\\?\C:\novuss", False),
    ],
)
def test_a_windows_network_drive_is_told_from_a_disk(folder, is_shared):
    assert is_on_network_drive(PureWindowsPath(folder)) == is_shared


async def test_a_database_on_a_network_drive_is_refused_before_anything_is_made(path, monkeypatch):
    monkeypatch.setattr("storage.files.is_on_network_drive", lambda _folder: True)
    with pytest.raises(StorageError, match="on a network drive"):
        await open_store(path, START).__aenter__()
    assert list(path.parent.iterdir()) == []


def test_a_backup_on_a_network_drive_has_a_uri_that_sqlite_takes():
    assert sqlite_uri(PureWindowsPath(r"\\server\share\copy.db")) == "file:////server/share/copy.db"
