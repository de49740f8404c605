"""Turns imported pictures into portraits, in the background and one at a time."""

import asyncio
import logging

import aiohttp
import discord
from discord.http import Route

from bot import workers
from bot.delivery.failures import FAILURES, is_outage
from bot.jobs.picture_client import NoPictureError, PictureClient
from bot.model.characters import PortraitDownload
from bot.play.characters import portraits
from bot.play.characters.imports import picture_hosts, portrait_downloads
from bot.play.engine import Engine
from bot.storage.database import Unavailable
from rules.errors import Refusal

log = logging.getLogger(__name__)

# Both waits are in seconds. The pause keeps a large roster from flooding a host that answers
# quickly.
PAUSE = 0.2
_AFTER_ERROR = 60


class PortraitDownloads:
    """Works through the downloads that wait in the database, so a stop loses none of them."""

    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        self._pictures: PictureClient | None = None
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._should_look = False
        engine.on_pictures_imported = self.wake

    def start(self, connector: aiohttp.BaseConnector) -> None:
        """Begins downloading. Until this is called, the job cannot reach the network."""
        self._pictures = PictureClient(connector)
        self.wake()

    async def stop(self) -> None:
        pictures, self._pictures = self._pictures, None
        if self._timer:
            self._timer.cancel()
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        if pictures:
            await pictures.close()

    def wake(self) -> None:
        self._should_look = True
        if self._pictures and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run(self._pictures), name="riposte-portraits")

    def _wake_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.wake)

    async def _run(self, pictures: PictureClient) -> None:
        try:
            while self._should_look:
                self._should_look = False
                await self._serve_all_due(pictures)
                if due := await self._engine.ask(portrait_downloads.next_due):
                    self._wake_in((due - self._engine.now()).total_seconds())
        except Exception as error:
            log.error("Could not download portraits", exc_info=not isinstance(error, Unavailable))
            self._wake_in(_AFTER_ERROR)

    async def _serve_all_due(self, pictures: PictureClient) -> None:
        last_user_id = 0
        while download := await self._engine.ask(portrait_downloads.next_in_turn, last_user_id):
            last_user_id = download.user_id
            await self._serve(pictures, download)
            await asyncio.sleep(PAUSE)

    async def _serve(self, pictures: PictureClient, download: PortraitDownload) -> None:
        """Makes one portrait, or else gives it up or puts it off.

        The log names the character and never the address, which may hold a person's id.
        """
        try:
            await self._make_portrait(pictures, download)
        except Unavailable:
            raise
        except (NoPictureError, Refusal) as cause:
            log.info("The picture of character %s stays a link: %s", download.character_id, cause)
            await self._engine.ask(portrait_downloads.give_up, download)
        except Exception as error:
            if not isinstance(error, FAILURES):
                log.exception("Could not make a portrait for character %s", download.character_id)
            await self._engine.ask(portrait_downloads.try_later, download)

    async def _make_portrait(self, pictures: PictureClient, download: PortraitDownload) -> None:
        if not await self._engine.ask(portrait_downloads.awaiting, download):
            raise NoPictureError("it is no longer wanted")
        picture = await pictures.download(await self._signed(download.address))
        image = await workers.PICTURES.run(portraits.make_portrait, picture)
        async with portrait_downloads.roster_lock(download.guild_id, download.user_id):
            await self._engine.ask(portrait_downloads.keep, download, image)

    async def _signed(self, address: str) -> str:
        """Returns the address with a fresh signature, if it is that of a Discord attachment.

        Discord serves an attachment only with one, and discord.py has no method that asks for it.
        """
        if not picture_hosts.is_discord_attachment(address):
            return address
        route = Route("POST", "/attachments/refresh-urls")
        try:
            answer = await self._client.http.request(route, json={"attachment_urls": [address]})
        except discord.HTTPException as error:
            if is_outage(error):
                raise
            raise NoPictureError(f"Discord answered {error.status}") from None
        return next((str(each["refreshed"]) for each in answer["refreshed_urls"]), address)
