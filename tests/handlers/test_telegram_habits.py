"""What Telegram does of its own accord: it links, mirrors and wraps text, and sends odd updates."""

import re

from rich.cells import cell_len

from rehearsal.telegram import Fault


def outside_code(message):
    return re.sub(r"<(pre|code)>.*?</\1>", "", message.html, flags=re.DOTALL)


async def test_a_name_never_becomes_a_link(harness):
    names = {"A": "Anna /undo", "B": "t.me/spam", "C": "A @spam"}
    await harness.create()
    for letter, name in names.items():
        await harness.apply(harness[letter], name, f"191REB00{letter}")
    await harness.go_to("26 16:31")
    await harness.play("C>A C>B A>B C>A")
    for letter in names:
        await harness.say(harness[letter], "/me")
    await harness.steps(harness.referee, "/players", "/log")
    for chat in (harness.group, harness.referee.chat, *(harness[letter].chat for letter in names)):
        assert all(name in chat.transcript() for name in names.values())
        assert [m.text for m in chat.from_bot if re.search(r"/undo|t\.me|@spam", outside_code(m))] == []


async def test_a_row_of_the_standings_fits_a_small_phone_and_no_name_mirrors_it(harness):
    await harness.create()
    names = (
        "محمد علي",
        "Kristiāns Zvaigznītis-Bērziņš",
        "Kristers Zvaigznītis-Bērzs",
        "李小龙",
        "Sofija Āboliņa",
    )
    for letter, name in zip("ABCDE", names, strict=True):
        await harness.apply(harness[letter], name, f"191REB00{letter}")
    await harness.go_to("26 16:31")
    await harness.play("A>B:16 A>C:16")
    table = re.search("<pre>(.*)</pre>", harness.board("Standings").html, re.DOTALL)[1]
    assert {cell_len(re.sub("[\u2068\u2069]", "", row)) for row in table.splitlines()} == {25}
    assert all(text in table for text in ("\u2068محمد علي\u2069", "S. Āboliņa", "#2 Zvaigzn", "#3 Zvaigzn"))


async def test_letters_that_show_nothing_are_no_name(harness):
    await harness.create()
    await harness.say(harness["A"], "/apply")
    for blank in ("\u3164\u3164", "\uffa0\u115f", "\u2800\u3164 \u1160"):
        assert "at least one letter" in await harness.say(harness["A"], blank), ascii(blank)


async def test_the_longest_announcement_goes_out_whatever_its_characters(harness):
    await harness.with_players(1)
    for character in "'\"&<":
        await harness.steps(harness.organiser, f"/announce {character * 700}", "yes")
        assert character * 700 in harness.news(harness["A"])
    assert "701 characters" in await harness.say(harness.organiser, "/announce " + "x" * 701)


async def test_a_pointer_to_the_rules_keeps_its_topic_when_tapped(harness):
    await harness.create()
    assert "replayed" in await harness.say(harness["A"], "/rules_7_21")
    assert "Groups and the draw" in await harness.say(harness["A"], "/rules_draw@novuss_bot", harness.group)


async def test_a_reaction_is_not_taken_for_an_edit(harness):
    await harness.playing("ABCD")
    message = harness.referee.send("/result 1 2")
    for act, hints in (
        (harness.referee.react, 0),
        (lambda m: harness.referee.edit(m, "/result 2 1"), 1),
        (harness.referee.react, 1),
    ):
        await harness.wait(1)
        act(message)
        await harness.stage.settle()
        assert harness.referee.chat.transcript().count("Editing a message") == hints


async def test_here_pins_the_boards_again_and_is_answered_in_a_channel(harness):
    await harness.playing("ABC")
    for board in list(harness.group.pinned):
        harness.group.unpin(board)
    await harness.say(harness.organiser, "/here", harness.group)
    assert len(harness.group.pinned) == 4
    channel = harness.telegram.channel(-1003, "News")
    channel.publish("Come and play"), channel.publish("/here")
    await harness.stage.settle()
    assert [message.text[:12] for message in channel.from_bot] == ["In a channel"]


async def test_the_here_that_we_ask_for_reaches_a_bot_that_is_no_admin(harness):
    await harness.create(chat=None)
    group = harness.telegram.group(-1002, "Students", bot_is_admin=False)
    (command,) = re.findall(r"/here\S*", await harness.say(harness.organiser, "/here"))
    assert "will appear here" in await harness.say(harness.organiser, command, group)


async def test_an_app_language_that_we_lack_falls_back_to_the_tournaments(harness):
    await harness.create(language="lv")
    for account, app in enumerate(("ru", None, "en", "lv"), start=77):
        student, speaks_latvian = harness.telegram.user(account, "Oļegs", language=app), app != "en"
        assert ("Pirmās spēles" in await harness.say(student, "/start")) == speaks_latvian, app
        assert (dict(student.commands)["apply"] == "Pieteikties turnīram") == speaks_latvian, app


async def test_the_welcome_and_the_first_question_offer_the_other_language(harness):
    await harness.create(language="lv")
    assert "Pirmās spēles" in await harness.steps(harness["A"], "/start", "[Latviešu]")
    assert "full name" in await harness.steps(harness["A"], "[Pieteikties]", "[English]")
    assert "faculty?" in await harness.say(harness["A"], "Anna Kalniņa")


async def stored_tournaments(harness):
    async with harness.bot.store.reading() as connection:
        tables = ("tournaments", "entries", "matches", "log WHERE tournament_id IS NOT NULL")
        return [list(map(tuple, await connection.execute_fetchall(f"SELECT * FROM {t}"))) for t in tables]


async def test_a_trial_takes_two_taps_tries_every_kind_of_call_and_leaves_nothing(harness):
    olga = harness.organiser
    await harness.appoint_referees()
    assert "A trial is on" in await harness.steps(olga, "/new", "[Hold a trial]", "[Start the trial]")
    await harness.tap(harness.referee, "Join as a player")
    await harness.say(olga, "/here", harness.group)
    assert (len(harness.t.entries), len(harness.group.pinned), "Go to Table" in olga.chat.transcript()) == (
        5,
        4,
        True,
    )
    while harness.t:
        await harness.steps(
            olga, "/result {} {}".format(*next(iter(harness.t.running.values())).players), "yes"
        )
    report = next(message.text for message in olga.chat.from_bot if "trial is over" in message.text)
    assert (report.count(": worked"), harness.group.pinned, olga.chat.pinned) == (9, [], [])
    assert await stored_tournaments(harness) == [[], [], [], []]
    assert not (harness.database.parent / "backups").exists()
    await harness.create()
    assert harness.t.id == 1


async def test_a_trial_can_end_at_once_names_what_was_refused_and_spares_the_tournament_before(harness):
    await harness.playing("AB")
    await harness.play("A>B A>B")
    before, pinned = await stored_tournaments(harness), list(harness.group.pinned)
    harness.expects_trouble = True
    harness.forget_news()
    await harness.steps(harness.organiser, "/new", "[Hold a trial]", "[Start the trial]")
    harness.telegram.faults.fail_next(
        Fault.error(400, "Bad Request: IMAGE_PROCESS_FAILED"), method="sendPhoto"
    )
    report = await harness.tap(harness.organiser, "End the trial")
    assert "Pictures: Telegram refused, saying Bad Request: IMAGE_PROCESS_FAILED" in report
    assert report.count(": worked") == 8
    assert (await stored_tournaments(harness), harness.t.podium) == (before, (1, 2, None))
    assert (harness.group.pinned, harness.news(harness.group)) == (pinned, "")
