"""Openings that lead into reactions, `/edit` and `/say npc`."""

from bot.ui.control_ids import Controls


async def passing_voices(visit):
    await visit.command("alice", "/scene open", title="The Ferry Inn")
    await visit.command("alice", "/say", npc="The innkeeper")
    await visit.press("alice", Controls.SAVE_NPC_POST, npc="The innkeeper", post="Ale?")
    await visit.command("alice", "/edit", text="More ale?")
    await visit.command("alice", "/reminders", where="channel")
    await visit.press("alice", Controls.REPLY_NOTICES)


async def reactions(visit):
    # A direct message can only be refused below if the bot has not opened its channel yet.
    await visit.restart()
    await visit.command("alice", "/sheet create story", name="Wren")
    await visit.command("alice", "/say", post="Helo.")
    posts = [each for each in visit.public(visit.here) if each.content == "Helo."]
    for post in posts[-1:]:
        await visit.react("bob", post, "🔔")
        for who, emoji, act in (
            ("bob", "❓", Controls.WHO_WROTE),
            ("alice", "📝", Controls.EDIT_POST),
        ):
            # With direct messages closed, the answer is a button in the channel.
            visit.world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
            await visit.react(who, post, emoji)
            await visit.press(who, act)


OPENINGS = (passing_voices, reactions)
