"""What Telegram does of its own accord: it links, mirrors and wraps text, and sends odd updates."""

import re

import pytest
from rich.cells import cell_len

from rehearsal.telegram import Fault


def outside_code(message):
    return re.sub(r"<(pre|code)>.*?</\1>", "", message.html, flags=re.DOTALL)


@pytest.mark.parametrize(
    ("name", "link"), [("Anna /undo", "/undo"), ("t.me/spam", "t.me"), ("A @spam", "@spam")]
)
async def test_a_name_never_becomes_a_link(hall, name, link):
    await hall.with_players(2)
    await hall.apply(hall["C"], name, "191REB003")
    await hall.go_to("26 16:31")
    await hall.play("C>A C>B A>B C>A")
    for person, command in ((hall["C"], "/me"), (hall.referee, "/players"), (hall.referee, "/log")):
        await hall.say(person, command)
    chats = (hall.group, hall["A"].chat, hall["C"].chat, hall.referee.chat)
    assert all(name in chat.transcript() for chat in chats)
    assert [m.text for chat in chats for m in chat.from_bot if link in outside_code(m)] == []


async def test_a_row_of_the_standings_fits_a_small_phone_and_no_name_mirrors_it(hall):
    await hall.create()
    names = (
        "محمد علي",
        "Kristiāns Zvaigznītis-Bērziņš",
        "Kristers Zvaigznītis-Bērzs",
        "李小龙",
        "Sofija Āboliņa",
    )
    for letter, name in zip("ABCDE", names, strict=True):
        await hall.apply(hall[letter], name, f"191REB00{letter}")
    await hall.go_to("26 16:31")
    await hall.play("A>B:16 A>C:16")
    table = re.search("<pre>(.*)</pre>", hall.board("Standings").html, re.DOTALL)[1]
    assert {cell_len(re.sub("[\u2068\u2069]", "", row)) for row in table.splitlines()} == {25}
    assert all(text in table for text in ("\u2068محمد علي\u2069", "S. Āboliņa", "#2 K. Zva", "#3 K. Zva"))


@pytest.mark.parametrize("blank", ["\u3164\u3164", "\uffa0\u115f", "\u2800\u3164 \u1160"])
async def test_letters_that_show_nothing_are_no_name(hall, blank):
    await hall.create()
    assert "at least one letter" in await hall.steps(hall["A"], "/apply", blank)


@pytest.mark.parametrize("character", "'\"&<")
async def test_the_longest_announcement_goes_out_whatever_its_characters(hall, character):
    await hall.with_players(1)
    await hall.steps(hall.organiser, f"/announce {character * 700}", "yes")
    assert character * 700 in hall.news(hall["A"])


async def test_a_pointer_to_the_rules_keeps_its_topic_when_tapped(hall):
    await hall.create()
    assert "replayed" in await hall.say(hall["A"], "/rules_7_21")
    assert "Groups and the draw" in await hall.say(hall["A"], "/rules_draw@novuss_bot", hall.group)


async def test_a_reaction_is_not_taken_for_an_edit(hall):
    await hall.playing("ABCD")
    message = hall.referee.send("/result 1 2")
    for act, hints in (
        (hall.referee.react, 0),
        (lambda m: hall.referee.edit(m, "/result 2 1"), 1),
        (hall.referee.react, 1),
    ):
        await hall.wait(1)
        act(message)
        await hall.stage.settle()
        assert hall.referee.chat.transcript().count("Editing a message") == hints


async def test_here_pins_the_boards_again_and_is_answered_in_a_channel(hall):
    await hall.playing("ABC")
    for board in list(hall.group.pinned):
        hall.group.unpin(board)
    await hall.say(hall.organiser, "/here", hall.group)
    assert len(hall.group.pinned) == 4
    channel = hall.telegram.channel(-1003, "News")
    channel.publish("Come and play"), channel.publish("/here")
    await hall.stage.settle()
    assert [message.text[:12] for message in channel.from_bot] == ["In a channel"]


async def test_the_here_that_we_ask_for_reaches_a_bot_that_is_no_admin(hall):
    await hall.create(chat=None)
    group = hall.telegram.group(-1002, "Students", bot_is_admin=False)
    (command,) = re.findall(r"/here\S*", await hall.say(hall.organiser, "/here"))
    assert "will appear here" in await hall.say(hall.organiser, command, group)


@pytest.mark.parametrize(("app", "speaks_latvian"), [("ru", True), (None, True), ("en", False), ("lv", True)])
async def test_an_app_language_that_we_lack_falls_back_to_the_tournaments(hall, app, speaks_latvian):
    await hall.create(language="lv")
    student = hall.telegram.user(77, "Oļegs", language=app)
    assert ("Pirmās spēles" in await hall.say(student, "/start")) == speaks_latvian
    assert (dict(student.commands)["apply"] == "Pieteikties turnīram") == speaks_latvian


async def test_the_welcome_and_the_first_question_offer_the_other_language(hall):
    await hall.create(language="lv")
    assert "Pirmās spēles" in await hall.steps(hall["A"], "/start", "[Latviešu]")
    assert "full name" in await hall.steps(hall["A"], "[Pieteikties]", "[English]")
    assert "faculty?" in await hall.say(hall["A"], "Anna Kalniņa")


async def stored_tournaments(hall):
    async with hall.bot.store.reading() as connection:
        tables = ("tournaments", "entries", "matches", "log WHERE tournament_id IS NOT NULL")
        return [list(map(tuple, await connection.execute_fetchall(f"SELECT * FROM {t}"))) for t in tables]


async def test_a_trial_takes_two_taps_tries_every_kind_of_call_and_leaves_nothing(hall):
    olga = hall.organiser
    await hall.appoint_referees()
    assert "A trial is on" in await hall.steps(olga, "/new", "[Hold a trial]", "[Start the trial]")
    await hall.tap(hall.referee, "Join as a player")
    await hall.say(olga, "/here", hall.group)
    assert (len(hall.t.entries), len(hall.group.pinned), "Go to Table" in olga.chat.transcript()) == (
        5,
        4,
        True,
    )
    while hall.t:
        await hall.steps(olga, "/result {} {}".format(*next(iter(hall.t.running.values())).players), "yes")
    report = next(message.text for message in olga.chat.from_bot if "trial is over" in message.text)
    assert (report.count(": worked"), hall.group.pinned, olga.chat.pinned) == (8, [], [])
    assert await stored_tournaments(hall) == [[], [], [], []]
    assert not (hall.database.parent / "backups").exists()
    await hall.create()
    assert hall.t.id == 1


async def test_a_trial_can_end_at_once_names_what_was_refused_and_spares_the_tournament_before(hall):
    await hall.playing("AB")
    await hall.play("A>B A>B")
    before, pinned = await stored_tournaments(hall), list(hall.group.pinned)
    hall.expects_trouble = True
    hall.forget_news()
    await hall.steps(hall.organiser, "/new", "[Hold a trial]", "[Start the trial]")
    hall.telegram.faults.fail_next(Fault.error(400, "Bad Request: IMAGE_PROCESS_FAILED"), method="sendPhoto")
    report = await hall.tap(hall.organiser, "End the trial")
    assert "Pictures: Telegram refused, saying Bad Request: IMAGE_PROCESS_FAILED" in report
    assert report.count(": worked") == 7
    assert (await stored_tournaments(hall), hall.t.podium) == (before, (1, 2, None))
    assert (hall.group.pinned, hall.news(hall.group)) == (pinned, "")
