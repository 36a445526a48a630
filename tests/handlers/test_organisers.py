from io import BytesIO

import pytest
from pypdf import PdfReader

from storage.snapshot import Role
from storage.tournaments import load_tournament
from tests.hall import GROUP_CHAT, riga


async def change_setting(hall, label, answer):
    asked = await hall.open_setting(label)
    return asked if answer is None else await hall.say(hall.organiser, answer)


async def invite(hall, role):
    await hall.say(hall.organiser, "/staff")
    return (await hall.tap(hall.organiser, role)).split()[-1]


def role_of(hall, user):
    return hall.bot.store.snapshot.people[user.id].role


async def test_the_printed_link_makes_the_first_organiser_and_no_second(unstarted_hall):
    hall = unstarted_hall
    await hall.start(organisers=())
    await hall.stop()
    await hall.start(organisers=())
    first, second = hall.printed_links
    hall.organiser.open_link(second), hall["A"].open_link(second), hall["B"].open_link(first)
    await hall.stage.settle()
    assert "Send /new" in hall.news(hall.organiser)
    assert [person.telegram_id for person in hall.bot.store.snapshot.staff()] == [hall.organiser.id]


async def test_new_builds_a_tournament_in_a_few_questions_with_the_regulations_defaults(hall):
    olga = hall.organiser
    await hall.say(olga, "/new")
    await hall.tap(olga, "RTU Novuss Tournament")
    await hall.say(olga, "EEF foyer")
    assert "could not read that as a date" in await hall.say(olga, "some day")
    assert "more than one way" in await hall.say(olga, "04/05/2027")
    await hall.tap(olga, "4 May")
    await hall.tap(olga, "Back")
    await hall.say(olga, "30. martā")
    assert "would then come after" in await hall.say(olga, "31 March")
    await hall.tap(olga, "Sun 28 March, 23:59")
    await hall.tap(olga, "21:00")
    assert "at most 32" in await hall.say(olga, "100")
    await hall.tap(olga, "4")
    await hall.say(olga, "BIF, EEF; DITF")
    assert hall.t is None
    assert "t.me/novuss_bot?start=apply" in await hall.say(olga, "yes")
    made = hall.t.settings
    assert (
        made.applications_close,
        made.check_in_opens,
        made.draw_at,
        made.starts_at,
        made.hall_closes,
    ) == tuple(map(riga, ("28 23:59:59", "30 16:00", "30 16:20", "30 16:30", "30 21:00")))
    assert (made.tables, made.faculties) == (4, ("BIF", "EEF", "DITF"))
    assert "not over yet" in await hall.say(olga, "/new")


async def test_the_next_tournament_starts_from_the_same_settings_and_the_old_one_is_kept(hall):
    await hall.playing("AB", tables=3)
    await hall.play("A>B A>B")
    old_button = next(message for message in hall["A"].chat.from_bot if "Table" in message.text)
    await hall.say(hall.organiser, "/new")
    for answer in ("Spring Cup", "2027-04-23 17.00", "21 April", "22:00", "yes"):
        await hall.say(hall.organiser, answer)
    assert (hall.t.id, hall.t.settings.tables, hall.t.settings.chat, dict(hall.t.entries)) == (
        2,
        3,
        GROUP_CHAT,
        {},
    )
    assert hall.group.pinned == []
    assert "out of date" in await hall.tap(hall["A"], "Leave", old_button)
    async with hall.bot.store.reading() as connection:
        assert (await load_tournament(connection, 1)).podium == (1, 2, None)


async def test_here_binds_a_topic_and_says_which_rights_are_lacking(hall):
    await hall.playing("ABC", chat=None)
    forum = hall.telegram.group(-1002, "Forum", forum=True, can_pin=False)
    forum.add_topic(7)
    hall.expects_trouble = True
    assert "in that group" in await hall.say(hall.organiser, "/here")
    answer = await hall.say(hall.organiser, "/here", forum, thread=7)
    assert all(text in answer for text in ("will appear here", "right to pin", "Standings", "Where: "))
    assert {message.thread for message in forum.from_bot} == {7}
    forum.set_rights(can_pin=True)
    await hall.stage.settle()
    assert len(forum.pinned) == 4


