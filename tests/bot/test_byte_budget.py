import asyncio

from bot.workers import Room


async def test_files_enter_in_order_as_there_is_room():
    room, inside, seen = Room(10), [], []

    async def visit(size):
        async with room.holding(size):
            inside.append(size)
            seen.append([*inside])
            for _ in range(3):
                await asyncio.sleep(0)
            inside.remove(size)

    await asyncio.gather(*map(visit, (6, 4, 25, 1, 0)))
    assert seen == [[6], [6, 4], [6, 4, 0], [25], [1]]


async def test_one_who_gives_up_leaves_the_room_as_it_was():
    room = Room(10)

    async def visit():
        async with room.holding(10):
            return True

    async with room.holding(5):
        waiting = asyncio.create_task(visit())
        await asyncio.sleep(0)
        assert waiting.cancel()
    assert await asyncio.wait_for(visit(), 5)
