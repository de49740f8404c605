"""Bars, closed channels and people who have left the server."""

import discord
import pytest

from tests.support.adventures import fight
from tests.support.campaigns import NAME, chapter, sunken_road
from tests.support.scenes import lines, tavern, up_next
from tests.support.world import DAY, HOUR, answers, private, text


async def post(world, member):
    await world.do(member, "say", post="Something happens.")


async def bar(world, member, **options):
    await world.do(world.admin, "mod bar", member=member, **options)


async def close_channel(world):
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.env.settle()
    await world.admin.slash(world.channel, "arena posting", channel=elsewhere)
    return elsewhere


async def forbid(world, how):
    """Keeps Bob from posting in character."""
    if how == "bar":
        await bar(world, world.bob)
        return
    await close_channel(world)


async def open_log(world):
    log = world.guild.create_text_channel("log")
    await world.env.settle()
    await world.do(world.admin, "arena posting", log=log)
    return log


async def by_another_bot(world, name, words):
    return await world.guild.create_webhook(world.channel, "Proxy").send(words, username=name)


async def leave_server(world, member):
    world.env.backend.remove_member(world.guild.id, member.id)
    await world.env.settle()


def letters_to(member):
    return [each.content for each in member.user.dm_channel.history()]


@pytest.mark.parametrize("how", ["bar", "closed channel"])
@pytest.mark.parametrize("whose", ["own", "another bot's", "in character"])
async def test_whoever_may_not_post_in_a_scene_may_not_adopt_a_message_either(world, how, whose):
    await world.do(world.bob, "sheet create story", name="Wren")
    await post(world, world.bob)
    message = world.last()
    await world.wait(60)
    await tavern(world)
    await world.do(world.bob, "scene join")
    if whose == "own":
        message = await world.bob.send(world.channel, "I draw.")
    elif whose == "another bot's":
        message = await by_another_bot(world, "Wren", "I draw.")
    await forbid(world, how)
    refused = private(await world.menu(world.bob, "Use as my move", message))
    assert refused == private(await world.do(world.bob, "say"))
    assert await world.sql("SELECT text FROM prose WHERE scene_id > 0") == []


async def test_a_barred_fighter_may_not_adopt_a_post_in_character(world):
    await world.tgt_duel()
    await bar(world, world.alice)
    message = await by_another_bot(world, "Lil'Beasty", "I bite.")
    assert "barred you" in private(await world.menu(world.alice, "Use as my move", message))


@pytest.mark.parametrize("where", ["scene", "match"])
async def test_an_adopted_message_is_logged_once(world, where):
    log = await open_log(world)
    await (tavern(world, "bob") if where == "scene" else world.tgt_duel())
    message = await world.alice.send(world.channel, "Rain falls.")
    await world.menu(world.alice, "Use as my move", message)
    if where == "match":
        await world.do(world.alice, "attack", aim="Head")
    (entry,) = [text(each) for each in world.posts(log) if "Rain falls" in text(each)]
    assert message.jump_url in entry


@pytest.mark.parametrize("how", ["bar", "closed channel"])
@pytest.mark.parametrize("mode", ["character", "sticky", "off"])
async def test_speak_says_why_nothing_will_be_posted(world, how, mode):
    await world.do(world.bob, "sheet create story", name="Wren")
    await forbid(world, how)
    said = private(await world.do(world.bob, "speak", mode=mode))
    assert private(await world.do(world.bob, "say")) in said
    assert "are posted" not in said


async def test_speak_in_a_closed_channel_still_holds_where_posting_is_allowed(world):
    await world.allow_typing()
    await world.do(world.bob, "sheet create story", name="Wren")
    elsewhere = await close_channel(world)
    await world.do(world.bob, "speak", mode="character")
    await world.bob.send(elsewhere, "Hello.")
    assert world.last(elsewhere).author.name == "Wren"


@pytest.mark.parametrize("when", ["before their turn", "on their turn"])
async def test_a_barred_writer_is_passed_over_until_the_bar_is_lifted(world, when):
    await tavern(world, "bob", "carol")
    if when == "on their turn":
        await post(world, world.alice)
    await bar(world, world.bob)
    if when == "before their turn":
        await post(world, world.alice)
    for writer in (world.carol, world.alice, world.carol):
        assert up_next(world) is writer
        await post(world, writer)
    (letter,) = letters_to(world.alice)
    assert "Bob" in letter
    assert "barred" in letter
    assert "can't post" in private(await world.do(world.alice, "scene next", member=world.bob))
    assert "barred" in private(await world.do(world.alice, "scene status"))
    assert "barred" not in private(await world.do(world.carol, "scene status"))
    await bar(world, world.bob, lift=True)
    await post(world, world.alice)
    assert up_next(world) is world.bob


@pytest.mark.parametrize("ending", ["runs out", "is lifted"])
async def test_the_only_other_writer_is_called_on_once_their_bar_ends(world, ending):
    await tavern(world, "bob")
    await bar(world, world.bob, **{"for": "2 days"})
    await post(world, world.alice)
    assert up_next(world) is None
    await world.restart()
    await (world.wait(2 * DAY + 1) if ending == "runs out" else bar(world, world.bob, lift=True))
    assert up_next(world) is world.bob


