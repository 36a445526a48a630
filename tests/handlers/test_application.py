import pytest

from tests.hall import riga


@pytest.fixture
async def anna(hall):
    await hall.create(regulation_url="https://example.org/r.pdf", organisers="BIF SP")
    return hall["A"]


async def test_applying_takes_two_typed_answers_and_three_taps(hall, anna):
    welcome = await hall.say(anna, "/start")
    assert all(fact in welcome for fact in ("Test Cup", "EEF foyer", "Wed 24 March, 23:59", "BIF SP"))
    assert 'href="https://example.org/r.pdf"' in anna.chat.last.html
    await hall.tap(anna, "Apply")
    await hall.say(anna, "  Anna   Kalniņa ")
    await hall.tap(anna, "EEF")
    summary = await hall.say(anna, "191reb001")
    assert all(fact in summary for fact in ("191REB001", "accept the regulation", "erased 30 days"))
    assert hall.export["players"] == []
    assert "You are in, Anna Kalniņa" in await hall.tap(anna, "Confirm")
    assert hall.export["players"] == [
        {
            "number": 1,
            "name": "Anna Kalniņa",
            "faculty": "EEF",
            "category": None,
            "student_id": "191REB001",
            "telegram_id": anna.id,
            "status": "accepted",
            "place": None,
        }
    ]


async def test_three_taps_on_confirm_make_one_entry(hall, anna):
    await hall.apply(anna, "Anna", "191REB001", confirm=False)
    presses = [anna.press("Confirm") for _ in range(3)]
    await hall.stage.settle()
    assert len(hall.t.entries) == 1
    assert [press.answer for press in presses] == [
        None,
        *["I got your first tap, and have answered it. This one changed nothing."] * 2,
    ]


async def test_two_who_take_the_last_place_at_once_do_not_break_the_cap(hall):
    await hall.with_players(1, max_players=2)
    for letter in "BC":
        await hall.apply(hall[letter], hall.name(letter), f"191REB00{letter}", confirm=False)
    hall["B"].press("Confirm"), hall["C"].press("Confirm")
    await hall.stage.settle()
    assert [player["status"] for player in hall.export["players"]] == ["accepted", "accepted", "waiting_list"]
    assert "number 1 on the waiting list" in hall.news(hall["C"])

    await hall.say(hall["A"], "/withdraw")
    await hall.say(hall["A"], "jā")
    assert [player["status"] for player in hall.export["players"]] == ["withdrawn", "accepted", "accepted"]
    assert "off the waiting list" in hall.news(hall["C"])


@pytest.mark.parametrize(
    ("send", "hint"),
    [
        (lambda user: user.send_sticker(), "only text"),
        (lambda user: user.send_photo(), "only text"),
        (lambda user: user.send_document("a.csv", b"x"), "only text"),
        (lambda user: user.send("/nonsense"), "not sent yet"),
        (lambda user: user.send("/info"), "not sent yet"),
        (lambda user: user.send("/standings"), "not sent yet"),
        (lambda user: user.send("x" * 4000), "2 to 80 characters"),
        (lambda user: user.send("12345"), "at least one letter"),
    ],
)
async def test_anything_but_a_name_gets_a_hint_and_the_form_keeps_its_place(hall, anna, send, hint):
    await hall.say(anna, "/apply")
    send(anna)
    await hall.stage.settle()
    assert hint in anna.chat.last.text
    assert "full name" in anna.chat.last.text
    assert "faculty?" in await hall.say(anna, "Anna Kalniņa")


async def test_a_half_done_form_goes_on_after_a_restart(hall, anna):
    await hall.say(anna, "/apply")
    await hall.say(anna, "Anna Kalniņa")
    await hall.restart()
    assert "student ID" in await hall.tap(anna, "BIF")


async def test_back_asks_again_and_cancel_drops_the_form(hall, anna):
    await hall.apply(anna, "Anna", "191REB001", confirm=False)
    assert "3/3" in await hall.tap(anna, "Back")
    assert "2/3" in await hall.tap(anna, "Back")
    await hall.say(anna, "/cancel")
    assert "did not understand" in await hall.say(anna, "eef")
    assert not hall.t.entries


async def test_a_button_of_an_earlier_summary_does_not_confirm_a_later_one(hall, anna):
    await hall.apply(anna, "Anna", "191REB001", confirm=False)
    old, data = anna.chat.last, anna.chat.last.buttons[0].data
    await hall.tap(anna, "Back")
    await hall.say(anna, "191REB002")
    anna.press_data(data, old)
    await hall.stage.settle()
    assert not hall.t.entries


async def test_applying_in_the_group_leads_to_the_private_chat(hall, anna):
    assert "private chat" in await hall.say(anna, "/apply@novuss_bot", hall.group)
    assert "full name" in await hall.tap(anna, "Open a private chat", hall.group.last)


