"""Conditions with a name of the game master's own, between fights and in them."""

from tests.support.adventures import crypt, end, enlist, fight, lobby, party, start
from tests.support.game_master import choose
from tests.support.world import private, text


async def give(world, name, condition, **options):
    return await world.do(world.dave, "scene set", character=name, condition=condition, **options)


async def status(world):
    return private(await world.do(world.alice, "scene status"))


async def values_form(world, name):
    panel = (await world.do(world.dave, "scene status")).response
    asked = await world.press(world.dave, "Set values", panel)
    return await choose(world.dave, asked.response, "Choose a character", name)


async def test_anyone_can_be_given_a_condition_and_keeps_it_when_they_get_a_sheet(world):
    await crypt(world)
    await enlist(world, world.carol, "Ash", "tgt")
    await enlist(world, world.carol, "Pip", "story")
    await give(world, "Ash", "blind")
    await give(world, "Pip", "Wanted in *Valkaria*")
    assert text(world.last()) == r"⚖️ Pip now has the condition “Wanted in \*Valkaria\*”."
    assert (await party(world))["Ash"].endswith(" · blind")
    assert r"Pip · Wanted in \*Valkaria\*" in await status(world)
    await world.do(world.dave, "scene rest", kind="shelter")
    await world.do(world.carol, "sheet create 3dt", name="Pip", constitution=1)
    assert (await party(world))["Pip"] == r"HP 5/5 · MP 5/5 · Wanted in \*Valkaria\*"
    await give(world, "Pip", "wanted in *valkaria*", lift=True)
    assert "Valkaria" not in await status(world)


async def test_a_condition_stands_on_the_board_and_outlasts_the_fight_unless_it_is_ended(world):
    await crypt(world)
    await give(world, "Kai", "Poisoned")
    await give(world, "Mira", "Cursed")
    await world.do(world.dave, "scene fight")
    assert "HP 15 · Poisoned" in text(lobby(world))
    await start(world, 6, 3, 1)
    assert "-# Poisoned\n" in text(world.last())
    await world.do(world.dave, "mod effect", fighter="Mira", name="Cursed", lift=True)
    await end(world)
    await world.restart()
    assert await party(world) == {
        "Kai": "HP 15/15 · MP 15/15 · Poisoned",
        "Mira": "HP 10/10 · MP 10/10",
    }
    await world.overrule(world.dave, outcome="void", match="1")
    assert (await party(world))["Mira"] == "HP 10/10 · MP 10/10 · Cursed"


async def test_a_condition_stands_on_a_tgt_board(world):
    await world.do(world.dave, "scene open", title="The Pit")
    await enlist(world, world.alice, "Ash", "tgt")
    await give(world, "Ash", "Poisoned")
    await fight(world, 20, 1, foe="Speedy McGee")
    assert "-# Poisoned\n" in text(world.last())


async def test_the_form_gives_and_lifts_and_leaves_alone_what_was_given_meanwhile(world):
    await crypt(world)
    await enlist(world, world.carol, "Pip", "story")
    await world.dave.submit_modal(await values_form(world, "Pip"), {"give": "Lost"})
    form = await values_form(world, "Pip")
    await give(world, "Pip", "Hungry")
    await world.dave.submit_modal(form, {"conditions": ["lift:Lost"], "give": "Found"})
    assert "Pip · Hungry · Found" in await status(world)
    form = await values_form(world, "Kai")
    await world.dave.submit_modal(form, {"hp": "15", "mp": "15", "give": "Cego"})
    assert (await party(world))["Kai"] == "HP 15/15 · MP 15/15 · blind"


async def test_suggestions_follow_the_character_and_bad_conditions_are_refused(world):
    await crypt(world)
    for number in range(8):
        await give(world, "Kai", f"Curse {number}")
    assert "at most 8" in private(await give(world, "Kai", "One more"))
    assert "already stand" in private(await give(world, "Kai", "CURSE 1"))
    assert "Shorten it to 32" in private(await give(world, "Mira", "x" * 33))
    assert "no condition called" in private(await give(world, "Mira", "Curse 1", lift=True))
    refused = await world.do(
        world.bob, "scene set", character="Kai", condition="Curse 1", lift=True
    )
    assert "game master" in private(refused)

    async def suggested(typed="", **others):
        found = await world.dave.autocomplete(
            world.channel, "scene set", "condition", typed, **others
        )
        return [each["value"] for each in found]

    assert await suggested(character="Mira", lift=True) == []
    assert {"Curse 0", "blind"} <= set(await suggested(character="Mira"))
    assert (await suggested("Curse", character="Mira"))[0] == "Curse"