async def test_someone_who_has_left_the_server_is_never_called_on(world):
    await tavern(world, "bob", "carol")
    await leave_server(world, world.bob)
    for writer in (world.alice, world.carol, world.alice, world.carol):
        assert up_next(world) is writer
        await post(world, writer)
    assert not [each for each in world.env.http_requests if f"{world.bob.id}> is" in str(each.json)]
    (letter,) = letters_to(world.alice)
    assert "**Bob** has left the server" in letter
    assert "Wren leaves the scene." in world.story()


async def test_someone_who_leaves_on_their_turn_is_missed_at_its_first_reminder(world):
    await tavern(world, "bob", "carol", deadline="10h")
    await post(world, world.alice)
    await leave_server(world, world.bob)
    await world.wait(5 * HOUR + 1)
    assert up_next(world) is world.carol


async def test_when_the_game_master_has_left_the_server_the_first_writer_is_told(world):
    await tavern(world, "bob", "carol")
    await post(world, world.alice)
    await leave_server(world, world.alice)
    await post(world, world.bob)
    await post(world, world.carol)
    assert up_next(world) is world.bob
    assert "**Alice** has left the server" in letters_to(world.bob)[0]


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 50001), (404, 10004)])
async def test_nobody_is_taken_to_have_left_unless_discord_says_so(world, status, code):
    await tavern(world, "bob", "carol")
    world.env.inject_error("GET", "/guilds/*/members/*", status=status, code=code, times=None)
    await post(world, world.alice)
    assert up_next(world) is world.bob
    assert len(lines(world)) == 1


@pytest.mark.parametrize("way", ["command", "scene's button", "campaign's button"])
async def test_joining_opens_no_history_that_is_closed(world, way):
    denied = discord.PermissionOverwrite(read_message_history=False)
    closed = dict.fromkeys((world.bob, world.carol), denied)
    world.channel = world.guild.create_text_channel("inn", overwrites=closed)
    await world.env.settle()
    await sunken_road(world)
    await world.do(world.dave, "say", post="The password is marzipan.")
    await world.do(world.carol, "sheet create story", name="Wren")
    if way == "command":
        refused = await world.do(world.carol, "scene join")
    else:
        command = "scene status" if way == "scene's button" else "campaign show"
        panel = await world.do(world.carol, command)
        refused = await world.carol.click(panel.response, label="Join")
    assert "can't read this channel's history" in private(refused)
    lobby = world.guild.create_text_channel("lobby")
    asked = await world.do(world.carol, "scene log", scene="1", channel=lobby)
    assert "Ask for its story there" in private(asked)
    # Bob came before the first post, and may still bring another character or come back.
    await world.do(world.bob, "sheet create story", name="Sable")
    assert "You are in" in private(await world.do(world.bob, "scene join", character="Sable"))
    await world.do(world.bob, "scene leave")
    assert "You are in" in private(await world.do(world.bob, "scene join"))


async def test_a_scene_is_not_reached_from_another_channel_by_someone_outside_it(world):
    await sunken_road(world)
    await world.do(world.dave, "scene close")
    muted = {world.carol: discord.PermissionOverwrite(send_messages=False)}
    stage = world.guild.create_text_channel("stage", overwrites=muted)
    await world.env.settle()
    await chapter(world, f"{NAME} goes on", channel=stage)

    async def scene_button(member):
        first = await world.do(member, "scene recap")
        second = await member.select(first.response, ["2"])
        return await member.click(second.response, label="Scene")

    assert f"That scene is in <#{stage.id}>" in private(await scene_button(world.carol))
    assert "Kai" in text((await scene_button(world.bob)).response)
    for member, label in (
        (world.bob, "Write"),
        (world.bob, "Add a character"),
        (world.admin, "Join"),
    ):
        refused = await member.click((await scene_button(member)).response, label=label)
        assert f"That scene is in <#{stage.id}>" in private(refused)


@pytest.mark.parametrize("how", ["say", "own message", "another bot's"])
async def test_a_place_in_the_party_opens_only_the_chapters_and_fights_that_one_posted_in(
    world, how
):
    await sunken_road(world)
    await world.do(world.bob, "say", post="This post is in the chapter before.")
    porch = world.guild.create_text_channel("porch")
    await world.env.settle()
    await chapter(world, "The Den")
    if how == "say":
        await world.do(world.alice, "say", post="The password is marzipan.")
    elif how == "own message":
        message = await world.alice.send(world.channel, "The password is marzipan.")
        await world.menu(world.alice, "Use as my move", message)
    else:
        message = await by_another_bot(world, "Kai", "The password is marzipan.")
        await world.menu(world.alice, "Use as my move", message)
    await fight(world)
    for command, which in (("scene log", {"scene": "2"}), ("duel log", {"match": "1"})):
        for member, may_read in ((world.alice, True), (world.bob, False)):
            answer = answers(await world.do(member, command, channel=porch, **which))[-1]
            assert bool(answer.attachments) == may_read
