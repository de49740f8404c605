"""Threads: starting one, and what being archived or locked forbids."""

from collections import defaultdict

from tests.support.standin import payloads
from tests.support.standin.refusals import Refused

THREAD_CREATE, THREAD_UPDATE, THREAD_DELETE = "THREAD_CREATE", "THREAD_UPDATE", "THREAD_DELETE"
PUBLIC, PRIVATE = 11, 12


class Threads:
    """The threads of every server, in which the bot lacks the Manage Threads permission.

    Their events wait in the gateway until the next flush.
    """

    def __init__(self, discord):
        self._discord = discord
        self.by_id = {}
        self._by_parent = defaultdict(list)

    def start(self, parent_id, name, message_id=None, owner_id=payloads.BOT_ID, kind=PUBLIC):
        """Starts a thread. A thread made from a message takes its id, so a message has only one."""
        discord = self._discord
        if parent_id in self.by_id:
            raise Refused(400, 50024)
        if not 1 <= len(name) <= 100:
            raise Refused(400, 50035)
        if message_id and message_id not in discord.messages[parent_id]:
            raise Refused(404, 10008)
        if message_id in self.by_id:
            raise Refused(400, 160004)
        thread_id, guild_id = message_id or discord.snowflake(), discord.guild_of[parent_id]
        thread = payloads.thread(guild_id, thread_id, parent_id, name, owner_id, kind)
        discord.before_change(THREAD_CREATE, thread)
        self.by_id[thread_id] = thread
        self._by_parent[parent_id].append(thread_id)
        discord.guild_of[thread_id], discord.messages[thread_id] = guild_id, {}
        self._announce(THREAD_CREATE, thread | {"newly_created": True})
        return thread

    def change(self, thread_id, **metadata):
        """Changes whether a thread is `archived` or `locked`."""
        self.by_id[thread_id]["thread_metadata"] |= metadata
        self._announce(THREAD_UPDATE, self.by_id[thread_id])

    def delete(self, thread_id):
        thread = self.by_id.pop(thread_id)
        del self._discord.messages[thread_id]
        self._by_parent[int(thread["parent_id"])].remove(thread_id)
        keys = ("id", "guild_id", "parent_id", "type")
        self._announce(THREAD_DELETE, {key: thread[key] for key in keys})

    def under(self, parent_id):
        """Returns the ids of the channel's threads, oldest first."""
        return list(self._by_parent[parent_id])

    def active_in(self, guild_id):
        """Returns the server's threads that the bot is told of when it connects."""
        return [
            each
            for key, each in self.by_id.items()
            if each["guild_id"] == str(guild_id)
            and each["type"] == PUBLIC
            and not self.is_archived(key)
        ]

    def home_of(self, channel_id):
        """Returns a thread's parent channel, or the channel itself if it is no thread."""
        return int(self.by_id.get(channel_id, {}).get("parent_id", channel_id))

    def is_archived(self, channel_id):
        return self._metadata(channel_id).get("archived", False)

    def is_locked(self, channel_id):
        return self._metadata(channel_id).get("locked", False)

    def reopen(self, channel_id):
        """Reopens an archived thread unless it is locked, as any new message does."""
        if self.is_archived(channel_id) and not self.is_locked(channel_id):
            self.change(channel_id, archived=False)

    def allow_post(self, channel_id):
        if self.is_locked(channel_id):
            raise Refused(403, 160005)

    def allow_edit(self, channel_id):
        if self.is_archived(channel_id):
            raise Refused(400, 50083)
        self.allow_post(channel_id)

    def allow_deletion(self, channel_id):
        if self.is_archived(channel_id):
            self.allow_post(channel_id)

    def _metadata(self, channel_id):
        return self.by_id.get(channel_id, {}).get("thread_metadata", {})

    def _announce(self, event, data):
        if data["type"] == PUBLIC:
            self._discord.gateway.queue(self._discord.shard_of(int(data["guild_id"])), event, data)
