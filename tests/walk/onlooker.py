"""Reads all that Discord would show one person, and the words inside the files."""

import json
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import discord
from simcord import ResponseMessage
from simcord.backend.access import channel_accessible


def words_in(data):
    """Returns a file's text, or the names and the texts of all the files in an archive."""
    if is_zipfile(BytesIO(data)):
        archive = ZipFile(BytesIO(data))
        return "\n".join(f"{each}\n{words_in(archive.read(each))}" for each in archive.namelist())
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Only a picture may be anything but text, or words could pass unread in another format.
        assert data.startswith((b"\x89PNG", b"RIFF")), f"cannot read a file: {data[:20]}"
        return ""


def written(parts):
    return json.dumps(parts, ensure_ascii=False)


def parts_of(message):
    return [message.author_name, message.content, [*message.embeds], [*message.components]]


async def files_of(env, message):
    """Returns the words of each of a message's files, by the file's name."""
    return {
        each.filename: f"{each.filename} {each.description}\n{words_in(await each.read())}"
        for each in (ResponseMessage(env, message).attachments if message.attachments else ())
    }


class Onlooker:
    """One person in one server, who also reads their direct messages."""

    def __init__(self, visit, who):
        self._env, self._server = visit.world.env, visit.server
        self._member = visit.server.members[who]
        self._read = {}
        self.file_names = set()

    def can_read(self, place):
        backend, user_id = self._env.backend, self._member.id
        if not channel_accessible(backend, place.id, user_id, history=True):
            return False
        # simcord does not know that the chat of a voice channel is only for those who can connect.
        if backend.channels[place.id].type != discord.ChannelType.voice.value:
            return True
        granted = backend.compute_permissions(self._server.guild.id, user_id, place.id)
        return discord.Permissions(granted).connect

    async def news(self, places=None):
        """Returns the words of each message that is new or has changed, with its files'."""
        found = []
        for message in list(self._messages(places)):
            parts = [*parts_of(message), [*message.attachments]]
            if self._read.get(message.id) != parts:
                self._read[message.id] = parts
                files = await files_of(self._env, message)
                self.file_names.update(files)
                channel = self._env.backend.channels[message.channel_id]
                found += [written([channel.name, *parts]), *files.values()]
        return found

    def _messages(self, places):
        direct = self._member.user.dm_channel
        for place in places or [*self._server.places(), direct]:
            is_open = place is direct or self.can_read(place)
            for message in self._server.messages(place).values():
                # The answers to their own commands arrive even where they can read no history.
                if self._is_answered_by(message) or (is_open and not message.is_ephemeral):
                    yield message

    def _is_answered_by(self, message):
        asked = message.interaction_metadata
        return bool(asked) and int(asked["user"]["id"]) == self._member.id
