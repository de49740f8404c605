"""Sets up a scene with fights, which Dave runs for Alice's Kai and Bob's healer, Mira."""

import re

from tests.support.world import labels, private

GOBLIN = "Goblin: F1 H0 R1 A0 PdF0"


async def enlist(world, member, name, system="3dt", **sheet):
    await world.do(member, f"sheet create {system}", name=name, **sheet)
    await world.do(member, "scene join", character=name)


async def crypt(world, **options):
    """Opens Dave's scene, which Kai joins with 15 HP and MP, and Mira with 10 of each."""
    await world.do(world.dave, "scene open", title="The Crypt", **options)
    await enlist(world, world.alice, "Kai", strength=3, skill=2, constitution=3)
    await enlist(
        world, world.bob, "Mira", skill=1, constitution=2, traits="Magia Branca, Cura Mágica"
    )


def lobby(world):
    return [each for each in world.posts() if "Start" in labels(each)][-1]


async def start(world, *initiative, foe=GOBLIN):
    await world.do(world.dave, "mod npc", character=foe, auto=False)
    world.dice.load(*initiative)
    return await world.press(world.dave, "Start", lobby(world))


async def fight(world, *initiative, foe=GOBLIN, **options):
    await world.do(world.dave, "scene fight", **options)
    await start(world, *initiative, foe=foe)


async def end(world, outcome="draw", **hp):
    """Sets the named fighters' HP by rulings, and then ends the fight."""
    for fighter, value in hp.items():
        await world.do(world.dave, "mod hp", fighter=fighter, value=value)
    await world.do(world.dave, "mod end", outcome=outcome)


async def party(world):
    """Returns what `/scene status` says after each character's HP bar, keyed by name."""
    said = private(await world.do(world.dave, "scene status"))
    return dict(re.findall(r"^[🟩🟨🟥⬛]+ (.+?) · (.+)$", said, re.MULTILINE))
