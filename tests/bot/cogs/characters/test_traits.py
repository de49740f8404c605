import pytest

from tests.support.world import answers, attached, private, text

BOAR = "Boi, 40S\nF3 (perfuração), H2, R2, A2, PdF0; 30 PVs; Ataque Especial, Voo; Atroz e Fúria."


async def create(world, **options):
    return await world.do(world.alice, "sheet create 3dt", name="Ana", skill=2, **options)


async def save(world, member, typed):
    preview = answers(await world.do(member, "sheet import", text=typed))[-1]
    shown = text(preview)
    await world.press(member, "Save", preview)
    return shown


async def card(world, member=None):
    shown = (await world.do(member or world.alice, "sheet show")).response
    return {field.name: field.value for field in shown.embeds[0].fields}


async def suggested(world, command, option, typed=""):
    choices = await world.alice.autocomplete(world.channel, command, option, typed)
    return [each["value"] for each in choices]


def numbers(form):
    return form.modal["components"][1]["component"]["value"]


async def test_an_imported_sheet_is_previewed_and_shown_whole(world):
    preview = await save(world, world.alice, BOAR)
    for part in ("HP 30", "does not say F or PdF", "as set by hand", "catalogue: Atroz"):
        assert part in preview
    shown = await card(world)
    for part in ("MP 10", "by hand: HP 30", "type: piercing", "Sugoi", "points: 40", "11 points"):
        assert part in shown["3D&T"]
    assert shown["Riposte plays these"] == "Ataque Especial (F) · Voo, when switched on · Fúria"
    assert shown["Kept, and not played in fights"] == "Atroz"


async def test_an_export_brings_everything_to_another_player(world):
    await save(world, world.alice, BOAR)
    file = await attached(answers(await world.do(world.alice, "sheet export"))[-1], ".json")
    await save(world, world.bob, file.decode())
    assert await card(world, world.bob) == await card(world)


async def test_the_form_reads_back_and_takes_changes(world):
    await save(world, world.alice, BOAR)
    before, typed = await card(world), numbers(await world.do(world.alice, "sheet edit"))
    await world.edit_sheet(world.alice, "Boi", typed)
    assert await card(world) == before
    typed = typed.replace("HP 30\n", "").replace("Sugoi", "").replace("Voo", "PV Extra")
    await world.edit_sheet(world.alice, "Boi", typed)
    shown = (await card(world))["3D&T"]
    assert "HP 20" in shown
    assert "by hand" not in shown
    assert "Sugoi" not in shown


async def test_traits_are_added_and_removed_one_at_a_time(world):
    await create(world, traits="Arena (mar), Arena (selva)")
    assert "Tiro Múltiplo" in await suggested(world, "sheet trait add", "name", "multiplo")
    for name, details in (("pv extra", None), ("PVs Extras", None), ("Dom", "<@1> de *ouro*")):
        await world.do(
            world.alice, "sheet trait add", name=name, **{"details": details} if details else {}
        )
    assert await suggested(world, "sheet trait remove", "name") == [
        "Arena (mar)",
        "Arena (selva)",
        "Pontos de Vida Extras 2",
        "Dom (<@1> de ouro)",
    ]
    assert "more than one" in private(
        await world.do(world.alice, "sheet trait remove", name="arena")
    )
    for name in ("Arena (mar)", "extra hp"):
        await world.do(world.alice, "sheet trait remove", name=name)
    shown = await card(world)
    assert shown["Riposte plays these"] == "Arena (selva), when switched on"
    assert shown["Kept, and not played in fights"] == r"Dom (\<@1> de ouro)"


async def test_a_list_is_completed_item_by_item(world):
    assert (await suggested(world, "sheet create 3dt", "traits", "Voo, fur"))[0] == "Voo, Fúria"


async def test_the_card_sets_apart_the_spells_that_a_game_master_rules_on(world):
    await create(world, traits="Magia Negra, Arpão, Escuridão")
    shown = await card(world)
    assert shown["Riposte plays these"] == "Magia Negra · Arpão"
    assert shown["Cast, for the game master to rule on"] == "Escuridão"


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("add", {"name": "x" * 61}, "too long for a trait's name"),
        ("add", {"name": "Voo", "details": "x" * 201}, "Shorten them to 200"),
        ("add", {"name": "Voo", "details": "(alto"}, "do not pair up"),
        ("add", {"name": "PV 30"}, "not a trait"),
        ("add", {"name": "..."}, "not a trait"),
        ("remove", {"name": "Voo"}, "Choose from: Fúria"),
    ],
)
async def test_a_bad_trait_is_refused_and_changes_nothing(world, command, options, said):
    await create(world, traits="Fúria")
    before = await card(world)
    assert said in private(await world.do(world.alice, f"sheet trait {command}", **options))
    assert await card(world) == before


async def test_a_sheet_of_another_system_takes_no_traits(world):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    assert "no sheet that lists" in private(
        await world.do(world.alice, "sheet trait add", name="Voo")
    )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"traits": "Arcano"}, "6 points, which is 1 over"),
        ({"scale": "kami"}, "Ningen and not Kami"),
        ({"strength_type": "luz"}, "not a damage type"),
    ],
)
async def test_a_point_limit_covers_the_whole_sheet(world, options, said):
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="5")
    assert said in private(await create(world, **options))


async def test_too_many_disadvantages_get_advice(world):
    await create(world, strength=5, armor=2, traits="Assombrado, Fúria, Inculto")
    assert "usually stop at 3" in (await card(world))["3D&T"]


async def test_a_moderator_sees_traits_and_a_change_needs_approving_again(world):
    await save(world, world.alice, BOAR)
    seen = (await world.do(world.admin, "mod approve")).response
    assert all(part in text(seen) for part in ("Atroz", "by hand: HP 30"))
    await world.admin.click(seen, label="Approve")
    typed = numbers(await world.do(world.alice, "sheet edit"))
    await world.edit_sheet(world.alice, "Boi", typed)
    assert "Nobody" in private(await world.do(world.admin, "mod approve"))
    await world.edit_sheet(world.alice, "Boi", typed.replace("HP 30", "HP 90"))
    seen = (await world.do(world.admin, "mod approve")).response
    await world.do(world.alice, "sheet trait add", name="Regeneração")
    assert "has changed" in private(await world.admin.click(seen, label="Approve"))


async def test_the_largest_sheet_fits_its_card_and_its_form(world):
    listed = ", ".join(f"Dom{n:02} (a{'<' * 38}z)" for n in range(60))
    await create(world, traits=listed, strength=1000, firepower=1000)
    typed = numbers(await world.do(world.alice, "sheet edit"))
    form = await world.do(world.alice, "sheet edit")
    values = {"name": "<" * 100, "numbers": typed, "description": "](" * 1000}
    saved = (await world.alice.submit_modal(form, values)).response
    assert (await attached(saved, ".txt")).count(b"Dom") == 60
