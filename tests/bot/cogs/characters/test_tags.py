import pytest

from bot.model.characters import Tag
from tests.support.rosters import cast_of, give, suggested
from tests.support.world import attached, private


@pytest.fixture
async def world(world):
    await give(world, world.alice, "Wren", "Ash")
    return world


async def tag(world, pattern=None, character="Wren", **options):
    options |= {"pattern": pattern} if pattern else {}
    return private(await world.do(world.alice, "sheet tag", character=character, **options))


async def tags(world):
    return (await cast_of(world, world.alice))["Wren"].tags


@pytest.mark.parametrize(
    ("pattern", "saved"),
    [
        ("w:text", Tag("w:")),
        ("[TEXTO]", Tag("[", "]")),
        ("W: Text", Tag("W: ")),
        ("text -w", Tag("", " -w")),
        ("wtext", Tag("w")),
        ("context:text", Tag("context:")),
        ("(text)", Tag("(", ")")),
    ],
)
async def test_a_pattern_is_saved_even_while_the_host_has_typing_off(world, pattern, saved):
    assert "MESSAGE_CONTENT=true" in await tag(world, pattern)
    await tag(world, pattern)
    assert await tags(world) == (saved,)


@pytest.mark.parametrize(
    ("pattern", "said"),
    [
        ("w:", "Put the word `text` there"),
        ("text", "something before or after"),
        ("((text))", "always out of character"),
        ("//text", "always out of character"),
        ("\\wtext", "always out of character"),
        ("x" * 101 + " text", "Shorten it to 100"),
        ("a: text", "is a tag of Ash"),
    ],
)
async def test_a_bad_pattern_is_refused(world, pattern, said):
    await tag(world, "a:text", "Ash")
    assert said in await tag(world, pattern)
    assert await tags(world) == ()


async def test_a_tag_works_at_once_and_stops_with_its_removal_or_its_character(world):
    await world.allow_typing()
    assert "MESSAGE_CONTENT" not in await tag(world, "w:text")
    await tag(world, "a:text", "Ash")
    await world.alice.send(world.channel, "w: Hello.")
    await tag(world, "W: text", remove=True)
    asked = await world.do(world.alice, "sheet delete", character="Ash")
    await world.alice.click(asked.response, label="Delete")
    assert not world.bot.engine.tag_cache.knows((world.guild.id, world.alice.id))
    await world.alice.send(world.channel, "w: Again.")
    assert [(each.author.name, each.content) for each in world.in_character()] == [
        ("Wren", "Hello.")
    ]


async def test_tags_are_listed_suggested_and_removed(world):
    assert "has no tags" in await tag(world)
    longest = "[" * 50 + "text" + "]" * 50
    for pattern in ("w:text", "W:text", longest):
        await tag(world, pattern)
    assert "w:text\nW:text" in await tag(world)
    assert await suggested(
        world, world.alice, "sheet tag", "pattern", "W:text", character="Wren"
    ) == [
        "W:text",
        "w:text",
    ]
    assert "Say which" in await tag(world, remove=True)
    assert "has no tag “x:text”" in await tag(world, "x:text", remove=True)
    await tag(world, "W:text", remove=True)
    await tag(world, longest[:100], remove=True)
    assert await tags(world) == (Tag("w:"),)


async def test_the_most_tags_are_listed_and_capped(world):
    await give(world, world.alice, "Many", tags=tuple(Tag(f"{n:*>100}") for n in range(100)))
    assert "can have 100 tags" in await tag(world, "m:text", "Many")
    listed = await world.do(world.alice, "sheet tag", character="Many")
    assert len((await attached(listed.response, ".txt")).splitlines()) == 100
