"""Openings that lead into a campaign's own sheets and its XP."""

from bot.ui.characters.builder.builder_ids import BuilderControls
from bot.ui.characters.builder.campaign_sheet_ids import CampaignSheetIds


async def _party(visit, points):
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/scene open", title="The Crypt", thread=False)
    await visit.command("dave", "/campaign open", name=f"Road of {points}", points=points)
    await visit.command("alice", "/sheet create 3dt", name="Oru", skill=3, constitution=4)
    await visit.command("alice", "/scene join", character="Oru")


async def _section(visit, who):
    await visit.command(who, "/campaign show")
    await visit.press(who, CampaignSheetIds.PARTY)


async def _card(visit, who):
    await _section(visit, who)
    await visit.press(who, CampaignSheetIds.SHOW)


async def advancement(visit):
    await _party(visit, 12)
    await _section(visit, "dave")
    await visit.press("dave", CampaignSheetIds.APPROVALS)
    await visit.press("dave", CampaignSheetIds.ASK_XP)
    await visit.press("dave", CampaignSheetIds.SAVE_XP, amount="10")
    await visit.press("alice", CampaignSheetIds.SPEND)
    await visit.command("alice", "/sheet create tgt", name="Oru", speed=2)
    await visit.press("alice", CampaignSheetIds.SPEND)
    await visit.press("alice", CampaignSheetIds.BUILD)
    await visit.press("alice", BuilderControls.STEP)
    await visit.press("alice", BuilderControls.SAVE)


async def corrected_sheet(visit):
    await _party(visit, 5)
    await visit.press("dave", CampaignSheetIds.ALLOW)
    await _card(visit, "dave")
    await visit.press("dave", CampaignSheetIds.ASK_TEXT)
    await visit.press("dave", CampaignSheetIds.SAVE_TEXT, numbers="F1 H1 R1 A1 PdF1")
    for answer in (CampaignSheetIds.REFUSE, CampaignSheetIds.APPROVE):
        await _card(visit, "alice")
        await visit.press("alice", CampaignSheetIds.AFRESH)
        await _card(visit, "dave")
        await visit.press("dave", answer)


OPENINGS = (advancement, corrected_sheet)
