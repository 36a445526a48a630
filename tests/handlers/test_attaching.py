"""Students who came from a sign-up sheet attach their Telegram accounts."""

import pytest

GUESTS = "ABCDEFGH"


@pytest.fixture(autouse=True)
async def from_a_sheet(harness):
    await harness.with_players(len(GUESTS), guests=GUESTS)


async def attach(harness, letter):
    student_id = f"191REB00{GUESTS.index(letter) + 1}"
    return await harness.steps(harness[letter], "/apply", harness.name(letter), student_id, "yes")


async def test_the_name_and_the_student_id_are_enough(harness):
    assert "2/2 Type your student ID" in await harness.steps(harness["A"], "/apply", "kalnina anna")
    assert "belongs to your entry" in await harness.steps(harness["A"], "191reb001", "yes")
    assert (harness.t.entries[1].telegram_id, harness.t.entries[1].faculty) == (harness["A"].id, "BIF")


async def test_they_are_enough_after_the_deadline_too(harness):
    await harness.go_to("25 09:00")
    assert "1/2" in await harness.steps(harness["B"], "/apply", "[I applied]")
    assert "belongs to your entry" in await harness.steps(harness["B"], "Baiba Ozola", "191REB002", "yes")


async def test_a_namesake_with_another_id_is_asked_the_rest_and_gets_an_entry_of_their_own(harness):
    namesake = harness["K"]
    assert "3/3 Which is your faculty" in await harness.steps(namesake, "/apply", "Anna Kalniņa", "191REB099")
    assert "Type your student ID" in await harness.tap(namesake, "Back")
    assert "Your player number is 9" in await harness.steps(namesake, "191REB099", "[EEF]", "yes")
    assert harness.t.entries[1].telegram_id is None


async def test_a_faculty_that_was_asked_before_the_sheet_came_is_not_taken_for_an_id(harness):
    ilze = harness["I"]
    assert "faculty" in await harness.steps(ilze, "/apply", "Ilze Gulbe")
    await harness.say(harness.organiser, "/add Ilze Gulbe, EEF, 191REB009")
    assert "belongs to your entry" in await harness.steps(ilze, "[EEF]", "191REB009", "yes")


async def test_the_organiser_gets_one_silent_list_which_follows_detaching_and_erasure(harness):
    olga = harness.organiser
    for letter in GUESTS:
        await attach(harness, letter)
    await harness.wait(1)
    (summary,) = olga.chat.from_bot
    assert (summary.silent, olga.chat.pinned, "Now on Telegram: 8" in summary.text) == (True, [], True)
    await harness.steps(harness["B"], "/forgetme", "yes")
    await harness.steps(olga, "/players", "[Review]", "[Anna]", "[Detach]", "yes")
    await harness.wait(1)
    text = olga.chat.from_bot[0].text
    assert [letter for letter in GUESTS if harness.name(letter) in text] == list(GUESTS[2:])
    await harness.create(name="Next Cup")
    assert not any("Now on Telegram" in message.text for message in olga.chat.from_bot)
