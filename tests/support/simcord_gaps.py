"""Makes simcord behave like Discord where the tests depend on it, beyond the demo's patches."""

from io import SEEK_END

import discord
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import channel as channels
from simcord.http import router
from simcord.http.routes import interactions

from tests.support.discord_limits import (
    are_too_large,
    as_hidden,
    is_dropped_avatar,
    with_emoji_named,
)

_Kind = discord.ChannelType


def fill_gaps(monkeypatch):
    def wrap(module, name, amend):
        original = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: amend(original(*a, **k), *a))

    wrap(interactions, "_incoming_webhook_body", _name_foreign_emoji)
    wrap(interactions, "_incoming_webhook_body", _drop_large_avatar)
    wrap(serializers, "channel_payload", _hide_overwrites)
    wrap(router, "_check_faults", _refuse_about_threads)
    monkeypatch.setattr(router, "dispatch", _refusing_large_files(router.dispatch))
    monkeypatch.setattr(channels, "THREAD_TYPES", {*channels.THREAD_TYPES, _Kind.news_thread.value})


def _name_foreign_emoji(parsed, ctx):
    body, with_components = parsed
    if body.get("content"):
        backend = ctx.backend
        channel = backend.channels[backend.webhooks[ctx.int_arg("webhook_id")].channel_id]
        may_borrow = _permissions(backend, channel).external_emojis
        guilds = backend.guilds.values() if may_borrow else [backend.guilds[channel.guild_id]]
        usable = {key for guild in guilds for key in guild.emojis}
        body["content"] = with_emoji_named(body["content"], usable)
    return body, with_components


def _drop_large_avatar(parsed, ctx):
    body, _with_components = parsed
    picture = ctx.backend.cdn.get(body.get("avatar_url") or "")
    if picture and is_dropped_avatar(picture):
        del body["avatar_url"]
    return parsed


def _refusing_large_files(dispatch):
    def checked(*route, files=None, **rest):
        if are_too_large([_size(each.fp) for each in files or ()]):
            raise BackendError(413, 40005, "Request entity too large")
        return dispatch(*route, files=files, **rest)

    return checked


def _size(file):
    start = file.tell()
    end = file.seek(0, SEEK_END)
    file.seek(start)
    return end - start


def _hide_overwrites(payload, backend, channel):
    if "permission_overwrites" not in payload or _permissions(backend, channel).view_channel:
        return payload
    return payload | as_hidden(channel.guild_id)


def _refuse_about_threads(_nothing, backend, method, path):
    root, key, *rest = [*path.strip("/").split("/"), ""]
    channel = backend.channels.get(int(key)) if root == "channels" else None
    if channel is None:
        return
    kind = _Kind(channel.type)
    left_out = kind is _Kind.private_thread and backend.bot_user.id not in channel.thread_members
    if left_out and not _permissions(backend, channel).manage_threads:
        raise BackendError(403, 50001, "Missing Access")
    if method == "POST" and "threads" in rest:
        if kind in (_Kind.voice, _Kind.stage_voice):
            raise BackendError(400, 50024, "Cannot execute action on this channel type")
        asked = backend.http_requests[-1].json.get("type", _Kind.news_thread.value)
        if kind is _Kind.news and asked != _Kind.news_thread.value:
            raise BackendError(400, 50035, "Invalid Form Body")


def _permissions(backend, channel):
    granted = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
    return discord.Permissions(granted)
