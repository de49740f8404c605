"""Uses the sections of a campaign's panels by their controls."""

from bot.ui.campaigns.campaign_ids import CampaignIds
from tests.support.home import Tour


async def on_screen(world, *labels, member=None, channel=None):
    """Opens a member's panel, which by default is Dave's screen, and taps those buttons."""
    member, channel = member or world.dave, channel or world.channel
    tour = Tour(world, member, channel)
    tour.result = await world.do(member, "campaign show", channel=channel)
    return await tour.tap(*labels)


async def add_game_master(world, member):
    tour = await on_screen(world, "Manage", "Game masters")
    await tour.choose(CampaignIds.ADD_GAME_MASTER, member, 1)


async def remove_game_master(world, member):
    tour = await on_screen(world, "Manage", "Game masters")
    await tour.choose(CampaignIds.REMOVE_GAME_MASTER, str(member.id), 1)


async def whisper(world, character, words):
    tour = await on_screen(world, "Whispers")
    await tour.pick("Whisper to a player", character)
    return await tour.submit(text=words)


async def add_note(world, title, words):
    return await (await on_screen(world, "Notes", "Add a note")).submit(title=title, text=words)


async def add_table(world, title, entries):
    return await (await on_screen(world, "Tables", "Add a table")).submit(title=title, text=entries)
