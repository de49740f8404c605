"""`/sheet build`: making a sheet, advancing one, and what becomes of a draft."""

import json
import random

import pytest

from bot.storage.account import erasure
from bot.text.language import using_language
from bot.text.systems import WORDINGS
from bot.ui.control_ids import Controls
from rules.defenders.catalogue import BUILT_IN
from rules.defenders.sheet_parser import lists
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Trait
from tests.support import sparks
from tests.support.building import NUMBERS, OFFERS, TRAITS, Builder
from tests.support.world import attached, controls, private, text

ARCHETYPES, TIERS = "Start from an archetype", "Choose a tier"


@pytest.fixture
async def new(world):
    return await Builder(world).open("3D&T")


async def veteran(world, xp=10, **sheet):
    """Makes Ana, a Novice with XP to spend, and returns a builder that is not yet open."""
    numbers = {"strength": 1, "skill": 2, "constitution": 2} | sheet
    await world.do(world.alice, "sheet create 3dt", name="Ana", **numbers)
    if xp:
        await world.do(world.admin, "mod xp", member=world.alice, amount=xp)
    return Builder(world)


async def drafts(world):
    return len(await world.sql("SELECT id FROM sheet_drafts"))


def written(sheet):
    return [lists.label(each) for each in sheet.traits if each.name]


async def test_an_archetype_is_a_legal_hero_in_five_steps(new):
    assert "5 points left" in private(new.result)
    assert all(each.endswith("5 points") for each in new.options(ARCHETYPES))
    await new.choose(ARCHETYPES, "Pirilampo")
    await new.save_as("Lume")
    sheet = await new.saved("Lume")
    assert (new.steps, sheet.base_points) == (5, 5)
    assert written(sheet) == ["Magia Elemental", "Bola de Fogo"]
    assert new.labels == ["Practice fight", "Keep building", "Home"]
    assert await drafts(new.world) == 0
    await new.press("Practice fight")
    assert "Lume" in new.world.story()


async def test_a_hero_of_ones_own_takes_nine_steps(new):
    first = new.menu(NUMBERS)["options"][0]
    assert first["label"] == "⬆️ Strength 1 · 1 point"
    assert first["description"] == "For melee attacks · lifts 350 kg"
    await new.raise_("Strength", "Skill", "Skill", "Constitution")
    assert "**1 point left** · 4 of 5 spent" in new.text
    assert ARCHETYPES not in new.labels
    await new.raise_("Armor")
    await new.save_as("Kai")
    assert new.steps == 9
    assert list((await new.saved("Kai")).stats.values()) == [1, 2, 1, 1, 0]


async def test_a_tier_sets_the_points_and_the_archetypes(new):
    await new.choose(TIERS, "Fighter")
    assert "7 points left" in new.text
    assert new.options(ARCHETYPES)[0].endswith("7 points")
    await new.raise_("Skill")
    await new.save_as("Kai")
    assert (await new.saved("Kai")).base_points == 7


async def test_a_servers_limit_stands_in_for_the_tier(world):
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="8")
    new = await Builder(world).open("3D&T")
    assert "8 points left" in new.text
    assert TIERS not in new.labels


async def test_a_sheet_that_is_over_its_points_is_not_saved(new):
    await new.choose(ARCHETYPES, "Tatu")
    await new.add("Advantages", "Voo")
    assert "over its points by 2" in new.text
    await new.press("Save")
    assert "over its points by 2" in private(new.result)
    await new.add("Disadvantages", "Assombrado")
    await new.save_as("Kai")
    assert written(await new.saved("Kai")) == ["Voo", "Assombrado"]


async def test_a_name_form_left_open_saves_nothing_illegal(new):
    await new.choose(ARCHETYPES, "Tatu")
    form = (await new.press("Save")).result
    other = await Builder(new.world).open()
    await other.raise_("Skill")
    assert "over its points" in private(await new.member.submit_modal(form, {"name": "Kai"}))


