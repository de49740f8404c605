"""Posts and cards say all that happened, and nothing that did not."""

import pytest

from tests.support.world import attached, private, text

FAILED = "Rex fails to dodge, and defends without Skill."


@pytest.mark.parametrize(("face", "failed"), [(1, False), (2, True)])
async def test_a_failed_dodge_is_said_to_have_failed(world, face, failed):
    await world.defenders_duel()
    await world.do(world.alice, "attack")
    world.dice.load(face)
    await world.do(world.bob, "defend", how="dodge")
    assert (FAILED in text(world.last())) == failed
    story = await attached((await world.do(world.bob, "duel log")).response, ".md")
    assert (FAILED in story.decode()) == failed


async def test_more_lists_gear_as_it_counts_now(world):
    await world.do(world.alice, "sheet create tgt", name="Ana", weapon=2, armor=1)
    await world.do(world.bob, "sheet create tgt", name="Rex")
    await world.duel()
    await world.do(world.admin, "mod gear", fighter="Ana", item="weapon", action="take")
    assert "Weapon 0 · Armor +1" in private(await world.press(world.alice, "More"))


async def test_odds_between_two_systems_blame_no_match(world):
    await world.defenders_pair()
    said = private(await world.do(world.alice, "odds", first="Ana", second="Speedy McGee"))
    assert "different systems" in said
    assert "this match" not in said


async def test_a_card_shows_emphasis_and_no_masked_link(world):
    await world.do(world.alice, "sheet create tgt", name="Ana")
    form = {"name": "Ana", "numbers": "speed 1", "description": "*Tall*. [Bio](https://a.example)"}
    saved = await world.alice.submit_modal(await world.do(world.alice, "sheet edit"), form)
    shown = saved.response.embeds[0].description
    assert shown.startswith("*Tall*.")
    assert "](" not in shown


async def test_portuguese_help_names_body_parts_in_portuguese(world):
    world.locales[world.alice.id] = "pt-BR"
    said = private(await world.do(world.alice, "help", topic="house"))
    assert "Cabeça" in said
    assert "Head" not in said


@pytest.mark.parametrize("turns", [0, 1])
async def test_only_a_match_with_turns_gets_a_chart(world, turns):
    await world.tgt_duel()
    await world.miss(turns)
    await world.do(world.bob, "duel yield")
    assert len(world.last().attachments) == turns


@pytest.mark.parametrize(
    ("command", "options"), [("help", {"topic": "moderating"}), ("arena check", {})]
)
async def test_moderators_are_told_what_discord_does_not_check(world, command, options):
    said = private(await world.do(world.admin, command, **options))
    assert "AutoMod" in said
    assert "2FA" in said
