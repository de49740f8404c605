"""Typing in character, from the message to its copy."""

import logging

import discord
import pytest

from bot.delivery.permissions import invite_link
from tests.support.statements import statements
from tests.support.typed import executed, give, said
from tests.support.world import HOUR, private, text

PICTURE = ("map.png", b"not really a picture")


@pytest.fixture
async def w(world):
    await give(world, world.alice, "Wren", "w:text", "[text]", "<text>")
    await give(world, world.alice, "Marrow", "m:text")
    await world.allow_typing()
    return world


async def types(w, content, channel=None, by=None, **options):
    return await (by or w.alice).send(channel or w.channel, content, **options)


def told(w, member=None):
    return [each.content for each in (member or w.alice).user.dm_channel.history()]


def deliver(w, channel=None, **changes):
    """Sends "w: hi", and has it arrive with fields that simcord cannot give a message."""
    parsers = w.bot._connection.parsers
    parse = parsers["MESSAGE_CREATE"]
    parsers["MESSAGE_CREATE"] = lambda data: parse(
        data | changes if data["content"] == "w: hi" else data
    )
    return types(w, "w: hi", channel)


async def test_a_tagged_message_is_posted_as_the_character_and_then_removed(w):
    await types(w, "W: hello")
    assert said(w) == [("Wren", "hello")]
    assert [each.method for each in w.env.http_requests[-2:]] == ["POST", "DELETE"]
    assert w.alice.mention in private(await w.menu(w.bob, "Who wrote this?", w.last()))


async def test_the_longest_tag_wins_and_an_exact_one_wins_over_another_case(w):
    await give(w, w.alice, "Kit", "w:k:text", "W:text")
    await w.restart()
    for each in ("w:k: one", "W: two", "w: three"):
        await types(w, each)
    assert said(w) == [("Kit", "one"), ("Kit", "two"), ("Wren", "three")]


async def test_the_name_for_posts_the_address_and_kept_tags_are_used(w):
    face = "https://images.example.invalid/wren.png"
    await give(
        w, w.alice, "Wren", "w:text", post_name="Wren | FC", avatar_url=face, keeps_tags=True
    )
    await types(w, "w: hi")
    assert said(w) == [("Wren | FC", "w: hi")]
    assert executed(w)[-1]["avatar_url"] == face


