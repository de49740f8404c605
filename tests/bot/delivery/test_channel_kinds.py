"""Places in which Discord behaves differently: threads, voice chats, DMs and slow channels."""

import discord
import pytest

from tests.support.world import attached, private, text


async def private_thread(world):
    parent = await world.channel_denying(manage_threads=False)
    made = world.env.backend.create_thread(parent.id, "secret", world.alice.id, type=12)
    world.env.backend.add_thread_member(made.id, world.bob.id)
    await world.env.settle()
    return parent.threads[0]


async def set_joined(world, thread, joined):
    backend = world.env.backend
    change = backend.add_thread_member if joined else backend.remove_thread_member
    change(thread.id, backend.bot_user.id)
    await world.env.settle()


@pytest.mark.parametrize("command", ["duel practice", "duel open"])
async def test_a_private_thread_without_the_bot_says_to_mention_it(world, command):
    thread = await private_thread(world)
    assert "Mention me" in private(await world.do(world.alice, command, channel=thread))
    await set_joined(world, thread, True)
    await world.do(world.alice, command, channel=thread)
    assert world.prompt(thread)


async def test_a_match_that_the_bot_was_shut_out_of_can_be_ended_and_catches_up(world):
    thread = await private_thread(world)
    await set_joined(world, thread, True)
    await world.tgt_duel(channel=thread)
    await set_joined(world, thread, False)
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await world.do(world.alice, "duel pass", channel=thread)
    said = private(await world.do(world.bob, "duel yield", channel=thread))
    assert "Mention me" in said
    assert "Lil'Beasty wins" in said
    assert "Send Messages" not in said
    await set_joined(world, thread, True)
    await world.wait(60)
    assert "Final scores" in text(world.last(thread))


async def test_some_commands_are_offered_outside_a_server_and_work_there(world):
    user = world.alice.user
    offered = {each.split()[0] for each in user.available_commands()}
    assert offered == {"start", "roll", "help", "lookup", "privacy", "reminders"}
    assert "**3**" in text(await user.slash("roll", dice="1d1+2"))
    assert "in a server" in text(await user.slash("roll", dice="1d+H"))
    assert "Getting started" in text(await user.slash("help"))
    assert "remind" in text(await user.slash("reminders", where="off"))
    assert (await user.slash("privacy export")).response.attachments


async def test_a_voice_channels_chat_holds_a_match_and_no_tournament(world):
    voice = world.guild.create_voice_channel("Lounge")
    await world.env.settle()
    said = private(await world.do(world.admin, "tournament create", name="Cup", channel=voice))
    assert "text channel" in said
    await world.tgt_duel(channel=voice, thread=True)
    assert world.awaited(voice) is world.alice
    assert not [each for each in world.env.http_requests if each.path.endswith("/threads")]


async def test_a_tournament_in_an_announcement_channel_gets_its_threads(world):
    payload = world.guild.create_news_channel("news")
    await world.env.settle()
    await world.do(world.admin, "tournament create", name="Cup", mode="standard", channel=payload)
    for member in (world.alice, world.bob, world.carol):
        await world.do(member, "tournament join", channel=payload)
    await world.do(world.admin, "tournament start", channel=payload)
    assert world.prompt(payload.threads[0])


async def test_a_reward_role_comes_with_a_warning_about_hidden_channels(world):
    role = world.guild.create_role("Veteran")
    await world.rank(role, world.guild.roles["Admins"], None)
    assert "hidden" not in private(await world.do(world.admin, "arena rewards", level=2, role=role))
    overwrites = {
        world.guild.me: discord.PermissionOverwrite(view_channel=False),
        role: discord.PermissionOverwrite(manage_messages=True),
    }
    world.guild.create_text_channel("staff", overwrites=overwrites)
    await world.env.settle()
    said = private(await world.do(world.admin, "arena rewards", level=3, role=role))
    assert "1 channel is hidden" in said


async def test_slow_mode_holds_for_every_way_of_posting_and_hands_the_text_back(world):
    await world.tgt_pair()
    world.dice.load(20, 1)
    await world.do(world.alice, "duel practice")
    await world.bot.get_channel(world.channel.id).edit(slowmode_delay=60)
    await world.do(world.alice, "say", post="One.")
    ways = [("say", {}), ("attack", {"aim": "Head"}), ("attack", {}), ("duel pass", {})]
    for command, options in ways:
        refused = await world.do(world.alice, command, post="Two.", **options)
        assert "slow mode" in private(refused)
        assert await attached(refused.response, ".txt") == b"Two."
    await world.do(world.bob, "say", post="Mine.")
    await world.wait(60)
    await world.do(world.alice, "say", post="Three.")
    assert [each.content for each in world.in_character()] == ["One.", "Mine.", "Three."]
    assert (await world.stored()).log.step == 0


async def test_slow_mode_never_keeps_a_player_from_moving_against_another(world):
    await world.tgt_duel(deadline="30m", timeout="forfeit")
    await world.bot.get_channel(world.channel.id).edit(slowmode_delay=3_600)
    for _ in range(4):
        await world.do(world.awaited(), "duel pass", post="I wait.")
    assert len(world.in_character()) == 4
