"""A game master's rulings on MP, effects and traits, by command and on the panel."""

import pytest

from rules.sheet import Trait
from tests.support.game_master import choose, fight, panel_for
from tests.support.world import labels, private, text

ARENA = Trait("Arena", "arena", details="caves")
BLESSING = {"fighter": "Ana", "name": "Blessing", "stat": "attack", "amount": 2}


async def ana(world):
    return (await world.stored()).game.fighters[0]


async def test_mp_are_set_within_their_range_and_undone(world):
    await fight(world)
    await world.do(world.dave, "mod pm", fighter="Ana", value=3, reason="Drained")
    assert "Dave sets Ana's MP to 3. Reason: Drained" in world.last().content
    assert "from 0 to 10" in private(await world.do(world.dave, "mod pm", fighter="Ana", value=11))
    assert (await ana(world)).pools["mp"] == 3
    await world.do(world.dave, "mod undo")
    assert (await ana(world)).pools["mp"] == 10


async def test_an_effect_stands_in_the_roll_and_ends_on_time(world):
    await fight(world)
    await world.do(world.dave, "mod effect", **BLESSING, turns=1)
    deed = "Dave puts Ana under Blessing (Attack Force +2, 1 turn)."
    assert deed in world.last().content
    assert deed in private(await world.do(world.admin, "mod audit"))
    world.dice.load(1, 5)
    await world.do(world.alice, "attack", style="melee")
    assert "+2 Blessing = AF 9" in text(world.last())
    await world.do(world.dave, "duel pass")
    assert (await ana(world)).effects == ()


async def test_a_name_alone_lasts_until_it_is_lifted(world):
    await fight(world)
    for name in ("**Cursed**", "**CURSED**"):
        await world.do(world.dave, "mod effect", fighter="Ana", name=name)
    assert r"under \*\*Cursed\*\* (for the fight)" in world.last().content
    offered = await world.dave.autocomplete(world.channel, "mod effect", "name", "", fighter="Ana")
    assert [each["value"] for each in offered] == ["**Cursed**"]
    await world.do(world.dave, "mod effect", fighter="Ana", name="cursed", lift=True)
    assert (await ana(world)).effects == ()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"amount": 2}, "needs both"),
        ({"stat": "armor"}, "needs both"),
        ({"stat": "armor", "amount": 2**52}, "up to 100"),
        ({"turns": 0}, "1 to 100 turns"),
        ({"name": "x" * 90}, "Shorten it to 32"),
        ({"name": "\u200b"}, "name"),
        ({"lift": True}, "not under"),
    ],
)
async def test_a_bad_effect_is_refused(world, options, cause):
    await fight(world)
    before = await world.stored()
    options = {"fighter": "Ana", "name": "Hex", **options}
    assert cause in private(await world.do(world.dave, "mod effect", **options))
    assert await world.stored() == before


async def test_tgt_has_no_mp_or_effects_and_its_panel_offers_none(world):
    await world.tgt_duel()
    speedy = {"fighter": "Speedy"}
    assert "no MP" in private(await world.do(world.admin, "mod pm", **speedy, value=1))
    assert "no effects" in private(await world.do(world.admin, "mod effect", **speedy, name="Hex"))
    panel = (await world.do(world.admin, "mod panel")).response
    chosen = await choose(world.admin, panel, "Choose a fighter", "Speedy McGee")
    assert labels(chosen.response)[:4] == ["Choose a fighter", "Set HP", "Gear", "Add fighter"]
    assert "Game master" not in labels(world.prompt())


async def test_a_trait_is_switched_in_mid_fight(world):
    await fight(world, ARENA)
    offered = await world.dave.autocomplete(world.channel, "mod switch", "trait", "")
    assert [each["value"] for each in offered] == ["Arena"]
    refused = await world.do(world.dave, "mod switch", fighter="Goblin", trait="Arena")
    assert "depends on the story" in private(refused)
    await world.do(world.dave, "mod switch", fighter="Ana", trait="aren")
    assert "Dave rules that Arena applies to Ana." in world.last().content
    await world.do(world.alice, "attack", style="melee")
    assert "+2 Arena" in text(world.last())


