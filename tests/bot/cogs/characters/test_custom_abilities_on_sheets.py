"""A server's own abilities are read, priced and shown as Riposte's are, by every way in."""

import pytest

from tests.support.discord_limits import walk
from tests.support.world import answers, controls, text

OWN = """
[couro-grosso]
name = "Couro Grosso"
points = 1
levels = 3
bonuses = [{ to = "armor", add = 1, per = "level" }]

[garras]
name = "Garras"
points = 2
levels = 2
bonuses = [{ to = "hp", add = 5, per = "level" }]

[bote]
name = "Bote"
points = 1
actions = [{ does = "attack", style = "listed", mp = 1 }]
"""
NUMBERS = "F2 H2 R2 A1 PdF0"
EVEN = {"strength": 2, "skill": 2, "constitution": 2, "armor": 1}
# Each list is shown so, and brings the 7 points of the numbers to this total.
LISTS = [
    ("Couro Grosso (2)", "Couro Grosso 2", 9),
    ("Garras e Couro Grosso II", "Garras · Couro Grosso 2", 11),
    ("Garras (4 pts)", "Garras 2", 11),
]


async def install(world, own=OWN):
    await world.do(world.admin, "arena abilities", file=("own.toml", own.encode()))


async def create(world, traits=None):
    given = {"traits": traits} if traits else {}
    return await world.do(world.alice, "sheet create 3dt", name="Ana", **EVEN, **given)


async def card(world):
    return text(await world.do(world.alice, "sheet show"))


async def by_command(world, typed):
    await create(world, typed)


async def by_adding(world, typed):
    await create(world)
    await world.do(world.alice, "sheet trait add", name=typed)


async def by_form(world, typed):
    await create(world)
    await world.edit_sheet(world.alice, "Ana", f"{NUMBERS}\n{typed}")


async def by_import(world, typed):
    preview = await world.do(world.alice, "sheet import", text=f"Ana\n{NUMBERS}\n{typed}")
    await world.press(world.alice, "Save", answers(preview)[-1])


@pytest.mark.parametrize("way", [by_command, by_adding, by_form, by_import])
@pytest.mark.parametrize(("typed", "shown", "points"), LISTS)
async def test_every_way_in_reads_levels_and_pairs(world, way, typed, shown, points):
    await install(world)
    await way(world, typed)
    seen = await card(world)
    assert f"Riposte plays these\n{shown}" in seen
    assert f"{points} points" in seen


@pytest.mark.parametrize(("typed", "shown", "points"), LISTS)
async def test_a_sheet_from_before_the_abilities_is_read_again(world, typed, shown, points):
    await create(world, typed)
    await install(world)
    seen = await card(world)
    assert f"Riposte plays these\n{shown}" in seen
    assert f"{points} points" in seen


async def test_a_sheet_keeps_the_name_when_the_key_goes_to_another_ability(world):
    await install(world)
    await create(world, "Couro Grosso (2)")
    await install(world, OWN.replace("Couro Grosso", "Casco"))
    assert "Kept, and not played in fights\nCouro Grosso x2" in await card(world)


async def test_a_preview_knows_them_and_what_they_add(world):
    await install(world)
    typed = f"Ana: {NUMBERS}; 15 PVs; Garras e Couro Gr. (2), Bote"
    said = text(await world.do(world.alice, "sheet import", text=typed))
    assert "HP 15 · MP 10 · Traits: Garras, Couro Grosso 2, Bote (F)" in said.replace("\\", "")
    assert "Kept by name" not in said
    assert "set by hand" not in said


@pytest.mark.parametrize("is_under_way", [False, True])
async def test_a_pasted_monster_has_them(world, is_under_way):
    await install(world)
    await create(world)
    await world.do(world.dave, "duel open", mode="3dt", teams=True)
    await world.press(world.alice, "Join")
    if is_under_way:
        await world.do(world.dave, "mod npc", character=f"Rato: {NUMBERS}", auto=False)
        await world.press(world.dave, "Start")
    line = f"Tatu: {NUMBERS}, Garras e Couro Grosso (2)"
    said = text(await world.do(world.dave, "mod npc", character=line, auto=False))
    assert "HP 15 · MP 10 · Traits: Garras, Couro Grosso 2" in said
    assert "Kept by name" not in said
    if not is_under_way:
        await world.press(world.dave, "Start")
    tatu = (await world.stored()).game.fighters[-1]
    assert [(t.name, t.level) for t in tatu.traits] == [("Garras", 1), ("Couro Grosso", 2)]


async def test_another_server_does_not_learn_them(world):
    await install(world)
    typed = f"Ana: {NUMBERS}, Couro Gr. (2)"
    assert "Couro Grosso 2" in text(await world.do(world.alice, "sheet import", text=typed))
    await install(world, '[dom]\nname = "Dom"')
    assert "Couro Grosso" not in text(await world.do(world.alice, "sheet import", text=typed))


async def test_lookup_credits_the_server_for_its_own(world):
    await install(world)
    found = [await world.do(world.bob, "lookup", name=name) for name in ("Garras", "Levitação")]
    own, built_in = (answers(each)[0].embeds[0] for each in found)
    assert own.footer.text.startswith("This server wrote")
    assert "Voo" in built_in.description
    assert "transcriptions" in built_in.footer.text


async def test_a_servers_own_levitacao_leaves_voo_alone(world):
    await install(world, '[levitacao]\nname = "Levitação"\npoints = 1')
    await create(world, "Levitação, Voo")
    assert "10 points" in await card(world)


async def test_a_name_with_e_in_it_is_one_ability(world):
    await install(world, '[sangue]\nname = "Fúria e Sangue"\npoints = 3')
    await create(world, "Fúria e Sangue")
    assert "10 points" in await card(world)


async def test_coins_are_not_points(world):
    await create(world)
    await world.do(world.alice, "sheet trait add", name="Moedas", details="150")
    assert "7 points" in await card(world)


@pytest.mark.parametrize("way", ["form", "command"])
async def test_a_halved_spell_is_offered_once_at_each_price_and_at_full_strength(world, way):
    await create(world, "Magia Elemental, Elementalista (fogo), Bola de Fogo")
    await world.do(world.bob, "sheet create 3dt", name="Rex", **EVEN)
    await world.duel()
    if way == "form":
        (menu,) = [e["custom_id"] for e in controls(world.prompt()) if ":use:" in e["custom_id"]]
        form = await world.alice.select(world.prompt(), ["bola-de-fogo"], custom_id=menu)
        (amounts,) = [e for e in walk(form.modal["components"]) if e.get("custom_id") == "amount"]
        offered = [(each["label"], each["value"]) for each in amounts["options"]]
        assert offered == [(f"{mp} MP", str(2 * mp)) for mp in range(1, 6)]
    else:
        await world.do(world.alice, "use", ability="Bola de Fogo")
        assert "+2 Bola de Fogo" in text(world.last())
        assert "spends 1 MP" in text(world.last())
