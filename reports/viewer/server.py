"""Serves the site on the loopback address, below a random token."""

import asyncio
import errno
import logging
import secrets
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from clinsuite.catalog.errors import InputError
from clinsuite.reports.render.html import Html
from clinsuite.reports.viewer.guards import HOST, add_headers, guard
from clinsuite.reports.viewer.pages import Pages
from clinsuite.reports.viewer.source import Source
from clinsuite.reports.viewer.viewer import Part, Viewer, html_response
from clinsuite.reports.wording import Words

ASSETS = Path(__file__).parent / "assets"
MAX_PORT = 65_535
FOLLOW_SECONDS = 1
_TYPES = {".css": "text/css", ".js": "text/javascript"}


class View:
    """Serves the pages in the background until it is closed."""

    url: str
    """The overview's address, with the token."""

    def __init__(
        self, load: Callable[[], Source], words: Words, port: int, parts: Sequence[Part] = ()
    ) -> None:
        with ExitStack() as stack:
            listener = stack.enter_context(_listen(port, words))
            viewer = Viewer(load, words, parts)
            stack.callback(viewer.close)
            port, token = listener.getsockname()[1], secrets.token_hex(16)
            self.url = f"http://{HOST}:{port}/{token}/"
            self._closing: Future[None] = Future()
            serving = _serve(_application(viewer, parts, token, port), listener, self._closing)
            self._thread = Thread(target=asyncio.run, args=(serving,), name="viewer", daemon=True)
            self._thread.start()
            self._opened = stack.pop_all()

    def wait(self) -> None:
        """Block until the view is closed, or Ctrl-C raises KeyboardInterrupt."""
        self._closing.result()

    def close(self) -> None:
        if not self._closing.done():
            self._closing.set_result(None)
            self._thread.join()
            self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _listen(port: int, words: Words) -> socket.socket:
    if not 0 <= port <= MAX_PORT:
        raise InputError(words("viewer.no_port", port=str(port)))
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        key = "viewer.port_in_use" if error.errno == errno.EADDRINUSE else "viewer.port_refused"
        raise InputError(words(key, port=str(port))) from None


async def _serve(app: web.Application, listener: socket.socket, closing: Future[None]) -> None:
    # aiohttp's own logs would quote requests, and with them the token.
    silent = logging.Logger("aiohttp", logging.CRITICAL + 1)
    runner = web.AppRunner(app, access_log=None, logger=silent, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        with suppress(asyncio.CancelledError):
            await asyncio.wrap_future(closing)
    finally:
        await runner.cleanup()


async def _follow(viewer: Viewer) -> None:
    """Catch up in small steps, so that no request finds an hour's results unread."""
    while True:
        await asyncio.sleep(FOLLOW_SECONDS)
        with suppress(InputError):  # The next page says what is wrong.
            await viewer.follow(lambda _: None)


def _application(viewer: Viewer, parts: Sequence[Part], token: str, port: int) -> web.Application:
    words, pages = viewer.words, Pages(viewer.frame)
    assets = {f"assets/{file.name}": file.read_text("utf-8") for file in ASSETS.iterdir()}
    assets |= Html(words).shared_files()

    async def asset(request: web.Request) -> web.Response:
        if (name := f"assets/{request.match_info['name']}") not in assets:
            raise web.HTTPNotFound
        return web.Response(text=assets[name], content_type=_TYPES[Path(name).suffix])

    async def page(request: web.Request) -> web.Response:
        shown = await viewer.follow(partial(pages.shown, request.match_info["name"], request.query))
        response = html_response(shown.html, shown.status)
        response.etag = shown.digest
        return response

    async def following(_: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(_follow(viewer))
        yield
        task.cancel()

    async def to_root(_: web.Request) -> web.Response:
        raise web.HTTPFound(f"/{token}/")

    @web.middleware
    async def explained(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except InputError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        except web.HTTPException:
            raise
        except Exception:
            logging.getLogger("clinsuite").exception("%s", words("viewer.failed"))
            raise web.HTTPInternalServerError(text=words("viewer.failed")) from None

    app = web.Application(middlewares=[guard(token, port, words("viewer.refused")), explained])
    app.on_response_prepare.append(add_headers)
    app.router.add_get(f"/{token}", to_root)
    routes = [web.get("/assets/{name}", asset), *(r for part in parts for r in part.routes(viewer))]
    routes.append(web.get("/{name:.*}", page))
    app.cleanup_ctx.append(following)
    app.add_routes(web.route(r.method, f"/{token}{r.path}", r.handler) for r in routes)
    return app
