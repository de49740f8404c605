"""A campaign's party, narrator and wounds carry on from one chapter to the next."""

from bot.play.scenes.adventures.party_wounds import STRIDE
from tests.support import adventures
from tests.support.adventures import end, fight, party
from tests.support.campaigns import NAME, card, chapter, panel, section, sunken_road
from tests.support.scenes import up_next
from tests.support.world import labels, private, text


async def hp(world):
    return {name: said.split(" · ")[0] for name, said in (await party(world)).items()}


async def cast_in(world, channel):
    said = private(await world.do(world.dave, "scene status", channel=channel))
    return [name for name in ("Kai", "Mira") if name in said]


async def test_the_next_chapter_is_one_step_and_begins_as_the_last_one_ended(world):
    await world.do(world.dave, "campaign open", name=NAME)
    await chapter(world, "The Crypt", narrator="The Road", deadline="2d")
    await adventures.enlist(world, world.alice, "Kai", strength=3, constitution=2)
    await fight(world)
    await end(world, Kai=3)
    await world.restart()
    await chapter(world, "The Ford")
    assert await hp(world) == {"Kai": "HP 3/10"}
    status = private(await world.do(world.dave, "scene status"))
    assert all(each in status for each in ("The Ford", "The Road", "48 hours"))
    assert up_next(world) is world.dave
    await fight(world)
    assert (await world.stored(2)).game.fighters[0].hp == 3


async def test_voiding_an_earlier_chapters_fight_mends_the_wounds_in_a_later_one(world):
    await sunken_road(world)
    await fight(world)
    await end(world, Kai=3)
    await chapter(world, "The Ford")
    for step in range(STRIDE + 1):
        await world.do(world.dave, "scene set", character="Mira", hp=1 + step % 2)
    assert await hp(world) == {"Kai": "HP 3/15", "Mira": "HP 1/10"}
    await world.overrule(world.dave, outcome="void", match="1")
    assert await hp(world) == {"Kai": "HP 15/15", "Mira": "HP 1/10"}


async def test_a_scene_under_way_becomes_the_first_chapter_with_those_who_left_it(world):
    await adventures.crypt(world)
    for step in range(STRIDE + 1):
        await world.do(world.dave, "scene set", character="Kai", hp=3 + step % 2)
    await world.do(world.dave, "scene set", character="Mira", hp=2)
    await party(world)
    await world.do(world.bob, "scene leave")
    await world.do(world.dave, "campaign open", name=NAME)
    await chapter(world, "The Ford")
    assert await hp(world) == {"Kai": "HP 3/15"}
    await world.do(world.bob, "scene join")
    assert await hp(world) == {"Kai": "HP 3/15", "Mira": "HP 2/10"}


async def test_a_split_party_meets_again_with_the_wounds_of_both_chapters(world):
    await sunken_road(world)
    form = await section(world, "Split the party")
    await world.dave.submit_modal(form, {"title": "The Well", "who": ["2"], "thread": True})
    (well,) = world.channel.threads
    assert (await cast_in(world, world.channel), await cast_in(world, well)) == (["Kai"], ["Mira"])
    await world.do(world.dave, "scene set", character="Mira", hp=4, channel=well)
    await world.do(world.dave, "scene set", character="Kai", hp=6)
    await world.do(world.dave, "scene close", channel=well)
    await chapter(world, "Together")
    assert await hp(world) == {"Kai": "HP 6/15", "Mira": "HP 4/10"}
    await world.do(world.dave, "scene reopen", channel=well)
    assert await cast_in(world, well) == []


async def test_joining_one_chapter_leaves_the_other_unless_it_is_fighting(world):
    await sunken_road(world)
    ford = await world.thread()
    await chapter(world, "The Ford", channel=ford)
    assert await cast_in(world, ford) == ["Kai", "Mira"]
    await world.do(world.alice, "scene join")
    assert (await cast_in(world, world.channel), await cast_in(world, ford)) == (["Kai"], ["Mira"])
    await fight(world)
    assert "in a fight" in private(await world.do(world.alice, "scene join", channel=ford))
    assert "fight is under way" in private(await chapter(world, "Too soon"))


async def test_two_open_forms_make_one_chapter(world):
    await sunken_road(world)
    first, second = [await section(world, "Next chapter") for _ in range(2)]
    await world.dave.submit_modal(first, {"title": "The Ford"})
    refused = await world.dave.submit_modal(second, {"title": "The Ford"})
    assert "Another chapter has been opened" in private(refused)
    assert await world.sql("SELECT count(*) FROM scenes") == [(2,)]


async def test_a_character_with_no_numbers_joins_by_the_card_before_any_chapter(world):
    await world.do(world.dave, "campaign open", name=NAME)
    await world.do(world.carol, "sheet create story", name="Wren")
    await world.press(world.carol, "Join", card(world))
    assert "Wren" in text(card(world))
    await chapter(world, "The Crypt")
    await world.do(world.dave, "say", post="A door creaks.")
    assert up_next(world) is world.carol


async def test_a_closed_campaign_opens_no_chapter_until_it_is_reopened(world):
    await sunken_road(world)
    await world.do(world.dave, "scene set", character="Kai", hp=6)
    manage = await section(world, "Manage")
    closed = await world.dave.click(manage.response, label="Close the campaign")
    assert "Join" not in labels(card(world))
    assert "campaign is closed" in private(await chapter(world, "The Ford"))
    assert "campaign is closed" in private(await world.do(world.dave, "scene reopen"))
    await world.dave.click(closed.response, label="Reopen")
    assert "HP 6/15" in text(await panel(world, world.alice))
    await chapter(world, "The Ford")
    assert (await hp(world))["Kai"] == "HP 6/15"
