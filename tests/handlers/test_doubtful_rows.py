"""The import's questions, in chat and on the command line. All people are made up."""

from dataclasses import replace
from pathlib import Path

import pytest

from handlers.chat.dialogues import Ask
from storage.snapshot import Dialogue
from tests.cli import EXAMPLE
from tests.handlers.test_import import send_sheet
from tests.handlers.test_one_entry import RTU, players
from tests.reference import reference_file

CLUB = {"faculties": (), "ask_student_id": False, "categories": ("Men", "Women")}
LIST = b"Name\nIeva Lapsa\nIvo Koks\nBye\n"


async def go_through(harness, *steps):
    """Sends each file of the reference data, and taps each label in [brackets]."""
    for step in steps:
        if step.startswith("["):
            shown = await harness.tap(harness.organiser, step[1:-1])
        else:
            shown = await send_sheet(harness, reference_file(f"doubtful-sheets/{step}.csv").read_bytes())
    return shown


async def test_corrected_ids_are_taken_and_a_shared_one_is_asked_about(harness):
    await harness.create(faculties=RTU)
    asked = await go_through(harness, "first", "[Leave out]", "[Import]", "corrected")
    assert all(text in asked for text in ("same student ID", "Anna Kalve", "Anna Rubene"))
    assert "221RDB108 → 221RDB180" in await go_through(harness, "[Two people]")
    assert "One person or two" not in await go_through(harness, "[Import]", "corrected")
    assert players(harness, "name", "student_id") == [
        ("Olga Smirnova", "221RDB180"),
        ("Anna Kalve", "231RDB500"),
        ("Gatis Lācis", "221RDB121"),
        ("Ilze Roze", "221RDB108"),
        ("Anna Rubene", None),
    ]


@pytest.mark.parametrize(
    ("settings", "steps", "first_names"),
    [
        ({"faculties": RTU}, ["words-for-an-id"], "Andris Maija Andris"),
        (CLUB, ["namesakes", "[Men]", "[Women]", "[Two people]"], "Jānis Rūta Jānis Oskars"),
        (CLUB, ["unknown-heading", "[Leave out]"], "Toms Maija Oskars"),
        (CLUB, ["no-heading", "[Leave a row out]", "[Bye]"], "Rūta Oskars Maija Toms Zane"),
        (CLUB, ["spare-columns"], "Toms Maija Oskars"),
    ],
)
async def test_the_doubtful_reference_sheets_give_their_right_entries(harness, settings, steps, first_names):
    await harness.create(**settings)
    await go_through(harness, *steps, "[Import]")
    assert [(name.split()[0], own) for name, own in players(harness, "name", "student_id")] == [
        (name, None) for name in first_names.split()
    ]


async def test_an_answer_outlasts_a_restart_and_can_be_taken_back(harness):
    await harness.create(**CLUB)
    assert "They have the same name" in await send_sheet(harness, LIST + b"Ivo Koks")
    assert "They have the same name" in await harness.say(harness.organiser, "perhaps")
    await harness.steps(harness.organiser, "[Same person]", "/cancel")
    await harness.wait(1)
    await harness.restart()
    assert "Answered again: 1" in await send_sheet(harness, LIST + b"Ivo Koks")
    await harness.steps(harness.organiser, "[Take back my answers]", "two people", "yes")
    assert len(harness.t.entries) == 4
    assert "entered twice" not in await harness.say(harness.organiser, "/draw")


async def test_any_row_can_be_left_out_and_taken_back_in(harness):
    await harness.create(**CLUB)
    await send_sheet(harness, LIST)
    shown = await harness.steps(harness.organiser, "[Leave a row out]", "2, 4 99")
    assert all(text in shown for text in ("Row 99 holds no", "New: 1", "Left out at your word: 2"))
    await harness.steps(
        harness.organiser, "[Leave a row out]", "[✖ 2. Ieva]", "[Leave a row out]", "[Back]", "yes"
    )
    assert players(harness, "name") == [("Ieva Lapsa",), ("Ivo Koks",)]
    shown = await send_sheet(harness, b"Name\nBye\nIvo Koks")
    assert all(
        text in shown for text in ("New: 0", "Row 2, Bye: left out", "Not in this sheet: #1 Ieva Lapsa")
    )


async def test_what_is_remembered_of_rows_is_erased_with_the_student_ids(harness):
    await harness.create(keep_student_ids_days=0)
    await send_sheet(harness, LIST)
    await harness.steps(harness.organiser, "[Leave a row out]", "[Bye]", "yes")
    await harness.go_to("26 16:31")
    await harness.play("A>B")
    await harness.play("A>B")
    harness.clock.move_to(harness.clock.now().replace(day=29))
    await harness.restart()
    await harness.restart()
    assert (harness.t.progress.sheet_answers, harness.t.entries[1].sheet_rows) == ((), ())


@pytest.mark.parametrize(
    ("step", "answers", "options", "typed"),
    [
        (Ask.IMPORT, {}, {"/yes": "Import"}, "yes"),
        (Ask.SHEET_FACULTY, {"written": "Law"}, {"BIF": "BIF"}, "BIF"),
    ],
)
async def test_a_question_as_an_earlier_release_stored_it_goes_on(harness, step, answers, options, typed):
    await harness.create()
    await send_sheet(harness, LIST)
    async with harness.change() as transaction:
        person = transaction.person(harness.organiser.id)
        answers = answers | {"file_id": person.dialogue.answers["file_id"]}
        old = Dialogue(step, answers, options, transaction.now, step is Ask.IMPORT)
        transaction.save(replace(person, dialogue=old, offers=()))
    assert "New: 3" in await harness.say(harness.organiser, typed)
    assert "Imported: 3" in await harness.say(harness.organiser, "yes")


def test_the_command_line_leaves_out_doubtful_rows_and_names_them(cli):
    cli("new", EXAMPLE)
    Path("form.csv").write_text("Name,Student ID\nAnna Egle,A1\nAnna Liepa,A1\nBye,\n", "utf-8")
    assert "that row holds no applicant" in cli("import", "form.csv", "--leave-out", 9).err
    said = cli("import", "form.csv", "--leave-out", 4).out
    assert all(
        text in said for text in ("Added 1", "Row 3, Anna Liepa: has the same student ID as Anna Egle")
    )
    assert "Added 0" in cli("import", "form.csv").out


def test_the_command_line_names_unknown_categories_and_fills_them_in_later(cli):
    Path("club.toml").write_text('categories = ["Men", "Women"]\n' + EXAMPLE.read_text("utf-8"), "utf-8")
    cli("new", "club.toml")
    Path("form.csv").write_text("Name,Gender\nAnna Egle,Female\n", "utf-8")
    assert '--category "Female=Women"' in cli("import", "form.csv").out
    assert "Category: – → Women" in cli("import", "form.csv", "--category", "Female=women").out


async def test_a_name_with_a_word_more_is_not_called_the_very_same(harness):
    await harness.create()
    assert "the same name, or nearly" in await send_sheet(harness, LIST + b"Ivo Koks-Egle")