async def test_levels_styles_and_options(new):
    await new.add("Advantages", "Ataque Especial")
    assert not any("Amplo" in each for each in new.options("Add options, if you like"))
    await new.choose("Choose which attacks it is for", "at range")
    await new.choose("Add options, if you like", "Amplo", "Poderoso")
    await new.choose("Choose a level", "Level 2")
    assert "**Ataque Especial 2 (PdF, Amplo, Poderoso)** · 5 points" in new.text
    await new.choose("Choose which attacks it is for", "in melee")
    await new.save_as("Kai")
    assert written(await new.saved("Kai")) == ["Ataque Especial 2 (F, Poderoso)"]


async def test_a_special_attack_begins_with_the_better_style(new):
    await new.raise_("Firepower")
    assert "Ataque Especial (PdF)" in (await new.add("Advantages", "Ataque Especial")).text


@pytest.mark.parametrize("language", ["en", "pt-BR"])
def test_every_explanation_fits_in_a_menu(language):
    chosen = (
        Trait(each.name, key)
        for key, each in BUILT_IN.abilities.items()
        if not each.known_by and (each.points is not None or each.kind == "spell" or each.states)
    )
    with using_language(language):
        lines = [WORDINGS["3dt"].building.summary(each, HouseRules()) for each in chosen]
    assert [each for each in lines if not 0 < len(each) <= 100] == []


@pytest.mark.parametrize("seed", range(3))
async def test_any_choices_at_all_leave_a_sheet_legal(world, seed):
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value="7")
    ana, rng, saves = await veteran(world), random.Random(seed), 0
    await ana.open(character="Ana")
    for _ in range(80):
        if "Keep building" in ana.labels:
            sheet, saves = await ana.saved("Ana"), saves + 1
            SYSTEMS["3dt"].check_sheet(sheet.stats, HouseRules(point_limit=7), 10, sheet.traits)
            await ana.press("Keep building")
        label = rng.choice([each for each in ana.labels if each != "Other sheets"])
        if label == "Discard":
            await ana.press(label)
            await ana.open(character="Ana")
        elif any(each.get("label") == label for each in controls(ana.panel)):
            await ana.press(label)
        else:
            await ana.choose(label, rng.choice(ana.options(label)))
    assert saves


async def test_a_full_sheet_is_paged_and_takes_no_more(world):
    traits = ", ".join(f"Truque {a}o{b}" for a in "bcdfghjklm" for b in "bcdfghjklp")
    ana = await (await veteran(world, traits=traits)).open(character="Ana")
    await ana.choose(TRAITS, "On the sheet")
    for _ in range(3):
        await ana.press("Next")
    assert len(ana.options("Choose one to change or remove")) == 25
    assert "Next" not in ana.labels
    assert "100" in private((await ana.add("Advantages", "Arena")).result)


async def test_a_second_race_replaces_the_first(new):
    await new.add("Race", "Vampiro")
    await new.add("Race", "Elfo (Elf)")
    assert "One of a graceful and long-lived people." in new.text
    await new.save_as("Kai")
    assert written(await new.saved("Kai")) == ["Elfo"]


async def test_disadvantages_stop_at_the_tiers_limit(new):
    await new.add("Disadvantages", "Assombrado")
    assert not any("gives 2" in each for each in new.options(OFFERS))
    await new.add("Disadvantages", "Maldição")
    await new.choose("Choose how much it is worth", "-2")
    await new.press("Save")
    assert "give 4 points here, and at this tier they stop at 3" in private(new.result)


async def test_a_lower_tier_does_not_excuse_old_disadvantages(world):
    ana = await veteran(world, xp=0, strength=5, armor=2, traits="Assombrado, Dependência")
    await ana.open(character="Ana")
    await ana.choose(NUMBERS, "⬇️ Armor")
    await ana.choose(NUMBERS, "⬇️ Armor")
    await ana.choose(TIERS, "Novice")
    await ana.press("Save")
    assert "give 4 points here, and at this tier they stop at 3" in private(ana.result)
    assert (await ana.saved("Ana")).base_points == 7


async def test_xp_does_not_raise_the_limit_on_disadvantages(world):
    ana = await (await veteran(world, xp=30)).open(character="Ana")
    await ana.choose(TRAITS, "Disadvantages")
    assert "up to 3 points" in ana.text
    await ana.choose(OFFERS, "Assombrado")
    assert not any("gives 2" in each for each in ana.options(OFFERS))


