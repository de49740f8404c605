"""Healing, rest and values set by hand, between fights."""

import pytest

from tests.support.adventures import crypt, enlist, lobby, party
from tests.support.game_master import choose
from tests.support.world import labels, private, text


async def hurt(world, name, **values):
    return await world.do(world.dave, "scene set", character=name, **values)


async def press(world, member, label):
    return await world.press(member, label, (await world.do(member, "scene status")).response)


async def test_healing_costs_and_rolls_as_in_a_fight_and_raises_the_fallen(world):
    await crypt(world)
    await hurt(world, "Kai", hp=0, condition="nearly-dead")
    assert "Kai is at 0 HP" in private(await world.do(world.alice, "use", ability="Cura"))
    assert "costs 12 MP" in private(await world.do(world.bob, "use", ability="Cura", spend=12))
    world.dice.load(3, 4)
    await world.do(world.bob, "use", ability="Cura", spend=4)
    assert "Mira rolls 1d6 healing & gets 4." in text(world.last())
    assert await party(world) == {"Kai": "HP 7/15 · MP 15/15", "Mira": "HP 10/10 · MP 6/10"}
    await hurt(world, "Mira", pm=1)
    assert "costs 2 MP, and you have 1" in private(await world.do(world.bob, "use", ability="Cura"))


async def test_the_dead_are_past_healing_and_other_abilities_are_refused(world):
    await crypt(world)
    await hurt(world, "Kai", hp=0, condition="dead")
    assert "those who need it" in private(await world.do(world.bob, "use", ability="Cura"))
    await hurt(world, "Mira", hp=9)
    refused = await world.do(world.bob, "use", ability="Ataque Concentrado", post="My words.")
    assert "such as: Cura Mágica" in private(refused)
    assert "My words." in private(refused)
    assert "No match is running" in private(await world.do(world.carol, "use", ability="Cura"))


async def test_suggestions_offer_what_is_needed_and_a_cure_lifts_blindness(world):
    await crypt(world)
    await hurt(world, "Mira", hp=9)
    await hurt(world, "Kai", condition="blind")

    async def suggested(option, **others):
        found = await world.bob.autocomplete(world.channel, "use", option, "", **others)
        return [each["value"] for each in found]

    heal, cure, *_spells = await suggested("ability")
    assert await suggested("target", ability=heal) == ["Mira"]
    assert await suggested("target", ability=cure) == ["Kai"]
    await world.do(world.bob, "use", ability=cure)
    assert await party(world) == {"Kai": "HP 15/15 · MP 15/15", "Mira": "HP 9/10 · MP 6/10"}


async def test_energia_extra_needs_no_turn_whichever_character_is_active(world):
    await crypt(world)
    await enlist(world, world.carol, "Rook", constitution=2, traits="Energia Extra 2")
    await enlist(world, world.carol, "Pip", "story")
    await hurt(world, "Rook", hp=5)
    await world.do(world.carol, "use", ability="Energia Extra")
    assert (await party(world))["Rook"] == "HP 10/10 · MP 8/10"


async def test_a_servers_own_healing_works(world):
    await crypt(world)
    action = '{ does = "heal", targets = "ally", dice = 2, mp = 1 }'
    toml = f'[elixir]\nname = "Elixir"\npoints = 1\nactions = [{action}]'
    await world.do(world.admin, "arena abilities", file=("own.toml", toml.encode()))
    await enlist(world, world.carol, "Rook", constitution=1, traits="Elixir")
    await hurt(world, "Kai", hp=1)
    world.dice.load(2, 3)
    await world.do(world.carol, "use", ability="Elixir")
    now = await party(world)
    assert (now["Kai"], now["Rook"]) == ("HP 6/15 · MP 15/15", "HP 5/5 · MP 4/5")


