"""/season, its post and files, and what organisers do to its stages. Points are tested on the rules."""

import pytest

from tests.club_chat import CLUB, first_stage, keys
from tests.handlers.test_club import text_of
from tests.handlers.test_import import send_sheet

JANUARY = (
    "Vieta;Vārds, uzvārds\n1.;Baiba Ozola\n2.-3.;Anna Kalnina\n2.-3.;Zane Gulbe\n4.;Centis Liep\n".encode()
)


@pytest.fixture
async def club(harness):
    """Anna, who has Telegram, has won the first stage ahead of Baiba and Centis."""
    await first_stage(harness, season={"name": "2027", "best": 1})
    return harness


def points(text):
    """Reads the first table of a season in a text."""
    rows = [
        line.split()
        for line in text.partition("📊")[2].splitlines()
        if line[:1].isdigit() and line[-1].isdigit()
    ]
    return {row[1]: int(row[-1]) for row in reversed(rows)}


async def test_the_table_is_posted_after_a_stage_and_again_after_a_correction(club):
    assert points(club.news(club.group)) == {"Anna": 25, "Baiba": 20, "Centis": 16}
    assert "Overall: 1st of 3, 25 points" in club.news(club["A"])
    await club.steps(club.referee, "/correct 2 1", "yes")
    posted = club.news(club.group).partition("The last stage's places were corrected")[2]
    assert points(posted) == {"Baiba": 25, "Anna": 20, "Centis": 16}


async def test_a_stage_from_a_sheet_is_previewed_and_shows_in_a_players_own_line(club):
    olga = club.organiser
    await club.create(**CLUB | {"season": {"name": "2027", "best": 1}})
    await club.steps(olga, "/season", "[Stages]", "[from a sheet]")
    assert "Row 2: “first” is not a place" in await send_sheet(club, b"Place,Name\nfirst,Anna Egle\n")
    assert "What is this stage called" in await send_sheet(club, JANUARY)
    preview = await club.say(olga, "January")
    assert "2. Anna Kalniņa · Women\n2. Zane Gulbe 🆕" in preview
    assert "Centis Liep is new, but is spelt much like Centis Liepa" in preview
    assert len(club.bot.store.snapshot.club.known) == 3
    assert "The stage is saved" in await club.say(olga, "yes")
    assert club.t.entries == {}
    own = await club.say(club["A"], "/season")
    assert "January: 2nd, 20 not counted" in own
    assert "26 Mar 2027: 1st, +25" in own
    assert "January: 1st, +25" in await club.say(club["A"], "/season baiba")
    assert points(await club.say(club["A"], "/season men")) == {"Centis": 25}
    assert "added to a season: “January”" in await club.say(olga, "/log")


async def test_a_file_after_the_end_is_taken_for_a_stage_and_the_same_title_replaces_one(club):
    olga = club.organiser
    await send_sheet(club, JANUARY)
    assert "Use /correct" in await club.say(olga, "Test Cup")
    await club.steps(olga, "January", "yes")
    await send_sheet(club, b"Place,Name\n1,Centis Liepa\n")
    assert "Replace the places of January" in await club.tap(olga, "Replace “January”")
    await club.say(olga, "yes")
    assert points(await club.say(olga, "/season")) == {"Anna": 25, "Centis": 25, "Baiba": 20}


async def test_an_earlier_place_can_be_amended_and_the_log_says_so(club):
    olga = club.organiser
    assert "Use /correct" in await club.steps(olga, "/season", "[Stages]", "[Test Cup]")
    await club.create(**CLUB)
    asked = await club.steps(olga, "/season", "[Stages]", "[Test Cup]", "[3. Centis]", "best", "1")
    assert "Anna Kalniņa: 1 → 2" in asked
    await club.tap(olga, "Yes, and move the others")
    await club.wait(1)
    await club.restart()
    assert points(await club.say(olga, "/season")) == {"Centis": 25, "Anna": 20, "Baiba": 16}
    assert "place of Centis Liepa in “Test Cup”: 3 → 1; others who moved: 2" in await club.say(olga, "/log")


async def test_a_stage_can_be_left_out_and_counted_again_by_organisers_alone(club):
    olga = club.organiser
    await club.say(club.referee, "/season")
    assert "Stages" not in keys(club.referee)
    await club.steps(olga, "/season", "[Stages]", "[Test Cup]", "[Leave it out]")
    assert "No stage has been played yet" in await club.say(club["A"], "/season")
    await club.tap(olga, "Let it count again")
    assert points(await club.say(club["A"], "/season", club.group))["Anna"] == 25