async def test_an_invitation_works_once_and_expires(hall):
    await hall.create()
    used, old = await invite(hall, "Invite an organiser"), await invite(hall, "Invite a referee")
    hall.organiser.open_link(used), hall["A"].open_link(used), hall["B"].open_link(used)
    await hall.stage.settle()
    assert "Anna has opened your link" in hall.news(hall.organiser)
    hall.clock.move_to(riga("26 10:00"))
    hall["C"].open_link(old)
    await hall.stage.settle()
    assert [role_of(hall, hall[letter]) for letter in "ABC"] == [Role.ORGANISER, Role.ANYONE, Role.ANYONE]
    assert "new" in dict(hall["A"].commands)


async def test_staff_can_be_removed_with_their_links_but_not_the_last_organiser(hall):
    await hall.create()
    await hall.say(hall.organiser, "/staff")
    await hall.tap(hall.organiser, "Remove Olga")
    assert "last organiser cannot" in await hall.say(hall.organiser, "yes")
    hall["A"].open_link(await invite(hall, "Invite an organiser"))
    left_behind = await invite(hall, "Invite an organiser")
    await hall.say(hall["A"], "/staff")
    await hall.tap(hall["A"], "Remove Olga")
    await hall.say(hall["A"], "yes")
    hall.organiser.open_link(left_behind)
    await hall.stage.settle()
    assert role_of(hall, hall.organiser) is Role.ANYONE
    assert "new" not in dict(hall.organiser.commands)


async def test_moving_the_start_moves_the_timers_and_everyone_is_told_once(hall):
    await hall.with_players(3, check_in_opens="2027-03-26T16:00", hall_closes="2027-03-26T21:00")
    await change_setting(hall, "First matches", "29.03.2027 17:30")  # past the change to summer time
    assert hall.told() == ""
    await hall.say(hall.organiser, "yes")
    for reader in (hall["A"], hall.referee, hall.group):
        news = hall.news(reader)
        assert news.count("made a change") == 1
        assert "First matches: Fri 26 March, 16:30 → Mon 29 March, 17:30" in news
    assert (hall.t.settings.draw_at, hall.t.settings.hall_closes) == (riga("29 17:20"), riga("29 21:00"))
    hall.clock.move_to(riga("29 16:59"))
    await hall.stage.settle()
    assert hall.export["phase"] == "closed"
    await hall.go_to("29 17:00")
    assert hall.export["phase"] == "check_in"


async def test_a_later_deadline_opens_applications_again(hall):
    await hall.with_players(1)
    await hall.go_to("25 09:00")
    await change_setting(hall, "Applications close", "25 March")
    await hall.say(hall.organiser, "yes")
    assert hall.export["phase"] == "applications"
    assert "You are in" in await hall.apply(hall["B"], "Baiba", "191REB002")


@pytest.mark.parametrize(
    ("label", "answer", "key", "shown"),
    [
        ("Venue", "Hall <2>", "venue", "Hall <2>"),
        ("Format", "3 1", "format", "3 groups, top 1 through"),
        ("Faculty points", "9 7 5 4 3 2 1 2", "faculty_points", "9 7 5 4 3 2 1; players who count: 2"),
        ("Minutes a match", "8,5", "match_minutes", "8.5"),
        ("Last tie-break", "Deciders", "tie_break", "Deciders"),
        ("Check-in by QR only", "yes", "check_in_by_code", "Yes"),
        ("Check-in opens", "15:45", "check_in_opens", "Fri 26 March, 15:45"),
        ("Time zone", "UTC", "timezone", "UTC"),
    ],
)
async def test_each_kind_of_setting_is_read_as_people_type_it(hall, label, answer, key, shown):
    await hall.create()
    before = getattr(hall.t.settings, key)
    await change_setting(hall, label, answer)
    assert f"→ {shown}" in await hall.tap(hall.organiser, "Save")
    assert getattr(hall.t.settings, key) != before


