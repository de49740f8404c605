"""A quotation follows the message that it quotes, and shows nothing that is hidden."""

import discord
import pytest

from tests.support.post_editing import (
    LONG,
    anywhere,
    delete_post,
    edit_post,
    erase,
    purge,
    reply,
    say,
    shown,
    stored,
)
from tests.support.scenes import tavern
from tests.support.stories import files, story
from tests.support.typed import give
from tests.support.world import DAY, private


@pytest.fixture
async def inn(world):
    await tavern(world, "bob", "carol")
    return world


@pytest.mark.parametrize("webhook", [True, False])
@pytest.mark.parametrize("command", ["scene log", "duel log"])
async def test_a_quotation_follows_an_edit_everywhere(world, command, webhook):
    if not webhook:
        world.env.inject_error("GET", "/channels/*/webhooks", status=403, times=None)
    await (world.tgt_duel() if command == "duel log" else tavern(world, "bob"))

    await world.do(world.alice, "say", post="I stab the king.")
    (post,) = [each for each in world.posts() if "stab" in each.content]
    answer = await reply(world, world.bob, post)
    await edit_post(world, world.alice, post, "I kneel.")
    assert shown(world, answer).endswith("I kneel.\nIndeed.")
    assert "stab" not in await anywhere(world, command)
    assert "stab" not in str(await files(await world.do(world.alice, "privacy export")))
    assert [each.count("I kneel.") for each in await story(world, command=command)] == [2, 2]
    assert str(await world.sql("SELECT * FROM prose")).count("I kneel.") == 1


@pytest.mark.parametrize("how", ["menu", "moderator", "purge", "privacy"])
async def test_a_quotation_goes_with_its_post(inn, how):
    post = await say(inn, inn.carol, "The cook did it.")
    answer = await reply(inn, inn.bob, post)
    if how == "privacy":
        await erase(inn, inn.carol)
    if how in ("purge", "privacy"):
        await purge(inn, post)
    else:
        await delete_post(inn, inn.carol if how == "menu" else inn.admin, post)
    assert shown(inn, answer).endswith(">) a deleted message\nIndeed.")
    assert "cook" not in await anywhere(inn)


async def test_a_quotation_of_an_ordinary_message_follows_it_too(inn):
    await inn.allow_typing()
    message = await inn.dave.send(inn.channel, "My number is 555.")
    answer = await reply(inn, inn.bob, message)
    await inn.dave.edit(message, "Never mind.")
    assert shown(inn, answer).endswith("**Dave** Never mind.\nIndeed.")
    await inn.dave.delete(message)
    assert "mind" not in await anywhere(inn)


async def test_an_edit_whose_words_discord_withholds_still_takes_the_old_ones_away(inn):
    message = await inn.dave.send(inn.channel, "My password.")
    answer = await reply(inn, inn.bob, message)
    await inn.wait(5)
    await inn.dave.edit(message, "Never mind.")
    assert shown(inn, answer).endswith("**Dave**\nIndeed.")


@pytest.mark.parametrize("change", ["edit", "delete"])
async def test_words_that_change_while_the_form_is_open_are_not_quoted(inn, change):
    message = await inn.dave.send(inn.channel, "My password.")
    form = await inn.menu(inn.bob, "Reply in character", message)
    await (inn.dave.edit(message, "Oops.") if change == "edit" else inn.dave.delete(message))
    await inn.bob.submit_modal(form, {"post": "Indeed.", "character": "Wren"})
    assert await stored(inn) == ["Indeed."]
    assert "password" not in await anywhere(inn)


async def test_words_that_are_deleted_while_the_reply_is_on_its_way_are_taken_out(inn, monkeypatch):
    post = await say(inn, inn.carol, "The cook did it.")
    send = discord.Webhook.send

    async def slowly(*args, **options):
        await inn.bot.get_cog("MessageEvents").on_raw_message_delete(
            discord.RawMessageDeleteEvent({"id": post.id, "channel_id": inn.channel.id})
        )
        return await send(*args, **options)

    monkeypatch.setattr(discord.Webhook, "send", slowly)
    answer = await reply(inn, inn.bob, post)
    assert "cook" not in shown(inn, answer)


