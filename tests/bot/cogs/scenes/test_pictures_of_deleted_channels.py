"""A channel can be deleted before a post's picture has been made small for its story."""

from bot.delivery.outbox.handlers.illustrations import IllustrationHandler
from tests.support.scenes import tavern
from tests.support.stories import picture


async def test_the_story_gets_its_picture_and_the_full_size_one_is_not_kept(world, monkeypatch):
    async def not_yet(*_arguments):
        raise ConnectionError

    await tavern(world)
    with monkeypatch.context() as held_up:
        held_up.setattr(IllustrationHandler, "send", not_yet)
        await world.do(world.alice, "say", picture=("map.png", picture()))
        world.env.backend.delete_channel(world.channel.id)
        await world.env.settle()
    await world.restart()
    await world.wait(10)
    assert await world.sql("SELECT name FROM pictures") == []
    assert await world.sql("SELECT alt FROM illustrations WHERE length(image) > 0") == [
        ("map.png",)
    ]
