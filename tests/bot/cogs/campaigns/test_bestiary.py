"""A campaign's bestiary: filling it, changing it, downloading it, and speaking as its entries."""

import json
import re

import discord
import pytest

from bot.play.campaigns.bestiary import entries
from bot.play.characters import disk_shares
from tests.support.bestiary import entry, paste, save_group, send, stocked, submit
from tests.support.campaigns import section, sunken_road
from tests.support.game_master import choose
from tests.support.world import attached, labels, private, text
from tests.walk.values import PICTURE


async def kept(world):
    return await world.sql(
        "SELECT name, system, stats, traits, belongings FROM monsters ORDER BY 1"
    )


def as_shown(form):
    """Returns a form's text boxes as they were filled in when it opened."""
    fields = (each["component"] for each in form.modal["components"])
    return {each["custom_id"]: each["value"] for each in fields if each.get("value")}


async def edit(world, entry_name, **changes):
    form = await world.dave.click((await entry(world, entry_name)).response, label="Edit")
    return await world.dave.submit_modal(form, as_shown(form) | changes)


async def test_a_paste_is_free_of_the_point_limit_and_a_known_name_is_updated(world):
    assert "Added: 3. Updated: 0." in text((await stocked(world, points=7)).response)
    assert "HP 35" in private(await entry(world, "Ogre"))
    again = await paste(world, text="OGRE: F3 H1 R3 A1 PdF0\nWolf: Speed 3, Strength 1")
    assert "Added: 1. Updated: 1." in text(again.response)
    assert "HP 15" in private(await entry(world, "OGRE"))
    assert "A voice only" in private(await entry(world, "Old Bento"))
    assert "Speed" in private(await entry(world, "Wolf"))


async def test_bad_blocks_are_named_and_mended_while_the_good_are_kept(world):
    await sunken_road(world)
    typed = "Rat: F0 H1 R0 A0 PdF0\nOrc: F2 F3 H1 R1\nBat: F0 H2 R0 A0 PdF0\nrat: F1 H1 R1 A1 PdF1"
    report = await paste(world, text=typed)
    assert "2 blocks were left out" in text(report.response)
    assert re.search(r"Orc: .* See line 2", text(report.response))
    assert [each.name for each in await kept(world)] == ["Bat", "Rat"]
    await world.restart()
    assert as_shown(await world.dave.click(report.response, label="Mend the text"))["text"] == typed


async def test_a_full_bestiary_names_what_does_not_fit(world, monkeypatch):
    monkeypatch.setattr(entries, "MOST_MONSTERS", 2)
    assert "Old Bento: A bestiary holds 2 entries" in text((await stocked(world)).response)


async def test_a_long_file_is_paged_and_searched(world):
    await sunken_road(world)
    rows = "\r\n".join(f"Dragão {n:02};{n % 5};1;1;1;1" for n in range(60))
    await paste(world, file=("monstros.csv", f"Nome;F;H;R;A;PdF\r\n{rows}".encode("cp1252")))
    second = await world.dave.click((await section(world, "Bestiary")).response, label="Next")
    assert "Dragão 25" in private(second)
    assert "Dragão 24" not in private(second)
    assert "10 entries" in private(await submit(world, second, "Search", search="dragao 5"))


async def test_an_entry_is_renamed_with_its_sheet_intact_and_then_deleted(world):
    await stocked(world)
    await save_group(world, "2 Goblins")
    before = await kept(world)
    for name in ("Goblin", "Ogre", "Old Bento"):
        await edit(world, name)
    assert await kept(world) == before
    assert "already has Ogre" in private(await edit(world, "Goblin", name="ogre"))
    renamed = await edit(world, "Goblin", name="Kobold")
    asked = await world.dave.click(renamed.response, label="Delete")
    await world.dave.click(asked.response, label="Delete")
    assert [each.name for each in await kept(world)] == ["Ogre", "Old Bento"]
    assert not await world.sql("SELECT * FROM monster_groups")


async def test_an_old_form_does_not_undo_a_newer_paste(world):
    await stocked(world)
    form = await world.dave.click((await entry(world, "Ogre")).response, label="Edit")
    await paste(world, text="Ogre: F3 H1 R3 A1 PdF0")
    assert "has been changed" in private(await world.dave.submit_modal(form, as_shown(form)))


