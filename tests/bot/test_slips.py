"""An operator who names the wrong file loses nothing."""

from pathlib import Path

import pytest

from storage.integrity import migrations
from storage.schema import migrate
from tests.cli import EXAMPLE
from tests.tournaments import START

DATABASE, GOOD = Path("novuss.db"), Path("good.db")


@pytest.fixture
def backed_up(cli):
    cli("new", EXAMPLE)
    assert cli("backup", GOOD).code == 0
    return GOOD.read_bytes()


def files():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def start_anew(_content):
    DATABASE.unlink()
    migrate(DATABASE, START, migrations())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: DATABASE.write_bytes(b""), "novuss.db is empty"),
        (lambda content: DATABASE.write_bytes(content[:9000]), "novuss.db is damaged"),
        (lambda content: DATABASE.write_bytes(content[:-10]), "novuss.db is damaged"),
        (lambda content: DATABASE.write_bytes(b"name,faculty\n" * 50), "novuss.db is not a database"),
        (lambda content: migrate(DATABASE, START, [*migrations(), "SELECT 1"]), "newer release"),
        (start_anew, "a tournament that novuss.db lacks"),
    ],
)
def test_a_bad_database_never_replaces_a_good_backup(cli, backed_up, spoil, cause):
    spoil(DATABASE.read_bytes())
    assert cause in cli("backup", GOOD).err
    assert GOOD.read_bytes() == backed_up


@pytest.mark.parametrize("command", [["backup"], ["export", "--out"]])
def test_no_command_writes_over_a_database_its_companions_or_a_folder(cli, backed_up, command):
    migrate(Path("other.db"), START, migrations())
    Path("soft").symlink_to("novuss.db-wal")
    Path("hard").hardlink_to(DATABASE)
    companions = [f"novuss.db{suffix}" for suffix in ("-wal", "-shm", "-journal", ".lock")]
    before = files()
    for target in (*companions, "soft", "hard", "other.db", "other.db-wal", "."):
        refused = cli(*command, target)
        assert (target, refused.code, "Name a" in refused.err) == (target, 1, True)
    assert files() == before


def test_a_backup_and_an_export_each_replace_only_their_own_kind(cli, backed_up):
    assert [cli("export", "--out", "cup.json").code for _ in range(2)] == [0, 0]
    assert "is not a backup" in cli("backup", "cup.json").err
    assert "a backup, which this would destroy" in cli("export", "--out", GOOD).err
    assert cli("backup", GOOD).code == 0


def test_a_backup_that_was_looked_into_is_still_a_backup(cli, backed_up, monkeypatch):
    monkeypatch.setenv("NOVUSS_DB", str(GOOD))
    assert cli("export").code == 0
    monkeypatch.delenv("NOVUSS_DB")
    assert cli("backup", GOOD).code == 0


def test_the_doctor_knows_a_file_of_a_newer_release(cli):
    migrate(DATABASE, START, [*migrations(), "SELECT 1"])
    assert "newer release" in cli("doctor").err


def test_a_new_database_is_announced_once_with_its_full_path_also_in_an_empty_file(cli):
    DATABASE.touch()
    assert "novuss.db is empty" in cli("export").err
    assert f"new database at {DATABASE.resolve()}, where there was an empty file" in cli("new", EXAMPLE).err
    assert "new database" not in cli("new", EXAMPLE).err


def test_a_tilde_is_the_home_folder(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    Path(".env").write_text("NOVUSS_DB=~/x.db")
    cli("new", EXAMPLE)
    assert {path.name for path in tmp_path.iterdir()} == {".env", "x.db"}


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        (".env", "NOVUSS_DB=nowhere/x.db", "nowhere does not exist"),
        (".env", "NOVUSS_DB=.", "is a folder"),
        (".env", "NOVUSS_DB=~nobody-at-all/x.db", "NOVUSS_DB cannot be read"),
        (".env", r'NOVUSS_DB="C:\novuss\table.db"', r"a Windows path, C:\novuss\table.db,"),
        (".env.txt", "NOVUSS_TOKEN=1:a", "Rename it to .env"),
    ],
)
def test_a_setting_that_cannot_be_meant_is_refused_and_nothing_is_made(cli, name, line, cause):
    Path(name).write_text(line)
    assert cause in cli("new", EXAMPLE).err
    assert list(Path().iterdir()) == [Path(name)]
