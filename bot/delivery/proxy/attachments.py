"""Downloads the files that people attach to their posts, and knows Discord's limits on them."""

import discord

from bot.ui.message import Upload

SPOILER = "SPOILER_"
# Discord takes this many bytes in one request.
REQUEST_BYTES = 25 * 2**20
# Discord takes a file of this size in any server, although discord.py's constant is lower.
_FILE_BYTES = 20 * 2**20


def largest_file(guild: discord.Guild | None) -> int:
    """Gives the most bytes that Riposte can post as one file in that server."""
    return min(max(guild.filesize_limit if guild else 0, _FILE_BYTES), REQUEST_BYTES)


def file_name(attachment: discord.Attachment) -> str:
    name = attachment.filename.removeprefix(SPOILER)
    return SPOILER + name if attachment.is_spoiler() else name


async def download(attachment: discord.Attachment) -> Upload:
    return Upload(file_name(attachment), await attachment.read(), attachment.description)
