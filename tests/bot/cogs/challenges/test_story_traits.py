"""What is switched on before a match: story traits, the death test and improvised moves."""

import pytest

from rules.defenders.settings import DEATH_TEST, IMPROVISE
from rules.sheet import Trait
from tests.support.discord_limits import walk
from tests.support.game_master import GOBLIN, choose, fight, give_traits, lobby
from tests.support.world import labels, private, text

ARENA = Trait("Arena", "arena", details="caves")
DWARF = Trait("Anão", "anao", details="Inimigo (orcs)")


async def switch(world, member, label, fighter=None):
    panel = (await world.press(member, "Story traits")).response
    if fighter:
        panel = (await choose(member, panel, "Fighter", fighter)).response
    return await choose(member, panel, "Switch a trait", label)


async def switched_on(world, seat):
    return [each.key for each in (await world.stored()).game.fighters[seat].traits if each.on]


async def test_a_switch_shows_on_the_card_and_must_be_accepted_again(world):
    await world.defenders_pair()
    await give_traits(world, world.bob, ARENA, DWARF)
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    assert "Switched off: Arena, Inimigo" in text(world.prompt())
    assert "No fighter of yours" in private(await world.press(world.alice, "Story traits"))
    await switch(world, world.bob, "Switch on Inimigo")
    assert "Switched on: Inimigo · Switched off: Arena" in text(world.prompt())
    await world.press(world.bob, "Accept")
    assert (await world.stored()).state is None
    await world.press(world.alice, "Accept")
    assert await switched_on(world, 1) == ["inimigo"]

    await world.do(world.bob, "duel yield")
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    assert "Switched on" not in text(world.prompt())


async def test_a_game_master_switches_anyones_and_a_player_their_own(world):
    await lobby(world, ARENA)
    await give_traits(world, world.bob, ARENA, DWARF)
    await world.press(world.bob, "Join")
    await switch(world, world.dave, "Switch on Arena", "Rex")
    await switch(world, world.alice, "Switch on Arena")
    assert labels((await switch(world, world.alice, "Switch off Arena")).response) == [
        "Switch a trait"
    ]
    for player in (world.alice, world.bob):
        await world.press(player, "Accept")
    await world.press(world.dave, "Start")
    assert [await switched_on(world, seat) for seat in (0, 1)] == [[], ["arena"]]


async def test_a_panel_from_before_someone_left_switches_nothing(world):
    await lobby(world, ARENA)
    await give_traits(world, world.bob, ARENA)
    await world.press(world.bob, "Join")
    panel = (await world.press(world.dave, "Story traits")).response
    await world.press(world.alice, "Leave")
    refused = await choose(world.dave, panel, "Switch a trait", "Switch on Arena")
    assert "left the lobby" in private(refused)


async def test_an_edit_of_the_character_keeps_the_switch(world):
    await lobby(world, ARENA)
    await switch(world, world.alice, "Switch on Arena")
    form = await world.do(world.alice, "sheet edit")
    await world.alice.submit_modal(form, {"name": "Anabel", **kept(form)})
    assert "Anabel" in text(world.prompt())
    assert "Switched on: Arena" in text(world.prompt())


def kept(form):
    boxes = (each for each in walk(form.modal["components"]) if each.get("value"))
    return {each["custom_id"]: each["value"] for each in boxes if each["custom_id"] != "name"}


async def test_the_death_test_is_the_game_masters_to_turn_on(world):
    await lobby(world)
    assert "who started" in private(await world.press(world.alice, "Turn on the death test"))
    await world.press(world.dave, "Turn on the death test")
    assert "Death test at 0 HP: **in play**" in text(world.prompt())
    assert "needs a game master" in private(await world.press(world.dave, "Join"))
    await world.press(world.dave, "Turn off the death test")
    assert "Death test" not in text(world.prompt())
    assert not DEATH_TEST.value((await world.stored()).rules)


async def test_with_a_game_master_moves_are_improvised_and_the_fallen_may_die(world):
    await fight(world, death_test=True)
    assert "Improvised moves: **in play**" in world.story()
    assert IMPROVISE.value((await world.stored()).rules)
    world.dice.load(6, 1, 6)
    await world.do(world.alice, "attack", style="melee")
    assert "Goblin is dead" in text(world.last())


@pytest.mark.parametrize("typed", ["improvise", "Improvised move", "manobra improvisada"])
async def test_the_improvised_move_is_found_by_its_key_or_its_label(world, typed):
    await fight(world)
    await world.do(world.alice, "use", ability=typed, bonus="+2 Leap")
    assert "Ana improvises" in text(world.last())


async def test_without_a_game_master_there_is_neither(world):
    await lobby(world)
    await world.do(world.dave, "sheet create 3dt", name="Dan", constitution=2)
    await world.press(world.dave, "Join")
    assert "Improvised" not in text(world.prompt())
    assert "Turn on the death test" not in labels(world.prompt())
    assert labels((await world.press(world.dave, "Add fighter")).response) == ["Choose a fighter"]
    assert "Manage Server" in private(await world.do(world.dave, "mod npc", character=GOBLIN))
    await world.press(world.dave, "Start")
    assert not IMPROVISE.value((await world.stored()).rules)


@pytest.mark.parametrize("improvise", [True, False])
async def test_a_duel_with_improvised_moves_is_unrated(world, improvise):
    await world.defenders_duel(improvise=improvise)
    assert ("gives no XP or rating" in world.story()) == improvise
    assert IMPROVISE.value((await world.stored()).rules) == improvise
    await world.do(world.admin, "mod end", outcome="Ana")
    assert bool(await world.sql("SELECT * FROM standings")) != improvise


@pytest.mark.parametrize("option", ["improvise", "death_test"])
async def test_tgt_has_neither(world, option):
    refused = await world.do(world.dave, "duel open", mode="aspects", **{option: True})
    assert "no death test and no improvised moves" in private(refused)
