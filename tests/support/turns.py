"""Plays the first turns of a few fights, with the same dice every time."""

from functools import partial

from tests.support.world import controls, labels

_HIT, _MISS = (11, 5, 20), (2, 15)
_PARTY = ("Kaede", "Brutamontes", "Zefira", "Ferrolho", "Fagulha", "Sálvia", "Navalha")


async def tgt(world, *turns):
    await world.tgt_duel()
    for faces in turns:
        world.dice.load(*faces)
        await world.do(world.awaited(), "attack", aim="Chest")


async def _press_the_main_button(world, times):
    for _ in range(times):
        main = [each for each in controls(world.prompt()) if each.get("style") == 1]
        world.dice.faces.clear()
        world.dice.load(3, 2)
        await world.awaited().click(world.prompt(), custom_id=main[-1]["custom_id"])


async def defenders(world, decisions):
    await world.defenders_duel()
    await _press_the_main_button(world, decisions)


async def seven(world):
    players = [*world.members.values(), world.join("Eve"), world.join("Finn")]
    for player, name in zip(players, _PARTY, strict=True):
        await world.do(player, "sheet create 3dt", name=name, template=name)
    await world.do(world.alice, "duel open", mode="3dt", teams=True)
    for number, player in enumerate(players):
        teams = [each for each in labels(world.prompt()) if each.startswith("Join")]
        await world.press(player, teams[number % len(teams)])
    await world.press(world.alice, "Start")
    await _press_the_main_button(world, 5)


FIGHTS = {
    "TGT, ending in a hit": lambda world: tgt(world, _MISS, (15, 3, 5), _MISS, _HIT),
    "TGT, ending in a miss": lambda world: tgt(world, _MISS, _HIT, (15, 3, 5), _MISS),
    "3D&T, at a defence": partial(defenders, decisions=4),
    "3D&T, at an attack": partial(defenders, decisions=5),
    "Seven in 3D&T": seven,
}
