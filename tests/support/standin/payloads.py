"""Builds the smallest payload that discord.py accepts for each kind of object."""

from datetime import UTC, datetime

import discord

from bot.delivery.permissions import USED, used
from tests.support.discord_limits import FILE_BYTES

EPOCH_MS = 1_420_070_400_000
BOT_ID = 900_000_000_000_000_001
OWNER_ID = 1
# The bot's own role has this position in every server.
BOT_POSITION = 10
EVERYTHING = str(discord.Permissions.all().value)

ASKED_FOR = str(USED.value)
_BOT_ROLE = str(used(typing=True).value)
_TEXT = discord.Permissions.text() & ~discord.Permissions(manage_threads=True)
_MEMBER = str((_TEXT | discord.Permissions(view_channel=True)).value)


class User(int):
    """An option that names a person."""


class File(dict):
    """An option that is an upload. `StandIn.upload` makes one."""


class Role(dict):
    """An option that names a role. `Roles.add` makes one."""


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


def membership(person):
    """Returns a person's member payload. The bot has one role, whose id is the bot's own."""
    return {
        "roles": [person["id"]] if person == BOT else [],
        "flags": 0,
        "joined_at": "2024-01-01T00:00:00+00:00",
        "nick": None,
        "communication_disabled_until": None,
    }


def member(person, *, manages=False):
    return membership(person) | {"user": person, "permissions": EVERYTHING if manages else _MEMBER}


def role(role_id, name, permissions, position=0):
    return {"id": str(role_id), "name": name, "permissions": permissions, "position": position}


def channel(guild_id, channel_id):
    return {
        "id": str(channel_id),
        "guild_id": str(guild_id),
        "type": 0,
        "name": "arena",
        "position": 0,
    }


def direct_channel(user_id):
    return {"id": str(user_id), "type": 1, "recipients": [user(user_id)]}


def thread(guild_id, thread_id, parent_id, name, owner_id, kind):
    now = datetime.now(UTC).isoformat()
    return channel(guild_id, thread_id) | {
        "type": kind,
        "name": name,
        "parent_id": str(parent_id),
        "owner_id": str(owner_id),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "locked": False,
            "auto_archive_duration": 60,
            "archive_timestamp": now,
        },
    }


def guild(guild_id, channel_ids, roles=(), threads=()):
    own = role(BOT_ID, "Riposte", _BOT_ROLE, BOT_POSITION) | {"managed": True}
    return {
        "id": str(guild_id),
        "name": "Server",
        "owner_id": str(OWNER_ID),
        "unavailable": False,
        "member_count": 1,
        "roles": [role(guild_id, "@everyone", _MEMBER), own, *roles],
        "threads": list(threads),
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
    kinds = {File: 11, Role: 8, User: 6, bool: 5, int: 4, str: 3}
    nested = [
        {"name": key, "type": kinds[type(value)], "focused": key == focused, "value": _value(value)}
        for key, value in options.items()
    ]
    for depth, word in enumerate(reversed(path)):
        nested = [{"name": word, "type": 2 if depth else 1, "options": nested}]
    users = {str(each): user(each) for each in options.values() if isinstance(each, User)}
    roles = {each["id"]: each for each in options.values() if isinstance(each, Role)}
    resolved = {"users": users, "roles": roles, "attachments": _files(options)}
    return {"id": "1", "name": top, "type": 1, "options": nested, "resolved": resolved}


def form(custom_id, fields):
    filled = [{"custom_id": key} | _filled(value) for key, value in fields.items()]
    return {
        "custom_id": custom_id,
        "components": [{"type": 18, "component": each} for each in filled],
        "resolved": {"attachments": _files(fields)},
    }


def _filled(value):
    """Returns the payload of a filled-in form field. A list stands for the choices in a menu."""
    if isinstance(value, File):
        return {"type": 19, "values": [value["id"]]}
    return {"type": 3, "values": value} if isinstance(value, list) else {"type": 4, "value": value}


def _value(option):
    if isinstance(option, File | Role):
        return option["id"]
    return str(option) if isinstance(option, User) else option


def _files(options):
    return {each["id"]: each for each in options.values() if isinstance(each, File)}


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
        "attachment_size_limit": FILE_BYTES,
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
        "attachments": list(body.get("attachments") or []),
        "timestamp": datetime.now(UTC).isoformat(),
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
    }


def reply(answered):
    """Returns the fields that make a message a reply to that one."""
    reference = {"message_id": answered["id"], "channel_id": answered["channel_id"]}
    return {"type": 19, "message_reference": reference, "referenced_message": answered}


def message_event(guild_id, message):
    """Returns a message as the gateway sends it, with its server and the member who wrote it."""
    writer = {} if "webhook_id" in message else {"member": membership(message["author"])}
    return message | {"guild_id": str(guild_id)} | writer


def deletion(guild_id, message):
    return {"id": message["id"], "channel_id": message["channel_id"], "guild_id": str(guild_id)}
