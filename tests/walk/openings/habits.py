"""Openings that lead into reactions, `/edit` and `/say npc`."""

from bot.ui.control_ids import Controls


async def passing_voices(visit):
    await visit.command("alice", "/scene open", title="The Ferry Inn")
    await visit.command("alice", "/say", npc="The innkeeper")
    await visit.press("alice", Controls.SAVE_NPC_POST, npc="The innkeeper", post="Ale?")
    await visit.command("alice", "/edit", text="More ale?")
    await visit.command("alice", "/reminders", where="channel")
    await visit.press("alice", Controls.REPLY_NOTICES)


OPENINGS = (passing_voices,)
