"""Openings that lead to a campaign's inventories, its potions and its loot."""

from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.campaigns.items.item_ids import ItemIds
from bot.ui.control_ids import Controls
from bot.ui.fights.loot import LootIds


async def _potions(visit):
    visit.here = visit.server.new_place(thread=False)
    await visit.command("dave", "/campaign open", name="The Mine")
    await visit.command("alice", "/sheet create 3dt", name="Kai", skill=3, constitution=4)
    await visit.press("alice", CampaignIds.JOIN)
    await visit.command("dave", "/scene open", title="The Shaft", campaign="The Mine", thread=False)
    await visit.command("dave", "/campaign give", who="Kai", item="Potion", amount=9)
    await visit.command("dave", "/campaign show")
    for act in (ItemIds.OVERVIEW, ItemIds.KINDS, ItemIds.CHOOSE_KIND, ItemIds.ASK_TIE):
        await visit.press("dave", act)
    await visit.press("dave", ItemIds.TIE, example=["healing"])


async def _kais_potion(visit):
    await visit.command("alice", "/campaign show")
    await visit.press("alice", ItemIds.OWN)
    await visit.press("alice", ItemIds.CHOOSE_ITEM)


async def inventories(visit):
    await _potions(visit)
    await visit.press("dave", ItemIds.EDIT)
    await visit.press("dave", ItemIds.SAVE, name="Tonic", note="It smells of mint.")
    await visit.command("dave", "/scene set", character="Kai", hp=1)
    await _kais_potion(visit)
    await visit.press("alice", ItemIds.ASK_USE)
    await visit.press("alice", ItemIds.USE)
    await _kais_potion(visit)
    await visit.press("alice", ItemIds.ASK_HAND)
    await visit.press("alice", ItemIds.HAND, holder=["0"], amount="1")
    await visit.press("alice", ItemIds.HISTORY)
    await visit.press("alice", ItemIds.UNDO)
    await _kais_potion(visit)
    await visit.press("alice", ItemIds.INVENTORY)
    await visit.press("alice", ItemIds.CHOOSE_HOLDER)


async def loot(visit):
    await _potions(visit)
    await visit.command("dave", "/scene fight")
    await visit.command("dave", "/mod npc", character="Goblin: F1 H0 R3 A0 PdF0", auto=False)
    await visit.command("dave", "/campaign show")
    await visit.press("dave", ItemIds.OVERVIEW)
    await visit.press("dave", ItemIds.LOOT)
    await visit.press("dave", LootIds.SAVE, holder=["0"], items="Ruby", money="30")
    await visit.press("dave", ItemIds.ASK_GIFT)
    await visit.press("dave", ItemIds.GIVE, holder=["0"], items="2x Rope", money="5")
    await visit.press("dave", Controls.START)
    await visit.command("dave", "/mod end", outcome="Kai")
    await visit.press("dave", LootIds.ASK)


OPENINGS = (inventories, loot)
