"""Every student is entered once, and every row of a sheet is accounted for. All people are made up."""

import re
from pathlib import Path

import pytest

from tests.cli import EXAMPLE
from tests.hall import riga
from tests.reference import reference_file
from views.documents import fonts, typesetting

RTU = ("BMF", "DITEF", "DTF", "IEVF", "ADI", "LJA")
HEAD = "Timestamp,Name,Faculty,Student ID\n"


@pytest.fixture
async def hall(hall):
    await hall.create(faculties=RTU)
    return hall


async def preview(hall, sheet):
    hall.news(hall.organiser)
    hall.organiser.send_document("form.csv", sheet if isinstance(sheet, bytes) else sheet.encode())
    await hall.stage.settle()
    return hall.news(hall.organiser)


async def enter(hall, sheet):
    shown = await preview(hall, sheet)
    await hall.say(hall.organiser, "yes")
    return shown


def players(hall, *fields):
    return [tuple(player[field] for field in fields) for player in hall.export["players"]]


@pytest.mark.parametrize(
    ("files", "entries"),
    [
        (["faculties"], [(faculty, None) for faculty in (*RTU, "DITEF", "DITEF", "DITEF")]),
        (["without-ids", "with-ids", "without-ids"], [("BMF", "231RDB101"), ("DTF", "231RDB102")]),
        (["other-id-heading"], [("DITEF", "231RDB101"), ("DITEF", "221RDB102"), ("BMF", "231RDB103")]),
        (["answered-twice"] * 2, [("DTF", "231RDB101")]),
        (["dotted-stamps"], [("BMF", None), ("DTF", None)]),
    ],
)
async def test_the_reference_sheets_give_their_right_entries(hall, files, entries):
    for name in files:
        await enter(hall, reference_file(f"sheets/{name}.csv").read_bytes())
    assert players(hall, "faculty", "student_id") == entries


async def test_the_counts_add_up_and_each_row_that_is_not_simply_new_is_named(hall):
    await hall.apply(hall["A"], "Anna Egle", "231RDB001", "BMF")
    await hall.apply(hall["B"], "Baiba Egle", "231RDB002", "BMF")
    await hall.steps(hall["B"], "/withdraw", "yes")
    rows = (
        "2027-03-01 10:00,egle anna,BMF,,M",
        "2027-03-01 10:01,Baiba Egle,BMF,231RDB002,S",
        "2027-03-01 10:02,Ilze Krasa,BMF,231RDB003,S",
        "2027-03-02 10:02,krasa ilze,DTF,,S",
        "2027-03-03 10:02,Ilze Krāsa,LJA,231RDB003,S",
        "2027-03-01 10:03,Otto Krūms,DTF,231RDB003,L",
        "2027-03-01 10:04,Jānis Ozols,ADI,231RDB004,L",
        "2027-03-01 10:05,Jānis Ozols,ADI,231RDB005,L",
        "2027-03-01 10:06,Jānis Ozols,ADI,,L",
        "2027-03-25 10:06,Toms Lapsa,ADI,,L",
    )
    shown = await enter(hall, HEAD.replace("\n", ",Shirt\n") + "\n".join(rows))
    assert sum(map(int, re.findall(r"^• [^:]*[a-z]: (\d+)$", shown, re.MULTILINE))) == len(rows) == 10
    assert re.findall(r"Row (\d+),", shown) == ["2", "3", "5", "6", "7", "9", "10", "11"]
    assert all(text in shown for text in ("student ID “Student ID”", "Not used: “Shirt”", "not brought back"))
    assert players(hall, "name", "faculty", "status")[1:3] == [
        ("Baiba Egle", "BMF", "withdrawn"),
        ("Ilze Krāsa", "LJA", "accepted"),
    ]


async def test_many_bad_rows_are_all_named_in_a_file(hall):
    await preview(
        hall, HEAD + "".join(f"2027-03-01,{n},BMF,\n" for n in range(40)) + "2027-03-01,Anna Egle,BMF,\n"
    )
    assert len(re.findall(r"Row \d+", hall.organiser.chat.last.file.content.decode())) == 40


@pytest.mark.parametrize("student_id", ["", "231RDB001"])
async def test_a_name_that_was_mended_on_either_side_doubles_nobody(hall, student_id):
    old, new = (f"{HEAD}2027-03-01 10:00,{name},BMF,{student_id}" for name in ("Jnis Ozols", "Jānis Ozols"))
    for sheet in (old, new, old):
        await enter(hall, sheet)
    assert players(hall, "name") == [("Jānis Ozols",)]
    await hall.steps(hall.organiser, "/players", "[Review]", "[#1]", "[Name]", "Jānis Ozols-Liepa")
    for sheet in (old, new):
        assert "Entered before: 1" in await preview(hall, sheet)


