"""Reward roles, which come and go as a moderator gives XP and takes it away."""

import asyncio
from functools import partial

from tests.soak import faults, stored
from tests.soak.ambushes import Moment
from tests.soak.features.base import Feature
from tests.soak.tables import TGT, Table
from tests.soak.waiting import PATIENCE
from tests.support.standin.payloads import OWNER_ID, User
from tests.support.standin.roles import ROLE_GIVEN

# The XP that each level takes, copied from docs/reference/rules.md.
_LEVELS = {2: 20, 3: 60}
_GIFT = 40
_REQUESTS = ("roles: requests to give", "roles: requests to take")


class Favourites(Table):
    """They never fight. `host` is a moderator."""

    def __init__(self, site, url):
        super().__init__(site, TGT, 2)
        self._url, self._resumes_at = url, 0
        self.roles = {n: self._discord.roles.add(self.guild_id, f"Level {n}") for n in _LEVELS}
        self._discord.managers |= {self.host, OWNER_ID}

    async def set_up(self):
        await super().set_up()
        for level, role in self.roles.items():
            await self._get_done(
                f"<@&{role['id']}>", OWNER_ID, "arena rewards", level=level, role=role
            )

    async def in_the_calm(self):
        """Takes all their XP, which shows up a role that the bot does not know that it gave."""
        for _ in range(PATIENCE):
            xp = await stored.ask(self._url, stored.xp_by_person)
            if not (left := [each for each in self.people if xp[self.guild_id, each]]):
                return []
            for user_id in left:
                await (await self._correct(user_id, -_GIFT)).answered()
            await asyncio.sleep(0.1)
        return [f"cannot go on: the XP of {left} cannot be taken away"]

    def _choose(self, stalls, unruly):
        # Their pace is the other players', which is the bot's.
        if not unruly or (sent := len(self._discord.interactions)) < self._resumes_at:
            return None
        self._resumes_at = sent + self._random.randint(0, 30)
        user_id = self._random.choice(self.people)
        held = len(self._discord.roles.held[self.guild_id, user_id])
        rising = self._random.random() < (0.9, 0.4, 0.1)[held]
        return partial(self._correct, user_id, _GIFT if rising else -_GIFT)

    async def _correct(self, user_id, amount):
        return await self._command(self.host, "mod xp", member=User(user_id), amount=amount)


class Rewards(Feature):
    goals = (*_REQUESTS, faults.AFTER_A_ROLE)
    moments = (Moment("kills aimed: a role given", ROLE_GIVEN),)

    def lay_tables(self, site, server):
        yield Favourites(site(), self._url)

    def tally(self, books, shown):
        route, requests = "/guilds/{guild}/members/{user}/roles/{role}", self._discord.requests
        return dict(
            zip(_REQUESTS, (requests["PUT", route], requests["DELETE", route]), strict=True)
        )

    def check(self, evidence):
        """For everyone in the server, since matches bring levels too."""
        roles = {table.guild_id: table.roles for table in self.tables}
        for (guild_id, user_id), xp in evidence.books.xp_by_person.items():
            held = evidence.discord.roles.held[guild_id, user_id]
            levels = [
                level for level, role in roles.get(guild_id, {}).items() if int(role["id"]) in held
            ]
            if levels != [level for level, needed in _LEVELS.items() if xp >= needed]:
                yield f"roles: {user_id} has {xp} XP, and the roles of levels {levels}"
