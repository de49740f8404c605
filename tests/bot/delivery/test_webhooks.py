"""A channel ends up with one webhook, although its first is made without waiting to look."""

import pytest

from tests.support.post_editing import edit_post

WEBHOOKS = "/channels/*/webhooks"


async def say(world, channel=None):
    await world.do(world.alice, "say", post="Hello.", channel=channel or world.channel)
    return world.last(channel)


def attempts_to_make_one(world):
    sent = world.env.http_requests
    return sum(each.method == "POST" and each.path.endswith("/webhooks") for each in sent)


@pytest.fixture
async def forgotten(world):
    """Gives the id of a webhook of whose posts the database knows nothing, as after a restore."""
    await world.tgt_pair()
    first = await say(world)
    await world.sql("DELETE FROM prose")
    await world.restart()
    return first.webhook_id


@pytest.mark.parametrize("first_in_thread", [True, False])
@pytest.mark.parametrize("then_in_thread", [True, False])
async def test_none_is_made_where_the_channel_or_a_thread_has_posts(
    world, first_in_thread, then_in_thread
):
    await world.tgt_pair()
    first = await say(world, await world.thread() if first_in_thread else None)
    await world.restart()
    then = await say(world, await world.thread() if then_in_thread else None)
    assert then.webhook_id == first.webhook_id
    assert attempts_to_make_one(world) == 1


@pytest.mark.parametrize("channel_is_full", [False, True])
async def test_a_forgotten_webhook_is_used_again(world, forgotten, channel_is_full):
    if channel_is_full:
        world.env.inject_error("POST", WEBHOOKS, status=400, code=30007)
    assert (await say(world)).webhook_id == forgotten
    assert list(world.env.backend.webhooks) == [forgotten]


async def test_the_new_one_is_not_kept_if_discord_does_not_list_the_others(world, forgotten):
    world.env.inject_error("GET", WEBHOOKS, status=503)
    assert "Hello." in (await say(world)).content
    assert list(world.env.backend.webhooks) == [forgotten]


async def test_a_spare_that_could_not_be_deleted_is_never_used(world, forgotten):
    world.env.inject_error("DELETE", "/webhooks/*[0-9]", status=503)
    post = await say(world)
    webhooks = world.env.backend.webhooks
    assert len(webhooks) == 2
    # Discord promises no order for its list.
    webhooks[forgotten] = webhooks.pop(forgotten)
    await world.restart()
    await edit_post(world, world.alice, post, "Goodbye.")
    assert (world.last().content, (await say(world)).webhook_id) == ("Goodbye.", forgotten)


async def test_one_that_is_deleted_is_not_replaced_until_a_post_needs_it(world):
    await world.tgt_pair()
    world.env.backend.delete_webhook((await say(world)).webhook_id)
    await world.env.settle()
    assert not world.env.backend.webhooks
    assert (await say(world)).webhook_id in world.env.backend.webhooks
