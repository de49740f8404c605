"""One table plays three chapters, and its people then ask for their data and erase it."""

import json

from bot.storage.schema import METADATA
from tests.support import bestiary
from tests.support.adventures import end, lobby, party
from tests.support.campaign_sheets import spend
from tests.support.campaigns import chapter, section, sunken_road
from tests.support.items import KAI, MIRA, PARTY, give, holdings, set_loot, tie
from tests.support.screen import add_game_master, add_note, whisper
from tests.support.world import answers, attached, text

MONSTERS = "Goblin: F1 H0 R1 A0 PdF0\n\nLich: F2 H0 R37 A0 PdF0"
LICH_HP = "185"


async def meet(world, monster, *initiative):
    await bestiary.send(world, monster, kind="monster")
    world.dice.load(*initiative)
    await world.press(world.dave, "Start", lobby(world))


async def book(world, member):
    return (await attached(answers(await section(world, "Book", member))[-1], ".md")).decode()


async def test_three_chapters(world):
    await sunken_road(world)
    await bestiary.paste(world, text=MONSTERS)
    await add_note(world, "The truth", "The ferryman is the lich.")

    # In the first chapter, Kai is hurt and the party wins a potion and some coins.
    await world.do(world.dave, "say", post="The crypt door gives way.")
    await meet(world, "Goblin", 6, 1, 1)
    await set_loot(world, items="Potion", money="40")
    await world.do(world.dave, "mod hp", fighter="Kai", value=3)
    world.dice.load(5, 1)
    await world.do(world.alice, "attack", style="melee")
    assert await holdings(world) == {(PARTY, "Potion"): 1, (PARTY, ""): 40}
    await tie(world, "party", "Potion", example=["healing"])
    await give(world, "Kai", "Potion", member=world.alice)
    await world.restart()

    # In the second, Mira goes off alone and finds more coins, while Kai advances.
    form = await section(world, "Split the party")
    await world.dave.submit_modal(form, {"title": "The Well", "who": [str(MIRA)], "thread": True})
    (well,) = world.channel.threads
    await world.do(world.bob, "say", post="Something glints below.", channel=well)
    await give(world, "Mira", "Money", 7, channel=well)
    await world.do(world.dave, "scene set", character="Mira", condition="Cursed", channel=well)
    await world.do(world.dave, "scene xp", amount=10)
    await spend(world, "Constitution")
    await world.do(world.dave, "scene close", channel=well)
    await world.restart()

    # In the third, they meet the lich together. Kai's potion is undone, and drunk again.
    await chapter(world, "The Throne")
    standing = await party(world)
    assert standing["Kai"].startswith("HP 8/20")
    assert "Cursed" in standing["Mira"]
    await meet(world, "Lich", 6, 1, 1)
    for face, hp in ((1, 9), (6, 14)):
        if face == 6:
            await world.do(world.dave, "mod undo")
            assert (await holdings(world))[KAI, "Potion"] == 1
            await world.restart()
        world.dice.load(face)
        await world.do(world.alice, "use", ability="Potion")
        assert (await world.stored(2)).game.fighters[0].hp == hp
    assert str((await world.stored(2)).game.fighters[2].hp) == LICH_HP
    await end(world)
    assert await holdings(world) == {(PARTY, ""): 40, (MIRA, ""): 7}

    story = await book(world, world.alice)
    told = ["The crypt door gives way", "Constitution 3 → 4", "Something glints", "Lich"]
    assert sorted(told, key=story.rindex) == told
    assert "ferryman" not in story
    assert f"/{LICH_HP}" not in story + "".join(map(text, world.posts()))
    own_card = await world.do(world.alice, "sheet show", private=True)
    assert "HP 15" in text(own_card.response).replace("**", "")


async def exported(world, member):
    return await attached((await world.do(member, "privacy export")).response, ".json")


async def erase(world, member):
    asked = await world.do(member, "privacy delete")
    await member.click(asked.response, label="Delete everything")
    return str([await world.sql(f"SELECT * FROM {name}") for name in METADATA.tables])


async def with_secrets(world):
    await sunken_road(world)
    await bestiary.paste(world, text=MONSTERS)
    await add_note(world, "The truth", "The ferryman is undead.")
    await whisper(world, "Kai", "You are being followed.")
    await give(world, "Kai", "Moonblade")
    await world.do(world.dave, "scene xp", amount=7)
    await world.do(world.alice, "roll", dice="1d6 pickpocket", secret=True)


async def test_an_export_has_what_its_reader_may_see_of_a_campaign(world):
    await with_secrets(world)
    marks = ["Sunken Road", "Moonblade", "followed", "pickpocket", "ferryman", "Lich"]

    async def found(member):
        raw = (await exported(world, member)).decode()
        return [each for each in marks if each in raw]

    assert await found(world.alice) == marks[:4]
    assert await found(world.bob) == marks[:1]
    assert await found(world.carol) == []
    assert set(await found(world.dave)) >= set(marks) - {"pickpocket"}
    own = json.loads(await exported(world, world.alice))
    assert own["campaign_sheets"][0]["stats"]["strength"] == 3
    assert [each["xp"] for each in own["campaign_xp"]] == [7]


async def test_erasing_a_player_leaves_the_rest_of_the_campaign_playable(world):
    await with_secrets(world)
    held = await holdings(world)
    left = await erase(world, world.alice)
    assert [e for e in (str(world.alice.id), "Kai", "followed", "pickpocket") if e in left] == []
    assert await holdings(world) == held != {}
    await chapter(world, "The Ford")
    assert list(await party(world)) == ["Mira"]
    assert "Kai" not in await book(world, world.bob)


async def test_notes_and_the_bestiary_are_erased_with_the_last_game_master(world):
    await with_secrets(world)
    await add_game_master(world, world.carol)
    marks = (str(world.dave.id), "followed", "ferryman", "Lich")
    left = await erase(world, world.dave)
    assert [each for each in marks if each in left] == ["ferryman", "Lich"]
    left = await erase(world, world.carol)
    assert [each for each in marks if each in left] == []


async def test_a_game_master_of_many_chapters_is_erased_and_another_reopens_the_last(world):
    await sunken_road(world)
    for number in range(6):
        await chapter(world, f"Chapter {number}")
    await world.do(world.dave, "scene close")
    await add_game_master(world, world.carol)
    assert str(world.dave.id) not in await erase(world, world.dave)
    await world.do(world.carol, "scene reopen")
    await world.do(world.carol, "say", character="Narrator", post="The road goes on.")
    assert world.in_character()[-1].content == "The road goes on."