async def gain_xp(world):
    await world.do(world.admin, "mod xp", member=world.alice, amount=1)


async def gain_approval(world):
    await world.sql("UPDATE sheets SET approval = 'approved'")


async def lose_a_rated_match(world):
    await world.do(world.bob, "sheet create 3dt", name="Rex", strength=5, skill=2, constitution=2)
    await world.duel()
    world.dice.load(1, 6)
    await world.do(world.alice, "attack")
    world.dice.load(6, 1)
    await world.do(world.bob, "attack")
    assert "Final scores" in text(world.last())


@pytest.mark.parametrize("event", [gain_xp, gain_approval, lose_a_rated_match])
async def test_a_sheet_in_play_cannot_change_its_tier_even_from_an_open_panel(world, event):
    ana = await (await veteran(world, xp=0)).open(character="Ana")
    await ana.choose(TIERS, "Legend")
    await event(world)
    await ana.press("Save")
    assert "The tier is fixed" in ana.text
    assert "5 of 5 spent" in ana.text
    assert TIERS not in ana.labels
    await ana.press("Save")
    assert (await ana.saved("Ana")).base_points == 5


async def test_a_higher_tier_pays_first_for_points_that_were_over(world):
    ana = await veteran(world, xp=0)
    await world.edit_sheet(world.alice, "Ana", "F3 H2 R2 A0 PdF0")
    await ana.open(character="Ana")
    await ana.choose(TIERS, "Fighter")
    await ana.raise_("Armor")
    assert "over its points by 1" in ana.text
    await ana.choose(NUMBERS, "⬇️ Armor")
    await ana.press("Save")
    assert (await ana.saved("Ana")).base_points == 7


async def test_races_say_that_they_add_nothing(new):
    await new.choose(TRAITS, "Race")
    assert "Riposte adds no racial bonus or trait" in new.text
    races = new.menu(OFFERS)["options"]
    assert all(each["description"].startswith("No effect in a fight.") for each in races)


@pytest.mark.parametrize("limit", ["none", "7"])
@pytest.mark.parametrize(("step", "pools"), [("⬆️", {"hp": 19, "mp": 8}), ("⬇️", {"hp": 9, "mp": 0})])
async def test_pools_set_by_hand_move_with_constitution(world, limit, step, pools):
    ana = await veteran(world, xp=30)
    await world.edit_sheet(world.alice, "Ana", "F1 H2 R2 A0 PdF0\nPV 14\nPM 3")
    await world.do(world.admin, "arena rules", setting="3dt_point_limit", value=limit)
    await ana.open(character="Ana")
    assert "⬆️ Constitution 3 · 1 point" in ana.options(NUMBERS)
    await ana.choose(NUMBERS, f"{step} Constitution")
    assert f"HP {pools['hp']}" in ana.text
    await ana.press("Save")
    assert (await ana.saved("Ana")).pools == pools


async def test_spells_need_a_school(new):
    await new.choose(TRAITS, "Spells")
    assert new.options(OFFERS)[:2] == [
        "Arcano (Arcane) · 4 points",
        "Magia Branca (White Magic) · 2 points",
    ]
    await new.choose(OFFERS, "Magia Branca")
    await new.choose(OFFERS, "Cura Mágica")
    await new.choose(TRAITS, "On the sheet")
    await new.choose("Choose one to change or remove", "Magia Branca")
    await new.press("Remove")
    await new.press("Save")
    assert "need a school of magic: Cura Mágica" in private(new.result)


async def test_spells_are_listed_by_school_and_the_page_stays_where_it_was(new):
    await new.add("Spells", "Arcano")
    await new.choose("Show one school's spells", "Black magic")
    assert "Cegueira (Blindness) · 3 MP" in new.options(OFFERS)
    await new.press("Next")
    await new.choose(OFFERS, "📝")
    assert "**Black magic** · 2/" in new.text
    await new.choose("Show one school's spells", "Elemental (fire)")
    assert not any("Cegueira" in each for each in new.options(OFFERS))


