"""Typed posts with dice in them, which people delete, edit, ask about and ring by reactions."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle

from bot.ui.control_ids import Controls
from tests.soak import reading, stored
from tests.soak.ambushes import DICE_POSTED, Moment
from tests.soak.features.base import Feature
from tests.soak.scripts import NEWCOMERS
from tests.soak.tables import TGT, Table
from tests.soak.waiting import PATIENCE, until
from tests.support import tagging
from tests.support.standin.board import DELETE
from tests.support.standin.payloads import user
from tests.support.standin.reactions import react

# Each text has the number of its post and of its version, and its roll is labelled with the number.
_WORDS = re.compile(r"\br(\d+)v(\d+)\b")
_DELETED = re.compile(r"was (?:deleted|left as typed).* roll(\d+) → (\d+)")
_LINKED = re.compile(r"/channels/\d+/\d+/(\d+)")
_NUMBERS = count(1)
# A fault may bring a reaction to nothing, so in a storm people wait only so long for what it does.
_SECONDS = 15
# After a kill, only this many of the latest posts are checked. At the end, all are.
_RECENT = 20


@dataclass
class Post:
    number: int
    original: dict
    # This person asks who wrote it, rings its bell, and tries to delete it.
    reader: int
    copy: dict | None = None
    # This is "delete" or "edit", once its writer has tried that.
    tried: str | None = None

    @property
    def id(self):
        return int(self.original["id"])

    def shows_it_done(self, discord):
        """Tells whether the channel shows that what its writer tried has been done."""
        if self.tried == "delete":
            return not discord.stands(self.copy)
        return self.tried == "edit" and _version(self.copy) == (self.number, 2)


def _text(number, version):
    """Its die is too large for two rolls to agree by chance."""
    return f"r{number}v{version} [[1d1000000 # roll{number}]]"


def _version(message):
    """Gives the number and the version of the post that the bot shows in this message."""
    found = message["author"]["bot"] and _WORDS.search(message["content"])
    return found and (int(found[1]), int(found[2]))


def _linked(message):
    found = _LINKED.search(message["content"])
    return found and found[1]


class Readers(Table):
    plays_in_outage = False
    # A restored database cannot know of a later edit or deletion.
    plays_in_backup = False

    def __init__(self, site):
        super().__init__(site, TGT, 1)
        self.posts, (self.writer,) = [], self.people
        self._waiting, self._deletes = [], cycle((True, False))

    def character(self):
        return tagging.tagged(self.guild_id, self.writer, "Rook", "r:")

    async def set_up(self):
        pass

    async def play(self, *, unruly):
        while unruly:
            await self._wait_to_play()
            # One may be left as it was typed, so the oldest is given up.
            self._waiting = [*self._waiting[-3:], await self._type()]
            await self._sees(lambda: any(map(self._replacement, self._waiting)), _SECONDS)
            if self._bot.up and (post := next(filter(self._replacement, self._waiting), None)):
                self._waiting.remove(post)
                await self._react_to(post, _SECONDS)
            # Their pace is the players', which is the bot's.
            pause = len(self._discord.interactions) + self._random.randint(0, 20)
            await until(lambda pause=pause: len(self._discord.interactions) > pause)

    async def in_the_calm(self):
        """With no kill or fault to excuse it, every reaction must do its work."""
        found = []
        for post in (await self._type(), await self._type()):
            if not await until(partial(self._replacement, post)):
                return [f"never copied: post r{post.number}"]
            missing = await self._react_to(post, PATIENCE)
            found += [f"reaction: {each} did nothing to post r{post.number}" for each in missing]
        return found

    async def _type(self):
        number = next(_NUMBERS)
        body = {"content": f"r: {_text(number, 1)}"}
        original = self._discord.board.post(self.channel_id, body, user(self.writer))
        self.posts.append(post := Post(number, original, next(NEWCOMERS)))
        await self._discord.gateway.flush()
        return post

    def _replacement(self, post):
        if not (post.copy or self._discord.stands(post.original)):
            post.copy = self._latest(lambda each: _version(each) == (post.number, 1))
        return post.copy

    async def _react_to(self, post, seconds):
        """Returns the emoji that were seen to do nothing."""
        for emoji in "❌❓🔔🔔":
            react(self._discord, post.copy, post.reader, emoji)
        await self._discord.gateway.flush()
        rung = partial(self._latest, lambda each: _linked(each) == post.copy["id"], within=20)
        worked = {
            "❓": await self._sees(partial(self._whispered, post.reader, post), seconds),
            # A writer is rung only three times in one life, so in a storm nobody waits for it.
            "🔔": await self._sees(rung, seconds if seconds == PATIENCE else 0),
        }
        if not self._bot.up:
            return []
        if next(self._deletes):
            worked["❌"] = await self._delete(post, seconds)
        else:
            worked["📝"] = await self._edit(post, seconds)
        return [emoji for emoji, did in worked.items() if not did]

    async def _delete(self, post, seconds):
        post.tried = "delete"
        for _ in range(self._random.randint(1, 2)):
            react(self._discord, post.copy, self.writer, "❌")
        await self._discord.gateway.flush()
        return await self._sees(partial(post.shows_it_done, self._discord), seconds)

    async def _edit(self, post, seconds):
        """The stand-in has no interactions in direct messages, so the form is sent here."""
        react(self._discord, post.copy, self.writer, "📝")
        await self._discord.gateway.flush()
        if not await self._sees(partial(self._whispered, self.writer, post), seconds):
            return False
        (button,) = reading.controls(self._whispered(self.writer, post), "edit-post")
        form = Controls.SAVE_POST.id(int(button["custom_id"].split(":")[2]))
        post.tried = "edit"
        await self._submit(self.writer, form, post=_text(post.number, 2))
        return await self._sees(partial(post.shows_it_done, self._discord), seconds)

    def _whispered(self, user_id, post):
        latest = self._discord.whispers.get(user_id, [])[-5:]
        return next((each for each in latest if _linked(each) == post.copy["id"]), None)

    async def _sees(self, sign, seconds):
        await until(lambda: sign() or not self._bot.up, seconds)
        return bool(sign())


class Reactions(Feature):
    servers = (0,)
    goals = tuple(f"reactions: {each}" for each in ("delete", "edit", "who wrote", "ping"))
    moments = (
        DICE_POSTED,
        Moment(
            "kills aimed: a post deleted, not taken down", DELETE, lambda _, m: _version(m), False
        ),
    )

    def lay_tables(self, site, server):
        yield Readers(site())

    def characters(self):
        return [table.character() for table in self.tables]

    async def after_a_kill(self, bot):
        (table,) = self.tables
        if not (table.is_served_by(bot) and (posts := table.posts[-_RECENT:])):
            return []
        kept = await stored.ask(self._url, partial(stored.typed, since=posts[0].id))
        return list(_stored_as_left(self._discord, posts, kept))

    def tally(self, books, shown):
        (table,) = self.tables
        done = [each.tried for each in table.posts if each.shows_it_done(self._discord)]
        answers = sum(each.reader in self._discord.whispers for each in table.posts)
        counts = (done.count("delete"), done.count("edit"), answers, len(self._pings(shown)))
        return dict(zip(self.goals, counts, strict=True))

    def check(self, evidence):
        (table,), kept = self.tables, evidence.books.typed
        posts, standing = evidence.discord.posts(table.channel_id), defaultdict(list)
        for number, version in filter(None, map(_version, posts)):
            standing[number].append(version)
        yield from _stored_as_left(self._discord, table.posts, kept)
        for post in table.posts:
            if (shown := standing[post.number]) != (versions := _stored_versions(post, kept)):
                yield f"reaction: versions {shown} of r{post.number} stand, {versions} are stored"
        yield from self._answers_name_the_writer(evidence)
        yield from _dice_never_change([*evidence.shown, *posts])
        yield from self._deleted_dice_are_told(evidence, kept)

    def _answers_name_the_writer(self, evidence):
        (table,) = self.tables
        by_copy = {each.copy["id"]: each for each in table.posts if each.copy}
        pings = self._pings(evidence.shown)
        for key, times in Counter(map(_linked, pings)).items():
            if times > 1:
                yield f"ping: the writer of r{by_copy[key].number} was rung {times} times"
        for ping in pings:
            if f"<@{table.writer}>, <@{by_copy[_linked(ping)].reader}>" not in ping["content"]:
                yield f"ping: it names the wrong people: {ping['content']}"
        for post in by_copy.values():
            for answer in filter(_linked, evidence.discord.whispers.get(post.reader, ())):
                if f"<@{table.writer}> wrote this as **Rook**" not in answer["content"]:
                    yield f"who wrote: of r{post.number}, the answer is {answer['content']!r}"

    def _deleted_dice_are_told(self, evidence, kept):
        """Deleting a post cannot hide its roll, unless Discord refuses the line that tells it."""
        (table,) = self.tables
        lines = "\n".join(each["content"] for each in evidence.discord.posts(table.channel_id))
        told, untold = defaultdict(list), []
        for number, result in _DELETED.findall(lines):
            told[int(number)].append(result)
        for post in table.posts:
            results, is_gone = told[post.number], post.id not in kept
            # A copy that Discord refuses is told of too, although nobody has seen its result.
            rolled = reading.inline_results(post.copy)[0] if post.copy else results[:1]
            if results and not (is_gone and results == rolled):
                yield f"deleted dice: r{post.number} is wrongly told as deleted, with {results}"
            elif is_gone and rolled and not results:
                untold.append(post.number)
        if len(untold) > evidence.refusals_in(table.channel_id):
            yield f"deleted dice: those of {untold} are not told"

    def _pings(self, shown):
        here = str(self.tables[0].channel_id)
        return [e for e in shown if e["channel_id"] == here and e["content"].startswith("🔔")]


def _stored_versions(post, kept):
    text = kept[post.id].text if post.id in kept else ""
    return [int(version) for _number, version in _WORDS.findall(text)]


def _stored_as_left(discord, posts, kept):
    """Holds at every moment. What was tried and does not show yet may or may not be done."""
    for post in (each for each in posts if each.copy):
        done = {None: [1], "delete": [], "edit": [2]}[post.tried]
        versions = _stored_versions(post, kept)
        if versions != done and (post.shows_it_done(discord) or versions != [1]):
            yield f"reaction: r{post.number} is stored in versions {versions}, not {done}"
        elif versions:
            rolled = [made.result for made in kept[post.id].rolls]
            if (shown := reading.inline_results(post.copy)) != (rolled, rolled):
                yield f"dice: post r{post.number} shows {shown}, and has rolled {rolled}"


def _dice_never_change(messages):
    """Every message that ever showed a post has the one result, in its words and on its button."""
    first = {}
    for message in filter(_version, messages):
        number, shown = _version(message)[0], reading.inline_results(message)
        rolled = first.setdefault(number, shown[0])
        if shown != (rolled, rolled) or len(rolled) != 1:
            yield f"dice: post r{number} shows {shown}, and at first showed {rolled}"
