import pytest

from bot.ui.control_ids import Controls
from bot.ui.help import topics
from tests.support.world import private

TOPICS = topics()


async def test_every_page_opens_from_the_menu(world):
    page = await world.do(world.alice, "help")
    pages = {topic: private(await world.alice.select(page.response, [topic])) for topic in TOPICS}
    assert len(set(pages.values())) == len(TOPICS)
    assert "MinotaurGuy takes 10 damage" in pages["tgt"]
    assert "Kaede dodges clear" in pages["3dt"]
    assert "round_limit" in pages["house"]


async def test_the_list_of_commands_is_the_real_one(world):
    topics = ("commands", "scene-commands", "staff")
    pages = [await world.do(world.alice, "help", topic=topic) for topic in topics]
    listed = "".join(map(private, pages))
    for command in world.alice.available_commands(world.channel):
        assert f"`/{command}`" in listed


async def test_every_control_has_a_handler(world):
    assert set(world.bot.router.handlers) == set(Controls)


@pytest.mark.translated
async def test_commands_are_synced_only_when_they_have_changed(world):
    def syncs():
        return sum(each.method == "PUT" for each in world.env.http_requests)

    await world.restart()
    assert syncs() == 1
    world.env.backend.commands.clear()
    await world.restart()
    assert syncs() == 2
