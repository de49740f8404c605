"""The library finds stories and posts, and nothing that its reader cannot see."""

import sqlite3
from contextlib import closing

import discord
import pytest

from bot.play.library import browsing
from bot.storage import backups
from bot.storage.database import Database
from bot.ui.library.library_ids import LibraryControls
from tests.support.campaigns import sunken_road
from tests.support.home import start
from tests.support.scenes import tavern
from tests.support.world import answers, attached, controls, private

PUBLIC_THREAD, PRIVATE_THREAD = 11, 12
NOTHING = "Nothing that you can see fits."


async def look(world, member, **options):
    return private(await world.do(member, "library", **options))


async def narrate(world, words, **options):
    await world.do(world.alice, "say", character="Narrator", post=words, **options)


async def read(member, result, story):
    panel = answers(result)[-1]
    return await member.select(panel, [story], custom_id=LibraryControls.READ.id())


async def yard(world, **options):
    channel = world.guild.create_text_channel("yard", **options)
    await world.env.settle()
    return channel


async def scene_in_thread(world, kind):
    backend = world.env.backend
    made = backend.create_thread(world.channel.id, "aside", world.alice.id, type=kind)
    for user_id in (backend.bot_user.id, world.alice.id, world.bob.id):
        backend.add_thread_member(made.id, user_id)
    await world.env.settle()
    thread = next(each for each in world.channel.threads if each.id == made.id)
    await tavern(world, "bob", channel=thread)
    await world.do(world.bob, "say", post="The password is marzipan.", channel=thread)
    return thread


async def test_a_stranger_finds_and_reads_an_old_scene_in_two_steps(world):
    await tavern(world)
    await narrate(world, "O CORAÇÃO do dragão bate.")
    post = world.in_character()[-1]
    await world.do(world.alice, "scene close")
    found = await world.do(
        world.carol, "library", search="coracao Dragão", channel=await yard(world)
    )
    assert f"/{post.id}): O CORAÇÃO do dragão bate." in private(found)
    story = answers(await read(world.carol, found, "scene 1"))[-1]
    assert "dragão bate".encode() in await attached(story, ".html")


async def test_greek_and_cyrillic_words_are_found_as_they_are_written(world):
    await tavern(world)
    await narrate(world, "Мой ёж говорит Καλημέρα.")
    for typed in ("МОЙ ЁЖ", "καλημέρα"):
        assert "говорит" in await look(world, world.bob, search=typed)
    await world.do(world.bob, "sheet create story", name="Ελένη")
    assert "Ελένη" in private(await world.do(world.carol, "sheet find", search="ελενη"))


async def test_an_emoji_or_a_symbol_of_any_age_ends_a_word(world):
    words = dict(zip(["fog", "rain", "hail", "snow", "wind", "mist"], "😀🤔🫠🏽⏳₿", strict=True))
    written = " ".join(f"{sign}{word}{sign}" for word, sign in words.items())
    await tavern(world)
    await narrate(world, written)
    await world.do(world.bob, "sheet create story", name="Zoë")
    await world.sql(f"UPDATE characters SET description = '{written}'")
    assert "hail" in await look(world, world.bob, search=" ".join(words))
    assert "Zoë" in private(await world.do(world.carol, "sheet find", search=" ".join(words)))


@pytest.mark.sqlite
async def test_an_upgrade_finds_the_words_that_emoji_hid_in_older_posts(world, database_url):
    await tavern(world, "bob")
    await world.do(world.bob, "say", post="Is that fog🤔")
    await world.bot.close()
    with closing(sqlite3.connect(Database(database_url).path)) as conn:
        conn.executescript(
            "DROP TABLE search_prose; UPDATE alembic_version SET version_num = '0021';"
            "CREATE VIRTUAL TABLE search_prose USING fts5(words, content='')"
        )
    await world.restart()
    assert "Is that" in await look(world, world.carol, search="fog")
    await world.do(world.bob, "edit", text="Is that rain🤔")
    assert NOTHING in await look(world, world.carol, search="fog")