async def test_an_unusual_student_id_is_questioned_once_and_flagged_but_not_refused(hall, anna):
    assert "Is this ID right?" in await hall.apply(anna, "Anna", "X-17", confirm=False)
    await hall.say(anna, "yes")
    await hall.say(hall.organiser, "/players")
    assert "X-17 ⚠" in await hall.tap(hall.organiser, "Review")


async def test_there_is_one_entry_for_each_account_and_each_student_id(hall, anna):
    await hall.apply(anna, "Anna", "191REB001")
    assert "already applied" in await hall.say(anna, "/apply")
    assert "Another entry has that student ID" in await hall.apply(hall["B"], "Baiba", "191 reb 001")
    await hall.tap(hall["B"], "Back")
    await hall.say(hall["B"], "191REB002")
    assert "You are in" in await hall.say(hall["B"], "Yes")


async def test_the_deadline_is_the_end_of_the_day_in_riga_by_telegrams_date_even_if_the_bot_is_away(
    hall, anna
):
    for letter in "AB":
        await hall.apply(hall[letter], hall.name(letter), f"191REB00{letter}", confirm=False)
    await hall.stop()
    hall.clock.move_to(riga("24 23:59:59.900"))
    anna.send("yes")
    hall.clock.move_to(riga("25 00:00:00"))
    hall["B"].send("yes")
    hall.clock.move_to(riga("25 08:00"))
    await hall.start()
    assert [entry.name for entry in hall.t.entries.values()] == ["Anna Kalniņa"]
    assert "Applications closed: Wed 24 March, 23:59" in hall.news(hall["B"])
    assert "closed, with 1 player." in hall.news(hall.group)


async def test_details_can_be_edited_and_a_withdrawal_keeps_the_number(hall):
    await hall.with_players(2)
    anna = hall["A"]
    await hall.say(anna, "/edit")
    await hall.tap(anna, "Student ID")
    assert "Another entry" in await hall.say(anna, "191REB002")
    assert "191REB777" in await hall.say(anna, "191reb777")
    await hall.say(anna, "/withdraw")
    await hall.say(anna, "no")
    assert hall.t.entries[1].is_active
    await hall.say(anna, "/withdraw")
    await hall.tap(anna, "Yes, withdraw")
    assert "number is 3" in await hall.apply(hall["C"], "Centis", "191REB003")
    assert "number is 1" in await hall.apply(anna, "Anna", "191REB777")


@pytest.mark.parametrize(
    "name", ["<b>A</b> & <i", "{ $name } {}", "Олег O'Neil-李", "=1+1 a", "Robert'); DROP TABLE entries;--"]
)
async def test_a_name_stays_text_from_the_form_to_the_boards(hall, name):
    await hall.with_players(1)
    await hall.apply(hall["B"], name, "191REB002")
    await hall.go_to("26 16:31")
    assert name in await hall.say(hall["A"], "/players")
    assert name in hall["A"].chat.transcript().partition("Go to Table 1")[2]
    assert name.partition(" ")[2][:6] in hall.board("Standings").text


async def test_the_language_follows_telegram_until_it_is_chosen(hall, anna):
    latvian = hall.telegram.user(77, "Līga", language="lv")
    assert "24. marts" in await hall.say(latvian, "/start")
    assert dict(latvian.commands)["apply"] != dict(anna.commands)["apply"]
    await hall.say(latvian, "/language")
    await hall.tap(latvian, "English")
    assert "24 March" in await hall.say(latvian, "/info")
    assert latvian.commands == anna.commands


async def test_each_role_has_its_own_menu_and_help(hall, anna):
    menus = [{name for name, _ in person.commands} for person in (anna, hall.referee, hall.organiser)]
    assert menus[0] < menus[1] < menus[2]
    assert ("result" in menus[0], "result" in menus[1], "new" in menus[1], "new" in menus[2]) == (
        False,
        True,
        False,
        True,
    )
    assert "/result" not in await hall.say(anna, "/help")
    assert "/result" in await hall.say(hall.referee, "/help")


@pytest.mark.parametrize("meanwhile", ["time passes", "other text", "another chat"])
async def test_a_stray_yes_withdraws_nobody(hall, meanwhile):
    await hall.with_players(1)
    await hall.say(hall["A"], "/withdraw")
    if meanwhile == "time passes":
        await hall.wait(11)
    elif meanwhile == "other text":
        await hall.say(hall["A"], "hello")
    await hall.say(hall["A"], "yes", hall.group if meanwhile == "another chat" else None)
    assert (hall.t.entries[1].is_active, hall.news(hall.group)) == (True, "")