@pytest.mark.parametrize("content", ["hello", "w:", "<@123>", "<:fox:1>", "\\w: hi", "((w: hi))"])
async def test_other_messages_are_not_stored_or_logged_and_cost_no_statement(w, content, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    before = len(w.env.http_requests)
    with statements() as seen:
        await types(w, content)
        await types(w, "w: not my tag", by=w.bob)
    assert (seen, caplog.records, len(w.env.http_requests)) == ([], [], before)
    assert said(w) == [("Alice", content), ("Bob", "w: not my tag")]
    with statements() as seen:
        await types(w, "w: hi")
    assert seen


@pytest.mark.sqlite
async def test_a_typed_post_takes_twenty_statements(w):
    """A channel's first post takes one more, as does one that waits a second for the removal."""
    await types(w, "w: first")
    with statements() as seen:
        await types(w, "w: hi")
    assert said(w) == [("Wren", "first"), ("Wren", "hi")]
    assert len(seen) == 20, seen


async def test_without_the_setting_no_intent_is_privileged_and_nothing_is_read(world):
    await give(world, world.alice, "Wren", "w:text")
    await world.restart()
    await types(world, "w: hi")
    assert said(world) == [("Alice", "w: hi")]
    assert world.bot.intents == discord.Intents(
        guilds=True, webhooks=True, guild_messages=True, guild_reactions=True
    )
    assert "MESSAGE_CONTENT=true" in private(await world.do(world.alice, "speak", mode="sticky"))


async def test_several_speakers_are_posted_in_order_and_untagged_lines_continue(w):
    await types(w, "w: one\nand more\nm: two\n[three]")
    assert said(w) == [("Wren", "one\nand more"), ("Marrow", "two"), ("Wren", "three")]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("lines", [("w: one", "w: two"), ("[one]", "[two]"), ("w: one", "two")])
async def test_one_speakers_lines_keep_their_paragraphs(w, lines, gap):
    await types(w, gap.join(lines))
    assert said(w) == [("Wren", f"one{gap}two")]


async def test_seven_speakers_are_the_most(w):
    lines = [f"{'wm'[n % 2]}: line {n}" for n in range(8)]
    await types(w, "\n".join(lines[:7]))
    await types(w, "\n".join(lines))
    assert len(w.in_character()) == 7
    assert w.last().content == "\n".join(lines)
    assert "7 speakers at most" in told(w)[0]


async def test_speak_posts_untagged_messages_and_a_tag_or_an_aside_wins(w):
    await w.do(w.alice, "speak", mode="character", character="Marrow")
    await w.restart()
    for each in ("one", "w: two", "three", "// four"):
        await types(w, each)
    await w.do(w.alice, "speak", mode="off")
    await types(w, "five")
    assert [who for who, _what in said(w)] == ["Marrow", "Wren", "Marrow", "Alice", "Alice"]


async def test_sticky_follows_the_last_one_used_in_each_channel_until_it_is_forgotten(w):
    thread = await w.thread()
    await w.do(w.alice, "speak", mode="sticky")
    for each in ("nobody yet", "w: one", "two", "m: three", "\\aside"):
        await types(w, each)
    await w.restart()
    await types(w, "elsewhere", thread)
    for each in ("four", "\\\\", "five"):
        await types(w, each)
    names = [who for who, what in said(w) if what != "story"]
    assert names == ["Alice", "Wren", "Wren", "Marrow", "Alice", "Marrow", "Alice", "Alice"]
    assert said(w, thread) == [("Alice", "elsewhere")]


async def test_sticky_starts_with_the_last_speaker_and_passes_over_one_who_never_sticks(w):
    await give(w, w.alice, "Marrow", "m:text", sticks=False)
    await types(w, "w: one")
    assert "Here, that is **Wren**" in private(await w.do(w.alice, "speak", mode="sticky"))
    await types(w, "m: two")
    await types(w, "three")
    assert said(w)[-1] == ("Wren", "three")


async def test_a_channels_own_mode_wins_over_the_servers_and_covers_its_threads(w):
    chat, thread = w.guild.create_text_channel("chat"), await w.thread()
    await w.do(w.alice, "speak", mode="character", character="Wren")
    await w.do(w.alice, "speak", mode="off", here=True, channel=chat)
    await w.do(w.alice, "speak", mode="character", character="Marrow", here=True)
    for channel in (chat, thread):
        await types(w, "hi", channel)
    assert (said(w, chat), said(w, thread)) == ([("Alice", "hi")], [("Marrow", "hi")])


async def test_a_reply_quotes_its_message_with_a_link_and_keeps_a_cut_spoiler_closed(w):
    asked = await types(w, "Who did it?\n||The " + "very " * 40 + "butler||", by=w.bob)
    await types(w, "w: I know.", reply_to=asked)
    heading, body = w.last().content.split("\n")
    assert f"/{w.channel.id}/{asked.id}>) **Bob** {w.bob.mention} Who did it? ||The very" in heading
    assert heading.endswith("…||")
    assert body == "I know."
    await types(w, "m: So do I.", reply_to=w.last())
    assert w.last().content.endswith(">) **Wren** I know.\nSo do I.")


async def test_a_reply_to_a_character_names_them_even_if_it_mentions_their_writer(w):
    await give(w, w.bob, "Kit", "k:text")
    await w.restart()
    await types(w, "k: Halt.", by=w.bob)
    await types(w, f"w: No. {w.bob.mention}", reply_to=w.last())
    assert w.last().content.endswith(f"**Kit** Halt.\nNo. {w.bob.mention}")
    assert w.bob.id in w.pinged(w.last())


async def test_a_quotation_shows_a_timestamp_as_its_date(w):
    await types(w, "w: Fine.", reply_to=await types(w, "Due <t:1767225600:F>", by=w.bob))
    assert w.last().content.endswith("Due 2026-01-01\nFine.")


async def test_an_edit_keeps_the_quotation(w):
    await types(w, "w: no", reply_to=await types(w, "well?", by=w.bob))
    await w.alice.submit_modal(await w.menu(w.alice, "Edit post", w.last()), {"post": "yes"})
    assert w.last().content.endswith("well?\nyes")


async def test_attachments_are_uploaded_again_with_the_last_speaker_even_without_words(w):
    await types(w, "m: look\nw:", attachments=[PICTURE, ("SPOILER_end.txt", b"fin")])
    assert said(w) == [("Marrow", "look"), ("Wren", "")]
    copied = [(each.filename, await each.read()) for each in w.last().attachments]
    assert copied == [PICTURE, ("SPOILER_end.txt", b"fin")]


async def test_an_attachment_too_big_to_upload_again_leaves_the_original(w):
    await types(w, "w: look", attachments=[("film.mp4", bytes(21 * 2**20))])
    assert said(w) == [("Alice", "w: look")]
    assert "20 MiB" in told(w)[0]


async def test_the_copy_pings_the_same_people_and_never_a_role_or_everyone(w):
    role = w.guild.create_role("Crew")
    await types(w, f"w: {w.bob.mention} <@&{role.id}> @everyone")
    allowed = executed(w)[-1]["allowed_mentions"]
    assert (list(map(int, allowed["users"])), allowed["parse"]) == ([w.bob.id], [])
    assert not allowed.get("roles")


async def test_link_previews_follow_the_writers_permissions(w):
    denied = {w.alice: discord.PermissionOverwrite(embed_links=False)}
    plain = w.guild.create_text_channel("plain", overwrites=denied)
    for channel in (w.channel, plain):
        await types(w, "w: https://example.com", channel)
    assert [w.last(each).flags.suppress_embeds for each in (w.channel, plain)] == [False, True]


POLL = {
    "question": {"text": "?"},
    "answers": [],
    "expiry": "2027-01-01T00:00:00+00:00",
    "allow_multiselect": False,
    "layout_type": 1,
}
FORWARDED = {
    "type": 0,
    "content": "",
    "embeds": [],
    "attachments": [],
    "timestamp": "2026-01-01T00:00:00+00:00",
    "edited_timestamp": None,
}


@pytest.mark.parametrize(
    "changes",
    [
        {"sticker_items": [{"id": "1", "name": "fox", "format_type": 1}]},
        {"poll": POLL},
        {"flags": discord.MessageFlags.voice.flag},
        {
            "message_snapshots": [{"message": FORWARDED}],
            "message_reference": {"type": 1, "channel_id": "1"},
        },
        {"type": discord.MessageType.thread_created.value},
        {"activity": {"type": 1, "party_id": "a"}},
        {"flags": discord.MessageFlags.has_thread.flag},
        {
            "webhook_id": "5",
            "author": {
                "id": "5",
                "username": "Wren",
                "discriminator": "0000",
                "avatar": None,
                "bot": True,
            },
        },
    ],
    ids=["sticker", "poll", "voice", "forward", "system", "activity", "thread", "webhook"],
)
async def test_what_a_webhook_could_not_carry_is_left_alone(w, changes):
    await deliver(w, **changes)
    assert said(w) == [("Alice", "w: hi")]
    await types(w, "w: an ordinary one")
    assert w.in_character()


async def test_a_forum_posts_first_message_stays_and_later_ones_are_posted_in_it(w):
    post = await w.thread(w.guild.create_forum_channel("stories"))
    await deliver(w, post, id=str(post.id))
    await types(w, "w: later", post)
    assert said(w, post) == [("Alice", "w: hi"), ("Wren", "later")]


async def test_a_message_that_is_delivered_twice_is_posted_once(w):
    parsers = w.bot._connection.parsers
    parse = parsers["MESSAGE_CREATE"]
    parsers["MESSAGE_CREATE"] = lambda data: [parse(data), parse(data)]
    await types(w, "w: hi")
    assert len(executed(w)) == 1
    assert said(w) == [("Wren", "hi")]


async def test_a_long_message_is_split(w):
    paragraphs = ["a" * 1_500, "b" * 1_500]
    await deliver(w, content="w: " + "\n\n".join(paragraphs))
    assert said(w) == [("Wren", each) for each in paragraphs]


async def test_the_copy_goes_when_someone_else_has_deleted_the_original(w):
    w.env.inject_error("DELETE", "/channels/*/messages/*", status=404, code=10008)
    await types(w, "w: one\nm: two")
    assert len(executed(w)) == 2
    assert w.in_character() == []
    assert await w.sql("SELECT * FROM prose") == []


async def test_namesakes_do_not_merge_into_one_speaker(w):
    await give(w, w.bob, "Wren", "w:text")
    await w.restart()
    for member in (w.alice, w.bob, w.bob, w.alice):
        await types(w, "w: hi", by=member)
    first, second, third, fourth = (each["username"] for each in executed(w))
    assert first == fourth == "Wren" != second == third
    assert second.startswith("Wren")


@pytest.mark.parametrize("lacking", ["manage_messages", "manage_webhooks"])
async def test_without_a_permission_the_original_stays_and_its_writer_is_told_once(w, lacking):
    channel = await w.channel_denying(**{lacking: True})
    await types(w, "w: one", channel)
    await types(w, "w: two", channel)
    assert said(w, channel) == [("Alice", "w: one"), ("Alice", "w: two")]
    (letter,) = told(w)
    assert lacking.replace("_", " ").title() in letter


async def test_the_reason_comes_in_the_language_of_the_writers_commands(w):
    w.locales[w.alice.id] = "pt-BR"
    await w.do(w.alice, "speak", mode="character", character="Wren")
    await types(w, "oi", await w.channel_denying(manage_messages=True))
    assert "Gerenciar mensagens" in told(w)[0]


async def test_a_letter_is_in_the_writers_language_and_a_quotation_in_the_servers(w):
    await w.do(w.admin, "arena setup", language="en")
    w.locales[w.alice.id] = "pt-BR"
    await w.do(w.alice, "speak", mode="character", character="Wren")
    await types(w, "oi", await w.channel_denying(manage_messages=True))
    assert "Gerenciar mensagens" in told(w)[0]

    message = await types(w, "Hello.", by=w.bob)
    await types(w, "oi", reply_to=message)
    await w.bob.delete(message)
    assert said(w)[-1][1].endswith("a deleted message\noi")


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("POST", "/webhooks/*", 400, 50035),
        ("POST", "/webhooks/*", 403, 200000),
        ("POST", "/channels/*/webhooks", 400, 30007),
        ("DELETE", "/channels/*/messages/*", 403, 50013),
    ],
)
async def test_a_refusal_leaves_only_the_original_and_holds_up_no_later_post(
    w, method, path, status, code
):
    w.env.inject_error(method, path, status=status, code=code)
    await types(w, "w: one")
    assert said(w) == [("Alice", "w: one")]
    assert len(told(w)) == 1
    assert await w.sql("SELECT * FROM prose") == []
    await w.wait(HOUR)
    await types(w, "w: two")
    assert said(w) == [("Alice", "w: one"), ("Wren", "two")]


