"""The people of one channel, who play match after match and go only by what they see."""

import asyncio
import re
from functools import partial

from tests.soak import reading
from tests.soak.waiting import Stuck, until
from tests.support.standin.payloads import User

# Hard hitters, so that many matches reach their end.
_SHEETS = {
    "tgt": {"speed": 0, "strength": 2, "stamina": 1, "weapon": 2, "armor": 0},
    "3dt": {"strength": 4, "skill": 2, "constitution": 3, "armor": 1, "firepower": 3},
}
_MOST_ACTIONS = 20_000
# Enough words to need two messages.
_LONG = 320


class Table:
    def __init__(self, discord, bot, channel_id, system, people, random, counts):
        self.channel_id = channel_id
        self._discord, self._bot, self._system, self._people = discord, bot, system, people
        self._random, self._counts = random, counts
        self._last = None

    async def make_characters(self):
        for user_id in self._people:
            await self._make_character(user_id)

    async def play(self, *, unruly):
        """Goes on until it is cancelled. Only unruly play begins new matches."""
        stalls = 0
        for _ in range(_MOST_ACTIONS):
            if await until(lambda: self._bot.up, 1):
                before = self._latest()
                await self._act(self._choose(stalls, unruly), unruly)
                moved = await until(lambda before=before: self._latest() is not before, 0.2)
                stalls = 0 if moved else stalls + 1
                await asyncio.sleep(self._random.uniform(0, 0.1) if unruly else 0)

    async def _make_character(self, user_id):
        sheet = {"name": f"Fighter{user_id}", **_SHEETS[self._system]}
        for _ in range(10):
            asked = await self._command(user_id, f"sheet create {self._system}", **sheet)
            if await asked.answered() and re.search("is ready|already", str(asked.answer)):
                return
        raise Stuck(f"no character could be made: {asked.answer}")

    async def _act(self, action, unruly):
        if action is None:
            return
        if unruly and self._last and self._random.random() < 0.1:
            # This one may have been sent to an earlier life.
            await self._repeat(self._last)
        sent = [await action()]
        if unruly:
            sent += await self._misbehave(action, sent[0])
        self._last = sent[0]
        await until(lambda: not self._bot.up or all(each.answer for each in sent), 1.5)

    async def _misbehave(self, action, first):
        luck = self._random.random()
        if luck < 0.12:
            self._counts["clicks: double"] += 1
            await asyncio.sleep(self._random.uniform(0, 0.05))
            return [await action()]
        if luck < 0.24 and (prompt := self._prompt()):
            self._counts["clicks: simultaneous"] += 1
            users = (reading.awaited(prompt), self._random.choice(self._people))
            return await asyncio.gather(*(self._click(prompt, user)() for user in users))
        if luck > 0.9:
            await self._repeat(first)
        return []

    async def _repeat(self, interaction):
        self._counts["interactions repeated"] += 1
        await self._discord.repeat(interaction)

    def _choose(self, stalls, unruly):
        if stalls % 3 == 1:
            return partial(self._command, self._people[0], "duel status")
        if unruly and stalls % 6 == 5:
            return self._challenge()
        if prompt := self._prompt():
            return self._move(prompt)
        return (self._accept() or self._challenge()) if unruly else None

    def _challenge(self):
        host, opponent = self._random.sample(self._people, 2)
        return partial(self._command, host, "duel challenge", opponent=User(opponent))

    def _accept(self):
        card = self._latest()
        if not (card and (buttons := reading.controls(card, "accept"))):
            return None
        opponent = int(re.findall(r"<@(\d+)>", card["content"])[-1])
        return partial(self._discord.click, card, opponent, buttons[0]["custom_id"])

    def _move(self, prompt):
        user_id = reading.awaited(prompt)
        if self._random.random() > 0.25:
            return self._click(prompt, user_id)
        self._counts["prose written"] += 1
        length = _LONG if self._random.random() < 0.15 else 5
        post = reading.prose(self._counts["prose written"], length)
        if reading.controls(prompt, "defend"):
            return partial(self._command, user_id, "defend", how="block", post=post)
        choice = {"aim": "Head"} if self._system == "tgt" else {"style": "melee"}
        return partial(self._command, user_id, "attack", post=post, **choice)

    def _click(self, prompt, user_id):
        passing = self._random.random() < 0.05 and reading.controls(prompt, "pass")
        control = self._random.choice(passing or reading.controls(prompt, "attack", "defend"))
        values = [self._random.choice(control["options"])["value"]] if "options" in control else []
        return partial(self._discord.click, prompt, user_id, control["custom_id"], values)

    def _prompt(self):
        latest = self._latest()
        return latest if latest and reading.controls(latest, "attack", "defend") else None

    def _latest(self):
        """The last card or turn post."""
        messages = reversed(self._discord.messages[self.channel_id].values())
        return next((each for each in messages if each["embeds"] and not each["flags"] & 64), None)

    async def _command(self, user_id, name, /, **options):
        return await self._discord.command(self.channel_id, user_id, name, **options)
