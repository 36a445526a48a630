import pytest

from tests.harness import riga
from tests.tournaments import letters


@pytest.fixture
async def anna(harness):
    await harness.create(regulation_url="https://example.org/r.pdf", organisers="BIF SP")
    return harness["A"]


async def test_applying_takes_two_typed_answers_and_three_taps(harness, anna):
    welcome = await harness.say(anna, "/start")
    assert all(fact in welcome for fact in ("Test Cup", "EEF foyer", "Wed 24 March, 23:59", "BIF SP"))
    assert 'href="https://example.org/r.pdf"' in anna.chat.last.html
    await harness.tap(anna, "Apply")
    await harness.say(anna, "  Anna   Kalniņa ")
    await harness.tap(anna, "EEF")
    summary = await harness.say(anna, "191reb001")
    assert all(fact in summary for fact in ("191REB001", "accept the regulation", "erased 30 days"))
    assert harness.export["players"] == []
    assert "You are in, Anna Kalniņa" in await harness.tap(anna, "Confirm")
    assert harness.export["players"] == [
        {
            "number": 1,
            "name": "Anna Kalniņa",
            "faculty": "EEF",
            "category": None,
            "rating": None,
            "student_id": "191REB001",
            "paid": None,
            "telegram_id": anna.id,
            "status": "accepted",
            "division": None,
            "place": None,
        }
    ]


async def test_three_taps_on_confirm_make_one_entry(harness, anna):
    await harness.apply(anna, "Anna", "191REB001", confirm=False)
    much_later = harness.note(anna, "Confirm")
    presses = [anna.press("Confirm") for _ in range(3)]
    await harness.stage.settle()
    assert len(harness.t.entries) == 1
    assert [press.answer for press in presses] == [
        None,
        *["I got your first tap, and have answered it. This one changed nothing."] * 2,
    ]
    assert "I got your first tap" in await much_later()


async def test_two_who_take_the_last_place_at_once_do_not_break_the_cap(harness):
    await harness.with_players(1, max_players=2)
    for letter in "BC":
        await harness.apply(harness[letter], harness.name(letter), f"191REB00{letter}", confirm=False)
    harness["B"].press("Confirm"), harness["C"].press("Confirm")
    await harness.stage.settle()
    assert [player["status"] for player in harness.export["players"]] == [
        "accepted",
        "accepted",
        "waiting_list",
    ]
    assert "number 1 on the waiting list" in harness.news(harness["C"])

    await harness.say(harness["A"], "/withdraw")
    await harness.say(harness["A"], "jā")
    assert [player["status"] for player in harness.export["players"]] == ["withdrawn", "accepted", "accepted"]
    assert "off the waiting list" in harness.news(harness["C"])


async def test_anything_but_a_name_gets_a_hint_and_the_form_keeps_its_place(harness, anna):
    await harness.say(anna, "/apply")
    for send, hint in (
        (anna.send_sticker, "only text"),
        (anna.send_photo, "only text"),
        (lambda: anna.send_document("a.csv", b"x"), "only text"),
        (lambda: anna.send("/nonsense"), "not sent yet"),
        (lambda: anna.send("/info"), "not sent yet"),
        (lambda: anna.send("/standings"), "not sent yet"),
        (lambda: anna.send("x" * 4000), "2 to 80 characters"),
        (lambda: anna.send("12345"), "at least one letter"),
    ):
        sent = send()
        await harness.stage.settle()
        answer = anna.chat.last
        assert (answer.id > sent.id, hint in answer.text, "full name" in answer.text) == (True,) * 3, hint
    assert "faculty?" in await harness.say(anna, "Anna Kalniņa")


async def test_a_half_done_form_goes_on_after_a_restart(harness, anna):
    await harness.say(anna, "/apply")
    await harness.say(anna, "Anna Kalniņa")
    await harness.restart()
    assert "student ID" in await harness.tap(anna, "BIF")


async def test_back_asks_again_and_cancel_drops_the_form(harness, anna):
    await harness.apply(anna, "Anna", "191REB001", confirm=False)
    assert "3/3" in await harness.tap(anna, "Back")
    assert "2/3" in await harness.tap(anna, "Back")
    await harness.say(anna, "/cancel")
    assert "did not understand" in await harness.say(anna, "eef")
    assert not harness.t.entries


async def test_a_button_of_an_earlier_summary_does_not_confirm_a_later_one(harness, anna):
    await harness.apply(anna, "Anna", "191REB001", confirm=False)
    old, data = anna.chat.last, anna.chat.last.buttons[0].data
    await harness.tap(anna, "Back")
    await harness.say(anna, "191REB002")
    anna.press_data(data, old)
    await harness.stage.settle()
    assert not harness.t.entries


async def test_applying_in_the_group_leads_to_the_private_chat(harness, anna):
    assert "private chat" in await harness.say(anna, "/apply@novuss_bot", harness.group)
    assert "full name" in await harness.tap(anna, "Open a private chat", harness.group.last)


