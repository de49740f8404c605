"""A chapter takes along only those of the party who can see its place."""

import discord
import pytest

from tests.support.adventures import fight
from tests.support.campaigns import NAME, chapter, private_thread, section, sunken_road
from tests.support.stories import files
from tests.support.world import answers, private, text

SHUT, OPEN = (discord.PermissionOverwrite(view_channel=each) for each in (False, True))


async def closed_to_bob(world, how):
    if how == "private thread":
        return await private_thread(world, world.dave, world.alice)
    overwrites = {world.bob: SHUT}
    if how == "staff only":
        overwrites = {world.guild.default_role: SHUT, world.alice: OPEN, world.dave: OPEN}
        overwrites[world.guild.me] = OPEN
    den = world.guild.create_text_channel("den", overwrites=overwrites)
    await world.env.settle()
    return den


async def cast(world):
    rows = await world.sql("SELECT name FROM roles WHERE scene_id = 2 AND NOT narrates")
    return [name for (name,) in rows]


@pytest.mark.parametrize("how", ["denied", "staff only", "private thread", "new thread"])
async def test_a_player_who_cannot_see_the_place_stays_behind_and_learns_nothing(world, how):
    await sunken_road(world)
    await world.do(world.dave, "scene close")
    porch, world.channel = world.channel, await closed_to_bob(world, how)
    opened = await chapter(world, "The Betrayal", thread=how == "new thread")
    assert f"has stayed behind: <@{world.bob.id}>." in text(answers(opened)[-1])
    assert await cast(world) == ["Kai"]
    if how != "new thread":
        await fight(world)
    for command in ("start", "campaign show", "duel mine", "scene log", "privacy export"):
        asked = await world.do(world.bob, command, channel=porch)
        shown = str([text(each) for each in answers(asked)])
        if answers(asked)[-1].attachments:
            shown += str(await files(asked))
        assert "Betrayal" not in shown, command
        assert "Goblin" not in shown, command


async def test_a_player_who_was_to_split_off_stays_in_their_chapter(world):
    await sunken_road(world)
    porch, den = world.channel, await closed_to_bob(world, "denied")
    world.locales[world.dave.id] = "pt-BR"
    form = await section(world, "Dividir o grupo", channel=den, campaign=NAME)
    opened = await world.dave.submit_modal(
        form, {"title": "The Den", "who": ["1", "2"], "thread": False}
    )
    *_, screen, notice = answers(opened)
    assert ("The Den" in text(screen), "ficou para trás" in text(notice)) == (True, True)
    assert await cast(world) == ["Kai"]
    assert "Mira" in private(await world.do(world.bob, "scene status", channel=porch))


async def test_no_chapter_opens_while_discord_will_not_say_who_can_see_it(world):
    await sunken_road(world)
    den = await closed_to_bob(world, "denied")
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=None)
    assert "Try again" in private(await chapter(world, "The Den", channel=den))
    assert await world.sql("SELECT count(*) FROM scenes") == [(1,)]


async def test_discord_is_not_asked_about_a_channel_that_everyone_can_see(world):
    await sunken_road(world)
    before = len(world.env.http_requests)
    await chapter(world, "The Ford")
    assert await cast(world) == ["Kai", "Mira"]
    assert str(world.bob.id) not in str([each.path for each in world.env.http_requests[before:]])
