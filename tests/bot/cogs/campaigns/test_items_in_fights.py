"""What a campaign's fighters carry, use up and win."""

import pytest

from bot.model.items import SHARED_OUT
from tests.support.adventures import end, fight, party, start
from tests.support.campaigns import sunken_road
from tests.support.items import (
    KAI,
    MIRA,
    PARTY,
    give,
    holdings,
    item_button,
    items_button,
    set_loot,
    tie,
    undo,
)
from tests.support.world import labels, private, text

KAI_FIRST = (6, 1, 1)


async def armed(world, potions=2):
    await sunken_road(world)
    await give(world, "Kai", "Potion", potions)
    await tie(world, "Kai", "Potion", example=["healing"])
    await world.do(world.dave, "scene set", character="Kai", hp=3)


async def drink(world, face=4):
    world.dice.load(face)
    return await world.do(world.alice, "use", ability="Potion")


def everything_said(world):
    return "\n".join(map(text, world.posts()))


async def test_a_sword_given_while_the_lobby_is_open_adds_to_the_roll(world):
    await sunken_road(world)
    await world.do(world.dave, "scene fight")
    await give(world, "Kai", "Moonblade")
    await tie(world, "Kai", "Moonblade", example=["sword"])
    await start(world, *KAI_FIRST)
    world.dice.load(1, 5)
    await world.do(world.alice, "attack", style="melee")
    assert "+1 Moonblade = AF 7" in everything_said(world)
    assert "into a fight" in private(await give(world, "Mira", "Moonblade", member=world.alice))
    await end(world)
    await give(world, "Mira", "Moonblade", member=world.alice)
    assert await holdings(world) == {(MIRA, "Moonblade"): 1}


async def test_a_potion_is_used_up_and_an_undo_or_a_void_puts_it_back(world):
    await armed(world)
    await fight(world, *KAI_FIRST)
    assert "2 left" in str(world.prompt().components)
    await drink(world)
    kai = (await world.stored()).game.fighters[0]
    assert (kai.hp, kai.pools["mp"], await holdings(world)) == (7, 15, {(KAI, "Potion"): 1})
    assert "into a fight" in private(await give(world, "Mira", "Potion", member=world.alice))
    assert "in a fight" in private(await item_button(world, "Kai", "Potion", "Use", world.alice))
    await world.restart()
    await world.do(world.dave, "mod undo")
    assert text(world.last()) == "🎒 Kai has Potion again."
    await drink(world)
    await end(world)
    assert await holdings(world) == {(KAI, "Potion"): 1}
    await world.overrule(world.dave, outcome="void", match="1")
    assert await holdings(world) == {(KAI, "Potion"): 2}


async def test_a_reopened_fight_cannot_use_what_was_handed_over_since(world):
    await armed(world, potions=1)
    await fight(world, *KAI_FIRST)
    await end(world)
    await give(world, "Mira", "Potion", member=world.alice)
    await world.do(world.dave, "mod undo", match="1")
    assert "since this fight began" in private(await drink(world))
    assert (await world.stored()).game.fighters[0].hp == 3
    assert await holdings(world) == {(MIRA, "Potion"): 1}


async def test_a_potion_is_drunk_between_fights_once_for_two_open_forms(world):
    await armed(world, potions=3)
    forms = [await item_button(world, "Kai", "Potion", "Use", world.alice) for _ in range(2)]
    world.dice.load(4, 4)
    for form in forms:
        await world.alice.submit_modal(form, {})
    assert (await party(world))["Kai"] == "HP 7/15 · MP 15/15"
    assert await holdings(world) == {(KAI, "Potion"): 2}
    await world.do(world.dave, "scene set", character="Kai", hp=15)
    assert "do nothing" in private(await item_button(world, "Kai", "Potion", "Use", world.alice))


async def test_loot_is_secret_until_it_is_won_and_goes_back_with_the_win(world):
    await sunken_road(world)
    await world.do(world.dave, "scene fight")
    await set_loot(world, SHARED_OUT, items="Ruby", money="101")
    await start(world)
    assert "Ruby" not in everything_said(world)
    await end(world, "Kai")
    won = {(KAI, ""): 50, (MIRA, ""): 50, (PARTY, ""): 1, (PARTY, "Ruby"): 1}
    assert await holdings(world) == won
    await world.do(world.dave, "mod undo", match="1")
    assert await holdings(world) == {}
    await end(world, "Goblin")
    assert await holdings(world) == {}
    await world.overrule(world.dave, outcome="Kai", match="1")
    assert await holdings(world) == won


async def test_loot_that_is_set_twice_after_the_fight_is_paid_once(world):
    await sunken_road(world)
    await fight(world)
    await end(world, "Kai")
    (last,) = [each for each in world.posts() if "Loot" in labels(each)]
    assert "game master" in private(await world.press(world.alice, "Loot", last))
    for _twice in range(2):
        form = await world.press(world.dave, "Loot", last)
        await world.dave.submit_modal(form, {"holder": [str(KAI)], "money": "100"})
    assert await holdings(world) == {(KAI, ""): 100}


@pytest.mark.parametrize(
    "take_back",
    [
        lambda world: world.do(world.dave, "mod undo", match="1"),
        lambda world: world.overrule(world.dave, outcome="void", match="1"),
        lambda world: world.overrule(world.dave, outcome="Goblin", match="1"),
        set_loot,
    ],
    ids=["reopening", "voiding", "a defeat", "an empty form"],
)
async def test_loot_is_taken_back_whole_or_not_at_all(world, take_back):
    await sunken_road(world)
    await fight(world)
    await set_loot(world, KAI, items="Ruby", money="100")
    await end(world, "Kai")
    await give(world, "Mira", "Money", 70, world.alice)
    held, won = await holdings(world), (await world.stored()).game
    assert "into a fight: 70 coins. Nothing has changed" in private(await take_back(world))
    assert (await holdings(world), (await world.stored()).game) == (held, won)
    await undo(world, "to Mira")
    await take_back(world)
    assert await holdings(world) == {}


async def test_a_void_fight_counts_again_only_with_the_potion_that_it_gave_back(world):
    await armed(world, potions=1)
    await fight(world, *KAI_FIRST)
    await drink(world)
    await end(world, "void")
    await give(world, "Mira", "Potion", member=world.alice)
    assert "use up again" in private(await world.do(world.dave, "mod undo", match="1"))
    assert "use up again" in private(await world.overrule(world.dave, outcome="Kai", match="1"))
    await undo(world, "to Mira")
    await world.overrule(world.dave, outcome="Kai", match="1")
    assert await holdings(world) == {}


async def test_the_foes_belongings_fill_in_the_form_for_game_masters_alone(world):
    await sunken_road(world)
    await world.do(world.dave, "sheet create 3dt", name="Ogre", strength=1)
    await world.edit_sheet(world.dave, "Ogre", "F1\nItens: Club\nDinheiro: 7")
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "mod npc", character="Ogre", copies=2)
    form = str((await items_button(world, "Loot")).modal)
    assert ("2x Club" in form, "'14'" in form, "Club" in everything_said(world)) == (
        True,
        True,
        False,
    )


async def test_deleting_a_chapters_channel_in_mid_fight_changes_no_holding(world):
    await armed(world)
    await fight(world, *KAI_FIRST)
    await set_loot(world, money="5")
    await drink(world)
    before = await holdings(world)
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    assert not (await world.stored()).under_way
    assert await holdings(world) == before == {(KAI, "Potion"): 1}
