"""The small copies of pictures that stories keep."""

import random
from io import BytesIO
from zipfile import ZipFile

from PIL import ExifTags, Image

from bot.play.prose.stories import picture_shrinking, story_pictures
from tests.support.scenes import tavern
from tests.support.stories import files, picture, pictures_in, story
from tests.support.typed import give

MAP = ("map.png", picture((2_000, 1_000)))


async def kept(world):
    query = "SELECT alt, spoiler, length(image) > 0 FROM illustrations ORDER BY prose_id, number"
    return [(alt, bool(spoiler), bool(drawn)) for alt, spoiler, drawn in await world.sql(query)]


async def test_typed_attachments_are_in_the_story_with_spoilers_closed(world):
    await tavern(world, "bob")
    await give(world, world.bob, "Wren", "w:text")
    await world.allow_typing()
    attached = [MAP, ("SPOILER_ghost.png", picture()), ("notes.txt", b"hi"), ("cut.png", b"\x89P")]
    await world.bob.send(world.channel, "w: Look.", attachments=attached)
    assert len(world.in_character()[-1].attachments) == 4
    page, markdown = await story(world)
    assert [each.size for each in pictures_in(page)] == [(1_024, 512), (60, 40)]
    assert page.count('<details class="veil">') == 1
    assert page.index('alt="map.png"') < page.index("<details") < page.index('alt="ghost.png"')
    assert all(name in told for name in ("notes.txt", "cut.png") for told in (page, markdown))
    assert "ghost" not in markdown


async def test_a_fighters_picture_is_kept_and_an_onlookers_is_not(world):
    await world.tgt_duel()
    await world.do(world.carol, "sheet create story", name="Marrow")
    await world.do(world.carol, "say", picture=("other.png", picture()))
    await world.do(world.bob, "say", picture=MAP)
    assert await kept(world) == [("map.png", False, True)]
    page, _ = await story(world, command="duel log")
    assert len(pictures_in(page)) == 1


async def test_a_full_story_keeps_only_marks(world, monkeypatch):
    monkeypatch.setattr(story_pictures, "MOST_IN_A_STORY", 1)
    await tavern(world)
    for _ in range(2):
        await world.do(world.alice, "say", picture=MAP)
    assert await kept(world) == [("map.png", False, True), ("map.png", False, False)]


async def test_pictures_are_exported_as_files_and_erased(world):
    await tavern(world, "bob")
    await world.do(world.bob, "say", picture=MAP)
    got = await files(await world.do(world.bob, "privacy export"))
    archive = ZipFile(BytesIO(got["riposte-files-1.zip"]))
    assert Image.open(archive.open("post-1-0.webp")).size == (1_024, 512)
    assert b'"alt": "map.png"' in got["riposte-data.json"]
    asked = await world.do(world.bob, "privacy delete")
    await world.bob.click(asked.response, label="Delete everything")
    assert not await kept(world)


async def test_a_picture_goes_with_its_post(world):
    await tavern(world)
    await world.allow_typing()
    await world.do(world.alice, "say", picture=MAP)
    assert await kept(world)
    asked = await world.menu(world.alice, "Delete post", world.in_character()[-1])
    await world.alice.click(asked.response, label="Delete")
    assert not await kept(world)


def test_a_photograph_is_turned_upright_and_loses_its_cameras_data():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, "Camera"
    copy = picture_shrinking.shrink(picture((4_000, 3_000), "JPEG", exif=exif))
    assert Image.open(BytesIO(copy)).size == (768, 1_024)
    assert b"Camera" not in copy


def test_a_picture_of_too_many_pixels_has_no_copy():
    flat = BytesIO()
    Image.new("1", (4_000, 3_000)).save(flat, "GIF")
    assert picture_shrinking.shrink(flat.getvalue()) == b""


def test_noise_is_shrunk_until_it_fits():
    noise = BytesIO()
    Image.frombytes("RGBA", (900, 900), random.Random(1).randbytes(900 * 900 * 4)).save(
        noise, "PNG"
    )
    assert 0 < len(picture_shrinking.shrink(noise.getvalue())) <= picture_shrinking.MOST_BYTES
