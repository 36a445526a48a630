"""Refuses requests from other pages, since any page in the visitor's browser can write to loopback."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from yarl import URL

HOST = "127.0.0.1"


@web.middleware
async def own_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    _, port = request.get_extra_info("sockname", (HOST, 0))
    own = {str(URL.build(scheme="http", host=name, port=port)) for name in (HOST, "localhost")}
    addressed = f"http://{request.headers.get(hdrs.HOST)}"  # a foreign name may resolve to loopback
    # A browser names the origin of every request that could change something.
    origin = request.headers.get(hdrs.ORIGIN, addressed if request.method == hdrs.METH_GET else None)
    if addressed not in own or origin != addressed:
        raise web.HTTPForbidden(text="The rehearsal answers only its own page.")
    return await handler(request)
