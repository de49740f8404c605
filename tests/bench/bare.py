"""A discord.py bot that shows each result with the fewest requests, and does nothing else.

It stores nothing, so a message's own words tell it whether the channel is new to it.
"""

import asyncio

import discord

from bot.cli.serve import point_at
from bot.settings import Settings

_TURN = discord.Embed().set_footer(text="Match 1 · step 1")


class BareBot(discord.Client):
    def __init__(self):
        intents = discord.Intents(guilds=True, guild_messages=True, message_content=True)
        super().__init__(intents=intents, max_messages=None)
        self._webhooks = {}

    async def on_interaction(self, interaction):
        asked = interaction.data.get("name") or interaction.data["custom_id"].split(":")[1]
        if asked in ("start", "more"):
            view = discord.ui.View().add_item(discord.ui.Button(label="Help", custom_id="help"))
            await interaction.response.send_message("A panel.", view=view, ephemeral=True)
            return
        if interaction.type is discord.InteractionType.application_command:
            await self._webhooks[interaction.channel_id].send(
                "I lunge.", username="Wren", wait=True
            )
        await interaction.response.send_message(embed=_TURN)

    async def on_message(self, message):
        if message.author.bot:
            return
        channel = message.channel
        if "new here" in message.content:
            self._webhooks[channel.id] = await channel.create_webhook(name="Bare")
        elif channel.id not in self._webhooks:
            (self._webhooks[channel.id],) = await channel.webhooks()
        files = [await each.to_file() for each in message.attachments]
        webhook = self._webhooks[channel.id]
        await webhook.send(message.content, username="Wren", files=files, wait=True)


if __name__ == "__main__":
    settings = Settings()
    point_at(settings)
    asyncio.run(BareBot().start(settings.discord_token.get_secret_value()))
