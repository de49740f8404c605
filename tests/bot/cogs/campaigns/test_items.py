"""A campaign's inventories and purses: giving, handing over, undoing, and starting kits."""

from dataclasses import replace

import pytest
from sqlalchemy.exc import IntegrityError

from bot.model.characters import Secret
from bot.storage.campaigns import campaigns, items
from tests.support.adventures import enlist
from tests.support.campaigns import NAME, card, chapter, section, sunken_road
from tests.support.items import (
    KAI,
    MIRA,
    PARTY,
    choose,
    give,
    holdings,
    inventory,
    item_button,
    items_button,
    tie,
    undo,
)
from tests.support.rosters import give as give_character
from tests.support.world import answers, attached, labels, private, text

SHEET = "F2 H3 R2 A1 PdF0\nItens: Espada, 2x Poção\nDinheiro: 1.200 Moedas"


async def story(world):
    result = await world.do(world.dave, "scene log")
    return (await attached(answers(result)[-1], ".md")).decode()


async def test_a_game_master_gives_and_takes_and_every_change_is_told(world):
    await sunken_road(world)
    form = await items_button(world, "Give")
    await world.restart()
    typed = {"holder": [str(KAI)], "items": "2x Potion: smells of *mint*\nRope", "money": "1,200"}
    shown = private(await world.dave.submit_modal(form, typed))
    assert "**2× Potion** · smells of \\*mint\\*" in shown
    assert text(world.last()) == "🎒 Kai gets 1200 coins, 2× Potion, Rope."
    await give(world, "kai", "potions", -1)
    await give(world, "The party", "50 coins")
    assert await holdings(world) == {
        (KAI, ""): 1200,
        (KAI, "Potion"): 1,
        (KAI, "Rope"): 1,
        (PARTY, ""): 50,
    }
    told = await story(world)
    assert all(each in told for each in ("Kai loses Potion.", "The party gets 50 coins."))


async def test_players_hand_things_over_but_make_nothing_and_take_from_nobody(world):
    await sunken_road(world)
    await give(world, "Kai", "Money", 30)
    await give(world, "party", "Lantern")
    await give(world, "Mira", "Money", 10, world.alice)
    assert text(world.last()) == "🎒 Kai hands 10 coins to Mira."
    await give(world, "Mira", "lant", member=world.bob)
    form = await item_button(world, "Kai", "coins", "Hand over or spend", world.alice)
    await world.alice.submit_modal(form, {"holder": ["nobody"], "amount": "5"})
    before = await holdings(world)
    assert before == {(KAI, ""): 15, (MIRA, ""): 10, (MIRA, "Lantern"): 1}
    for who, item, amount, member, said in (
        ("Mira", "Money", 16, world.alice, "Kai has only 15 in their purse"),
        ("Mira", "Money", -5, world.alice, "at least 1"),
        ("Kai", "Lantern", 1, world.alice, "There is no “Lantern”"),
        ("Kai", "Money", 5, world.carol, "party"),
        ("Kai", "Money", 10**9, world.dave, "Nobody can hold more than"),
    ):
        assert said in private(await give(world, who, item, amount, member))
    with pytest.raises(Exception, match="Hand over or spend"):
        await item_button(world, "Mira", "Lantern", "Hand over or spend", world.alice)
    assert await holdings(world) == before


async def test_two_open_forms_give_once_and_a_new_one_gives_again(world):
    await sunken_road(world)
    typed = {"holder": [str(KAI)], "money": "100"}
    first, second = await items_button(world, "Give"), await items_button(world, "Give")
    await world.dave.submit_modal(first, typed)
    assert "done already" in private(await world.dave.submit_modal(second, typed))
    await world.dave.submit_modal(await items_button(world, "Give"), typed)
    assert await holdings(world) == {(KAI, ""): 200}


async def test_the_database_itself_allows_no_debt(world):
    await sunken_road(world)
    await give(world, "Kai", "Money", 5)
    for holder in (KAI, MIRA):
        with pytest.raises(IntegrityError):
            await world.bot.database.transact(
                lambda conn, holder=holder: items.change_amount(conn, 1, holder, 1, -6)
            )


async def test_an_undo_puts_it_back_unless_it_has_been_passed_on(world):
    await sunken_road(world)
    await give(world, "Kai", "Money", 30)
    await give(world, "Mira", "Money", 10, world.alice)
    assert "Kai has only 20" in private(await undo(world, "Kai gets 30"))
    assert "Undo a change" not in str(answers(await items_button(world, "Changes", world.bob))[-1])
    await undo(world, "Kai hands 10", world.alice)
    assert text(world.last()) == "↩️ A change is undone. Mira hands 10 coins to Kai."
    await undo(world, "Kai gets 30")
    assert await holdings(world) == {}


async def test_a_sheets_items_are_given_once_and_begin_the_first_chapters_story(world):
    await world.do(world.dave, "campaign open", name=NAME)
    await world.do(world.alice, "sheet create 3dt", name="Kai")
    await world.edit_sheet(world.alice, "Kai", SHEET)
    await world.press(world.alice, "Join", card(world))
    line = "Kai sets out with 1200 coins, Espada, 2× Poção."
    assert line in text(world.last())
    await chapter(world, "The Crypt")
    assert line in await story(world)
    await give(world, "party", "Money", 1200, world.alice)
    leaving = await section(world, "Leave", world.alice)
    await world.alice.select(answers(leaving)[-1], [str(KAI)])
    await world.do(world.alice, "scene join", character="Kai")
    assert await holdings(world) == {(PARTY, ""): 1200, (KAI, "Espada"): 1, (KAI, "Poção"): 2}


