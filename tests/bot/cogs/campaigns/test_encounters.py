"""Sending the bestiary's monsters into a chapter's fight, and running it from the screen."""

import pytest

from tests.support.adventures import lobby
from tests.support.bestiary import entry, paste, save_group, send, stocked, submit
from tests.support.campaigns import chapter, section
from tests.support.game_master import choose
from tests.support.items import items_button
from tests.support.world import attached, labels, private, text
from tests.walk.values import PICTURE

AMBUSH = "3 × Goblin, 1 × Ogre"


async def begin(world, shown):
    """Starts the fight, in which Kai goes first."""
    world.dice.load(6, *[1] * (len((await world.stored()).seats) - 1))
    await world.dave.click(shown.response, label="Start")


async def test_a_group_opens_the_fight_and_later_reinforces_it_as_one_ruling(world):
    await stocked(world)
    await save_group(world)
    await begin(world, await send(world, AMBUSH))
    fight = await world.stored()
    assert fight.names == ["Kai", "Mira", "Goblin 1", "Goblin 2", "Goblin 3", "Ogre"]
    assert [seat.side for seat in fight.seats] == [0, 0, 1, 1, 1, 1]
    assert "Goblin 6" in text((await send(world, AMBUSH)).response)
    assert len((await world.stored()).cast) == 10
    await world.dave.click((await section(world, "Fight")).response, label="Undo the last move")
    assert len((await world.stored()).cast) == 6
    await send(world, AMBUSH)
    assert "room for 2 more" in private(await send(world, AMBUSH))


async def test_each_copy_brings_its_items_and_money_to_the_loot_form(world):
    await stocked(world)
    await submit(world, await entry(world, "Goblin"), "Send into a fight", copies="3")
    assert "facas" not in text(lobby(world))
    boxes = (each["component"] for each in (await items_button(world, "Loot")).modal["components"])
    filled = {each["custom_id"]: each.get("value") for each in boxes}
    assert (filled["items"], filled["money"]) == ("6x facas", "15")


@pytest.mark.parametrize("how", ["Show numbers in new fights", "Reveal all"])
async def test_showing_a_monsters_numbers_does_not_show_its_loot(world, how):
    await stocked(world)
    if how != "Reveal all":
        await world.dave.click((await section(world, "Hidden foes")).response, label=how)
    await begin(world, await send(world, "Goblin", "monster"))
    await world.do(world.dave, "mod npc", character="Imp: F1 H0 R1 A0 PdF0\nItens: Ruby")
    if how == "Reveal all":
        post = [each for each in world.posts() if "Reveal" in labels(each)][-1]
        await world.press(world.dave, how, (await world.press(world.dave, "Reveal", post)).response)
    log = (await world.do(world.alice, "duel log")).response
    files = [(await attached(log, each)).decode() for each in (".html", ".json")]
    for seen in (world.story(), *files):
        assert "strength" in seen.lower()
        assert [each for each in ("facas", "Dinheiro", "Ruby") if each in seen] == []
    assert "Ruby" in str((await items_button(world, "Loot")).modal)


async def test_a_second_tap_on_an_old_menu_sends_nobody(world):
    await stocked(world)
    one, other = await section(world, "Foes"), await section(world, "Foes")
    await send(world, "Ogre", "monster", one)
    redrawn = await send(world, "Ogre", "monster", other)
    assert "I sent nobody" in private(redrawn)
    await send(world, "Ogre", "monster", redrawn)
    assert (await world.stored()).names[2:] == ["Ogre", "Ogre"]


async def test_a_voice_opens_no_fight_and_a_bad_group_is_refused(world):
    await stocked(world)
    refused = await submit(world, await entry(world, "Old Bento"), "Send into a fight", copies="1")
    assert "only a voice" in private(refused)
    assert await world.stored() is None
    await paste(world, text="Wolf: Speed 3")
    for members, cause in (
        ("2 Troll", "nothing called “Troll”"),
        ("Goblin x16", "from 1 to 15"),
        ("Goblin, Wolf", "of one game"),
    ):
        assert cause in private(await save_group(world, members))


