"""A campaign's book: one work, of the chapters that its reader can see."""

import re

import discord

from bot.delivery.stories import story_sender
from bot.ui.prose.transcript import story_files
from tests.support.adventures import end, fight
from tests.support.campaigns import chapter, private_thread, sunken_road
from tests.support.screen import add_note, add_table, on_screen, whisper
from tests.support.stories import assert_in_order_and_once, files


async def book(world, member=None):
    got = await files((await on_screen(world, "Book", member=member)).result)
    return got["campaign-1.html"].decode(), got["campaign-1.md"].decode()


async def narrate(world, words, **options):
    await world.do(world.dave, "say", character="Narrator", post=words, **options)


async def test_the_book_has_chapters_a_cast_and_contents_and_no_secrets(world):
    await sunken_road(world)
    await world.do(world.alice, "say", post="Kai lights a torch.")
    await world.do(world.alice, "say", post="SECRET regret.")
    world.env.backend.delete_message(world.channel.id, world.in_character()[-1].id)
    await fight(world, 6, 5, 1)
    await end(world)
    await world.do(world.alice, "roll", dice="1d20 SECRET", secret=True)
    await world.do(world.dave, "scene check", characteristic="skill", reason="SECRET", secret=True)
    await whisper(world, "Kai", "SECRET")
    await add_note(world, "SECRET", "SECRET")
    await chapter(world, "The Ford")
    await narrate(world, "The river is high.")
    table = await add_table(world, "SECRET", "A heron\nSECRET")
    world.dice.load(2, 1)
    await table.tap("Roll", "Roll again", "Tell the chapter")
    page, markdown = await book(world, world.bob)
    assert (page, markdown) == await book(world)
    assert "SECRET" not in page + markdown
    assert_in_order_and_once(
        markdown,
        "# The Sunken Road",
        "2 chapters",
        "- **Kai** · Played by Alice",
        "- The Crypt\n  - Kai and Mira vs Goblin\n- The Ford",
        "# The Crypt",
        "Kai lights a torch.",
        "Final scores",
        "Goblin: unhurt",
        "# The Ford",
        "The river is high.",
        "A heron",
        "The scene goes on.",
    )
    links = re.findall(r'href="#(at-\d+)"', page)
    assert len(links) == 3
    assert all(f'id="{each}"' in page for each in links)


async def test_a_reader_learns_nothing_of_a_chapter_whose_channel_they_cannot_see(world):
    await sunken_road(world)
    thread = await private_thread(world, world.dave, world.alice)
    await chapter(world, "The Betrayal", channel=thread, narrator="The Tempter")
    await world.do(world.alice, "say", post="Kai takes the bribe.", channel=thread)
    await world.do(world.dave, "scene close", channel=thread)
    shut = {world.bob: discord.PermissionOverwrite(view_channel=False)}
    vault = world.guild.create_text_channel("vault", overwrites=shut)
    await world.env.settle()
    await chapter(world, "The Vault", channel=vault)
    await world.do(world.alice, "say", post="Kai counts the gold.", channel=vault)
    secrets = ("Betrayal", "Tempter", "bribe", "Vault", "gold", "3 chapters")
    _page, markdown = await book(world, world.alice)
    assert all(each in markdown for each in secrets)
    page, markdown = await book(world, world.bob)
    assert "1 chapter ·" in markdown
    assert not any(each in page + markdown for each in secrets if each != "gold")
    assert "gold" not in markdown


async def test_discord_is_asked_about_an_archived_thread_only_if_it_is_private(world):
    await sunken_road(world)
    ford, aside = await world.thread(), await private_thread(world, world.dave)
    for title, thread in (("The Ford", ford), ("The Betrayal", aside)):
        await chapter(world, title, channel=thread)
        await narrate(world, "Night falls.", channel=thread)
        await world.do(world.dave, "scene close", channel=thread)
        await world.bot.get_channel(thread.id).edit(archived=True)
        await world.env.settle()
    before = len(world.env.http_requests)
    _page, markdown = await book(world, world.bob)
    assert ("The Ford" in markdown, "The Betrayal" in markdown) == (True, False)
    asked = str([each.path for each in world.env.http_requests[before:]])
    assert (str(ford.id) in asked, str(aside.id) in asked) == (False, True)


async def test_a_chapter_whose_channel_was_deleted_stays_for_those_who_wrote_in_it(world):
    await sunken_road(world)
    cellar = world.guild.create_text_channel("cellar")
    await world.env.settle()
    await chapter(world, "The Cellar", channel=cellar)
    await narrate(world, "It is dark.", channel=cellar)
    await world.do(world.bob, "say", post="Mira lights a lamp.", channel=cellar)
    world.env.backend.delete_channel(cellar.id)
    await world.env.settle()
    await world.do(world.carol, "sheet create story", name="Wren")
    await on_screen(world, "Join", member=world.carol)
    assert "It is dark." in (await book(world, world.bob))[1]
    assert "Cellar" not in (await book(world, world.carol))[1]


async def test_a_long_book_comes_in_parts_that_outlast_a_restart(world, monkeypatch):
    await sunken_road(world)
    posts = [f"Post {number}. {'word ' * 350}" for number in range(4)]
    for number, words in enumerate(posts):
        if number == 2:
            await chapter(world, "The Ford")
        await narrate(world, words)
    monkeypatch.setattr(story_files, "ROOM", 1)
    monkeypatch.setattr(story_sender, "PARTS_AT_ONCE", 2)
    tour = await on_screen(world, "Book")
    got = await files(tour.result)
    assert "The Ford <small>in a later part" in got["campaign-1-part-1.html"].decode()
    await world.restart()
    while "Send the next parts" in tour.buttons:
        got |= await files((await tour.tap("Send the next parts")).result)
    whole = "".join(data.decode() for name, data in got.items() if name.endswith(".md"))
    assert_in_order_and_once(whole, *(f"Post {number}." for number in range(4)))