async def test_say_follows_speak(w):
    await w.do(w.alice, "speak", mode="character", character="Wren")
    await w.do(w.alice, "say", post="one")
    await w.do(w.alice, "speak", mode="off")
    await w.do(w.alice, "say", post="two")
    assert said(w) == [("Wren", "one"), ("Marrow", "two")]


@pytest.mark.parametrize("path", ["/webhooks/*", "/channels/*/webhooks"])
async def test_posts_that_wait_for_discord_keep_their_originals_and_their_order(w, path):
    w.env.inject_error("POST", path, status=503)
    await types(w, "w: one")
    await types(w, "m: two")
    assert said(w) == [("Alice", "w: one"), ("Alice", "m: two")]
    await w.restart()
    assert said(w) == [("Wren", "one"), ("Marrow", "two")]


async def test_a_copy_stays_when_the_bot_itself_may_have_deleted_the_original(w):
    w.env.inject_error("DELETE", "/channels/*/messages/*", status=503)
    await w.alice.delete(await types(w, "w: one"))
    await w.restart()
    assert said(w) == [("Wren", "one")]


@pytest.mark.parametrize("meanwhile", ["edited", "deleted", "a day passes"])
async def test_a_copy_that_has_waited_yields_to_what_happened_meanwhile(w, meanwhile):
    w.env.inject_error("POST", "/webhooks/*", status=503)
    original = await types(w, "w: one")
    if meanwhile == "edited":
        await w.alice.edit(original, "w: one, and more")
    elif meanwhile == "deleted":
        await w.alice.delete(original)
    before = said(w)
    await w.be_down_for(24 * HOUR if meanwhile == "a day passes" else 60)
    assert said(w) == before
    assert await w.sql("SELECT * FROM prose") == await w.sql("SELECT * FROM posts") == []


async def test_slow_mode_cannot_be_doubled_by_mixing_typing_and_say(w):
    await w.bot.get_channel(w.channel.id).edit(slowmode_delay=60)
    await w.do(w.alice, "say", post="one", character="Wren")
    await types(w, "w: two")
    assert "slow mode" in told(w)[0]
    await w.wait(61)
    await types(w, "w: three")
    assert "slow mode" in private(await w.do(w.alice, "say", post="four"))
    assert [each.content for each in w.in_character()] == ["one", "three"]


async def test_the_invite_link_and_the_check_follow_the_setting(world):
    channel = await world.channel_denying(manage_messages=True)
    assert "Manage Messages" not in text(
        await world.do(world.admin, "arena check", channel=channel)
    )
    await world.allow_typing()
    assert "Manage Messages" in text(await world.do(world.admin, "arena check", channel=channel))
    asked = [int(invite_link(1, typing=on).rpartition("permissions=")[2]) for on in (False, True)]
    assert asked[1] - asked[0] == discord.Permissions.manage_messages.flag
