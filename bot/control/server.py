"""The page's routes."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.control.guard import HEADERS, HOST, own_page_only
from bot.control.live import Live
from bot.control.session import Session
from bot.control.token import NotTaken
from storage.errors import StorageError
from tournament.settings import Language
from views import control
from views.control import Message
from views.language import LANGUAGES, Words, language_for, words_in
from views.web_assets import assets_of

FROM_REHEARSAL = "../token"  # where "Use it for real" leads
SHUTDOWN_TIMEOUT = 0.1
MAX_BODY = 50 * 2**20  # the rehearsal's phones send files


class ControlPage:
    def __init__(self, session: Session, rehearsal: web.Application | None) -> None:
        self._session, self._rehearsal = session, rehearsal
        self._secret = secrets.token_urlsafe(24)
        self._root = f"/{self._secret}/"
        self._language: Language | None = None  # until one is chosen, the browser's
        self._refusal: Message | None = None  # the answer to the last button, if it failed

    @asynccontextmanager
    async def serve(self) -> AsyncIterator[str]:
        """Yields the page's link, which holds its secret."""
        # An access log would hold the secret.
        runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=SHUTDOWN_TIMEOUT)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, 0).start()
            yield f"http://{HOST}:{runner.addresses[0][1]}{self._root}"
        finally:
            await runner.cleanup()

    def _application(self) -> web.Application:
        root = self._root
        application = web.Application(middlewares=[own_page_only(self._secret)], client_max_size=MAX_BODY)
        application.add_routes(
            [
                web.get(root, self._page),
                web.get(root + "static/{name}", _asset),
                web.get(root + "token", self._token_form),
                web.post(root + "token", self._take_token),
                web.post(root + "language", self._set_language),
                web.post(root + "check", self._check_again),
                web.post(root + "phones", self._share),
                web.post(root + "backup", self._back_up),
                web.post(root + "restart", self._restart),
                web.post(root + "stop", self._stop),
            ]
        )
        if self._rehearsal:
            self._rehearsal.middlewares.append(self._until_live)
            application.add_subapp(root + "rehearsal/", self._rehearsal)
        application.on_response_prepare.append(_add_headers)
        return application

    @property
    def _is_rehearsing(self) -> bool:
        return self._session.config.token is None

    @web.middleware
    async def _until_live(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._is_rehearsing:
            raise web.HTTPSeeOther(self._root)
        return await handler(request)

    async def _page(self, request: web.Request) -> web.Response:
        session, words = self._session, self._words(request)
        if self._is_rehearsing:
            raise web.HTTPSeeOther(self._root + "rehearsal/")
        if session.needs_token:
            raise web.HTTPSeeOther(self._root + "token")
        running = await session.live.status(words) if session.live else None
        return _html(control.render(words, running, session.failure, self._refusal, session.is_kept_awake))

    async def _token_form(self, request: web.Request, refusal: Message | None = None) -> web.Response:
        if self._is_rehearsing:
            occasion: control.Occasion = "first"
        else:
            occasion = "refused" if self._session.needs_token else "change"
        return _html(control.render_token_form(self._words(request), occasion, refusal))

    async def _take_token(self, request: web.Request) -> web.Response:
        try:
            await self._session.use_token(await _field(request, "token"))
        except NotTaken as refusal:
            return await self._token_form(request, refusal.message)
        raise self._back()

    async def _set_language(self, request: web.Request) -> web.Response:
        self._language = language_for(await _field(request, "language"))
        raise web.HTTPSeeOther(self._root + ("token" if await _field(request, "page") == "token" else ""))

    async def _check_again(self, _request: web.Request) -> web.Response:
        self._live().check_again()
        raise self._back()

    async def _share(self, request: web.Request) -> web.Response:
        host, sharing = await _field(request, "host"), self._live().sharing
        if not host:
            await sharing.close()
        elif host not in sharing.choices():
            raise self._back(Message("control-phones-moved"))
        else:
            try:
                await sharing.open(host)
            except OSError as error:
                raise self._back(Message("control-phones-failed", why=str(error.strerror))) from None
        raise self._back()

    async def _back_up(self, _request: web.Request) -> web.Response:
        try:
            name, content = await self._live().backup()
        except (StorageError, OSError) as error:
            raise self._back(Message("control-backup-failed", why=str(error))) from None
        self._refusal = None
        return web.Response(
            body=content, headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="{name}"'}
        )

    async def _restart(self, _request: web.Request) -> web.Response:
        if self._session.failure:
            self._session.restart()
        raise self._back()

    async def _stop(self, _request: web.Request) -> web.Response:
        self._session.stop.set()
        return web.Response(status=204)  # the browser stays on the page, which notices the silence

    def _live(self) -> Live:
        if self._session.live is None:
            raise self._back()
        return self._session.live

    def _back(self, refusal: Message | None = None) -> web.HTTPSeeOther:
        self._refusal = refusal
        return web.HTTPSeeOther(self._root)

    def _words(self, request: web.Request) -> Words:
        preferred = request.headers.get(hdrs.ACCEPT_LANGUAGE, "").partition(",")[0]
        return words_in(self._language or language_for(preferred) or LANGUAGES[0])


async def _field(request: web.Request, name: str) -> str:
    return str((await request.post()).get(name, ""))


def _html(page: str) -> web.Response:
    return web.Response(text=page, content_type="text/html")


async def _asset(request: web.Request) -> web.Response:
    asset = {**assets_of("views.foyer"), **assets_of("views.control")}.get(request.match_info["name"])
    if asset is None:
        raise web.HTTPNotFound
    return web.Response(body=asset.content, content_type=asset.media_type, charset="utf-8")


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
