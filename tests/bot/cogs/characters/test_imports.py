import json
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from tests.support.discord_limits import walk
from tests.support.world import answers, attached, private, text


async def offer(world, member, typed):
    return answers(await world.do(member, "sheet import", text=typed))[-1]


async def exported(world, member):
    return await attached(answers(await world.do(member, "sheet export"))[-1], ".json")


async def test_an_export_imports_as_the_same_characters(world):
    await world.do(world.alice, "sheet create tgt", name="João🔥", speed=2, strength=-1)
    file = await exported(world, world.alice)
    await world.press(world.bob, "Save", await offer(world, world.bob, file.decode()))
    assert await exported(world, world.bob) == file


async def test_an_overwrite_is_announced_and_keeps_the_character(world):
    await world.do(world.alice, "sheet create tgt", name="Ana", speed=2)
    preview = await offer(world, world.alice, "ana: Speed 1")
    assert "overwrites ana" in text(preview)
    await world.press(world.alice, "Save and overwrite", preview)
    assert (await exported(world, world.alice)).count(b'"speed": 1') == 1


async def test_a_character_made_after_the_preview_is_not_overwritten(world):
    preview = await offer(world, world.alice, "Ana: Speed 1")
    await world.do(world.alice, "sheet create tgt", name="Ana", speed=2)
    result = await world.press(world.alice, "Save", preview)
    assert "out of date" in text(answers(result)[-1])


async def test_an_unclear_system_is_asked_for(world):
    result = await world.press(world.alice, "3D&T", await offer(world, world.alice, "Ana: Armor 1"))
    assert "Firepower 0" in text(result.response)
    result = await world.press(world.alice, "Save", result.response)
    assert "Saved 1 character" in text(result.response)


async def test_an_illegal_sheet_is_refused_and_handed_back(world):
    said = text(await offer(world, world.alice, "Ana: Speed 1\nRex: Speed 4"))
    for part in ("out of range", "line 2", "Rex: Speed 4"):
        assert part in said


async def test_a_portrait_and_a_description_travel_with_their_character(world):
    picture = BytesIO()
    Image.new("RGB", (300, 400), "teal").save(picture, "PNG")
    portrait = b64encode(picture.getvalue()).decode()
    sheet = {"name": "Ana", "stats": {"speed": 1}, "description": "Tall", "portrait": portrait}
    await world.press(world.alice, "Save", await offer(world, world.alice, json.dumps(sheet)))
    file = await exported(world, world.alice)
    [saved] = json.loads(file)["characters"]
    assert (saved["description"], bool(saved["portrait"])) == ("Tall", True)
    await world.press(world.bob, "Save", await offer(world, world.bob, file.decode()))
    assert await exported(world, world.bob) == file


async def test_the_preview_shows_the_description_and_what_was_guessed(world):
    sheet = "Name: Ana\nAge: 24\nDescription: *Tall*.\nQuiet.\nSpeed 2\nForce 1"
    preview = await offer(world, world.alice, sheet)
    for part in ("> \\*Tall\\*.\n> Quiet.", "I read “Force” as Strength.", "Age: 24"):
        assert part in text(preview)
    await world.press(world.alice, "Save", preview)
    [saved] = json.loads(await exported(world, world.alice))["characters"]
    assert saved["description"] == "*Tall*.\nQuiet."


@pytest.mark.parametrize("count", [3, 100])
async def test_long_descriptions_are_attached_and_leave_room_for_the_notes(world, count):
    story = "*word* " * 280 + "end"
    roster = "".join(f"Ana {n}: Speed 1, Strenght 1\nBio: {story}\n" for n in range(count))
    asked = await world.do(world.alice, "sheet import", file=("all.txt", roster.encode()))
    preview = answers(asked)[-1]
    for part in ("attached file", "Ana 2 · TGT", "word", "“Strenght” as Strength"):
        assert part in text(preview)
    assert (await attached(preview, ".txt")).decode().count(story) == count


async def test_with_nothing_given_there_is_a_form_to_paste_into(world):
    assert "Paste one sheet" in str((await world.do(world.alice, "sheet import")).modal)


async def test_a_windows_file_and_a_pasted_form_are_both_read(world):
    file = ("ficha.txt", "João🔥\r\nF3, H2, R3, A1, PdF0".encode("utf-16"))
    asked = await world.do(world.alice, "sheet import", file=file)
    await world.alice.click(asked.response, label="Save")
    form = await world.do(world.alice, "sheet import")
    (box,) = [each["custom_id"] for each in walk(form.modal["components"]) if "custom_id" in each]
    asked = await world.alice.submit_modal(form, {box: "Wren\nSpeed 1\nWeapon 2"})
    await world.alice.click(asked.response, label="Save")
    listed = private(await world.do(world.alice, "sheet list"))
    assert all(name in listed for name in ("João🔥", "Wren"))


async def test_a_story_and_a_point_total_are_not_taken_for_numbers_or_a_name(world):
    sheet = "Nome: Kael (10 pontos)\nF3, H2, R3, A1\nHistória: treinou a 3 anos com o mestre"
    asked = await world.do(world.alice, "sheet import", text=sheet)
    await world.alice.click(asked.response, label="Save")
    (embed,) = (await world.do(world.alice, "sheet show")).response.embeds
    assert embed.title == "Kael"
    assert "Armor 1" in embed.fields[0].value
