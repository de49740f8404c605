"""What becomes of lobbies, live fights and a campaign's card as its chapters come and go."""

import pytest

from tests.support.adventures import GOBLIN, crypt, fight, lobby
from tests.support.campaigns import NAME, chapter, section, sunken_road
from tests.support.world import labels, private, text


async def test_a_live_fight_becomes_the_campaigns_and_hides_only_later_foes(world):
    await crypt(world)
    await fight(world, 6, 1, 1)
    await world.do(world.dave, "campaign open", name=NAME)
    await world.do(world.dave, "mod npc", character="Ogre: F4 H1 R4 A2 PdF0")
    assert "Goblin · HP 5/5" in text(world.last())
    assert "Ogre · unhurt" in text(world.last())
    assert "Send in foes" in labels((await section(world, "Fight")).response)


async def test_an_open_lobby_becomes_the_campaigns_and_hides_its_foes(world):
    await crypt(world)
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "mod npc", character=GOBLIN)
    await world.do(world.dave, "campaign open", name=NAME)
    assert "Its numbers are hidden." in text(lobby(world))


async def test_a_lobby_closes_with_its_chapter_or_its_campaign(world):
    await sunken_road(world)
    await world.do(world.dave, "scene fight")
    await chapter(world, "The Ford")
    assert not any("Start" in labels(each) for each in world.posts())
    await world.do(world.dave, "scene fight")
    await world.dave.click((await section(world, "Manage")).response, label="Close the campaign")
    assert not any("Start" in labels(each) for each in world.posts())


@pytest.mark.parametrize("opened_first", [True, False])
async def test_the_card_of_a_deleted_channel_moves_to_a_chapter(world, opened_first):
    await sunken_road(world)
    ford = world.guild.create_text_channel("ford")
    await world.env.settle()
    if opened_first:
        await chapter(world, "The Ford", channel=ford)
    await world.bot.get_channel(world.channel.id).delete()
    await world.env.settle()
    if not opened_first:
        await chapter(world, "The Ford", channel=ford)
    await world.do(world.carol, "sheet create 3dt", name="Lia", channel=ford)
    await world.do(world.carol, "scene join", channel=ford)
    (moved,) = [each for each in world.posts(ford) if f"📜 {NAME}" in text(each)]
    assert "Lia" in text(moved)


async def test_no_title_is_asked_for_while_the_chapter_is_fighting(world):
    await sunken_road(world)
    await fight(world)
    assert "fight" in private(await section(world, "Next chapter"))
