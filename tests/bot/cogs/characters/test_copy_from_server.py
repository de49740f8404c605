import pytest

from bot.model.characters import Secret, Tag
from bot.storage.characters import portraits
from tests.support.rosters import cast_of, choose, give, suggested
from tests.support.statements import statements
from tests.support.world import attached, labels, private, text

# A server that another process serves.
UNSEEN = 12345 << 22


@pytest.fixture
async def there(world):
    """Runs one of Alice's commands in a second server."""
    guild = world.env.create_guild("Old Town")
    channel, alice = guild.create_text_channel("c"), guild.add_member(world.alice.user)
    await world.env.settle()

    async def do(command, **options):
        return await alice.slash(channel, command, **options)

    do.id = guild.id
    return do


async def bring(world, label="Copy", **options):
    asked = await world.do(world.alice, "sheet bring", **options)
    return await agree(world, asked, label)


async def agree(world, asked, label="Copy"):
    return text((await world.alice.click(asked.response, label=label)).response)


async def image(world, character):
    found = await world.bot.database.transact(
        lambda conn: portraits.get(conn, character.portrait_id)
    )
    return found.image


async def test_everything_comes_but_the_career_and_the_verdict(world, there):
    await world.allow_typing()
    details = {
        "post_name": "The Bard",
        "pronouns": "she",
        "colour": 5,
        "tags": (Tag("w:"),),
        "secrets": (Secret.PRONOUNS,),
    }
    await give(world, world.alice, "Wren", "wren", guild_id=there.id, portrait=b"png:", **details)
    await there("sheet create 3dt", name="Wren", skill=3, traits="Voo")
    await world.sql("UPDATE sheets SET approval = 'approved'")
    asked = await world.do(world.alice, "sheet bring")
    assert "Old Town" in private(asked)
    assert await cast_of(world, world.alice) == {}
    await world.restart()
    assert "Copied 2" in await agree(world, asked)

    cast = await cast_of(world, world.alice)
    assert [await image(world, each) for each in cast.values()] == [b"png:wren", b"png:Wren"]
    assert {key: getattr(cast["Wren"], key) for key in details} == details
    (sheet,) = cast["Wren"].sheets
    assert (sheet.stats["skill"], sheet.traits[0].name, sheet.approval) == (3, "Voo", "pending")
    assert "nothing to copy" in private(await world.do(world.alice, "sheet bring"))
    await world.alice.send(world.channel, "w: Hello.")
    assert world.in_character()[-1].author.name == "The Bard"


async def test_again_asks_before_overwriting_and_doubles_nothing(world, there):
    await give(world, world.alice, "wren", portrait=b"here:", secrets=(Secret.TAGS,))
    await world.do(world.alice, "sheet create tgt", name="wren", speed=1)
    await world.do(world.alice, "sheet create 3dt", name="wren", skill=1)
    await world.do(world.admin, "mod xp", member=world.alice, amount=7, system="tgt")
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    await give(world, world.alice, "Wren", "Ash", guild_id=there.id, portrait=b"there:")
    await there("sheet create tgt", name="Wren", speed=3)

    await bring(world, "Copy only the new")
    assert [*await cast_of(world, world.alice)] == ["Ash", "wren"]
    asked = await world.do(world.alice, "sheet bring")
    assert "To be overwritten (1)\nwren" in private(asked)
    assert labels(asked.response) == ["Copy and overwrite", "Cancel"]
    await world.alice.click(asked.response, label="Copy and overwrite")

    cast = await cast_of(world, world.alice)
    assert [*cast] == ["Ash", "Wren"]
    assert await image(world, cast["Wren"]) == b"there:Wren"
    assert cast["Wren"].secrets == (Secret.TAGS,)
    assert [each.system for each in cast["Wren"].sheets] == ["tgt", "3dt"]
    assert (await world.stored()).seats[0].stats["speed"] == 3
    assert "7 XP" in text(await world.do(world.alice, "stats", character="Wren"))
    assert await world.sql("SELECT count(*) FROM portraits") == [(4,)]