async def test_a_description_counts_as_a_sheet_unless_it_is_private(world):
    await sunken_road(world)
    await give_character(world, world.carol, "Bard", description="Items: Lute")
    await give_character(
        world, world.carol, "Spy", description="Gold: 9", secrets=(Secret.DESCRIPTION,)
    )
    for name in ("Bard", "Spy"):
        await world.do(world.carol, "scene join", character=name)
    assert await holdings(world) == {(3, "Lute"): 1}


async def test_with_no_chapter_open_a_change_ends_the_last_ones_story(world):
    await sunken_road(world)
    await world.do(world.dave, "scene close")
    await world.do(world.carol, "sheet create story", name="Bard")
    await section(world, "Join", world.carol)
    await give(world, "Bard", "Lute")
    assert text(world.last()) == "🎒 Bard gets Lute."
    assert "Bard gets Lute." in await story(world)


async def test_a_player_is_offered_only_what_they_hold(world):
    await sunken_road(world)
    await give(world, "Kai", "Rope")
    await give(world, "Mira", "Ruby")

    async def offered(member):
        found = await member.autocomplete(world.channel, "campaign give", "item", "r", who="Mira")
        return {each["value"] for each in found}

    assert (await offered(world.alice), await offered(world.dave)) == ({"Rope"}, {"Rope", "Ruby"})


async def test_items_in_a_game_without_abilities_cannot_be_tied(world):
    await world.do(world.dave, "campaign open", name=NAME)
    await chapter(world, "The Crypt")
    await enlist(world, world.alice, "Kai", system="tgt", speed=1)
    await give(world, "Kai", "Sword")
    shown = await world.dave.select(
        answers(await inventory(world, "Kai"))[-1], ["1"], custom_id="r1:inventory-item:1:1"
    )
    assert labels(answers(shown)[-1]) == ["Move or take away", "Edit", "Go back"]


async def test_a_faulty_tie_is_refused_with_its_line_and_keeps_what_was_typed(world):
    await sunken_road(world)
    await give(world, "Kai", "Ring")
    written = '\nbonuses = [{ to = "luck", add = 1 }]'
    assert "luck" in private(await tie(world, "Kai", "Ring", ability=written))
    assert "luck" in str((await item_button(world, "Kai", "Ring", "Tie to an ability")).modal)
    assert "Armor" in private(await tie(world, "Kai", "Ring", ability="Armadura Extra (fogo)"))


async def test_a_split_party_hears_of_a_change_only_where_it_is_concerned(world):
    await sunken_road(world)
    form = await section(world, "Split the party")
    await world.dave.submit_modal(form, {"title": "The Well", "who": [str(MIRA)], "thread": True})
    (well,) = world.channel.threads
    await give(world, "Mira", "Ruby")
    await give(world, "Kai", "Ruby", member=world.bob, channel=well)
    told = [[text(e) for e in world.posts(each) if "Ruby" in text(e)] for each in (None, well)]
    handed = "🎒 Mira hands Ruby to Kai."
    assert told == [[handed], ["🎒 Mira gets Ruby.", handed]]


async def test_an_inventory_has_pages_and_a_limit(world):
    await sunken_road(world)
    listed = "\n".join(f"{'Relic ' * 7}no{n}: {'dusty ' * 4}" for n in range(50))
    form = await items_button(world, "Give")
    shown = await world.dave.submit_modal(form, {"holder": [str(KAI)], "items": listed})
    for _page in range(2):
        shown = await world.press(world.dave, "Next", answers(shown)[-1])
    assert "no49" in private(shown)
    assert "50 different items" in private(await give(world, "Kai", "Rope"))


def recipients(form):
    return [each["label"] for each in form.modal["components"][0]["component"]["options"]]


async def test_a_full_party_and_those_who_left_it_are_all_in_the_menus(world):
    await sunken_road(world)
    await give(world, "Kai", "Key")
    await world.do(world.dave, "scene fight")

    def fill(conn):
        kai, mira = campaigns.get(conn, 1).members
        more = (replace(mira, id=0, name=f"Hero {n}", character_id=None) for n in range(23))
        campaigns.save_members(conn, [replace(kai, left=True), *more])

    await world.bot.database.transact(fill)
    everyone = {"Mira", *(f"Hero {n}" for n in range(23))}
    assert set(recipients(await items_button(world, "Give"))) == {"The party", *everyone}
    assert set(recipients(await items_button(world, "Loot"))) >= {"Share out the money", *everyone}

    shown = await choose(
        world.dave, await section(world, "Items and money"), "More inventories", "Kai"
    )
    shown = await choose(world.dave, shown, "Choose an item", "Key")
    form = await world.press(world.dave, "Move or take away", answers(shown)[-1])
    assert set(recipients(form)) >= {"Nobody: take it away", *everyone}
    await world.dave.submit_modal(form, {"amount": "1"})
    assert await holdings(world) == {(PARTY, "Key"): 1}
