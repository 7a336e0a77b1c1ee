"""Lets only the reader who has the address reach the site."""

import hmac

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

HOST = "127.0.0.1"
HEADERS = {
    # Plots and tables carry their own styles. Scripts come from the site's files alone.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def guard(token: str, port: int, refusal: str) -> Middleware:
    """Return a middleware that refuses a wrong token, another host and another origin's writes."""
    # A browser leaves out the default port.
    hosts = {f"{HOST}:{port}", *([HOST] if port == 80 else [])}

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        given = request.rel_url.raw_path.removeprefix("/").partition("/")[0]
        if (
            request.headers.get(hdrs.HOST) not in hosts
            or not hmac.compare_digest(ascii(given), ascii(token))
            or not (request.method in (hdrs.METH_GET, hdrs.METH_HEAD) or _is_own(request))
        ):
            raise web.HTTPForbidden(text=refusal)
        return await handler(request)

    return guarded


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _is_own(request: web.Request) -> bool:
    """Tell whether the request comes from one of the site's pages, or from no page at all."""
    origin, site = request.headers.get(hdrs.ORIGIN), request.headers.get("Sec-Fetch-Site")
    if site not in (None, "same-origin"):
        return False
    # Under `no-referrer`, a browser gives the origin of the site's own forms as `null`.
    return origin in (None, f"http://{request.host}") or (origin == "null" and site is not None)