async def test_with_a_split_party_it_asks_which_chapter_unless_it_is_used_in_one(world):
    await stocked(world)
    side, elsewhere = await world.thread(), await world.thread()
    await chapter(world, "The Tower", channel=side)
    asked = await section(world, "Foes", channel=elsewhere)
    assert "Which chapter" in private(asked)
    shown = await choose(world.dave, asked.response, "Choose a chapter", "The Tower")
    await send(world, "Goblin", "monster", shown)
    assert (await world.stored()).channel_id == side.id
    assert "Goblin" in text(world.last(side))
    assert "The Crypt" in private(await section(world, "Foes"))


async def test_the_lobby_and_mod_npc_offer_the_bestiary_to_its_game_masters_alone(world):
    await stocked(world)
    await world.do(world.dave, "scene fight")
    for member, is_offered in ((world.dave, True), (world.admin, False)):
        offered = await member.autocomplete(world.channel, "mod npc", "character", "Og")
        assert ("Ogre" in [each["value"] for each in offered]) == is_offered
    assert "Ogre" not in text((await world.do(world.admin, "mod npc", character="Ogr")).response)
    await world.do(world.dave, "mod npc", character="Ogr", copies=2)
    await send(
        world, "Goblin", "monster", await world.press(world.dave, "Add fighter", lobby(world))
    )
    assert (await world.stored()).names[2:] == ["Ogre", "Ogre", "Goblin"]


async def test_a_monster_fights_with_its_portrait_and_a_moderator_sees_no_bestiary(world):
    await stocked(world)
    bestiary = await section(world, "Bestiary")
    numbers = "F1 H0 R2 A0 PdF0"
    card = await submit(world, bestiary, "New entry", name="Imp", numbers=numbers, portrait=PICTURE)
    await begin(world, await submit(world, card, "Send into a fight", copies="2"))
    await world.do(world.dave, "say", character="Imp 2", post="Mine!")
    assert await world.sql("SELECT name, portrait_id FROM prose") == [("Imp 2", 1)]
    assert "Send in foes" not in labels((await world.do(world.admin, "mod panel")).response)


async def test_a_pasted_fighter_is_kept_with_its_loot_after_the_fight(world):
    await stocked(world)
    troll = "Troll: F4 H0 R4 A2 PdF0; Regeneração; Itens: 2 clavas; Dinheiro: 30"
    shown = await send(world, "Goblin", "monster")
    await world.do(world.dave, "mod npc", character=troll, copies=2)
    await begin(world, shown)
    ended = await submit(world, await section(world, "Fight"), "End the match", outcome=["draw"])
    asked = await world.dave.click(ended.response, label="Keep in the bestiary")
    kept = await choose(world.dave, asked.response, "Choose one or several", "Troll")
    again = await world.dave.click(kept.response, label="Keep in the bestiary")
    assert "none to keep" in private(again)
    card = private(await entry(world, "Troll"))
    assert "30 coins, 2× clavas" in card
    assert "Regenera" in card
    assert "Itens" not in card


async def test_two_game_masters_without_permissions_run_a_fight_from_the_screen(world):
    await stocked(world)
    await world.sql(f"INSERT INTO campaign_game_masters VALUES (1, {world.carol.id}, 'Carol', 1)")
    await world.do(world.dave, "scene fight")
    await world.press(world.bob, "Leave", lobby(world))
    await begin(world, await send(world, "Goblin", "monster"))
    await submit(world, await section(world, "Fight"), "Add fighter", character=["Mira"])
    assert (await world.stored()).seats[2].user_id == world.bob.id
    await world.dave.click((await section(world, "Fight")).response, label="Pause")
    theirs = await world.carol.click(
        (await section(world, "Fight", world.carol)).response, label="Resume"
    )
    await world.do(world.carol, "say", npc="Goblin", post="Hiss!")
    assert world.in_character()[-1].author.name == "Goblin"
    await submit(world, theirs, "End the match", world.carol, outcome=["void"])
    await world.do(world.dave, "scene close")
    listed = await section(world, "Fight")
    panel = await world.dave.select(listed.response, ["1"])
    assert "Overrule the result" in labels(panel.response)
