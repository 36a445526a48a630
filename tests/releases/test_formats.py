"""What any release stored opens whole in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage.errors import StorageError
from storage.log import load_log
from storage.schema import migrate, migrations
from storage.store import open_store
from storage.tournaments import load_tournament
from tests.releases.shape import breaking_changes
from tests.releases.stories import STORIES, play_one_match
from views.export import export

HERE = Path(__file__).parent
FROZEN = sorted(f"{file.parent.name}/{file.stem}" for file in HERE.glob("format_*/*.sqlite"))
LATEST = max(HERE.glob("format_*"))


def only_fields_of(old, new):
    """A later release may add fields to the export."""
    if isinstance(old, dict):
        return {key: only_fields_of(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [only_fields_of(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_the_latest_release_is_frozen_in_every_state():
    assert {file.stem for file in LATEST.glob("*.sqlite")} == {story.__name__ for story in STORIES}


def test_all_that_the_latest_release_stored_is_still_read():
    """A rename, a removal, or a new field with no default needs a migration. Adding needs nothing."""
    released = (LATEST / "shape.txt").read_text("utf-8").splitlines()
    assert breaking_changes(released) == []


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("entries.checked_in: bool", "entries.is_here: bool", "gone: entries.is_here: bool"),
        ("button stay:", "button stay: Player", "gone: button stay: Player"),
        ("entries.applied_at: datetime", "", "no default: entries.applied_at"),
        ("entries.checked_in: bool", "", None),
        ("button stay:", "", None),
    ],
)
def test_only_a_change_that_old_rows_would_not_survive_counts_as_breaking(old, new, change):
    released = (LATEST / "shape.txt").read_text("utf-8").replace(f"{old}\n", new and f"{new}\n")
    assert breaking_changes(released.splitlines()) == ([change] if change else [])


@pytest.mark.parametrize("name", FROZEN)
async def test_a_frozen_database_gives_the_same_exports_and_plays_on_to_the_end(
    unstarted_harness, thaw, name
):
    harness, exports = unstarted_harness, thaw(name)
    async with open_store(harness.database, harness.clock.now()) as store, store.reading() as connection:
        for number, frozen in enumerate(exports, start=1):
            today = json.loads(json.dumps(export(await load_tournament(connection, number))))
            if frozen["phase"] == "playing":  # these releases counted less than each player was sure of
                counted = {row["name"]: row["points"] for row in today["faculties"]}
                assert all(row["points"] <= counted[row["name"]] for row in frozen.pop("faculties"))
            assert only_fields_of(frozen, today) == frozen
            assert await load_log(connection, number, hide=(), skip=0, limit=10_000)
    await harness.start()
    if harness.t.draw is None:
        await harness.go_to("26 16:31")
    if harness.t.progress.ended_early:
        await harness.steps(harness.organiser, "/resume", "yes")
    while not harness.t.is_over:
        await play_one_match(harness)
    assert None not in harness.t.podium
    played = [match for match in exports[-1]["matches"] if match["state"] == "done"]
    at_the_end = {match["id"]: match for match in harness.export["matches"]}
    assert [only_fields_of(match, at_the_end[match["id"]]) for match in played] == played


@pytest.mark.parametrize("name", [name for name in FROZEN if name.endswith("mid_group")])
async def test_messages_that_were_unsent_go_out_and_their_buttons_work(unstarted_harness, thaw, name):
    harness = unstarted_harness
    thaw(name)
    harness.forget_news()
    await harness.start()
    assert "(4 discs left)" in harness.news(harness.referee)
    called = harness[harness.at_table(1)[0]]
    assert "Go to Table 1" in harness.news(called)
    assert "The referees can see" in await harness.tap(called, "On my way")


async def test_a_cut_that_waited_for_its_confirmation_can_still_be_made(unstarted_harness, thaw):
    harness = unstarted_harness
    thaw("format_2/shortened")
    await harness.start()
    assert "plan is shortened" in await harness.tap(harness.organiser, "Yes, shorten it")
    assert harness.export["format"]["advance"] == 1


@pytest.mark.parametrize(
    ("job", "answer"),
    [
        ({"kind": "log", "tournament_id": 2, "start": 0, "message_id": None}, "Log"),
        ({"kind": "read_earlier", "numbers": [1], "menu": "documents"}, "Test Cup"),
        ({"kind": "read_earlier", "numbers": [1], "menu": "diplomas"}, "earlier"),
    ],
)
async def test_a_read_that_waited_in_the_outbox_is_answered(unstarted_harness, thaw, job, answer):
    harness = unstarted_harness
    thaw("format_2/finished")
    with closing(sqlite3.connect(harness.database, isolation_level=None)) as connection:
        row = (harness.clock.now().isoformat(), json.dumps(job))
        connection.execute(
            "INSERT INTO outbox (chat_id, priority, queued_at, job) VALUES (100, 1, ?, ?)", row
        )
    harness.forget_news()
    await harness.start()
    assert answer in harness.news(harness.organiser)


async def test_a_dispute_that_waited_can_still_be_ruled_on(unstarted_harness, thaw):
    harness = unstarted_harness
    thaw("format_2/disputed")
    await harness.start()
    harness.forget_news()
    await harness.tap(harness.referee, "It stands")
    assert "it stands" in harness.news(harness["C"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 999", "written by a newer release"),
        ("UPDATE matches SET facts = replace(facts, 'discs', 'pieces')", "Match.result.outcome.pieces"),
        ("UPDATE entries SET facts = json_set(facts, '$.handicap', 2)", "Entry.handicap"),
        ("UPDATE people SET facts = json_set(facts, '$.mood', 1)", "Person.mood"),
        ("UPDATE tournaments SET settings = json_set(settings, '$.format.x', 1)", "Settings.format.x"),
        ("UPDATE tournaments SET progress = replace(progress, 'reminder', 'x')", "Progress.steps_done"),
    ],
)
async def test_what_this_release_does_not_know_is_refused_and_never_dropped(
    unstarted_harness, thaw, change, cause
):
    harness = unstarted_harness
    thaw(f"{LATEST.name}/mid_group")
    migrate(harness.database, harness.clock.now(), migrations())  # which may add tables to the dump
    with closing(sqlite3.connect(harness.database, isolation_level=None)) as connection:
        connection.execute(change)
        before = list(connection.iterdump())
    with pytest.raises(StorageError, match=cause):
        await harness.start()
    with closing(sqlite3.connect(harness.database)) as connection:
        assert list(connection.iterdump()) == before
