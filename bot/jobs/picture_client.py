"""Downloads a picture from one of a few known hosts. Nothing else reads from outside Discord."""

import asyncio
from http import HTTPStatus

import aiohttp
from yarl import URL

from bot.play.characters import portraits
from bot.play.characters.imports import picture_hosts

# A whole download, with its redirects, must end within this time.
SECONDS = 20
MOST_REDIRECTS = 3

_HEADERS = {"User-Agent": "Riposte (Discord bot)", "Accept-Encoding": "identity"}
_REDIRECTS = (301, 302, 303, 307, 308)
_BUSY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class NoPictureError(Exception):
    """The address gives no picture that Riposte may take, and another try would not either."""


class PictureClient:
    def __init__(self, connector: aiohttp.BaseConnector) -> None:
        # This session is not discord.py's, so it has no token to send. It unpacks nothing, so
        # the bytes that are counted are the bytes that are held.
        self._session = aiohttp.ClientSession(
            connector=connector,
            headers=_HEADERS,
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
        )

    async def close(self) -> None:
        await self._session.close()

    async def download(self, address: str) -> bytes:
        """Returns the picture's bytes, or raises `NoPictureError` if it will never get them.

        It raises `aiohttp.ClientError` or `TimeoutError` if a later try may succeed.
        """
        async with asyncio.timeout(SECONDS):
            for _ in range(1 + MOST_REDIRECTS):
                if not picture_hosts.is_allowed(address):
                    raise NoPictureError("its host is not allowed")
                async with self._session.get(address, allow_redirects=False) as response:
                    if response.status not in _REDIRECTS:
                        return await _body(response)
                    address = _redirected_to(response)
        raise NoPictureError("it redirects too often")


def _redirected_to(response: aiohttp.ClientResponse) -> str:
    try:
        return str(response.url.join(URL(response.headers["Location"])))
    except (KeyError, ValueError):
        raise NoPictureError("it redirects to no address") from None


async def _body(response: aiohttp.ClientResponse) -> bytes:
    if response.status in _BUSY or response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        response.raise_for_status()
    if response.status != HTTPStatus.OK:
        raise NoPictureError(f"its host answered {response.status}")
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > portraits.MAX_BYTES:
            raise NoPictureError("it is too large")
    return bytes(body)