async def test_a_servers_own_abilities_come_first(world):
    own = b'[garras]\nname = "Garras"\npoints = 2\nbonuses = [{ to = "attack", add = 1 }]\n'
    await world.do(world.admin, "arena abilities", file=("abilities.toml", own))
    new = await Builder(world).open("3D&T")
    await new.choose(TRAITS, "Advantages")
    first = new.menu(OFFERS)["options"][0]
    assert first["label"] == "Garras · 2 points"
    assert "+1" in first["description"]
    await new.choose(OFFERS, "Garras")
    await new.save_as("Kai")
    assert [each.key for each in (await new.saved("Kai")).traits] == ["garras"]


async def test_tgt_has_its_five_aspects(world):
    new = await Builder(world).open("TGT")
    assert new.labels == [ARCHETYPES, NUMBERS, "Save", "Other sheets"]
    await new.raise_("Speed", "Speed", "Speed", "Armor", "Armor")
    await new.choose(NUMBERS, "⬇️ Stamina -1 · free")
    assert "+3 (+2 in armor)" in new.text
    assert not any("⬆️ Speed" in each for each in new.options(NUMBERS))
    await new.save_as("Kai")
    sheet = await new.saved("Kai", "tgt")
    assert (list(sheet.stats.values()), sheet.base_points) == ([3, 0, -1, 0, 2], None)


async def test_a_third_game_gets_a_builder(world):
    with sparks.registered():
        await world.restart()
        new = await Builder(world).open(sparks.WORDING.title)
        await new.choose(NUMBERS, "⬆️")
        assert "5 points left" in new.text
        await new.save_as("Kai")
        assert (await new.saved("Kai", "sparks")).stats["strength"] == 1


async def test_only_the_servers_games_are_offered_but_any_sheet_advances(world):
    await world.do(world.bob, "sheet create 3dt", name="Rex", skill=2)
    old = await Builder(world).open()
    await world.do(world.admin, "arena rules", setting="3dt_xp_win", value="2")
    await world.sql("""UPDATE arenas SET plays = '{"v":1,"data":["tgt"]}'""")
    assert "does not play 3D&T" in (await old.press("New 3D&T character")).text
    assert "A new TGT character" in (await Builder(world).open()).text
    assert "Rex · 3D&T" in (await Builder(world, world.bob).open(character="Rex")).text


async def test_a_taken_name_loses_nothing_and_a_writer_gains_the_sheet(new):
    await new.world.do(new.member, "sheet create 3dt", name="Rex", skill=2)
    await new.world.do(new.member, "sheet create story", name="Wren")
    await new.choose(ARCHETYPES, "Tatu")
    assert "already have a character called Rex" in (await new.save_as("rex")).text
    await new.open()
    await new.save_as("Wren")
    assert (await new.saved("Wren")).stats["armor"] == 1
    assert (await new.saved("Rex")).stats["armor"] == 0


async def test_a_draft_outlives_its_panel_and_a_restart(new):
    await new.raise_("Skill")
    await new.world.restart()
    await new.raise_("Skill")
    again = await Builder(new.world).open()
    assert "where you left off" in again.text
    assert "Skill 2" in again.text
    await again.press("Discard")
    assert "saved or discarded" in (await new.raise_("Skill")).text


async def test_an_old_panel_changes_nothing(new):
    await new.raise_("Skill")
    other = await Builder(new.world).open()
    await new.raise_("Strength")
    await other.raise_("Armor")
    assert "out of date" in other.text
    assert "Strength 1" in other.text
    assert "Armor 0" in other.text


async def test_xp_is_spent_in_two_steps_from_the_card(world):
    ana = await veteran(world)
    ana.panel = (await world.do(world.alice, "sheet show", private=True)).response
    build = Controls.BUILD.id(1)
    await ana.press(
        next(c["label"] for c in controls(ana.panel) if c["custom_id"].startswith(build))
    )
    assert "**1 point left** · 5 of 6 spent · 1 from XP" in ana.text
    await ana.raise_("Skill")
    sheet = await ana.saved("Ana")
    assert (ana.steps, sheet.stats["skill"], sheet.base_points) == (2, 3, 5)
    assert "0 points left" in (await ana.press("Keep building")).text


