"""Each of Telegram's errors, an outage, and faults of our own."""

import logging
from dataclasses import replace
from datetime import timedelta

import pytest

from bot import api
from bot.logs import RedactingFormatter
from bot.problem import Problem
from handlers import routes
from rehearsal.telegram import Fault
from tests.hall import GROUP_CHAT
from views.actions import Leave


@pytest.fixture(autouse=True)
def trouble_is_expected(unstarted_hall):
    unstarted_hall.expects_trouble = True


def calls_of(hall, method):
    return [call for call in hall.telegram.traffic if call.method == method]


async def test_a_message_that_is_not_modified_counts_as_sent(hall):
    await hall.playing("ABCD")
    unchanged = Fault.error(400, "Bad Request: message is not modified")
    hall.telegram.faults.fail_next(unchanged, method="editMessageText", times=2)
    await hall.play("A>B")
    assert [call.status for call in calls_of(hall, "editMessageText")] == [
        400,
        400,
        200,
    ]  # one for each board that changed
    assert (len(hall.group.pinned), hall.bot.has_unsent) == (4, False)


@pytest.mark.parametrize("stays_cached", [False, True])
async def test_a_deleted_board_comes_back_pinned_at_the_next_change(hall, stays_cached):
    await hall.playing("ABCD")
    hall.group.delete(hall.board("Standings"), stays_cached=stays_cached)
    await hall.play("A>B")
    assert "⚠" not in hall.news(hall.organiser)
    assert "1 Anna Kalniņa" in hall.board("Standings").text


async def test_an_answer_to_a_deleted_message_is_sent_anew(hall):
    await hall.playing("ABCD")
    await hall.say(hall.referee, "/result")
    hall.referee.press("Anna")
    hall.referee.chat.delete(hall.referee.chat.last)
    await hall.stage.settle()
    assert "How many discs" in hall.referee.chat.last.text


async def test_an_action_stands_though_its_press_is_too_old_to_answer(hall):
    await hall.playing("ABCD")
    hall.telegram.faults.fail_next(
        Fault.error(400, "Bad Request: query is too old"), method="answerCallbackQuery"
    )
    hall["A"].press("On my way")
    await hall.stage.settle()
    assert (hall.t.running_match_of(1).call.on_the_way, len(calls_of(hall, "answerCallbackQuery"))) == (
        (1,),
        1,
    )


@pytest.mark.parametrize("learns_from", ["the service message", "the error"])
async def test_an_upgraded_group_is_followed_and_gets_its_boards_afresh(hall, learns_from):
    await hall.playing("ABCD")
    if learns_from == "the error":
        supergroup = hall.telegram.group(-1009, "Novuss")
        upgraded = "Bad Request: group chat was upgraded to a supergroup chat"
        hall.telegram.faults.fail_next(
            Fault.error(400, upgraded, migrate_to_chat_id=-1009), chat_id=GROUP_CHAT, times=9
        )
    else:
        supergroup = hall.group.upgrade(-1009)
    await hall.say(hall.referee, "/pause")
    assert (hall.t.settings.chat, len(supergroup.pinned)) == (-1009, 4)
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
async def test_organisers_hear_once_of_trouble_with_the_group(hall, code, description, advice):
    await hall.playing("ABCD")
    hall.telegram.faults.fail_next(Fault.error(code, description), chat_id=GROUP_CHAT, times=1000)
    await hall.play("A>B")
    await hall.restart()
    await hall.play("C>D")
    assert hall.news(hall.organiser).count(advice) == 1
    assert not hall.bot.has_unsent


@pytest.mark.parametrize("description", ["can't parse entities", "message is too long"])
async def test_a_message_that_telegram_cannot_take_is_logged_and_never_retried(hall, caplog, description):
    hall.telegram.faults.fail_next(Fault.error(400, f"Bad Request: {description}"), method="sendMessage")
    hall["A"].send("/privacy")
    assert (await hall.say(hall["A"], "/help")).startswith("Commands")
    assert (len(calls_of(hall, "sendMessage")), description in caplog.text.lower()) == (2, True)