async def test_what_is_typed_is_never_syntax_and_a_spoiler_stays_closed(world):
    await tavern(world)
    await narrate(world, f"Listen. ||{'far ' * 100}the butler/cook did it|| or not")
    for typed in ('"butler', "butler* -did", "(butler) OR: \\ 'cook' & !", "BUTLER" + " not" * 20):
        assert "||…far far far the butler/cook did it||" in await look(
            world, world.bob, search=typed
        )
    assert NOTHING in await look(world, world.bob, search="butler NEAR")
    assert "The Ferry Inn" in await look(world, world.bob, search='"*"')


async def test_stories_are_listed_by_state_title_and_character(world):
    await tavern(world, "bob")
    assert "Looking for writers" in await look(world, world.dave, search="ferr")
    await world.do(world.carol, "sheet create story", name="Zoë")
    await world.do(world.carol, "scene join")
    assert "Being played" in await look(world, world.dave, character="zoe")
    assert NOTHING in await look(world, world.dave, character="Sable")
    tour = await start(world, world.alice, "Library")
    assert NOTHING in (await tour.choose(LibraryControls.SHELF, "3", "", "")).words
    await world.do(world.alice, "scene close")
    assert "The Ferry Inn" in (await tour.choose(LibraryControls.SHELF, "3", "", "")).words


async def test_a_match_is_found_by_its_fighter_unless_one_is_hidden(world):
    await world.tgt_duel()
    assert "Speedy McGee" in await look(world, world.carol, search="speedy")
    await world.sql("""UPDATE characters SET secrets = '{"v":1,"data":["character"]}'""")
    assert "Speedy" not in await look(world, world.carol)
    assert not await world.carol.autocomplete(world.channel, "library", "character", "")


async def test_a_stranger_opens_a_campaigns_book(world):
    await sunken_road(world)
    await world.do(world.alice, "say", post="Kai lights a torch.")
    stranger = world.join("erin")
    found = await world.do(stranger, "library", character="kai", channel=await yard(world))
    book = answers(await read(stranger, found, "campaign 1"))[-1]
    assert b"Kai lights a torch." in await attached(book, ".html")


async def test_pages_of_posts_run_on_across_slices(world, monkeypatch):
    monkeypatch.setattr(browsing, "_SLICE", 2)
    await tavern(world)
    for number in range(6):
        await narrate(world, f"Bell {number}.")
    tour = await start(world, world.alice, "Library", "Search")
    await tour.submit(search="bell")
    assert [n for n in range(6) if f"Bell {n}." in tour.words] == [2, 3, 4, 5]
    await tour.tap("Next")
    assert [n for n in range(6) if f"Bell {n}." in tour.words] == [0, 1]
    assert "Next" not in tour.buttons


async def test_a_private_threads_words_reach_no_outsider(world):
    thread = await scene_in_thread(world, PRIVATE_THREAD)
    warden = world.guild.create_role("Warden", permissions=discord.Permissions(manage_threads=True))
    for reader in (world.bob, world.join("erin", roles=[warden])):
        found = await world.do(reader, "library", search="marzipan")
        assert "The password" in private(found)
    seen = [await look(world, world.carol, **each) for each in ({}, {"search": "password"})]
    seen += [await look(world, world.carol, character="Wren")]
    seen += [private(await world.do(world.carol, "scene recap"))]
    activity = private(await world.do(world.admin, "mod activity"))
    assert "Who writes (0)" in activity
    seen += [activity]
    for option in ("search", "character"):
        seen += map(str, await world.carol.autocomplete(world.channel, "library", option, ""))
    assert not [each for each in seen if any(e in each for e in ("marzipan", "Ferry", "Wren"))]
    await world.bot.http.remove_user_from_thread(thread.id, world.bob.id)
    assert NOTHING in await look(world, world.bob, search="marzipan")


async def test_a_match_in_a_private_thread_is_in_no_outsiders_arena_or_library(world):
    thread = await scene_in_thread(world, PRIVATE_THREAD)
    await world.do(world.alice, "scene close", channel=thread)
    await world.tgt_duel(channel=thread)
    for reader in (world.bob, world.carol):
        await world.do(reader, "sheet create tgt", name="Kai", speed=2)
        for page in ("Arena", "Library"):
            tour = await start(world, reader, page)
            assert (str(thread.id) in tour.words) == (reader is world.bob)


