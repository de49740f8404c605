"""No slip or trick of a player's makes a coin, a potion or a point."""

from tests.support import adventures
from tests.support.adventures import end, fight, party
from tests.support.building import Builder
from tests.support.campaign_sheets import sheets_section
from tests.support.campaigns import NAME, chapter, section, sunken_road
from tests.support.items import KAI, MIRA, give, holdings, item_button, items_button, tie, undo
from tests.support.world import answers, private, text


async def with_potions(world):
    await sunken_road(world)
    await give(world, "Kai", "Potion", 2)
    await tie(world, "Kai", "Potion", example=["healing"])
    await world.do(world.dave, "scene set", character="Kai", hp=3)


async def drink(world):
    world.dice.load(4)
    return await world.do(world.alice, "use", ability="Potion")


async def test_a_players_second_character_brings_no_money(world):
    await sunken_road(world)
    await world.do(world.alice, "sheet create 3dt", name="Midas")
    await world.edit_sheet(
        world.alice, "Midas", "F1 H1 R1 A0 PdF0\nDinheiro: 9000", character="Midas"
    )
    await world.do(world.alice, "scene join", character="Midas")
    assert "can give the newcomer theirs: 9000 coins" in text(world.last())
    assert await holdings(world) == {}


async def test_a_remade_character_takes_up_what_the_deleted_one_held_and_no_more(world):
    await sunken_road(world)
    await give(world, "Kai", "5 coins")
    asked = await world.do(world.alice, "sheet delete", character="Kai")
    await world.alice.click(asked.response, label="Delete")
    await world.do(world.alice, "sheet create 3dt", name="Kai")
    await world.edit_sheet(world.alice, "Kai", "F5 H5 R5 A0 PdF0\nDinheiro: 9000", character="Kai")
    await world.do(world.alice, "scene join", character="Kai")
    assert await holdings(world) == {(KAI, ""): 5}
    assert (await party(world))["Kai"].startswith("HP 15/15")


async def test_use_and_the_scenes_menu_drink_potions_until_they_run_out(world):
    await with_potions(world)
    await drink(world)
    status = await world.do(world.alice, "scene status")
    menu = await world.alice.click(status.response, label="Heal")
    form = await world.alice.select(menu.response, ["1:item.1"])
    world.dice.load(2)
    await world.alice.submit_modal(form, {})
    assert private(await world.do(world.alice, "use", ability="Potion"))
    assert ((await party(world))["Kai"], await holdings(world)) == ("HP 9/15 · MP 15/15", {})


async def test_undoing_a_potion_takes_back_its_healing_until_the_next_fight(world):
    await with_potions(world)
    await drink(world)
    assert "Undo a change" not in str(
        answers(await items_button(world, "Changes", world.alice))[-1].components
    )
    await undo(world, "uses up")
    assert "what it did is undone" in text(world.last())
    assert (await party(world))["Kai"].startswith("HP 3/15")
    await drink(world)
    await fight(world)
    await end(world)
    assert "has fought since" in private(await undo(world, "uses up"))
    assert await holdings(world) == {(KAI, "Potion"): 1}


async def test_an_erased_players_coins_and_items_stay_within_the_game_masters_reach(world):
    await sunken_road(world)
    await give(world, "Kai", "5 coins")
    await give(world, "Kai", "Key")
    await give(world, "Mira", "3 coins", member=world.alice)
    before = await holdings(world)
    asked = await world.do(world.alice, "privacy delete")
    await world.alice.click(asked.response, label="Delete everything")
    assert await holdings(world) == before
    await undo(world, "to Mira")
    assert "**Anon** · 5 coins, Key" in private(await section(world, "Items and money"))
    form = await item_button(world, "Anon", "Key", "Move or take away")
    await world.dave.submit_modal(form, {"holder": [str(MIRA)], "amount": "1"})
    assert await holdings(world) == {(KAI, ""): 5, (MIRA, "Key"): 1}


async def test_xp_that_was_spent_on_the_server_buys_nothing_more_in_the_campaign(world):
    await world.do(world.dave, "scene open", title="The Crypt")
    await adventures.enlist(world, world.alice, "Kai", strength=3, skill=4, constitution=3)
    await world.do(world.dave, "scene xp", amount=20)
    await world.do(world.admin, "scene xp", grant=True)
    builder = await (await Builder(world).open(character="Kai")).raise_("Armor")
    await builder.press("Save")
    await world.do(world.dave, "campaign open", name=NAME)
    assert "20 XP · 3D&T, 11 points · ⭐ 1 point to" in (await sheets_section(world)).text


async def test_a_lower_limit_or_less_xp_takes_a_sheet_out_of_the_lobby(world):
    await sunken_road(world, points=7)
    await world.do(world.dave, "scene xp", amount=10)
    await world.do(world.dave, "scene fight")
    await world.do(world.dave, "scene xp", amount=-1, who="Kai")
    assert [each.name for each in (await world.stored()).seats] == ["Mira"]
    asked = await world.press(
        world.dave, "Name and points", answers(await section(world, "Manage"))[-1]
    )
    await world.dave.submit_modal(asked, {"name": NAME, "points": "1"})
    assert (await world.stored()).seats == []
    assert "Mira" in text(world.last())


async def test_a_potions_post_is_not_sent_to_another_chapter(world):
    await with_potions(world)
    await chapter(world, "The Well", channel=await world.thread())
    await world.do(world.bob, "scene join", character="Mira")
    form = await item_button(world, "Kai", "Potion", "Use", world.alice)
    said = private(await world.alice.submit_modal(form, {"post": "Down in one."}))
    assert "another channel" in said
    assert await holdings(world) == {(KAI, "Potion"): 2}