async def test_xp_buys_an_advantage_or_a_number_from_the_home(world):
    ana = await veteran(world)
    ana.panel = (await world.do(world.alice, "start")).response
    await (await ana.press("Spend points")).raise_("Armor")
    assert (ana.steps, (await ana.saved("Ana")).stats["armor"]) == (2, 1)
    await world.do(world.admin, "mod xp", member=world.alice, amount=10)
    await (await ana.press("Keep building")).add("Advantages", "Deflexão")
    assert written(await ana.saved("Ana")) == ["Deflexão"]


async def test_advancing_keeps_what_the_menus_cannot_show(world):
    traits = "Ataque Especial (F, Soco do Dragão), Chapéu de Palha, Sono"
    ana = await veteran(world, strength=0, traits=traits, scale="Sugoi", points="5")
    await world.sql("""UPDATE sheets SET pools = '{"v":1,"data":{"hp":33}}'""")
    before = await ana.saved("Ana")
    await ana.open(character="Ana")
    await ana.choose(TRAITS, "On the sheet")
    await ana.choose("Choose one to change or remove", "Ataque Especial")
    assert ana.labels == ["Choose a level", "Done", "Save", "Remove"]
    await ana.choose("Choose a level", "Level 2")
    await ana.press("Save")
    after = await ana.saved("Ana")
    assert written(after) == ["Ataque Especial 2 (F, Soco do Dragão)", *written(before)[1:]]
    assert after.pools == {"hp": 33}
    unnamed = [(each.key, each.level, each.details) for each in after.traits if not each.name]
    assert unnamed == [("escala", 1, "sugoi"), ("pontos", 6, "")]


async def test_an_edit_made_meanwhile_is_kept(world):
    ana = await (await veteran(world, xp=50)).open(character="Ana")
    await ana.raise_("Armor", "Strength")
    await world.edit_sheet(world.alice, "Ana", "F3 H2 R2 A0 PdF0\nVantagens: Aliado")
    await ana.press("Save")
    assert "edited meanwhile" in ana.text
    assert (await ana.saved("Ana")).stats["armor"] == 0
    await ana.press("Save")
    sheet = await ana.saved("Ana")
    assert (list(sheet.stats.values()), written(sheet)) == ([3, 2, 2, 1, 0], ["Aliado"])


async def test_saving_no_change_keeps_an_approval(world):
    ana = await veteran(world)
    await world.sql("UPDATE sheets SET approval = 'approved'")
    await (await ana.open(character="Ana")).press("Save")
    assert (await ana.saved("Ana")).approval == "approved"


async def test_a_character_with_two_sheets_is_asked_which(world):
    ana = await veteran(world)
    await world.do(world.alice, "sheet create tgt", name="Ana", speed=1)
    await ana.open()
    await ana.choose("Or choose one of your characters", "Ana")
    assert "Ana · TGT" in (await ana.press("TGT sheet")).text


@pytest.mark.parametrize(("options", "label"), [({}, "Delete"), ({"system": "3dt"}, "Remove")])
async def test_a_draft_goes_with_its_character_or_sheet(world, options, label):
    await (await veteran(world)).open(character="Ana")
    assert await drafts(world) == 1
    asked = await world.do(world.alice, "sheet delete", character="Ana", **options)
    await world.alice.click(asked.response, label=label)
    assert await drafts(world) == 0


async def test_a_draft_is_exported_and_erased_with_its_owner(new):
    world = new.world
    await new.raise_("Skill")
    exported = await world.do(world.alice, "privacy export")
    data = json.loads(await attached(exported.response, ".json"))
    assert data["sheet_drafts"][0]["chosen"]["stats"]["skill"] == 1
    asked = await world.do(world.alice, "privacy delete")
    await world.alice.click(asked.response, custom_id=controls(asked.response)[0]["custom_id"])
    assert await drafts(world) == 0


async def test_a_draft_goes_with_its_server(new):
    world = new.world
    assert await world.bot.database.transact(erasure.servers) == {world.guild.id}
    await world.bot.database.transact(lambda conn: erasure.erase_server(conn, world.guild.id))
    assert await drafts(world) == 0
