"""What happens in a private place is never repeated to members who cannot see that place."""

import discord
import pytest
from simcord.backend.models.channel import Overwrite

from bot.ui.home.home_ids import HomeControls, HomePage
from tests.support import campaigns
from tests.support.adventures import enlist
from tests.support.stories import files
from tests.support.world import HOUR, private, text

SEES, BLIND = (discord.PermissionOverwrite(view_channel=each) for each in (True, False))
VIEW = discord.Permissions(view_channel=True).value
PUBLIC_THREAD, PRIVATE_THREAD = 11, 12
HALF_OPEN = ("read_message_history", "connect")


async def room(world, *readers, without=None):
    """A channel for these readers and the bot, or else for everyone."""
    overwrites = {without: BLIND} if without else {}
    if readers:
        overwrites = {world.guild.default_role: BLIND}
        overwrites |= dict.fromkeys((world.guild.me, *readers), SEES)
    channel = world.guild.create_text_channel("room", overwrites=overwrites)
    await world.env.settle()
    return channel


async def half_open(world, lacking):
    """A channel that all can view, but where Carol lacks one other permission."""
    guild, flag = world.guild, getattr(discord.Permissions, lacking).flag
    create = guild.create_voice_channel if lacking == "connect" else guild.create_text_channel
    channel = create("room")
    world.env.backend.set_overwrite(channel.id, Overwrite(guild.id, 0, deny=flag))
    for member in (guild.me, world.alice, world.bob, world.dave):
        world.env.backend.set_overwrite(channel.id, Overwrite(member.id, 1, allow=flag))
    await world.env.settle()
    return channel


async def thread_in(world, parent, kind):
    backend = world.env.backend
    made = backend.create_thread(parent.id, "aside", world.alice.id, type=kind)
    for member in (world.alice, world.guild.me):
        backend.add_thread_member(made.id, member.id)
    await world.env.settle()
    return next(each for each in parent.threads if each.id == made.id)


async def start_log(world, *readers):
    await world.tgt_pair()
    log = await room(world, *readers, *[world.admin] * bool(readers))
    await world.do(world.admin, "arena posting", log=log)
    return log


async def say(world, place, words="The cook did it."):
    await world.do(world.alice, "say", post=words, channel=place)
    assert words in world.story(place)


async def place_called(world, name):
    if name in HALF_OPEN:
        return await half_open(world, name)
    if name == "all but Bob":
        return await room(world, without=world.bob)
    if name == "all but a role":
        return await room(world, without=world.guild.create_role("Rivals"))
    if name == "private thread":
        return await thread_in(world, world.channel, PRIVATE_THREAD)
    closed = await room(world, world.alice)
    return closed if name == "private channel" else await thread_in(world, closed, PUBLIC_THREAD)


@pytest.mark.parametrize(
    "name",
    [
        "private channel",
        "its thread",
        "private thread",
        "all but Bob",
        "all but a role",
        *HALF_OPEN,
    ],
)
async def test_an_open_log_gets_no_post_edit_or_deletion_from_a_private_place(world, name):
    log, place = await start_log(world), await place_called(world, name)
    await say(world, place)
    form = await world.menu(world.alice, "Edit post", world.last(place), place)
    await world.alice.submit_modal(form, {"post": "The maid did it."})
    asked = await world.menu(world.alice, "Delete post", world.last(place), place)
    await world.alice.click(asked.response, label="Delete")
    await say(world, await thread_in(world, world.channel, PUBLIC_THREAD), "Good evening.")
    assert len(world.posts(log)) == 1
    assert "Good evening." in world.story(log)


@pytest.mark.parametrize("staff", ["moderator role", "powers", "named"])
async def test_a_log_for_staff_gets_everything_until_it_is_opened(world, staff):
    powers = discord.Permissions(manage_messages=staff == "powers")
    role = world.guild.create_role("Staff", permissions=powers)
    if staff == "moderator role":
        await world.do(world.admin, "arena setup", moderator_role=role)
    log = await start_log(world, world.carol if staff == "named" else role)
    place = await place_called(world, "private thread")
    await say(world, place)
    assert "The cook" in world.story(log)
    world.env.backend.delete_overwrite(log.id, world.guild.id)
    await world.env.settle()
    await say(world, place, "The maid did it.")
    assert "The maid" not in world.story(log)


async def test_a_log_for_a_role_of_ordinary_members_gets_only_what_they_can_see(world):
    members = world.guild.create_role("Members")
    log = await start_log(world, members)
    await say(world, await room(world, world.alice))
    await say(world, await room(world, world.alice, members), "Good evening.")
    assert ["Good evening." in each.embeds[0].description for each in world.posts(log)] == [True]
    assert "only what all its readers" in private(await world.do(world.admin, "arena posting"))


@pytest.mark.parametrize("fate", ["closed", "hidden", "deleted"])
async def test_an_entry_that_waited_is_judged_when_it_is_sent(world, fate):
    log, place = await start_log(world), await room(world)
    path = f"/channels/{log.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=1)
    await say(world, place)
    backend = world.env.backend
    if fate == "deleted":
        backend.delete_channel(place.id)
    else:
        # Discord shows a channel that is hidden from the bot with the first overwrite alone.
        backend.set_overwrite(place.id, Overwrite(world.guild.id, 0, deny=VIEW))
    if fate == "closed":
        backend.set_overwrite(place.id, Overwrite(world.guild.me.id, 1, allow=VIEW))
    await world.wait(HOUR)
    await say(world, world.channel, "Good evening.")
    assert ["Good evening." in each.embeds[0].description for each in world.posts(log)] == [True]


