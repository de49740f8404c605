"""Whatever a table does with its money, in any order and twice at once, no coin is made or lost."""

import asyncio
import random
from collections import Counter

import pytest

from bot.model.items import SHARED_OUT
from bot.play.campaigns.items import giving, history, loot, transfers
from bot.play.campaigns.items.giving import HandingRequest
from bot.play.context import Caller
from bot.storage.campaigns import items
from rules.belongings import Belongings
from rules.errors import Refusal
from tests.support.adventures import end, fight
from tests.support.campaigns import sunken_road
from tests.support.items import KAI, MIRA, PARTY, give, holdings

CAMPAIGN = MATCH = MONEY = 1
HOLDERS = (PARTY, KAI, MIRA)
LOOT = 61


class Spenders:
    """Acts at random, and counts apart from the bot how many coins have come in and gone out."""

    def __init__(self, world, seed):
        self.world, self.chance = world, random.Random(seed)
        self.coins, self.worth, self.is_won = 100, {1: 100}, True
        self.outcomes = Counter()

    def caller(self, member):
        place = {"guild_id": self.world.guild.id, "channel_id": self.world.channel.id}
        return Caller(user_id=member.id, name="", **place)

    async def twice(self, member, use_case, *arguments):
        """Sends one request twice at once, and returns how many times it was accepted."""
        asked = (self.world.bot.engine.run(use_case, self.caller(member), *arguments) for _ in "ab")
        answers = await asyncio.gather(*asked, return_exceptions=True)
        assert all(isinstance(each, Refusal) for each in answers if isinstance(each, Exception))
        accepted = sum(not isinstance(each, Refusal) for each in answers)
        self.outcomes[use_case.__name__, accepted] += 1
        return accepted

    async def latest(self):
        return await self.world.bot.engine.ask(transfers.latest, CAMPAIGN)

    async def submit(self, worth, member, use_case, *arguments):
        accepted = await self.twice(member, use_case, CAMPAIGN, *arguments, await self.latest())
        assert accepted <= 1
        if accepted:
            self.coins += worth
            self.worth[await self.latest()] = worth

    async def gift(self):
        holder, amount = self.chance.choice(HOLDERS), self.chance.randint(1, 20)
        await self.submit(amount, self.world.dave, giving.give, holder, Belongings(money=amount))

    async def handing(self):
        source, target = self.chance.choice(HOLDERS), self.chance.choice((*HOLDERS, None))
        amount = self.chance.randint(1, 60)
        member = self.chance.choice((self.world.alice, self.world.bob, self.world.dave))
        request = HandingRequest(holder=source, item_id=MONEY, amount=amount, target=target)
        await self.submit(-amount if target is None else 0, member, giving.hand, request)

    async def undo(self):
        which = self.chance.choice(list(self.worth))
        self.coins -= self.worth[which] * await self.twice(
            self.world.dave, history.undo, CAMPAIGN, which
        )

    async def verdict(self):
        outcome = self.chance.choice(("Kai", "Goblin", "void", "reopened"))
        before = await self.world.stored()
        if outcome == "reopened":
            await self.world.do(self.world.dave, "mod undo", match=str(MATCH))
            if (await self.world.stored()).under_way:
                await end(self.world, "Kai")
        else:
            await self.world.overrule(self.world.dave, outcome=outcome, match=str(MATCH))
        after = await self.world.stored()
        accepted = after.log.step > before.log.step
        self.outcomes["verdict", accepted] += 1
        if accepted:
            self.is_won = after.game.outcome.winner == after.seats[0].side

    async def new_loot(self):
        holder = self.chance.choice((*HOLDERS, SHARED_OUT))
        if await self.twice(self.world.dave, loot.set_loot, MATCH, holder, Belongings(money=LOOT)):
            self.is_won = True

    async def check(self):
        held = await holdings(self.world)
        looted = sum(held.values()) - self.coins
        assert looted == (LOOT if self.is_won else 0)
        every = await self.world.bot.database.transact(
            lambda conn: items.latest_transfers(conn, CAMPAIGN, 1_000)
        )
        logged = transfers.net(moved for each in every for moved in each.movements)
        assert {(holder, ""): n for (holder, _item), n in logged.items() if n} == held


@pytest.mark.parametrize("seed", [1, 2])
async def test_the_coins_held_are_those_given_and_won_less_those_spent(world, seed):
    await sunken_road(world)
    await give(world, "party", "Money", 100)
    await fight(world)
    await end(world, "Kai")
    table = Spenders(world, seed)
    table.worth = {await table.latest(): 100}
    await table.new_loot()
    acts = [table.gift, table.handing, table.undo, table.verdict, table.new_loot]
    for step, act in enumerate(table.chance.choices(acts, (2, 10, 3, 2, 1), k=100)):
        await act()
        await table.check()
        if step == 50:
            await world.restart()
    tried = ("hand", "undo", "verdict")
    assert all(table.outcomes[each, accepted] for each in tried for accepted in (0, 1))
