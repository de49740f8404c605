"""Makes, edits and deletes messages, and tells the bot as much of it as its intents allow."""

import time
from datetime import UTC, datetime

from tests.support.standin import payloads

EPHEMERAL, LOADING = 64, 128
CREATE, UPDATE, DELETE = "MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE"

BULK_DELETE = "MESSAGE_DELETE_BULK"

# A message that is deleted within this many seconds can stay on its sender's screen.
_GHOST_SECONDS = 0.99
_BLANK = {"content": "", "embeds": [], "attachments": [], "components": []}


class Board:
    """The stand-in's messages, whose events wait in the gateway until the next flush."""

    def __init__(self, discord):
        self._discord = discord
        # This lists the people's messages that the bot deleted too soon after they were sent.
        self.ghosts = []

    def post(self, channel_id, body, author=payloads.BOT, **extra):
        discord = self._discord
        message = payloads.message(discord.snowflake(), channel_id, body, author) | extra
        discord.before_change(CREATE, message)
        discord.messages[channel_id][int(message["id"])] = message
        if not message["flags"] & EPHEMERAL:
            discord.threads.reopen(channel_id)
            discord.on_message(message)
        self._announce(CREATE, message)
        return message

    def edit(self, message, body):
        for key in body.keys() & {"content", "embeds", "components"}:
            message[key] = body[key] or type(_BLANK[key])()
        if "content" in body and not message["flags"] & LOADING:
            message["edited_timestamp"] = datetime.now(UTC).isoformat()
        message["flags"] &= ~LOADING
        self._announce(UPDATE, message)
        return message

    def delete(self, message):
        self._discord.before_change(DELETE, message)
        del self._discord.messages[int(message["channel_id"])][int(message["id"])]
        self._announce(DELETE, message)

    def purge(self, messages):
        """Deletes messages of one channel, and tells of them in one event."""
        discord, channel_id = self._discord, int(messages[0]["channel_id"])
        for message in messages:
            del discord.messages[channel_id][int(message["id"])]
        guild_id = discord.guild_of[channel_id]
        data = payloads.deletion(guild_id, messages[0]) | {"ids": [each["id"] for each in messages]}
        discord.gateway.queue(discord.shard_of(guild_id), BULK_DELETE, data)

    def note_ghost(self, message):
        age = time.time() - datetime.fromisoformat(message["timestamp"]).timestamp()
        if age < _GHOST_SECONDS and not message["author"]["bot"]:
            self.ghosts.append(message)

    def as_the_bot_sees_it(self, message):
        """Returns the message as the bot is shown it.

        Without the message content intent, every message but the bot's own is blank, even those of
        its own webhooks.
        """
        if message["author"] == payloads.BOT or self._intents(message).message_content:
            return message
        return message | _BLANK

    def _announce(self, event, message):
        discord, channel_id = self._discord, int(message["channel_id"])
        hidden = message["flags"] & EPHEMERAL or channel_id in discord.out_of_reach
        if hidden or not self._intents(message).guild_messages:
            return
        guild_id = discord.guild_of[channel_id]
        if event == DELETE:
            data = payloads.deletion(guild_id, message)
        else:
            data = payloads.message_event(guild_id, self.as_the_bot_sees_it(message))
        discord.gateway.queue(discord.shard_of(guild_id), event, data)

    def _intents(self, message):
        discord = self._discord
        guild_id = discord.guild_of[int(message["channel_id"])]
        return discord.gateway.intents(discord.shard_of(guild_id))
