"""Other bots act on a copy in the second before its original goes, with the real `riposte run`."""

from tests.soak.waiting import until
from tests.support.typing_room import PATIENCE, typing_room


async def test_an_original_stays_when_a_filter_removes_its_copy_first(tmp_path):
    async with typing_room(tmp_path) as room, room.running():
        await room.type("w: Warming up.")
        await room.settles_on(("Wren", "Warming up."))
        await room.type("w: All my words.")
        assert await until(lambda: room.count("pieces") == 2, PATIENCE)
        await room.discord.delete(room.discord.posts(room.channel_id)[-1])
        assert await until(lambda: not room.count("posts"), PATIENCE)
        assert room.said() == [("Wren", "Warming up."), ("User 11", "w: All my words.")]
