"""Sees what the bot makes of each thing that is done to it."""

import logging
import re

from discord import InteractionResponseType as Response
from discord import MessageFlags

from bot.ui import errors
from tests.support.discord_limits import check_request

_HOLDING = (Response.deferred_channel_message.value, Response.deferred_message_update.value)


class Watch:
    def __init__(self, world, caplog, monkeypatch):
        self._env, self._caplog = world.env, caplog
        self._requests = self._records = 0
        self.refusal = None
        word = errors.refused

        def noting(refusal):
            self.refusal = refusal.code
            return word(refusal)

        monkeypatch.setattr(errors, "refused", noting)

    def faults(self, server, interaction=None):
        """Those since it was last asked. `interaction` is one that was due an answer."""
        requests = self._env.backend.http_requests[self._requests :]
        records = self._caplog.records[self._records :]
        self._requests += len(requests)
        self._records += len(records)
        for record in records:
            if record.levelno >= logging.ERROR:
                yield f"logged as unexpected: {logging.Formatter().format(record)}"
        yield from (f"raised: {error!r}" for error in self._env.errors)
        for request in requests:
            try:
                check_request(request)
            except AssertionError as error:
                yield f"past Discord's limits: {request.method} {request.path}: {error}"
        if interaction and not (interaction.responded and any(map(_says_something, requests))):
            yield "not answered"
        if self._env.bot.persistent_views:
            yield "keeps a view in memory for good"
        shown = (each for place in server.places() for each in server.messages(place).values())
        if any(each.flags & MessageFlags.loading.flag for each in shown):
            yield "left thinking"


def _says_something(request):
    """The gate acknowledges for a handler that says nothing, which is no answer to a person."""
    if request.path.endswith("/callback"):
        return request.json["type"] not in _HOLDING
    return request.method in ("POST", "PATCH") and re.search("/messages|^/webhooks/", request.path)
