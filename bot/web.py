"""The HTTP server: the foyer screen, its live updates and the health check. It changes nothing."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

from aiohttp import web
from yarl import URL

from views import foyer
from views.scene import Scene

# In seconds of real time, whatever the tournament's clock does.
RENDER_GAP = 0.4  # however many changes fall within it, they cost one render
LOOK_EVERY = 0.1
HEARTBEAT = 2.0  # a screen that misses three says that it is stale
AFTER_FAILURE = 5.0
WRITE_TIMEOUT = 20.0
SHUTDOWN_TIMEOUT = 0.1

MAX_SCREENS = 500  # each holds a file descriptor, and the bot must not run out of them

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
    def of(cls, scene: Scene) -> "_Frame":
        rendered = foyer.render(replace(scene, is_chat=False))
        data = b"".join(b"data: %s\n" % line for line in rendered.body.encode().splitlines())
        return cls(rendered.page.encode(), b"event: screen\n%s\n" % data)


class _Feed:
    """Renders only on demand, and lets every screen follow the newest frame at its own pace."""

    def __init__(self, scene: Callable[[], Scene]) -> None:
        self.changes = 0
        self._scene = scene
        self._frame: _Frame | None = None
        self._frame_shows: Hashable = None
        self._rests_until = 0.0
        self._refreshing: asyncio.Task[_Frame] | None = None
        self._news = asyncio.Event()
        self._turn = asyncio.Lock()

    async def latest(self) -> _Frame:
        """Returns a frame that shows every change made before this call."""
        if self._refreshing and not self._refreshing.done():
            await asyncio.wait([self._refreshing])  # it may have begun too early to be that frame
        if self._frame and self._frame_shows == self._state_of(self._scene()):
            return self._frame
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(self._refresh())
        return await asyncio.shield(self._refreshing)  # others may be waiting for it too

    async def follow(self) -> AsyncIterator[bytes]:
        """Yields the events for one screen. A slow screen skips frames, so nothing piles up for it."""
        sent = await self.latest()
        news, event = self._news, sent.event
        while True:
            async with self._turn:
                await asyncio.sleep(0)  # one write for each turn of the event loop, which the bot shares
            yield event
            await news.wait()
            assert self._frame
            news, event = self._news, _BEAT if self._frame == sent else self._frame.event
            sent = self._frame

    async def broadcast(self, is_watched: Callable[[], bool]) -> None:
        """Wakes the screens for each new frame, and for a heartbeat while all is well."""
        announced, beat_at = None, 0.0
        while True:
            await asyncio.sleep(LOOK_EVERY)
            if not is_watched():
                continue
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

    def stop(self) -> None:
        if self._refreshing:
            self._refreshing.cancel()

    async def _refresh(self) -> _Frame:
        await asyncio.sleep(self._rests_until - time.monotonic())
        scene = self._scene()
        state = self._state_of(scene)
        try:
            frame = await asyncio.to_thread(_Frame.of, scene)  # safe, because a scene is immutable
        finally:
            self._rests_until = time.monotonic() + RENDER_GAP
        self._frame, self._frame_shows = frame, state
        return frame

    def _state_of(self, scene: Scene) -> Hashable:
        """Returns all that a render depends on. The screen tells the time to the minute."""
        return self.changes, scene.now.replace(second=0, microsecond=0), scene.bot_username


class Web:
    def __init__(self, scene: Callable[[], Scene], trouble: Callable[[], str | None]) -> None:
        self._feed = _Feed(scene)
        self._trouble = trouble
        self._screens: set[asyncio.Transport] = set()

    def changed(self) -> None:
        """Notes that the tournament has changed. It is rendered later, and only if somebody watches."""
        self._feed.changes += 1

    @asynccontextmanager
    async def serve(self, host: str, port: int) -> AsyncIterator[str]:
        """Yields the base URL. Port 0 picks a free one."""
        runner = web.AppRunner(
            self._application(), access_log=None, handler_cancellation=True, shutdown_timeout=SHUTDOWN_TIMEOUT
        )
        await runner.setup()
        broadcast = asyncio.create_task(self._feed.broadcast(lambda: bool(self._screens)))
        try:
            await web.TCPSite(runner, host, port).start()
            yield str(URL.build(scheme="http", host=_reachable(host), port=runner.addresses[0][1]))
        finally:
            broadcast.cancel()
            for screen in self._screens:
                screen.abort()
            await runner.cleanup()
            self._feed.stop()
            await asyncio.wait([broadcast])

    def _application(self) -> web.Application:
        application = web.Application()
        application.router.add_get("/", self._page)
        application.router.add_get("/events", self._events, allow_head=False)
        application.router.add_get("/healthz", self._health)
        application.router.add_get("/static/{name}", _asset)
        application.on_response_prepare.append(_add_headers)
        return application

    async def _page(self, _request: web.Request) -> web.Response:
        frame = await self._feed.latest()
        return web.Response(body=frame.page, content_type="text/html", charset="utf-8")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        screen = request.transport
        if screen is None or len(self._screens) >= MAX_SCREENS:
            raise web.HTTPServiceUnavailable
        response = web.StreamResponse(headers=_STREAM_HEADERS)
        self._screens.add(screen)
        try:
            with suppress(ConnectionError, TimeoutError):
                await response.prepare(request)
                async for event in self._feed.follow():
                    async with asyncio.timeout(WRITE_TIMEOUT):
                        await response.write(event)
        finally:
            self._screens.discard(screen)
            screen.abort()  # a plain close would wait for a stuck screen to read
        return response

    async def _health(self, _request: web.Request) -> web.Response:
        trouble = self._trouble()
        return web.Response(text="ok") if trouble is None else web.Response(status=503, text=trouble)


async def _asset(request: web.Request) -> web.Response:
    asset = foyer.assets().get(request.match_info["name"])
    if asset is None:
        raise web.HTTPNotFound
    return web.Response(body=asset.content, content_type=asset.media_type, charset="utf-8")


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _reachable(host: str) -> str:
    """Turns "every interface", which a browser cannot open, into the loopback address."""
    return {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
