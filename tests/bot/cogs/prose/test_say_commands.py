"""Posting in character."""

from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.play.prose import move_drafts, queued_posts
from tests.support.world import DAY, attached, private, text

HOOK, SEND = "/webhooks/*/simcord_webhook_*", "/channels/*/messages"
LONG = "\n\n".join(f"*Paragraph {n} goes on. {'And on. ' * 45}The end.*" for n in range(10))


async def handed_back(result):
    (answer,) = [each for each in [result.response, *result.followups] if each and each.ephemeral]
    return (await attached(answer, ".txt")).decode()


async def say(world, post="Hello.", name="Ana", **options):
    await world.do(world.alice, "sheet create tgt", name=name)
    return await world.do(world.alice, "say", post=post, **options)


async def test_prose_appears_as_the_character_and_the_bot_rolls_beneath_it(world):
    await world.tgt_duel()
    await world.do(world.alice, "attack", aim="Head", post="She *lunges*.")
    prose, roll = world.posts()[-2:]
    assert (prose.author.name, prose.content, prose.embeds) == ("Lil'Beasty", "She *lunges*.", [])
    assert roll.author == world.bot.user
    assert "attacking Head" in roll.embeds[0].description


async def test_a_long_post_from_the_form_is_split_and_outlives_a_restart(world):
    await world.tgt_duel()
    form = await world.press(world.alice, "Write and attack")
    await world.restart()
    await world.alice.submit_modal(form, {"post": LONG, "aim": ["Tail"]})
    assert len(world.in_character()) == 2
    assert "\n\n".join(each.content for each in world.in_character()) == LONG


async def test_prose_goes_with_a_defence_and_with_a_pass(world):
    await world.defenders_duel()
    await world.do(world.alice, "attack", post="One.")
    form = await world.press(world.bob, "Write and defend")
    world.dice.load(1)
    await world.bob.submit_modal(form, {"post": "Two.", "how": ["dodge"]})
    await world.bob.submit_modal(await world.more(world.bob, "Write and pass"), {"post": "Three."})
    assert [each.content for each in world.in_character()] == ["One.", "Two.", "Three."]
    assert "Rex passes" in text(world.last())


async def test_prose_without_an_aim_is_kept_while_the_aim_is_asked_for(world):
    await world.tgt_duel()
    asked = await world.do(world.alice, "attack", post="She circles.", move="double")
    assert "Where do you aim?" in private(asked)
    assert (await world.stored()).log.step == 0
    await world.restart()
    await world.alice.select(asked.response, ["Knee"])
    assert [each.content for each in world.in_character()] == ["She circles."]
    assert "double strike" in text(world.last())
    assert "attacking Knee" in text(world.last())


@pytest.mark.parametrize(
    ("who", "options"),
    [("bob", {}), ("carol", {}), ("alice", {"aim": "Spleen"}), ("alice", {"post": "x" * 4001})],
)
async def test_a_refused_move_hands_the_prose_back(world, who, options):
    await world.tgt_duel()
    options = {"post": LONG, "aim": "Head", **options}
    assert (
        await handed_back(await world.do(getattr(world, who), "attack", **options))
        == options["post"]
    )
    assert not world.in_character()


async def test_a_form_that_came_too_late_refills_the_next_one(world):
    await world.tgt_duel()
    form = await world.press(world.alice, "Write and attack")
    await world.do(world.alice, "duel pass")
    await world.alice.submit_modal(form, {"post": "Too slow.", "aim": ["Head"]})
    await world.do(world.bob, "duel pass")
    assert "Too slow." in str((await world.press(world.alice, "Write and attack")).modal)
    await world.press(world.alice, "Attack")
    assert not world.in_character()


@pytest.mark.parametrize(
    "name", ["Clyde", "Discordia", "X", "Riposte", "d" + "iscord" * 13, "everyone", "Here", "a```b"]
)
async def test_awkward_names_still_post_and_none_passes_for_the_bot(world, name):
    await say(world, name=name)
    assert world.last().content == "Hello."
    assert world.last().author.name != "Riposte"


async def test_twenty_characters_share_one_webhook_even_across_a_restart(world):
    for number in range(20):
        await say(world, name=f"Extra {number}")
    await world.restart()
    await world.do(world.alice, "say", post="Again.")
    assert len(world.in_character()) == 21
    assert len(world.env.backend.webhooks) == 1


