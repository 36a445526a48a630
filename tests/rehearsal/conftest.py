import ssl
from datetime import UTC, datetime, timedelta

import pytest
from telegram import Bot
from telegram.request import HTTPXRequest

from rehearsal.telegram import LocalTelegram
from scheduling.clock import SteppedClock
from tests.bot_api_spec import also_check_spec

# Nothing here speaks TLS, and loading the certificates anew would be most of each test's time.
NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


@pytest.fixture
def fewer_redrawings(monkeypatch):
    """Most of a long match's cost is its boards. The evening of forty keeps the bot's real interval."""
    monkeypatch.setattr("handlers.app.timers.LOOK_AT_TABLES_EVERY", timedelta(minutes=5))


@pytest.fixture
def clock():
    return SteppedClock(datetime(2026, 3, 12, 16, 0, tzinfo=UTC))


@pytest.fixture
async def telegram(clock):
    async with LocalTelegram(clock) as telegram:
        telegram.limits_enforced = False
        yield telegram


@pytest.fixture
async def bot(telegram, monkeypatch):
    """The real python-telegram-bot, all of whose traffic must fit the specification."""
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    request = HTTPXRequest(httpx_kwargs={"verify": NO_CERTIFICATES, "trust_env": False})
    async with Bot(
        telegram.token,
        base_url=f"{telegram.url}/bot",
        base_file_url=f"{telegram.url}/file/bot",
        request=request,
        get_updates_request=request,
    ) as bot:
        yield bot
    also_check_spec(telegram.traffic)


@pytest.fixture
async def anna(telegram, bot):
    """Has started the bot, and left no update waiting."""
    anna = telegram.user(7, "Anna", language="lv")
    anna.send("/start")
    await bot.delete_webhook(drop_pending_updates=True)
    return anna