@pytest.mark.parametrize(
    ("command", "options", "reversal"),
    [
        ("mod effect", BLESSING, {"lift": True}),
        ("mod effect", BLESSING, {"amount": -2}),
        ("mod switch", {"fighter": "Ana", "trait": "Arena"}, {"lift": True}),
    ],
)
async def test_a_moderators_effect_or_switch_stands(world, command, options, reversal):
    await fight(world, ARENA)
    await world.do(world.admin, command, **options)
    await world.do(world.alice, "duel pass")
    assert "overturn" in private(await world.do(world.dave, command, **options | reversal))


async def test_the_button_opens_the_panel_for_the_game_master_only(world):
    await fight(world)

    assert "Only the game master" in private(await world.press(world.alice, "Game master"))
    assert "Ana vs Goblin" in private(await world.press(world.dave, "Game master"))


async def test_the_panel_does_what_the_commands_do_and_outlives_a_restart(world):
    await fight(world, ARENA)
    dave, panel = world.dave, await panel_for(world, "Ana")
    await world.restart()
    for label, value in (("Set HP", "7"), ("Set MP", "4")):
        form = await world.press(dave, label, panel)
        panel = (await dave.submit_modal(form, {"value": value})).response
    form = await world.press(dave, "Add an effect", panel)
    hex_ = {"name": "Hex", "stat": ["every"], "amount": "-1", "turns": "3", "reason": "A witch"}
    panel = (await dave.submit_modal(form, hex_)).response
    assert "**Ana** · HP 7/10 · MP 4/10\nHex (" in panel.content
    for label in ("Now blind", "Switch on Arena"):
        panel = (await choose(dave, panel, "Conditions and traits", label)).response
    panel = (await choose(dave, panel, "End an effect", "Hex")).response
    fighter = await ana(world)
    assert (fighter.has("blind"), fighter.traits[0].on, fighter.effects) == (True, True, ())

    for label in ("Pause", "Resume", "Skip Ana", "Undo the last move"):
        panel = (await world.press(dave, label, panel)).response
    assert world.awaited() is world.alice
    assert len(await world.sql("SELECT * FROM rulings WHERE step > 0")) == 10


async def test_an_old_panel_skips_and_undoes_nothing(world):
    await fight(world)
    panel = await panel_for(world, "Ana")
    await world.do(world.alice, "duel pass")
    for label in ("Skip Ana", "Undo the last move"):
        assert "changed in the meantime" in private(await world.press(world.dave, label, panel))


async def test_the_panel_takes_back_a_ruling_that_ended_the_fight(world):
    await fight(world)
    form = await world.press(world.dave, "Set HP", await panel_for(world, "Goblin"))
    panel = (await world.dave.submit_modal(form, {"value": "0"})).response
    assert labels(panel) == ["Undo the last move", "Undo several", "Overrule the result"]
    await world.press(world.dave, "Undo the last move", panel)
    assert (await world.stored()).game.standing == [0, 1]


async def test_in_portuguese(world):
    world.locales[world.dave.id] = "pt-BR"
    await world.do(world.dave, "duel open", teams=True, death_test=True)
    await world.do(world.dave, "mod npc", character="Orc: F2 H1 R2", side="equipe 1", auto=False)
    await world.do(world.dave, "mod npc", character="Kaede", side="sozinha", auto=False)
    assert "Teste de morte com 0 PV: **valendo**" in text(world.prompt())
    await world.press(world.dave, "Iniciar")
    await world.do(world.dave, "mod effect", **BLESSING | {"fighter": "Orc"}, turns=2)
    assert "Orc sob efeito de Blessing (Força de Ataque +2, 2 turnos)" in world.last().content
    panel = (await world.do(world.dave, "mod panel")).response
    chosen = await choose(world.dave, panel, "Escolha um lutador", "Orc")
    assert "Definir PM" in labels(chosen.response)
    form = await world.press(world.dave, "Aplicar um efeito", chosen.response)
    await world.dave.submit_modal(form, {"name": "Maldição"})
    assert "Maldição (até o fim da luta)" in world.last().content
