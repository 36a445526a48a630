"""Every student is entered once, and every row of a sheet is accounted for. All people are made up."""

import re
from pathlib import Path

import pytest

from tests.cli import EXAMPLE
from tests.harness import riga
from tests.reference import reference_file

RTU = ("BMF", "DITEF", "DTF", "IEVF", "ADI", "LJA")
HEAD = "Timestamp,Name,Faculty,Student ID\n"


@pytest.fixture
async def harness(harness):
    await harness.create(faculties=RTU)
    return harness


async def preview(harness, sheet):
    harness.news(harness.organiser)
    harness.organiser.send_document("form.csv", sheet if isinstance(sheet, bytes) else sheet.encode())
    await harness.stage.settle()
    return harness.news(harness.organiser)


async def enter(harness, sheet, *answers):
    shown = await preview(harness, sheet)
    for label in answers:
        shown = await harness.tap(harness.organiser, label)
    await harness.say(harness.organiser, "yes")
    return shown


def players(harness, *fields):
    return [tuple(player[field] for field in fields) for player in harness.export["players"]]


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
async def test_the_reference_sheets_give_their_right_entries(harness, files, entries):
    for name in files:
        await enter(harness, reference_file(f"sheets/{name}.csv").read_bytes())
    assert players(harness, "faculty", "student_id") == entries


async def test_the_counts_add_up_and_each_row_that_is_not_simply_new_is_named(harness):
    await harness.apply(harness["A"], "Anna Egle", "231RDB001", "BMF")
    await harness.apply(harness["B"], "Baiba Egle", "231RDB002", "BMF")
    await harness.steps(harness["B"], "/withdraw", "yes")
    rows = (
        "2027-03-01 10:00,egle anna,BMF,,M",
        "2027-03-01 10:01,Baiba Egle,BMF,231RDB002,S",
        "2027-03-01 10:02,Ilze Krasa,BMF,231RDB003,S",
        "2027-03-02 10:02,krasa ilze,DTF,,S",
        "2027-03-03 10:02,Ilze Krāsa,LJA,231RDB003,S",
        "2027-03-01 10:03,Otto Krūms,DTF,231RDB003,L",
        "2027-03-01 10:04,Jānis Ozols,ADI,231RDB004,L",
        "2027-03-01 10:05,Jānis Ozols,ADI,221RDB005,L",
        "2027-03-01 10:06,Jānis Ozols,ADI,,L",
        "2027-03-25 10:06,Toms Lapsa,ADI,,L",
    )
    shown = await enter(
        harness, HEAD.replace("\n", ",Shirt\n") + "\n".join(rows), "Same person", "Leave out", "Leave out"
    )
    assert sum(map(int, re.findall(r"^• [^:]*[a-z]: (\d+)$", shown, re.MULTILINE))) == len(rows) == 10
    assert re.findall(r"Row (\d+),", shown) == ["2", "3", "5", "6", "7", "9", "10", "11"]
    assert all(text in shown for text in ("Student ID “Student ID”", "Not used: “Shirt”", "not brought back"))
    assert players(harness, "name", "faculty", "status")[1:3] == [
        ("Baiba Egle", "BMF", "withdrawn"),
        ("Ilze Krāsa", "LJA", "accepted"),
    ]


async def test_many_bad_rows_are_all_named_in_a_file(harness):
    await preview(
        harness, HEAD + "".join(f"2027-03-01,{n},BMF,\n" for n in range(40)) + "2027-03-01,Anna Egle,BMF,\n"
    )
    assert len(re.findall(r"Row \d+", harness.organiser.chat.last.file.content.decode())) == 40


@pytest.mark.parametrize("student_id", ["", "231RDB001"])
async def test_a_name_that_was_mended_on_either_side_doubles_nobody(harness, student_id):
    old, new = (f"{HEAD}2027-03-01 10:00,{name},BMF,{student_id}" for name in ("Jnis Ozols", "Jānis Ozols"))
    await enter(harness, old)
    await enter(harness, new, *([] if student_id else ["Same person"]))
    await enter(harness, old)
    assert players(harness, "name") == [("Jānis Ozols",)]
    await harness.steps(harness.organiser, "/players", "[Review]", "[#1]", "[Name]", "Jānis Ozols-Liepa")
    for sheet in (old, new):
        assert "Entered before: 1" in await preview(harness, sheet)


