import json

from bot.storage.schema import METADATA
from tests.support.world import DAY, attached, private, text


async def everything(world):
    return str([await world.sql(f"SELECT * FROM {name}") for name in METADATA.tables])


async def erase(world, member):
    asked = await world.do(member, "privacy delete")
    await member.click(asked.response, label="Delete everything")
    return text(asked.response)


async def test_the_export_has_their_data_and_nobody_elses_and_no_secret(world):
    await world.tgt_duel()
    await world.do(world.alice, "attack", aim="Head", post="Mine.")
    await world.do(world.bob, "say", post="His.")
    await world.do(world.alice, "reminders", where="dm")
    raw = await attached((await world.alice.user.slash("privacy export")).response, ".json")
    data = json.loads(raw)
    assert [each["name"] for each in data["characters"]] == ["Lil'Beasty"]
    assert [each["text"] for each in data["prose"]] == ["Mine."]
    assert data["people"][0] == {
        "user_id": str(world.alice.id),
        "reminders": "dm",
        "away_until": None,
    }
    assert str(world.bob.id).encode() not in raw
    assert (await world.stored()).seals[0].secret.encode() not in raw


async def test_deleting_yields_and_leaves_no_trace_but_others_records_whole(world):
    await world.tgt_duel()
    await world.knock_out(world.bob)
    await world.do(world.admin, "mod xp", member=world.alice, amount=1)
    await world.do(world.admin, "tournament create", name="Cup", mode="standard")
    for member in (world.carol, world.alice, world.dave):
        await world.press(member, "Join")
    await world.do(world.admin, "tournament start")
    await world.duel()
    await world.do(world.alice, "attack", aim="Head", post="A secret wish.")
    rating = text(await world.do(world.bob, "ladder")).splitlines()[1]

    assert "deleted" in await erase(world, world.alice)
    stored = await everything(world)
    for trace in (str(world.alice.id), "Alice", "Beasty", "secret wish"):
        assert trace not in stored
    assert "Speedy McGee wins!" in world.story()
    assert "Carol vs Dave" in world.channel.threads[-1].name
    story = await attached((await world.do(world.bob, "duel log", match="1")).response, ".md")
    assert b"Anon 1 rolls" in story

    assert "deleted their data" in private(await world.do(world.admin, "mod undo"))
    await world.do(world.admin, "mod end", outcome="void")
    assert text(await world.do(world.bob, "ladder")).splitlines()[1] == rating


async def test_a_game_masters_monsters_fight_on_without_them(world):
    await world.do(world.dave, "sheet create tgt", name="Ogre")
    await world.do(world.dave, "duel open", mode="standard")
    await world.press(world.bob, "Join")
    await world.dave.select((await world.press(world.dave, "Add fighter")).response, ["Ogre"])
    world.dice.load(1, 20)
    await world.press(world.dave, "Start")
    await erase(world, world.dave)
    assert world.awaited() is world.bob


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(world):
    other = world.env.create_guild("Other")
    await other.add_member(world.bob.user).slash(
        other.create_text_channel("c"), "sheet create tgt", name="Kept"
    )
    await world.tgt_duel(timeout="forfeit")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.wait(30 * DAY - 60)
    assert (await world.stored()).match.outcome is None
    await world.wait(120)
    stored = await everything(world)
    assert "Kept" in stored
    assert "Beasty" not in stored
    assert await world.sql("SELECT * FROM steps") == []


async def test_neither_an_outage_nor_a_short_removal_costs_anything(world):
    await world.tgt_pair()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.wait(60 * DAY)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.wait(20 * DAY)
    await world.restart()
    await world.wait(60 * DAY)
    assert "Beasty" in await everything(world)


async def test_a_removal_while_the_bot_was_down_is_noticed(world):
    await world.tgt_pair()
    del world.env.backend.guilds[world.guild.id]
    await world.restart()
    await world.wait(30 * DAY + 1)
    assert "Beasty" not in await everything(world)


async def test_a_ruling_after_a_deletion_still_counts_for_the_other_player(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    await erase(world, world.alice)
    await world.do(world.admin, "mod end", outcome="Speedy McGee")
    assert "Speedy McGee: +10 XP" in text(world.last())
