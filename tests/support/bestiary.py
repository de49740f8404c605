"""Fills the bestiary of the campaign in `campaigns`, and works its pages as Dave."""

from tests.support.campaigns import section, sunken_road
from tests.support.game_master import choose

MONSTERS = """\
Goblin: F1 H1 R1 A0 PdF0
Itens: 2 facas
Dinheiro: 5

Ogre, 30S
F9 H1 R7 A2 PdF0; Regeneração

Nome: Old Bento
Descrição: A ferryman.
"""


async def stocked(world, **options):
    await sunken_road(world, **options)
    return await paste(world, text=MONSTERS)


async def submit(world, shown, label, member=None, **fields):
    member = member or world.dave
    return await member.submit_modal(await member.click(shown.response, label=label), fields)


async def paste(world, **fields):
    return await submit(world, await section(world, "Bestiary"), "Paste or upload", **fields)


async def entry(world, name, **options):
    shown = await section(world, "Bestiary", **options)
    return await choose(world.dave, shown.response, "Choose an entry", name)


async def save_group(world, members="3 × Goblin, 1 × Ogre", **fields):
    groups = await world.dave.click(
        (await section(world, "Bestiary")).response, label="Saved groups"
    )
    return await submit(world, groups, "New group", members=members, **fields)


async def send(world, label, kind="group", shown=None):
    shown = shown or await section(world, "Foes")
    return await choose(world.dave, shown.response, f"Send in a {kind}", label)