@pytest.mark.parametrize("kind", [PUBLIC_THREAD, PRIVATE_THREAD])
async def test_a_thread_that_was_archived_meanwhile_is_looked_up(world, kind):
    log, place = await start_log(world), await thread_in(world, world.channel, kind)
    path = f"/channels/{log.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=1)
    await say(world, world.channel, "Good evening.")
    await say(world, place)
    await world.bot.http.edit_channel(place.id, archived=True)
    await world.env.settle()
    assert world.bot.get_channel(place.id) is None
    await world.wait(HOUR)
    assert ("The cook" in world.story(log)) == (kind == PUBLIC_THREAD)


@pytest.mark.parametrize("staff_only", [True, False])
async def test_a_private_matchs_result_is_announced_only_to_staff(world, staff_only):
    results = await room(world, *[world.admin] * staff_only)
    await world.do(world.admin, "arena setup", results=results)
    place = await room(world, world.alice, world.bob)
    await world.tgt_duel(channel=place)
    await world.knock_out(world.alice, place)
    assert bool(world.posts(results)) == staff_only


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_stats_lists_a_private_match_only_where_it_was_held(world, kind):
    if kind == "channel":
        place = await room(world, world.alice, world.bob, world.admin)
    else:
        place = await thread_in(world, world.channel, PRIVATE_THREAD)
        world.env.backend.add_thread_member(place.id, world.bob.id)
    await world.tgt_duel(channel=place)
    await world.knock_out(world.alice, place)
    elsewhere = [world.channel, await room(world, world.carol, world.alice)]
    for channel in [*elsewhere, await world.thread()]:
        assert "Speedy" not in text(await world.do(world.alice, "stats", channel=channel))
    assert "Speedy" in text(await world.do(world.alice, "stats", channel=place))


async def test_stats_lists_an_open_match_anywhere(world):
    await world.tgt_duel(thread=True)
    await world.knock_out(world.alice, world.channel.threads[0])
    for channel in (world.channel, await room(world, world.alice), await world.thread()):
        assert "Speedy" in text(await world.do(world.alice, "stats", channel=channel))


async def test_a_tournament_in_a_private_channel_is_only_for_those_who_can_read_it(world):
    place = await room(world, world.alice, world.admin)
    await world.do(world.admin, "tournament create", name="Secret Cup", channel=place)
    for command in ("tournament show", "tournament join", "tournament leave"):
        assert "No tournament" in private(await world.do(world.carol, command))
    assert "is entered" in private(await world.do(world.alice, "tournament join"))
    assert "Secret Cup" in text(await world.do(world.alice, "tournament show"))
    await world.do(world.admin, "tournament create", name="Open Cup", channel=await room(world))
    assert "Open Cup" in text(await world.do(world.carol, "tournament show"))


@pytest.mark.parametrize("lacking", HALF_OPEN)
async def test_a_scene_is_kept_from_a_player_who_can_only_view_its_channel(world, lacking):
    await campaigns.sunken_road(world)
    await world.do(world.dave, "say", post="Rain falls.")
    await world.do(world.dave, "scene close")
    place = await half_open(world, lacking)
    await campaigns.chapter(world, "The Kitchen", channel=place, thread=False)
    await world.do(world.dave, "say", post="The cook did it.", channel=place)
    await world.do(world.dave, "scene close", channel=place)
    await campaigns.chapter(world, "The Gate")
    await enlist(world, world.carol, "Wren", skill=1)
    await world.do(world.alice, "scene open", title="The Cellar", thread=False, channel=place)
    for member, may_read in ((world.dave, True), (world.carol, False)):
        home = await world.do(member, "start")
        listed = await member.click(home.response, custom_id=HomeControls.PAGE.id(HomePage.SCENES))
        assert ("The Cellar" in text(listed)) == may_read
        book = await files(await campaigns.section(world, "Book", member))
        assert (b"The cook" in b"".join(book.values())) == may_read


async def test_a_channels_past_is_kept_from_whoever_asks_there_without_its_history(world):
    place = await half_open(world, "read_message_history")
    await world.do(world.dave, "scene open", title="The Kitchen", thread=False, channel=place)
    await world.do(world.dave, "scene close", channel=place)
    await world.tgt_duel(channel=place, thread=False)
    await world.do(world.bob, "duel yield", channel=place)
    assert "no scene" in private(await world.do(world.carol, "scene status", channel=place))
    for command, option, reader in (
        ("scene log", "scene", world.alice),
        ("duel log", "match", world.dave),
    ):
        for given in ({}, {option: "1"}):
            refused = await world.do(world.carol, command, channel=place, **given)
            assert "can't read this channel's history" in private(refused)
        assert not await world.carol.autocomplete(place, command, option, "")
        assert await reader.autocomplete(place, command, option, "")
        assert await files(await world.do(reader, command, channel=place))