@pytest.mark.parametrize("how", ["block", "deactivate"])
async def test_a_player_who_cannot_be_messaged_is_called_aloud_and_the_opponent_as_usual(hall, how):
    await hall.with_players(2)
    await hall.go_to("26 16:25")
    getattr(hall["A"], how)()
    await hall.go_to("26 16:30")
    assert hall.news(hall.referee).count("Call aloud to Table 1: Anna Kalniņa.") == 1
    assert "Go to Table 1" in hall.news(hall["B"])


async def test_a_player_who_unblocks_the_bot_is_called_again(hall):
    await hall.with_players(2)
    hall["A"].block(), hall["A"].unblock()
    await hall.go_to("26 16:30")
    assert ("Go to Table 1" in hall.news(hall["A"]), "aloud" in hall.news(hall.referee)) == (True, False)


@pytest.mark.parametrize(("code", "description"), [(401, "Unauthorized"), (404, "Not Found")])
async def test_a_revoked_token_stops_the_bot_with_a_clear_message(hall, code, description):
    hall.telegram.faults.fail_next(Fault.error(code, description), method="getUpdates")
    hall["A"].send("/help")
    with pytest.raises(Problem, match="refuses the token"):
        await hall.bot.task


async def test_a_second_copy_elsewhere_is_named_in_the_log(hall, caplog):
    conflict = Fault.error(409, "Conflict: terminated by other getUpdates request")
    hall.telegram.faults.fail_next(conflict, method="getUpdates")
    await hall.say(hall["A"], "/help")
    await hall.wait(1)
    assert "another copy of the bot" in caplog.text
    assert "Commands" in await hall.say(hall["A"], "/help")


async def test_a_chat_that_must_wait_holds_up_no_other(hall):
    limited = Fault.error(429, "Too Many Requests: retry after 30", retry_after=30)
    hall.telegram.faults.fail_next(limited, chat_id=hall["A"].id)
    began = hall.clock.now()
    hall["A"].send("/help"), hall["A"].send("/privacy"), hall["B"].send("/help")
    await hall.stage.settle()
    assert hall["B"].chat.last.at - began < timedelta(seconds=1)
    assert [(m.text[:8], m.at - began >= timedelta(seconds=30)) for m in hall["A"].chat.from_bot] == [
        ("Commands", True),
        ("What is ", True),
    ]


@pytest.mark.parametrize("fault", [Fault.SERVER_ERROR, Fault.GARBAGE, Fault.DROP, Fault.HANG])
async def test_a_passing_failure_is_ridden_out(hall, fault, monkeypatch):
    monkeypatch.setattr(api, "TIMEOUT", 0.2 if fault is Fault.HANG else api.TIMEOUT)
    monkeypatch.setattr(api, "LONGEST_HOLD", 0)
    hall.telegram.faults.fail_next(fault, method="sendMessage", times=2)
    assert "Commands" in await hall.say(hall["A"], "/help")


async def test_a_send_that_telegram_holds_past_the_usual_time_out_arrives_once(hall, monkeypatch):
    monkeypatch.setattr(api, "TIMEOUT", 0.2)
    hall.telegram.faults.fail_next(Fault.held(0.4), method="sendMessage")
    await hall.say(hall["A"], "/help")
    assert (len(calls_of(hall, "sendMessage")), len(hall["A"].chat.from_bot)) == (1, 1)


async def test_a_ten_minute_outage_at_start_up_is_ridden_out_with_back_off(unstarted_hall):
    hall = unstarted_hall
    hall.telegram.faults.down = True
    hall["A"].send("/help")
    await hall.start()
    await hall.wait(10)
    assert len(hall.telegram.traffic) < 70
    hall.telegram.faults.down = False
    await hall.wait(0.2)
    assert "Commands" in hall.news(hall["A"])