async def test_all_of_it_can_be_done_from_the_panel(world):
    await crypt(world)
    seen = labels((await world.do(world.bob, "scene status")).response)
    assert not {"Heal", "Start a fight", "Call a rest", "Set values"} & set(seen)
    await hurt(world, "Mira", hp=9)
    asked = await press(world, world.dave, "Set values")
    form = await choose(world.dave, asked.response, "Choose a character", "Kai")
    await world.dave.submit_modal(form, {"hp": "2", "mp": "15", "conditions": ["blind"]})
    assert "Kai is now at HP 2/15\n⚖️ Kai now has the condition “blind”." in text(world.last())

    asked = await press(world, world.bob, "Heal")
    form = await choose(world.bob, asked.response, "Use an ability", "Cura Mágica · Mira")
    await world.restart()
    world.dice.load(1, 2)
    await world.bob.submit_modal(form, {"targets": ["1"], "amount": ["2"]})
    asked = await press(world, world.dave, "Call a rest")
    await choose(world.dave, asked.response, "Choose a rest", "Two hours' rest")
    await press(world, world.dave, "Start a fight")
    assert "HP 8/15 · blind" in text(lobby(world))
    assert "MP 8/10" in text(lobby(world))


async def test_nobody_rests_at_0_hp_and_one_may_rest_alone(world):
    await crypt(world)
    await hurt(world, "Kai", hp=0, pm=0)
    await hurt(world, "Mira", hp=1, pm=0)
    refused = await world.do(world.dave, "scene rest", kind="shelter", character="Kai")
    assert "does not help" in private(refused)
    await world.do(world.dave, "scene rest", kind="shelter")
    assert "Kai is at 0 HP, and rest does not help." in text(world.last())
    assert await party(world) == {"Kai": "HP 0/15 · MP 0/15", "Mira": "HP 10/10 · MP 10/10"}
    await hurt(world, "Kai", hp=1)
    await hurt(world, "Mira", hp=1)
    await world.do(world.dave, "scene rest", kind="short", character="Kai")
    assert await party(world) == {"Kai": "HP 4/15 · MP 3/15", "Mira": "HP 1/10 · MP 10/10"}


async def test_one_fate_replaces_another_and_can_be_lifted(world):
    await crypt(world)
    await hurt(world, "Kai", hp=0, condition="dead")
    await hurt(world, "Kai", condition="unconscious")
    assert (await party(world))["Kai"] == "HP 0/15 · MP 15/15 · unconscious"
    await hurt(world, "Kai", condition="unconscious", lift=True)
    assert (await party(world))["Kai"] == "HP 0/15 · MP 15/15"


@pytest.mark.parametrize(
    ("name", "values", "said"),
    [
        ("Kai", {}, "Say what to change"),
        ("Kai", {"hp": 16}, "from 0 to 15"),
        ("Kai", {"pm": -1}, "MP must be from 0 to 15"),
        ("Kai", {"hp": 15}, "already stand"),
        ("Kai", {"condition": "dead"}, "only at 0 HP"),
        ("Kai", {"hp": 3, "condition": "weapon-lost"}, "no such condition"),
        ("Ash", {"pm": 1}, "Ash has no MP"),
        ("Pip", {"hp": 1}, "Pip has no sheet"),
        ("Nobody", {"hp": 1}, "Nobody in the party"),
    ],
)
async def test_bad_values_are_refused(world, name, values, said):
    await crypt(world)
    await enlist(world, world.carol, "Ash", "tgt")
    await enlist(world, world.carol, "Pip", "story")
    assert said in private(await hurt(world, name, **values))
    assert (await party(world))["Kai"] == "HP 15/15 · MP 15/15"


async def test_it_all_works_in_portuguese_in_a_thread(world):
    world.channel = await world.thread()
    world.locales.update({each.id: "pt-BR" for each in (world.alice, world.bob, world.dave)})
    await crypt(world)
    await hurt(world, "Kai", hp=1)
    world.dice.load(2)
    await world.do(world.bob, "use", ability="cura magica")
    await world.do(world.dave, "scene rest", kind="camp")
    assert "Kai agora está com PV 6/15 · PM 15/15" in text(world.last())


async def test_the_fallen_are_asked_for_a_check_only_by_name_or_when_all_have_fallen(world):
    async def asked(**options):
        await world.do(world.dave, "scene check", characteristic="constitution", **options)
        return [name for name in ("Kai", "Mira") if name in text(world.last())]

    await crypt(world)
    await hurt(world, "Kai", hp=0)
    assert await asked() == ["Mira"]
    assert await asked(who="Kai") == ["Kai"]
    await hurt(world, "Mira", hp=0)
    assert await asked() == ["Kai", "Mira"]