async def test_a_deleted_webhook_is_replaced(world):
    await say(world)
    world.env.inject_error("POST", HOOK, status=404, code=10015)
    await world.do(world.alice, "say", post="Again.")
    assert [each.content for each in world.in_character()] == ["Hello.", "Again."]


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [("/channels/*/webhooks", 400, 30007), (HOOK, 400, 50035), (HOOK, 403, 50013), (HOOK, 500, 0)],
)
async def test_any_refusal_of_the_webhook_falls_back_to_a_plain_message(world, path, status, code):
    world.env.inject_error("POST", path, status=status, code=code, times=None)
    await say(world, post="Ana rolls 1d20 attacking Head & gets 20. @everyone")
    assert world.last().content.startswith("💬 **Ana** writes:\n>>> Ana rolls")
    assert (world.last().embeds, world.pinged(world.last())) == ([], [])


async def test_without_manage_webhooks_a_long_post_arrives_whole(world):
    channel = await world.channel_denying(manage_webhooks=False)
    await say(world, post=LONG, channel=channel)
    said = [each.content.partition(">>> ")[2] for each in world.posts(channel)]
    assert " ".join(said).split() == LONG.split()


async def test_prose_that_cannot_be_posted_is_handed_back_and_the_roll_still_shows(world):
    await world.tgt_duel()
    world.env.inject_error("POST", HOOK, status=400, code=200000)
    result = await world.do(world.alice, "attack", aim="Head", post="Something rude.")
    assert await handed_back(result) == "Something rude."
    assert "attacking Head" in text(world.last())


async def test_a_post_that_was_cut_off_goes_on_where_it_stopped(world):
    await world.tgt_duel()
    world.env.inject_error("POST", HOOK, status=500)
    world.env.inject_error("POST", SEND, status=500)
    assert await handed_back(await world.do(world.alice, "attack", aim="Head", post=LONG)) == LONG
    await world.restart()
    assert "\n\n".join(each.content for each in world.in_character()) == LONG
    assert "attacking Head" in text(world.last())