async def test_after_an_outage_a_call_that_is_no_longer_true_is_not_sent(hall):
    await hall.playing("ABCD", tables=1)
    first = hall.at_table(1)
    second = "".join(sorted(set("ABCD") - set(first)))
    hall.forget_news()
    hall.telegram.faults.fail_next(Fault.SERVER_ERROR, chat_id=hall[second[0]].id, times=30)
    await hall.play(f"{'>'.join(first)} {'>'.join(second)}")
    await hall.wait(10)
    news = hall.news(hall[second[0]])
    assert "You get 2 points" in news
    assert f"You play {hall.name(second[1])}" not in news


async def test_an_update_that_cannot_be_parsed_is_set_aside_and_the_next_goes_on(hall):
    await hall.with_players(1)
    for _ in range(2):
        hall.telegram.push_raw({"message": {"from": {"id": hall["A"].id}, "text": "Anna Kalniņa 191REB001"}})
    hall.telegram.push_raw({"message": 7})
    assert "Commands" in await hall.say(hall["B"], "/help")
    assert hall.news(hall["A"]).count("Sorry") == 2
    notices = hall.news(hall.organiser)
    assert 1 <= notices.count("could not handle a message") <= 2  # one for each kind of fault
    assert not any(text in notices for text in ("Anna", "191REB", str(hall["A"].id)))


async def test_a_handler_that_throws_is_rolled_back(hall, monkeypatch):
    await hall.playing("ABCD")
    route = routes.BUTTONS[Leave]

    def leave_and_throw(turn, tap):
        route.handler(turn, tap)
        raise RuntimeError

    monkeypatch.setitem(routes.BUTTONS, Leave, replace(route, handler=leave_and_throw))
    await hall.say(hall["A"], "/withdraw")
    hall.forget_news()
    assert (await hall.say(hall["A"], "yes")).startswith("Sorry")
    await hall.restart()
    assert (hall.t.entries[1].is_active, hall.told()) == (True, "")
    assert hall.news(hall.organiser).count("could not handle a message") == 1


async def test_update_ids_that_start_again_lower_are_not_taken_for_repeats(hall):
    hall.telegram.restart_update_ids(900_000)
    await hall.say(hall["A"], "/help")
    await hall.restart()
    hall.telegram.restart_update_ids(5)
    assert "What is stored" in await hall.say(hall["A"], "/privacy")


def test_the_token_is_taken_out_of_messages_and_tracebacks():
    token = "123456:abc-DEF"
    error = ValueError(f"https://example.org/bot{token}/getMe")
    record = logging.LogRecord(
        "x", logging.ERROR, "", 0, "%s", (token.replace(":", "%3A"),), (ValueError, error, None)
    )
    line = RedactingFormatter(token).format(record)
    assert (line.count("<token>"), "abc-DEF" in line) == (2, False)


async def test_a_call_that_waited_is_dropped_once_its_match_has_moved(hall):
    await hall.with_players(2)
    await hall.go_to("26 16:29")
    hall.telegram.faults.fail_next(Fault.SERVER_ERROR, chat_id=hall["A"].id, times=8)
    await hall.stage.run_until(hall.t.settings.starts_at)
    await hall.say(hall.referee, "/table 1 close")
    news = hall.news(hall["A"])
    assert ("moved to Table 2" in news, "Table 1" in news) == (True, False)


async def test_a_long_wait_for_the_command_menus_holds_up_no_call(hall):
    await hall.playing("ABCD", tables=1)
    limited = Fault.error(429, "Too Many Requests: retry after 900", retry_after=900)
    hall.telegram.faults.fail_next(limited, method="setMyCommands", times=5)
    await hall.restart()
    await hall.play(">".join(hall.at_table(1)))
    assert "Go to Table 1" in hall[hall.at_table(1)[0]].chat.last.text
    assert "✅" in hall.referee.chat.last.text
