"""The people of one channel. They go only by what they see, and know how to fight."""

import asyncio
import math
import re
import time
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from random import Random

from tests.soak import reading
from tests.soak.bots import Bot
from tests.soak.waiting import Stuck, insist, until
from tests.support.standin import StandIn
from tests.support.standin.board import EPHEMERAL

# Hard hitters, so that many matches reach their end.
TGT = ("tgt", {"speed": 0, "strength": 2, "stamina": 1, "weapon": 2, "armor": 0})
BRAWLER = ("3dt", {"strength": 4, "skill": 2, "constitution": 1, "armor": 0, "firepower": 3})
# For lobbies only: a challenge's card would estimate their odds, at two seconds in every life.
CASTER = (
    "3dt",
    BRAWLER[1]
    | {"strength": 2, "constitution": 2, "traits": "Ataque Especial, Deflexão, Magia Elemental"},
)
_ATTACKS = ("ataque-especial", "ataque-magico")
# Enough words to need two messages.
_LONG = 320
_NUMBERS = count(1)
# People scroll back only so far, and watch only the latest few, however long the run has been.
_SCROLLED, _WATCHED = 1_000, 30

MISBEHAVIOUR = ("clicks: double", "clicks: simultaneous", "interactions repeated")


@dataclass
class Site:
    """What a table is given: a channel, and a run of user ids that no other table has."""

    discord: StandIn
    bot: Bot
    channel_id: int
    users: range
    random: Random
    counts: dict


