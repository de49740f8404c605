"""3D&T's advantages and spells, by menu and by command."""

import pytest

from rules.dice import CheckableDice
from rules.records.verify import verify
from tests.support.discord_limits import walk
from tests.support.heroes import RULES
from tests.support.world import attached, controls, labels, private, text


async def make(world, member, name, numbers, traits=""):
    stats = {stat.key: int(digit) for stat, digit in zip(RULES.stats, numbers, strict=True)}
    await world.do(
        member, "sheet create 3dt", name=name, **stats, **({"traits": traits} if traits else {})
    )


async def kai_and_oni(world, kai="Ataque Especial (F)", oni="", **options):
    await make(world, world.alice, "Kai", "23210", kai)
    await make(world, world.bob, "Oni", "31420", oni)
    await world.duel(**options)


async def party(world, mage):
    """Kai and Bia against Oni and Duda."""
    await make(world, world.alice, "Kai", "03400", mage)
    await world.do(world.alice, "duel open", mode="3dt", teams=True)
    await world.press(world.alice, "Join")
    for member, name in ((world.bob, "Oni"), (world.carol, "Bia"), (world.dave, "Duda")):
        await make(world, member, name, "31420")
        await world.press(member, "Join")
    world.dice.load(6, 3, 2, 1)
    await world.press(world.alice, "Start")


def menu(message):
    found = next(each for each in controls(message) if ":use:" in each["custom_id"])
    return {each["label"]: each.get("description") for each in found["options"]}


async def pick(world, member, key):
    custom_id = next(e["custom_id"] for e in controls(world.prompt()) if ":use:" in e["custom_id"])
    return await member.select(world.prompt(), [key], custom_id=custom_id)


def fields(result):
    return {
        each["custom_id"]: each for each in walk(result.modal["components"]) if "custom_id" in each
    }


async def test_one_menu_offers_what_can_be_done_now_with_its_cost(world):
    await kai_and_oni(world, "Ataque Especial (F, poderoso); Energia Extra; Ataque Múltiplo")
    offered = menu(world.prompt())
    assert offered["Ataque Especial (F, Poderoso)"] == "2 MP · AF 8 to 21"
    assert offered["Ataque Múltiplo"] == "From 2 MP · 2 blows, AF 6 to 13"
    assert "Energia Extra" not in offered
    assert "Kai · HP 10/10 · MP 10/10" in text(world.prompt())


@pytest.mark.parametrize("way", ["menu", "attack", "use"])
async def test_a_special_attack_is_posted_in_character_and_paid_for(world, way):
    await kai_and_oni(world)
    world.dice.load(4, 3)
    if way == "menu":
        form = await pick(world, world.alice, "ataque-especial")
        await world.restart()
        await world.alice.submit_modal(form, {"post": "Hiyah!"})
    else:
        named = {"power" if way == "attack" else "ability": "ataque especial"}
        await world.do(world.alice, way, post="Hiyah!", **named)
    assert [each.content for each in world.in_character()] == ["Hiyah!"]
    assert "Kai +3 Skill +2 Strength +2 Ataque Especial = AF 11" in text(world.last())
    assert "Kai · HP 10/10 · MP 9/10" in text(world.last())


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("use", {"ability": "Bola de Fogo", "spend": 9}, "That costs 9 MP, and you have 5"),
        ("use", {"ability": "Bola de Fogo", "spend": 11}, "It can be for: 1, 2, 3"),
        ("use", {"ability": "Voo"}, "You cannot use Voo"),
        ("use", {"ability": "Bola de Fogo", "target": "Kai"}, "Choose from: Oni"),
        ("attack", {"power": "Sono"}, "Use it with `/use`"),
        ("attack", {"spend": 2}, "Say what the MP are for"),
        ("attack", {"spend": 2, "bonus": "+2 Giro"}, "need a game master"),
        ("attack", {"power": "Bola de Fogo", "bonus": "+2"}, "has its own effect"),
    ],
)
async def test_a_refused_move_rolls_nothing_and_keeps_its_prose(world, command, options, said):
    await make(world, world.alice, "Kai", "03100", "Bola de Fogo; Sono")
    await make(world, world.bob, "Oni", "31420")
    await world.duel()
    refusal = private(await world.do(world.alice, command, post="Burn!", **options))
    assert said in refusal
    assert "Burn!" in refusal
    assert ((await world.stored()).log.step, world.in_character()) == (0, [])
    assert fields(await pick(world, world.alice, "bola-de-fogo"))["post"]["value"] == "Burn!"


async def test_the_form_offers_only_amounts_that_can_be_paid_for(world):
    await kai_and_oni(world, "Arcano")
    await world.do(world.alice, "use", ability="Ataque Mágico", spend=5)
    await world.press(world.bob, "Pass")
    amounts = fields(await pick(world, world.alice, "protecao-magica"))["amount"]["options"]
    assert [(each["label"], each["description"]) for each in amounts] == [
        ("2 MP", "Armor +1, 2 MP a turn"),
        ("4 MP", "Armor +2, 4 MP a turn"),
    ]


