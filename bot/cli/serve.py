"""`riposte run`."""

import asyncio
import gc
import signal
from contextlib import suppress

import aiohttp
import click
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import Riposte, create_bot
from bot.cli import logs
from bot.delivery.permissions import invite_link
from bot.settings import Settings
from rules.errors import Refusal

_LOGIN_SECONDS = 60


def serve(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise Refusal("token-missing")
    if not (token.isascii() and token.isprintable()):
        raise Refusal("token-rejected")
    logs.configure(settings.log_level, token)
    point_at(settings)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_run(create_bot(settings), token))


def point_at(settings: Settings) -> None:
    """discord.py keeps its two addresses in class attributes."""
    if settings.discord_api_url:
        base = str(settings.discord_api_url).rstrip("/")
        Route.BASE = base if yarl.URL(base).path != "/" else f"{base}/api/v10"
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.discord_gateway_url))


async def _run(bot: Riposte, token: str) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no such signal
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with bot:
        await bot.database.open()
        await _log_in(bot, token)
        # All that is loaded by now lives for good, so the collector need never walk it again.
        gc.collect()
        gc.freeze()
        # Reference counts free nearly all of a turn, so collecting in the middle of one is waste.
        gc.set_threshold(20_000)
        click.echo(f"Database: {bot.database.location}")
        click.echo(f"Invite {bot.user} to a server: {invite_link(bot.application_id or 0)}")
        try:
            await bot.connect()
        except AttributeError:
            # What discord.py raises when its very first connection to the gateway fails.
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
    except discord.LoginFailure:
        raise Refusal("token-rejected") from None
    except discord.HTTPException as error:
        if error.status == 403 and bot.settings.dev_guild_id and bot.application_id:
            raise Refusal("dev-guild-closed", link=invite_link(bot.application_id)) from None
        raise Refusal("discord-refused", cause=f"{error.status} {error.text[:200]}") from None
    except (OSError, aiohttp.ClientError) as error:
        host = yarl.URL(Route.BASE).host
        raise Refusal("discord-unreachable", host=host, cause=str(error) or "timed out") from None