async def test_with_a_cap_the_stamps_decide_who_waits_and_a_second_answer_keeps_the_first_place(hall):
    await hall.steps(hall.organiser, "/settings", "[Cap on players]", "2", "yes")
    rows = ("03,Anna Egle", "09,Baiba Ozola", "02,Centis Liepa", "01,Baiba Ozola")
    await enter(hall, HEAD + "".join(f"2027-03-{row},BMF,\n" for row in rows))
    assert [name for name, status in players(hall, "name", "status") if status == "waiting_list"] == [
        "Anna Egle"
    ]


@pytest.mark.parametrize(("stamp", "warning"), [("2027-03-01 10:00", "was erased"), ("", "may be among")])
async def test_an_old_sheet_does_not_bring_back_someone_erased_without_saying_so(hall, stamp, warning):
    sheet = f"{HEAD}{stamp},Anna Egle,BMF,231RDB001"
    await enter(hall, sheet)
    await hall.apply(hall["A"], "Anna Egle", "231RDB001", "BMF")
    await hall.steps(hall["A"], "/edit", "[Name]", "Anna Liepa", "/forgetme", "yes")
    assert b"Egle" not in b"".join(file.read_bytes() for file in hall.database.parent.glob("novuss.db*"))
    assert warning in await preview(hall, sheet)


async def test_each_unknown_faculty_is_asked_for_once_and_remembered(hall):
    sheet = "Name,Faculty\nAnna Egle,DIETF\nBaiba Ozola,Erasmus\nCentis Liepa,erasmus\nDārta Egle,BMF"
    assert "“DIETF”" in await preview(hall, sheet)
    assert hall.organiser.chat.last.buttons[0].text == "DITEF"
    assert "“Erasmus”" in await hall.tap(hall.organiser, "DITEF")
    await hall.steps(hall.organiser, "[Add it as a faculty]", "yes")
    assert players(hall, "faculty") == [("DITEF",), ("Erasmus",), ("Erasmus",), ("BMF",)]
    assert "Entered before: 4" in await preview(hall, sheet)


def test_the_command_line_names_unknown_faculties_and_how_to_map_them(cli):
    cli("new", EXAMPLE)
    Path("form.csv").write_text("Name,Faculty\nAnna Egle,DIETF\nBaiba Ozola,Erasmus\n", "utf-8")
    refused = cli("import", "form.csv")
    assert (refused.code, '--faculty "DIETF=DITEF"' in refused.err, "Erasmus" in refused.err) == (
        1,
        True,
        True,
    )
    assert "Added 2" in cli("import", "form.csv", "--faculty", "DIETF=ditef", "--faculty", "Erasmus=").out
    assert "Entered before: 2" in cli("import", "form.csv").out


async def test_a_preview_that_is_no_longer_true_imports_nothing(hall):
    await preview(hall, "Name,Faculty\nAnna Egle,BMF\nBaiba Ozola,BMF")
    await hall.say(hall.referee, "/add Anna Egle, BMF")
    assert "Entered before: 1" in await hall.tap(hall.organiser, "Import")
    assert len(hall.t.entries) == 1


async def test_a_list_of_names_alone_is_entered_and_the_faculties_are_asked_for_later(hall):
    await enter(hall, "Anna Egle\nBaiba Ozola\nCentis Liepa\n")
    await hall.steps(hall.organiser, "[Give their faculties]", "[DTF]", "[Skip]", "rtu lja")
    assert players(hall, "faculty") == [("DTF",), (None,), ("LJA",)]
    await hall.go_to("26 16:31")
    await hall.play("B>A B>C A>C B>A")
    assert "🥇 Baiba Ozola\n🥈 Anna Egle · DTF" in hall.news(hall.group)


@pytest.mark.parametrize(("label", "entries"), [("attach their account", 1), ("someone else", 2)])
async def test_a_name_alone_attaches_an_account_only_once_an_organiser_agrees(hall, label, entries):
    await enter(hall, "Name,Faculty\nAnna Egle,BMF")
    assert "asked the organisers" in await hall.apply(hall["A"], "anna egle", "231RDB001", "BMF")
    assert players(hall, "student_id", "telegram_id") == [(None, None)]
    await hall.go_to("25 00:01")  # the question comes again at the deadline
    await hall.tap(hall.organiser, label)
    assert (len(hall.t.entries), players(hall, "student_id", "telegram_id")[-1]) == (
        entries,
        ("231RDB001", hall["A"].id),
    )
    assert "You have a place" in hall.news(hall["A"])


