"""A channel whose webhook is at its rate limit, with the real `riposte run`."""

import pytest

from tests.soak.waiting import until
from tests.support import tagging
from tests.support.typing_channel import ALICE, BOB, CAROL, PATIENCE, typing_room

SEVEN_SPEAKERS = "\n".join(f"{'wk'[number % 2]}: Line {number}." for number in range(7))


@pytest.fixture
async def room(tmp_path):
    async with typing_room(tmp_path) as room:
        room.discord.limits_webhooks = False
        yield room


def shown(room):
    return str(room.discord.posts(room.channel_id))


async def ask(room, user_id, name, **options):
    interaction = await room.discord.command(room.channel_id, user_id, name, **options)
    assert await interaction.answered()
    return interaction


async def test_a_copy_follows_what_happens_to_its_original_while_it_waits(room):
    async with room.running():
        room.limit()
        texts = ("I stab the king.", "By Wren.", "An aside.", "Regretted.", "Purged.", "Unchanged.")
        stab, speaker, aside, regret, purged, _ = [await room.type(f"w: {each}") for each in texts]
        await room.has_waiting(6)
        # Until the webhook has refused it, the first copy is on its way and not waiting.
        assert await until(lambda: room.discord.buckets[room.channel_id].refused, PATIENCE)
        await room.discord.edit(stab, "w: I kneel.")
        await room.discord.edit(speaker, "k: By Kaede.")
        await room.discord.edit(aside, "An aside.")
        await room.discord.edit(regret, "w: Reworded.")
        await room.discord.delete(regret)
        await room.discord.purge([purged])
        room.limit(0)
        await room.settles_on(
            ("User 11", "An aside."),
            ("Wren", "I kneel."),
            ("Kaede", "By Kaede."),
            ("Wren", "Unchanged."),
        )
    letters = [each["embeds"][0]["description"] for each in room.discord.whispers[ALICE]]
    assert (letters, room.count("prose")) == (["Reworded.", "Purged."], 3)


async def test_rolls_and_answers_do_not_wait_for_other_peoples_prose(room):
    async with room.running():
        room.limit(30)
        await room.type(SEVEN_SPEAKERS)
        await room.has_waiting(1)
        opening = await ask(room, BOB, "duel practice")
        assert opening.answer["type"] == 4
        await ask(room, BOB, "attack", aim="Torso", post="I lunge.")
        assert await until(lambda: "attacking Torso" in shown(room), 20)
        assert shown(room).index("I lunge.") < shown(room).index("attacking Torso")
        await ask(room, BOB, "duel yield")
        await ask(room, BOB, "scene open", title="The Inn")
        status = await ask(room, BOB, "scene status")
        assert await until(lambda: "The Inn" in str(status.messages), 20)
        assert not [each for each in room.said() if each[0] == "Wren"]


async def test_one_writer_has_a_share_of_the_queue_and_others_pass_their_backlog(room):
    async with room.running():
        room.limit()
        for _ in range(5):
            await room.type(SEVEN_SPEAKERS)
        await room.type("o: My turn.", CAROL)
        assert await until(lambda: room.count("prose") == 22, PATIENCE)
        room.limit(0)
        assert await until(lambda: not room.count("posts"), PATIENCE)
    names = [name for name, _text in room.said()]
    assert (names[:2], len(names), names.index("Odo")) == (["User 11"] * 2, 24, 2 + 7)
    (letter,) = room.discord.whispers[ALICE]
    assert "20 of your posts are waiting" in letter["content"]


async def test_say_is_done_when_its_own_post_is_out(room):
    def limit_after_the_say(message):
        if message["content"] == "Mine.":
            room.limit(30)

    async with room.running():
        room.limit()
        await room.type("w: Before.")
        said = await ask(room, CAROL, "say", post="Mine.")
        await room.type("w: After.")
        await room.has_waiting(3)
        room.discord.on_message = limit_after_the_say
        room.limit(0)
        assert await until(lambda: not room.discord.stands(said.original), 20)
        assert ("Odo", "Mine.") in room.said()
        assert ("Wren", "After.") not in room.said()


@pytest.mark.parametrize("way", ["typed", "say"])
async def test_pictures_that_wait_in_one_channel_hold_up_no_other_server(room, way):
    discord = room.discord
    guild_id, (elsewhere,) = discord.add_guild()
    cast = [tagging.tagged(guild_id, ALICE, "Far", "f:")]
    await tagging.store(f"sqlite:///{room.folder}/riposte.db", cast)

    async def post(channel_id, tag, size):
        picture = discord.upload("map.png", bytes(size))
        if way == "typed":
            await discord.type(channel_id, ALICE, f"{tag} Look.", [picture])
        else:
            await discord.command(channel_id, ALICE, "say", picture=picture)

    async with room.running():
        room.limit(30)
        threads = [int(discord.threads.start(room.channel_id, "a")["id"]) for _ in range(3)]
        await discord.gateway.flush()
        for channel_id in threads:
            await post(channel_id, "w:", 19 * 2**20)
        await room.has_waiting(3)
        await post(elsewhere, "f:", 1_000)
        assert await until(lambda: "'Far'" in str(discord.posts(elsewhere)), 20)
