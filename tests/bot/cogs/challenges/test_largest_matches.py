"""Sixteen fighters. The `world` holds every request to Discord's limits."""

import pytest

from bot.ui.challenges import cards
from rules.dice import CheckableDice
from rules.records.verify import verify
from rules.sheet import Trait
from tests.support.game_master import choose, give_traits, log
from tests.support.world import controls, text

NAME = "*" * 100
TRAITS = [Trait("Arena", "arena"), *(Trait(f"{'_' * 40}{n}") for n in range(30))]


async def crowd(world, locale):
    """Fifteen against one, and each is as long as can be."""
    master = world.join("_" * 32)
    world.locales[master.id] = locale
    stats = dict.fromkeys(("strength", "skill", "constitution", "armor", "firepower"), 1_000)
    await world.do(master, "sheet create 3dt", name=NAME, **stats)
    await give_traits(world, master, *TRAITS)
    await world.do(master, "duel open", teams=True, death_test=True, improvise=True)
    await world.do(master, "mod npc", character=NAME, side="1")
    await world.do(master, "mod npc", character=NAME, side="2", copies=15)
    return master


async def press(world, member, name):
    (button,) = [c for c in controls(world.prompt()) if c["custom_id"].split(":")[1] == name]
    return await world.press(member, button["label"])


@pytest.mark.parametrize("locale", ["en-US", "pt-BR"])
async def test_the_card_and_its_menus_show_all_sixteen(world, locale):
    master = await crowd(world, locale)
    *fighters, _terms = world.prompt().embeds[0].fields
    assert [each.name.split()[-1] for each in fighters] == [str(n) for n in range(1, 17)]
    assert all("5000" in each.value and "Arena" in each.value for each in fighters)
    for name in ("set-up", "story"):
        menu = controls((await press(world, master, name)).response)[0]
        assert len({each["label"] for each in menu["options"]}) == 16


@pytest.mark.parametrize("long", [1, 15])
async def test_the_longest_entries_give_way_on_a_card(world, long):
    await world.do(world.dave, "duel open")
    entries = [("Short", "s" * 200), *[("Long", "l" * 3_000)] * long]
    embed = cards.frame(await world.stored(), "Lobby", entries)
    assert embed.fields[0].value == "s" * 200
    assert 300 < len(embed.fields[1].value) <= 1_024
    assert len(embed) <= 6_000


async def test_a_crowded_fight_is_ruled_on_ended_and_told(world):
    world.bot.engine.dice = CheckableDice
    master = await crowd(world, "en-US")
    await world.press(master, "Start")
    for number in range(8):
        effect = {"name": f"{'_' * 31}{number}", "stat": "every", "amount": -100, "turns": 100}
        await world.do(master, "mod effect", fighter=f"{NAME[:97]} 16", **effect)
    panel = (await world.do(master, "mod panel")).response
    assert "_7" in text(await choose(master, panel, "Choose a fighter", f"{NAME[:97]} 16"))
    await world.do(master, "duel pass")
    await world.do(master, "mod end", outcome=f"{NAME[:97]} 16", reason="_" * 400)
    assert world.last().attachments[0].description.count("started on 5000 HP") == 16
    assert len(verify(await log(world, ".json"))[0].fighters) == 16
