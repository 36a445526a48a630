"""What other programs, and an operator's slips, can do to an open database."""

import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from storage.backup import back_up
from storage.errors import StorageError, UnusableDatabase
from storage.integrity import migrations
from storage.schema import migrate
from storage.store import open_store
from tests.tournaments import START


@pytest.fixture
def path(tmp_path):
    return tmp_path / "novuss.db"


async def count(store):
    async with store.unit_of_work() as unit:
        deployment = unit.snapshot.deployment
        counted = replace(deployment, people_seen=deployment.people_seen + 1)
        unit.snapshot = replace(unit.snapshot, deployment=counted)


async def count_in(path):
    async with open_store(path, START) as store:
        return store.snapshot.deployment.people_seen


def beside(path, suffix):
    return path.with_name(path.name + suffix)


@pytest.mark.parametrize("suffix", ["", "-wal", "-shm"])
async def test_once_a_file_is_deleted_nothing_commits_and_all_before_is_saved(path, suffix):
    async with open_store(path, START) as store:
        await count(store)
        beside(path, suffix).unlink()
        with pytest.raises(UnusableDatabase, match="is saved in"):
            await count(store)
    (rescued,) = (path.parent / "backups").iterdir()
    assert (await count_in(rescued), await count_in(path)) == (1, 1 if suffix else 0)


async def test_a_commit_into_a_file_that_was_deleted_meanwhile_is_not_published(path):
    async with open_store(path, START) as store:
        commits = []
        store.listeners.append(commits.append)

        async def write_while_it_goes():
            async with store.unit_of_work() as unit:
                unit.write(("DELETE FROM inbox", ()))
                path.unlink()

        with pytest.raises(UnusableDatabase):
            await write_while_it_goes()
    assert commits == []


@pytest.mark.parametrize("is_meanwhile", [False, True])
async def test_a_quick_write_fails_too_if_the_file_is_deleted_before_or_meanwhile(path, is_meanwhile):
    def statements():
        yield "INSERT INTO inbox (update_id, received_at) VALUES (1, '')", ()
        path.unlink(missing_ok=True)

    async with open_store(path, START) as store:
        if not is_meanwhile:
            path.unlink()
        with pytest.raises(UnusableDatabase, match="is saved in"):
            await store.write(statements())
    (rescued,) = (path.parent / "backups").iterdir()
    with closing(sqlite3.connect(rescued)) as copy:
        assert copy.execute("SELECT count(*) FROM inbox").fetchall() == [(1 if is_meanwhile else 0,)]


@pytest.mark.parametrize("put", [shutil.copyfile, os.replace])
@pytest.mark.parametrize("copy", [back_up, shutil.copyfile])
async def test_a_file_put_in_place_of_the_open_one_is_noticed_and_left_unharmed(path, copy, put):
    other = path.with_name("other.db")
    async with open_store(path, START) as store:
        await count(store)
    copy(path, other)
    async with open_store(path, START) as store:
        await count(store)
    async with open_store(path, START) as store:
        await count(store)
        put(other, path)
        with pytest.raises(UnusableDatabase, match=r"replaced|overwritten"):
            await count(store)
    assert await count_in(path) == 1


@pytest.mark.parametrize("suffix", ["", "-wal"])
async def test_an_emptied_file_is_noticed(path, suffix):
    async with open_store(path, START) as store:
        await count(store)
        beside(path, suffix).write_bytes(b"")
        with pytest.raises(UnusableDatabase, match="overwritten"):
            await count(store)


@pytest.mark.parametrize("deed", ["wal_checkpoint(PASSIVE)", "wal_checkpoint(TRUNCATE)", "optimize"])
async def test_what_a_database_browser_rightly_does_is_no_loss(path, deed):
    async with open_store(path, START) as store:
        for _ in range(3):
            await count(store)
            with closing(sqlite3.connect(path)) as browser:
                browser.execute(f"PRAGMA {deed}").fetchall()
            await store.refresh()
            path.touch()
    assert await count_in(path) == 3


async def test_a_log_that_is_left_from_another_database_is_not_replayed_into_a_backup(path):
    copy = path.with_name("copy.db")
    async with open_store(path, START) as store:
        back_up(path, copy)
        await count(store)
        shutil.copyfile(beside(path, "-wal"), beside(copy, "-wal"))
    with pytest.raises(StorageError, match=r"copy\.db-wal is left from"):
        await count_in(copy)


async def test_an_open_file_that_a_newer_release_migrates_is_refused(path):
    async with open_store(path, START) as store:
        migrate(path, START, [*migrations(), "DROP TABLE deployment"])
        with pytest.raises(UnusableDatabase, match="newer release"):
            await count(store)


async def test_nothing_is_migrated_under_a_running_bot(path):
    async with open_store(path, START, as_only_bot=True) as store:
        with pytest.raises(StorageError, match="older release is running"):
            migrate(path, START, [*migrations(), "DROP TABLE deployment"])
        await count(store)


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_erasure_that_a_reader_blocks_does_not_wait_and_is_finished_later(
    path, monkeypatch, restarts
):
    monkeypatch.setattr("storage.connection.BUSY_SECONDS", 3600)  # to wait would be to hang

    def has_trace():
        return any(b"Kalnina" in beside(path, suffix).read_bytes() for suffix in ("", "-wal"))

    with closing(sqlite3.connect(path, isolation_level=None)) as browser:
        async with open_store(path, START) as store:
            async with store.unit_of_work() as unit:
                unit.write(("INSERT INTO inbox (update_id, received_at, body) VALUES (1, '', 'Kalnina')", ()))
            browser.executescript("BEGIN; SELECT * FROM inbox")
            async with store.unit_of_work() as unit:
                unit.erase([("DELETE FROM inbox", ())])
            assert has_trace()
            if not restarts:
                browser.rollback()
                await store.refresh()
        if restarts:
            async with open_store(path, START) as store:
                store.resume_erasure()
                browser.rollback()
                await store.refresh()
        assert not has_trace()
