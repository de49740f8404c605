"""A server that the first release left in mid-play is upgraded, and plays on."""

import re

import discord
import pytest

from rules.dice import CheckableDice
from tests.support.dumps import start_from
from tests.support.releases import fight_on, released_json, released_text
from tests.support.world import controls, private, text

SERVER = released_json("55540dc", "server.json")


@pytest.fixture
async def places(world, database_url, tmp_path):
    """By their names in server.json."""
    channels = ("party", "waiting", "threaded", "cup", "results", "late")
    made = {name: world.guild.create_text_channel(name) for name in channels}
    made |= {name: await world.thread(made["cup"]) for name in ("semi-1", "semi-2")}
    made |= {"arena": world.channel, "role": world.guild.create_role("Veteran")}
    await world.rank(made["role"], world.guild.roles["Admins"], None)
    today = {str(old): (made.get(n) or getattr(world, n)).id for n, old in SERVER["ids"].items()}
    dump = released_text("55540dc", "server.sql")
    # An interaction's id goes into the dice, so only the ids in server.json may change.
    dump = re.sub(r"\b\d{19}\b", lambda found: str(today.get(found[0], found[0])), dump)
    await world.wait(2 * 3_600)
    await start_from(world, dump, database_url, tmp_path, in_place=True)
    world.bot.engine.dice = CheckableDice
    return made


async def press_as_posted(world, member, channel, where, label):
    button = discord.ui.Button(label=label, custom_id=SERVER["buttons"][where][label])
    view = discord.ui.View(timeout=None).add_item(button)
    view.stop()
    message = await world.bot.get_channel(channel.id).send(view=view)
    return await member.click(message, label=label)


async def test_every_owed_post_arrives(world, places):
    expected = {
        "arena": ["extends the deadline", "She *waits*.", "passes", "offers a draw"],
        "party": ["is due", "The autopilot takes over", "is away until"],
        "semi-1": ["yields"],
        "results": ["wins!"],
        "late": ["Sign-up is open", "challenges"],
    }
    for name, parts in expected.items():
        assert re.search(".*".join(map(re.escape, parts)), world.story(places[name]), re.S), name
    assert "for initiative" in world.story(places["threaded"].threads[0])
    roles = world.env.backend.guilds[world.guild.id].members[world.alice.id].role_ids
    assert places["role"].id in roles
    assert await world.sql("SELECT * FROM posts") == []


async def test_a_duel_goes_on_with_its_move_draft_and_can_be_undone(world, places):
    await world.do(getattr(world, SERVER["awaited"]["arena"]), "attack", aim="Head")
    assert world.in_character()[-1].content == "He circles."
    await world.do(world.admin, "mod undo", steps=2)
    assert (await fight_on(world, places["arena"])).system == "tgt"


async def test_a_duel_under_way_keeps_its_harmless_disarms_and_every_body_part(world, places):
    world.bot.engine.dice = world.dice
    world.dice.load(20, 1, 20)
    mover = getattr(world, SERVER["awaited"]["arena"])
    await world.do(mover, "attack", aim="Torso", move="disarm-weapon")
    assert "weapon lost" in text(world.last())
    assert "damage" not in text(world.last())
    assert "Wing" in str(controls(world.prompt()))


async def test_an_attack_that_was_waiting_is_answered_by_its_old_button(world, places):
    defender = getattr(world, SERVER["awaited"]["party"])
    await press_as_posted(world, defender, places["party"], "party", "Dodge")
    assert "dodging" in text(world.last(places["party"]))
    assert (await fight_on(world, places["party"])).system == "3dt"


async def test_a_challenge_is_accepted_by_its_old_button(world, places):
    await press_as_posted(world, world.bob, places["waiting"], "waiting", "Accept")
    assert (await fight_on(world, places["waiting"])).fighters == ("Lil'Beasty", "Speedy McGee")


async def test_the_tournament_reaches_its_champion(world, places):
    fighter = getattr(world, SERVER["awaited"]["semi-2"])
    await press_as_posted(world, fighter, places["semi-2"], "semi-2", "Attack")
    await fight_on(world, places["semi-2"])
    await fight_on(world, places["cup"].threads[-1])
    assert "is the champion" in world.last(places["cup"]).content


async def test_careers_verdicts_and_settings_are_whole(world, places):
    stats = text(await world.do(world.alice, "stats"))
    assert all(each in stats for each in ("Lil'Beasty", "the Bold", "27 XP", "1 win"))
    assert "🥇 **Lil'Beasty**" in text(await world.do(world.alice, "ladder", season=1))
    assert "XP for a win: **12**" in private(await world.do(world.admin, "arena rules"))
    assert "A fine story" in private(await world.do(world.admin, "mod audit"))
    await world.do(world.admin, "arena setup", approval=True)
    assert "Approved" in text(await world.do(world.alice, "sheet show"))
    await press_as_posted(world, world.admin, places["arena"], "approval", "Approve")
    assert "Approved" in text(await world.do(world.bob, "sheet show"))


async def test_a_new_sheet_does_not_inherit_a_deleted_characters_career(
    world, database_url, tmp_path
):
    dump = released_text("55540dc", "server.sql")
    # As if the newest character had won a match and been deleted.
    dump += "UPDATE results SET character_id = 5; DELETE FROM posts;"
    dump += "UPDATE sqlite_sequence SET seq = 5 WHERE name = 'characters';"
    await start_from(world, dump, database_url, tmp_path, in_place=True)
    card = await world.do(world.alice, "sheet create tgt", name="Fresh")
    assert "0 wins, 0 draws, 0 losses" in private(card)
