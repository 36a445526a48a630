import aiohttp
import pytest

from rehearsal.telegram import Exchange
from tests.bot_api_spec import spec_violations


async def post(telegram, method, token=None, **request):
    url = f"{telegram.url}/bot{token or telegram.token}/{method}"
    async with aiohttp.request("POST", url, **request) as response:
        return response.status, await response.json()


@pytest.mark.parametrize("encoding", ["params", "data", "json"])
async def test_every_encoding_is_recorded_as_the_same_call(telegram, anna, clock, encoding):
    status, body = await post(telegram, "SENDMESSAGE", **{encoding: {"chat_id": anna.id, "text": "42"}})
    exchange = telegram.traffic[-1]
    assert (exchange.method, exchange.params) == ("sendMessage", {"chat_id": 7, "text": "42"})
    assert (status, exchange.status, exchange.response, exchange.at) == (200, 200, body, clock.now())


@pytest.mark.parametrize(
    ("method", "token", "status"), [("getMe", "1:wrong", 401), ("getMe", "wrong", 404), ("fly", None, 404)]
)
async def test_a_wrong_token_or_method_is_refused(telegram, method, token, status):
    answered, body = await post(telegram, method, token)
    assert (answered, body["error_code"], body["ok"]) == (status, status, False)


@pytest.mark.parametrize(
    "body",
    [
        "{",
        "[1]",
        '{"text": "a"}',
        '{"chat_id": 7, "text": "a", "reply_markup": 1}',
        '{"chat_id": 7, "text": "a", "reply_markup": {"inline_keyboard": [1]}}',
        '{"chat_id": 7, "text": "a", "reply_markup": {"keyboard": [[null]]}}',
    ],
)
async def test_a_malformed_call_is_a_bad_request(telegram, body):
    telegram.user(7, "Anna").send("/start")
    status, _ = await post(telegram, "sendMessage", data=body, headers={"Content-Type": "application/json"})
    assert status == 400


@pytest.mark.parametrize(
    ("method", "params", "result", "violation"),
    [
        ("fly", {}, None, "fly: no such method"),
        ("getFile", {}, None, "getFile.file_id: required but missing"),
        ("getMe", {"colour": 1}, None, "getMe.colour: unknown"),
        ("getUpdates", {"limit": True}, None, "getUpdates.limit: expected Integer, got True"),
        (
            "getMyCommands",
            {"scope": {"type": "chat"}},
            None,
            "getMyCommands.scope.chat_id: required but missing",
        ),
        ("getUpdates", {}, [{"update_id": "1"}], "getUpdates.result[].update_id: expected Integer, got '1'"),
    ],
)
def test_the_specification_check_names_what_is_wrong(clock, method, params, result, violation):
    response = {"ok": result is not None, "result": result}
    assert spec_violations([Exchange(method, params, clock.now(), 0, response=response)]) == [violation]
