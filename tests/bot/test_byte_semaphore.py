import asyncio

from bot.workers import ByteSemaphore


async def test_a_file_waits_only_for_its_own_servers_share_or_for_a_full_budget():
    budget, inside, leave = ByteSemaphore(20), [], asyncio.Event()

    async def visit(size, guild_id):
        async with budget.holding(size, guild_id):
            inside.append((size, guild_id))
            await leave.wait()

    asked = [(6, 1), (6, 1), (4, 1), (25, 2), (1, 3), (0, 3)]
    visits = asyncio.gather(*(visit(*each) for each in asked))
    await asyncio.sleep(0)
    assert inside == [(6, 1), (4, 1), (25, 2), (0, 3)]
    leave.set()
    await visits
    assert sorted(inside) == sorted(asked)


async def test_one_who_gives_up_leaves_the_budget_as_it_was():
    budget = ByteSemaphore(20)

    async def visit():
        async with budget.holding(10, 1):
            return True

    async with budget.holding(5, 1):
        waiting = asyncio.create_task(visit())
        await asyncio.sleep(0)
        assert waiting.cancel()
    assert await asyncio.wait_for(visit(), 5)
