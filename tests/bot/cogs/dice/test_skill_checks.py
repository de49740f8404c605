import pytest

from rules.sheet import Trait
from tests.support.abilities import give, trait
from tests.support.world import private, text

RUNNER = trait("Esporte", "Corrida, Alpinismo e Salto")


async def checked(world, *traits, face=2, **options):
    """Rex has Skill 3."""
    await world.defenders_pair()
    await give(world, "Rex", *traits)
    world.dice.load(face)
    return await world.do(world.bob, "check", **options)


@pytest.mark.parametrize(
    ("traits", "difficulty", "said", "rolled"),
    [
        ([trait("Crime")], "easy", "needs no roll.\n✅", False),
        ([trait("Crime")], "medium", "Skill 3 +1 Medium & gets 2. Needed 4 or less.\n✅", True),
        ([trait("Crime")], "hard", "Skill 3 -2 Hard & gets 2. Needed 1 or less.\n❌", True),
        ([], "easy", "Needed 2 or less.\n✅", True),
        ([], "medium", "No roll could pass.\n❌", True),
        ([], "hard", "cannot try.\n❌", False),
    ],
)
async def test_the_table_of_difficulties(world, traits, difficulty, said, rolled):
    assert said in text(await checked(world, *traits, skill="Crime", difficulty=difficulty))
    assert len(world.dice.faces) == (not rolled)


@pytest.mark.parametrize(
    ("held", "typed", "heading"),
    [
        (RUNNER, "corridas", "**Esporte (Corrida)** · Medium · trained"),
        (RUNNER, "Sports: salto", "**Esporte (salto)** · Medium · trained"),
        (RUNNER, "Sobrevivência (Alpinismo)", "· trained"),
        (RUNNER, "Esporte (Natação)", "· untrained"),
        (RUNNER, "Esporte", "Trained only in: Corrida, Alpinismo, Salto."),
        (trait("Crime", "todas"), "Crime (Furtividade)", "· trained"),
        (trait("Crime", "todas as especializações"), "crime", "· trained"),
        (trait("Crime"), "ciencias", "**Ciência** · Medium · untrained"),
        (trait("Goblin", "Infravisão, Crime"), "Crime", "· trained"),
        (Trait("Furtividade", kind="skill"), "furtividade", "· trained"),
    ],
)
async def test_specialisations(world, held, typed, heading):
    assert heading in text(await checked(world, held, skill=typed))


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("Genialidade", {"skill": "Arte"}, "-3 Medium +2 Genialidade & gets 2. Needed 2 "),
        ("Inculto", {"skill": "Arte", "difficulty": "easy"}, "-1 Easy -3 Inculto &"),
        ("Inculto", {"skill": "Animais", "difficulty": "easy"}, "-1 Easy &"),
        ("Genialidade", {"characteristic": "skill"}, "checking Skill 3 &"),
        ("Arte", {"skill": "Arte", "characteristic": "armor", "modifier": 1}, "Needed 3 "),
    ],
)
async def test_what_else_counts(world, name, options, said):
    assert said in text(await checked(world, trait(name), **options))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, "Say what to check"),
        ({"characteristic": "skill", "difficulty": "hard"}, "goes with a perícia"),
        ({"skill": "Natação"}, "Name its perícia too"),
        ({"skill": "Voo"}, "neither a perícia"),
        ({"skill": "("}, "neither a perícia"),
        ({"skill": "Esporte (Corrida, Salto)"}, "one specialisation"),
    ],
)
async def test_a_refusal_rolls_nothing(world, options, said):
    assert said in private(await checked(world, trait("Esporte"), **options))
    assert len(world.dice.faces) == 1


async def test_a_server_s_own_skill(world):
    own = b'[oficios]\nname = "Oficios"\nkind = "skill"'
    await world.do(world.admin, "arena abilities", file=("a.toml", own))
    assert "· trained" in text(await checked(world, Trait("Ofício"), skill="ofícios"))


async def test_the_character_s_own_are_suggested_first(world):
    await world.defenders_pair()
    await give(world, "Rex", RUNNER)
    found = await world.bob.autocomplete(world.channel, "check", "skill", "")
    assert [each["value"] for each in found][2:4] == ["Esporte (Salto)", "Animais"]


async def test_in_a_match_a_characteristic_counts_as_it_does_there(world):
    await world.defenders_pair()
    await give(world, "Rex", trait("Assombrado"), trait("Crime"))
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    assert "Skill 3 &" in text(await world.do(world.bob, "check", characteristic="skill"))
    world.dice.load(6, 6, 1)
    await world.press(world.bob, "Accept")
    assert "Skill 2 &" in text(await world.do(world.bob, "check", characteristic="skill"))
    assert "Skill 2 +1 Medium" in text(await world.do(world.bob, "check", skill="Crime"))
    elsewhere = await world.thread()
    apart = await world.do(world.bob, "check", characteristic="skill", channel=elsewhere)
    assert "Skill 3 &" in text(apart)
