"""Openings that lead into a campaign's party, chapters and game masters."""

from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.control_ids import Controls


async def _open(visit):
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/start")
    await visit.command("dave", "/campaign show")
    await visit.press("dave", Controls.NEW_CAMPAIGN)
    await visit.press("dave", CampaignIds.OPEN, name="The Road", points="12")
    for who, name in (("alice", "Kai"), ("bob", "Mira")):
        await visit.command(who, "/sheet create 3dt", name=name, skill=3, constitution=4)
        await visit.press(who, CampaignIds.JOIN)


async def chapters(visit):
    await _open(visit)
    for title in ("The Crypt", "The Ford"):
        await visit.command("dave", "/campaign show")
        await visit.press("dave", CampaignIds.ASK_CHAPTER)
        await visit.press("dave", CampaignIds.OPEN_CHAPTER, title=title)
    await visit.command("dave", "/scene open", title="The Well", campaign="The Road")
    await visit.command("alice", "/campaign show")
    await visit.press("alice", CampaignIds.CHAPTERS)
    await visit.command("bob", "/campaign show")
    await visit.press("bob", CampaignIds.LEAVE)


async def management(visit):
    await _open(visit)
    await visit.command("dave", "/campaign show")
    await visit.press("dave", CampaignIds.MANAGE)
    await visit.press("dave", CampaignIds.EDIT)
    await visit.press("dave", CampaignIds.SAVE, name="The Long Road", points="15")
    for act in (
        CampaignIds.REMOVE_PLAYER,
        CampaignIds.READMIT_PLAYER,
        CampaignIds.CLOSE,
        CampaignIds.REOPEN,
        CampaignIds.GAME_MASTERS,
        CampaignIds.ADD_GAME_MASTER,
        CampaignIds.ADD_GAME_MASTER,
        CampaignIds.REMOVE_GAME_MASTER,
        CampaignIds.HAND_OVER,
    ):
        await visit.press("dave", act)


async def lost_game_master(visit):
    await _open(visit)
    await visit.command("dave", "/privacy delete")
    await visit.press("dave", Controls.ERASE)
    await visit.command("alice", "/campaign show")
    await visit.press("alice", CampaignIds.TAKE_OVER)


OPENINGS = (chapters, management, lost_game_master)
