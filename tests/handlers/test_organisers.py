from storage.snapshot import Role
from storage.tournaments import load_tournament
from tests.harness import GROUP_CHAT, riga


async def change_setting(harness, label, answer):
    asked = await harness.open_setting(label)
    return asked if answer is None else await harness.say(harness.organiser, answer)


async def invite(harness, role):
    await harness.say(harness.organiser, "/staff")
    return (await harness.tap(harness.organiser, role)).split()[-1]


def role_of(harness, user):
    return harness.bot.store.snapshot.people[user.id].role


async def test_the_printed_link_makes_the_first_organiser_and_no_second(unstarted_harness):
    harness = unstarted_harness
    await harness.start(organisers=())
    await harness.stop()
    await harness.start(organisers=())
    first, second = harness.printed_links
    harness.organiser.open_link(second), harness["A"].open_link(second), harness["B"].open_link(first)
    await harness.stage.settle()
    assert "Send /new" in harness.news(harness.organiser)
    assert [person.telegram_id for person in harness.bot.store.snapshot.staff()] == [harness.organiser.id]


async def test_new_builds_a_tournament_in_a_few_questions_with_the_regulations_defaults(harness):
    olga = harness.organiser
    await harness.say(olga, "/new")
    await harness.tap(olga, "RTU Novuss Tournament")
    await harness.say(olga, "EEF foyer")
    assert "could not read that as a date" in await harness.say(olga, "some day")
    assert "more than one way" in await harness.say(olga, "04/05/2027")
    await harness.tap(olga, "4 May")
    await harness.tap(olga, "Back")
    await harness.say(olga, "30. martā")
    assert "would then come after" in await harness.say(olga, "31 March")
    await harness.tap(olga, "Sun 28 March, 23:59")
    await harness.tap(olga, "21:00")
    assert "at most 32" in await harness.say(olga, "100")
    await harness.tap(olga, "4")
    await harness.say(olga, "BIF, EEF; DITF")
    await harness.tap(olga, "Beginners")
    assert harness.t is None
    assert "t.me/novuss_bot?start=apply" in await harness.say(olga, "yes")
    made = harness.t.settings
    assert (
        made.applications_close,
        made.check_in_opens,
        made.draw_at,
        made.starts_at,
        made.hall_closes,
    ) == tuple(map(riga, ("28 23:59:59", "30 16:00", "30 16:20", "30 16:30", "30 21:00")))
    assert (made.tables, made.faculties) == (4, ("BIF", "EEF", "DITF"))
    assert "not over yet" in await harness.say(olga, "/new")


async def test_the_next_tournament_starts_from_the_same_settings_and_the_old_one_is_kept(harness):
    await harness.playing("AB", tables=3)
    await harness.play("A>B A>B")
    old_button = next(message for message in harness["A"].chat.from_bot if "Table" in message.text)
    await harness.say(harness.organiser, "/new")
    for answer in ("Spring Cup", "2027-04-23 17.00", "21 April", "22:00", "9", "yes"):
        await harness.say(harness.organiser, answer)
    assert (harness.t.id, harness.t.settings.tables, harness.t.settings.chat, dict(harness.t.entries)) == (
        2,
        3,
        GROUP_CHAT,
        {},
    )
    assert harness.group.pinned == []
    assert "out of date" in await harness.tap(harness["A"], "Leave", old_button)
    async with harness.bot.store.reading() as connection:
        assert (await load_tournament(connection, 1)).podium == (1, 2, None)


async def test_here_binds_a_topic_and_says_which_rights_are_lacking(harness):
    await harness.playing("ABC", chat=None)
    forum = harness.telegram.group(-1002, "Forum", forum=True, can_pin=False)
    forum.add_topic(7)
    harness.expects_trouble = True
    assert "in that group" in await harness.say(harness.organiser, "/here")
    answer = await harness.say(harness.organiser, "/here", forum, thread=7)
    assert all(text in answer for text in ("will appear here", "right to pin", "Standings", "Where: "))
    assert {message.thread for message in forum.from_bot} == {7}
    forum.set_rights(can_pin=True)
    await harness.stage.settle()
    assert len(forum.pinned) == 4


async def test_an_invitation_works_once_and_expires(harness):
    await harness.create()
    used, old = await invite(harness, "Invite an organiser"), await invite(harness, "Invite a referee")
    harness.organiser.open_link(used), harness["A"].open_link(used), harness["B"].open_link(used)
    await harness.stage.settle()
    assert "Anna has opened your link" in harness.news(harness.organiser)
    harness.clock.move_to(riga("26 10:00"))
    harness["C"].open_link(old)
    await harness.stage.settle()
    assert [role_of(harness, harness[letter]) for letter in "ABC"] == [
        Role.ORGANISER,
        Role.ANYONE,
        Role.ANYONE,
    ]
    assert "settings" in dict(harness["A"].commands)


async def test_staff_can_be_removed_with_their_links_but_not_the_last_organiser(harness):
    await harness.create()
    await harness.say(harness.organiser, "/staff")
    await harness.tap(harness.organiser, "Remove Olga")
    assert "last organiser cannot" in await harness.say(harness.organiser, "yes")
    harness["A"].open_link(await invite(harness, "Invite an organiser"))
    left_behind = await invite(harness, "Invite an organiser")
    await harness.say(harness["A"], "/staff")
    await harness.tap(harness["A"], "Remove Olga")
    await harness.say(harness["A"], "yes")
    harness.organiser.open_link(left_behind)
    await harness.stage.settle()
    assert role_of(harness, harness.organiser) is Role.ANYONE
    assert "new" not in dict(harness.organiser.commands)