async def test_a_download_fills_another_campaign_with_portraits_and_groups(world):
    await stocked(world)
    await edit(world, "Goblin", portrait=PICTURE)
    await save_group(world, name="Ambush")
    before = await kept(world)
    got = await world.dave.click((await section(world, "Bestiary")).response, label="Download")
    file = await attached(got.followups[0], ".json")
    await world.do(world.dave, "campaign open", name="Second")
    other = await section(world, "Bestiary", campaign="Second")
    report = await submit(world, other, "Paste or upload", file=("bestiary.json", file))
    assert "Added: 3. Updated: 0. Saved groups: 1." in text(report.response)
    assert sorted(await kept(world)) == sorted(before * 2)
    assert len(await world.sql("SELECT id FROM portraits")) == 2
    assert await world.sql("SELECT SUM(copies) FROM monster_group_members") == [(8,)]


async def test_a_portrait_outlasts_its_posts_and_counts_towards_the_disk_share(world, monkeypatch):
    await stocked(world)
    card = await edit(world, "Old Bento", portrait=PICTURE)
    await submit(world, card, "Speak", post="Two coins to cross.")
    post = world.in_character()[-1]
    assert (post.author.name, post.content) == ("Old Bento", "Two coins to cross.")
    assert await world.sql("SELECT portrait_id FROM prose") == [(1,)]
    asked = await world.menu(world.dave, "Delete post", post)
    await world.dave.click(asked.response, label="Delete")
    assert await world.sql("SELECT id FROM portraits") == [(1,)]
    monkeypatch.setattr(disk_shares, "FOR_A_PERSON", 1)
    assert "portraits" in private(await edit(world, "Ogre", portrait=PICTURE))
    await edit(world, "Old Bento", remove_portrait=True)
    assert not await world.sql("SELECT id FROM portraits")


async def test_say_npc_knows_the_bestiary_only_for_its_game_masters(world):
    await stocked(world)
    await edit(world, "Goblin", portrait=PICTURE)
    await world.do(world.carol, "sheet create story", name="Goblin")
    for member, expected in ((world.dave, ["Goblin"]), (world.alice, []), (world.admin, [])):
        offered = await member.autocomplete(world.channel, "say", "npc", "gob")
        assert [each["value"] for each in offered] == expected
    await world.do(world.dave, "say", npc="goblin", post="Hiss!")
    assert await world.sql("SELECT name, portrait_id FROM prose") == [("Goblin", 1)]


async def test_a_voice_is_not_posted_where_its_game_master_may_not_speak(world):
    await stocked(world)
    card = await entry(world, "Old Bento", channel=await world.thread())
    denied = str(discord.Permissions(send_messages=True).value)
    await world.bot.http.edit_channel_permissions(world.channel.id, world.dave.id, "0", denied, 1)
    await world.env.settle()
    assert "Two coins" in private(await submit(world, card, "Speak", post="Two coins."))
    assert not world.in_character()


@pytest.mark.parametrize(
    "label", ["Choose an entry", "Download", "Paste or upload", "Saved groups"]
)
async def test_a_game_master_who_has_handed_over_is_refused_by_an_open_panel(world, label):
    await stocked(world)
    shown = (await section(world, "Bestiary")).response
    await world.sql(f"UPDATE campaign_game_masters SET user_id = {world.carol.id}")
    if label.startswith("Choose"):
        refused = await choose(world.dave, shown, label, "Ogre")
    else:
        refused = await world.dave.click(shown, label=label)
    assert "Only a game master" in private(refused)


async def test_the_fullest_pages_keep_to_discords_limits(world):
    await sunken_road(world)
    names = [f"{number:02} {'*_' * 48}" for number in range(30)]
    sheet = {"system": "3dt", "stats": {"strength": 1}, "description": "*" * 2_000}
    counts = [{"name": name} for name in names[:14]]
    file = {
        "characters": [{"name": name, **sheet} for name in names] + [{"name": "\ud800"}],
        "monster_groups": [{"name": name, "monsters": counts} for name in names],
    }
    report = await paste(world, file=("bestiary.json", json.dumps(file).encode()))
    assert "Added: 30. Updated: 0. Saved groups: 30. 1 block" in text(report.response)
    assert names[-1] in (await attached(report.response.message, ".txt")).decode()
    await entry(world, names[0])
    await world.dave.click((await section(world, "Bestiary")).response, label="Saved groups")
    assert "Next" in labels((await send(world, names[-1])).response)
    assert len((await world.stored()).seats) == 16
