import pytest

from rules.notation.limits import MAX_LABEL
from tests.support.world import private, text


async def test_a_roll_shows_its_faces_and_total_even_in_a_dm(world):
    world.dice.load(2, 5, 6)
    said = text(await world.alice.user.slash("roll", dice="3d-1"))
    assert "gets **12**" in said
    assert "2, 5, 6" in said


async def test_the_largest_roll_fits_and_a_secret_one_is_private(world):
    world.dice.load(*[1_000_000] * 1_000)
    result = await world.do(world.alice, "roll", dice="1000d1000000", secret=True)
    assert "**1000000000**" in private(result)


async def test_dropped_and_exploded_faces_are_marked(world):
    world.dice.load(6, 1, 4)
    assert "6!, ~~1~~, 4" in text(await world.do(world.alice, "roll", dice="2d6!kh2"))


async def test_a_roll_adds_the_active_characters_stats(world):
    await world.defenders_pair()
    world.dice.load(3)
    said = text(await world.do(world.alice, "roll", dice="1d+H+Força"))
    assert "gets **9**" in said
    assert "Ana has Skill 2, Strength 4" in said


async def test_a_stat_needs_a_character(world):
    assert "/sheet" in private(await world.do(world.alice, "roll", dice="1d+H"))
    assert "no character here" in text(await world.alice.user.slash("roll", dice="1d+H"))


async def test_a_label_is_escaped(world):
    said = text(await world.do(world.alice, "roll", dice="d20 @everyone <@&123> **x**"))
    assert "gets" in said
    assert "@everyone" not in said
    assert r"\<@&123> \*\*x" in said


@pytest.mark.parametrize("dice", ["1000d1000000kh1", "20#50d1000000*999999/7"])
@pytest.mark.parametrize("letter", ["*", "🎲"])
async def test_the_largest_roll_with_the_longest_label_fits(world, dice, letter):
    world.dice.load(*[1_000_000] * 1_000)
    said = text(await world.do(world.alice, "roll", dice=f"{dice} # {letter * MAX_LABEL}"))
    assert "gets **" in said
    assert "1000 dice are too many" in said
    assert said.count("~~") % 2 == 0
    assert len(said.encode("utf-16-le")) // 2 <= 2_000


@pytest.mark.parametrize("dice", ["1d0", "999999999d6", "(" * 5_000, "@everyone"])
async def test_a_bad_roll_is_refused_and_the_next_one_works(world, dice):
    assert "gets" not in private(await world.do(world.alice, "roll", dice=dice))
    assert "gets" in text(await world.do(world.alice, "roll", dice="d20"))


@pytest.mark.parametrize(
    ("modifier", "face", "said"),
    [(0, 3, "Success"), (0, 4, "Failure"), (-1, 3, "Failure"), (5, 6, "A 6 always fails")],
)
async def test_a_check(world, modifier, face, said):
    await world.defenders_pair()
    world.dice.load(face)
    assert said in text(
        await world.do(world.bob, "check", characteristic="skill", modifier=modifier)
    )


async def test_a_check_needs_a_3dt_character(world):
    await world.tgt_pair()
    assert "TGT has no checks" in private(
        await world.do(world.bob, "check", characteristic="skill")
    )