async def test_moving_the_start_moves_the_timers_and_everyone_is_told_once(harness):
    await harness.with_players(3, check_in_opens="2027-03-26T16:00", hall_closes="2027-03-26T21:00")
    await change_setting(harness, "First matches", "29.03.2027 17:30")  # past the change to summer time
    assert harness.told() == ""
    await harness.say(harness.organiser, "yes")
    for reader in (harness["A"], harness.referee, harness.group):
        news = harness.news(reader)
        assert news.count("made a change") == 1
        assert "First matches: Fri 26 March, 16:30 → Mon 29 March, 17:30" in news
    assert (harness.t.settings.draw_at, harness.t.settings.hall_closes) == (
        riga("29 17:20"),
        riga("29 21:00"),
    )
    harness.clock.move_to(riga("29 16:59"))
    await harness.stage.settle()
    assert harness.export["phase"] == "closed"
    await harness.go_to("29 17:00")
    assert harness.export["phase"] == "check_in"


async def test_a_later_deadline_opens_applications_again(harness):
    await harness.with_players(1)
    await harness.go_to("25 09:00")
    await change_setting(harness, "Applications close", "25 March")
    await harness.say(harness.organiser, "yes")
    assert harness.export["phase"] == "applications"
    assert "You are in" in await harness.apply(harness["B"], "Baiba", "191REB002")


async def test_each_kind_of_setting_is_read_as_people_type_it(harness):
    await harness.create()
    for label, answer, key, shown in (
        ("Venue", "Hall <2>", "venue", "Hall <2>"),
        ("Format", "3 1", "format", "3 groups, top 1 through"),
        ("Faculty points", "9 7 5 4 3 2 1 2", "faculty_points", "9 for 1st place, 7 for 2nd"),
        ("Minutes a set", "8,5", "match_minutes", "8.5"),
        ("Last tie-break", "Deciders", "tie_break", "Deciders"),
        ("Check-in by QR only", "yes", "check_in_by_code", "Yes"),
        ("Check-in opens", "15:45", "check_in_opens", "Fri 26 March, 15:45"),
        ("Time zone", "UTC", "timezone", "UTC"),
    ):
        before = getattr(harness.t.settings, key)
        await change_setting(harness, label, answer)
        assert f"→ {shown}" in await harness.tap(harness.organiser, "Save")
        assert getattr(harness.t.settings, key) != before, key


async def test_no_setting_can_be_broken_by_nonsense(harness):
    await harness.create()
    await harness.say(harness.organiser, "/settings")
    before, usual = harness.t.settings, harness.organiser.chat.last.buttons[:-2]
    await harness.tap(harness.organiser, "More")
    for button in [*usual, *harness.organiser.chat.last.buttons[:-1]]:
        await change_setting(harness, button.text, None)
        for nonsense in ("x" * 300, "-99999999999999999999", "\u200b", "01.01.0001 00:00", "31.12.9999"):
            harness.organiser.send(nonsense)
        await harness.stage.settle()
    assert harness.t.settings == before


async def test_a_change_that_would_rewrite_what_was_played_is_refused_with_the_reason(harness):
    await harness.playing("ABC")
    await harness.play("A>B B>C C>A")
    assert "cannot change after the draw" in await change_setting(harness, "Format", None)
    assert "play has begun" in await change_setting(harness, "First matches", None)
    assert "while it has players" in await change_setting(harness, "Faculties", "BIF, EEF")
    await change_setting(harness, "Last tie-break", None)
    assert "already decided a group" in await harness.tap(harness.organiser, "Deciders")


async def test_a_cancelled_tournament_tells_everyone_and_calls_nobody(harness):
    await harness.playing("ABCD")
    await change_setting(harness, "Cancel the tournament", None)
    await harness.say(harness.organiser, "yes")
    assert all(
        "has been cancelled" in harness.news(reader)
        for reader in (harness["A"], harness.referee, harness.group)
    )
    assert "cancelled" in await harness.say(harness.referee, "/result 1 2")
    assert (harness.export["phase"], dict(harness.t.running)) == ("cancelled", {})


async def test_an_application_is_edited_or_rejected_with_a_reason(harness):
    await harness.with_players(2, max_players=2)
    await harness.apply(harness["C"], "Centis", "191REB003")
    await harness.say(harness.organiser, "/players")
    for label in ("Review", "Anna", "Faculty", "DITF"):
        await harness.tap(harness.organiser, label)
    assert "Faculty: DITF" in harness.news(harness["A"])
    await harness.tap(harness.organiser, "Reject")
    await harness.say(harness.organiser, "Not an RTU student")
    assert "Not an RTU student" in harness.news(harness["A"])
    assert "rejected" in await harness.say(harness["A"], "/apply")
    assert [player["status"] for player in harness.export["players"]] == ["rejected", "accepted", "accepted"]


async def test_an_announcement_is_previewed_then_sent_and_its_reach_reported(harness):
    await harness.with_players(3)
    harness["C"].deactivate()
    harness.expects_trouble = True
    assert "Chats: 6" in await harness.say(harness.organiser, "/announce Pizza <b>at</b> 7\nBring cash")
    assert harness.told() == ""
    assert "reached 5 of 6" in await harness.tap(harness.organiser, "Send it")
    assert "Pizza <b>at</b> 7\nBring cash" in harness.news(harness["A"])
