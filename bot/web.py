"""The HTTP server: the foyer screen, players' pages and the health check. It changes nothing."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

from aiohttp import web
from yarl import URL

from tournament.entry import Player
from views import foyer
from views.scene import Scene
from views.web_assets import assets_of

# In seconds of real time, whatever the tournament's clock does.
RENDER_GAP = 0.4  # however many changes fall within it, they cost one render
LOOK_EVERY = 0.1
HEARTBEAT = 2.0  # a screen that misses three says that it is stale
AFTER_FAILURE = 5.0
WRITE_TIMEOUT = 20.0
SHUTDOWN_TIMEOUT = 0.1

MAX_SCREENS = 500  # each holds a file descriptor, and the bot must not run out of them

_PLAYER = "/players/{number:[0-9]{1,9}}"
_BEAT = b"event: beat\ndata:\n\n"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_STREAM_HEADERS = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}  # or nginx holds it back

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Frame:
    """One render, encoded once for every screen."""

    page: bytes
    event: bytes

    @classmethod
    def of(cls, rendered: foyer.Rendered) -> "_Frame":
        data = b"".join(b"data: %s\n" % line for line in rendered.body.encode().splitlines())
        return cls(rendered.page.encode(), b"event: screen\n%s\n" % data)


@dataclass(slots=True)
class _Source:
    """What the feeds of all pages share. They write in turn, since the bot runs in the same process."""

    scene: Callable[[], Scene]
    changes: int = 0
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)


class _Feed:
    """Renders one page only on demand, and lets every screen follow the newest frame at its own pace."""

    def __init__(
        self, source: _Source, render: Callable[[Scene], foyer.Rendered], turn: asyncio.Lock
    ) -> None:
        """Feeds that are given the same `turn` render one at a time."""
        self._source, self._render, self._turn = source, render, turn
        self._watchers = 0
        self._broadcasting: asyncio.Task[None]
        self._frame: _Frame | None = None
        self._frame_shows: Hashable = None
        self._rests_until = 0.0
        self._refreshing: asyncio.Task[_Frame] | None = None
        self._news = asyncio.Event()

    async def latest(self) -> _Frame:
        """Returns a frame that shows every change made before this call."""
        if self._refreshing and not self._refreshing.done():
            await asyncio.wait([self._refreshing])  # it may have begun too early to be that frame
        if self._frame and self._frame_shows == self._state_of(self._source.scene()):
            return self._frame
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(self._refresh())
        return await asyncio.shield(self._refreshing)  # others may be waiting for it too

    async def follow(self) -> AsyncIterator[bytes]:
        """Yields the events for one screen. A slow screen skips frames, so nothing piles up for it."""
        sent = await self.latest()
        news, event = self._news, sent.event
        while True:
            async with self._source.writing:
                await asyncio.sleep(0)  # one write for each turn of the event loop, which the bot shares
            yield event
            await news.wait()
            assert self._frame
            news, event = self._news, _BEAT if self._frame == sent else self._frame.event
            sent = self._frame

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Keeps the frames coming for as long as any screen is inside this block."""
        if not self._watchers:
            self._broadcasting = asyncio.create_task(self._broadcast())
        self._watchers += 1
        try:
            yield
        finally:
            self._watchers -= 1
            if not self._watchers:
                self._broadcasting.cancel()

    async def _broadcast(self) -> None:
        """Wakes the screens for each new frame, and for a heartbeat while all is well."""
        announced, beat_at = None, 0.0
        while True:
            await asyncio.sleep(LOOK_EVERY)
            try:
                frame = await self.latest()
            except Exception:
                log.exception("The foyer screen could not be rendered")
                await asyncio.sleep(AFTER_FAILURE)
                continue
            if frame != announced or time.monotonic() >= beat_at:
                announced, beat_at = frame, time.monotonic() + HEARTBEAT
                self._news.set()
                self._news = asyncio.Event()

    async def _refresh(self) -> _Frame:
        await asyncio.sleep(self._rests_until - time.monotonic())
        async with self._turn:
            scene = self._source.scene()
            state = self._state_of(scene)
            try:
                # Safe in a thread, because a scene is immutable.
                frame = await asyncio.to_thread(lambda: _Frame.of(self._render(scene)))
            finally:
                self._rests_until = time.monotonic() + RENDER_GAP
        self._frame, self._frame_shows = frame, state
        return frame

    def _state_of(self, scene: Scene) -> Hashable:
        """Returns all that a render depends on. The screen tells the time to the minute."""
        return self._source.changes, scene.now.replace(second=0, microsecond=0), scene.bot_username


