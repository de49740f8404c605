"""`/mod activity`, and a writer's own counts."""

import discord

from tests.support.post_editing import delete_post
from tests.support.scene_checks import erase
from tests.support.scenes import tavern
from tests.support.world import DAY, private, text


async def activity(world, member=None):
    return private(await world.do(member or world.admin, "mod activity"))


async def test_counts_follow_edits_deletions_and_erasure(world):
    await tavern(world, "bob", "carol")
    await world.do(world.bob, "say", post="One two three.")
    await world.do(world.carol, "say", post="Four five.")
    await world.do(world.bob, "say", post="Six.")
    assert f"<@{world.bob.id}> · 2 posts · 4 words" in await activity(world)
    await world.do(world.bob, "edit", text="Six seven eight nine.")
    assert "30 days: 3 posts · 9 words" in await activity(world)
    await delete_post(world, world.bob, world.in_character()[0])
    assert "30 days: 2 posts · 6 words" in await activity(world)
    await delete_post(world, world.carol, world.in_character()[0])
    assert str(world.carol.id) not in await activity(world)
    await erase(world, world.bob)
    assert await world.sql("SELECT * FROM post_counts") == []


async def test_the_staff_see_who_has_gone_quiet_and_what_has_stalled(world):
    await tavern(world, "bob", order="free")
    await world.do(world.bob, "say", post="Wren waits.")
    assert "The Ferry Inn" not in await activity(world)
    await world.wait(15 * DAY)
    answer = await world.do(world.admin, "mod activity")
    assert f"<@{world.bob.id}> · last wrote 15 days ago" in private(answer)
    assert f"The Ferry Inn · <#{world.channel.id}>" in private(answer)
    (chart,) = answer.response.attachments
    assert "with 1. Day by day: " + "0, " * 14 + "1, 0" in chart.description
    assert "Battle Moderator" in await activity(world, world.bob)


async def test_whoever_is_away_has_not_gone_quiet_until_their_absence_ends(world):
    await tavern(world, "bob", order="free")
    await world.do(world.bob, "say", post="Wren waits.")
    await world.do(world.bob, "away", until="16 days")
    await world.wait(15 * DAY)
    assert "Gone quiet (0)" in (shown := await activity(world))
    assert f"<@{world.bob.id}> · 1 post" in shown
    await world.wait(2 * DAY)
    assert f"<@{world.bob.id}> · last wrote 17 days ago" in await activity(world)


async def test_a_moderator_counts_nothing_from_a_place_that_they_cannot_see(world):
    role = world.guild.create_role("Staff")
    moderator = world.join("erin", roles=[role])
    await world.do(world.admin, "arena setup", moderator_role=role)
    hidden = {moderator: discord.PermissionOverwrite(view_channel=False)}
    cellar = world.guild.create_text_channel("cellar", overwrites=hidden)
    await world.env.settle()
    await tavern(world, "bob", channel=cellar, order="free")
    await world.do(world.bob, "say", post="A secret.", channel=cellar)
    await world.wait(8 * DAY)
    assert "1 post · 2 words" in (seen := await activity(world))
    assert "The Ferry Inn" in seen
    assert "0 posts" in (unseen := await activity(world, moderator))
    assert "The Ferry Inn" not in unseen
    assert str(world.bob.id) not in unseen


async def test_a_writer_sees_their_own_posts_and_words_from_the_library(world):
    await tavern(world, "bob", order="free")
    await world.do(world.bob, "say", post="Long ago.")
    await world.wait(130 * DAY)
    await world.do(world.bob, "say", post="And again today.")
    await world.do(world.alice, "say", post="These are not his.")
    library = await world.do(world.bob, "library")
    page = await world.bob.click(library.response, label="My writing")
    assert "30 days: 1 post · 3 words\nIn all: 2 posts · 5 words" in text(page.response)