async def test_a_longer_quotation_moves_no_word_of_a_full_reply(inn):
    post = await say(inn, inn.carol, "Eh?")
    await reply(inn, inn.bob, post, " ".join(f"w{number}" for number in range(700)))
    first, second = inn.in_character()[1:]
    await edit_post(inn, inn.carol, post, "A far longer question. " * 9)
    heading, words = shown(inn, first).split("\n")
    assert "A far longer" in heading
    assert words == first.content.split("\n")[1]
    await purge(inn, first)
    assert (await stored(inn))[1] == second.content


async def test_a_quotation_that_discord_will_not_edit_yet_holds_up_nothing_and_is_mended(inn):
    post = await say(inn, inn.carol, "The cook did it.")
    answer = await reply(inn, inn.bob, post)
    inn.env.inject_error("PATCH", "/webhooks/*/messages/[0-9]*", status=400, code=50083, times=3)
    await purge(inn, post)
    assert (await say(inn, inn.carol, "Onward.")).content == "Onward."
    await inn.restart()
    await inn.wait(DAY)
    assert "cook" not in shown(inn, answer)


async def test_privacy_delete_empties_quotations_in_the_channel(inn):
    answer = await reply(inn, inn.bob, await inn.dave.send(inn.channel, "Dave's words."))
    await erase(inn, inn.dave)
    assert "Dave" not in shown(inn, answer)


@pytest.mark.parametrize("typed", [False, True])
async def test_a_quotation_never_names_a_hidden_channel(world, typed):
    hidden = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    secret = world.guild.create_text_channel("ban-bob", overwrites=hidden)
    await world.tgt_duel()
    await give(world, world.bob, "Speedy McGee", "s:text")
    await world.allow_typing()
    message = await world.bob.send(world.channel, f"<#{secret.id}> <#{world.channel.id}>")
    if typed:
        await world.bob.send(world.channel, "s: Indeed.", reply_to=message)
    else:
        await reply(world, world.bob, message)
    assert f"<#{secret.id}>" in world.in_character()[-1].content
    told = await anywhere(world, "duel log")
    assert "ban-bob" not in told
    assert "#arena" in told


@pytest.mark.parametrize(
    ("words", "quoted"),
    [
        ("-# back at six", "back at six"),
        ("# Title\n- one\n- two\n> said", "Title one two said"),
        ("x" * 98 + "🇧🇷🇧🇷", "x" * 98 + "…"),
        ("`||` and ||the cook||", r"\|\| and ||the cook||"),
        ("See [the map](https://a.b/c)", "See the map"),
    ],
)
async def test_a_quotation_shows_what_its_readers_saw(inn, words, quoted):
    answer = await reply(inn, inn.bob, await inn.dave.send(inn.channel, words))
    assert answer.content.endswith(f"**Dave** {quoted}\nIndeed.")


@pytest.mark.parametrize("blank", ["\u200b", "\u2800 \u3164", "\ufeff\n\u200d\ufe0f", "\u00ad"])
async def test_a_post_with_nothing_to_see_is_refused(inn, blank):
    assert "no words" in private(await inn.do(inn.bob, "say", post=blank))
    post = await say(inn, inn.bob, "Seen.")
    assert "no words" in private(await edit_post(inn, inn.bob, post, blank))
    await give(inn, inn.bob, "Wren", "w:text")
    await inn.allow_typing()
    await inn.bob.send(inn.channel, f"w:{blank}")
    assert [each.content for each in inn.in_character()] == await stored(inn) == ["Seen."]


async def test_mentions_of_someone_who_deleted_their_data_say_anon(inn, monkeypatch):
    monkeypatch.setattr("bot.storage.account.mention_erasure._SEARCHED", 2)
    post = await say(inn, inn.bob, f"Hello, {inn.dave.mention} and {inn.carol.mention}.")
    await reply(inn, inn.carol, post)
    await say(inn, inn.bob, f"{LONG} <@!{inn.dave.id}>")
    await erase(inn, inn.dave)
    for told in await story(inn):
        assert (told.count("@Anon"), told.count("@Carol"), told.count("Dave")) == (3, 2, 0)
    assert str(inn.dave.id) not in str(await inn.sql("SELECT * FROM prose"))
