import random

import pytest

from bot.model.arena import Arena
from bot.text.catalogues import LANGUAGES
from bot.text.language import using_language
from bot.text.systems.defenders import custom_abilities
from bot.ui import lookup
from rules.defenders import catalogue
from rules.dice import CheckableDice
from rules.house import HouseRules
from rules.records.verify import verify
from rules.sheet import Trait
from tests.support.abilities import DOCUMENTED, RandomAbilities, give, trait
from tests.support.world import answers, attached, private, text

ZAP = """
[zap]
name = "*Zap* @everyone"
about = "A secret of the house."
actions = [{ does = "attack", dice = 0, bonuses = [{ to = "attack", add = %d }] }]
"""


async def send(world, written, encoding="utf-8"):
    return await world.do(world.admin, "arena abilities", file=("a.toml", written.encode(encoding)))


async def file_of(result):
    return (await attached(answers(result)[-1], ".toml")).decode()


async def exported(world):
    return await file_of(await world.do(world.admin, "arena abilities"))


@pytest.mark.parametrize("locale", ["en-US", "pt-BR"])
async def test_the_example_that_is_offered_can_be_sent_back(world, locale):
    world.locales[world.admin.id] = locale
    example = await exported(world)
    assert ("Armadura +1" in example) == (locale == "pt-BR")
    assert "**Sopro de Geada**" in private(await send(world, example))


async def test_a_file_is_kept_as_written_through_a_restart(world):
    saved = private(await send(world, DOCUMENTED.replace("\n", "\r\n"), "cp1252"))
    assert "**Regeneração** · Advantage · 3 points · replaces Regeneração" in saved
    await world.restart()
    assert await exported(world) == DOCUMENTED


async def test_pasted_spaces_and_joined_emoji_are_taken(world):
    name = "Mago \U0001f9d9\u200d\u2642\ufe0f"
    assert name in private(await send(world, f'[a]\nname = "{name}"'.replace(" ", "\xa0")))


async def test_only_managers_may(world):
    await send(world, DOCUMENTED)
    world.show_arena_to_everyone()
    for options in ({}, {"remove": True}, {"file": ("a.toml", b"a.name = 'X'")}):
        assert "Manage Server" in private(await world.do(world.alice, "arena abilities", **options))
    assert await exported(world) == DOCUMENTED


async def test_a_bad_file_changes_nothing(world):
    await send(world, DOCUMENTED)
    refused = private(await send(world, '[a]\nname = "*A"\npionts = 1\nlevels = "2"'))
    assert "Line 3: there is no field “pionts” here. Correct it (the nearest are points" in refused
    assert 'Line 4: “levels” can\'t be "2".' in refused
    assert "no abilities in that file" in private(await send(world, " "))
    both = await world.do(world.admin, "arena abilities", file=("a.toml", b"#"), remove=True)
    assert "either a file or" in private(both)
    assert await exported(world) == DOCUMENTED


@pytest.mark.parametrize("locale", ["en-US", "pt-BR"])
async def test_five_of_the_longest_faults_are_all_told(world, locale):
    world.locales[world.admin.id] = locale
    states = ", ".join([f'"{"*" * 100}"'] * 8)
    refused = private(await send(world, f'[a]\nname = "Mine"\nstates = [{states}]'))
    assert refused.count("poisoned.") == 5


async def test_what_is_replaced_or_removed_is_handed_back(world):
    await send(world, DOCUMENTED)
    assert await file_of(await send(world, ZAP % 1)) == DOCUMENTED
    assert await file_of(await world.do(world.admin, "arena abilities", remove=True)) == ZAP % 1
    assert "no abilities of its own" in private(await world.do(world.admin, "arena abilities"))


