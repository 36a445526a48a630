"""Connects to the Bot API."""

import os
import ssl
from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram import Bot
from telegram.error import BadRequest, NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.telegram_api.call_record import CallRecord
from bot.telegram_api.server_time import time_of_answer
from scheduling.clock import Clock, RealClock

TIMEOUT = 5.0
# Telegram sits out a short flood wait inside the call, and then sends even if we have hung up.
LONGEST_HOLD = 8.0
FILE_TIMEOUT = 60.0


class AiohttpRequest(BaseRequest):
    """python-telegram-bot's transport, on aiohttp.

    The default one spends several times the processor time on a call, and more as its pool grows; the
    sender keeps many chats in flight on the same event loop that must answer a result at once.
    """

    def __init__(self, api_url: str, clock: Clock | None = None, record: CallRecord | None = None) -> None:
        self._record = record or CallRecord()
        self._clock = clock or RealClock()
        address = urlsplit(api_url)
        is_direct = address.hostname in ("127.0.0.1", "localhost", "::1") or proxy_bypass(
            address.hostname or ""
        )
        self._proxy = None if is_direct else getproxies().get(address.scheme)
        self._is_secure = address.scheme == "https"
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        if self._session is None:
            connector = aiohttp.TCPConnector(limit=0, ssl=_tls() if self._is_secure else False)
            self._session = aiohttp.ClientSession(connector=connector, proxy=self._proxy)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session
        moves_a_file = method == "GET" or (request_data is not None and request_data.contains_files)
        usual = FILE_TIMEOUT if moves_a_file else TIMEOUT + LONGEST_HOLD
        seconds = read_timeout if isinstance(read_timeout, int | float) else usual
        limit, began = aiohttp.ClientTimeout(seconds, sock_connect=TIMEOUT), self._clock.monotonic()
        try:
            async with self._session.request(
                method, url, data=_form(request_data), timeout=limit
            ) as response:
                body = await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None  # its text would hold the token
        if response.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:  # the library would call it passing
            self._record.note(url.rpartition("/")[2], response.status, body)
            raise BadRequest(HTTPStatus.REQUEST_ENTITY_TOO_LARGE.phrase)
        # A captive portal or a proxy may answer anything, even 404, which says nothing of the token.
        if method == "POST" and (b'"result"' if response.ok else b'"description"') not in body:
            raise NetworkError(f"HTTP {response.status}, not from the Bot API")
        if method == "POST" and (moment := time_of_answer(url, response.headers.get("Date"), body)):
            self._clock.compare(moment, self._clock.monotonic() - began)
        self._record.note(url.rpartition("/")[2], response.status, body)
        return response.status, body


def connect(token: str, api_url: str, clock: Clock | None = None, record: CallRecord | None = None) -> Bot:
    """Makes the Bot API client, which gives each answer's date to `clock` and its outcome to `record`."""
    os.environ["PTB_TIMEDELTA"] = "1"  # the library's switch for its coming type of `retry_after`
    root, request = api_url.rstrip("/"), AiohttpRequest(api_url, clock, record)
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request=request, get_updates_request=request)


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # Python on macOS comes with no roots of its own
    return context


def _form(request_data: RequestData | None) -> aiohttp.FormData | None:
    if request_data is None:
        return None
    form = aiohttp.FormData(request_data.json_parameters, quote_fields=False)
    for name, (filename, content, mime_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=mime_type)
    return form
