"""The names behind a story's mentions."""

import discord

from bot.delivery.stories import mention_names


async def look_up(world, text, known=None, asker=None):
    member = asker and await world.bot.get_guild(world.guild.id).fetch_member(asker.id)
    return await mention_names.MentionNames(world.bot, world.guild.id, known or {}, member).look_up(
        [text]
    )


def fetches(world, kind):
    return sum(each.method == "GET" and kind in each.path for each in world.env.http_requests)


async def test_people_roles_and_channels_are_named(world):
    role, stranger = world.guild.create_role("Crew"), world.env.create_user("Gone")
    await world.restart()
    text = f"<@{world.bob.id}> <@{stranger.id}> <@7> <@8> <@&{role.id}> <#{world.channel.id}> <#9>"
    found = await look_up(world, text, {7: "Known"})
    assert found.users == {world.bob.id: "Bob", stranger.id: "Gone", 7: "Known"}
    assert (found.roles, found.channels) == ({role.id: "Crew"}, {world.channel.id: "arena"})


async def test_a_channel_and_its_threads_are_named_only_to_those_who_see_it(world):
    sees = discord.PermissionOverwrite(view_channel=True)
    overwrites = {
        world.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        world.guild.me: sees,
        world.alice: sees,
    }
    staff = world.guild.create_text_channel("staff", overwrites=overwrites)
    await world.env.settle()
    thread = await world.thread(staff)
    text = f"<#{staff.id}> <#{thread.id}>"
    assert (await look_up(world, text, asker=world.alice)).channels.keys() == {staff.id, thread.id}
    assert (await look_up(world, text, asker=world.bob)).channels == {}
    assert (await look_up(world, text)).channels == {}


async def test_a_private_thread_and_another_servers_channel_are_not_named(world):
    elsewhere = world.env.create_guild().create_text_channel("elsewhere")
    await world.env.settle()
    private = await world.bot.get_channel(world.channel.id).create_thread(name="plot")
    await world.env.settle()
    found = await look_up(world, f"<#{elsewhere.id}> <#{private.id}>", asker=world.bob)
    assert found.channels == {}


async def test_made_up_ids_cost_a_bounded_number_of_requests(world):
    directory = mention_names.MentionNames(world.bot, world.guild.id, {})
    for most in (3, 100, 200):
        await directory.look_up([f"<@{n}><#{n}>" for n in range(1, most)])
    assert fetches(world, "/members/") == mention_names.MOST_USERS
    assert fetches(world, "/channels/") == mention_names.MOST_CHANNELS
