"""A scene whose webhook is often at its limit, while its posts are edited, deleted and purged."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import count

from sqlalchemy import select

from bot.storage import owed_posts
from bot.storage.prose.tables import prose
from tests.soak import stored
from tests.soak.features.base import Feature
from tests.soak.tables import TGT, Table
from tests.soak.waiting import Stuck, insist, until, until_none
from tests.support import tagging
from tests.support.standin.payloads import user

# Each text has the number of its message and of its version, so that it can be traced anywhere.
_WORDS = re.compile(r"\bb(\d+)v(\d+)\b")
_NUMBERS = count(1)
_ROUND = 5
_LIMIT_SECONDS = 0.3


@dataclass
class Written:
    number: int
    original: dict
    version: int = 1
    # The bot was seen to have stored it while it waited.
    was_stored: bool = False
    # This is "original" or "copy", once someone has deleted that.
    deleted: str | None = None


def _versions(text):
    return [(int(number), int(version)) for number, version in _WORDS.findall(text)]


def _stored_texts(conn, since=0):
    """Gives the texts that were typed from that message on."""
    column = prose.c
    return " ".join(conn.scalars(select(column.text).where(column.original_id >= since)))


class BusyScene(Table):
    plays_in_outage = False

    def __init__(self, site, url):
        super().__init__(site, TGT, 1)
        self.written, self._url = [], url
        (self.writer,) = self.people

    def character(self):
        return tagging.tagged(self.guild_id, self.writer, "Scribe", "b:")

    async def set_up(self):
        async def open_scene():
            await self._command(self.host, "scene open", title="A Busy Night", order="free")

        if not await insist(open_scene, lambda: self._card("join-scene")):
            raise Stuck("no scene could be opened")
        await self._get_done("Scribe", self.writer, "scene join")

    async def play(self, *, unruly):
        bucket = self._discord.buckets[self.channel_id]
        while unruly:
            await self._wait_to_play()
            bucket.closed_for = _LIMIT_SECONDS
            try:
                batch = [self._type() for _ in range(_ROUND)]
                await self._discord.gateway.flush()
                await self._meddle(batch)
            finally:
                bucket.closed_for = 0
            # A copy follows an edit only within one life, so a round must not queue behind another.
            await until_none(lambda: stored.ask(self._url, self._owed))

    async def in_the_calm(self):
        return []

    def _owed(self, conn):
        return len(owed_posts.in_channel(conn, self.channel_id))

    def _type(self):
        number = next(_NUMBERS)
        body = {"content": f"b: b{number}v1"}
        message = self._discord.board.post(self.channel_id, body, user(self.writer))
        self.written.append(Written(number, message))
        return self.written[-1]

    async def _meddle(self, batch):
        """Nothing is awaited between a change and its note, so a cancelled run still adds up."""
        bucket = self._discord.buckets[self.channel_id]
        refused = bucket.refused
        await until(lambda: not self._bot.up, 0.2)
        # On a busy machine the bot takes longer than that to reach the webhook.
        await until(lambda: not self._bot.up or bucket.refused > refused, 1)
        texts = partial(_stored_texts, since=int(batch[0].original["id"]))
        kept = dict(_versions(await stored.ask(self._url, texts)))
        for each in batch:
            # A bot that has not reached the webhook may be about to leave the messages as typed.
            each.was_stored = each.number in kept and bucket.refused > refused
        edited, (deleted, *purged) = batch[0], self._random.sample(batch[1:], 3)
        board, copies = self._discord.board, self._replaced()[:2]
        edited.version += 1
        board.edit(edited.original, {"content": f"b: b{edited.number}v{edited.version}"})
        board.purge([each.original for each in purged] + [copy for _each, copy in copies[1:]])
        for message in (deleted.original, *(copy for _each, copy in copies[:1])):
            board.delete(message)
        for each in (deleted, *purged):
            each.deleted = "original"
        for each, _copy in copies:
            each.deleted = "copy"
        await self._discord.gateway.flush()

    def _replaced(self):
        """Gives each replaced message with its copy. Edited ones are kept, to be checked."""
        by_number = {each.number: each for each in self.written}
        return [
            (by_number[number], message)
            for message in self._discord.posts(self.channel_id)
            for number, _version in _versions(message["content"])
            if "webhook_id" in message and not self._discord.stands(by_number[number].original)
            if by_number[number].version == 1
        ]


class Backlogs(Feature):
    goals = (
        "backlog: edits that a copy followed",
        "backlog: originals deleted or purged",
        "backlog: copies deleted or purged",
    )

    def lay_tables(self, site, server):
        yield BusyScene(site(), self._url)

    def characters(self):
        return [table.character() for table in self.tables]

    async def caught_up(self):
        """The bot finds out in the background what was deleted while it was dead."""
        gone = {each.number for each in self._written() if each.deleted}

        async def still_stored():
            return gone & dict(_versions(await stored.ask(self._url, _stored_texts))).keys()

        return [f"deleted: b{number} is still stored" for number in await until_none(still_stored)]

    def tally(self, books, shown):
        copies = " ".join(each["content"] for each in shown if "webhook_id" in each)
        deleted = [each.deleted for each in self._written() if each.was_stored]
        followed = sum(version > 1 for _number, version in _versions(copies))
        done = (followed, deleted.count("original"), deleted.count("copy"))
        return dict(zip(self.goals, done, strict=True))

    def check(self, evidence):
        discord, standing = evidence.discord, defaultdict(list)
        for table in self.tables:
            for message in discord.posts(table.channel_id):
                for number, version in _versions(message["content"]):
                    standing[number].append(version)
        # A letter that no direct message could bring is still in the database.
        kept = set(_versions(evidence.books.dump))
        handed_back = kept | set(_versions(str(discord.whispers)))
        for each in self._written():
            newest, found = (each.number, each.version), standing[each.number]
            if found != ([] if each.deleted else [each.version]):
                yield f"backlog: versions {found} stand of {each.number}, {each.deleted=}"
            elif each.deleted == "original" and each.was_stored and newest not in handed_back:
                yield f"lost: b{each.number} was deleted as it waited, and not handed back"
            elif not (each.deleted or discord.stands(each.original) or newest in kept):
                yield f"lost: b{each.number} is replaced, and its newest words are not stored"

    def _written(self):
        return [each for table in self.tables for each in table.written]
