"""Spells between fights, and what rests and fights do to them."""

import pytest

from rules.defenders.catalogue import BUILT_IN
from rules.dice import CheckableDice
from rules.records.verify import verify
from tests.support.adventures import crypt, end, enlist, fight, lobby, party, start
from tests.support.campaigns import chapter, sunken_road
from tests.support.game_master import choose
from tests.support.world import attached, controls, private, text

SPELLS = "Arcano, Luz, Sono, Surdez, Destrancar, Bola de Fogo"


async def with_mage(world, opening=crypt, traits=SPELLS):
    """Adds Carol's Zed, who has 20 HP and MP."""
    await opening(world)
    await enlist(world, world.carol, "Zed", skill=1, constitution=4, traits=traits)


async def cast(world, spell, **options):
    return await world.do(world.carol, "use", ability=spell, **options)


async def spell_menu(world):
    panel = (await world.do(world.carol, "scene status")).response
    return (await world.press(world.carol, "Cast a spell", panel)).response


async def test_a_ward_is_paid_once_then_each_turn_of_the_next_fight_and_ends_with_it(world):
    await with_mage(world, sunken_road)
    await cast(world, "Proteção Mágica", target="Kai", spend=4)
    assert "game master" not in text(world.last())
    await world.do(world.dave, "scene close")
    await chapter(world, "The Marsh")
    await world.restart()
    now = await party(world)
    assert now["Kai"] == "HP 15/15 · MP 15/15 · Proteção Mágica (sustained)"
    assert now["Zed"] == "HP 20/20 · MP 16/20"
    await fight(world, 1, 1, 6, 2)
    assert "Zed keeps up Proteção Mágica." in text(world.last())
    assert "Proteção Mágica (Armor +2, 4 MP a turn)" in text(world.last())
    await end(world)
    now = await party(world)
    assert (now["Kai"], now["Zed"]) == ("HP 15/15 · MP 15/15", "HP 20/20 · MP 12/20")


async def test_a_latecomer_brings_a_spell_that_is_kept_up_and_the_record_verifies(world):
    await with_mage(world)
    await cast(world, "Proteção Mágica", target="Kai")
    await world.do(world.dave, "scene fight")
    await world.press(world.alice, "Leave", lobby(world))
    world.bot.engine.dice = CheckableDice
    await start(world)
    await world.do(world.dave, "mod npc", character="Kai")
    assert any("Proteção Mágica (Armor +1, 2 MP a turn)" in text(each) for each in world.posts())
    await end(world)
    record = await attached((await world.do(world.alice, "duel log")).response, ".json")
    assert verify(record.decode())


async def test_without_its_caster_in_the_fight_a_sustained_spell_is_only_a_name(world):
    await with_mage(world)
    await cast(world, "Proteção Mágica", target="Kai")
    await world.do(world.carol, "scene leave")
    await fight(world, 6, 3, 1)
    assert "-# Proteção Mágica\n" in text(world.last())


async def test_a_harmful_spell_is_only_a_name_and_rest_ends_all_but_the_lasting(world):
    await with_mage(world)
    await enlist(world, world.alice, "Pip", "story")
    await cast(world, "Sono", target="Kai, Pip")
    assert "Pip is under Sono.\n⚖️ The game master says what comes of it." in text(world.last())
    await cast(world, "Surdez", target="Kai")
    await cast(world, "Bola de Fogo", target="Mira", spend=2)
    await cast(world, "Destrancar")
    await cast(world, "Luz", target="-")
    assert await party(world) == {
        "Kai": "HP 15/15 · MP 15/15 · Sono · Surdez",
        "Mira": "HP 10/10 · MP 10/10 · Bola de Fogo",
        "Zed": "HP 20/20 · MP 7/20 · keeping up Luz",
    }
    await world.do(world.dave, "scene rest", kind="short")
    assert text(world.last()).count("Sono ends for Pip.") == 1
    now = await party(world)
    assert (now["Kai"], now["Zed"]) == ("HP 15/15 · MP 15/15 · Surdez", "HP 20/20 · MP 11/20")
    await cast(world, "Cancelamento de Magia")
    assert (await party(world))["Kai"] == "HP 15/15 · MP 15/15"


async def test_a_sustained_spell_ends_when_its_caster_lets_go_rests_or_falls(world):
    await with_mage(world)
    await enlist(world, world.alice, "Ash", "tgt")

    async def light():
        form = await choose(world.carol, await spell_menu(world), "Use an ability", "Luz · Zed")
        await world.carol.submit_modal(form, {"targets": ["4"], "post": "Let it shine."})
        assert (await party(world))["Ash"].endswith("Luz (sustained)")

    await light()
    await choose(
        world.carol, await spell_menu(world), "Use an ability", "Stop keeping up Luz · Zed"
    )
    assert "Zed stops keeping up Luz." in text(world.last())
    assert "Luz" not in (await party(world))["Ash"]
    await light()
    await world.do(world.dave, "scene rest", kind="short", character="Zed")
    assert "Luz" not in (await party(world))["Ash"]
    await light()
    await world.do(world.dave, "scene set", character="Zed", hp=0)
    assert "Luz" not in (await party(world))["Ash"]


async def test_a_spell_does_not_wipe_out_a_condition_of_the_same_name(world):
    await with_mage(world)
    await world.do(world.dave, "scene set", character="Kai", condition="Sono")
    await cast(world, "Sono", target="Kai")
    await world.do(world.dave, "scene rest", kind="short")
    assert (await party(world))["Kai"].endswith(" · Sono")


