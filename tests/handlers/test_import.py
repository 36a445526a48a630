import pytest

SHEET = (
    "Timestamp;Vārds;Uzvārds;Fakultāte;Studenta apliecības nr.\n"
    "20.03.2027 18:07:33;Anna;Kalniņa;eef;191reb001\n"
    "21.03.2027 18:07:33;Baiba;Ozola;bif;191reb002\n"
    "25.03.2027 00:00:01;Centis;Liepa;bif;191reb003\n"
).encode("cp1257")


async def send_sheet(hall, content=SHEET):
    hall.organiser.send_document("form.csv", content)
    await hall.stage.settle()
    return hall.news(hall.organiser)


@pytest.fixture
async def imported(hall):
    await hall.create()
    await send_sheet(hall)
    await hall.say(hall.organiser, "yes")


async def test_a_sheet_is_previewed_and_late_rows_wait_for_the_organisers_word(hall):
    await hall.create()
    preview = await send_sheet(hall)
    assert all(
        text in preview for text in ("New: 2", "Anna Kalniņa · EEF", "Row 4, Centis Liepa: came after")
    )
    assert not hall.t.entries
    assert "Imported: 2" in await hall.tap(hall.organiser, "Import")
    assert "New: 0\n• Entered before: 2" in await send_sheet(hall)
    assert "Imported: 1" in await hall.tap(hall.organiser, "the late ones too")
    assert [(p["student_id"], p["telegram_id"]) for p in hall.export["players"]] == [
        (f"191REB00{n}", None) for n in (1, 2, 3)
    ]


async def test_one_bad_row_imports_nothing_and_is_named(hall):
    await hall.create()
    answer = await send_sheet(hall, SHEET.replace(b"Baiba;Ozola", b"<1>;2"))
    assert all(text in answer for text in ("Nothing was imported", "ow 3", "<1> 2"))
    assert not hall.t.entries


async def test_an_oversized_file_is_refused_without_being_fetched(hall):
    await hall.create()
    assert "larger than 5 MB" in await send_sheet(hall, b"x" * 6_000_000)
    assert "getFile" not in [call.method for call in hall.telegram.traffic]


async def test_a_sheet_that_would_pass_the_limit_of_players_imports_nobody(hall):
    await hall.create()
    rows = "".join(f"Student {n},BIF,191REB{n:03}\n" for n in range(513))
    assert "at most 512 players" in await send_sheet(hall, f"name,faculty,student id\n{rows}".encode())


@pytest.mark.usefixtures("imported")
async def test_an_imported_student_who_applies_is_linked_and_the_organisers_can_take_it_back(hall):
    assert "belongs to your entry" in await hall.apply(hall["A"], "kalnina anna", "191REB001")
    assert (len(hall.t.entries), hall.t.entries[1].telegram_id, hall.t.entries[1].name) == (
        2,
        hall["A"].id,
        "Anna Kalniņa",
    )
    await hall.tap(hall.organiser, "Detach")
    assert hall.t.entries[1].telegram_id is None


@pytest.mark.usefixtures("imported")
async def test_a_stranger_who_knows_the_id_gets_nothing_unless_an_organiser_agrees(hall):
    answer = await hall.apply(hall["D"], "Dārta Egle", "191REB001")
    assert "asked the organisers" in answer
    assert "Kalniņa" not in answer
    assert (len(hall.t.entries), hall.t.entries[1].telegram_id) == (2, None)
    await hall.tap(hall.organiser, "attach their account")
    assert hall.t.entries[1].telegram_id == hall["D"].id


@pytest.mark.usefixtures("imported")
async def test_an_imported_entry_can_be_claimed_after_the_deadline_but_no_new_one_made(hall):
    await hall.go_to("25 10:00")
    for letter, student_id, answer in (
        ("B", "191REB002", "belongs to your entry"),
        ("D", "191REB004", "Applications closed"),
    ):
        await hall.say(hall[letter], "/apply")
        await hall.tap(hall[letter], "web form")
        for text in (hall.name(letter), "BIF", student_id):
            await hall.say(hall[letter], text)
        assert answer in await hall.say(hall[letter], "yes")
    assert len(hall.t.entries) == 2


async def test_a_row_with_the_student_id_of_someone_else_is_named(hall):
    await hall.create()
    await hall.apply(hall["D"], "Dārta Egle", "191REB001")
    assert "Row 2, Anna Kalniņa: has the same student ID as #1 Dārta Egle" in await send_sheet(hall)
