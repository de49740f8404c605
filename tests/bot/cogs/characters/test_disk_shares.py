"""One person and one server can each fill only a share of the disk with pictures."""

from base64 import b64encode
from pathlib import Path

import pytest

from bot.play.characters import disk_shares
from tests.support.dumps import start_from
from tests.support.exports import encoded
from tests.support.rosters import cast_of, give
from tests.support.scenes import tavern
from tests.support.stories import picture
from tests.support.world import answers, labels, private

ELSEWHERE = 12345 << 22


@pytest.fixture(autouse=True)
def small_shares(monkeypatch):
    monkeypatch.setattr(disk_shares, "FOR_A_PERSON", 2)
    monkeypatch.setattr(disk_shares, "FOR_A_SERVER", 3)


async def stored(world, table):
    ((count,),) = await world.sql(f"SELECT count(*) FROM {table} WHERE length(image) > 0")
    return count


async def change_portrait(world, member):
    form = await world.do(member, "sheet edit")
    typed = {"name": member.name, "portrait": ("face.png", picture())}
    return private(await member.submit_modal(form, typed))


async def test_old_portraits_that_posts_show_count_for_the_person_and_the_server(world):
    said = []
    for member, times in ((world.alice, 3), (world.bob, 2)):
        await give(world, member, member.name)
        for _ in range(times):
            said.append(await change_portrait(world, member))
            await world.do(member, "say", post="Look at me.")
    assert ["Saved" in each for each in said] == [True, True, False, True, False]
    assert "2 portraits for one person" in said[2]
    assert "3 portraits for one server" in said[4]
    assert await stored(world, "portraits") == 3


async def test_a_portrait_that_no_post_shows_can_be_replaced_in_a_full_share(world):
    await give(world, world.alice, "Wren", "Alice", portrait=picture())
    assert "Saved" in await change_portrait(world, world.alice)
    assert await stored(world, "portraits") == 2


async def test_an_import_keeps_to_the_share(world):
    face = b64encode(picture()).decode()
    export = [{"name": name, "system": None, "portrait": face} for name in "ABC"]
    asked = await world.do(world.alice, "sheet import", file=("all.json", encoded(export)))
    assert "for one person" in private(asked)
    assert await stored(world, "portraits") == 0


async def test_so_does_a_copy_since_a_persons_share_is_for_all_servers(world):
    await give(world, world.alice, "Ash", "Elm", guild_id=ELSEWHERE, portrait=picture())
    preview = answers(await world.do(world.alice, "sheet bring"))[-1]
    assert "for one person" in private(await world.press(world.alice, labels(preview)[0], preview))
    assert (await cast_of(world, world.alice), await stored(world, "portraits")) == ({}, 2)


async def test_pictures_in_story_after_story_keep_to_both_shares(world):
    async def post(member, channel):
        await world.do(member, "say", picture=("map.png", picture()), channel=channel)
        return await stored(world, "illustrations")

    await tavern(world, "bob")
    yard = world.guild.create_text_channel("yard")
    await world.tgt_duel(channel=yard)
    by_alice = [await post(world.alice, each) for each in (world.channel, yard, yard)]
    by_bob = [await post(world.bob, each) for each in (world.channel, yard)]
    assert (by_alice, by_bob) == ([1, 2, 2], [3, 3])
    # Every post went out with its picture, and its story still names the file.
    assert len(await world.sql("SELECT alt FROM illustrations")) == 5

    first = world.in_character(yard)[0]
    world.env.backend.delete_message(yard.id, first.id)
    await world.env.settle()
    assert await stored(world, "illustrations") == 2
    assert await post(world.alice, yard) == 3


async def test_pictures_that_an_earlier_version_kept_count_too(world, database_url, tmp_path):
    dump = (Path(__file__).parents[2] / "storage/stored/0011.sql").read_text(encoding="utf-8")
    dump += """
        INSERT INTO prose (id, guild_id, channel_id, user_id, name, text, created_at, of_move)
        VALUES (99, 7, 8, 9, 'Wren', 'Look.', '2026-01-01 00:00:00.000000', 0);
        INSERT INTO illustrations VALUES (99, 0, 'map.png', 0, x'01'), (99, 1, 'notes.txt', 0, x'');
    """
    await start_from(world, dump, database_url, tmp_path, in_place=True)
    assert await world.bot.engine.ask(disk_shares.room_for_illustrations, 7, 9) == 1
    assert await world.bot.engine.ask(disk_shares.room_for_illustrations, 7, 10) == 2
