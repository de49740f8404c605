"""Prose that cannot be posted goes back to its writer, however long that takes."""

import pytest

from tests.support.world import attached, private, text

HOOK, SEND = "/webhooks/*/simcord_webhook_*", "/channels/*/messages"


async def lose_a_post(world, how):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    stage = world.guild.create_text_channel("stage")
    await world.env.settle()
    for path in (HOOK, SEND):
        world.env.inject_error("POST", path, status=500)
    await world.do(world.alice, "say", post="Hard-won *words*.", channel=stage)
    if how == "channel deleted":
        world.env.backend.delete_channel(stage.id)
    else:
        world.env.inject_error("POST", HOOK, status=400, code=200000)
    await world.wait(60)


@pytest.mark.parametrize("how", ["channel deleted", "rejected"])
async def test_with_closed_dms_it_is_handed_over_once_at_their_next_command(world, how):
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await lose_a_post(world, how)
    await world.restart()
    assert "Hard-won" not in text(await world.do(world.bob, "help"))
    answer = await world.do(world.alice, "sheet list")
    assert "did not get through" in private(answer)
    assert await attached(answer.followups[0], ".txt") == b"Hard-won *words*."
    assert not (await world.do(world.alice, "sheet list")).followups


async def test_with_open_dms_it_comes_by_direct_message(world):
    await lose_a_post(world, "rejected")
    (letter,) = world.alice.user.dm_channel.history()
    assert await attached(letter, ".txt") == b"Hard-won *words*."
    assert not (await world.do(world.alice, "sheet list")).followups
