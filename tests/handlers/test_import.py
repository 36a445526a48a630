import pytest

SHEET = (
    "Timestamp;Vārds;Uzvārds;Fakultāte;Studenta apliecības nr.\n"
    "20.03.2027 18:07:33;Anna;Kalniņa;eef;191reb001\n"
    "21.03.2027 18:07:33;Baiba;Ozola;bif;191reb002\n"
    "25.03.2027 00:00:01;Centis;Liepa;bif;191reb003\n"
).encode("cp1257")


async def send_sheet(harness, content=SHEET):
    harness.organiser.send_document("form.csv", content)
    await harness.stage.settle()
    return harness.news(harness.organiser)


@pytest.fixture
async def imported(harness):
    await harness.create()
    await send_sheet(harness)
    await harness.say(harness.organiser, "yes")


async def test_a_sheet_is_previewed_and_late_rows_wait_for_the_organisers_word(harness):
    await harness.create()
    preview = await send_sheet(harness)
    assert all(
        text in preview for text in ("New: 2", "Anna Kalniņa · EEF", "Row 4, Centis Liepa: came after")
    )
    assert not harness.t.entries
    assert "Imported: 2" in await harness.tap(harness.organiser, "Import")
    assert "New: 0\n• Entered before: 2" in await send_sheet(harness)
    assert "Imported: 1" in await harness.tap(harness.organiser, "the late ones too")
    assert [(p["student_id"], p["telegram_id"]) for p in harness.export["players"]] == [
        (f"191REB00{n}", None) for n in (1, 2, 3)
    ]


async def test_one_bad_row_imports_nothing_and_is_named(harness):
    await harness.create()
    answer = await send_sheet(harness, SHEET.replace(b"Baiba;Ozola", b"<1>;2"))
    assert all(text in answer for text in ("Nothing was imported", "ow 3", "<1> 2"))
    assert not harness.t.entries


async def test_an_oversized_file_is_refused_without_being_fetched(harness):
    await harness.create()
    assert "larger than 5 MB" in await send_sheet(harness, b"x" * 6_000_000)
    assert "getFile" not in [call.method for call in harness.telegram.traffic]


async def test_a_sheet_that_would_pass_the_limit_of_players_imports_nobody(harness):
    await harness.create()
    rows = "".join(f"Student {n},BIF,191REB{n:03}\n" for n in range(513))
    assert "at most 512 players" in await send_sheet(harness, f"name,faculty,student id\n{rows}".encode())


@pytest.mark.usefixtures("imported")
async def test_an_imported_student_who_applies_is_linked_and_the_organisers_can_take_it_back(harness):
    assert "belongs to your entry" in await harness.apply(harness["A"], "kalnina anna", "191REB001")
    assert (len(harness.t.entries), harness.t.entries[1].telegram_id, harness.t.entries[1].name) == (
        2,
        harness["A"].id,
        "Anna Kalniņa",
    )
    await harness.steps(harness.organiser, "/players", "[Review]", "[Anna]", "[Detach]", "yes")
    assert harness.t.entries[1].telegram_id is None


@pytest.mark.usefixtures("imported")
async def test_a_stranger_who_knows_the_id_gets_nothing_unless_an_organiser_agrees(harness):
    answer = await harness.apply(harness["D"], "Dārta Egle", "191REB001")
    assert "asked the organisers" in answer
    assert "Kalniņa" not in answer
    assert (len(harness.t.entries), harness.t.entries[1].telegram_id) == (2, None)
    await harness.tap(harness.organiser, "attach their account")
    assert harness.t.entries[1].telegram_id == harness["D"].id


@pytest.mark.usefixtures("imported")
async def test_an_imported_entry_can_be_claimed_after_the_deadline_but_no_new_one_made(harness):
    await harness.go_to("25 10:00")
    for letter, student_id, answer in (
        ("B", "191REB002", "belongs to your entry"),
        ("D", "191REB004", "Applications closed"),
    ):
        await harness.say(harness[letter], "/apply")
        await harness.tap(harness[letter], "web form")
        for text in (harness.name(letter), "BIF", student_id):
            await harness.say(harness[letter], text)
        assert answer in await harness.say(harness[letter], "yes")
    assert len(harness.t.entries) == 2


async def test_a_row_with_the_student_id_of_someone_else_is_asked_about(harness):
    await harness.create()
    await harness.apply(harness["D"], "Dārta Egle", "191REB001")
    asked = await send_sheet(harness)
    assert all(text in asked for text in ("same student ID", "#1 Dārta Egle", "Anna Kalniņa in row 2"))
    assert "Not taken from the sheet: Name “Anna Kalniņa”" in await harness.tap(
        harness.organiser, "Same person"
    )


async def test_a_full_name_that_was_typed_in_one_case_gets_its_capitals(harness):
    await harness.create()
    names = ("ieva āboliņa-roze", "GATIS SPROĢIS", "Ada van Egle", "DJ")
    harness.organiser.send_document("form.csv", "\n".join(("Name", *names)).encode())
    await harness.stage.settle()
    await harness.tap(harness.organiser, "Import")
    entered = [entry.name for entry in harness.t.entries.values()]
    assert entered == ["Ieva Āboliņa-Roze", "Gatis Sproģis", "Ada van Egle", "DJ"]
