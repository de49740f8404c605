"""A tag never cuts markup, a list or a character in two."""

import pytest

from tests.support.typed import give, said

CAT, BLACK_CAT = "🐈", "🐈\N{ZERO WIDTH JOINER}⬛"


async def types(world, oaks_tag, message):
    await give(world, world.alice, "Wren", "w:text")
    await give(world, world.alice, "Oak", oaks_tag)
    await world.allow_typing()
    await world.alice.send(world.channel, message)
    return said(world)


@pytest.mark.parametrize(
    ("tag", "message"),
    [
        ("text|", "the thief is ||the cook||"),
        ("-text", "-# back at six"),
        (f"{CAT}text", f"{BLACK_CAT} hello"),
    ],
)
async def test_a_message_that_a_tag_would_cut_is_left_alone(world, tag, message):
    assert await types(world, tag, message) == [("Alice", message)]


async def test_a_list_keeps_its_speaker(world):
    assert await types(world, "-text", "w: She packs:\n- rope") == [("Wren", "She packs:\n- rope")]


async def test_a_mention_before_the_tag_goes_into_the_post(world):
    posts = await types(world, "-text", f"{world.bob.mention} w: hello")
    assert posts == [("Wren", f"{world.bob.mention} hello")]
    assert world.pinged(world.last()) == [world.bob.id]


async def test_a_message_with_too_many_tagged_lines_stays_and_its_writer_is_told(world):
    message = "\n".join(["w: la"] * 51)
    assert await types(world, "-text", message) == [("Alice", message)]
    assert "50 lines with a tag" in world.alice.user.dm_channel.history()[0].content