async def test_the_house_rules_leave_them_alone(world):
    await send(world, DOCUMENTED)
    panel = (await world.do(world.admin, "arena rules")).response
    assert not panel.embeds[0].footer.text
    rules = await attached(answers(await world.admin.click(panel, label="Export"))[-1], ".txt")
    assert b"Couro" not in rules
    await world.do(world.admin, "arena rules", file=("r.txt", rules.replace(b"= 100", b"= 50")))
    await world.do(world.admin, "arena rules", preset="trade-offs")
    asked = await world.admin.click(panel, label="Reset")
    assert "**100**" in private(await world.admin.click(asked.response, label="Reset"))
    assert await exported(world) == DOCUMENTED


async def test_each_change_is_audited(world):
    for written in (ZAP % 1, ZAP % 1, ZAP % 2):
        await send(world, written)
    await world.do(world.admin, "arena abilities", remove=True)
    audit = private(await world.do(world.admin, "mod audit"))
    assert audit.count("Own abilities (zap): ") == 3
    assert "— → \\*Zap\\*" in audit


async def test_a_match_keeps_its_copy_and_its_record_verifies(world):
    world.bot.engine.dice = CheckableDice
    await send(world, ZAP % 3)
    await world.defenders_pair()
    await give(world, "Rex", Trait("Zap everyone"))
    await world.duel()
    await send(world, ZAP % 50)
    await world.restart()
    world.bot.engine.dice = CheckableDice
    if world.awaited() is world.alice:
        await world.do(world.alice, "duel pass")
    await world.do(world.bob, "use", ability="zap")
    assert "+3 \\*Zap\\* @\u200beveryone = " in world.story()
    assert "AF 6" in world.story()

    await world.do(world.admin, "arena abilities", remove=True)
    await world.do(world.admin, "mod undo")
    await world.do(world.bob, "use", ability="zap")
    await world.do(world.alice, "duel yield")
    record = (await attached((await world.do(world.carol, "duel log")).response, ".json")).decode()
    assert [step.action.kind for step in verify(record)[0].steps].count("use") == 2
    assert "secret of the house" not in record


async def test_the_largest_file_and_the_longest_keys_fit_discord(world):
    long = [letter * 24 for letter in "xyz"]
    name = {key: f'name = "{key[0]}{"_" * 31}"' for key in long}
    strong = 'bonuses = [{ to = "attack", add = 1 }]'
    actions = [
        'does = "attack", style = "melee", blows = "amount", most = 10',
        f'does = "attack", style = "melee", joins = true, {strong}',
        'does = "defend", dodges = true, bonuses = [{ to = "dodge", add = 5 }]',
    ]
    written = "".join(
        f'[{key}]\n{name[key]}\nabout = "{"*" * 500}"\nactions = [{thrice}]\n'
        for key, thrice in zip(long, (f"{{ {each} }}, " * 3 for each in actions), strict=True)
    )
    others = "".join(f'n{n}.name = "{n:*<32}"\n' for n in range(97))
    assert "more." in private(await send(world, others + written))
    assert "Own abilities" in private(await world.do(world.admin, "mod audit"))
    assert "one blow a step" in private(await world.do(world.bob, "lookup", name="x" + "_" * 31))
    await world.defenders_pair()
    for fighter in ("Ana", "Rex"):
        await give(world, fighter, *(Trait(key[0] + "_" * 31, key) for key in long), trait("Voo"))
    await world.duel()
    pair = f"{long[0]}/3+{long[1]}/3"
    assert (await world.alice.select(world.prompt(), [pair])).modal
    await world.do(world.alice, "use", ability=pair)
    assert world.story().count("attacking in melee") == 10
    assert "Dodge or block" in text(world.prompt())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(10))
def test_any_accepted_ability_can_be_listed_and_looked_up(language, seed):
    written = RandomAbilities(random.Random(seed)).file()
    with using_language(language):
        abilities = catalogue.parse(written).values()
        assert len(custom_abilities.listed(written)) == len(abilities)
        for each in abilities:
            shown = lookup.page(
                each.name, Arena(guild_id=1, house=HouseRules(abilities=written))
            ).embed.description
            assert shown.count("\n- ") >= len(each.actions)