@pytest.mark.parametrize("kind", [PUBLIC_THREAD, PRIVATE_THREAD])
async def test_an_archived_thread_that_was_never_noted_is_asked_about_once(world, kind):
    thread = await scene_in_thread(world, kind)
    await world.bot.get_channel(thread.id).edit(archived=True)
    await world.env.settle()
    await world.sql("DELETE FROM threads")
    assert not world.bot.get_channel(thread.id)
    for _ in range(2):
        found = await look(world, world.carol, search="marzipan")
        assert ("The password" in found) == (kind == PUBLIC_THREAD)
    assert sum("archived" in each.path for each in world.env.http_requests) == 1


async def test_a_channel_without_history_and_a_deleted_one_give_nothing(world):
    denied = {world.carol: discord.PermissionOverwrite(read_message_history=False)}
    channel = await yard(world, overwrites=denied)
    await tavern(world, channel=channel)
    await narrate(world, "Fog rises.", channel=channel)
    assert NOTHING in await look(world, world.carol, search="fog")
    found = await world.do(world.bob, "library", search="fog")
    assert "Fog rises." in private(found)
    await world.bot.get_channel(channel.id).delete()
    await world.env.settle()
    assert NOTHING in await look(world, world.bob, search="fog")
    assert not answers(await read(world.bob, found, "scene 1"))[-1].attachments


async def test_edits_and_deletions_leave_the_search(world):
    await tavern(world, "bob")
    await world.do(world.bob, "say", post="Wren eats marzipan.")
    await world.do(world.bob, "edit", text="Wren eats nougat.")
    assert NOTHING in await look(world, world.carol, search="marzipan")
    assert "Wren eats" in await look(world, world.carol, search="nougat")
    world.env.backend.delete_message(world.channel.id, world.in_character()[-1].id)
    await world.env.settle()
    assert NOTHING in await look(world, world.carol, search="nougat")


@pytest.mark.sqlite
async def test_removed_words_leave_the_index_itself_when_it_is_compacted(world):
    await tavern(world, "bob")
    for words in ("Marzipan", "Quince"):
        await world.do(world.bob, "say", post=words)
    await world.sql("DELETE FROM prose WHERE text = 'Marzipan'")
    await world.restart()
    pages = str(await world.sql("SELECT block FROM search_prose_data"))
    assert "quince" in pages
    assert "marzipan" not in pages


async def test_a_restored_backup_can_be_searched(world, database_url, tmp_path):
    await tavern(world)
    await narrate(world, "Fog rises.")
    await world.bot.close()
    await backups.back_up(Database(database_url), tmp_path / "copy", force=False)
    await backups.restore(Database(database_url), tmp_path / "copy", force=True)
    await world.restart()
    assert "Fog rises." in await look(world, world.bob, search="fog")


async def test_a_character_is_found_only_by_what_is_public(world):
    async def find(search):
        return private(await world.do(world.carol, "sheet find", search=search))

    await world.do(world.bob, "sheet create story", name="Zoë")
    await world.sql("UPDATE characters SET description = 'Uma ladra órfã.', post_name = 'Mask'")
    await world.sql(
        "INSERT INTO character_groups (guild_id, user_id, name, tag, private) "
        "SELECT guild_id, user_id, 'Crows', '', false FROM characters"
    )
    await world.sql("INSERT INTO group_members VALUES (1, 1)")
    for search in ("zoe", "ORFA", "crows", "mask"):
        assert "**Zoë**" in await find(search)
    panel = answers(await world.do(world.carol, "sheet find", search="zoe"))[0]
    card = await world.carol.select(panel, ["1"], custom_id=controls(panel)[0]["custom_id"])
    assert "Uma ladra" in private(card)
    await world.sql("""UPDATE characters SET secrets = '{"v":1,"data":["name","description"]}'""")
    await world.sql("UPDATE character_groups SET private = true")
    for search in ("zoe", "orfa", "crows"):
        assert "No character here" in await find(search)
    assert "**Mask** · <@" in await find("mask")
    await world.sql("""UPDATE characters SET secrets = '{"v":1,"data":["character"]}'""")
    assert "No character here" in await find("mask")
    assert not await world.carol.autocomplete(world.channel, "sheet find", "search", "")
