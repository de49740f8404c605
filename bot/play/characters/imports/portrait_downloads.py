"""Decides which imported pictures become portraits. `jobs.portrait_downloads` downloads them."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from bot.model.characters import Character, PortraitDownload
from bot.play.characters import disk_shares
from bot.play.characters.imports import picture_hosts
from bot.play.context import Caller, Context
from bot.storage.characters import characters, portraits
from bot.storage.characters import portrait_downloads as stored

# PluralKit removes a deleted member's picture after a day, so most tries come before that.
_RETRIES = tuple(timedelta(minutes=each) for each in (1, 10, 60, 6 * 60, 24 * 60))

_locks = WeakValueDictionary[tuple[int, int], asyncio.Lock]()


def request(
    ctx: Context, caller: Caller, changes: Iterable[tuple[Character | None, Character]]
) -> None:
    """Each change is a character as they were, if they existed, and as they have been saved."""
    wanted = [
        PortraitDownload(
            character_id=new.id,
            guild_id=caller.guild_id,
            user_id=caller.user_id,
            address=new.avatar_url,
            due_at=ctx.now,
        )
        for old, new in changes
        if new.avatar_url and picture_hosts.is_allowed(new.avatar_url) and _is_wanted(old, new)
    ]
    stored.put(ctx.conn, wanted)


def _is_wanted(old: Character | None, new: Character) -> bool:
    if new.portrait_id is None:
        return True
    return bool(old and old.portrait_id == new.portrait_id and old.avatar_url != new.avatar_url)


def next_in_turn(ctx: Context, last_user_id: int) -> PortraitDownload | None:
    """People take turns, so that one large roster does not keep a small one waiting."""
    later = stored.first_due(ctx.conn, ctx.shards, ctx.now, after_user=last_user_id)
    return later or stored.first_due(ctx.conn, ctx.shards, ctx.now, after_user=0)


def next_due(ctx: Context) -> datetime | None:
    return stored.earliest(ctx.conn, ctx.shards)


def awaiting(ctx: Context, download: PortraitDownload) -> Character | None:
    """Returns the character, unless they have lost that address or have an uploaded portrait."""
    character = characters.get(ctx.conn, download.guild_id, download.character_id)
    if not character or character.avatar_url != download.address:
        return None
    if character.portrait_id and not portraits.is_downloaded(ctx.conn, character.portrait_id):
        return None
    return character


def keep(ctx: Context, download: PortraitDownload, image: bytes) -> None:
    stored.remove(ctx.conn, download)
    if not (character := awaiting(ctx, download)):
        return
    owner, earlier = (download.guild_id, download.user_id), character.portrait_id
    character.portrait_id = portraits.add(ctx.conn, *owner, image, downloaded=True)
    characters.save(ctx.conn, character)
    portraits.drop_if_unused(ctx.conn, earlier)
    disk_shares.check_portraits(ctx, *owner)


def try_later(ctx: Context, download: PortraitDownload) -> None:
    if stored.remove(ctx.conn, download) and download.tries < len(_RETRIES):
        due_at = ctx.now + _RETRIES[download.tries]
        stored.put(ctx.conn, [replace(download, tries=download.tries + 1, due_at=due_at)])


def give_up(ctx: Context, download: PortraitDownload) -> None:
    """Drops the download. The character keeps the address, which Discord may still show."""
    stored.remove(ctx.conn, download)


def roster_lock(guild_id: int, user_id: int) -> asyncio.Lock:
    """Returns the lock that keeps a download from being saved during its owner's import or copy."""
    return _locks.setdefault((guild_id, user_id), asyncio.Lock())