class Table:
    """A subclass says how matches come about, in `_begin`. An action sends one interaction."""

    # Whether it goes on playing while the API is down.
    plays_in_outage = True
    # Whether it plays while the backup is taken, and until that is restored.
    plays_in_backup = True

    def __init__(self, site, sheet, size):
        self.channel_id, self.guild_id = site.channel_id, site.discord.guild_of[site.channel_id]
        self.people, self.host = site.users[1 : size + 1], site.users[0]
        self._discord, self._bot = site.discord, site.bot
        self._system, self._stats = sheet
        self._random, self._counts = site.random, site.counts
        # While this is set, its people leave the bot to the other tables.
        self.rests = False
        self._last = None
        self._finished = set()

    def is_served_by(self, bot):
        return bot is self._bot

    async def set_up(self):
        for user_id in self.people:
            sheet = {"name": f"Fighter{user_id}", **self._stats}
            await self._get_done(
                f"Fighter{user_id}", user_id, f"sheet create {self._system}", **sheet
            )

    async def play(self, *, unruly):
        """Goes on until it is cancelled. Only unruly play begins anything new."""
        stalls = 0
        while True:
            await self._wait_to_play()
            async with self._bot.attention:
                before, began = self._view(), time.monotonic()
                if action := self._choose(stalls, unruly):
                    await self._act(action, unruly)
            # The slower the bot was to hear them, the longer they give it to show something.
            patience = 0.2 + 5 * min(time.monotonic() - began, 2)
            moved = await until(lambda before=before: self._view() != before, patience)
            stalls = 0 if moved else stalls + 1

    async def in_the_calm(self):
        """Its last acts, with no faults and no match left. Returns complaints."""
        return []

    async def _wait_to_play(self):
        await until(lambda: self._bot.up and not self.rests, math.inf)

    def _choose(self, stalls, unruly):
        if stalls % 3 == 1:
            return partial(self._command, self.people[0], "duel status", self._some_place())
        if prompt := self._prompt():
            # The prompt may be stale, if its successor was refused.
            return self._begin(stalls) if unruly and is_restless(stalls) else self._move(prompt)
        return self._begin(stalls) if unruly else None

    def _begin(self, stalls):
        raise NotImplementedError

    async def _act(self, action, unruly):
        if unruly and self._last and self._random.random() < 0.1:
            # This one may have been sent to an earlier life.
            await self._repeat(self._last)
        sent = [await action()]
        if unruly:
            sent += await self._misbehave(action, sent[0])
        # Across a restart only moves are told apart, so a post would be made twice.
        if sent[0].payload["data"].get("name") != "say":
            self._last = sent[0]
        await self._bot.hears(*sent)

    async def _misbehave(self, action, first):
        luck = self._random.random()
        if luck < 0.12:
            self._counts["clicks: double"] += 1
            await asyncio.sleep(self._random.uniform(0, 0.05))
            return [await action()]
        if luck < 0.24 and (prompt := self._prompt()):
            self._counts["clicks: simultaneous"] += 1
            users = (reading.awaited(prompt), self._random.choice(self.people))
            return await asyncio.gather(*(self._click(prompt, user)() for user in users))
        if luck > 0.9:
            await self._repeat(first)
        return []

    async def _repeat(self, interaction):
        self._counts["interactions repeated"] += 1
        await self._discord.repeat(interaction)

    def _move(self, prompt):
        user_id, luck = reading.awaited(prompt), self._random.random()
        if luck < 0.6 and "deflect" in str(reading.controls(prompt, "defend")):
            return self._press(prompt, user_id, "defend")
        if luck < 0.25:
            return partial(self._write, prompt, user_id)
        if luck < 0.6 and (abilities := _offered(prompt)):
            return partial(self._use, prompt, user_id, self._random.choice(abilities))
        return self._click(prompt, user_id)

    def _click(self, prompt, user_id):
        passing = self._random.random() < 0.05 and reading.controls(prompt, "pass")
        control = self._random.choice(passing or reading.controls(prompt, "attack", "defend"))
        values = [self._random.choice(control["options"])["value"]] if "options" in control else []
        return partial(self._discord.click, prompt, user_id, control["custom_id"], values)

    async def _write(self, prompt, user_id):
        post = reading.prose(next(_NUMBERS), _LONG if self._random.random() < 0.15 else 5)
        place = int(prompt["channel_id"])
        if reading.controls(prompt, "defend"):
            return await self._command(user_id, "defend", place, how="block", post=post)
        choice = {"aim": "Head"} if self._system == "tgt" else {"style": "ranged"}
        return await self._command(user_id, "attack", place, post=post, **choice)

    async def _use(self, prompt, user_id, ability):
        """By its form or by command, and now and then for more MP than are left."""
        place, spend = int(prompt["channel_id"]), {}
        if ability == "ataque-magico":
            spend = {"spend": self._random.randint(3, 5)}
        if self._random.random() < 0.5:
            return await self._command(user_id, "attack", place, power=ability, **spend)
        (menu,) = reading.controls(prompt, "use")
        asked = await self._discord.click(prompt, user_id, menu["custom_id"], [ability])
        await self._bot.hears(asked)
        if not (asked.answer and asked.answer["type"] == 9):
            return asked
        form = asked.answer["data"]
        chosen = {
            each["custom_id"]: [self._random.choice(each["options"])["value"]]
            for each in reading.menus(form)
        }
        return await self._discord.submit(place, user_id, form["custom_id"], **chosen)

    def _press(self, message, user_id, action):
        custom_id = reading.controls(message, action)[0]["custom_id"]
        return partial(self._discord.click, message, user_id, custom_id)

    def _prompt(self):
        """A copy, since the message loses its controls once the move is made."""
        latest = (self._latest(reading.turn, place) for place in self._places())
        waiting = [each for each in latest if each and reading.controls(each, "attack", "defend")]
        return dict(self._random.choice(waiting)) if waiting else None

    def _card(self, action):
        """The channel's latest card or turn post, if it has that control."""
        latest = self._latest(reading.embed)
        return latest if latest and reading.controls(latest, action) else None

    def _latest(self, fits, place=None, within=_SCROLLED):
        every = self._discord.messages[place or self.channel_id]
        messages = islice(reversed(every.values()), within)
        return next(
            (each for each in messages if not each["flags"] & EPHEMERAL and fits(each)), None
        )

    def _places(self):
        """The channel, and those of its threads that people can use and have not finished in."""
        threads = self._discord.threads
        open_ = [each for each in threads.under(self.channel_id) if each not in self._finished]
        self._finished.update(each for each in open_ if self._latest(reading.is_finale, each, 5))
        usable = (e for e in open_ if not (e in self._finished or threads.is_locked(e)))
        return [self.channel_id, *usable]

    def _some_place(self):
        return self._random.choice(self._places())

    def _view(self):
        latest = (
            self._latest(lambda each: each["embeds"] or each["components"], place, _WATCHED)
            for place in self._places()
        )
        return [(each["id"], each["embeds"]) for each in latest if each]

    async def _command(self, user_id, name, place=None, /, **options):
        return await self._discord.command(place or self.channel_id, user_id, name, **options)

    async def _submit(self, user_id, custom_id, /, **fields):
        return await self._discord.submit(self.channel_id, user_id, custom_id, **fields)

    async def _get_done(self, sign, user_id, name, place=None, /, **options):
        """Sends a command until an answer has `sign` in it."""
        await self._insist(re.escape(sign), partial(self._command, user_id, name, place, **options))

    async def _insist(self, pattern, action):
        """Acts until an answer has the pattern in it, and returns all that was sent."""
        sent = []

        async def send():
            async with self._bot.attention:
                sent.append(await action())
                await self._bot.hears(sent[-1])

        if not await insist(send, lambda: re.search(pattern, reading.told(sent))):
            raise Stuck(f"{sent[-1].payload['data']} was answered with {sent[-1].messages}")
        return sent


def is_restless(stalls):
    """Whether so many tries have led to nothing that what they see may be out of date."""
    return stalls % 12 == 11


def _offered(prompt):
    values = (each["value"] for menu in reading.controls(prompt, "use") for each in menu["options"])
    return [each for each in values if each in _ATTACKS]
