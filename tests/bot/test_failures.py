"""Each of Telegram's errors, an outage, and faults of our own."""

import logging
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.logs import RedactingFormatter
from bot.problem import Problem
from bot.telegram_api import connection
from handlers.chat import routing
from handlers.leaving import Leave
from rehearsal.telegram import Fault
from tests.harness import GROUP_CHAT
from views.boards.group_boards import GROUP_BOARDS


@pytest.fixture(autouse=True)
def trouble_is_expected(unstarted_harness):
    unstarted_harness.expects_trouble = True


def calls_of(harness, method):
    return [call for call in harness.telegram.traffic if call.method == method]


async def test_a_message_that_is_not_modified_counts_as_sent(harness):
    await harness.playing("ABCD")
    unchanged = Fault.error(400, "Bad Request: message is not modified")
    harness.telegram.faults.fail_next(unchanged, method="editMessageText", times=2)
    await harness.play("A>B")
    assert [call.status for call in calls_of(harness, "editMessageText")] == [
        400,
        400,
        200,
    ]  # one for each board that changed
    assert (len(harness.group.pinned), harness.bot.has_unsent) == (4, False)


@pytest.mark.parametrize("stays_cached", [False, True])
async def test_a_deleted_board_comes_back_pinned_at_the_next_change(harness, stays_cached):
    await harness.playing("ABCD")
    harness.group.delete(harness.board("Standings"), stays_cached=stays_cached)
    await harness.play("A>B")
    assert "⚠" not in harness.news(harness.organiser)
    assert "1 Anna Kalniņa" in harness.board("Standings").text


async def test_an_answer_to_a_deleted_message_is_sent_anew(harness):
    await harness.playing("ABCD")
    await harness.say(harness.referee, "/result")
    harness.referee.press("Anna")
    harness.referee.chat.delete(harness.referee.chat.last)
    await harness.stage.settle()
    assert "How many discs" in harness.referee.chat.last.text


async def test_an_answer_to_a_deleted_message_stays_in_its_topic(harness):
    await harness.playing("ABCD")
    forum = harness.telegram.group(-1005, "Forum", forum=True)
    forum.add_topic(7)
    await harness.say(harness["A"], "/rules", forum, thread=7)
    question = forum.last
    harness["A"].press(question.buttons[0].text, question)
    forum.delete(question)
    await harness.stage.settle()
    assert forum.last.thread == 7


async def test_an_action_stands_though_its_press_is_too_old_to_answer(harness):
    await harness.playing("ABCD")
    harness.telegram.faults.fail_next(
        Fault.error(400, "Bad Request: query is too old"), method="answerCallbackQuery"
    )
    harness["A"].press("On my way")
    await harness.stage.settle()
    assert (harness.t.running_match_of(1).call.on_the_way, len(calls_of(harness, "answerCallbackQuery"))) == (
        (1,),
        1,
    )


@pytest.mark.parametrize("learns_from", ["the service message", "the error"])
async def test_an_upgraded_group_is_followed_and_gets_its_boards_afresh(harness, learns_from):
    await harness.playing("ABCD")
    if learns_from == "the error":
        supergroup = harness.telegram.group(-1009, "Novuss")
        upgraded = "Bad Request: group chat was upgraded to a supergroup chat"
        harness.telegram.faults.fail_next(
            Fault.error(400, upgraded, migrate_to_chat_id=-1009), chat_id=GROUP_CHAT, times=9
        )
    else:
        supergroup = harness.group.upgrade(-1009)
    await harness.say(harness.referee, "/pause")
    assert (harness.t.settings.chat, len(supergroup.pinned)) == (-1009, 4)
    assert any(message.text.endswith("no new ones are called.") for message in supergroup.from_bot)


@pytest.mark.parametrize(
    ("code", "description", "advice"),
    [
        (400, "Bad Request: not enough rights to send text messages to the chat", "may not write"),
        (400, "Bad Request: chat not found", "cannot find the group"),
        (400, "Bad Request: message thread not found", "another topic"),
        (400, "Bad Request: CHAT_RESTRICTED", "does not let me post"),
        (403, "Forbidden: bot was kicked from the supergroup chat", "been removed"),
    ],
)
async def test_organisers_hear_once_of_trouble_with_the_group(harness, code, description, advice):
    await harness.playing("ABCD")
    harness.telegram.faults.fail_next(Fault.error(code, description), chat_id=GROUP_CHAT, times=1000)
    await harness.play("A>B")
    await harness.restart()
    await harness.play("C>D")
    assert harness.news(harness.organiser).count(advice) == 1
    assert not harness.bot.has_unsent


