"""Serves the demo's page on loopback, to that page alone."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from simcord import BackendError, SetupError
from simcord.backend.cdn import CDN_BASE

from bot.delivery.proxy.attachments import REQUEST_BYTES
from bot.demo import pages
from bot.demo.actions import ACTIONS, Fragment, NotPossible
from bot.demo.simulation import TICK_SECONDS, Simulation, simulate
from bot.demo.visit import Visit
from bot.text.catalogues import LANGUAGES
from bot.text.language import _, using_language
from bot.ui.prose import transcript
from rules.errors import Refusal

_HOST = "127.0.0.1"
MARKUP_STYLES = Path(transcript.__file__).parent / "templates" / "markup.css"
_PAGE_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# Anyone may attach a web page, so a file opens with no scripts and apart from the demo's own page.
_FILE_POLICY = "sandbox allow-popups; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


class DemoSite:
    """Answers the page's requests, and replaces the simulation when the visitor starts over."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._simulation: Simulation
        self._is_ready = asyncio.Event()

    async def run_simulations(self, when_first_ready: Callable[[], None]) -> None:
        for number in count():
            async with simulate(self._language) as self._simulation:
                self._is_ready.set()
                if number == 0:
                    when_first_ready()
                while self._is_ready.is_set():
                    await self._simulation.tick()
                    await asyncio.sleep(TICK_SECONDS)

    def application(self) -> web.Application:
        app = web.Application(
            middlewares=[_only_from_itself, self._when_ready], client_max_size=REQUEST_BYTES
        )
        app.add_routes(
            [
                web.get("/", self._page),
                web.get("/markup.css", _markup_styles),
                web.static("/static", Path(__file__).parent / "static"),
                web.get("/attachments/{path:.+}", self._file),
                web.post("/language", self._set_language),
                web.post("/start-over", self._start_over),
                web.post("/do/{action}", self._act),
            ]
        )
        return app

    @web.middleware
    async def _when_ready(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        await self._is_ready.wait()
        with using_language(self._language):
            return await handler(request)

    def _visit(self, request: web.Request) -> Visit:
        asked = request.query
        return Visit(self._simulation, asked.get("member", ""), asked.get("channel", ""))

    async def _page(self, request: web.Request) -> web.Response:
        """Sends the page, unless the browser says that it shows this version already."""
        if request.query.get("version") == self._simulation.version:
            return web.Response(status=204)
        html = pages.page(self._visit(request), is_arrival=not request.query)
        return web.Response(text=html, content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        if (data := self._simulation.backend.cdn.get(CDN_BASE + request.path)) is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(request.path)[0] or "text/plain"
        return web.Response(
            body=data,
            content_type=kind,
            charset="utf-8" if kind.startswith("text/") else None,
            headers={"Content-Security-Policy": _FILE_POLICY, "Cache-Control": "max-age=86400"},
        )

    async def _set_language(self, request: web.Request) -> web.Response:
        """Changes the language, and builds the server again if nobody has played in it yet."""
        if (language := (await request.post()).get("language")) not in LANGUAGES:
            raise web.HTTPBadRequest
        self._language = self._simulation.language = str(language)
        if self._simulation.is_untouched:
            return await self._start_over(request)
        return web.json_response({"go": self._visit(request).link()})

    async def _start_over(self, request: web.Request) -> web.Response:
        self._is_ready.clear()
        await self._is_ready.wait()
        return web.json_response({"go": "/"})

    async def _act(self, request: web.Request) -> web.Response:
        name, visit = request.match_info["action"], self._visit(request)
        if name not in ACTIONS:
            raise web.HTTPNotFound
        try:
            # A visit falls back on another channel, where nothing of this one's may be posted.
            if request.query.get("channel") != str(visit.channel.id):
                raise NotPossible(_("That channel is gone. Choose another."))
            answer = await ACTIONS[name](visit, await request.post())
        except NotPossible as refusal:
            return _problem(str(refusal))
        except web.HTTPRequestEntityTooLarge:
            return _problem(_("Files can come to {limit} MiB in all.", limit=REQUEST_BYTES >> 20))
        except (BackendError, SetupError) as error:
            return _problem(_("Discord would not take that: {cause}", cause=error))
        except TimeoutError:
            # The bot is still at work, and the page will show the result when it comes.
            answer = None
        if isinstance(answer, Fragment):
            return web.json_response({"html": pages.fragment(visit, answer)})
        return web.json_response({"go": answer})


def _problem(message: str) -> web.Response:
    return web.json_response({"problem": message})


async def _markup_styles(request: web.Request) -> web.FileResponse:
    return web.FileResponse(MARKUP_STYLES)


@web.middleware
async def _only_from_itself(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuses what another site has a browser send, even one whose name leads to this machine."""
    is_ours = (
        request.host.partition(":")[0] in (_HOST, "localhost")
        and request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        and (request.method == "GET" or request.headers.get("Origin") == f"http://{request.host}")
    )
    if not is_ours:
        raise web.HTTPForbidden(text="The demo takes requests only from its own page.")
    response = await handler(request)
    response.headers.setdefault("Content-Security-Policy", _PAGE_POLICY)
    response.headers.setdefault("Cache-Control", "no-cache")
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


@asynccontextmanager
async def listening(site: DemoSite, port: int) -> AsyncIterator[str]:
    """Yields the page's address. Port 0 stands for any free one."""
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, _HOST, port).start()
        except OSError as error:
            raise Refusal("port-busy", port=port, cause=error.strerror) from None
        yield f"http://{_HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