async def test_namesakes_with_two_ids_are_two_people_until_the_staff_merge_them(hall):
    await enter(hall, f"{HEAD}2027-03-01,Anna Egle,BMF,231RDB010")
    await hall.apply(hall["A"], "Anna Egle", "231RDB001", "BMF")
    assert "may be mistyped" in hall.news(hall.referee)
    assert "Perhaps entered twice (1)" in await hall.say(hall.organiser, "/draw")
    await hall.steps(hall.referee, "[Merge #1 and #2]", "yes", "/add Baiba Ozola, BMF")
    await hall.restart()
    assert players(hall, "number", "student_id", "telegram_id") == [
        (1, "231RDB001", hall["A"].id),
        (3, None, None),
    ]
    assert "applied: Anna Egle" in await hall.say(hall.referee, "/log")
    assert "Entered before: 1" in await preview(hall, f"{HEAD}2027-03-01,Anna Egle,BMF,231RDB010")


async def test_any_two_entries_can_be_merged_until_the_draw(hall):
    await hall.say(hall.referee, "/add Anna Egle, BMF\nAnnija E., BMF\nBaiba Ozola, DTF\nCentis Liepa, DTF")
    await hall.steps(hall.referee, "/players", "[Review]", "[#2]", "[Merge with]", "anna", "yes")
    await hall.steps(hall.referee, "/players", "[Review]", "[#3]", "[Merge with]", "4")
    await hall.go_to("26 16:21")
    assert "already made" in await hall.tap(hall.referee, "Yes, merge")
    assert list(hall.t.entries) == [1, 3, 4]


async def test_add_takes_one_player_a_line_and_says_what_became_of_each(hall):
    answer = await hall.say(
        hall.referee, "/add Anna Egle, BMF\n123\nanna egle\nBaiba Ozola\nToms Lapsa, dtf, 231rdb007"
    )
    assert all(
        text in answer for text in ("“123” is left out", "already entered, as player 1", "faculty of Baiba")
    )
    await hall.tap(hall.referee, "LJA")
    assert players(hall, "faculty", "student_id") == [("BMF", None), ("LJA", None), ("DTF", "231RDB007")]


async def test_a_faculty_is_renamed_or_merged_and_old_sheets_still_fit(hall):
    sheet = "Name,Faculty\nAnna Egle,ADI\nBaiba Ozola,LJA"
    await enter(hall, sheet)
    for steps in (("[ADI]", "Arch"), ("[LJA]", "[BMF]")):
        await hall.steps(
            hall.organiser, "/settings", "[More]", "[Faculties]", "[Rename or merge]", *steps, "yes"
        )
    assert (players(hall, "faculty"), hall.t.settings.faculties[-2:]) == (
        [("Arch",), ("BMF",)],
        ("IEVF", "Arch"),
    )
    assert "Entered before: 2" in await preview(hall, sheet)


async def test_names_are_found_and_sorted_without_their_marks(hall):
    await hall.steps(hall.organiser, "/settings", "[Check-in opens]", "16:00", "yes")
    await hall.say(hall.referee, "/add Zane Kołek, BMF\nĒriks Ozols, BMF\nĀdams Egle, BMF")
    await hall.say(hall.referee, "/checkin")
    assert [button.text[3] for button in hall.referee.chat.last.buttons[:3]] == list("ĀĒZ")
    assert "Checked in: Zane Kołek" in await hall.say(hall.referee, "/checkin kolek")


async def test_organisers_hear_beforehand_of_a_name_that_no_font_can_print(hall, monkeypatch):
    for module in (fonts, typesetting):
        monkeypatch.setattr(module, "machine_fonts", fonts.own_fonts)
    await hall.apply(hall["A"], "李明", "231RDB001", "BMF")
    assert "No font on my computer has 李明" in hall.news(hall.organiser)


async def test_those_waiting_check_in_and_get_the_unclaimed_seats_in_order(hall):
    for label, value in (("Check-in opens", "16:00"), ("Cap on players", "4")):
        await hall.steps(hall.organiser, "/settings", f"[{label}]", value, "yes")
    for letter in "ABCDEFGH":
        await hall.apply(hall[letter], hall.name(letter), f"191REB00{letter}", "BMF")
    await hall.go_to("26 16:00")
    for letter in "ABHGF":
        assert "You are checked in" in await hall.tap(hall[letter], "I am here")
    await hall.go_to("26 16:21")
    assert (sorted(hall.t.draw.order), "did not get a seat" in hall.news(hall["H"])) == ([1, 2, 6, 7], True)
    await hall.steps(hall.organiser, "/draw", "[Take the draw back]", "yes")
    await hall.tap(hall["C"], "I am here")
    await hall.go_to("26 16:33")
    assert (sorted(hall.t.draw.order), hall.t.settings.draw_at < riga("26 16:33")) == ([1, 2, 3, 6], True)
