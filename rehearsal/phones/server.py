"""The page, its stream of updates, and the requests that it makes."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Literal, TypeVar
from urllib.parse import quote

from aiohttp import hdrs, web
from pydantic import BaseModel, Field, ValidationError

from rehearsal.phones.director import Director
from rehearsal.phones.display import display
from rehearsal.phones.origin import HOST, own_origin_only
from rehearsal.phones.phone import Phone, Seat, seat_that_opens
from rehearsal.telegram import ChatMessage
from rehearsal.telegram.files import MAX_UPLOAD
from rehearsal.telegram.keyboards import MAX_DATA_BYTES

USUAL_PORT = 8642
FRAME_GAP = 0.05  # real seconds; however many changes fall within it, they cost one frame
SHUTDOWN_TIMEOUT = 0.1

_STATIC = Path(__file__).with_name("static")
# Not left to `mimetypes`, which on Windows may call a script plain text.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # the next rehearsal has other files at the same addresses
}
_SEAT = f"{{seat:{'|'.join(Seat)}}}"

_Body = TypeVar("_Body", bound=BaseModel)


class _Text(BaseModel):
    text: str = Field(max_length=4096, pattern=r"\S")


class _Tap(BaseModel):
    message: int
    data: str = Field(min_length=1, max_length=MAX_DATA_BYTES)


class _Link(BaseModel):
    url: str


class _Language(BaseModel):
    language: Literal["en", "lv"]


class Server:
    def __init__(self, director: Director, foyer_url: str | None, real_url: str | None = None) -> None:
        """Takes the addresses of the page's two ways out: the foyer screen, and "Use it for real"."""
        self._director = director
        self._links = {"foyerUrl": foyer_url, "realUrl": real_url}
        self._pages: set[asyncio.Event] = set()  # one for each open page, set when it is behind
        self._assets = {path.name: path for path in _STATIC.iterdir() if path.suffix in _MEDIA_TYPES}
        self._controls = {
            "step": director.take_step,
            "match": director.play_one_match,
            "wait": director.wait,
            "play": director.play_on,
            "stop": director.stop,
        }
        director.on_change.append(self._changed)

    @asynccontextmanager
    async def serve(self, port: int | None = None) -> AsyncIterator[str]:
        """Yields the page's address. Without a port, takes the usual one if it is free, or else any."""
        runner = web.AppRunner(self.application(), access_log=None, shutdown_timeout=SHUTDOWN_TIMEOUT)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, HOST, USUAL_PORT if port is None else port).start()
            except OSError:
                if port is not None:
                    raise
                await web.TCPSite(runner, HOST, 0).start()
            yield f"http://{HOST}:{runner.addresses[0][1]}/"
        finally:
            await runner.cleanup()

    def application(self) -> web.Application:
        application = web.Application(middlewares=[own_origin_only], client_max_size=MAX_UPLOAD)
        application.add_routes(
            [
                web.get("/", self._asset),
                web.get("/static/{name}", self._asset),
                web.get("/events", self._events, allow_head=False),
                web.get(rf"/files/{_SEAT}/{{message:\d{{1,9}}}}", self._download),
                web.post(f"/phones/{_SEAT}/text", self._send_text),
                web.post(f"/phones/{_SEAT}/file", self._send_file),
                web.post(f"/phones/{_SEAT}/tap", self._tap),
                web.post(f"/phones/{_SEAT}/link", self._open_link),
                web.post(f"/controls/{{name:{'|'.join(self._controls)}}}", self._control),
                web.post("/language", self._set_language),
            ]
        )
        application.on_response_prepare.append(_add_headers)
        return application

    def _changed(self) -> None:
        for is_behind in self._pages:
            is_behind.set()

    async def _asset(self, request: web.Request) -> web.FileResponse:
        path = self._assets.get(request.match_info.get("name", "index.html"))
        if path is None:
            raise web.HTTPNotFound
        return web.FileResponse(
            path, headers={hdrs.CONTENT_TYPE: f"{_MEDIA_TYPES[path.suffix]}; charset=utf-8"}
        )

    async def _events(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: "text/event-stream"})
        is_behind = asyncio.Event()
        self._pages.add(is_behind)
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                while True:
                    is_behind.clear()
                    frame = json.dumps(display(self._director) | self._links)
                    await response.write(f"data: {frame}\n\n".encode())
                    await asyncio.sleep(FRAME_GAP)
                    await is_behind.wait()
        finally:
            self._pages.discard(is_behind)
        return response

    async def _download(self, request: web.Request) -> web.Response:
        file = _message(self._phone(request), int(request.match_info["message"])).file
        if file is None:
            raise web.HTTPNotFound
        if file.is_photo:
            return web.Response(body=file.content, content_type="image/png")
        disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        return web.Response(body=file.content, headers={hdrs.CONTENT_DISPOSITION: disposition})

    async def _send_text(self, request: web.Request) -> web.Response:
        phone, body = self._phone(request), await _read(request, _Text)
        async with self._director.turn():
            phone.user.send(body.text, phone.chat)
        return web.json_response({})

    async def _send_file(self, request: web.Request) -> web.Response:
        phone, name, content = self._phone(request), request.query.get("name"), await request.read()
        if not (phone.is_private and name and content):
            raise web.HTTPBadRequest(text="A file needs a name, some content and a private chat.")
        async with self._director.turn():
            phone.user.send_document(name, content)
        return web.json_response({})

    async def _tap(self, request: web.Request) -> web.Response:
        phone, body = self._phone(request), await _read(request, _Tap)
        async with self._director.turn():
            press = phone.user.press_data(body.data, _message(phone, body.message))
        return web.json_response({"answer": press.answer, "isAlert": press.alert})

    async def _open_link(self, request: web.Request) -> web.Response:
        body = await _read(request, _Link)
        async with self._director.turn():
            try:
                seat = seat_that_opens(body.url, Seat(request.match_info["seat"]))
                self._director.phones[seat].user.open_link(body.url)
            except ValueError as error:
                raise web.HTTPBadRequest(text=str(error)) from None
        return web.json_response({"openedOn": seat})

    async def _control(self, request: web.Request) -> web.Response:
        await self._controls[request.match_info["name"]]()
        return web.json_response({})

    async def _set_language(self, request: web.Request) -> web.Response:
        await self._director.set_language((await _read(request, _Language)).language)
        return web.json_response({})

    def _phone(self, request: web.Request) -> Phone:
        return self._director.phones[Seat(request.match_info["seat"])]


def _message(phone: Phone, message_id: int) -> ChatMessage:
    message = phone.chat.find(message_id)
    if message is None:
        raise web.HTTPNotFound(text="That message is gone.")
    return message


async def _read(request: web.Request, shape: type[_Body]) -> _Body:
    try:
        return shape.model_validate_json(await request.read())
    except ValidationError as error:
        raise web.HTTPBadRequest(text=error.errors()[0]["msg"]) from None


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
