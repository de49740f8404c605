"""What keeps one person's pictures and rosters from holding up everyone else."""

import json
from base64 import b64encode

import pytest
from sqlalchemy import event

from bot.model.characters import SavedSheet, Tag
from bot.play import limits
from bot.play.account import privacy
from bot.play.characters import roster
from bot.play.characters.imports import import_portraits
from bot.storage.characters.tables import imports
from tests.support.exports import encoded, tupper, tupperbox
from tests.support.rosters import cast_of, give, suggested
from tests.support.stories import picture
from tests.support.world import answers, private, text

ELSEWHERE = 12345 << 22


def gallery(count, size=(60, 40)):
    portrait = b64encode(picture(size, "WEBP", method=0)).decode()
    return [{"name": f"Face {n}", "system": None, "portrait": portrait} for n in range(count)]


async def offer(world, export, **options):
    asked = await world.do(world.alice, "sheet import", file=("a.json", encoded(export)), **options)
    return answers(asked)[-1]


async def portraits(world):
    return (await world.sql("SELECT count(*) FROM portraits"))[0][0]


async def test_small_requests_pass_a_heavy_one_and_large_ones_do_not(world):
    await give(world, world.alice, *map(str, range(26)), guild_id=ELSEWHERE)
    await give(world, world.alice, *map(str, range(26)))
    async with world.bot.engine.heavy.turn(world.alice.id, world.guild.id):
        pasted = await world.do(world.alice, "sheet import", text="Ana: Speed 2, Armor 1")
        assert "Saved 1" in text((await world.press(world.alice, "Save", pasted.response)).response)
        assert "I read 1" in text(await offer(world, gallery(1)))
        assert "your export" in private(
            await world.do(world.alice, "sheet export", character="Ana")
        )
        assert "nothing to copy" in private(
            await world.do(world.alice, "sheet bring", character="7")
        )
        assert "still working" in text(await offer(world, gallery(99)))
        for command in ("sheet export", "sheet bring"):
            assert "still working" in private(await world.do(world.alice, command))


async def test_an_import_past_its_pixels_says_which_part_fits(world, monkeypatch):
    monkeypatch.setattr(import_portraits, "MOST_MEGAPIXELS", 2)
    faces = gallery(3, (1_000, 1_000))
    said = text(await offer(world, faces))
    assert all(part in said for part in ("3 megapixels", "can have 2", "end at 2"))
    assert await portraits(world) == 0
    assert "I read 2" in text(await offer(world, faces, only="1-2"))


async def test_an_imports_portraits_last_as_long_as_it_is_held(world):
    await offer(world, gallery(9))
    preview = await offer(world, gallery(2))
    assert await portraits(world) == 2
    await world.press(world.alice, "Cancel", preview)
    assert await portraits(world) == 0

    preview = await offer(world, [{"name": "Plain", "system": None}, *gallery(9)])
    await world.restart()
    await world.press(world.alice, "Save", preview)
    faces = {name: each.portrait_id for name, each in (await cast_of(world, world.alice)).items()}
    assert faces.pop("Plain") is None
    assert len(set(faces.values()) - {None}) == await portraits(world) == 9


async def test_an_import_is_out_of_date_once_a_deletion_has_taken_some_of_it(world):
    preview = await offer(world, gallery(11))
    assert await world.bot.engine.ask(privacy.erase_batch, world.alice.id)
    assert "Start again" in private(await world.press(world.alice, "Save", preview))
    assert await cast_of(world, world.alice) == {}


async def test_an_import_that_is_held_with_its_pictures_in_it_still_saves(world):
    preview = await offer(world, [{"name": "Face 0", "system": None}])
    held = json.dumps({"v": 1, "data": {"source": json.dumps(gallery(1)), "overwrites": []}})
    await world.bot.database.transact(lambda conn: conn.execute(imports.update().values(text=held)))
    await world.press(world.alice, "Save", preview)
    assert (await cast_of(world, world.alice))["Face 0"].portrait_id


async def test_a_copy_is_all_or_nothing_if_the_characters_here_change_meanwhile(world):
    await give(world, world.alice, "Ash")
    await give(world, world.alice, "Wren", guild_id=ELSEWHERE, portrait=b"png")
    asked = await world.do(world.alice, "sheet bring")

    def edit(conn, cursor, statement, *rest):
        if statement.startswith("INSERT INTO portraits"):
            conn.exec_driver_sql("UPDATE characters SET description = 'New'")

    await world.bot.database.transact(
        lambda conn: event.listen(conn, "before_cursor_execute", edit)
    )
    assert "have changed" in text(await world.press(world.alice, "Copy", asked.response))
    assert (list(await cast_of(world, world.alice)), await portraits(world)) == (["Ash"], 1)


async def test_tags_stop_growing_at_their_limit_and_those_past_it_stay(world, monkeypatch):
    monkeypatch.setattr(limits, "ALL_TAGS", 2)
    await give(world, world.alice, "Wren", tags=(Tag("a:"), Tag("b:"), Tag("c:")))
    await give(world, world.alice, "Ash", tags=(Tag("d:"),), guild_id=ELSEWHERE)
    for refused in (
        await world.do(world.alice, "sheet tag", character="Wren", pattern="d:text"),
        await world.do(world.alice, "sheet bring"),
        await offer(world, tupperbox(tupper(1, "Ash", "d:", ""))),
    ):
        assert "4 tags in this server, and they can have 2" in text(refused)
    assert "I read 2" in text(await offer(world, tupperbox(tupper(1, "Wren"), tupper(2, "Ash"))))
    await world.do(world.alice, "sheet tag", character="Wren", pattern="a:text", remove=True)
    assert len((await cast_of(world, world.alice))["Wren"].tags) == 2


@pytest.mark.parametrize(
    ("typed", "found"), [("zoe", ["Zoë"]), ("JOSé", ["José"]), ("0%", ["100% Ox"]), ("_", [])]
)
async def test_in_a_crowded_server_anyone_can_be_named(world, monkeypatch, typed, found):
    monkeypatch.setattr(roster, "_LOOSELY_SPELT", 1)
    for name in ("José", "100% Ox", "Zoë"):
        await give(world, world.bob, name, sheets=[SavedSheet(system="tgt")])
    assert await suggested(world, world.alice, "odds", "second", typed) == found