async def test_nobody_is_overwritten_who_was_not_listed(world, there):
    await give(
        world, world.alice, "Wren", "Ash", guild_id=there.id, description="There.", portrait=b"png:"
    )
    await give(world, world.alice, "Wren")
    asked = await world.do(world.alice, "sheet bring")
    await give(world, world.alice, "Ash")
    refused = await world.alice.click(asked.response, label="Copy and overwrite")
    assert "have changed since" in private(refused)
    assert await world.sql("SELECT count(*) FROM portraits") == [(2,)]
    assert not any(each.description for each in (await cast_of(world, world.alice)).values())


async def test_a_sheet_that_is_illegal_here_stops_it_all(world, there):
    await there("sheet create story", name="Ash")
    await there("sheet create tgt", name="Wren")
    await world.sql("""UPDATE sheets SET stats = replace(stats, '"speed":0', '"speed":9')""")
    refused = private(await world.do(world.alice, "sheet bring"))
    assert "sheet of Wren breaks this server's rules" in refused
    assert "Speed 9 is out of range" in refused
    assert await cast_of(world, world.alice) == {}
    await bring(world, sheets=False)
    assert [each.sheets for each in (await cast_of(world, world.alice)).values()] == [[], []]


async def test_a_tag_that_is_in_use_here_stays_behind(world, there):
    await give(world, world.alice, "Wren", guild_id=there.id, tags=(Tag("w:"), Tag("[", "]")))
    await give(world, world.alice, "Will", tags=(Tag("w: "),))
    assert "w:text (Wren)" in private(await world.do(world.alice, "sheet bring"))
    await bring(world)
    assert (await cast_of(world, world.alice))["Wren"].tags == (Tag("[", "]"),)


async def test_choosing_a_server_and_a_character(world, there):
    await give(world, world.bob, "Rex", guild_id=there.id)
    assert "no characters in another" in private(await world.do(world.alice, "sheet bring"))
    assert await suggested(world, world.alice, "sheet bring", "server") == []
    await give(world, world.alice, "Wren", "Ash", guild_id=there.id)
    await give(world, world.alice, "Far", guild_id=UNSEEN)
    assert await suggested(world, world.alice, "sheet bring", "server") == [
        "Old Town · 2 characters",
        "The server with Far · 1 character",
    ]
    named = await suggested(world, world.alice, "sheet bring", "character", server=str(there.id))
    assert named == ["Ash", "Wren"]
    for options, said in [
        ({"character": "Wren"}, "Choose a `server`"),
        ({"server": "Nowhere"}, "no such other server"),
        ({"server": str(world.guild.id)}, "no such other server"),
        ({"server": "old town", "character": "Rex"}, "Choose from: Ash, Wren."),
    ]:
        assert said in private(await world.do(world.alice, "sheet bring", **options))

    await bring(world, server="old town", character="wren")
    menu = await world.do(world.alice, "sheet bring")
    asked = await choose(world.alice, menu.response, str(UNSEEN))
    await world.alice.click(asked.response, label="Copy")
    assert [*await cast_of(world, world.alice)] == ["Far", "Wren"]


async def test_a_thousand_come_in_bulk_and_no_more_fit(world):
    names = [f"{n:*>100}" for n in range(1000)]
    await give(world, world.alice, *names, guild_id=UNSEEN, portrait=b"png:")
    asked = await world.do(world.alice, "sheet bring")
    assert len((await attached(asked.response, ".txt")).splitlines()) == 1001
    with statements() as sent:
        assert "Copied 1000" in await agree(world, asked)
    # Every eight portraits take three statements, or four on PostgreSQL, and the rest a few dozen.
    assert 0 < len(sent) < 575
    cast = await cast_of(world, world.alice)
    assert await image(world, cast[names[500]]) == b"png:" + names[500].encode()

    await give(world, world.alice, "One more", guild_id=UNSEEN + 1)
    refused = await world.do(world.alice, "sheet bring", server=str(UNSEEN + 1))
    assert "more than 1000 characters" in private(refused)


async def test_a_copy_keeps_the_tier_that_its_sheet_was_built_to(world, there):
    await there("sheet create 3dt", name="Kai", skill=3, constitution=2, traits="Voo")
    await there("sheet trait remove", name="Voo")
    await bring(world, server=str(there.id))
    assert "2 points to spend" in private(await world.do(world.alice, "sheet show", private=True))