@pytest.mark.parametrize("description", ["can't parse entities", "message is too long"])
async def test_a_message_that_telegram_cannot_take_is_logged_and_never_retried(harness, caplog, description):
    harness.telegram.faults.fail_next(Fault.error(400, f"Bad Request: {description}"), method="sendMessage")
    harness["A"].send("/privacy")
    assert (await harness.say(harness["A"], "/help")).startswith("Commands")
    to_them = [call for call in calls_of(harness, "sendMessage") if call.params["chat_id"] == harness["A"].id]
    assert (len(to_them), description in caplog.text.lower()) == (2, True)


@pytest.mark.parametrize("chat", ["private", "group"])
@pytest.mark.parametrize(
    ("code", "description"),
    [
        (400, "Bad Request: can't parse entities"),
        (400, "Bad Request: NEW"),
        (413, "Request Entity Too Large"),
    ],
)
async def test_organisers_hear_once_of_any_message_that_telegram_refuses(harness, chat, code, description):
    await harness.playing("ABCD")
    chat_id = GROUP_CHAT if chat == "group" else harness["A"].id
    harness.telegram.faults.fail_next(Fault.error(code, description), chat_id=chat_id, times=99)
    await harness.play("A>B A>C")
    news = harness.news(harness.organiser).lower()
    assert (news.count("⚠"), description.rpartition(": ")[2].lower() in news) == (1, True)
    assert ("group chat" if chat == "group" else "anna kalniņa") in news
    assert not harness.bot.has_unsent


async def test_a_board_that_cannot_be_drawn_is_reported_and_the_others_go_on(harness, monkeypatch):
    await harness.playing("ABCD")
    monkeypatch.setitem(GROUP_BOARDS, "faculties", lambda scene: 1 / 0)
    await harness.play("A>B A>C")
    assert harness.news(harness.organiser).count("One of my tasks failed (board") == 1
    assert "1 Anna Kalniņa" in harness.board("Standings").text


@pytest.mark.parametrize("how", ["block", "deactivate"])
async def test_a_player_who_cannot_be_messaged_is_called_aloud_and_the_opponent_as_usual(harness, how):
    await harness.with_players(2)
    await harness.go_to("26 16:25")
    getattr(harness["A"], how)()
    await harness.go_to("26 16:30")
    assert harness.news(harness.referee).count("Call aloud to Table 1: Anna Kalniņa.") == 1
    assert "Go to Table 1" in harness.news(harness["B"])


async def test_a_player_who_unblocks_the_bot_is_called_again(harness):
    await harness.with_players(2)
    harness["A"].block(), harness["A"].unblock()
    await harness.go_to("26 16:30")
    assert ("Go to Table 1" in harness.news(harness["A"]), "aloud" in harness.news(harness.referee)) == (
        True,
        False,
    )


@pytest.mark.parametrize(("code", "description"), [(401, "Unauthorized"), (404, "Not Found")])
async def test_a_revoked_token_stops_the_bot_with_a_clear_message(harness, code, description):
    harness.telegram.faults.fail_next(Fault.error(code, description), method="getUpdates")
    harness["A"].send("/help")
    with pytest.raises(Problem, match="refuses the token"):
        await harness.bot.task


async def test_a_second_copy_elsewhere_is_named_in_the_log(harness, caplog):
    conflict = Fault.error(409, "Conflict: terminated by other getUpdates request")
    harness.telegram.faults.fail_next(conflict, method="getUpdates")
    await harness.say(harness["A"], "/help")
    await harness.wait(1)
    assert "another copy of the bot" in caplog.text
    assert "Commands" in await harness.say(harness["A"], "/help")


async def test_a_chat_that_must_wait_holds_up_no_other(harness):
    limited = Fault.error(429, "Too Many Requests: retry after 30", retry_after=30)
    harness.telegram.faults.fail_next(limited, chat_id=harness["A"].id)
    began = harness.clock.now()
    harness["A"].send("/help"), harness["A"].send("/privacy"), harness["B"].send("/help")
    await harness.stage.settle()
    assert harness["B"].chat.last.at - began < timedelta(seconds=1)
    assert [(m.text[:8], m.at - began >= timedelta(seconds=30)) for m in harness["A"].chat.from_bot] == [
        ("Commands", True),
        ("What is ", True),
    ]


@pytest.mark.parametrize("fault", [Fault.SERVER_ERROR, Fault.GARBAGE, Fault.DROP, Fault.HANG])
async def test_a_passing_failure_is_ridden_out(harness, fault, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 0.2 if fault is Fault.HANG else connection.TIMEOUT)
    monkeypatch.setattr(connection, "LONGEST_HOLD", 0)
    harness.telegram.faults.fail_next(fault, method="sendMessage", times=2)
    assert "Commands" in await harness.say(harness["A"], "/help")


