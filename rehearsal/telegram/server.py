"""The HTTP side: the token, the faults and the record of traffic."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from email.utils import format_datetime

from aiohttp import web

from rehearsal.telegram import api
from rehearsal.telegram.faults import Fault, Faults
from rehearsal.telegram.files import MAX_UPLOAD, MEGABYTE
from rehearsal.telegram.params import Params, read_params
from rehearsal.telegram.wire import ApiError, Json
from rehearsal.telegram.world import World

HOST = "127.0.0.1"
NO_ANSWER = 0
DOWNLOAD = "download"  # what `fail_next` calls the fetching of a file, which is no API method

_TOKEN = re.compile(r"\d+:[\w-]+")
_GARBAGE = b"<html><body>Sign in to use this network</body></html>"


@dataclass
class Exchange:
    """One API call, recorded when it ends."""

    method: str
    params: Json  # an uploaded file reads "attach://NAME"
    at: datetime  # its arrival, on the injected clock
    arrived: float  # this and `answered` are time.monotonic()
    answered: float = 0.0
    status: int = NO_ANSWER  # stays so if either side hung up first
    response: Json = field(default_factory=dict)  # empty unless JSON went out


@dataclass(frozen=True)
class _Answer:
    status: int
    body: Json | bytes


class Server:
    def __init__(self, world: World, token: str, faults: Faults, traffic: list[Exchange]) -> None:
        self._world = world
        self._token = token
        self._faults = faults
        self._traffic = traffic
        app = web.Application(client_max_size=MAX_UPLOAD + MEGABYTE)
        app.on_response_prepare.append(self._date)
        app.router.add_route("*", "/bot{token}/{method}", self._call)
        app.router.add_get("/file/bot{token}/{path:.+}", self._download)
        # Cancellation is how a handler learns that its client hung up. An access log would hold the token.
        self._runner = web.AppRunner(app, handler_cancellation=True, access_log=None, shutdown_timeout=0.1)

    async def start(self) -> str:
        """Listens on a free port, and returns the URL."""
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        return f"http://{HOST}:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        # Hang up first, or the shutdown would wait for parked polls and slow answers.
        for connection in self._runner.server.connections if self._runner.server else ():
            connection.force_close()
        await self._runner.cleanup()

    async def _date(self, _request: web.Request, response: web.StreamResponse) -> None:
        error = self._faults.date_errors.pop(0) if self._faults.date_errors else timedelta()
        response.headers["Date"] = format_datetime(self._world.clock.now() + error, usegmt=True)

    async def _call(self, request: web.Request) -> web.Response:
        method = api.canonical(request.match_info["method"])
        exchange = Exchange(method, {}, self._world.clock.now(), time.monotonic())
        try:
            answer = await self._answer_call(request, exchange)
            exchange.status = answer.status
            exchange.response = answer.body if isinstance(answer.body, dict) else {}
            return _respond(request, answer)
        finally:
            exchange.answered = time.monotonic()
            self._traffic.append(exchange)

    async def _answer_call(self, request: web.Request, exchange: Exchange) -> _Answer:
        try:
            params = await read_params(request)
        except ApiError as error:
            return _refusal(error)
        exchange.params = params.values

        async def carry_out() -> Json:
            self._authorise(request)
            return {"ok": True, "result": await api.call(self._world, exchange.method, params)}

        return await self._through_faults(exchange.method, params, carry_out)

    async def _download(self, request: web.Request) -> web.Response:
        async def carry_out() -> bytes:
            self._authorise(request)
            return self._world.files.download(request.match_info["path"])

        return _respond(request, await self._through_faults(DOWNLOAD, Params(), carry_out))

    async def _through_faults(
        self, method: str, params: Params, carry_out: Callable[[], Awaitable[Json | bytes]]
    ) -> _Answer:
        chat_id = params.integer("chat_id")
        match self._faults.draw(method, chat_id):
            case None:
                answer = await _attempt(carry_out)
            case Fault(refusal=ApiError() as error):
                answer = _refusal(error)
            case Fault(held_for=seconds) if seconds:
                answer = await asyncio.shield(_attempt_after(seconds, carry_out))
            case Fault.GARBAGE:
                answer = _Answer(200, _GARBAGE)
            case Fault.DROP_AFTER:
                await _attempt(carry_out)
                answer = _Answer(NO_ANSWER, b"")
            case Fault.HANG:
                answer = await asyncio.Future()
            case _:
                answer = _Answer(NO_ANSWER, b"")
        if delay := self._faults.delay(method, chat_id):
            await asyncio.sleep(delay)
        return answer

    def _authorise(self, request: web.Request) -> None:
        token = request.match_info["token"]
        if token != self._token:
            raise ApiError(401, "Unauthorized") if _TOKEN.fullmatch(token) else ApiError(404, "Not Found")


async def _attempt(carry_out: Callable[[], Awaitable[Json | bytes]]) -> _Answer:
    try:
        return _Answer(200, await carry_out())
    except ApiError as error:
        return _refusal(error)


async def _attempt_after(seconds: float, carry_out: Callable[[], Awaitable[Json | bytes]]) -> _Answer:
    await asyncio.sleep(seconds)
    return await _attempt(carry_out)


def _refusal(error: ApiError) -> _Answer:
    return _Answer(error.code, error.to_json())


def _respond(request: web.Request, answer: _Answer) -> web.Response:
    if answer.status == NO_ANSWER:
        request.protocol.force_close()
        return web.Response()  # aiohttp wants one, though it can no longer be written
    if isinstance(answer.body, bytes):
        return web.Response(status=answer.status, body=answer.body)
    return web.json_response(answer.body, status=answer.status)