async def test_with_a_cap_the_stamps_decide_who_waits_and_a_second_answer_keeps_the_first_place(harness):
    await harness.steps(harness.organiser, "/settings", "[Cap on players]", "2", "yes")
    rows = ("03,Anna Egle", "09,Baiba Ozola", "02,Centis Liepa", "01,Baiba Ozola")
    await enter(harness, HEAD + "".join(f"2027-03-{row},BMF,\n" for row in rows), "Same person")
    assert [name for name, status in players(harness, "name", "status") if status == "waiting_list"] == [
        "Anna Egle"
    ]


@pytest.mark.parametrize(("stamp", "warning"), [("2027-03-01 10:00", "was erased"), ("", "may be among")])
async def test_an_old_sheet_does_not_bring_back_someone_erased_without_saying_so(harness, stamp, warning):
    sheet = f"{HEAD}{stamp},Anna Egle,BMF,231RDB001"
    await enter(harness, sheet)
    await harness.apply(harness["A"], "Anna Egle", "231RDB001", "BMF")
    await harness.steps(harness["A"], "/edit", "[Name]", "Anna Liepa", "/forgetme", "yes")
    assert b"Egle" not in b"".join(file.read_bytes() for file in harness.database.parent.glob("novuss.db*"))
    assert warning in await preview(harness, sheet)


async def test_each_unknown_faculty_is_asked_for_once_and_remembered(harness):
    sheet = "Name,Faculty\nAnna Egle,DIETF\nBaiba Ozola,Erasmus\nCentis Liepa,erasmus\nDārta Egle,BMF"
    assert "“DIETF”" in await preview(harness, sheet)
    assert harness.organiser.chat.last.buttons[0].text == "DITEF"
    assert "“Erasmus”" in await harness.tap(harness.organiser, "DITEF")
    await harness.steps(harness.organiser, "[Add it as a faculty]", "yes")
    assert players(harness, "faculty") == [("DITEF",), ("Erasmus",), ("Erasmus",), ("BMF",)]
    assert "Entered before: 4" in await preview(harness, sheet)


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


async def test_a_preview_that_is_no_longer_true_imports_nothing(harness):
    await preview(harness, "Name,Faculty\nAnna Egle,BMF\nBaiba Ozola,BMF")
    await harness.say(harness.referee, "/add Anna Egle, BMF")
    assert "Entered before: 1" in await harness.tap(harness.organiser, "Import")
    assert len(harness.t.entries) == 1


async def test_a_list_of_names_alone_is_entered_and_the_faculties_are_asked_for_later(harness):
    await enter(harness, "Anna Egle\nBaiba Ozola\nCentis Liepa\n")
    await harness.steps(harness.organiser, "[Give their faculties]", "[DTF]", "[Skip]", "rtu lja")
    assert players(harness, "faculty") == [("DTF",), (None,), ("LJA",)]
    await harness.go_to("26 16:31")
    await harness.play("B>A B>C A>C B>A")
    assert "🥇 Baiba Ozola\n🥈 Anna Egle · DTF" in harness.news(harness.group)


@pytest.mark.parametrize(("label", "entries"), [("attach their account", 1), ("someone else", 2)])
async def test_a_name_alone_attaches_an_account_only_once_an_organiser_agrees(harness, label, entries):
    await enter(harness, "Name,Faculty\nAnna Egle,BMF")
    assert "asked the organisers" in await harness.apply(harness["A"], "anna egle", "231RDB001", "BMF")
    assert players(harness, "student_id", "telegram_id") == [(None, None)]
    await harness.go_to("25 00:01")  # the question comes again at the deadline
    await harness.tap(harness.organiser, label)
    assert (len(harness.t.entries), players(harness, "student_id", "telegram_id")[-1]) == (
        entries,
        ("231RDB001", harness["A"].id),
    )
    assert "You have a place" in harness.news(harness["A"])


async def test_namesakes_with_two_ids_are_two_people_until_the_staff_merge_them(harness):
    await enter(harness, f"{HEAD}2027-03-01,Anna Egle,BMF,231RDB010")
    await harness.apply(harness["A"], "Anna Egle", "231RDB001", "BMF")
    assert "may be mistyped" in harness.news(harness.referee)
    assert "Perhaps entered twice (1)" in await harness.say(harness.organiser, "/draw")
    await harness.steps(harness.referee, "[Merge #1 and #2]", "yes", "/add Baiba Ozola, BMF")
    await harness.restart()
    assert players(harness, "number", "student_id", "telegram_id") == [
        (1, "231RDB001", harness["A"].id),
        (3, None, None),
    ]
    assert "applied: Anna Egle" in await harness.say(harness.referee, "/log")
    assert "Entered before: 1" in await preview(harness, f"{HEAD}2027-03-01,Anna Egle,BMF,231RDB010")


