"""The REST routes that the bot needs, with Discord's deadline, nonces, rate limit and faults."""

import json
import time

from aiohttp import web

from tests.support.discord_limits import (
    REQUEST_BYTES,
    are_too_large,
    is_dropped_avatar,
    is_refused_name,
    with_emoji_named,
)
from tests.support.standin import payloads
from tests.support.standin.board import LOADING
from tests.support.standin.refusals import Refused
from tests.support.standin.threads import PRIVATE

_NONCE_SECONDS = 120
_PER_SECOND = 50
_VISITORS_FOLLOW_UPS = 5
# Without these headers, discord.py sends a route's requests one at a time.
_ROOMY = {"X-Ratelimit-Limit": "50", "X-Ratelimit-Remaining": "49", "X-Ratelimit-Reset-After": "1"}


def _json(data, status=200, headers=_ROOMY):
    # discord.py takes a content type with a charset for plain text.
    body = json.dumps(data).encode()
    return web.Response(
        body=body, status=status, headers={**headers, "Content-Type": "application/json"}
    )


def _error(status, code, retry_after=0.05):
    body = {"message": f"Error {status}", "code": code, "retry_after": retry_after, "global": False}
    return _json(body, status, {"Via": "1.1 stand-in"})


class Rest:
    def __init__(self, discord):
        self._discord = discord
        self._board = discord.board
        self._nonces = {}
        self._webhooks = discord.webhooks
        self._second_ends, self._this_second = 0, 0

    def application(self):
        app = web.Application(client_max_size=2 * REQUEST_BYTES)
        message = "/channels/{channel}/messages/{message}"
        original = "/webhooks/{webhook}/{token}/messages/{message}"
        member = "/guilds/{guild}/members/{user}"
        roles = self._discord.roles
        for method, route, handler in [
            *self._discord.portal.routes(),
            ("POST", "/users/@me/channels", self._open_direct),
            ("GET", "/applications/{application}/commands", lambda *_: self._discord.commands),
            ("PUT", "/applications/{application}/commands", self._sync),
            ("POST", "/interactions/{interaction}/{token}/callback", self._answer),
            ("GET", "/channels/{channel}/messages", self._history),
            ("POST", "/channels/{channel}/messages", self._send),
            ("GET", "/channels/{channel}", self._describe),
            ("GET", message, self._fetch),
            ("PATCH", message, self._edit),
            ("DELETE", message, self._delete),
            ("DELETE", message + "/reactions/{emoji}/{user}", lambda *_: None),
            ("POST", "/channels/{channel}/threads", self._start_thread),
            ("POST", message + "/threads", self._start_thread),
            ("GET", member, _by_ids(roles.member)),
            ("PUT", member + "/roles/{role}", _by_ids(roles.give)),
            ("DELETE", member + "/roles/{role}", _by_ids(roles.take)),
            ("GET", "/channels/{channel}/webhooks", self._list_webhooks),
            ("POST", "/channels/{channel}/webhooks", self._make_webhook),
            ("DELETE", "/webhooks/{webhook}", self._delete_webhook),
            ("POST", "/webhooks/{webhook}/{token}", self._execute),
            ("GET", original, lambda request, _: self._message(request)),
            ("PATCH", original, self._edit),
            ("DELETE", original, self._delete),
        ]:
            app.router.add_route(method, f"/api/v10{route}", self._serving(route, handler))
        return app

    def _serving(self, route, handler):
        async def serve(request):
            try:
                body = await self._body(request)
            except ConnectionError:  # The bot was killed in mid-request.
                return web.Response(status=400)
            except Refused as refusal:
                return _error(*refusal.args)
            self._discord.requests[request.method, route] += 1
            if "{interaction}" in route:
                self._discord.interactions[request.match_info["token"]].heard = True
            bucket = self._bucket(request)
            if (turned_away := self._turn_away(request, route, bucket)) is not None:
                return turned_away
            fault = (
                None
                if self._was_sent(request, body)
                else self._discord.fault(request.method, route)
            )
            try:
                result = handler(request, body) if not fault or fault.after else None
            except Refused as refusal:
                return _error(*refusal.args)
            # On Discord too, an event can overtake the answer to the request that caused it.
            await self._discord.gateway.flush()
            if fault:
                return _error(fault.status, fault.code)
            if result is None:
                return web.Response(status=204)
            return _json(result, headers=bucket.headers() if bucket else _ROOMY)

        return serve

    def _turn_away(self, request, route, bucket):
        """Gives the answer to a request that meets a rate limit or an outage."""
        if "{token}" not in route and (wait := self._over_the_limit()):
            return _error(429, 0, wait)
        if self._discord.outage:
            token = request.headers.get("Authorization", "").removeprefix("Bot ")
            self._discord.turned_away[token, route] += 1
            return _error(503, 0)
        if bucket and (wait := bucket.take()):
            return _error(429, 0, wait)
        return None

    async def _body(self, request):
        if not request.content_type.startswith("multipart"):
            return await request.json() if request.can_read_body else None
        form = await request.post()
        body = json.loads(form["payload_json"])
        files = [(each.filename, each.file.read()) for key, each in form.items() if "files" in key]
        if are_too_large([len(data) for _name, data in files]):
            raise Refused(413, 40005)
        message = body.get("data") or body
        message["attachments"] = [
            self._discord.upload(name, data) | {"description": described.get("description")}
            for (name, data), described in zip(files, message["attachments"], strict=False)
        ]
        return body

    def _was_sent(self, request, body):
        """Tells whether a message with this request's nonce has already been posted.

        No fault may make a message that was posted look as if it had been refused.
        """
        nonce = isinstance(body, dict) and body.get("nonce")
        return nonce and (int(request.match_info["channel"]), nonce) in self._nonces

    def _over_the_limit(self):
        """Returns the wait until the whole allowance comes back, or 0 if some of it is left.

        If places came back one at a time, the waits would be so short that discord.py could use up
        its five tries in a tenth of a second.
        """
        now = time.monotonic()
        if now >= self._second_ends:
            self._second_ends, self._this_second = now + 1, 0
        self._this_second += 1
        return self._second_ends - now if self._this_second > _PER_SECOND else 0

    def _bucket(self, request):
        webhook = self._webhooks.get(request.match_info.get("token"))
        if not (webhook and request.method == "POST"):
            return None
        bucket = self._discord.buckets[int(webhook["channel_id"])]
        return bucket if bucket.closed_for or self._discord.limits_webhooks else None

    def _describe(self, request, body):
        return self._discord.channel(self._channel(request))

    def _start_thread(self, request, body):
        parent_id, threads = self._channel(request), self._discord.threads
        if message_id := request.match_info.get("message"):
            return threads.start(parent_id, body["name"], int(message_id))
        return threads.start(parent_id, body["name"], kind=body.get("type", PRIVATE))

    def _sync(self, request, body):
        self._discord.portal.check_commands(body)
        extra = {"application_id": str(payloads.BOT_ID), "version": "1", "description": ""}
        self._discord.commands = [{**extra, **each, "id": str(n)} for n, each in enumerate(body, 1)]
        return self._discord.commands

    def _answer(self, request, body):
        interaction = self._discord.interactions[request.match_info["token"]]
        if interaction.answer:
            raise Refused(400, 40060)
        if interaction.expired:
            raise Refused(404, 10062)
        kind, data = body["type"], body.get("data") or {}
        if kind in (4, 5):
            data = data if kind == 4 else {"flags": data.get("flags", 0) | LOADING}
            interaction.original = self._board.post(interaction.channel_id, data)
            interaction.messages.append(interaction.original)
        elif kind in (6, 7):
            interaction.original = self._board.edit(interaction.payload["message"], data)
        interaction.note_answer(body)
        answer = {"interaction": {"id": str(interaction.id), "type": interaction.payload["type"]}}
        if kind in (4, 7):
            answer["interaction"]["response_message_id"] = interaction.original["id"]
            answer["resource"] = {"type": kind, "message": interaction.original}
        return answer

    def _history(self, request, body):
        """Returns messages, newest first. With `after`, they are those that directly follow it."""
        query, limit = request.query, int(request.query.get("limit", 50))
        after, before = int(query.get("after", 0)), int(query.get("before", 2**64))
        posts = self._discord.posts(self._channel(request))
        between = [each for each in posts if after < int(each["id"]) < before]
        page = between[:limit] if "after" in query else between[-limit:]
        return [self._board.as_the_bot_sees_it(each) for each in reversed(page)]

    def _fetch(self, request, body):
        return self._board.as_the_bot_sees_it(self._message(request))

    def _open_direct(self, request, body):
        self._discord.whispers.setdefault(int(body["recipient_id"]), [])
        return payloads.direct_channel(body["recipient_id"])

    def _whisper(self, user_id, body):
        message = payloads.message(self._discord.snowflake(), user_id, body)
        self._discord.whispers[user_id].append(message)
        return message

    def _send(self, request, body):
        if (user_id := int(request.match_info["channel"])) in self._discord.whispers:
            return self._whisper(user_id, body)
        channel_id, now = self._channel(request), time.monotonic()
        self._discord.threads.allow_post(channel_id)
        key = (channel_id, body.get("nonce"))
        when, message = self._nonces.get(key, (None, None))
        if not (body.get("enforce_nonce") and when and now - when < _NONCE_SECONDS):
            message = self._board.post(channel_id, body)
            self._nonces[key] = (now, message)
        return message

    def _edit(self, request, body):
        message = self._message(request)
        self._discord.threads.allow_edit(int(message["channel_id"]))
        return self._board.edit(message, body)

    def _delete(self, request, body):
        message = self._message(request)
        self._discord.threads.allow_deletion(int(message["channel_id"]))
        self._board.note_ghost(message)
        self._board.delete(message)

    def _list_webhooks(self, request, body):
        return [
            each
            for each in self._webhooks.values()
            if int(each["channel_id"]) == self._channel(request)
        ]

    def _make_webhook(self, request, body):
        key = str(self._discord.snowflake())
        self._webhooks[f"hook-{key}"] = {
            "id": key,
            "type": 1,
            "token": f"hook-{key}",
            "name": body["name"],
            "channel_id": str(self._channel(request)),
            "user": payloads.BOT,
        }
        self._announce(self._webhooks[f"hook-{key}"])
        return self._webhooks[f"hook-{key}"]

    def _delete_webhook(self, request, body):
        if not (webhook := self._webhooks.pop(f"hook-{request.match_info['webhook']}", None)):
            raise Refused(404, 10015)
        self._announce(webhook)

    def _announce(self, webhook):
        discord, channel_id = self._discord, webhook["channel_id"]
        guild_id = discord.guild_of[int(channel_id)]
        event = {"guild_id": str(guild_id), "channel_id": channel_id}
        discord.gateway.queue(discord.shard_of(guild_id), "WEBHOOKS_UPDATE", event)

    def _execute(self, request, body):
        token = request.match_info["token"]
        if webhook := self._webhooks.get(token):
            if is_refused_name(body["username"]):
                raise Refused(400, 50035)
            author = payloads.user(webhook["id"], body["username"])
            author["avatar"] = self._avatar(body.get("avatar_url"))
            ours = {"webhook_id": webhook["id"], "application_id": str(payloads.BOT_ID)}
            channel_id = self._aim(request, webhook)
            self._discord.threads.allow_post(channel_id)
            content = with_emoji_named(body.get("content") or "", self._discord.usable_emoji)
            return self._board.post(channel_id, body | {"content": content}, author, **ours)
        interaction = self._discord.interactions[token]
        if not interaction.answer:
            raise Refused(404, 10015)
        follow_ups = [each for each in interaction.messages if each is not interaction.original]
        if interaction.is_visitor and len(follow_ups) >= _VISITORS_FOLLOW_UPS:
            raise Refused(400, 40094)
        interaction.messages.append(self._board.post(interaction.channel_id, body))
        return interaction.messages[-1]

    def _avatar(self, address):
        """Returns the avatar's upload key, or None if it is unknown or Discord would drop it.

        The address is only looked up among the stand-in's uploads, and is never fetched.
        """
        key = (address or "").rpartition("/")[2]
        picture = self._discord.uploads.get(key)
        return key if picture and not is_dropped_avatar(picture) else None

    def _aim(self, request, webhook):
        """A webhook reaches its own channel, or with `thread_id` one of that channel's threads."""
        home = int(webhook["channel_id"])
        channel_id = int(request.query.get("thread_id", home))
        if self._discord.threads.home_of(channel_id) != home:
            raise Refused(404, 10003)
        return channel_id

    def _channel(self, request):
        channel_id = int(request.match_info["channel"])
        if channel_id not in self._discord.messages:
            raise Refused(404, 10003)
        if channel_id in self._discord.out_of_reach:
            raise Refused(403, 50001)
        return channel_id

    def _message(self, request):
        token, key = request.match_info.get("token"), request.match_info["message"]
        if key == "@original":
            original = self._discord.interactions[token].original or {"channel_id": 0, "id": 0}
            channel_id, key = int(original["channel_id"]), original["id"]
        else:
            channel_id = (
                self._aim(request, self._webhooks[token]) if token else self._channel(request)
            )
        message = self._discord.messages.get(channel_id, {}).get(int(key))
        webhook = self._webhooks.get(token)
        if message and (not webhook or message.get("webhook_id") == webhook["id"]):
            return message
        raise Refused(404, 10008)


def _by_ids(action):
    """Returns a handler that calls `action` with the ids in its route."""
    return lambda request, _body: action(*map(int, request.match_info.values()))
