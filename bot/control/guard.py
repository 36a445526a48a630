"""Lets in only the page itself. Other sites in the browser, and other users, can reach loopback too."""

from secrets import compare_digest

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

HOST = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # the address holds the secret
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def own_page_only(secret: str) -> Middleware:
    """Makes the guard. The secret begins each path, since a cookie would go to every port of this host."""

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not (_is_from_own_origin(request) and _holds(secret, request)):
            raise web.HTTPForbidden(text="This page opens only from its own link. Open start.py again.")
        return await handler(request)

    return guard


def _is_from_own_origin(request: web.Request) -> bool:
    _, port = request.get_extra_info("sockname", (HOST, 0))
    host, origin = request.headers.get(hdrs.HOST), request.headers.get(hdrs.ORIGIN)
    if host not in (f"{HOST}:{port}", f"localhost:{port}"):  # a foreign name may resolve to loopback
        return False
    # A browser names the origin of every request that could change something.
    return origin == f"http://{host}" or (origin is None and request.method == hdrs.METH_GET)


def _holds(secret: str, request: web.Request) -> bool:
    given = request.rel_url.raw_path.removeprefix("/").partition("/")[0]
    return compare_digest(given.encode(errors="replace"), secret.encode())