class Web:
    def __init__(self, scene: Callable[[], Scene], trouble: Callable[[], str | None]) -> None:
        self._source = _Source(lambda: replace(scene(), is_chat=False))
        self._address: str | None = None
        self._phones_turn = asyncio.Lock()  # the projector never waits behind a hall of phones
        self._screen = _Feed(self._source, lambda scene: foyer.render(scene, self._address), asyncio.Lock())
        self._player_list = _Feed(self._source, foyer.render_player_list, self._phones_turn)
        self._players: dict[Player, _Feed] = {}
        self._trouble = trouble
        self._screens: dict[asyncio.Transport, web.Application] = {}

    def changed(self) -> None:
        """Notes that the tournament has changed. It is rendered later, and only if somebody watches."""
        self._source.changes += 1

    def invite_phones(self, address: str | None) -> None:
        """Has the screen show a QR code of the address at which phones can reach it."""
        if address != self._address:
            self._address = address
            self.changed()

    @asynccontextmanager
    async def serve(self, host: str, port: int) -> AsyncIterator[str]:
        """Yields the base URL. Port 0 picks a free one. Several addresses may be served at once."""
        runner = web.AppRunner(
            self._application(), access_log=None, handler_cancellation=True, shutdown_timeout=SHUTDOWN_TIMEOUT
        )
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
            yield str(URL.build(scheme="http", host=_reachable(host), port=runner.addresses[0][1]))
        finally:
            for screen, application in self._screens.items():
                if application is runner.app:
                    screen.abort()
            await runner.cleanup()

    def _application(self) -> web.Application:
        application = web.Application()
        application.router.add_get("/", self._page)
        application.router.add_get("/events", self._events, allow_head=False)
        application.router.add_get("/players", self._list_players)
        application.router.add_get(_PLAYER, self._page)
        application.router.add_get(f"{_PLAYER}/events", self._events, allow_head=False)
        application.router.add_get("/healthz", self._health)
        application.router.add_get("/static/{name}", _asset)
        application.on_response_prepare.append(_add_headers)
        return application

    def _feed_for(self, request: web.Request) -> _Feed:
        if "number" not in request.match_info:
            return self._screen
        scene, player = self._source.scene(), Player(int(request.match_info["number"]))
        if player not in foyer.listed_entries(scene):
            raise web.HTTPNotFound(text=foyer.render_player(scene, player).page, content_type="text/html")
        if player not in self._players:
            render = partial(foyer.render_player, player=player)
            self._players[player] = _Feed(self._source, render, self._phones_turn)
        return self._players[player]

    async def _page(self, request: web.Request) -> web.Response:
        return _html(await self._feed_for(request).latest())

    async def _list_players(self, _request: web.Request) -> web.Response:
        return _html(await self._player_list.latest())

    async def _events(self, request: web.Request) -> web.StreamResponse:
        feed, screen = self._feed_for(request), request.transport
        if screen is None or len(self._screens) >= MAX_SCREENS:
            raise web.HTTPServiceUnavailable
        response = web.StreamResponse(headers=_STREAM_HEADERS)
        self._screens[screen] = request.app
        try:
            with feed.watched(), suppress(ConnectionError, TimeoutError):
                await response.prepare(request)
                async for event in feed.follow():
                    async with asyncio.timeout(WRITE_TIMEOUT):
                        await response.write(event)
        finally:
            del self._screens[screen]
            screen.abort()  # a plain close would wait for a stuck screen to read
        return response

    async def _health(self, _request: web.Request) -> web.Response:
        trouble = self._trouble()
        return web.Response(text="ok") if trouble is None else web.Response(status=503, text=trouble)


def _html(frame: _Frame) -> web.Response:
    return web.Response(body=frame.page, content_type="text/html", charset="utf-8")


async def _asset(request: web.Request) -> web.Response:
    asset = assets_of("views.foyer").get(request.match_info["name"])
    if asset is None:
        raise web.HTTPNotFound
    return web.Response(body=asset.content, content_type=asset.media_type, charset="utf-8")


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _reachable(host: str) -> str:
    """Turns "every interface", which a browser cannot open, into the loopback address."""
    return {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
