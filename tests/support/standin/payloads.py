"""The least that discord.py accepts for each kind of object."""

from datetime import UTC, datetime

import discord

EPOCH_MS = 1_420_070_400_000
BOT_ID = 900_000_000_000_000_001
EVERYTHING = str(discord.Permissions.all().value)
_MEMBER = str((discord.Permissions.text() | discord.Permissions(view_channel=True)).value)


class User(int):
    """An option that names a person."""


def user(user_id, name=None):
    return {
        "id": str(user_id),
        "username": name or f"User {user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": name is not None,
    }


BOT = user(BOT_ID, "Riposte")
APPLICATION = {
    "id": str(BOT_ID),
    "name": "Riposte",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
}


def member(person):
    return {"user": person, "roles": [], "flags": 0, "joined_at": None, "permissions": _MEMBER}


def channel(guild_id, channel_id):
    return {
        "id": str(channel_id),
        "guild_id": str(guild_id),
        "type": 0,
        "name": "arena",
        "position": 0,
    }


def guild(guild_id, channel_ids):
    return {
        "id": str(guild_id),
        "name": "Server",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 1,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": EVERYTHING}],
        "members": [member(BOT)],
        "channels": [channel(guild_id, each) for each in channel_ids],
    }


def ready(session_id, shard, guild_ids, address):
    return {
        "v": 10,
        "user": BOT,
        "guilds": [{"id": str(each), "unavailable": True} for each in guild_ids],
        "session_id": session_id,
        "resume_gateway_url": f"ws://{address}",
        "shard": shard,
        "application": {"id": str(BOT_ID), "flags": 0},
    }


def command(name, options, focused):
    top, *path = name.split()
    kinds = {User: 6, bool: 5, int: 4, str: 3}
    nested = [
        {"name": key, "type": kinds[type(value)], "focused": key == focused}
        | {"value": str(value) if isinstance(value, User) else value}
        for key, value in options.items()
    ]
    for depth, word in enumerate(reversed(path)):
        nested = [{"name": word, "type": 2 if depth else 1, "options": nested}]
    users = {str(each): user(each) for each in options.values() if isinstance(each, User)}
    return {"id": "1", "name": top, "type": 1, "options": nested, "resolved": {"users": users}}


def interaction(interaction_id, kind, guild_id, channel_id, user_id, data):
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": kind,
        "token": f"token-{interaction_id}",
        "version": 1,
        "data": data,
        "guild_id": str(guild_id),
        "channel_id": str(channel_id),
        "channel": channel(guild_id, channel_id),
        "member": member(user(user_id)),
        "locale": "en-US",
        "app_permissions": EVERYTHING,
        "attachment_size_limit": 10 * 2**20,
        "authorizing_integration_owners": {},
    }


def message(message_id, channel_id, body, author=BOT):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": author,
        "content": body.get("content") or "",
        "embeds": body.get("embeds") or [],
        "components": body.get("components") or [],
        "flags": body.get("flags") or 0,
        "attachments": [
            {"id": "1", "filename": each["filename"], "size": 1, "url": "", "proxy_url": ""}
            for each in body.get("attachments") or []
        ],
        "timestamp": datetime.now(UTC).isoformat(),
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
    }
