"""A third game that reuses 3D&T's stat keys is imported and edited through the real cogs."""

import json

import pytest

from tests.support import lookalikes
from tests.support.lookalikes import NAMES
from tests.support.world import answers, attached, private, text


@pytest.fixture(params=NAMES.values(), ids=NAMES)
async def names(request, world):
    with lookalikes.registered(request.param):
        await world.restart()
        yield request.param


async def save(world, member, typed):
    preview = answers(await world.do(member, "sheet import", text=typed))[-1]
    assert "Saved 1 character" in text((await world.press(member, "Save", preview)).response)


async def exported(world, member):
    return await attached(answers(await world.do(member, "sheet export"))[-1], ".json")


async def test_text_csv_and_an_export_are_imported_and_the_form_edits_them(world, names):
    await save(world, world.alice, "Ana: {} 2, {} 3, {} 1".format(*names))
    file = await exported(world, world.alice)
    (ana,) = json.loads(file)["characters"]
    assert (ana["system"], ana["stats"]) == ("trial", {"skill": 2, "constitution": 3, "luck": 1})

    await save(world, world.bob, "Name,{},{},{}\nAna,2,3,1".format(*names))
    await save(world, world.carol, file.decode())
    assert await exported(world, world.bob) == await exported(world, world.carol) == file

    edited = await world.edit_sheet(world.alice, "Ana", "{} 1, {} 1, {} 4".format(*names))
    assert f"{names[2]} 4" in private(edited)
