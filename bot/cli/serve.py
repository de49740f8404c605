"""`riposte run`, which logs in, runs the bot until it is stopped, and explains a failed start."""

import asyncio
import gc
import logging
import math
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress

import aiohttp
import click
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import Riposte, create_bot
from bot.cli import logs, portal
from bot.delivery.failures import FAILURES
from bot.delivery.permissions import invite_link
from bot.settings import Settings
from bot.text import refusals
from rules.errors import Refusal

log = logging.getLogger(__name__)

_LOGIN_SECONDS = 60
# This many of the day's sessions are left for shards that must start a new one while they run.
_SPARE_SESSIONS = 10


def serve(settings: Settings, token: str) -> None:
    logs.configure(settings.log_level, token)
    point_at(settings)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(settings, token))


def point_at(settings: Settings) -> None:
    """Points discord.py at the API and gateway addresses in the settings, if there are any.

    discord.py keeps both addresses in class attributes.
    """
    if settings.discord_api_url:
        base = str(settings.discord_api_url).rstrip("/")
        Route.BASE = base if yarl.URL(base).path != "/" else f"{base}/api/v10"
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.discord_gateway_url))


def stop_on_sigterm() -> None:
    """Has SIGTERM cancel the current task, but only once, so that it can finish its work."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task

    def stop() -> None:
        # A service manager signals both this process and uv, which passes its own signal on.
        loop.add_signal_handler(signal.SIGTERM, lambda: None)
        task.cancel()

    with suppress(NotImplementedError):  # Windows has no such signal.
        loop.add_signal_handler(signal.SIGTERM, stop)


async def _serve(settings: Settings, token: str) -> None:
    stop_on_sigterm()
    bot, typing = create_bot(settings), settings.message_content
    try:
        await _run(bot, token, invite_for_typing=typing)
    except discord.PrivilegedIntentsRequired:
        # Exiting would have Docker start the bot again and again, with nobody served meanwhile.
        log.error(refusals.message(Refusal("intent-refused", application=str(bot.application_id))))
        bot = create_bot(settings.model_copy(update={"message_content": False}))
        await _run(bot, token, invite_for_typing=typing)


async def _run(bot: Riposte, token: str, *, invite_for_typing: bool) -> None:
    async with bot:
        await bot.database.open(lease=True)
        await _until_one_ends(_connect(bot, token, invite_for_typing), bot.database.keep_lease())


async def _until_one_ends(*jobs: Coroutine[None, None, None]) -> None:
    """Raises what the first job to end raised, which a TaskGroup would wrap in a group."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _connect(bot: Riposte, token: str, invite_for_typing: bool) -> None:
    await _log_in(bot, token)
    assert bot.application
    if bot.intents.message_content and not portal.grants_message_content(bot.application):
        raise discord.PrivilegedIntentsRequired(None)
    # All that is loaded by now lives for good, so the collector need never walk it again.
    gc.collect()
    gc.freeze()
    # aiosqlite's thread and the loop hand over several times for each statement and row, and each
    # time a busy worker would keep the interpreter for the default 5 ms. The interval stays short
    # between workers' jobs too, since bystanders otherwise wait far longer during a long request.
    sys.setswitchinterval(0.00005)
    link = invite_link(bot.application.id, typing=invite_for_typing)
    click.echo(f"Database: {bot.database.location}")
    click.echo(f"Invite {bot.user} to a server: {link}")
    try:
        await bot.connect()
    except AttributeError:
        # discord.py raises this when its very first connection to the gateway fails.
        if bot.ws:
            raise
        host = DiscordWebSocket.DEFAULT_GATEWAY.host
        raise Refusal(
            "discord-unreachable", host=host, cause="its gateway did not answer"
        ) from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise Refusal("token-rejected") from None
        raise Refusal("discord-refused", cause=str(error)) from None


async def _log_in(bot: Riposte, token: str) -> None:
    try:
        async with asyncio.timeout(_LOGIN_SECONDS):
            await bot.login(token)
            await _check_sessions_left(bot)
    except (discord.LoginFailure, *FAILURES) as error:
        status = error.status if isinstance(error, discord.HTTPException) else None
        application = bot.application
        if application and status == 403 and bot.settings.dev_guild_id:
            link = invite_link(application.id, typing=bot.settings.message_content)
            raise Refusal("dev-guild-closed", link=link) from None
        if application and status == 400 and portal.lacks_guild_install(application):
            raise Refusal("guild-install-off", application=str(application.id)) from None
        raise explain(error) from None


async def _check_sessions_left(bot: Riposte) -> None:
    """Keeps a bot that is restarted all day, for whatever cause, from having its token reset."""
    limit = (await bot.http.request(Route("GET", "/gateway/bot")))["session_start_limit"]
    if limit["remaining"] < len(bot.engine.shards.ids) + _SPARE_SESSIONS:
        raise Refusal("sessions-spent", minutes=math.ceil(limit["reset_after"] / 60_000))


def explain(error: Exception) -> Refusal:
    """Returns a refusal that tells the host why a request to Discord failed."""
    if isinstance(error, discord.LoginFailure):
        return Refusal("token-rejected")
    if isinstance(error, discord.HTTPException):
        return Refusal("discord-refused", cause=f"{error.status} {error.text[:200]}")
    host = yarl.URL(Route.BASE).host
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return Refusal("discord-unverified", host=host, cause=str(error.certificate_error))
    return Refusal("discord-unreachable", host=host, cause=str(error) or "timed out")
