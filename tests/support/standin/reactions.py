"""People's reactions. The stand-in tells the bot of them, and does not keep them."""

from tests.support.standin import payloads


def react(discord, message, user_id, emoji):
    """Adds a reaction, whose event waits in the gateway until the next flush."""
    guild_id = discord.guild_of[int(message["channel_id"])]
    shard = discord.shard_of(guild_id)
    if discord.gateway.intents(shard).guild_reactions:
        event = {
            "user_id": str(user_id),
            "guild_id": str(guild_id),
            "channel_id": message["channel_id"],
            "message_id": message["id"],
            "member": payloads.member(payloads.user(user_id)),
            "emoji": {"id": None, "name": emoji},
            "burst": False,
            "type": 0,
        }
        discord.gateway.queue(shard, "MESSAGE_REACTION_ADD", event)