@pytest.mark.parametrize("targets", ["oni, duda", "all", None])
async def test_an_area_strikes_the_targets_that_are_named(world, targets):
    await party(world, "Bola de Fogo")
    world.dice.load(4, 1, 2)
    if targets:
        await world.do(world.alice, "use", ability="bola de fogo", target=targets, spend=3)
    else:
        form = await pick(world, world.alice, "bola-de-fogo")
        await world.alice.submit_modal(form, {"targets": ["1", "3"], "amount": ["3"]})
    assert [each.hp for each in (await world.stored()).game.fighters] == [20, 14, 20, 15]


async def test_an_effect_stands_on_the_board_until_it_is_let_go(world):
    await party(world, "Arcano")
    await world.do(world.alice, "use", ability="Proteção", target="Bia", spend=4)
    assert "Proteção Mágica (Armor +2, 4 MP a turn)" in text(world.last())
    for member in (world.bob, world.carol, world.dave):
        await world.press(member, "Pass")
    await world.do(world.alice, "use", ability="release/Proteção Mágica", post="She lets go.")
    assert "(Armor +2, until their next turn)" in text(world.last())
    assert (world.awaited(), world.in_character()) == (world.alice, [])
    await world.press(world.alice, "Pass")
    assert [each.content for each in world.in_character()] == ["She lets go."]


async def test_suggestions_follow_the_ability(world):
    await party(world, "Arcano; Bola de Fogo")

    async def suggested(command, option, **others):
        found = await world.alice.autocomplete(world.channel, command, option, "", **others)
        return [each["value"] for each in found]

    assert "protecao-magica" in await suggested("use", "ability")
    assert "protecao-magica" not in await suggested("attack", "power")
    assert await suggested("use", "target", ability="protecao-magica") == ["Kai", "Bia"]
    assert await suggested("attack", "target", power="bola-de-fogo") == ["Oni", "Duda", "all"]


@pytest.mark.parametrize("way", ["button", "command"])
async def test_reflecting_a_shot(world, way):
    await kai_and_oni(world, oni="Reflexão")
    world.dice.load(1)
    await world.press(world.alice, "Attack at range")
    assert labels(world.prompt())[:2] == ["Reflect", "Block"]
    world.dice.load(1, 1)
    if way == "button":
        await world.press(world.bob, "Reflect")
    else:
        await world.do(world.bob, "defend", how="reflect")
    assert "Oni sends the attack back at Kai!" in text(world.last())
    assert "MP 18/20" in text(world.last())


async def test_an_order_always_to_dodge_spends_no_mp(world):
    await kai_and_oni(world, oni="Deflexão")
    await world.do(world.bob, "duel stance", dodge="always")
    await world.press(world.alice, "Attack at range")
    assert "Deflect" in labels(world.prompt())


@pytest.mark.parametrize("typed", ["fogo", "Fire"])
async def test_a_damage_type_is_asked_about_only_where_it_matters(world, typed):
    await kai_and_oni(world, oni="Vulnerabilidade (fogo)")
    assert "Damage type" in labels(world.prompt())
    world.dice.load(4, 3)
    await world.do(world.alice, "attack", damage=typed)
    assert "Kai +3 Skill +2 Strength -1 Other damage type = AF 8" in text(world.last())
    assert "Oni +1 Skill +2 Armor -2 Vulnerabilidade = DF 4" in text(world.last())
    assert "Damage type" not in labels(world.prompt())


async def test_a_raging_fighter_is_offered_nothing_but_attacks(world):
    await kai_and_oni(world, oni="Fúria")
    world.dice.load(4, 1, 5)
    await world.press(world.alice, "Attack in melee")
    assert "Fúria (must attack, for the fight)" in text(world.last())
    assert not [each for each in controls(world.prompt()) if "options" in each]
    assert "Pass" not in labels(world.prompt())
    assert "must attack" in private(await world.do(world.bob, "duel pass", post="Grr."))


async def test_undo_gives_the_mp_back_and_the_record_holds(world):
    world.bot.engine.dice = CheckableDice
    await make(world, world.alice, "Kai", "29210", "Arcano; Arena (a praia de Ubatuba)")
    await make(world, world.bob, "Oni", "31420")
    await world.duel()
    await world.do(world.alice, "use", ability="Proteção Mágica", spend=6)
    await world.do(world.alice, "duel undo")
    await world.do(world.bob, "duel undo")
    assert "Kai · HP 10/10 · MP 10/10" in text(world.last())
    assert "Proteção" not in text(world.last())
    await world.do(world.alice, "duel yield")
    record = await attached((await world.do(world.bob, "duel log")).response, ".json")
    assert verify(record.decode())[1].outcome
    assert b"Ubatuba" not in record


async def test_in_portuguese(world):
    world.locales[world.alice.id] = "pt-BR"
    await make(world, world.alice, "Kai", "23210", "Poder Oculto")
    await make(world, world.bob, "Oni", "31420")
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    world.dice.load(6, 1)
    await world.press(world.bob, "Aceitar")
    assert menu(world.prompt())["Poder Oculto"].startswith("1 PM · uma característica")
    await world.do(world.alice, "use", ability="poder oculto", choice="Habilidade")
    assert "Kai gasta 1 PM" in text(world.last())
    assert "Poder Oculto (Habilidade +1, até o fim da luta)" in text(world.last())