async def test_no_setting_can_be_broken_by_nonsense(hall):
    await hall.create()
    await hall.say(hall.organiser, "/settings")
    before, usual = hall.t.settings, hall.organiser.chat.last.buttons[:-2]
    await hall.tap(hall.organiser, "More")
    for button in [*usual, *hall.organiser.chat.last.buttons[:-1]]:
        await change_setting(hall, button.text, None)
        for nonsense in ("x" * 300, "-99999999999999999999", "\u200b", "01.01.0001 00:00", "31.12.9999"):
            hall.organiser.send(nonsense)
        await hall.stage.settle()
    assert hall.t.settings == before


async def test_a_change_that_would_rewrite_what_was_played_is_refused_with_the_reason(hall):
    await hall.playing("ABC")
    await hall.play("A>B B>C C>A")
    assert "cannot change after the draw" in await change_setting(hall, "Format", None)
    assert "play has begun" in await change_setting(hall, "First matches", None)
    assert "while it has players" in await change_setting(hall, "Faculties", "BIF, EEF")
    await change_setting(hall, "Last tie-break", None)
    assert "already decided a group" in await hall.tap(hall.organiser, "Deciders")


async def test_a_cancelled_tournament_tells_everyone_and_calls_nobody(hall):
    await hall.playing("ABCD")
    await change_setting(hall, "Cancel the tournament", None)
    await hall.say(hall.organiser, "yes")
    assert all("has been cancelled" in hall.news(reader) for reader in (hall["A"], hall.referee, hall.group))
    assert "cancelled" in await hall.say(hall.referee, "/result 1 2")
    assert (hall.export["phase"], dict(hall.t.running)) == ("cancelled", {})


async def test_an_application_is_edited_or_rejected_with_a_reason(hall):
    await hall.with_players(2, max_players=2)
    await hall.apply(hall["C"], "Centis", "191REB003")
    await hall.say(hall.organiser, "/players")
    for label in ("Review", "Anna", "Faculty", "DITF"):
        await hall.tap(hall.organiser, label)
    assert "Faculty: DITF" in hall.news(hall["A"])
    await hall.tap(hall.organiser, "Reject")
    await hall.say(hall.organiser, "Not an RTU student")
    assert "Not an RTU student" in hall.news(hall["A"])
    assert "rejected" in await hall.say(hall["A"], "/apply")
    assert [player["status"] for player in hall.export["players"]] == ["rejected", "accepted", "accepted"]


async def test_an_announcement_is_previewed_then_sent_and_its_reach_reported(hall):
    await hall.with_players(3)
    hall["C"].deactivate()
    hall.expects_trouble = True
    assert "Chats: 6" in await hall.say(hall.organiser, "/announce Pizza <b>at</b> 7\nBring cash")
    assert hall.told() == ""
    assert "reached 5 of 6" in await hall.tap(hall.organiser, "Send it")
    assert "Pizza <b>at</b> 7\nBring cash" in hall.news(hall["A"])


async def test_every_document_can_be_had_in_chat(hall):
    await hall.playing("ABC")
    assert "Diplomas are ready once" in await hall.say(hall.organiser, "/diplomas")
    await hall.play("A>B A>C B>C A>B")
    await hall.say(hall.organiser, "/export")
    menu, received = hall.organiser.chat.last, {}
    for button in menu.buttons:
        await hall.tap(hall.organiser, button.text, menu)
        received[button.text] = hall.organiser.chat.last.file
    assert len({file.content for file in received.values()}) == 11
    assert "Centis Liepa" in PdfReader(BytesIO(received["Diplomas"].content)).pages[2].extract_text()
    await hall.say(hall["A"], "/bracket")
    assert hall["A"].chat.last.file.is_photo
