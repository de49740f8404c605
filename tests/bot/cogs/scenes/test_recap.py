"""`/scene recap`, and the summary that is pinned above it."""

import re
from itertools import chain

import discord

from tests.support.adventures import crypt, end, fight
from tests.support.post_editing import delete_post
from tests.support.scene_checks import erase
from tests.support.scenes import tavern
from tests.support.world import labels, private, text


async def recap(world, member, **options):
    return await world.do(member, "scene recap", **options)


async def pin(world, member, words):
    form = await member.click((await recap(world, member)).response, label="Pin a summary")
    return await member.submit_modal(form, {"summary": words})


async def test_a_recap_tells_what_followed_your_last_post(world):
    await tavern(world, "bob", "carol")
    await world.do(world.carol, "say", post="Before.")
    await world.do(world.bob, "say", post="Mine.")
    await world.do(world.carol, "say", post="The ||ferryman|| lies.")
    kept = world.in_character()[-1]
    await world.do(world.carol, "roll", dice="1d6 oars")
    await world.do(world.carol, "roll", dice="1d6 poison", secret=True)
    await world.do(world.alice, "say", post="Regretted [[1d6]].")
    await delete_post(world, world.alice, world.in_character()[-1])
    await pin(world, world.alice, "We wait for the ferry.")

    told = private(await recap(world, world.bob))
    assert re.search(r"for the ferry.*1 post since yours.*\|\|ferryman\|\|.*oars", told, re.S)
    assert f"/{world.channel.id}/{kept.id})" in told
    assert not re.search("Before|Mine|poison|Regretted|deleted", told)
    assert "Pin a summary" not in labels((await recap(world, world.bob)).response)

    await erase(world, world.alice)
    assert "for the ferry" not in private(await recap(world, world.bob))


async def test_a_newcomer_pages_through_everything_in_either_direction(world):
    await tavern(world, "bob")
    for number in range(15):
        await world.do(world.bob, "say", post=f"Line {number}. " + "*_" * 200)

    async def read(page, onward):
        pages = [re.findall(r"Line (\d+)", text(page))]
        while onward in labels(page):
            page = (await world.dave.click(page, label=onward)).response
            pages.append(re.findall(r"Line (\d+)", text(page)))
        return [[int(each) for each in found] for found in pages]

    first = (await recap(world, world.dave)).response
    assert "begins at the start: 15 posts" in text(first)
    assert list(chain(*await read(first, "Next"))) == list(range(15))
    last = await world.dave.click((await recap(world, world.dave)).response, label="Latest")
    assert list(chain(*reversed(await read(last.response, "Previous")))) == list(range(15))


async def test_a_fight_is_told_by_its_verdict_even_if_it_began_before_your_post(world):
    await crypt(world)
    await world.do(world.dave, "campaign open", name="The Road")
    await fight(world, foe="Ogre: F1 H0 R7 A0 PdF0")
    await world.do(world.bob, "say", post="Mira draws.")
    await world.wait(60)
    await end(world, "Kai")
    for reader in (world.bob, world.carol):
        told = private(await recap(world, reader))
        assert re.search(r"Kai.* vs .*Ogre.*See the fight.*\n.*Kai", told)
        assert not re.search(r"\b35\b", told)


async def test_a_new_chapter_points_back_only_to_chapters_that_you_can_see(world):
    await tavern(world, "bob")
    await world.do(world.alice, "campaign open", name="The Road")
    await world.do(world.bob, "say", post="Wren sleeps.")
    await world.do(world.alice, "say", post="The inn burns.")
    await world.do(world.alice, "scene close")
    hidden = {world.dave: discord.PermissionOverwrite(view_channel=False)}
    cellar = world.guild.create_text_channel("cellar", overwrites=hidden)
    await world.env.settle()
    await world.do(
        world.alice, "scene open", title="The Cellar", campaign="The Road", channel=cellar
    )

    page = (await recap(world, world.bob, channel=cellar)).response
    assert "You last wrote in **The Ferry Inn**" in text(page)
    assert "The inn burns." in text((await world.bob.select(page, ["1"])).response)
    assert "Recap another chapter" in labels((await recap(world, world.bob)).response)
    assert "Recap another chapter" not in labels((await recap(world, world.dave)).response)


async def test_a_summary_that_changed_meanwhile_loses_nobodys_words(world):
    async def open_form():
        page = await recap(world, world.alice)
        return await world.alice.click(page.response, label="Pin a summary")

    await tavern(world)
    form = await open_form()
    await pin(world, world.admin, "The ferry sank.")
    refused = await world.alice.submit_modal(form, {"summary": "The ferry sailed."})
    assert "changed while you wrote" in text(refused)
    assert "sank" in private(await recap(world, world.alice))
    assert "The ferry sailed." in str((await open_form()).modal)