async def test_what_is_spent_chooses_among_a_spells_ways(world):
    await with_mage(world, traits="Arcano, Armadura Extra (magia)")
    await cast(world, "Armadura Extra", target="Kai", spend=2)
    await fight(world, 1, 1, 6, 2)
    assert "Armor (fire) ×2, 2 MP a turn" in text(world.last())


async def test_a_lasting_spell_outlasts_the_fight_in_which_it_is_cast_unless_it_is_undone(world):
    await with_mage(world, sunken_road)
    await fight(world, 1, 1, 6, 2)
    await cast(world, "Surdez", target="Mira")
    await world.do(world.dave, "mod undo")
    await cast(world, "Surdez", target="Kai")
    assert "for the fight" not in text(world.last())
    await end(world)
    await world.do(world.dave, "scene rest", kind="shelter")
    await world.do(world.dave, "scene close")
    await chapter(world, "The Marsh")
    await world.restart()
    await fight(world, 1, 1, 6, 2)
    await end(world)
    now = await party(world)
    assert (now["Kai"], now["Mira"]) == ("HP 15/15 · MP 15/15 · Surdez", "HP 10/10 · MP 10/10")
    await cast(world, "Cancelamento de Magia")
    now = await party(world)
    assert (now["Kai"], now["Zed"]) == ("HP 15/15 · MP 15/15", "HP 20/20 · MP 14/20")


async def test_free_healing_between_fights_only_raises_the_fallen(world):
    await with_mage(world, traits="Magia Branca, Cura Mágica Mínima")
    await world.do(world.dave, "scene set", character="Kai", hp=0)
    await cast(world, "Cura Mágica Mínima")
    assert "only those at 0 HP" in private(await cast(world, "Cura Mágica Mínima", target="Kai"))
    assert (await party(world))["Kai"].startswith("HP 1/15")


@pytest.mark.parametrize(
    ("healing", "mp"), [("Energia Extra", 2), ("Cura Mágica", 2), ("Cura Total", 10)]
)
async def test_between_fights_hp_pay_for_other_spells_but_never_for_healing(world, healing, mp):
    traits = "Arcano, Energia Vital, Poder Vingativo, Energia Extra 2, Cura Mágica, Cura Total"
    await with_mage(world, traits=traits)
    await world.do(world.dave, "scene set", character="Zed", hp=15, pm=mp - 1)
    assert "cannot pay for healing" in private(await cast(world, healing))
    assert (await party(world))["Zed"] == f"HP 15/20 · MP {mp - 1}/20"
    await world.do(world.dave, "scene set", character="Zed", pm=mp)
    await cast(world, healing)
    assert (await party(world))["Zed"].endswith("MP 0/20")
    await world.do(world.dave, "scene set", character="Zed", hp=15)
    await cast(world, "Proteção Mágica", spend=2)
    assert (await party(world))["Zed"].startswith("HP 10/20 · MP 0/20 · Proteção Mágica")


async def test_under_a_point_limit_only_a_monster_casts_without_a_school(world):
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="12")
    await with_mage(world, traits="Luz")
    card = text((await world.do(world.carol, "sheet show")).response)
    assert "Not cast without a school of magic" in card
    assert "You know no spell" in private(await cast(world, "Luz"))
    await fight(world, 1, 1, 2, 6, foe="Wisp: F0 H1 R1 A0 PdF0; Magias: Luz")
    await world.do(world.dave, "use", ability="Luz", target="Zed")
    assert "Zed is under Luz." in text(world.last())


async def test_a_servers_point_limit_bars_no_spell_in_a_campaign(world):
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="12")
    await with_mage(world, sunken_road, traits="Luz")
    await cast(world, "Luz")
    await fight(world, 1, 1, 6, 2)
    await cast(world, "Luz", target="Kai")
    assert "Kai is under Luz." in text(world.last())


async def test_a_spell_that_is_refused_costs_nothing(world):
    await with_mage(world)
    assert "Outside the party" in private(await cast(world, "Sono", target="the guard"))
    for number in range(8):
        await world.do(world.dave, "scene set", character="Kai", condition=f"Curse {number}")
    refused = private(await cast(world, "Sono", target="Kai", post="Hush now."))
    assert "at most 8" in refused
    assert "Hush now." in refused
    assert (await party(world))["Zed"] == "HP 20/20 · MP 20/20"


async def test_a_mage_with_sixty_spells_reaches_them_all_by_menu_and_by_typing(world):
    every = BUILT_IN.abilities.values()
    spells = [each.name for each in every if each.is_cast_by_name and each.cost.mp <= 5][-60:]
    await with_mage(world, traits=", ".join(["Arcano", *spells]))

    async def offered(message, placeholder="Use an ability"):
        found, pages = set(), set()
        while True:
            (menu,) = [e for e in controls(message) if e.get("placeholder") == placeholder]
            *options, more = (each["label"] for each in menu["options"])
            if more in pages:
                return {each.partition(" · ")[0] for each in found}
            found, pages = found | set(options), pages | {more}
            message = (await choose(world.carol, message, placeholder, more)).response

    assert set(spells) - await offered(await spell_menu(world)) == set()
    await fight(world, 1, 1, 6, 2)
    assert set(spells) - await offered(world.last()) == set()
    found = await world.carol.autocomplete(world.channel, "use", "ability", "zona")
    assert [each["value"] for each in found] == ["zona-da-verdade"]
