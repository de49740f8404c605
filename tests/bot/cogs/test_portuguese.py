import re
from string import Formatter

import pytest

from bot.text.language import ngettext, number, using_language
from tests.support.world import attached, controls, labels, private, text
from tools import catalogue


def words(texts):
    literal = (part for each in texts for part, *_ in Formatter().parse(each))
    return set(re.findall(r"[^\W\d_]{3,}", " ".join(literal).lower()))


def english_only():
    """Words of the English messages that no Portuguese one uses."""
    messages = [each for each in catalogue.read("pt-BR") if each.id]
    english, portuguese = (
        words(
            text for each in side for text in (each if isinstance(each, tuple | list) else [each])
        )
        for side in ([each.id for each in messages], [each.string for each in messages])
    )
    return english - portuguese


@pytest.mark.parametrize(("system", "template"), [("3dt", "Kaede"), ("tgt", "Speedy McGee")])
async def test_a_whole_match_has_no_english_left(world, system, template):
    seen = []
    for member, name in ((world.alice, "Inês"), (world.bob, "Tião")):
        world.locales[member.id] = "pt-BR"
        seen.append(
            text(await world.do(member, f"sheet create {system}", name=name, template=template))
        )
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    seen += labels(world.last())
    await world.press(world.bob, "Aceitar")
    while not (await world.stored()).ended_at:
        shown = controls(world.last())
        seen += labels(world.last())
        seen += [f"{each['label']} {each['description']}" for each in shown[0].get("options", ())]
        await world.press(world.awaited(), next(each["label"] for each in shown if "label" in each))
    story = await attached((await world.do(world.bob, "duel log")).response, ".md")
    seen += labels(world.last())
    seen += [world.story(), world.last().attachments[0].description, story.decode()]
    assert "venceu" in world.last().content or "vence" in world.last().content
    assert set(re.findall(r"\b[^\W\d_]{3,}\b", " ".join(seen).lower())) & english_only() == set()


async def test_posts_follow_whoever_started_and_private_answers_follow_the_reader(world):
    world.locales[world.alice.id] = "pt-BR"
    await world.tgt_pair()
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    world.dice.load(20, 1)
    await world.press(world.bob, "Aceitar")
    assert "not your turn" in private(await world.do(world.bob, "attack"))
    await world.do(world.alice, "attack", aim="cabeca")
    assert "+0,5" in text(world.last())
    await world.do(world.bob, "attack", aim="Head")
    assert "Cabeça" in text(world.last())


async def test_the_servers_language_comes_first_even_for_a_match_under_way(world):
    await world.tgt_duel()
    await world.do(world.admin, "arena setup", language="pt-BR")
    await world.do(world.alice, "attack", aim="Tornozelo")
    assert "Tornozelo" in text(world.last())


async def test_every_help_page_fits_in_portuguese(world):
    world.locales[world.alice.id] = "pt-BR"
    page = await world.do(world.alice, "help")
    for option in next(each for each in controls(page.response) if "options" in each)["options"]:
        assert "Algo deu errado" not in private(
            await world.alice.select(page.response, [option["value"]])
        )
    assert "`/ficha criar 3dt`" in private(await world.do(world.alice, "help", topic="commands"))


def test_plurals_and_decimal_commas():
    with using_language("pt-BR"):
        assert [ngettext("{n} day", "{n} days", n) for n in (0, 1, 2)] == [
            "0 dias",
            "1 dia",
            "2 dias",
        ]
        assert number(-3.5) == "-3,5"