async def test_a_send_that_telegram_holds_past_the_usual_time_out_arrives_once(harness, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 0.2)
    harness.telegram.faults.fail_next(Fault.held(0.4), method="sendMessage")
    await harness.say(harness["A"], "/help")
    assert (len(calls_of(harness, "sendMessage")), len(harness["A"].chat.from_bot)) == (1, 1)


async def test_a_ten_minute_outage_at_start_up_is_ridden_out_with_back_off(unstarted_harness):
    harness = unstarted_harness
    harness.telegram.faults.down = True
    harness["A"].send("/help")
    await harness.start()
    await harness.wait(10)
    assert len(harness.telegram.traffic) < 70
    harness.telegram.faults.down = False
    await harness.wait(0.2)
    assert "Commands" in harness.news(harness["A"])


async def test_after_an_outage_a_call_that_is_no_longer_true_is_not_sent(harness):
    await harness.playing("ABCD", tables=1)
    first = harness.at_table(1)
    second = "".join(sorted(set("ABCD") - set(first)))
    harness.forget_news()
    harness.telegram.faults.fail_next(Fault.SERVER_ERROR, chat_id=harness[second[0]].id, times=30)
    await harness.play(f"{'>'.join(first)} {'>'.join(second)}")
    await harness.wait(10)
    news = harness.news(harness[second[0]])
    assert "You get 2 points" in news
    assert f"You play {harness.name(second[1])}" not in news


async def test_an_update_that_cannot_be_parsed_is_set_aside_and_the_next_goes_on(harness):
    await harness.with_players(1)
    for _ in range(2):
        harness.telegram.push_raw(
            {"message": {"from": {"id": harness["A"].id}, "text": "Anna Kalniņa 191REB001"}}
        )
    harness.telegram.push_raw({"message": 7})
    assert "Commands" in await harness.say(harness["B"], "/help")
    assert harness.news(harness["A"]).count("Sorry") == 2
    notices = harness.news(harness.organiser)
    assert 1 <= notices.count("could not handle a message") <= 2  # one for each kind of fault
    assert not any(text in notices for text in ("Anna", "191REB", str(harness["A"].id)))


async def test_a_handler_that_throws_is_rolled_back(harness, monkeypatch):
    await harness.playing("ABCD")
    route = routing.BUTTONS[Leave]

    def leave_and_throw(turn, tap):
        route.handler(turn, tap)
        raise RuntimeError

    monkeypatch.setitem(routing.BUTTONS, Leave, replace(route, handler=leave_and_throw))
    await harness.say(harness["A"], "/withdraw")
    harness.forget_news()
    assert (await harness.say(harness["A"], "yes")).startswith("Sorry")
    await harness.restart()
    assert (harness.t.entries[1].is_active, harness.told()) == (True, "")
    assert harness.news(harness.organiser).count("could not handle a message") == 1


async def test_update_ids_that_start_again_lower_are_not_taken_for_repeats(harness):
    harness.telegram.restart_update_ids(900_000)
    await harness.say(harness["A"], "/help")
    await harness.restart()
    harness.telegram.restart_update_ids(5)
    assert "What is stored" in await harness.say(harness["A"], "/privacy")


def test_the_token_is_taken_out_of_messages_and_tracebacks():
    token = "123456:abc-DEF"
    error = ValueError(f"https://example.org/bot{token}/getMe")
    record = logging.LogRecord(
        "x", logging.ERROR, "", 0, "%s", (token.replace(":", "%3A"),), (ValueError, error, None)
    )
    line = RedactingFormatter(token).format(record)
    assert (line.count("<token>"), "abc-DEF" in line) == (2, False)


async def test_a_call_that_waited_is_dropped_once_its_match_has_moved(harness):
    await harness.with_players(2)
    await harness.go_to("26 16:29")
    harness.telegram.faults.fail_next(Fault.SERVER_ERROR, chat_id=harness["A"].id, times=8)
    await harness.stage.run_until(harness.t.settings.starts_at)
    await harness.say(harness.referee, "/table 1 close")
    news = harness.news(harness["A"])
    assert ("moved to Table 2" in news, "Table 1" in news) == (True, False)


async def test_a_long_wait_for_the_command_menus_holds_up_no_call(harness):
    await harness.playing("ABCD", tables=1)
    limited = Fault.error(429, "Too Many Requests: retry after 900", retry_after=900)
    harness.telegram.faults.fail_next(limited, method="setMyCommands", times=5)
    await harness.restart()
    await harness.play(">".join(harness.at_table(1)))
    assert "Go to Table 1" in harness[harness.at_table(1)[0]].chat.last.text
    assert "✅" in harness.referee.chat.last.text