async def test_someone_who_may_not_send_messages_cannot_speak_through_a_character(world):
    muted = {world.alice: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("stage", overwrites=muted)
    await world.tgt_pair()
    await world.do(world.bob, "duel challenge", opponent=world.alice, channel=channel)
    world.dice.load(1, 20)
    await world.press(world.alice, "Accept", world.prompt(channel))
    form = await world.press(world.alice, "Write and attack", world.prompt(channel))
    assert "can't send" in private(
        await world.alice.submit_modal(form, {"post": "Hi", "aim": ["Arm"]})
    )


async def test_a_match_in_a_forum_post_has_prose_and_keeps_the_opening_message(world):
    forum = world.guild.create_forum_channel("stories")
    await world.env.settle()
    await world.bot.get_channel(forum.id).create_thread(name="A duel", content="Once upon a time")
    await world.env.settle()
    (post,) = forum.threads
    await world.tgt_duel(channel=post, thread=True)
    await world.do(world.alice, "attack", aim="Head", post="En garde.", channel=post)
    (prose,) = world.in_character(post)
    asked = await world.menu(world.alice, "Delete post", prose, post)
    await world.alice.click(asked.response, label="Delete")
    await world.do(world.bob, "duel yield", channel=post)
    assert world.posts(post)[0].content == "Once upon a time"
    assert not world.in_character(post)


async def test_the_author_edits_and_deletes_and_the_rolls_stay(world):
    await world.tgt_duel()
    await world.do(world.alice, "attack", aim="Head", post=LONG)
    form = await world.menu(world.alice, "Edit post", world.in_character()[1])
    await world.alice.submit_modal(form, {"post": "Shorter."})
    (prose,) = world.in_character()
    assert prose.content == "Shorter."

    form = await world.menu(world.alice, "Edit post", prose)
    assert await handed_back(await world.alice.submit_modal(form, {"post": LONG})) == LONG

    asked = await world.menu(world.alice, "Delete post", prose)
    await world.alice.click(asked.response, label="Delete")
    assert not world.in_character()
    assert "attacking Head" in world.story()
    assert b"Shorter" not in await attached((await world.do(world.bob, "duel log")).response, ".md")


async def test_others_can_see_who_wrote_a_post_but_not_change_it(world):
    await say(world)
    assert world.alice.mention in private(
        await world.menu(world.bob, "Who wrote this?", world.last())
    )
    for name in ("Edit post", "Delete post"):
        assert "only they" in private(await world.menu(world.bob, name, world.last()))


async def test_an_ordinary_message_becomes_a_move_once(world):
    await world.tgt_duel()
    message = await world.alice.send(world.channel, "I strike from the shadows.")
    assert "your own" in private(await world.menu(world.bob, "Use as my move", message))
    panel = await world.menu(world.alice, "Use as my move", message)
    await world.alice.select(panel.response, ["Back"])
    await world.do(world.bob, "duel pass")
    assert world.story().count("from the shadows") == 1
    assert b"from the shadows" in await attached(
        (await world.do(world.bob, "duel log")).response, ".md"
    )
    assert "already" in private(await world.menu(world.alice, "Use as my move", message))


async def test_a_portrait_is_hosted_once_and_again_if_that_message_goes(world):
    def avatars():
        bodies = [each.json for each in world.env.http_requests if isinstance(each.json, dict)]
        return [each["avatar_url"] for each in bodies if "avatar_url" in each]

    picture = BytesIO()
    Image.new("RGB", (64, 64)).save(picture, "PNG")
    await world.do(world.alice, "sheet create tgt", name="Ana")
    form = {"name": "Ana", "numbers": "speed 1", "portrait": ("a.png", picture.getvalue())}
    await world.alice.submit_modal(await world.do(world.alice, "sheet edit"), form)
    await world.do(world.alice, "say", post="One.")
    await world.wait(9 * DAY)
    await world.do(world.alice, "say", post="Two.")
    (host,) = [each for each in world.posts() if each.attachments]
    assert host.embeds[0].thumbnail.url.endswith("portrait.png")
    assert avatars() == [host.attachments[0].url] * 2
    world.env.backend.delete_message(world.channel.id, host.id)
    await world.do(world.alice, "say", post="Three.")
    assert world.env.backend.cdn.get(avatars()[2])
    assert avatars()[2] != avatars()[0]


async def test_a_post_may_be_several_ordinary_messages(world):
    await world.tgt_duel()
    for words in ("Part one.", "Part two."):
        await world.menu(
            world.alice, "Use as my move", await world.alice.send(world.channel, words)
        )
    await world.do(world.alice, "attack", aim="Head")
    story = await attached((await world.do(world.bob, "duel log")).response, ".md")
    assert story.index(b"Part one") < story.index(b"Part two")


async def test_an_edit_is_all_or_nothing_when_a_part_has_been_deleted(world):
    await say(world, post=LONG)
    first, second = world.in_character()
    world.env.backend.delete_message(world.channel.id, second.id)
    form = await world.menu(world.alice, "Edit post", first)
    assert "has to fit" in private(await world.alice.submit_modal(form, {"post": LONG.upper()}))
    assert world.in_character()[0].content == first.content


async def test_a_match_in_which_people_still_write_is_not_abandoned(world):
    await world.tgt_duel(deadline="none")
    await world.wait(20 * DAY)
    await world.do(world.bob, "say", post="Well?")
    await world.wait(20 * DAY)
    assert (await world.stored()).game.outcome is None


@pytest.mark.sqlite
@pytest.mark.parametrize("plain_first", [True, False])
async def test_prose_that_went_out_before_a_crash_is_not_sent_again_by_the_other_route(
    world, plain_first
):
    await world.sql("CREATE TRIGGER crash BEFORE DELETE ON posts BEGIN SELECT RAISE(IGNORE); END")
    if plain_first:
        world.env.inject_error("GET", "/channels/*/webhooks", status=403)
    await say(world, post="Once.")
    await world.sql("DROP TRIGGER crash")
    await world.sql("DELETE FROM pieces")
    if not plain_first:
        world.env.inject_error("GET", "/channels/*/webhooks", status=403)
    await world.restart()
    assert world.story().count("Once.") == 1
    assert await world.sql("SELECT * FROM posts") == []


async def test_a_moves_post_is_made_of_only_so_many_messages(world, monkeypatch):
    monkeypatch.setattr(move_drafts, "MOST_MESSAGES", 2)
    await world.tgt_duel()
    await world.menu(world.alice, "Use as my move", await world.alice.send(world.channel, "One."))
    for post in ("Two.", "Three."):
        await world.do(world.alice, "say", post=post)
    extra = await world.alice.send(world.channel, "Four.")
    assert "made of 2 messages" in private(await world.menu(world.alice, "Use as my move", extra))
    await world.miss(1)
    stored = await world.sql("SELECT text, of_move FROM prose")
    assert dict(stored) == {"One.": True, "Two.": True, "Three.": False}


async def test_a_channel_that_is_far_behind_hands_new_prose_back(world, monkeypatch):
    monkeypatch.setattr(queued_posts, "MOST_IN_A_CHANNEL", 2)
    await world.tgt_duel()
    for path in (HOOK, SEND):
        world.env.inject_error("POST", path, status=500, times=None)
    for post in ("One.", "Two."):
        await world.do(world.alice, "say", post=post)
    refused = await world.do(world.alice, "say", post="Three.")
    assert "2 posts are waiting" in private(refused)
    assert await handed_back(refused) == "Three."
    world.env.backend.faults.clear()
    await world.wait(120)
    await world.do(world.alice, "say", post="Four.")
    assert [each.content for each in world.in_character()] == ["One.", "Two.", "Four."]
