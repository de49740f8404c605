"""Gives portraits an address that lasts.

A webhook's avatar has to be a URL. Discord refreshes a link to one of its own attachments when it
is passed back without its signature, for as long as the message exists.
"""

import discord

from bot.delivery import history, permissions
from bot.delivery.failures import FAILURES
from bot.play import outbox
from bot.play.context import Script
from bot.play.engine import Engine
from bot.storage.records import Portrait
from bot.ui import prose


async def address(client: discord.Client, engine: Engine, script: Script) -> str | None:
    """Best effort: a post without its portrait is better than no post."""
    portrait, channel_id = script.portrait, script.prose.channel_id
    if portrait is None:
        return None
    if await _still_hosted(client, portrait):
        return portrait.url
    if not permissions.may_attach(client, channel_id):
        return None
    message = prose.portrait_host(script.prose.name, portrait)
    try:
        host = await client.get_partial_messageable(channel_id).send(**message.to_send())
    except FAILURES:
        return None
    portrait.channel_id, portrait.message_id = channel_id, host.id
    portrait.url = host.attachments[0].url.partition("?")[0]
    await engine.ask(outbox.note_hosting, portrait)
    return portrait.url


async def _still_hosted(client: discord.Client, portrait: Portrait) -> bool:
    if not (portrait.channel_id and portrait.message_id):
        return False
    return await history.stands(client, portrait.channel_id, portrait.message_id)