async def test_an_unusual_student_id_is_questioned_once_and_flagged_but_not_refused(harness, anna):
    assert "Is this ID right?" in await harness.apply(anna, "Anna", "X-17", confirm=False)
    await harness.say(anna, "yes")
    await harness.say(harness.organiser, "/players")
    assert "X-17 ⚠" in await harness.tap(harness.organiser, "Review")


async def test_there_is_one_entry_for_each_account_and_each_student_id(harness, anna):
    await harness.apply(anna, "Anna", "191REB001")
    assert "already applied" in await harness.say(anna, "/apply")
    assert "Another entry has that student ID" in await harness.apply(harness["B"], "Baiba", "191 reb 001")
    await harness.tap(harness["B"], "Back")
    await harness.say(harness["B"], "191REB002")
    assert "You are in" in await harness.say(harness["B"], "Yes")


async def test_the_deadline_is_the_end_of_the_day_in_riga_by_telegrams_date_even_if_the_bot_is_away(
    harness, anna
):
    for letter in "AB":
        await harness.apply(harness[letter], harness.name(letter), f"191REB00{letter}", confirm=False)
    await harness.stop()
    harness.clock.move_to(riga("24 23:59:59.900"))
    anna.send("yes")
    harness.clock.move_to(riga("25 00:00:00"))
    harness["B"].send("yes")
    harness.clock.move_to(riga("25 08:00"))
    await harness.start()
    assert [entry.name for entry in harness.t.entries.values()] == ["Anna Kalniņa"]
    assert "Applications closed: Wed 24 March, 23:59" in harness.news(harness["B"])
    assert "closed, with 1 player." in harness.news(harness.group)


async def test_details_can_be_edited_and_a_withdrawal_keeps_the_number(harness):
    await harness.with_players(2)
    anna = harness["A"]
    await harness.say(anna, "/edit")
    await harness.tap(anna, "Student ID")
    assert "Another entry" in await harness.say(anna, "191REB002")
    assert "191REB777" in await harness.say(anna, "191reb777")
    assert "send it alone: /withdraw" in await harness.say(anna, "/withdraw I am sick")
    await harness.say(anna, "/withdraw")
    await harness.say(anna, "no")
    assert harness.t.entries[1].is_active
    await harness.say(anna, "/withdraw")
    await harness.tap(anna, "Yes, withdraw")
    assert "number is 3" in await harness.apply(harness["C"], "Centis", "191REB003")
    assert "number is 1" in await harness.apply(anna, "Anna", "191REB777")


async def test_a_name_stays_text_from_the_form_to_the_boards(harness):
    names = ["<b>A</b> & <i", "{ $name } {}", "Олег O'Neil-李", "=1+1 a", "Robert'); DROP TABLE entries;--"]
    await harness.with_players(1, format={"kind": "round_robin"})
    for letter, name in zip("BCDEF", names, strict=True):
        await harness.apply(harness[letter], name, f"191REB00{letter}")
    await harness.go_to("26 16:31")
    listed = await harness.say(harness["A"], "/players")
    for player, name in enumerate(names, start=2):
        (match,) = (match for match in harness.t.running.values() if player in match.players)
        opponent = harness[letters([match.opponent_of(player)])]
        assert name in listed
        assert name in opponent.chat.transcript().partition("Go to Table")[2]
        assert name.rpartition(" ")[2] in harness.board("Standings").text


async def test_the_language_follows_telegram_until_it_is_chosen(harness, anna):
    latvian = harness.telegram.user(77, "Līga", language="lv")
    assert "24. marts" in await harness.say(latvian, "/start")
    assert dict(latvian.commands)["apply"] != dict(anna.commands)["apply"]
    await harness.say(latvian, "/language")
    await harness.tap(latvian, "English")
    assert "24 March" in await harness.say(latvian, "/info")
    assert latvian.commands == anna.commands


@pytest.mark.parametrize("meanwhile", ["time passes", "other text", "another chat"])
async def test_a_stray_yes_withdraws_nobody(harness, meanwhile):
    await harness.with_players(1)
    await harness.say(harness["A"], "/withdraw")
    if meanwhile == "time passes":
        await harness.wait(11)
    elif meanwhile == "other text":
        await harness.say(harness["A"], "hello")
    await harness.say(harness["A"], "yes", harness.group if meanwhile == "another chat" else None)
    assert (harness.t.entries[1].is_active, harness.news(harness.group)) == (True, "")


async def test_a_returning_student_confirms_their_name_and_faculty_with_one_tap(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    await harness.create(
        name="Next Cup",
        applications_close="2027-04-01",
        draw_at="2027-04-02T16:00",
        starts_at="2027-04-02T16:30",
    )
    assert "Welcome back" not in await harness.say(harness["H"], "/apply")
    assert "Type your student ID" in await harness.steps(harness["A"], "/apply", "[I am Anna Kalniņa, BIF]")
    assert "You are in, Anna Kalniņa" in await harness.steps(harness["A"], "191REB001", "yes")
    assert "✓ Baiba Ozola" in await harness.steps(harness["B"], "/apply", "yes")
    assert "Welcome back" not in await harness.steps(harness["B"], "/forgetme", "yes", "/apply")
