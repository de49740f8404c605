"""A campaign's book, its bestiary's files, and its game master's export."""

from bot.play.campaigns import chapters, lifecycle, membership
from bot.play.campaigns.bestiary import imports
from bot.play.campaigns.bestiary.entries import MOST_MONSTERS
from bot.play.campaigns.items import giving
from bot.play.characters import creation
from bot.play.prose import say
from bot.play.scenes import opening
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from tests.bench.heavy import filling, logs
from tests.bench.heavy.case import ASKER, Case, says

_POSTS_IN_A_CHAPTER = 56


async def _campaign(server):
    """Opens a campaign with a party of five, and returns its id."""
    campaign = await server.play(lifecycle.open_campaign, server.caller(), "The Road", None)
    for player in map(server.caller, range(ASKER + 1, ASKER + 6)):
        await server.play(creation.create, player, "3dt", player.name, {"constitution": 2})
        await server.play(membership.join, player, campaign.id, None)
    server.kept["campaign"] = campaign.id
    return campaign.id


async def _chapters(server, size):
    master = server.caller()
    options = opening.SceneOptions(title="The Inn", usual_narrator="Narrator")
    request = chapters.ChapterRequest(campaign_id=await _campaign(server), options=options)
    first = (await server.play(chapters.open_chapter, master, request)).id
    await server.play(say.say, master, say.SayRequest(text="Hello"))
    await server.play(opening.close, master)
    key = f"{first} + n"
    filling.copy(server, "scenes", f"id = {first}", size - 1, id=key, title="'The Inn ' || n")
    filling.copy(server, "roles", f"scene_id = {first}", size - 1, scene_id=key)
    chapter = f"{first} + (n - 1) / {_POSTS_IN_A_CHAPTER}"
    filling.copy_post(server, size * _POSTS_IN_A_CHAPTER, scene_id=chapter)


async def _press(server, control):
    shown = await server.command("campaign show")
    await says(shown, "The Road")
    return await server.discord.click(shown.original, ASKER, control.id(server.kept["campaign"]))


async def _book(server, size):
    return await logs.first_parts(await _press(server, ScreenIds.BOOK))


def _blocks(count):
    return "\n\n".join(f"Goblin {n}: F1 H2 R3 A0 PdF0" for n in range(count))


async def _file(server, size):
    await _campaign(server)
    server.kept["file"] = server.discord.upload("monsters.txt", _blocks(size).encode())


async def _upload(server, size):
    form, file = BestiaryIds.IMPORT.id(server.kept["campaign"]), server.kept["file"]
    await says(await server.discord.submit(server.channels[0], ASKER, form, file=file), "Added")
    saved = filling.newest(server, "monsters")
    return f"{saved} saved" if saved else "refused"


async def _bestiary(server, size):
    campaign_id, goblin = await _campaign(server), imports.read(_blocks(1)).good
    await server.play(imports.save, server.caller(), campaign_id, goblin)
    named = {"name": "'Orc ' || n", "name_key": "'orc ' || n"}
    filling.copy(server, "monsters", "1", size - 1, description="substr(post(n), 1, 1000)", **named)


async def _download(server, size):
    await says(await _press(server, BestiaryIds.DOWNLOAD), "Here is the bestiary")
    return "downloaded"


async def _transfers(server, size):
    await _campaign(server)
    await server.play(giving.give_typed, server.caller(), f"User {ASKER + 1}", "Rope", 1)
    newest = f"id = {filling.newest(server, 'campaign_transfers')}"
    filling.copy(server, "campaign_transfers", newest, size, token="NULL")


async def _veteran(server, size):
    """Puts the asker's Kai in that many campaigns, of which one in ten is still open."""
    asker = server.caller()
    await server.play(creation.create, asker, "3dt", "Kai", {"constitution": 2})
    campaign = await server.play(lifecycle.open_campaign, asker, "The Road", None)
    member = await server.play(membership.join, asker, campaign.id, None)
    own, place = f"{campaign.id} + n", f"{member.id} + n"
    named = {"name": "'The Road ' || n", "closed": "n % 10 > 0"}
    filling.copy(server, "campaigns", f"id = {campaign.id}", size - 1, id=own, **named)
    filling.copy(
        server, "campaign_members", f"id = {member.id}", size - 1, id=place, campaign_id=own
    )
    filling.copy(server, "campaign_sheets", f"member_id = {member.id}", size - 1, member_id=place)


async def _new_sheet(server, size):
    await says(await server.command("sheet create tgt", name="Kai"), "Kai")
    return f"{filling.newest(server, 'campaign_sheets') - size} copied"


CASES = [
    Case("campaigns of a changed character", 20, _new_sheet, _veteran),
    Case("chapters in a campaign's book", chapters.MOST_CHAPTERS // 10, _book, _chapters),
    Case("monsters uploaded to a campaign", 100, _upload, _file),
    Case("monsters in a campaign's file", MOST_MONSTERS // 10, _download, _bestiary),
    Case("campaign transfers in an export", 5_000, logs.asking("privacy export"), _transfers),
]
