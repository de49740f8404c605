"""Sets up a match that Dave runs as game master, and in which Alice's Ana fights."""

from bot.storage.characters import characters
from tests.support.world import attached, controls

GOBLIN = "Goblin: F1 H1 R2 A0 PdF0"


async def give_traits(world, member, *traits):
    """Puts the traits on the member's only sheet."""

    def write(conn):
        (character,) = characters.snapshot(conn, world.guild.id, member.id).characters
        character.sheets[0].traits = traits
        characters.save(conn, character)

    await world.bot.database.transact(write)


async def lobby(world, *traits, **options):
    await world.defenders_pair()
    await give_traits(world, world.alice, *traits)
    await world.do(world.dave, "duel open", **{"mode": "3dt", "teams": True, **options})
    await world.press(world.alice, "Join")


async def fight(world, *traits, **options):
    """Starts a fight between Ana, who goes first, and a Goblin whom Dave plays."""
    await lobby(world, *traits, **options)
    await world.do(world.dave, "mod npc", character=GOBLIN, auto=False)
    world.dice.load(6, 1)
    await world.press(world.dave, "Start")


async def choose(member, message, placeholder, label):
    (menu,) = [each for each in controls(message) if each.get("placeholder") == placeholder]
    (value,) = [each["value"] for each in menu["options"] if each["label"] == label]
    return await member.select(message, [value], custom_id=menu["custom_id"])


async def panel_for(world, name):
    panel = (await world.do(world.dave, "mod panel")).response
    return (await choose(world.dave, panel, "Choose a fighter", name)).response


async def log(world, suffix):
    return (await attached((await world.do(world.carol, "duel log")).response, suffix)).decode()