async def test_any_two_entries_can_be_merged_until_the_draw(harness):
    await harness.say(
        harness.referee, "/add Anna Egle, BMF\nAnnija E., BMF\nBaiba Ozola, DTF\nCentis Liepa, DTF"
    )
    await harness.steps(harness.referee, "/players", "[Review]", "[#2]", "[Merge with]", "anna", "yes")
    await harness.steps(harness.referee, "/players", "[Review]", "[#3]", "[Merge with]", "4")
    await harness.go_to("26 16:21")
    assert "already made" in await harness.tap(harness.referee, "Yes, merge")
    assert list(harness.t.entries) == [1, 3, 4]


async def test_add_takes_one_player_a_line_and_says_what_became_of_each(harness):
    answer = await harness.say(
        harness.referee, "/add Anna Egle, BMF\n123\nanna egle\nBaiba Ozola\nToms Lapsa, dtf, 231rdb007"
    )
    assert all(
        text in answer for text in ("“123” is left out", "already entered, as player 1", "faculty of Baiba")
    )
    await harness.tap(harness.referee, "LJA")
    assert players(harness, "faculty", "student_id") == [("BMF", None), ("LJA", None), ("DTF", "231RDB007")]


async def test_a_faculty_is_renamed_or_merged_and_old_sheets_still_fit(harness):
    sheet = "Name,Faculty\nAnna Egle,ADI\nBaiba Ozola,LJA"
    await enter(harness, sheet)
    for steps in (("[ADI]", "Arch"), ("[LJA]", "[BMF]")):
        await harness.steps(
            harness.organiser, "/settings", "[More]", "[Faculties]", "[Rename or merge]", *steps, "yes"
        )
    assert (players(harness, "faculty"), harness.t.settings.faculties[-2:]) == (
        [("Arch",), ("BMF",)],
        ("IEVF", "Arch"),
    )
    assert "Entered before: 2" in await preview(harness, sheet)


async def test_names_are_found_and_sorted_without_their_marks(harness):
    await harness.steps(harness.organiser, "/settings", "[Check-in opens]", "16:00", "yes")
    await harness.say(harness.referee, "/add Zane Kołek, BMF\nĒriks Ozols, BMF\nĀdams Egle, BMF")
    await harness.say(harness.referee, "/checkin")
    assert [button.text[3] for button in harness.referee.chat.last.buttons[:3]] == list("ĀĒZ")
    assert "Checked in: Zane Kołek" in await harness.say(harness.referee, "/checkin kolek")


async def test_organisers_hear_beforehand_of_a_name_that_no_font_can_print(harness):
    rare = "\U00031340"  # an ideograph that only specialist fonts have
    await harness.apply(harness["B"], "Nguyễn Thị", "231RDB002", "BMF")
    await harness.apply(harness["A"], f"Li {rare}", "231RDB001", "BMF")
    news = harness.news(harness.organiser)
    assert (news.count("No font"), f"No font on my computer has {rare}" in news) == (1, True)


async def test_those_waiting_check_in_and_get_the_unclaimed_seats_in_order(harness):
    for label, value in (("Check-in opens", "16:00"), ("Cap on players", "4")):
        await harness.steps(harness.organiser, "/settings", f"[{label}]", value, "yes")
    for letter in "ABCDEFGH":
        await harness.apply(harness[letter], harness.name(letter), f"191REB00{letter}", "BMF")
    await harness.go_to("26 16:00")
    for letter in "ABHGF":
        assert "You are checked in" in await harness.tap(harness[letter], "I am here")
    await harness.go_to("26 16:21")
    assert (sorted(harness.t.draw.order), "did not get a seat" in harness.news(harness["H"])) == (
        [1, 2, 6, 7],
        True,
    )
    await harness.steps(harness.organiser, "/draw", "[Take the draw back]", "yes")
    await harness.tap(harness["C"], "I am here")
    await harness.go_to("26 16:33")
    assert (sorted(harness.t.draw.order), harness.t.settings.draw_at < riga("26 16:33")) == (
        [1, 2, 3, 6],
        True,
    )
