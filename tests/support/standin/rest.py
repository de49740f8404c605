"""The REST routes that a match needs, with Discord's deadline, nonces, rate limit and faults."""

import json
import time
from collections import deque
from dataclasses import dataclass

from aiohttp import web

from tests.support.standin import payloads

_NONCE_SECONDS = 120
_PER_SECOND = 50
_EPHEMERAL, _LOADING = 64, 128
# Without these, discord.py sends a route's requests one at a time.
_ROOMY = {"X-Ratelimit-Limit": "50", "X-Ratelimit-Remaining": "49", "X-Ratelimit-Reset-After": "1"}


@dataclass(frozen=True)
class Fault:
    status: int
    code: int = 0
    # Whether the request takes effect all the same, as it can behind a 5xx.
    after: bool = False


class Refused(Exception):
    """Its arguments are the status and Discord's own code."""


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
        self._nonces = {}
        self._webhooks = {}
        self._recent = deque(maxlen=_PER_SECOND)

    def application(self):
        app = web.Application(client_max_size=11 * 2**20)
        message = "/channels/{channel}/messages/{message}"
        original = "/webhooks/{webhook}/{token}/messages/{message}"
        for method, route, handler in [
            ("GET", "/users/@me", lambda *_: payloads.BOT),
            ("GET", "/oauth2/applications/@me", lambda *_: payloads.APPLICATION),
            ("GET", "/applications/{application}/commands", lambda *_: self._discord.commands),
            ("PUT", "/applications/{application}/commands", self._sync),
            ("POST", "/interactions/{interaction}/{token}/callback", self._answer),
            ("GET", "/channels/{channel}/messages", self._history),
            ("POST", "/channels/{channel}/messages", self._send),
            ("GET", message, lambda request, _: self._message(request)),
            ("PATCH", message, self._edit),
            ("DELETE", message, self._delete),
            ("GET", "/channels/{channel}/webhooks", self._list_webhooks),
            ("POST", "/channels/{channel}/webhooks", self._make_webhook),
            ("POST", "/webhooks/{webhook}/{token}", self._execute),
            ("PATCH", original, self._edit),
            ("DELETE", original, self._delete),
        ]:
            app.router.add_route(method, f"/api/v10{route}", self._serving(route, handler))
        return app

    def _serving(self, route, handler):
        async def serve(request):
            try:
                body = await _body(request)
            except ConnectionError:  # the bot was killed in mid-request
                return web.Response(status=400)
            self._discord.requests[request.method, route] += 1
            if "{token}" not in route and (wait := self._over_the_limit()):
                return _error(429, 0, wait)
            fault = self._discord.fault(request.method, route)
            try:
                result = handler(request, body) if not fault or fault.after else None
            except Refused as refusal:
                return _error(*refusal.args)
            if fault:
                return _error(fault.status, fault.code)
            return web.Response(status=204) if result is None else _json(result)

        return serve

    def _over_the_limit(self):
        now = time.monotonic()
        if len(self._recent) == _PER_SECOND and now - self._recent[0] < 1:
            return 1 - (now - self._recent[0])
        self._recent.append(now)
        return 0

    def _sync(self, request, body):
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
            data = data if kind == 4 else {"flags": data.get("flags", 0) | _LOADING}
            interaction.original = self._post(interaction.channel_id, data)
            interaction.messages.append(interaction.original)
        elif kind in (6, 7):
            interaction.original = _edited(interaction.payload["message"], data)
        interaction.note_answer(body)
        answer = {"interaction": {"id": str(interaction.id), "type": interaction.payload["type"]}}
        if kind in (4, 7):
            answer["interaction"]["response_message_id"] = interaction.original["id"]
            answer["resource"] = {"type": kind, "message": interaction.original}
        return answer

    def _history(self, request, body):
        return self._discord.posts(self._channel(request))[::-1][
            : int(request.query.get("limit", 50))
        ]

    def _send(self, request, body):
        channel_id, now = self._channel(request), time.monotonic()
        key = (channel_id, body.get("nonce"))
        when, message = self._nonces.get(key, (None, None))
        if not (body.get("enforce_nonce") and when and now - when < _NONCE_SECONDS):
            message = self._post(channel_id, body)
            self._nonces[key] = (now, message)
        return message

    def _edit(self, request, body):
        return _edited(self._message(request), body)

    def _delete(self, request, body):
        message = self._message(request)
        del self._discord.messages[int(message["channel_id"])][int(message["id"])]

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
        return self._webhooks[f"hook-{key}"]

    def _execute(self, request, body):
        token = request.match_info["token"]
        if webhook := self._webhooks.get(token):
            author = payloads.user(webhook["id"], body["username"])
            return self._post(int(webhook["channel_id"]), body, author, webhook_id=webhook["id"])
        interaction = self._discord.interactions[token]
        if not interaction.answer:
            raise Refused(404, 10015)
        interaction.messages.append(self._post(interaction.channel_id, body))
        return interaction.messages[-1]

    def _post(self, channel_id, body, author=payloads.BOT, **extra):
        message = payloads.message(self._discord.snowflake(), channel_id, body, author) | extra
        self._discord.messages[channel_id][int(message["id"])] = message
        if not message["flags"] & _EPHEMERAL:
            self._discord.on_message(message)
        return message

    def _channel(self, request):
        channel_id = int(request.match_info["channel"])
        if channel_id not in self._discord.messages:
            raise Refused(404, 10003)
        return channel_id

    def _message(self, request):
        token, key = request.match_info.get("token"), request.match_info["message"]
        if key == "@original":
            original = self._discord.interactions[token].original or {"channel_id": 0, "id": 0}
            channel_id, key = int(original["channel_id"]), original["id"]
        else:
            channel_id = (
                int(self._webhooks[token]["channel_id"]) if token else self._channel(request)
            )
        if message := self._discord.messages.get(channel_id, {}).get(int(key)):
            return message
        raise Refused(404, 10008)


def _edited(message, body):
    for key, empty in (("content", ""), ("embeds", []), ("components", [])):
        if key in body:
            message[key] = body[key] or empty
    message["flags"] &= ~_LOADING
    return message


async def _body(request):
    if request.content_type.startswith("multipart"):
        return json.loads((await request.post())["payload_json"])
    return await request.json() if request.can_read_body else None