async def test_a_tournament_from_before_the_season_had_a_name_can_be_brought_in(harness):
    await first_stage(harness, season=None)
    assert "There is no season yet" in await harness.say(harness["A"], "/season")
    await harness.create(**CLUB)
    await harness.steps(harness.organiser, "/season", "[Stages]", "[earlier tournament]", "[Test Cup]")
    assert points(await harness.say(harness["A"], "/season"))["Anna"] == 25


async def test_the_table_does_not_read_an_earlier_tournament_again(club):
    await club.create(**CLUB)
    await club.bot.store.write([("DELETE FROM matches", ())])
    await club.wait(1)
    await club.restart()
    assert points(await club.say(club["A"], "/season"))["Anna"] == 25


async def test_anyone_can_have_the_table_as_a_file(club):
    anna = club["A"]
    await club.steps(anna, "/season", "[PDF]", "[Excel]", "[web page]", "[picture]")
    pdf, sheet, page, picture = [message.file for message in anna.chat.from_bot if message.file]
    assert (pdf.name, picture.content[:4]) == ("novuss-season-2027.pdf", b"\x89PNG")
    assert all("Centis Liepa" in text for text in (text_of(pdf), text_of(sheet), page.content.decode()))


async def test_women_who_played_apart_on_paper_are_named_and_find_that_stage_in_their_line(club):
    sheet = "Place,Name,{}\n1,Ivo Koks,\n2,Centis Liepa,\n1,Anna Kalniņa,{}\n"
    assert "Add a column “Apart”" in await send_sheet(club, sheet.format("", "").encode())
    assert "neither yes nor no" in await send_sheet(club, sheet.format("Apart", "maybe").encode())
    await send_sheet(club, sheet.format("Atsevišķi", "Jā").encode())
    assert "Women: the places count from 1 again" in await club.say(club.organiser, "January")
    await club.say(club.organiser, "yes")
    overall, _, women = (await club.say(club.referee, "/season Anna")).partition("Women:")
    assert ("January" in overall, "January: 1st" in women) == (False, True)


async def test_a_whole_name_finds_its_player_even_if_it_is_a_part_of_another(club):
    await send_sheet(club, b"Place,Name\n1,Ivo Koks juniors\n2,Ivo Koks\n")
    await club.steps(club.organiser, "January", "yes")
    assert "(Ivo Koks juniors; Ivo Koks). Send /season and" in await club.say(club.referee, "/season ivo")
    for name in ("Ivo Koks", "koks ivo"):
        assert "January: 2nd" in await club.say(club.referee, f"/season {name}")


async def test_a_sheet_with_only_the_women_is_said_to_score_overall(harness):
    await harness.create(**CLUB, play_apart={"Women": 3})
    await harness.steps(harness.organiser, "/season", "[Stages]", "[from a sheet]")
    await send_sheet(harness, b"Place,Name,Category\n1,Anna Egle,Women\n2,Zane Liepa,Women\n")
    assert "Women is the only category here" in await harness.say(harness.organiser, "January")


async def test_the_preview_counts_who_has_no_category_and_gives_women_apart_one_table(harness):
    await harness.create(**CLUB, play_apart={"Women": 3})
    await harness.steps(harness.organiser, "/season", "[Stages]", "[from a sheet]")
    await send_sheet(harness, b"Place,Name,Category\n1,Ivo Koks,\n2,Uga Egle,\n1,Zane Liepa,Women\n")
    preview = await harness.say(harness.organiser, "January")
    assert "Players with no category: 2" in preview
    assert ("their own table only" in preview, "overall table too" in preview) == (True, False)


async def test_a_sheet_that_will_not_do_is_refused_before_its_title_is_asked(club):
    await send_sheet(club, b"Place,Name\n1,Ivo Koks\n2,Uga Egle\n1,Zane Liepa\n2,Ieva Egle\n")
    assert "No stage was added" in club.organiser.chat.last.text


async def test_the_preview_says_how_a_woman_in_the_main_list_and_an_unknown_category_count(club):
    rows = [
        "1,Ivo Koks,Men",
        "2,Ieva Egle,Women",
        "3,Uga Egle,Men",
        "1,Zane Liepa,Women,yes",
        "2,Līga Koka,Dāmas,yes",
    ]
    await send_sheet(club, "\n".join(["Place,Name,Category,Apart", *rows]).encode())
    preview = await club.say(club.organiser, "January")
    assert ("Ieva Egle stands in the main list" in preview, preview.count("main list")) == (True, 1)
    assert ("Līga Koka · Women" in preview, "as if they gave none" in preview) == (True, True)
